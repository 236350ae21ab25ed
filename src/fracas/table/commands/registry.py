"""Every command that changes a fight: the game's actions, the GM's rulings, and a few asides."""

from functools import cache

from fracas.core.play.actions import ANY_TIME, Action, Order, Param
from fracas.core.play.context import Context
from fracas.core.play.game import Game
from fracas.core.schema.reading import Owner, ProblemError
from fracas.dice import cautions, echo
from fracas.errors import RefusedError
from fracas.files.creatures.building import reading_for
from fracas.table.commands.awards import AWARDS
from fracas.table.commands.map_rulings import MAP_RULINGS
from fracas.table.commands.playing_foes import AUTO, ORDER, STOP
from fracas.table.commands.reaction_settings import reaction_settings
from fracas.table.commands.reinforcements import ADD
from fracas.table.commands.rulings import CREATURE_RULINGS
from fracas.table.history.tape import Driver

OPENLY = Param("flag", "openly", "openly", optional=True)


def _roll(ctx: Context, order: Order) -> None:
    actor, typed = order.actor, order.word("text")
    reading = reading_for(ctx.game, ctx.fight.options, "en")
    try:
        roll = Owner(reading, actor.hero, actor.sheet.hp, actor.sheet.stats).roll(typed)
    except ProblemError as problem:
        raise RefusedError(problem.message, ctx.game.catalogues) from None
    assert isinstance(ctx, Driver)
    with ctx.privately(OPENLY.name not in order.words):
        total = ctx.roll(roll, actor, "roll")
        ctx.emit("rolls", "core.dice", actor, amount=total, what=echo(typed, str(roll)))
        for caution in cautions(typed, roll):
            ctx.emit(caution.kind, "core.dice", actor, what=caution.what)


@cache
def commands(game: Game) -> dict[str, Action]:
    """By id. A game's own action takes the place of a common one."""
    common = (
        *reaction_settings(game),
        Action(
            "roll",
            "core.dice",
            _roll,
            params=(Param("text", "text"), OPENLY),
            timing=ANY_TIME,
            quiet=True,
            aside=True,
        ),
        AUTO,
        ORDER,
        STOP,
        ADD,
        *AWARDS,
        *CREATURE_RULINGS,
        *MAP_RULINGS,
    )
    return game.actions | {action.id: action for action in common if action.id not in game.actions}
