"""Short rests, and long ones in comfort or under stress."""

from typing import Final

from fracas.kit import (
    BY_GM,
    RESTERS,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    recover,
    regain_hp,
    renew_uses,
    resters,
    wear_off,
)
from fracas.systems.nx.dying import HIT_DICE, let_time_pass
from fracas.systems.nx.stats import LEVEL, WISDOM

HP: Final = "hp"
MP: Final = "mp"
SHORT: Final = "short"
RELAXED: Final = "long"
STRESSFUL: Final = "stressful"
SHORT_REST: Final = "nx.short-rest"
LONG_REST: Final = "nx.long-rest"

# The short rests that each kind of rest is made of.
_PHASES: Final = {SHORT: 1, STRESSFUL: 3, RELAXED: 0}


def rest(ctx: Context, fighter: Fighter, length: str, choices: tuple[str, ...]) -> None:
    """`choices` has HP or MP for each short rest, one for them all, or none to ask the player."""
    ctx.emit("rests", SHORT_REST if length == SHORT else LONG_REST, fighter)
    wear_off(ctx, fighter)
    for phase in range(_PHASES[length]):
        choice = choices[phase % len(choices)] if choices else _choose(ctx, fighter)
        if choice == HP and fighter.hp < fighter.sheet.hp:
            _mend(ctx, fighter)
        elif choice == MP:
            amount = max(1, fighter.stat(LEVEL) + fighter.stat(WISDOM))
            recover(ctx, fighter, MP, amount, SHORT_REST)
    if length == RELAXED:
        regain_hp(ctx, fighter, fighter, fighter.sheet.hp, LONG_REST)
        recover(ctx, fighter, MP, fighter.stat(MP), LONG_REST)
    renew_uses(fighter, length != SHORT)


def _choose(ctx: Context, fighter: Fighter) -> str:
    """The player is only asked when both are lacking."""
    hurt, drained = fighter.hp < fighter.sheet.hp, fighter.count(MP) < fighter.stat(MP)
    if hurt and drained:
        return ctx.ask(fighter, Question("recover", SHORT_REST), (HP, MP))
    return HP if hurt else MP if drained else ""


def _mend(ctx: Context, fighter: Fighter) -> None:
    rolled = ctx.roll(fighter.sheet.dice[HIT_DICE], fighter, HIT_DICE)
    level = ctx.tally(fighter, HIT_DICE)
    level.add(fighter.stat(LEVEL), LEVEL, SHORT_REST)
    regain_hp(ctx, fighter, fighter, rolled + level.total, SHORT_REST)


def choices_refusal(length: str, choices: tuple[str, ...]) -> Refusal | None:
    phases = _PHASES[length]
    if len(choices) in (0, phases) or (phases and len(choices) == 1):
        return None
    return Refusal(f"choices_{length}", SHORT_REST if length == SHORT else LONG_REST, firm=True)


def _check_rest(fight: Fight, order: Order) -> Refusal | None:
    return choices_refusal(order.word("length"), order.terms("choices"))


def _rest(ctx: Context, order: Order) -> None:
    let_time_pass(ctx)
    for fighter in resters(ctx.fight, order):
        rest(ctx, fighter, order.word("length"), order.terms("choices"))


CHOICES: Final = Param("terms", "choices", optional=True, groups=("counter",), choices=(HP, MP))

REST: Final = Action(
    "rest",
    SHORT_REST,
    _rest,
    params=(
        Param("term", "length", groups=("rest",), choices=(SHORT, RELAXED, STRESSFUL)),
        CHOICES,
        RESTERS,
    ),
    check=_check_rest,
    timing=BY_GM,
)
