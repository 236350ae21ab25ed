"""The d20, and our stand-in attack roll: damage dice, of which the first misses or explodes."""

from math import comb
from typing import Final

from fracas.kit import Outcomes, Pool, Roll, Source, Sum, Weapon, plus

# A roll's result is `VERDICTS * damage + verdict`.
MISS: Final = 0
HIT: Final = 1
CRITICAL: Final = 2
VERDICTS: Final = 3

_D20: Final = Pool(1, 20)
_TAIL: Final = 10**12  # explosions are followed until less than one chance in this is left
_CACHED_WEAPONS: Final = 4096


def d20(advantage: int) -> Pool:
    return Pool(1 + abs(advantage), 20, 1 if advantage > 0 else -1) if advantage else _D20


def split(damage: Roll) -> tuple[Pool | None, Roll]:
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
        dice, rest = split(damage)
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
            kept = self._kept(source)
            first, total = kept[0], sum(kept)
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

    def _kept(self, source: Source) -> list[int]:
        """In the order rolled. Of equal dice, the leftmost is dropped."""
        extra, sign = abs(self.advantage), 1 if self.advantage > 0 else -1
        faces = [source.face(self.sides) for _ in range(self.count + extra)]
        for _ in range(extra):
            worst = -1
            for index, face in enumerate(faces):
                if face and (worst < 0 or sign * face < sign * faces[worst]):
                    worst = index
            faces[worst] = 0
            source.drop(len(faces) - 1 - worst)
        return [face for face in faces if face]

    def outcomes(self) -> Outcomes:
        known = self._outcomes
        if known is None:
            known = self._outcomes = _with_rest(self._deciding_dice(), self.rest.outcomes())
        return known

    def _deciding_dice(self) -> Outcomes:
        count, sides = self.count, self.sides
        if not sides:
            return Outcomes({CRITICAL if self.certain else HIT: 1}, 1)
        if self.certain:
            others = Pool(count - 1, sides).outcomes()
            weights = {VERDICTS * (sides + n) + CRITICAL: w for n, w in others.weights.items()}
            return _exploded(Outcomes(weights, others.denominator), sides)
        return _exploded(_kept_outcomes(count, sides, self.advantage), sides)

    def highest(self) -> int:
        return VERDICTS * self.damage.highest() + (CRITICAL if self.sides or self.certain else HIT)

    def __str__(self) -> str:
        if not self.advantage:
            return str(self.damage)
        keep = self.count if self.advantage > 0 else -self.count
        return str(plus(Pool(self.count + abs(self.advantage), self.sides, keep), self.rest))


def _kept_outcomes(count: int, sides: int, advantage: int) -> Outcomes:
    """Counts the throws by the worst face kept and by how many kept dice are better than it.

    Faces are ranked from worst (1) to best, so that a disadvantage is an advantage upside down.
    """
    thrown = count + abs(advantage)
    weights: dict[int, int] = {}

    def add(first: int, ranks: int, ways: int) -> None:
        """`first` is the rank of the first die, or 0 for any but the worst and the best."""
        if advantage < 0:
            first, ranks = first and sides + 1 - first, count * (sides + 1) - ranks
        verdict = CRITICAL if first == sides else HIT
        result = MISS if first == 1 else VERDICTS * ranks + verdict
        weights[result] = weights.get(result, 0) + ways

    for worst in range(1, sides + 1):
        span = sides - worst
        for better in range(count if span else 1):
            tie_first, better_first = _arrangements(count, thrown, worst, better)
            for excess, ways in _sums(better, span).items():
                add(worst, count * worst + excess, ways * tie_first)
                add(0, count * worst + excess, ways * better_first)
            if better:  # among the throws led by a better die, those led by the best face
                for excess, ways in _sums(better - 1, span).items():
                    add(0, count * worst + span + excess, -ways * better_first)
                    add(sides, count * worst + span + excess, ways * better_first)
    return Outcomes({result: w for result, w in weights.items() if w}, sides**thrown)


def _arrangements(count: int, thrown: int, worst: int, better: int) -> tuple[int, int]:
    """How many throws have a die of the worst face kept as their first, and how many a better.

    Ties are dropped from the left, so one is first only if no better die precedes it.
    """
    tie_first = every = 0
    for lower in range(thrown - count + 1):
        ways: int = comb(thrown, lower) * (worst - 1) ** lower
        tie_first += ways * comb(count - 1, better)
        every += ways * comb(thrown - lower, better)
    return tie_first, every - tie_first


def _sums(count: int, sides: int) -> dict[int, int]:
    return Pool(count, sides).outcomes().weights if count else {0: 1}


def _exploded(dice: Outcomes, sides: int) -> Outcomes:
    depth = 1
    while sides**depth < _TAIL:
        depth += 1
    scale: int = sides**depth
    chain: dict[int, int] = {
        again * sides + last: sides ** (depth - 1 - again)
        for again in range(depth)
        for last in range(1, sides)
    }
    weights: dict[int, int] = {}
    for result, weight in dice.weights.items():
        for more, ways in (chain if result % VERDICTS == CRITICAL else {0: scale}).items():
            total = result + VERDICTS * more
            weights[total] = weights.get(total, 0) + weight * ways
    return Outcomes(weights, dice.denominator * scale)


def _with_rest(dice: Outcomes, rest: Outcomes) -> Outcomes:
    weights: dict[int, int] = {}
    for result, weight in dice.weights.items():
        for more, ways in rest.weights.items():
            total = MISS if result == MISS else result + VERDICTS * more
            weights[total] = weights.get(total, 0) + weight * ways
    return Outcomes(dict(sorted(weights.items())), dice.denominator * rest.denominator)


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
