"""Cardenveil's part in the sentence that says what an ability does."""

from fracas.kit import (
    NOBODY,
    Ability,
    Explainer,
    Fighter,
    Message,
    Number,
    Pool,
    Roll,
    Sum,
    Term,
    Weapon,
)
from fracas.systems.cardenveil.abilities.raw_value import ADDS_UP_TO
from fracas.systems.cardenveil.cards.prices import CardCost, card_cost_of, price
from fracas.systems.cardenveil.creatures.changed_scores import difficulty_change
from fracas.systems.cardenveil.creatures.masteries import PERFECTION
from fracas.systems.cardenveil.creatures.stats import modifier
from fracas.systems.cardenveil.weapons.properties import DIE, MORE, die_of, remainder


class CardenveilExplainer(Explainer):
    def price(self, user: Fighter, ability: Ability) -> list[Message]:
        card_cost, terms = card_cost_of(ability), super().price(user, ability)
        if card_cost.priced and (user is NOBODY or card_cost.applies_to(user)):
            cost = card_cost.cost if user is NOBODY else price(user, card_cost)
            key = "explain.cards" if cost > 1 else "explain.any_card"
            terms.append(Message(key, number=cost, suit=Term(card_cost.suit, "suit")))
        if card_cost.takes_card:
            terms.append(_card_taken(card_cost))
        return terms + ([Message("explain.unprepared")] if card_cost.unprepared else [])

    def save(self, user: Fighter, ability: Ability) -> Message:
        """The target picks one."""
        skills = [Term(skill, "skill") for skill in ability.save]
        if len(skills) == 1:
            return super().save(user, ability)
        return Message("explain.or", first=skills[:-1], last=skills[-1])

    def remarks(self, ability: Ability) -> list[Message]:
        most = ability.numbers.get(ADDS_UP_TO)
        return [Message("explain.adds_up", number=most)] if most else []

    def difficulty(self, user: Fighter, ability: Ability) -> int:
        return ability.difficulty + difficulty_change(user, ability)

    def own_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        sides = die_of(user, weapon)
        if sides == weapon.numbers.get(DIE, 0):
            return weapon.damage
        die = Pool(1, sides)
        return Sum((die, remainder(weapon))) if MORE in weapon.numbers else die

    def weapon_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        sides = die_of(user, weapon)
        terms: list[Roll] = [Pool(1, sides)] if sides else []
        if MORE in weapon.numbers:
            terms.append(remainder(weapon))
        stat = self.stat_bonus(user, weapon)
        return Sum((*terms, Number(stat + weapon.bonus + weapon.numbers.get(PERFECTION, 0))))

    def stat_bonus(self, user: Fighter, weapon: Weapon) -> int:
        return modifier(user, weapon.stat) if weapon.stat else 0


def _card_taken(card_cost: CardCost) -> Message:
    if not card_cost.blocks:
        return Message("explain.discards_card")
    key = "explain.blocks_then_discards" if card_cost.discards else "explain.blocks_card"
    lasts = Message("explain.turns", count=card_cost.blocked_for) if card_cost.blocked_for else ""
    return Message(key, duration=lasts)
