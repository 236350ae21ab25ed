"""What lasts: bonuses, Advantages and resistances."""

import re

from fracas.schema_kit import Tree
from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found, sure
from fracas.systems.aubaine.content.understood import TARGET, USER, UnreadError

MODIFIERS = Clauses()

_WHOSE = r"(?:(?P<mine>votre|vos)|sa|ses) "
_CHANGES = r"(?:augmente|(?P<down>diminue|baisse|est reduite)) de "
_PER = r"(?: par <state:per> (?:qu'elle porte|que vous portez))?"
_ROLLS = (
    r"(?P<rolls>jets|sauvegardes|attaques)"
    r"(?: (?P<scores><of><score>(?:(?:, | et | ou )<of><score>)*))?"
    r"(?P<armed> portees avec une arme ou a mains nues)?"
    r"(?P<others> contre une autre creature que vous)?"
)
_EDGE = r"<number:count> (?P<against>des)?avantages?"
_TO = {"jets": "roll", "sauvegardes": "save", "attaques": "attack"}


def _owner(found: Found) -> None:
    found.draft.sentence.subject = USER if found["mine"] else TARGET


def _modify(found: Found, modifier: Tree) -> None:
    if found["per"]:
        if found.state("per") != found.glossary.state_named(found.draft.name):
            raise UnreadError
        modifier["per_level"] = True
    found.draft.bear("modifiers", modifier)


@MODIFIERS(r"tant qu(?:e |')(?P<skill>[^,]{1,80}) dure(?=,)")
def _while_it_lasts(found: Found) -> None:
    found.be_itself("skill")
    if not found.draft.duration:
        raise UnreadError
    found.draft.sentence.lasts = found.draft.duration


@MODIFIERS(r"tant que cette piece est equipee(?=,)")
def _while_worn(found: Found) -> None:
    if not found.draft.passive:
        raise UnreadError


@MODIFIERS(rf"{_WHOSE}ca {_CHANGES}<number:by>{_PER}")
def _armour_class(found: Found) -> None:
    _owner(found)
    _modify(found, {"to": "defence", "bonus": found.number("by") * (-1 if found["down"] else 1)})


@MODIFIERS(rf"{_WHOSE}vitesse {_CHANGES}<metres:by>{_PER}")
def _speed(found: Found) -> None:
    _owner(found)
    _modify(found, {"to": "speed", "bonus": found.squares("by") * (-1 if found["down"] else 1)})


@MODIFIERS(rf"{_WHOSE}vitesse est (?:(?P<twice>doublee)|reduite de moitie|divisee par deux)")
def _speed_factor(found: Found) -> None:
    _owner(found)
    _modify(found, {"to": "speed", "times": 2 if found["twice"] else 0.5})


@MODIFIERS(
    rf"{_WHOSE}{_ROLLS} (?:gagnent|subissent) {_EDGE}",
    rf"(?:gagnez?|subit|subissez|a|avez) {_EDGE} (?:a|sur) (?:tou(?:te)?s )?{_WHOSE}{_ROLLS}",
)
def _advantage(found: Found) -> None:
    _owner(found)
    edge = found.number("count") * (-1 if found["against"] else 1)
    modifier: Tree = {"to": _TO[found["rolls"]], "advantage": edge}
    scores = [found.score(w) for w in re.findall(r"(?:\bde |\bd')([a-z]+)", found["scores"])]
    facts: list[Tree] = [{"event": scores}] if len(scores) > 1 else []
    facts += [{"not": {"event": "spell"}}] if found["armed"] else []
    facts += [{"not": {"is": "source"}}] if found["others"] else []
    modifier |= {"when": scores[0]} if len(scores) == 1 else {}
    _modify(found, modifier | ({"if": {"all": facts}} if facts else {}))


@MODIFIERS(
    rf"les attaques (?:portees )?contre (?:(?P<mine>vous)|elle) (?:gagnent|subissent) {_EDGE}"
)
def _attacked(found: Found) -> None:
    _owner(found)
    edge = found.number("count") * (-1 if found["against"] else 1)
    _modify(found, {"to": "attacked", "advantage": edge})


@MODIFIERS(
    r"(?:gagnez?|obtient|obtenez|a|avez) (?:une|la) (?P<ward>resistance|vulnerabilite|immunite) "
    r"aux degats (?P<types><type>(?:(?:, | et )(?:aux degats )?(?:<of>[a-z]+|[a-z]+ants\b))*)"
)
def _ward(found: Found) -> None:
    key = {"r": "resistances", "v": "vulnerabilities", "i": "immunities"}[found["ward"][0]]
    for type in _damage_types(found, ", | et "):
        found.draft.bear(key, type)


def _damage_types(found: Found, between: str) -> list[str]:
    words = [re.split("[ ']", each)[-1] for each in re.split(between, found["types"])]
    return [sure(found.glossary.damage_type(word)) for word in words]


@MODIFIERS(
    r"(?:lorsqu|chaque fois qu)(?:e (?P<mine>vous) subissez|'elle subit) des degats"
    r"(?: (?P<types><type>(?:(?:, | ou )(?!vous|elle)<type>)*))?, "
    r"(?:vous en subissez|elle en subit) <number:less> de moins"
)
def _takes_less(found: Found) -> None:
    _owner(found)
    types = _damage_types(found, ", | ou ") if found["types"] else [""]
    for type in types:
        modifier = {"to": "damage taken", "bonus": -found.number("less")}
        _modify(found, modifier | ({"when": type} if type else {}))


@MODIFIERS(r"ne (?:peut|pouvez) (?:pas|plus) jouer de reactions?")
def _no_reaction(found: Found) -> None:
    found.draft.bear("flags", "no reaction")


@MODIFIERS(
    r"ne perdez pas votre <state:state> lorsque vous terminez l'un de vos tours sans [a-z' ]+"
)
def _keeps(found: Found) -> None:
    found.draft.bear("keeps", found.state())


@MODIFIERS(
    r"(?:[a-z ]{1,30}, )?<state:state> s'accumule"
    r"(?: sur (?:vous|une creature))? jusqu'a <number:cap>"
)
def _stacks(found: Found) -> None:
    if found.state() != found.glossary.state_named(found.draft.name):
        raise UnreadError
    found.draft.borne["stacks_to"] = found.number("cap")
