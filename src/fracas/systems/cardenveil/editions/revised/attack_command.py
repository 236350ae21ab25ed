"""The `attack` command, which can be `engaged` and holds no advantage back."""

from dataclasses import replace
from typing import Final

from fracas.kit import Action, Context, Fight, Order, Param, Refusal
from fracas.systems.cardenveil.attack import command
from fracas.systems.cardenveil.editions.revised.engagement import RULE

ENGAGED: Final = "engaged"


def _check_attack(fight: Fight, order: Order) -> Refusal | None:
    weapon = command.weapon_of(order)
    if ENGAGED in order.words and command.as_aimed(fight, order, weapon).ranged:
        return Refusal("engaged_afar", RULE, order.actor, firm=weapon.ranged)
    return command.check_attack(fight, order)


def _attack(ctx: Context, order: Order) -> None:
    weapon = command.weapon_of(order)
    swing = command.start_swing(ctx, order, weapon)
    swing.engaged = ENGAGED in order.words
    command.basic_attack(ctx, order, weapon, swing)


_ENGAGED: Final = Param("flag", ENGAGED, ENGAGED, optional=True)

ATTACK_ACTION: Final[Action] = replace(
    command.ATTACK_ACTION,
    perform=_attack,
    check=_check_attack,
    params=tuple(
        [_ENGAGED if p.name == command.HOLDING else p for p in command.ATTACK_ACTION.params]
    ),
)
