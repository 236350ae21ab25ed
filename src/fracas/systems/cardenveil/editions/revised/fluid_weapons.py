"""Fluid: any attack made with disadvantage gives advantage to the next, with any weapon."""

from typing import Final

from fracas.kit import ATTACK, MARK, Condition, Context, Effect, Modifier, add_effect
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.conditions import marks
from fracas.systems.cardenveil.weapons.properties import FLUID

FLOWING: Final = Condition(
    marks.FLOWING.id,
    "cardenveil.fluide-any",
    (Modifier(ATTACK, advantage=1),),
    kind=MARK,
    harmful=False,
    spent_by=ATTACK,
)


def flow_on(ctx: Context, swing: Swing) -> None:
    if (swing.dancing or swing.hindered) and FLUID in swing.weapon.properties:
        add_effect(ctx, swing.attacker, Effect(FLOWING, ends=(ctx.fight.round_end(),)))
