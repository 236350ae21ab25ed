"""A weapon's damage in words, with both of a Hybrid weapon's modifiers."""

from fracas.kit import Fighter, Weapon
from fracas.systems.cardenveil.abilities.descriptions import CardenveilExplainer
from fracas.systems.cardenveil.creatures.stats import modifier
from fracas.systems.cardenveil.editions.revised.hybrid_weapons import other_stats


class RevisedExplainer(CardenveilExplainer):
    def stat_bonus(self, user: Fighter, weapon: Weapon) -> int:
        others = sum([modifier(user, stat) for stat in other_stats(weapon)])
        return super().stat_bonus(user, weapon) + others
