"""What an upgrade changes in what its Skill was read as."""

from fracas.schema_kit import Tree
from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found
from fracas.systems.aubaine.content.grammar.rolls import on_outcome
from fracas.systems.aubaine.content.understood import ATTACK, FAILED, HIT, SAVE, TARGET, UnreadError

REVISIONS = Clauses()
REVISED_SUBJECTS = Clauses()

_SKILL = r"(?P<skill>[^,:]{1,80}?)"
_NOW = r"(?P<now>desormais )?"
_INSTEAD = r"(?: au lieu de <dice:old>)?"


def _the_one(found: Found, key: str) -> Tree:
    """The step that it speaks of. Without "désormais" or "au lieu de", it may be another one."""
    steps = [s for s in found.draft.steps_with(key) if found["old"] in ("", s[key])]
    if len(steps) != 1 or not (found["old"] or found["now"]):
        raise UnreadError
    if not found["old"] and not steps[0][key].replace("d", "").isdigit():
        raise UnreadError  # what it adds to its dice may stay or go
    return steps[0]


@REVISED_SUBJECTS(
    rf"(?:chaque|une|la) creature qui (?:la rate|(?:rate|echoue a) (?:son jet|sa sauvegarde)"
    rf"(?: contre {_SKILL})?)(?= (?:gagne|est|subit|tombe) )"
)
def _failed(found: Found) -> None:
    found.be_itself("skill")
    on_outcome(found, FAILED if found.draft.roll == SAVE else None)
    found.draft.sentence.subject = TARGET


@REVISED_SUBJECTS(
    rf"la (?:creature|cible) touchee(?: par {_SKILL})?(?= (?:gagne|est|subit|tombe) )"
)
def _hit(found: Found) -> None:
    found.be_itself("skill")
    attacks = found.draft.roll == ATTACK or found.draft.steps_with("then")
    on_outcome(found, HIT if attacks else None)
    found.draft.sentence.subject = TARGET


@REVISED_SUBJECTS(r"la creature que vous touchez(?= )")
def _touched(found: Found) -> None:
    found.draft.sentence.subject = TARGET


@REVISIONS(
    rf"(?:{_SKILL} inflige|subit) {_NOW}<dice:new> degats(?: (?!au lieu)<type:type>)?{_INSTEAD}",
    rf"(?:ses degats|les degats <of>{_SKILL}) (?P<now>passent) (?:de <dice:old> )?a <dice:new>",
)
def _damage(found: Found) -> None:
    found.be_itself("skill")
    step = _the_one(found, "damage")
    if found["type"] and found.damage_type() != step.get("type"):
        raise UnreadError
    step["damage"] = found["new"]


@REVISIONS(rf"(?:{_SKILL} rend|recuperez?) {_NOW}<dice:new> <hp>(?! temporaires){_INSTEAD}")
def _healing(found: Found) -> None:
    found.be_itself("skill")
    _the_one(found, "heal")["heal"] = found["new"]


@REVISIONS(rf"{_SKILL} reduit {_NOW}(?:les degats )?de <dice:new>(?: les degats)?{_INSTEAD}")
def _reduction(found: Found) -> None:
    found.be_itself("skill")
    _the_one(found, "reduce")["reduce"] = found["new"]


@REVISIONS(r"gagnez? (?:desormais )?<number:new> <state:state> au lieu (?:de |d')<number:old>")
def _stacks(found: Found) -> None:
    given = [step["inflicts"] for step in found.draft.steps_with("inflicts")]
    same = [each for each in given if each["condition"] == found.state()]
    if len(same) != 1 or same[0].get("level", 1) != found.number("old"):
        raise UnreadError
    same[0]["level"] = found.number("new")


@REVISIONS(
    rf"{_SKILL} (?:couvre|emplit) desormais une? "
    r"(?:(?P<cone>cone) de <metres:size>|(?:sphere|cylindre) de <metres:radius> de rayon)"
)
def _area(found: Found) -> None:
    found.be_itself("skill")
    shape = found.draft.ability.get("area", "").partition(" ")[0]
    if shape not in (("cone",) if found["cone"] else ("circle", "around")):
        raise UnreadError
    found.draft.ability["area"] = f"{shape} {found.metres('size' if found['cone'] else 'radius')}"


@REVISIONS(rf"(?:sa portee|la portee <of>{_SKILL}) passe (?:de <metres> )?a <metres:new>")
def _range(found: Found) -> None:
    found.be_itself("skill")
    draft = found.draft
    if not draft.reach.endswith(" m") or "when" in draft.ability or draft.steps_with("teleport"):
        raise UnreadError
    draft.reach = found.metres("new")


@REVISIONS(
    rf"(?:lorsque vous (?:lancez|jouez) {_SKILL}|avant (?:la sauvegarde|le jet)), "
    r"vous pouvez depenser <number:price> energies? de plus(?= :|$)"
)
def _for_more_energy(found: Found) -> None:
    found.be_itself("skill")
    if found.draft.passive or found.draft.surcharge:
        raise UnreadError
    found.draft.surcharge = found.number("price")


@REVISIONS(rf"lorsque vous depensez <number:count> <state:state> pour {_SKILL}(?=,)")
def _for_spending(found: Found) -> None:
    found.be_itself("skill")
    if not found.draft.spends(found.state()):
        raise UnreadError
    found.draft.sentence.guards.append({"compare": f"spent >= {found.number('count')}"})
