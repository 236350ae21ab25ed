"""Using an ability: its attack, its strain on the dying, and once a round as a reaction."""

from fracas.kit import (
    NOBODY,
    REACTION,
    Ability,
    Context,
    Effect,
    Fighter,
    Refusal,
    Use,
    Weapon,
    add_effect,
    resolve,
)
from fracas.systems.plaies.attack.resolution import count_attack, strike
from fracas.systems.plaies.conditions.definitions import REACTED, is_dying
from fracas.systems.plaies.dying import roll_for_effort
from fracas.systems.plaies.healing import is_spell


def cast(ctx: Context, use: Use) -> None:
    user, ability = use.user, use.ability
    dying = is_dying(user)
    if ability.cost == REACTION:
        mark = Effect(REACTED, ends=(ctx.fight.round_end(),), note=ability.name)
        add_effect(ctx, user, mark, quietly=True)
    if dying and is_spell(ability):
        roll_for_effort(ctx, user)
        if not user.alive:
            return
    resolve(ctx, use)
    if dying and ability.attack is not None and not is_spell(ability):
        roll_for_effort(ctx, user)


def repeat_refusal(user: Fighter, ability: Ability) -> Refusal | None:
    """An ability used as a reaction is a kind of its own: once a round."""
    for effect in user.effects:
        if effect.condition is REACTED and effect.note == ability.name:
            return Refusal("once_a_round", REACTED.rule, user, what=ability.name)
    return None


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    """It is one attack, and one roll serves all the targets that give the same advantage."""
    user, ability = use.user, use.ability
    weapon = use.order.arm if ability.rides else attack
    ctx.game.wield(user, weapon)
    results: dict[int, int] = {}
    struck: list[Fighter] = []
    for target in use.targets:
        if target.alive:
            taker = strike(ctx, user, target, weapon, results, ability)
            if taker is not NOBODY and taker not in struck:
                struck.append(taker)
    count_attack(ctx, user)
    return struck
