"""A target's save against an ability. The game rolls it, and other abilities may weigh in."""

from typing import Final

from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.raising_events import next_reaction, reach_stage, settle
from fracas.core.state.event_kinds import FAILED_SAVE, SAVED, SAVING
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import tags_of

_ANY_STAGE: Final = SAVING.bit | SAVED.bit | FAILED_SAVE.bit


def roll_save(ctx: Context, use: Use, target: Fighter) -> bool:
    """Each target rolls once for the whole use."""
    if target not in use.saved and target not in use.failed:
        heard = ctx.listening & _ANY_STAGE
        if _save_with_events(ctx, use, target) if heard else ctx.game.resists(ctx, use, target):
            use.saved += (target,)
        else:
            use.failed += (target,)
    return target in use.saved


def saves_against_attack(ctx: Context, use: Use, target: Fighter) -> bool:
    """With no step and no text for it to bear on, a save bears on the attack's own damage."""
    ability = use.ability
    if not ability.save or ability.text or any(step.aimed for step in ability.steps):
        return False
    return roll_save(ctx, use, target)


def _save_with_events(ctx: Context, use: Use, target: Fighter) -> bool:
    tags = (*use.ability.save, *tags_of(None, use.ability))
    save = Event(SAVING, use.user, target, use.difficulty, tags)
    reach_stage(ctx, save, SAVING)
    next_reaction(ctx, save)
    while True:
        saved, save.again = ctx.game.resists(ctx, use, target), False
        reach_stage(ctx, save, SAVED if saved else FAILED_SAVE)
        next_reaction(ctx, save)
        if save.cancelled or not save.again:
            settle(ctx, save)
            return saved != save.cancelled
