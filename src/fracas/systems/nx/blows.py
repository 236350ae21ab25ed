"""One attack, and the manner in which it is made."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.kit import Ability, Fighter, Weapon, bonus_to

# The first three can be dodged or parried.
PLAIN: Final = 0
MAIN_HAND: Final = 1
OFF_HAND: Final = 2
AREA: Final = 3
REFLEX: Final = 4  # an opportunity attack
RIPOSTE: Final = 5

# What an ability's modifiers can lift.
TWO_WEAPON_ATTACK: Final = "two_weapon_attack"
OFF_HAND_DAMAGE: Final = "off_hand_damage"
TWO_WEAPON_PENALTY: Final = -2


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """An area's one blow falls on each target in turn, so it keeps its dice."""

    def __init__(
        self, attacker: Fighter, weapon: Weapon, manner: int = PLAIN, ability: Ability | None = None
    ) -> None:
        self.attacker = attacker
        self.weapon = weapon
        self.manner = manner
        self.ability = ability
        self.natural = 0  # until it is rolled
        self.critical = False
        self.rolled = False
        self.damage = 0

    @property
    def avoidable(self) -> bool:
        return self.manner <= OFF_HAND

    @property
    def paired(self) -> bool:
        return self.manner == MAIN_HAND or self.manner == OFF_HAND


def two_weapon_penalty(fighter: Fighter, to: str) -> int:
    """An ability can lift it, but never turns it into a bonus."""
    return min(0, TWO_WEAPON_PENALTY + bonus_to(fighter, to))
