"""The weapon die: it misses on a low face, and chains criticals on its highest."""

from functools import lru_cache
from typing import Final

from fracas.kit import Outcomes, Pool, Roll, Source

# How a weapon's criticals go.
USUAL_CRITICALS: Final = "usual"
NO_CRITICALS: Final = "none"
BRUTAL_CRITICALS: Final = "brutal"  # each rolls two dice, and goes on with a pair

MISS: Final = 0
MOST_ADVANTAGES: Final = 100

_TAIL: Final = 10**10  # a chain is followed until it is less likely than one in this many
_CRITICALS_ROOM: Final = 4096


def hit_for(total: int, criticals: int) -> int:
    """A roll gives one number, which `total_of` and `criticals_of` take apart again."""
    return total * _CRITICALS_ROOM + criticals


def total_of(result: int) -> int:
    return result // _CRITICALS_ROOM


def criticals_of(result: int) -> int:
    return result % _CRITICALS_ROOM


class KeptDice:
    """One or two dice kept, among two more for each advantage or disadvantage."""

    def __init__(self, sides: int, kept: int, advantage: int) -> None:
        self.sides = sides
        self.kept = kept
        self.worst = advantage < 0
        self.pool = Pool(kept, sides).with_advantage(2 * advantage)
        self.count = self.pool.count

    def __repr__(self) -> str:
        return f"<KeptDice {self.pool}>"

    def throw(self, source: Source) -> tuple[int, int, bool]:
        """Their sum, the higher die, and whether that is critical: a maximum, or else a pair."""
        if self.kept == 1:
            face = self.pool.sample(source)
            return face, face, face == self.sides
        sign = 1 if self.worst else -1
        ranked = sorted([(sign * source.face(self.sides), n) for n in range(self.count)])
        for _, n in ranked[2:]:
            source.drop(self.count - 1 - n)
        one, other = abs(ranked[0][0]), abs(ranked[1][0])
        return one + other, max(one, other), one == other

    def ways(self) -> list[tuple[int, int, bool, int]]:
        """Each thing that `throw` can give, with its weight out of `sides ** count`."""
        n, sides, faces = self.count, self.sides, range(1, self.sides + 1)
        shown = [sides + 1 - rank if self.worst else rank for rank in range(sides + 1)]
        if self.kept == 1:
            return [(shown[a], shown[a], shown[a] == sides, a**n - (a - 1) ** n) for a in faces]
        ways = []
        for a in faces:
            twice = a**n - (a - 1) ** n - n * (a - 1) ** (n - 1)
            ways.append((2 * shown[a], shown[a], True, twice))
            for b in range(1, a):
                weight = n * (b ** (n - 1) - (b - 1) ** (n - 1))
                ways.append((shown[a] + shown[b], max(shown[a], shown[b]), False, weight))
        return ways


class Chain(Roll):
    """An attack's die and every critical after it."""

    def __init__(
        self,
        sides: int,
        advantage: int,
        held: int,  # advantages that are kept for the first critical's roll
        misses_on: int,
        criticals: str,
        double: bool,  # it starts with two dice
        automatic: bool,  # the first roll counts as its maximum
        counted: bool,  # the number of criticals matters, and not only that there was one
        fading: bool = False,  # each later critical keeps all but one of the held advantages
    ) -> None:
        self.sides = sides
        self.misses_on = misses_on
        self.explodes = criticals != NO_CRITICALS
        self.automatic = automatic and self.explodes
        self.counted = counted
        again = 2 if criticals == BRUTAL_CRITICALS else 1
        self.first = KeptDice(sides, 2 if double else 1, advantage)
        advantages = list(range(held, -1, -1)) if fading else [held, 0]
        self._rerolls = [KeptDice(sides, again, each) for each in advantages]
        self._outcomes: Outcomes | None = None

    def sample(self, source: Source) -> int:
        if self.automatic:
            total, high, critical = self.first.pool.highest(), self.sides, True
        else:
            total, high, critical = self.first.throw(source)
        if not (critical and self.explodes):
            return self._plain(total, high)
        criticals = 0
        while critical:
            criticals += 1
            added, _, critical = self._reroll(criticals).throw(source)
            total += added
        return self._critical(total, criticals)

    def _reroll(self, criticals: int) -> KeptDice:
        """The dice that follow so many criticals."""
        return self._rerolls[min(criticals, len(self._rerolls)) - 1]

    def _plain(self, total: int, high: int) -> int:
        return MISS if high <= self.misses_on else hit_for(total, 0)

    def _critical(self, total: int, criticals: int) -> int:
        return hit_for(total, criticals if self.counted else 1)

    def outcomes(self) -> Outcomes:
        if self._outcomes is None:
            self._outcomes = self._work_out()
        return self._outcomes

    def _work_out(self) -> Outcomes:
        ended, going, denominator = self._opening()
        criticals = 0
        while sum(going.values()) * _TAIL >= denominator:
            criticals += 1
            dice = self._reroll(criticals)
            scale = self.sides**dice.count
            denominator *= scale
            ended = {result: weight * scale for result, weight in ended.items()}
            further: dict[int, int] = {}
            for added, _, critical, ways in dice.ways():
                into = further if critical else ended
                for total, weight in going.items():
                    key = total + added if critical else self._critical(total + added, criticals)
                    into[key] = into.get(key, 0) + weight * ways
            going = further
        return Outcomes(dict(sorted(ended.items())), denominator)

    def _opening(self) -> tuple[dict[int, int], dict[int, int], int]:
        """The weights of the results that end with the first roll, and of the totals that go on."""
        if self.automatic:
            return {}, {self.first.pool.highest(): 1}, 1
        ended: dict[int, int] = {}
        going: dict[int, int] = {}
        for total, high, critical, weight in self.first.ways():
            if critical and self.explodes:
                going[total] = going.get(total, 0) + weight
            else:
                result = self._plain(total, high)
                ended[result] = ended.get(result, 0) + weight
        return ended, going, self.sides**self.first.count

    def highest(self) -> int:
        return hit_for(self.first.pool.highest(), 0)

    def __str__(self) -> str:
        return f"{self.first.pool}{'!' if self.explodes else ''}"

    def __repr__(self) -> str:
        return f"<Chain {self}: misses on {self.misses_on}>"


@lru_cache(maxsize=1024)
def chain(
    sides: int,
    advantage: int,
    held: int,
    misses_on: int,
    criticals: str,
    double: bool,
    automatic: bool,
    counted: bool,
    fading: bool,
) -> Chain:
    """Shared, so that its outcomes are worked out once."""
    advantage = max(-MOST_ADVANTAGES, min(advantage, MOST_ADVANTAGES))
    held = min(held, MOST_ADVANTAGES)
    return Chain(sides, advantage, held, misses_on, criticals, double, automatic, counted, fading)
