"""Waves of reinforcements: creatures that arrive in a given round, or when the GM says."""

from typing import Final

from fracas.core.play.actions import BY_GM, Action, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.play.questions import NO, YES, Question
from fracas.core.rules.joining import join
from fracas.core.rules.movement.occupancy import room_near
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.locales import fold

RULE: Final = "core.waves"
_HELD_BACK: Final = "held_back"


def waves_to_come(fight: Fight) -> dict[str, list[Fighter]]:
    waves: dict[str, list[Fighter]] = {}
    for fighter in fight.fighters:
        if fighter.wave:
            waves.setdefault(fighter.wave, []).append(fighter)
    return waves


def round_of(wave: str) -> int:
    """0 for one that waits for the GM's word."""
    return int(wave) if wave.isdecimal() else 0


def bring_due_waves(ctx: Context) -> None:
    """As a round starts. Once the field is won, the GM is asked about the next wave with a name."""
    fight = ctx.fight
    for wave, members in waves_to_come(fight).items():
        if 0 < round_of(wave) <= fight.round:
            _arrive(ctx, members)
    for wave, members in waves_to_come(fight).items():
        if (
            fight.round > 1
            and not round_of(wave)
            and will_come(members[0])
            and _field_is_won(fight)
        ):
            if ctx.ask(NOBODY, Question("wave", RULE, what=wave), (YES, NO)) == YES:
                _arrive(ctx, members)
            else:
                for fighter in members:
                    fighter.gain(_HELD_BACK)


def will_come(fighter: Fighter) -> bool:
    """With no command of the GM's, who is asked about a wave only once."""
    return fighter.wave != "" and not fighter.count(_HELD_BACK)


def _field_is_won(fight: Fight) -> bool:
    present = [fighter for fighter in fight.fighters if not fighter.wave]
    return len({each.side for each in present}) < 2 or fight.winner_among(present) is not None


def _arrive(ctx: Context, members: list[Fighter]) -> None:
    """Each on its square, or the nearest free one. Whoever finds no room stays away."""
    fight, grid = ctx.fight, ctx.fight.grid
    for fighter in members:
        fighter.wave = ""
        fighter.forget(_HELD_BACK)
        square = -1 if grid is None else room_near(fight, grid, fighter, fighter.square)
        if grid is None or square >= 0:
            fighter.square, fighter.status = square, UP
            ctx.emit("joins", RULE, fighter)
            join(ctx, fighter)


def _call_off(ctx: Context, members: list[Fighter]) -> None:
    for fighter in members:
        fighter.wave = ""


def _named(fight: Fight, order: Order) -> list[Fighter]:
    """With no name, the first that is still to come."""
    wanted = fold(order.word("text"))
    for wave, members in waves_to_come(fight).items():
        if wanted in ("", fold(wave)):
            return members
    return []


def _check(fight: Fight, order: Order) -> Refusal | None:
    if _named(fight, order):
        return None
    waves = ", ".join(waves_to_come(fight))
    return Refusal("no_such_wave" if waves else "no_wave", RULE, what=waves, firm=True)


def _wave(ctx: Context, order: Order) -> None:
    (_call_off if "cancel" in order.words else _arrive)(ctx, _named(ctx.fight, order))


WAVE: Final = Action(
    "wave",
    RULE,
    _wave,
    params=(
        Param("text", "text", optional=True),
        Param("flag", "cancel", "cancel", optional=True),
    ),
    check=_check,
    timing=BY_GM,
    quiet=True,  # or the players would read that one was called off
)
