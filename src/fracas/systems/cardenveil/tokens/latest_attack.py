"""A hero's latest basic attack, remembered so that tokens can add to it after the hit."""

from functools import lru_cache
from typing import Final

from fracas.kit import Fight, Fighter, Weapon
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.turns.action_economy import MOVES
from fracas.systems.cardenveil.weapons import properties

MISSED: Final = -1  # for a total: the die missed
_FOILED: Final = -1  # for what was dealt: the roll was wholly parried

_HEAD: Final = 7  # numbers in a pile before its results
_RESULT: Final = 5


class TargetResult:
    """What one roll did to one creature. `curved`: the roll was made against another."""

    def __init__(self, target: int, total: int, critical: int, dealt: int, curved: int) -> None:
        self.target = target
        self.total = total
        self.critical = critical
        self.dealt = dealt  # and not yet echoed
        self.curved = curved

    def __repr__(self) -> str:
        outcome = f"hit for {self.total}" if self.hit else "missed"
        return f"<TargetResult: creature {self.target}, {outcome}>"

    @property
    def hit(self) -> bool:
        """One creature's whole parry is a miss, but the roll still curves on to the others."""
        return self.total != MISSED and self.dealt != _FOILED

    def numbers(self) -> list[int]:
        return [self.target, self.total, self.critical, self.dealt, self.curved]


class LatestAttack:
    """Read from the numbers that `begin` left in a pile. `save` puts any change back."""

    def __init__(self, fight: Fight, pile: list[int]) -> None:
        self._pile = pile
        _, attacker, place, thrown, thrust, self.moves, self.echoes = pile[:_HEAD]
        self.attacker = fight.fighters[attacker]
        arms = self.attacker.sheet.weapons
        self.held = arms[place] if 0 <= place < len(arms) else self.attacker.sheet.unarmed
        weapon = properties.dealing(self.held, "piercing") if thrust else self.held
        throws = thrown and properties.THROWN in weapon.properties
        self.weapon = properties.as_thrown(weapon) if throws else weapon
        self.results = [
            TargetResult(*pile[at : at + _RESULT]) for at in range(_HEAD, len(pile), _RESULT)
        ]

    def __repr__(self) -> str:
        return f"<LatestAttack of {self.attacker.name!r}: {self.results}>"

    def rolls(self) -> list[TargetResult]:
        return [result for result in self.results if not result.curved]

    def curved(self) -> list[int]:
        return list(dict.fromkeys([result.target for result in self.results if result.curved]))

    def add(self, swing: Swing, hit: bool, curved: bool) -> TargetResult:
        total, dealt = _total(swing, hit), _dealt(swing)
        self.results.append(
            TargetResult(swing.target.id, total, int(swing.critical), dealt, int(curved))
        )
        return self.results[-1]

    def save(self) -> None:
        self._pile[_HEAD - 1 :] = [self.echoes]
        for result in self.results:
            self._pile += result.numbers()


def _total(swing: Swing, hit: bool) -> int:
    return swing.total if hit or swing.foiled else MISSED


def _dealt(swing: Swing) -> int:
    return _FOILED if swing.foiled else swing.dealt


@lru_cache(maxsize=1024)
def _pile_name(hero: int) -> str:
    return f"volley {hero}"  # as saves have it


def begin(fight: Fight, hero: Fighter, held: Weapon, swing: Swing, hit: bool) -> None:
    """The attack is the hero's own, or the one that it had an ally make."""
    attacker, used = swing.attacker, swing.weapon
    place = -1 if held is attacker.sheet.unarmed else attacker.sheet.weapons.index(held)
    thrown, thrust = int(used.ranged != held.ranged), int(used.type != held.type)
    fight.piles[_pile_name(hero.id)] = [
        fight.round, attacker.id, place, thrown, thrust, attacker.count(MOVES), 0,
        swing.target.id, _total(swing, hit), int(swing.critical), _dealt(swing), 0,
    ]  # fmt: skip


def latest(fight: Fight, hero: Fighter) -> LatestAttack | None:
    """None unless it was made this round."""
    pile = fight.piles.get(_pile_name(hero.id))
    return LatestAttack(fight, pile) if pile and pile[0] == fight.round else None
