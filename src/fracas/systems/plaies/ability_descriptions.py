"""Plaies' part in the sentence that says what an ability does."""

from fracas.kit import NOBODY, Ability, Explainer, Fighter, Number, Roll, Sum, Weapon
from fracas.systems.plaies.saves_and_checks import usual_difficulty


class PlaiesExplainer(Explainer):
    def difficulty(self, user: Fighter, ability: Ability) -> int:
        return ability.difficulty or (0 if user is NOBODY else usual_difficulty(user))

    def weapon_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        return Sum((weapon.damage, Number(user.stat(weapon.stat) + weapon.bonus)))
