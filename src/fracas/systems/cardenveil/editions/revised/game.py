"""The rules that this edition replaces."""

from pathlib import Path

from fracas.kit import Context
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.editions.revised.attack_command import ATTACK_ACTION
from fracas.systems.cardenveil.editions.revised.descriptions import RevisedExplainer
from fracas.systems.cardenveil.editions.revised.engagement import ENGAGE, ENGAGING, expose
from fracas.systems.cardenveil.editions.revised.fluid_weapons import FLOWING, flow_on
from fracas.systems.cardenveil.editions.revised.roll import roll_swing
from fracas.systems.cardenveil.game import Cardenveil


class CardenveilRevised(Cardenveil):
    def __init__(self, package: str, folder: Path) -> None:
        super().__init__(package, folder)
        self.explainer = RevisedExplainer()
        self.actions |= {action.id: action for action in (ATTACK_ACTION, ENGAGE)}
        self.conditions |= {mark.id: mark for mark in (FLOWING, ENGAGING)}

    def roll_swing(self, ctx: Context, swing: Swing) -> bool:
        return roll_swing(ctx, swing)

    def after_swing(self, ctx: Context, swing: Swing) -> None:
        flow_on(ctx, swing)
        expose(ctx, swing)
