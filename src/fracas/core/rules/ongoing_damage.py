"""The damage that a condition deals as each of its bearer's turns starts."""

from fracas.core.play.context import Context
from fracas.core.play.harm import Harm
from fracas.core.state.effects import Effect
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import DAMAGE


def take_ongoing_damage(ctx: Context, fighter: Fighter) -> None:
    if fighter.effects and any(effect.tick is not None for effect in fighter.effects):
        for effect in fighter.effects.copy():
            if effect.tick is not None and fighter.alive and _strongest_tick(fighter, effect):
                source = ctx.fight.fighter(effect.source)
                outer = ctx.begin()
                ctx.emit("tick", effect.condition.rule, fighter, what=effect.condition.id)
                amount = ctx.roll(effect.tick, source, DAMAGE)
                ctx.game.damage(ctx, Harm(source, fighter, amount, effect.note))
                ctx.finish(outer)


def _strongest_tick(fighter: Fighter, effect: Effect) -> bool:
    """One condition from two sources deals its damage once."""
    alike = [
        (-other.tick.highest(), index)
        for index, other in enumerate(fighter.effects)
        if other.tick is not None
        and other.condition.id == effect.condition.id
        and other.note == effect.note
    ]
    return bool(alike) and fighter.effects[min(alike)[1]] is effect
