"""Skills that cost one attack: the Action's, the Light one, or an opportunity attack."""

from typing import Final

from fracas.kit import Ability, Context, Fighter, Order, Question, Weapon, check_use
from fracas.systems.aubaine.weapons.light_weapons import close_light_attack, off_hand

RULE: Final = "aubaine.one-attack"
ONE_ATTACK: Final = "one_attack"
OFFHAND: Final = "offhand"


def is_one_attack(skill: Ability | None) -> bool:
    """Such a Skill is built as an Action with that tag, since that is what an attack takes."""
    return skill is not None and ONE_ATTACK in skill.tags


def replace_light_attack(order: Order) -> None:
    """It is paid for. If that was as the Light attack, it strikes with the other weapon."""
    if (follower := off_hand(order)) is not None:
        order.weapon, order.words[OFFHAND] = follower, OFFHAND
        close_light_attack(order.actor)


def skill_for_opportunity(
    ctx: Context, watcher: Fighter, mover: Fighter, weapon: Weapon
) -> Order | None:
    """The Skill that it picks for its opportunity attack, if it has any and wants one."""
    orders: dict[str, Order] = {}
    for skill in watcher.sheet.abilities:
        if is_one_attack(skill):
            order = Order(ctx.game.actions["use"], watcher, mover, weapon, skill)
            if check_use(ctx.fight, order) is None:
                orders[f"{skill.name} {skill.mode}".strip()] = order
    if not orders:
        return None
    question = Question("which_attack", RULE, watcher, mover)
    return orders.get(ctx.ask(watcher, question, ("attack", *orders)))
