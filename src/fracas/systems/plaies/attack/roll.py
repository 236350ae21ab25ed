"""Our stand-in attack roll: damage dice, of which the first misses or explodes."""

from functools import lru_cache

from fracas.kit import Outcomes, Pool, Roll, Source, Sum, Weapon, plus
from fracas.systems.plaies.attack.exact_odds import exploded, kept_outcomes, with_rest
from fracas.systems.plaies.attack.roll_result import MISS, hit_for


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
            return hit_for(self.rest.sample(source), self.certain)
        kept = self._kept_faces(source)
        first, total = kept[0], sum(kept) + self.rest.sample(source)
        if first == 1:
            return MISS
        face = first
        while face == sides:
            face = source.face(sides)
            total += face
        return hit_for(total, first == sides)

    def _kept_faces(self, source: Source) -> list[int]:
        """In the order rolled. Of equal dice, the leftmost is dropped."""
        if self.certain:
            return [self.sides] + [source.face(self.sides) for _ in range(self.count - 1)]
        faces = [source.face(self.sides) for _ in range(self.count + abs(self.advantage))]
        kept = faces.copy()
        while len(kept) > self.count:
            worst = min(kept) if self.advantage > 0 else max(kept)
            place = faces.index(worst)
            source.drop(len(faces) - 1 - place)
            faces[place] = 0  # so that it is not found again
            kept.remove(worst)
        return kept

    def outcomes(self) -> Outcomes:
        known = self._outcomes
        if known is None:
            known = self._outcomes = with_rest(self._deciding_dice(), self.rest.outcomes())
        return known

    def _deciding_dice(self) -> Outcomes:
        count, sides = self.count, self.sides
        if not sides:
            return Outcomes({hit_for(0, self.certain): 1}, 1)
        if self.certain:
            others = Pool(count - 1, sides).outcomes()
            weights = {hit_for(sides + n, True): w for n, w in others.weights.items()}
            return exploded(Outcomes(weights, others.denominator), sides)
        return exploded(kept_outcomes(count, sides, self.advantage), sides)

    def highest(self) -> int:
        return hit_for(self.damage.highest(), self.sides > 0 or self.certain)

    def __str__(self) -> str:
        if not self.advantage:
            return str(self.damage)
        return str(plus(Pool(self.count, self.sides).with_advantage(self.advantage), self.rest))

    def __repr__(self) -> str:
        return f"<AttackRoll {self}>"


@lru_cache(maxsize=4096)
def attack_roll(weapon: Weapon, advantage: int) -> AttackRoll:
    return AttackRoll(weapon.damage, advantage)
