"""Every command that changes a fight: the game's actions, the GM's rulings, and a few asides."""

from functools import cache

from fracas.core.play.actions import ANY_TIME, Action, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.play.game import Game
from fracas.core.rules.turns import close_turn
from fracas.core.schema.reading import Owner, ProblemError
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.simple import tactics_of
from fracas.dice import cautions, echo
from fracas.errors import RefusedError
from fracas.files.creatures.building import reading_for
from fracas.table.commands.awards import AWARDS
from fracas.table.commands.map_rulings import MAP_RULINGS
from fracas.table.commands.reaction_settings import reaction_settings
from fracas.table.commands.reinforcements import ADD
from fracas.table.commands.rulings import CREATURE_RULINGS, ruling
from fracas.table.history.tape import Driver


def _roll(ctx: Context, order: Order) -> None:
    actor, typed = order.actor, order.word("text")
    reading = reading_for(ctx.game, ctx.fight.options, "en")
    try:
        roll = Owner(reading, actor.hero, actor.sheet.hp, actor.sheet.stats).roll(typed)
    except ProblemError as problem:
        raise RefusedError(problem.message, ctx.game.catalogues) from None
    total = ctx.roll(roll, actor, "roll")
    ctx.emit("rolls", "core.dice", actor, amount=total, what=echo(typed, str(roll)))
    for caution in cautions(typed, roll):
        ctx.emit(caution.kind, "core.dice", actor, what=caution.what)


def _played_by_fracas(fight: Fight, order: Order) -> Fighter:
    acting = fight.game.acting(fight)
    return fight.fighter(acting[0] if acting else -1) if order.target is NOBODY else order.target


def _check_auto(fight: Fight, order: Order) -> Refusal | None:
    actor = _played_by_fracas(fight, order)
    if actor.id in fight.actors and actor.id in fight.game.acting(fight):
        return None
    return Refusal("not_your_turn", fight.game.cites.turn, actor, firm=True)


def _auto(ctx: Context, order: Order) -> None:
    assert isinstance(ctx, Driver)
    actor = _played_by_fracas(ctx.fight, order)
    tactics = ctx.autopilot[actor.id] = tactics_of(ctx.fight, actor)
    tactics.play(ctx, actor)
    close_turn(ctx, actor)
    ctx.autopilot.clear()


@cache
def commands(game: Game) -> dict[str, Action]:
    """By id. A game's own action takes the place of a common one."""
    common = (
        *reaction_settings(game),
        Action(
            "roll",
            "core.dice",
            _roll,
            params=(Param("text", "text"),),
            timing=ANY_TIME,
            quiet=True,
            aside=True,
        ),
        ruling("auto", _auto, Param("target", "target", optional=True), check=_check_auto),
        ADD,
        *AWARDS,
        *CREATURE_RULINGS,
        *MAP_RULINGS,
    )
    return game.actions | {action.id: action for action in common if action.id not in game.actions}
