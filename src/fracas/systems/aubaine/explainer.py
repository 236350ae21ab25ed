"""Aubaine's part in the sentence that says what a Skill does."""

from fracas.kit import Explainer, Fighter, Number, Roll, Sum, Weapon
from fracas.systems.aubaine.weapons import as_used


class AubaineExplainer(Explainer):
    def weapon_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        dice = as_used(user, weapon, throwing=False).damage
        return Sum((dice, Number(user.stat(weapon.stat))))
