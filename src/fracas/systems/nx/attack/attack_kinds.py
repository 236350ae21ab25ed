"""The kinds of attack: plain, with two weapons, on an area, of opportunity, or a riposte."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.kit import Ability, Fighter, Weapon, bonus_to

PLAIN: Final = 0
MAIN_HAND: Final = 1
OFF_HAND: Final = 2
AREA: Final = 3
OPPORTUNITY_ATTACK: Final = 4
RIPOSTE: Final = 5

# What an ability's modifiers can lift.
TWO_WEAPON_ATTACK: Final = "two_weapon_attack"
OFF_HAND_DAMAGE: Final = "off_hand_damage"
TWO_WEAPON_PENALTY: Final = -2


@mypyc_attr(acyclic=True, free_list_len=1)
class Swing:
    """One attack under way. An area's falls on each target in turn, so it keeps its dice."""

    def __init__(
        self, attacker: Fighter, weapon: Weapon, kind: int = PLAIN, ability: Ability | None = None
    ) -> None:
        self.attacker = attacker
        self.weapon = weapon
        self.kind = kind
        self.ability = ability
        self.natural = 0  # until it is rolled
        self.critical = False
        self.rolled = False
        self.damage = 0

    def __repr__(self) -> str:
        return f"<Swing of {self.attacker.name!r} with {self.weapon.name!r}>"

    @property
    def avoidable(self) -> bool:
        """Can it be dodged or parried?"""
        return self.kind in (PLAIN, MAIN_HAND, OFF_HAND)

    @property
    def paired(self) -> bool:
        return self.kind in (MAIN_HAND, OFF_HAND)


def two_weapon_penalty(fighter: Fighter, to: str) -> int:
    """An ability can lift it, but never turns it into a bonus."""
    return min(0, TWO_WEAPON_PENALTY + bonus_to(fighter, to))
