"""The Roll: the dice, a Characteristic and an Aptitude."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.kit import (
    CHECK,
    NO,
    NOBODY,
    ROLL,
    YES,
    Context,
    Effect,
    Fight,
    Fighter,
    Modifier,
    Question,
    Tally,
    report_check,
    use_up,
)
from fracas.systems.aubaine.conditions.definitions import (
    BLINDED,
    DEAF,
    FAILS_DEXTERITY,
    FAILS_STRENGTH,
    FRIGHTENED,
    HIDDEN,
)
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.karma import add_late_karma

EXPERTISE: Final = "expertise"  # what a modifier is `to` when a Skill grants one

DOOMED: Final = -2  # the verdict on a Roll that a state fails: worse than a critical failure

_DONE_BY_FEEL: Final = ("acrobatics", "athletics", "stealth")
_FAILS: Final = {"strength": FAILS_STRENGTH, "dexterity": FAILS_DEXTERITY}


@mypyc_attr(acyclic=True, free_list_len=1)
class Result:
    def __init__(self, natural: int, modifiers: Tally, verdict: int, critical: int = 0) -> None:
        self.natural = natural
        self.total = natural + modifiers.total
        self.advantage = modifiers.advantage
        self.verdict = verdict  # above 0 it succeeds and below 0 it fails, whatever the total
        self.critical = critical  # 1, -1 or 0, whether or not a house rule lets it decide

    def __repr__(self) -> str:
        return f"<Result {self.total}: natural {self.natural}>"

    def reaches(self, difficulty: int) -> bool:
        return self.verdict > 0 or (self.verdict == 0 and self.total >= difficulty)


def modifiers_for(
    ctx: Context,
    who: Fighter,
    stat: str,
    skill: str,
    purpose: str,
    tags: tuple[str, ...] = (),
    about: int = -1,
) -> Tally:
    tally = ctx.tally(who, purpose)
    add_modifiers(ctx, tally, who, stat, skill, purpose, tags, about)
    return tally


def add_modifiers(
    ctx: Context,
    tally: Tally,
    who: Fighter,
    stat: str,
    skill: str,
    purpose: str,
    tags: tuple[str, ...],
    about: int,
) -> None:
    tally.add(who.stat(stat), stat, "aubaine.roll")
    tally.add(who.stat(skill), skill, "aubaine.roll")
    if _is_expert(who, skill):
        tally.favour(1, EXPERTISE, "aubaine.expertise")
    tags = tags or (stat, skill)
    tally.gather(who, ROLL, tags, about)
    tally.gather(who, purpose, tags, about)
    if _sees_its_fear(ctx.fight, who):
        tally.favour(-1, FRIGHTENED.id, FRIGHTENED.rule)
    edition_of(ctx.game).add_help(ctx.fight, tally, who, skill)


def _is_expert(who: Fighter, skill: str) -> bool:
    """From however many sources, Expertise counts once."""
    if skill in who.sheet.skills:
        return True
    for effect in who.effects:
        if _grants_expertise(effect.condition.modifiers, skill):
            return True
    return any(_grants_expertise(weapon.modifiers, skill) for weapon in who.held)


def _grants_expertise(modifiers: tuple[Modifier, ...], skill: str) -> bool:
    return any(m.to == EXPERTISE and m.when == skill for m in modifiers)


def _sees_its_fear(fight: Fight, who: Fighter) -> bool:
    for effect in who.effects:
        if effect.condition is FRIGHTENED and not who.has(BLINDED):
            source, grid = fight.fighter(effect.source), fight.grid
            if effect.source < 0 <= effect.square and grid is not None:
                if grid.sees(who.square, who.size, effect.square, 1):
                    return True
                continue
            in_the_open = source.alive and not source.has(HIDDEN, who.id)
            if effect.source < 0 or (in_the_open and fight.sees(who, source)):
                return True
    return False


def automatic_failure(who: Fighter, stat: str) -> Effect | None:
    """The state, if any, that fails its every Roll with this Characteristic."""
    return who.flagged(_FAILS.get(stat, ""))


def roll_dice(ctx: Context, who: Fighter, stat: str, purpose: str, tally: Tally) -> Result:
    if (state := automatic_failure(who, stat)) is not None:
        ctx.emit("cannot_succeed", state.condition.rule, who, what=state.condition.id)
        return Result(0, tally, DOOMED)
    add_late_karma(ctx, who, purpose, tally)
    edition = edition_of(ctx.game)
    natural = ctx.roll(edition.dice_for(who, tally.advantage), who, purpose)
    use_up(ctx, who, ROLL)
    critical = edition.critical(who, natural)
    if not critical:
        return Result(natural, tally, 0)
    if critical < 0:
        ctx.emit("fumbles", "aubaine.critical", who)
    if critical < 0 or edition.flourishes:
        ctx.refer(Question("flourish" if critical > 0 else "complication", "aubaine.critical", who))
    return Result(natural, tally, critical if ctx.fight.flag("criticals_decide") else 0, critical)


def roll(
    ctx: Context,
    who: Fighter,
    stat: str,
    skill: str,
    purpose: str = CHECK,
    advantage: int = 0,
    about: int = -1,
) -> Result:
    tally = modifiers_for(ctx, who, stat, skill, purpose, about=about)
    tally.favour(advantage, "advantage", "aubaine.improvised")
    if purpose == CHECK and _lacks_the_sense(ctx, who, skill):
        return Result(0, tally, DOOMED)
    result = roll_dice(ctx, who, stat, purpose, tally)
    if result.natural:
        ctx.emit("total", "aubaine.roll", who, amount=result.total, what=skill or stat)
    return result


def _lacks_the_sense(ctx: Context, who: Fighter, skill: str) -> bool:
    """Is it deaf or blinded, for a Roll that the GM says needs hearing or rests on sight alone?"""
    if _gm_says_it_fails(ctx, who, who.flagged(DEAF), "needs_hearing", "aubaine.hearing"):
        return True
    blinded = None if skill in _DONE_BY_FEEL else who.effect(BLINDED)
    return _gm_says_it_fails(ctx, who, blinded, "needs_sight", "aubaine.blind")


def _gm_says_it_fails(
    ctx: Context, who: Fighter, state: Effect | None, question: str, rule: str
) -> bool:
    if state is None or ctx.ask(NOBODY, Question(question, rule, who), (NO, YES)) == NO:
        return False
    ctx.emit("cannot_succeed", rule, who, what=state.condition.id)
    return True


def passes(ctx: Context, who: Fighter, result: Result, difficulty: int, rule: str) -> bool:
    return report_check(ctx, who, result.reaches(difficulty), rule)
