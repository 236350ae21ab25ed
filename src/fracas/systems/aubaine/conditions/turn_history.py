"""What a creature has done or undergone this turn, which decides whether its states last.

These are noted even before it has such a state, as that may come later in the turn.
"""

from typing import Final

from fracas.kit import Ability, Condition, Context, Effect, Fighter, Harm, Use, add_effect
from fracas.systems.aubaine.conditions.definitions import (
    FIRE_FED,
    HAS_ATTACKED,
    HAS_HIT,
    SPELL,
    SPELL_CAST,
    WETTED,
    WIND_FED,
)

_FIRE: Final = "fire"
_WIND: Final = "wind"
_WATER: Final = "water"


def _note(ctx: Context, fighter: Fighter, mark: Condition) -> None:
    if not fighter.has(mark):
        add_effect(ctx, fighter, Effect(mark, fighter.id, (fighter.this_end(),)))


def note_spell(ctx: Context, use: Use) -> None:
    user, tags = use.user, use.ability.tags
    if SPELL in tags and user.in_turn:
        _note(ctx, user, SPELL_CAST)
        if _FIRE in tags:
            _note(ctx, user, FIRE_FED)
        if _WIND in tags:
            _note(ctx, user, WIND_FED)


def note_damage(ctx: Context, harm: Harm) -> None:
    fiery = harm.type == _FIRE or any(type == _FIRE for _, type in harm.riders)
    if fiery and harm.source.in_turn and harm.source is not harm.target:
        _note(ctx, harm.source, FIRE_FED)
    note_touch(ctx, harm.ability, harm.target)


def note_touch(ctx: Context, skill: Ability | None, target: Fighter) -> None:
    """The Skill has damaged it, given it a state or made it save."""
    if skill is not None and _WATER in skill.tags and target.alive:
        _note(ctx, target, WETTED)


def note_attack(ctx: Context, use: Use) -> None:
    """For a state that comes of an attack, and so was not there to hear of it."""
    user, listener = use.user, use.listener
    answers = listener is not None and listener.event.who is user
    tags = listener.event.tags if listener is not None and answers else ()
    if user.in_turn and (use.ability.attack is not None or "attack" in tags):
        _note(ctx, user, HAS_ATTACKED)
        if use.hit or "hit" in tags:
            _note(ctx, user, HAS_HIT)
