"""The words that are each game's own: its price, its attack and its save."""

from mypy_extensions import mypyc_attr

from fracas.core.descriptions.phrases import chained, phrase
from fracas.core.rules.ability_costs import modified_price
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability, Weapon
from fracas.dice import Roll
from fracas.locales import Message, Term


@mypyc_attr(allow_interpreted_subclasses=True)
class Explainer:
    """`user` is `NOBODY` where the ability could be anyone's, as in a condition."""

    def price(self, user: Fighter, ability: Ability) -> list[Message]:
        """What it costs besides its action, after any reductions: `2 Energy`."""
        return [
            phrase(
                "cost.counter", count=modified_price(user, ability, n), counter=Term(id, "counter")
            )
            for id, n in ability.spends.items()
        ]

    def attack(self, user: Fighter, ability: Ability, weapon: Weapon) -> list[Message]:
        """What its attack rolls: `Spirit + Arcana`. `weapon` is its own, or the one in hand."""
        scores = [Term(score, "stat") for score in (weapon.stat, weapon.skill) if score]
        return [chained(scores, "plus")] if scores else []

    def save(self, user: Fighter, ability: Ability) -> Message:
        """What resists it: `Dexterity + Reflexes`."""
        return chained([Term(score, "stat") for score in ability.save if score], "plus")

    def difficulty(self, user: Fighter, ability: Ability) -> int:
        """0 if it is not known yet."""
        return ability.difficulty

    def own_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        """The weapon's dice in that creature's hands, with nothing added."""
        return weapon.damage

    def weapon_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        """The damage of an ordinary hit with it."""
        return weapon.damage

    def own_effects(self, user: Fighter, ability: Ability) -> list[Message]:
        """Clauses for what the game's own keys make it do, besides its steps."""
        return []

    def remarks(self, ability: Ability) -> list[Message]:
        """Clauses for what the game's own keys change in its steps."""
        return []

    def is_passive(self, ability: Ability) -> bool:
        """Is it never used, its condition being borne all the time?"""
        return False


def explainer_of(fight: Fight) -> Explainer:
    explainer: Explainer = fight.game.explainer
    return explainer
