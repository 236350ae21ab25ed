"""What keeps a grapple going: a hand, and 1.5 m at most between the two.

The holder bears a mark about its captive, so that each can find the other as it moves.
"""

from typing import Final

from fracas.kit import Context, Effect, Fighter, add_effect, end_effect
from fracas.systems.aubaine.conditions.definitions import GRAPPLING, RESTRAINED
from fracas.systems.aubaine.weapons.properties import CONTACT

GRAPPLED: Final = "grapple"  # the note of a Restrained that comes of one


def take_hold(ctx: Context, holder: Fighter, captive: Fighter, difficulty: int) -> None:
    ctx.game.inflict(
        ctx, captive, Effect(RESTRAINED, holder.id, difficulty=difficulty, note=GRAPPLED)
    )
    if _grip_on(captive, holder) is not None:
        add_effect(ctx, holder, Effect(GRAPPLING, holder.id, about=captive.id), quietly=True)


def _grip_on(captive: Fighter, holder: Fighter) -> Effect | None:
    for effect in captive.effects:
        if _is_grip(effect) and effect.source == holder.id:
            return effect
    return None


def _is_grip(effect: Effect) -> bool:
    return effect.condition is RESTRAINED and effect.note == GRAPPLED


def end_holds_out_of_reach(ctx: Context, mover: Fighter) -> None:
    if mover.has(GRAPPLING) or mover.has(RESTRAINED):
        fight = ctx.fight
        for effect in mover.effects.copy():
            if effect.condition is GRAPPLING or _is_grip(effect):
                other = fight.fighter(effect.source if _is_grip(effect) else effect.about)
                if fight.distance(mover, other) > fight.squares(CONTACT):
                    end_effect(ctx, mover, effect)


def end_other_half(ctx: Context, bearer: Fighter, ended: Effect) -> None:
    """The holder's mark and its captive's state end together."""
    if ended.condition is GRAPPLING:
        captive = ctx.fight.fighter(ended.about)
        if (grip := _grip_on(captive, bearer)) is not None:
            end_effect(ctx, captive, grip)
    elif _is_grip(ended):
        holder = ctx.fight.fighter(ended.source)
        if (mark := holder.effect(GRAPPLING, bearer.id)) is not None:
            end_effect(ctx, holder, mark)
