"""Our stand-in attack roll: damage dice, of which the first misses or explodes."""

from typing import Final

from fracas.kit import Outcomes, Pool, Roll, Source, Sum, Weapon, plus
from fracas.systems.plaies.attack.exact_odds import (
    CRITICAL,
    HIT,
    MISS,
    VERDICTS,
    exploded,
    kept_outcomes,
    with_rest,
)

_CACHED_WEAPONS: Final = 4096


def split_first_dice(damage: Roll) -> tuple[Pool | None, Roll]:
    """The first dice that are added in, which decide the attack, and all the rest."""
    terms = list(damage.terms) if isinstance(damage, Sum) else [damage]
    for index, term in enumerate(terms):
        if isinstance(term, Pool):
            return term, plus(*terms[:index], *terms[index + 1 :])
    return None, damage


class AttackRoll(Roll):
    """The deciding dice are rolled first, then the rest of the damage, then any explosions.

    With `certain`, the first die is not rolled: it counts as its maximum.
    """

    def __init__(self, damage: Roll, advantage: int, certain: bool = False) -> None:
        dice, rest = split_first_dice(damage)
        self.damage = damage
        self.count = 0 if dice is None else dice.count
        self.sides = 0 if dice is None else dice.sides
        self.rest = rest
        self.advantage = 0 if certain or dice is None else advantage
        self.certain = certain
        self._outcomes: Outcomes | None = None

    def sample(self, source: Source) -> int:
        sides = self.sides
        if not sides:
            return VERDICTS * self.rest.sample(source) + (CRITICAL if self.certain else HIT)
        if self.advantage:
            first = total = 0
            for kept in self._with_advantage(source):
                first, total = first or kept, total + kept
        else:
            first = total = sides if self.certain else source.face(sides)
            for _ in range(self.count - 1):
                total += source.face(sides)
        total += self.rest.sample(source)
        if first == 1:
            return MISS
        face = first
        while face == sides:
            face = source.face(sides)
            total += face
        return VERDICTS * total + (CRITICAL if first == sides else HIT)

    def _with_advantage(self, source: Source) -> list[int]:
        """In the order rolled, with 0 for a die that is dropped: of equal dice, the leftmost."""
        extra, best = abs(self.advantage), self.advantage > 0
        faces = [source.face(self.sides) for _ in range(self.count + extra)]
        for _ in range(extra):
            worst, its_face = -1, 0
            for index, face in enumerate(faces):
                if face and (worst < 0 or (face < its_face if best else face > its_face)):
                    worst, its_face = index, face
            faces[worst] = 0
            source.drop(len(faces) - 1 - worst)
        return faces

    def outcomes(self) -> Outcomes:
        known = self._outcomes
        if known is None:
            known = self._outcomes = with_rest(self._deciding_dice(), self.rest.outcomes())
        return known

    def _deciding_dice(self) -> Outcomes:
        count, sides = self.count, self.sides
        if not sides:
            return Outcomes({CRITICAL if self.certain else HIT: 1}, 1)
        if self.certain:
            others = Pool(count - 1, sides).outcomes()
            weights = {VERDICTS * (sides + n) + CRITICAL: w for n, w in others.weights.items()}
            return exploded(Outcomes(weights, others.denominator), sides)
        return exploded(kept_outcomes(count, sides, self.advantage), sides)

    def highest(self) -> int:
        return VERDICTS * self.damage.highest() + (CRITICAL if self.sides or self.certain else HIT)

    def __str__(self) -> str:
        if not self.advantage:
            return str(self.damage)
        keep = self.count if self.advantage > 0 else -self.count
        return str(plus(Pool(self.count + abs(self.advantage), self.sides, keep), self.rest))


_ROLLS: Final[dict[Weapon, dict[int, AttackRoll]]] = {}


def attack_roll(weapon: Weapon, advantage: int) -> AttackRoll:
    rolls = _ROLLS.get(weapon)
    if rolls is None:
        if len(_ROLLS) >= _CACHED_WEAPONS:
            _ROLLS.clear()
        rolls = _ROLLS[weapon] = {}
    roll = rolls.get(advantage)
    if roll is None:
        roll = rolls[advantage] = AttackRoll(weapon.damage, advantage)
    return roll
