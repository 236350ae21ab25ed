"""When a Skill goes off, and what it then does to that event."""

import re

from fracas.schema_kit import Tree
from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found
from fracas.systems.aubaine.content.understood import TARGET, USER, UnreadError

TRIGGERS = Clauses()

_REACTION = r"vous jouez cette reaction "
_WHEN = rf"(?:(?P<reaction>{_REACTION})|(?P<once>une fois par tour, ))?(?:lorsqu|chaque fois qu)"
_ATTACK = r"une attaque(?: (?P<scores><of><score>(?: ou <of><score>)?))?"
_FOE = r"une creature(?: que vous voyez)?(?: (?P<ranged>a portee)| a <metres:near> ou moins)?"
_FRIEND = r"(?:(?P<ally>un allie)|une (?P<another>autre )?creature)(?: que vous voyez)? a portee"
_TOO = r"(?P<too>, vous (?:y )?compris)?"
_DOMAINS = {"feu": "fire", "eau": "water", "vent": "wind", "foudre": "lightning"}
_BEFORE_DAMAGE = ("being hit", "damaged", "taking damage")


def _open(found: Found, when: Tree) -> None:
    """A Reaction's own trigger, or else that of an ability which a passive or an effect holds."""
    draft = found.draft
    if found["reaction"]:
        if draft.passive or draft.begun:
            raise UnreadError
        draft.set(when=when)
        return
    inner: Tree = {"when": when} | ({"uses": 1, "per": "turn"} if found["once"] else {})
    if draft.passive:
        draft.inner, draft.roll, draft.outcome = None, "", ""
    elif draft.roll or draft.inner is not None:
        raise UnreadError
    draft.sentence.subject = draft.bearer
    draft.bear("abilities", inner)
    if not draft.passive:
        lasts = draft.sentence.lasts or draft.duration
        if not lasts:
            raise UnreadError
        draft.time(lasts)
    draft.sentence.subject, draft.sentence.lasts = "", None
    draft.inner = draft.sentence.opened = inner


def _attack_tags(found: Found) -> list[str]:
    words = re.findall(r"(?:\bde |\bd')([a-z]+)", found["scores"])
    return [found.score(word) for word in words] or ["attack"]


def _within(found: Found) -> str:
    if not found.draft.reach.endswith(" m"):
        raise UnreadError
    return found.draft.reach


def _friends(found: Found) -> Tree:
    """Nobody shields a foe, so a Reaction that protects is only offered for its user's side."""
    alone = (found["ally"] or found["another"]) and not found["too"]
    return {"who": "allies" if alone else ["self", "allies"], "within": _within(found)}


@TRIGGERS(_WHEN + rf"'{_FOE} vous (?:touche|(?P<miss>manque)) avec {_ATTACK}")
def _attacked(found: Found) -> None:
    when: Tree = {"event": "being missed" if found["miss"] else "being hit"}
    near = found.metres("near") if found["near"] else found.draft.reach * bool(found["ranged"])
    if near.endswith(" m"):
        when["if"] = {"other": {"not": {"farther_than": near}}}
    _open(found, when | {"tags": _attack_tags(found)})


@TRIGGERS(
    _WHEN + rf"'{_ATTACK} (?P<too>vous touche, ou )?touche {_FRIEND}(?:, vous (?:y )?compris)?"
)
def _friend_hit(found: Found) -> None:
    _open(found, {"event": "being hit", **_friends(found), "tags": _attack_tags(found)})


@TRIGGERS(
    _WHEN + rf"'{_ATTACK} (?:vous prend pour cible|prend pour cible {_FRIEND}{_TOO})",
    _WHEN + rf"(?:e vous etes|'{_FRIEND}{_TOO},? est) prise? pour cible par {_ATTACK}",
)
def _aimed_at(found: Found) -> None:
    who = _friends(found) if " a portee" in found.match[0] else {}
    _open(found, {"event": "attacked", **who, "tags": _attack_tags(found)})


@TRIGGERS(_WHEN + rf"'{_FRIEND}{_TOO},? (?:tombe|devient|gagne) <state:state>")
def _friend_gains(found: Found) -> None:
    _open(found, {"event": "gained condition", **_friends(found), "tags": [found.state()]})


@TRIGGERS(r"choisissez l'un des effets suivants(?= : )")
def _either(found: Found) -> None:
    """Each effect is a mode of the trigger, among which its user is asked."""
    if found.draft.sentence.opened is None or "steps" in found.draft.current:
        raise UnreadError
    found.draft.set(optional=True, modes=[_mode(found)])


def _mode(found: Found) -> Tree:
    """It goes by the words that follow."""
    return {"name": found.shown[found.match.end() :].strip(" :").partition(",")[0][:80]}


@TRIGGERS(r"ou(?= )")
def _or(found: Found) -> None:
    modes = found.draft.current.get("modes")
    if not modes or "steps" not in modes[-1]:
        raise UnreadError
    modes.append(_mode(found))


@TRIGGERS(r"(?:l'|cette )attaque subit <number:count> desavantages?")
def _hinders_attack(found: Found) -> None:
    if found.draft.current.get("when", {}).get("event") != "attacked":
        raise UnreadError
    found.draft.add({"advantage": -found.number("count")})


@TRIGGERS(r"si l'attaque echoue(?=,)")
def _if_it_misses(found: Found) -> None:
    if not found.draft.steps_with("advantage"):
        raise UnreadError
    found.draft.sentence.guards.append({"event": "miss"})


@TRIGGERS(_WHEN + rf"'{_ATTACK} vous touche")
def _hit(found: Found) -> None:
    _open(found, {"event": "being hit", "tags": _attack_tags(found)})


@TRIGGERS(_WHEN + rf"'une attaque ou une competence inflige des degats a {_FRIEND}{_TOO}")
def _friend_damaged(found: Found) -> None:
    _open(found, {"event": "damaged", **_friends(found), "tags": ["attack", "ability"]})


@TRIGGERS(_WHEN + r"(?:e vous subissez|'elle subit) des degats(?: <type:type>)?")
def _damaged(found: Found) -> None:
    _open(found, {"event": "damaged"} | ({"tags": [found.damage_type()]} if found["type"] else {}))


@TRIGGERS(_WHEN + rf"'une creature(?: que vous voyez)? a portee reussit {_ATTACK}")
def _foe_hits(found: Found) -> None:
    when = {"event": "hitting", "who": "foes", "within": _within(found)}
    _open(found, when | {"tags": _attack_tags(found)})


@TRIGGERS(
    _WHEN + rf"e vous reussissez {_ATTACK}(?P<armed> avec (?:elle|une arme))?"
    r"(?P<foe> contre une creature hostile)?"
)
def _hits(found: Found) -> None:
    facts: Tree = {"not": {"event": ["spell", "unarmed"]}} if found["armed"] else {}
    facts |= {"other": {"is": "foes"}} if found["foe"] else {}
    when: Tree = {"event": "hit", "tags": _attack_tags(found)}
    _open(found, when | ({"if": facts} if facts else {}))


@TRIGGERS(
    _WHEN + r"e vous (?:terminez d'utiliser|(?P<before>utilisez)) une competence du domaine "
    rf"(?P<domain>{'|'.join(_DOMAINS)})"
)
def _uses(found: Found) -> None:
    event = "using" if found["before"] else "used"
    _open(found, {"event": event, "tags": [_DOMAINS[found["domain"]]]})


@TRIGGERS(r"(?:(?P<end>a la fin)|au debut) de chacun de (?:(?P<mine>vos)|ses) tours(?=,)")
def _each_turn(found: Found) -> None:
    if (USER if found["mine"] else TARGET) != found.draft.bearer:
        raise UnreadError
    _open(found, {"event": "turn end" if found["end"] else "turn start"})
    found.draft.set(target="self")


@TRIGGERS(
    r"reduisez de <dice:dice> les degats(?: de cette attaque)?",
    r"reduisez(?:-les| ces degats| les degats(?: de cette attaque)?) de <dice:dice>",
)
def _reduce(found: Found) -> None:
    when = found.draft.current.get("when", {})
    if when.get("event") not in _BEFORE_DAMAGE or found.draft.current.get("steps"):
        raise UnreadError
    when["event"] = "taking damage"
    found.draft.add({"reduce": found["dice"]})


@TRIGGERS(
    r"(?:avant de lancer ce de, )?vous pouvez depenser toute? votre <state:state> : "
    r"la reduction augmente <then>de 1d(?P<sides>\d{1,2}) par <state:per> depensee?"
)
def _reduce_more(found: Found) -> None:
    if not found.draft.steps_with("reduce") or found.state() != found.state("per"):
        raise UnreadError
    found.draft.sentence.optional = True
    found.draft.add({"consumes": {found.state(): "all"}, "reduce": f"(spent)d{found['sides']}"})


@TRIGGERS(r"si vous n'en depensez pas(?=,)")
def _if_none_is_spent(found: Found) -> None:
    if not found.draft.steps_with("consumes"):
        raise UnreadError
    found.draft.sentence.guards.append({"compare": "spent = 0"})


@TRIGGERS(r"relance son jet et garde le nouveau resultat")
def _reroll(found: Found) -> None:
    if found.draft.current.get("when", {}).get("event") != "hitting":
        raise UnreadError
    found.draft.add({"reroll": True})
