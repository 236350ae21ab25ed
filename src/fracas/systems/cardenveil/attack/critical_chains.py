"""The weapon die: it misses on a low face, and chains criticals on its highest."""

from typing import Final

from fracas.kit import Outcomes, Pool, Roll, Source

# A chain's result is `total * PACKED + criticals`, and 0 for a miss.
PACKED: Final = 4096
_TAIL: Final = 10**10  # a chain is followed until it is less likely than one in this many

# What sets a chain apart.
BRUTE: Final = 1  # never critical
BRUTAL: Final = 2  # a critical rolls two dice, and goes on with a pair
DOUBLE: Final = 4  # it starts with two dice, and is critical on a pair
AUTOMATIC: Final = 8  # the first roll counts as its maximum
COUNTED: Final = 16  # the number of criticals matters, and not only that there was one
_STYLES: Final = 32


class Throw:
    """One or two dice kept, among two more for each advantage or disadvantage."""

    def __init__(self, sides: int, kept: int, advantage: int) -> None:
        self.sides = sides
        self.kept = kept
        self.count = kept + 2 * abs(advantage)
        self.worst = advantage < 0
        self.pool = Pool(self.count, sides, 0 if not advantage else -kept if self.worst else kept)

    def pair(self, source: Source) -> tuple[int, int]:
        """The two kept dice, the higher first."""
        sign = 1 if self.worst else -1
        ranked = sorted([(sign * source.face(self.sides), n) for n in range(self.count)])
        for _, n in ranked[2:]:
            source.drop(self.count - 1 - n)
        one, other = abs(ranked[0][0]), abs(ranked[1][0])
        return (max(one, other), min(one, other))

    def ways(self) -> list[tuple[int, int, bool, int]]:
        """Each (sum, higher die, critical or not, weight), out of `sides ** count`."""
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
    """An attack's die and every critical after it. `held` advantages go to the first of those."""

    def __init__(self, sides: int, advantage: int, held: int, misses_on: int, style: int) -> None:
        self.sides = sides
        self.advantage = advantage
        self.held = held
        self.misses_on = misses_on
        self.style = style
        again = 2 if style & BRUTAL else 1
        self.first = Throw(sides, 2 if style & DOUBLE else 1, advantage)
        self.second = Throw(sides, again, held)
        self.later = Throw(sides, again, 0)
        self._outcomes: Outcomes | None = None

    def sample(self, source: Source) -> int:
        if self.style & AUTOMATIC:
            total = high = self.sides * self.first.kept
            critical = True
        elif self.style & DOUBLE:
            high, low = self.first.pair(source)
            total, critical = high + low, high == low
        else:
            total = high = self.first.pool.sample(source)
            critical = high == self.sides
        if not critical or self.style & BRUTE:
            return 0 if high <= self.misses_on else total * PACKED
        criticals, throw = 0, self.second
        while critical:
            criticals += 1
            if throw.kept == 2:
                high, low = throw.pair(source)
                critical = high == low
            else:
                high, low = throw.pool.sample(source), 0
                critical = high == self.sides
            total += high + low
            throw = self.later
        return self._packed(total, criticals)

    def _packed(self, total: int, criticals: int) -> int:
        return total * PACKED + (criticals if self.style & COUNTED else 1)

    def outcomes(self) -> Outcomes:
        if self._outcomes is None:
            self._outcomes = self._work_out()
        return self._outcomes

    def _work_out(self) -> Outcomes:
        ended, going, denominator = self._opening()
        criticals, throw = 0, self.second
        while sum(going.values()) * _TAIL >= denominator:
            criticals += 1
            scale = self.sides**throw.count
            denominator *= scale
            ended = {result: weight * scale for result, weight in ended.items()}
            further: dict[int, int] = {}
            for added, _, critical, ways in throw.ways():
                into = further if critical else ended
                for total, weight in going.items():
                    key = total + added if critical else self._packed(total + added, criticals)
                    into[key] = into.get(key, 0) + weight * ways
            going, throw = further, self.later
        return Outcomes(dict(sorted(ended.items())), denominator)

    def _opening(self) -> tuple[dict[int, int], dict[int, int], int]:
        """The weights of the results that end with the first roll, and of the totals that go on."""
        if self.style & AUTOMATIC:
            return {}, {self.sides * self.first.kept: 1}, 1
        ended: dict[int, int] = {}
        going: dict[int, int] = {}
        for total, high, critical, weight in self.first.ways():
            if critical and not self.style & BRUTE:
                going[total] = going.get(total, 0) + weight
            else:
                result = 0 if high <= self.misses_on else total * PACKED
                ended[result] = ended.get(result, 0) + weight
        return ended, going, self.sides**self.first.count

    def highest(self) -> int:
        return self.sides * self.first.kept * PACKED

    def __str__(self) -> str:
        return f"{self.first.pool}{'' if self.style & BRUTE else '!'}"


_CHAINS: Final[dict[int, list[Chain]]] = {}  # by sides and style
_MOST: Final = 100  # advantages


def chain(sides: int, advantage: int, held: int, misses_on: int, style: int) -> Chain:
    advantage, held = max(-_MOST, min(advantage, _MOST)), min(held, _MOST)
    alike = _CHAINS.get(sides * _STYLES + style)
    if alike is None:
        alike = _CHAINS[sides * _STYLES + style] = []
    for known in alike:
        if known.advantage == advantage and known.held == held and known.misses_on == misses_on:
            return known
    made = Chain(sides, advantage, held, misses_on, style)
    alike.append(made)
    return made
