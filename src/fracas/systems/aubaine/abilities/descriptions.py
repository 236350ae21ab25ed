"""Aubaine's part in the sentence that says what a Skill does."""

from typing import Final

from fracas.kit import Ability, Explainer, Fighter, Message, Number, Roll, Sum, Weapon
from fracas.systems.aubaine.abilities.in_place_of_an_attack import ONE_ATTACK
from fracas.systems.aubaine.abilities.prices import HALF_SPEED, MOVEMENT_COST
from fracas.systems.aubaine.abilities.restrictions import ANY_TURN, SHOUT
from fracas.systems.aubaine.conditions.definitions import SPELL
from fracas.systems.aubaine.weapons.properties import as_used

_TERMS: Final = (ONE_ATTACK, ANY_TURN, SPELL, SHOUT)  # the tags that bear on playing it


class AubaineExplainer(Explainer):
    def price(self, user: Fighter, ability: Ability) -> list[Message]:
        kinds = [Message(f"explain.aubaine.{tag}") for tag in _TERMS if tag in ability.tags]
        return super().price(user, ability) + _other_costs(ability) + kinds

    def own_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        return as_used(user, weapon, throwing=False).damage

    def weapon_dice(self, user: Fighter, weapon: Weapon) -> Roll:
        return Sum((self.own_dice(user, weapon), Number(user.stat(weapon.stat))))


def _other_costs(skill: Ability) -> list[Message]:
    costs: list[Message] = []
    if skill.hp_cost is not None:
        costs.append(Message("explain.aubaine.hp_cost", dice=str(skill.hp_cost)))
    if HALF_SPEED in skill.numbers:
        costs.append(Message("explain.aubaine.half_speed"))
    if MOVEMENT_COST in skill.numbers:
        costs.append(Message("explain.aubaine.movement_cost", count=skill.numbers[MOVEMENT_COST]))
    return costs
