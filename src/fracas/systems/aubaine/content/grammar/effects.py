"""What happens at once: damage, healing, states and moves."""

from fracas.schema_kit import Tree
from fracas.systems.aubaine.content import fields
from fracas.systems.aubaine.content.grammar.clauses import Clauses, Found
from fracas.systems.aubaine.content.understood import ATTACK, HIT, TARGET, USER, UnreadError

EFFECTS = Clauses()

_PLUS = r"(?:,? (?:plus|\+) votre (?:modificateur <of>)?<stat:stat>)?"
_EACH = (
    r"(?:(?:,? plus <dice:each>)? par <state:per> "
    r"(?:(?P<spent>depensee?)|qu'elle porte|que vous (?P<mine>portez)))?"
)
_DAMAGE = rf"<dice:dice> degats? <type:type>(?P<more> supplementaires?| de plus)?{_PLUS}{_EACH}"
_STOPPED = (
    r"(?:, (?:a l'horizontale|le long du sol|sans le depasser))*"
    r"(?:,? (?:ou )?jusqu'a ce qu'une creature ou un obstacle l'arrete)?"
    r"(?: ou qu'elle atteigne le bord d'un vide)?"
)
_MOVED = r" de <metres:far>(?: a l'horizontale)?,? "


def _amount(found: Found) -> str:
    """As "2d8 plus votre Esprit", "1d4 par X dépensée", or "2d8, plus 1d8 par X"."""
    parts = [found["dice"], found["stat"] and found.score(found["stat"])]
    if found["per"] and found["each"]:
        parts.append(_for_each_stack(found, found["each"]))
    elif found["per"]:
        parts[0] = _for_each_stack(found, found["dice"])
    return " + ".join(filter(None, parts))


def _for_each_stack(found: Found, dice: str) -> str:
    state = found.state("per")
    if "+" in dice or (found["spent"] and not found.draft.spends(state)):
        raise UnreadError
    count, d, sides = dice.partition("d")
    times = "spent" if found["spent"] else f"stacks({state}{'' if found['mine'] else ', target'})"
    times = times if count == "1" else f"{count} * {times}"
    return f"({times})d{sides}" if d else times


@EFFECTS(rf"subi(?:t|ssez) (?P<also><then>){_DAMAGE}(?: au passage(?: de l'[a-z]+)?)?")
def _damage(found: Found) -> None:
    draft = found.draft
    of_attack = draft.roll == ATTACK and draft.sentence.subject == TARGET
    added = found["more"] or found["also"]
    # An attack adds its Characteristic unbidden, and a weapon its dice.
    if of_attack and (found["stat"] or ("with_weapon" in draft.current and not added)):
        raise UnreadError
    # "Si…, elle subit 3d6" may as well replace the damage that comes before it.
    if draft.sentence.guards and draft.steps_with("damage") and not added:
        raise UnreadError
    draft.add({"damage": _amount(found), "type": found.damage_type()})


@EFFECTS(_DAMAGE)
def _more_damage(found: Found) -> None:
    """As in "1d6 dégâts d'Acide et 1d4 dégâts Tranchants"."""
    if not found.match.string[: found.match.start()].endswith(" et "):
        raise UnreadError
    if not found.draft.steps_with("damage"):
        raise UnreadError
    _damage(found)


@EFFECTS(
    r"(?:ses|les) degats augmentent de <dice:dice>",
    r"(?:l'attaque|elle) inflige <dice:dice> degats(?: <type:type>)?? (?:de plus|supplementaires)",
)
def _weapon_damage(found: Found) -> None:
    draft = found.draft
    if "with_weapon" not in draft.current or draft.outcome != HIT:
        raise UnreadError
    draft.sentence.subject = TARGET
    draft.add({"damage": found["dice"]} | ({"type": found.damage_type()} if found["type"] else {}))


@EFFECTS(r"(?:lui )?infligez <dice:dice> degats(?: <type:type>)?? (?:de plus|supplementaires)")
def _rider(found: Found) -> None:
    draft = found.draft
    if draft.inner is None or draft.inner["when"]["event"] != "hit":
        raise UnreadError
    draft.sentence.subject = TARGET
    draft.add({"damage": found["dice"]} | ({"type": found.damage_type()} if found["type"] else {}))


@EFFECTS(rf"(?:gagne|recupere|obtient|obtene)z? <then><dice:dice> <hp> temporaires{_PLUS}{_EACH}")
def _temporary_hp(found: Found) -> None:
    """They go with their Skill."""
    if found.draft.inner is not None and found.draft.ability.get("concentration"):
        raise UnreadError
    lasts = found.draft.duration
    if lasts is None or "until" in lasts:
        raise UnreadError
    fades = {"fades_in": lasts["turns"]} if lasts else {}
    found.draft.add({"temporary_hp": _amount(found)} | fades)


@EFFECTS(rf"recupere[zr]? <then><dice:dice> <hp>{_PLUS}{_EACH}")
def _heal(found: Found) -> None:
    found.draft.add({"heal": _amount(found)})


@EFFECTS(r"recupere[zr]? <then><dice:dice> (?:points? d')?energies?")
def _energy(found: Found) -> None:
    found.draft.add({"restores": {"resource": "energy", "amount": found["dice"]}})


def give(found: Found, state: str, level: int = 1) -> Tree:
    """Poisse is applied whatever its stage, at the DC of its user's Arcana."""
    draft = found.draft
    if state == "liquid_tar":
        state = "tar"
        if draft.chosen and "dc" not in draft.saving:
            draft.set(dc=f"{draft.chosen} + arcana")
    given: Tree = {"condition": state} | ({"level": level} if level > 1 else {})
    draft.add({"inflicts": given})
    return given


@EFFECTS(r"(?:est|etes|devient|devenez) <then><state:state>(?: et <state:second>)?")
def _state(found: Found) -> None:
    draft = found.draft
    for state in [found.state(group) for group in ("state", "second") if found[group]]:
        if draft.passive and draft.inner is None:
            _includes(found, state)
        else:
            draft.sentence.untimed.append(give(found, state))


def _includes(found: Found, state: str) -> None:
    """One state is said to give another: it takes that one's flags, if it has nothing else."""
    other = found.glossary.reading.game.conditions.get(state)
    if state != "immobilised" or other is None:
        raise UnreadError
    for flag in sorted(other.flags):
        found.draft.bear("flags", flag)


@EFFECTS(
    r"(?:gagnez?|(?P<may>pouvez) gagner) <then>(?:<number:count> |l'etat )?<state:state>",
    r"tombez? <then>(?P<state>a terre)",
    r"est <then>couverte? de <state:state>",
)
def _gains(found: Found) -> None:
    draft = found.draft
    draft.sentence.optional |= bool(found["may"])
    given = give(found, found.state(), found.number("count"))
    if found.match.string[found.match.end() :].startswith((" jusqu", " pendant")):
        draft.sentence.untimed.append(given)
    elif draft.current.get("concentration"):
        raise UnreadError  # it would end with the concentration


@EFFECTS(r"n'entend plus rien(?: : elle rate tout jet qui demande d'entendre)?")
def _deafens(found: Found) -> None:
    found.draft.sentence.untimed.append(give(found, "deafened"))


@EFFECTS(r"pouvez (?:le|la) couvrir de <state:state>")
def _may_cover(found: Found) -> None:
    found.draft.sentence.subject, found.draft.sentence.optional = TARGET, True
    give(found, found.state())


@EFFECTS(
    r"si (?:la cible est une creature qui|elle|la cible) ne porte pas (?:deja )?<state:state>, "
    r"elle en gagne <number:count>"
)
def _first_stack(found: Found) -> None:
    found.draft.sentence.subject = TARGET
    found.draft.sentence.guards.append({"not": {"has": [found.state()]}})
    give(found, found.state(), found.number("count"))


@EFFECTS(
    r"perd(?:ez)? <then>(?:toute? (?:son|sa|votre)|l'etat) <state:state>",
    r"n'(?:est|etes) plus <state:state>",
)
def _clears(found: Found) -> None:
    if found["state"] in found.draft.unread:
        raise UnreadError  # the GM has yet to count it
    found.draft.add({"clears": [found.state()]})


@EFFECTS(r"cela ne (?:lui|vous) coute aucun deplacement")
def _for_free(found: Found) -> None:
    if not found.draft.steps_with("clears"):
        raise UnreadError


@EFFECTS(r"perd(?:ez)? <then><number:count> <state:state>")
def _removes(found: Found) -> None:
    found.draft.add({"removes": {"condition": found.state(), "level": found.number("count")}})


@EFFECTS(r"l'etat prend fin")
def _ends(found: Found) -> None:
    if found.draft.bearer != TARGET:
        raise UnreadError
    found.draft.sentence.subject = TARGET
    found.draft.add({"clears": [found.glossary.state(found.draft.name)]})


def _move(found: Found, **step: object) -> None:
    if found.draft.sentence.subject == USER and found.match[0].startswith("est "):
        raise UnreadError
    found.draft.sentence.subject = TARGET
    found.draft.add(step)


_BY = r"(?:(?:le|la|l') ?[a-z]+ )?la "


@EFFECTS(
    rf"(?:est <then>(?:re)?poussee?|{_BY}(?:re)?pousse){_MOVED}loin de vous{_STOPPED}",
    rf"(?:est <then>repoussee?|{_BY}repousse|recule) de <metres:far>{_STOPPED}",
)
def _push(found: Found) -> None:
    if "circle" in found.draft.current.get("area", ""):
        raise UnreadError  # from its centre, perhaps
    _move(found, push=found.metres("far"))


@EFFECTS(rf"(?:est <then>(?:at)?tiree?|{_BY}tire){_MOVED}vers vous{_STOPPED}")
def _pull(found: Found) -> None:
    _move(found, pull=found.metres("far"))


@EFFECTS(rf"est <then>(?:at)?tiree?{_MOVED}vers le centre(?: de la [a-z]+)?{_STOPPED}")
def _pull_to_centre(found: Found) -> None:
    if "circle" not in found.draft.current.get("area", ""):
        raise UnreadError
    _move(found, slide=found.metres("far"), to="chosen")


@EFFECTS(
    rf"(?:est <then>(?:deplace|pousse)e?|{_BY}(?:deplace|pousse)){_MOVED}"
    rf"dans (?:la|une) direction (?:de votre choix|que vous choisissez(?: pour chacune)?)"
    rf"{_STOPPED}"
)
def _slide(found: Found) -> None:
    _move(found, slide=found.metres("far"))


@EFFECTS(rf"{_BY}pousse le long de la ligne, loin de vous, jusqu'a son bout{_STOPPED}")
def _sweep(found: Found) -> None:
    shape, _, size = found.draft.current.get("area", "").partition(" ")
    if shape != "line":
        raise UnreadError
    _move(found, slide=size.partition(" x ")[0], to="area end")


@EFFECTS(r"vous teleportez jusqu'a un emplacement libre que vous voyez a portee")
def _teleport(found: Found) -> None:
    if not found.draft.reach.endswith(" m"):
        raise UnreadError
    found.draft.add({"teleport": found.draft.reach})


@EFFECTS(r"pouvez vous deplacer de 1,5 m(?:, sauf si vous etes immobilise)?")
def _step_aside(found: Found) -> None:
    """Over one square, a leap is a step. Only a trigger asks where to."""
    if "when" not in found.draft.current:
        raise UnreadError
    found.draft.sentence.optional = True
    found.draft.add({"leap": "1.5 m"})


@EFFECTS(r"s'il a lieu(?=,)")
def _if_moved(found: Found) -> None:
    if not found.draft.steps_with("teleport"):
        raise UnreadError
    found.draft.sentence.guards.append({"compare": "travelled > 0"})


@EFFECTS(
    r"s'arrete (?:plus tot )?(?:devant|contre) un obstacle"
    r"(?: ou (?:au bord d'un vide|une creature))?",
    r"les creatures (?:poussees|tirees) se deplacent l'une apres l'autre, de la plus [a-z ]+",
    r"ce trajet ne compte pas dans (?:votre|son) deplacement et ne declenche aucune "
    r"(?:attaque d'opportunite|attopp-001)",
)
def _as_moves_are(found: Found) -> None:
    if not any(map(found.draft.steps_with, ("push", "pull", "slide", "teleport", "leap"))):
        raise UnreadError


@EFFECTS(r"<duration:lasts>")
def _duration(found: Found) -> None:
    """Before what it times, or after."""
    sentence, lasts = found.draft.sentence, fields.duration(found["lasts"])
    if lasts is None or (found.draft.passive and found.draft.inner is None):
        raise UnreadError
    if ", et " in found.match.string and found.draft.duration not in (fields.INSTANT, lasts):
        raise UnreadError  # some of the sentence may last as the Skill does
    if sentence.untimed:
        found.draft.time(lasts)
    elif found.match.string[found.match.end() :].startswith(", ") and not sentence.subject:
        sentence.lasts = lasts
    else:
        raise UnreadError


@EFFECTS(r"son jet pour [a-z' ]{1,30} se fait contre ce meme dd")
def _same_dc(found: Found) -> None:
    """A state keeps the DC that gave it."""
    if not found.draft.steps_with("inflicts"):
        raise UnreadError
