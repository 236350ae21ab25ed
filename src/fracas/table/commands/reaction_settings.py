"""The commands that say who is asked about reactions and dice: a creature, a side, or the table."""

from fracas.core.play.actions import ANY_TIME, BY_GM, Action, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.play.game import Game
from fracas.core.play.questions import (
    ASK,
    AUTO,
    EVERY_REACTION,
    NEVER,
    STANDING_ANSWERS,
    TRIGGERED,
)
from fracas.core.state.fight import PACES, Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.table.history.own_dice import REAL_DICE

RULE = "core.reaction"


def _set_all(fighter: Fighter, answer: str) -> None:
    kept = {key: each for key, each in fighter.standing.items() if key == REAL_DICE}
    fighter.standing = kept | {"*": answer}


def _react(ctx: Context, order: Order) -> None:
    actor, reaction, answer = order.actor, order.word("reaction"), order.word("answer")
    if reaction == EVERY_REACTION:
        _set_all(actor, answer)
    else:
        actor.standing = actor.standing | {reaction: answer}
    ctx.emit(f"standing_{answer}", RULE, actor, what=reaction)


def _needs_actor(fight: Fight, order: Order) -> Refusal | None:
    return Refusal("needs_actor", "core.turn", firm=True) if order.actor is NOBODY else None


def _set_side(ctx: Context, order: Order) -> None:
    side, answer = order.word("side"), order.word("answer")
    for fighter in ctx.fight.fighters:
        if fighter.side == side:
            _set_all(fighter, answer)
    ctx.emit(f"side_{answer}", RULE, what=side)


def _check_side(fight: Fight, order: Order) -> Refusal | None:
    side = order.word("side")
    present = any(fighter.side == side for fighter in fight.fighters)
    return None if present else Refusal("empty_side", RULE, what=side, firm=True)


def _set_gm_dice(ctx: Context, order: Order) -> None:
    answer = order.word("answer")
    for fighter in ctx.fight.fighters:
        if not fighter.hero:
            fighter.standing = fighter.standing | {REAL_DICE: answer}
    ctx.emit(f"gm_dice_{answer}", "core.dice")


def _set_pace(ctx: Context, order: Order) -> None:
    ctx.fight.pace = order.word("pace")
    ctx.emit("pace", "core.pace", what=ctx.fight.pace)


def reaction_settings(game: Game) -> tuple[Action, ...]:
    """Each can be given while a question waits."""
    reactions = (*game.reactions, TRIGGERED, REAL_DICE, EVERY_REACTION)
    one = (
        Param("term", "reaction", groups=("reaction",), choices=reactions),
        Param("term", "answer", groups=("standing",), choices=STANDING_ANSWERS),
    )
    side = (
        Param("term", "side", groups=("side",)),
        Param("term", "answer", groups=("standing",), choices=(ASK, AUTO, NEVER)),
    )
    dice = (Param("term", "answer", groups=("standing",), choices=(ASK, NEVER)),)
    pace = (Param("term", "pace", groups=("pace",), choices=PACES),)
    return (
        Action(
            "react",
            RULE,
            _react,
            params=one,
            check=_needs_actor,
            timing=ANY_TIME,
            quiet=True,
            aside=True,
        ),
        Action(
            "reactions", RULE, _set_side, params=side, check=_check_side, timing=BY_GM, aside=True
        ),
        Action("gm_dice", "core.dice", _set_gm_dice, params=dice, timing=BY_GM, aside=True),
        Action("pace", "core.pace", _set_pace, params=pace, timing=BY_GM, aside=True),
    )
