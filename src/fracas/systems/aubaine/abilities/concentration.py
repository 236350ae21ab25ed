"""The Roll that keeps concentration through damage, and all else that ends it."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    CONCENTRATING,
    SAVE,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    condition_refusal,
    cure,
    every_step,
)
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.rolls import passes, roll

RULE: Final = "aubaine.concentration"

_LINGERING: Final = ("condition", "zone", "terrain", "marker", "summon", "dispel")


def hold_through_damage(ctx: Context, fighter: Fighter) -> None:
    if fighter.has(CONCENTRATING):
        result = roll(ctx, fighter, "constitution", "will", SAVE)
        if not passes(ctx, fighter, result, edition_of(ctx.game).concentration_dc, RULE):
            cure(ctx, fighter, CONCENTRATING)


def end_if_idle(ctx: Context, fighter: Fighter) -> None:
    """Once all that its Skill left is gone. What the GM keeps track of is for the GM to end."""
    held = fighter.effect(CONCENTRATING)
    if held is None or _sustains_anything(ctx.fight, fighter):
        return
    skills = (*fighter.sheet.abilities, *fighter.sheet.triggered)
    kinds = [step.kind for s in skills if s.name == held.note for step in every_step(s.steps)]
    if "gm" not in kinds and any(kind in _LINGERING for kind in kinds):
        cure(ctx, fighter, CONCENTRATING)


def _sustains_anything(fight: Fight, fighter: Fighter) -> bool:
    effects = [effect for bearer in fight.living() for effect in bearer.effects]
    return any(effect.sustained and effect.source == fighter.id for effect in effects) or any(
        zone.source == fighter.id and zone.ability.concentration for zone in fight.zones
    )


def _concentrates(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(CONCENTRATING)


def _can_relax(fight: Fight, fighter: Fighter) -> Refusal | None:
    return condition_refusal(fighter, CONCENTRATING, RULE)


def _relax(ctx: Context, order: Order) -> None:
    cure(ctx, order.actor, CONCENTRATING)


RELAX: Final = Action(
    "relax", RULE, _relax, ready=_can_relax, timing=ANY_TIME, applies=_concentrates, quiet=True
)
