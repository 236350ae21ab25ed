"""Rolling any dice, apart from the rules. The GM's roll is private unless it is made openly."""

from fracas.core.play.actions import ANY_TIME, Action, Order, Param
from fracas.core.play.context import Context
from fracas.core.schema.reading import Owner, ProblemError
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.dice import Roll, cautions, echo, parse
from fracas.errors import InputError, RefusedError
from fracas.files.creatures.building import reading_for
from fracas.table.history.tape import Driver
from fracas.table.lines.parsing import FREE_ROLL, obvious_actor

OPENLY = Param("flag", "openly", "openly", optional=True)


def _roller(fight: Fight, named: Fighter, typed: str) -> Fighter:
    """The GM's dice are nobody's, unless they need the stats of the creature whose turn it is."""
    if named is NOBODY:
        try:
            parse(typed)
        except InputError:
            return obvious_actor(fight)
    return named


def _with_stats(fight: Fight, actor: Fighter, typed: str) -> Roll:
    reading = reading_for(fight.game, fight.options, "en")
    try:
        return Owner(reading, actor.hero, actor.sheet.hp, actor.sheet.stats).roll(typed)
    except ProblemError as problem:
        raise RefusedError(problem.message, fight.game.catalogues) from None


def _roll(ctx: Context, order: Order) -> None:
    typed = order.word("text")
    actor = _roller(ctx.fight, order.actor, typed)
    roll = _with_stats(ctx.fight, actor, typed)
    assert isinstance(ctx, Driver)
    with ctx.privately(OPENLY.name not in order.words):
        total = ctx.roll(roll, actor, "roll")
        ctx.emit("rolls", "core.dice", actor, amount=total, what=echo(typed, str(roll)))
        for caution in cautions(typed, roll):
            ctx.emit(caution.kind, "core.dice", actor, what=caution.what)


ROLL = Action(
    FREE_ROLL,
    "core.dice",
    _roll,
    params=(Param("text", "text"), OPENLY),
    timing=ANY_TIME,
    quiet=True,
    aside=True,
)
