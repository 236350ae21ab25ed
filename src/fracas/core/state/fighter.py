"""One creature in a fight."""

from typing import Final

from mypy_extensions import i64

from fracas.core.state.conditions import BEFRIENDED, Condition
from fracas.core.state.effects import Effect, Moment
from fracas.core.state.sheet import Sheet, Weapon
from fracas.dice import Number

HEROES: Final = "heroes"
FOES: Final = "foes"  # the usual other side; a file can name any
TEMPORARY_HP: Final = "temporary_hp"

UP: Final = 0
DOWN: Final = 1
DEAD: Final = 2
GONE: Final = 3  # removed, or yet to arrive; it keeps its id and its slot, so its effects still end
STATUSES: Final = ("up", "down", "dead", "gone")

# What makes a creature's state: saves store it, and the odds compare it. The rest follows from it.
FIELDS: Final[tuple[str, ...]] = (
    *("name", "side", "sheet", "hp", "status", "square", "facing", "hidden", "disclosed"),
    *("surprised", "initiative", "precedence", "clock", "counters", "stock", "effects", "held"),
    *("cards", "standing", "wave"),
)


class Fighter:
    """Its `id` is its index in the fight, for good. Tuples and `standing` are replaced whole."""

    def __init__(self, id: int, name: str, side: str, sheet: Sheet) -> None:
        # What a scan of the crowd reads comes first, to lie together in memory.
        self.square: i64 = -1
        self.size: i64 = sheet.size
        self.status: i64 = UP
        self.side = side
        self.hidden = False  # kept from the players
        self.hero = side == HEROES
        self.hp = sheet.hp
        self.sheet = sheet
        self.first_sheet = sheet  # before any change in this fight: tactics remember odds by it
        self.id = id
        self.name = name
        self.facing = 0
        self.disclosed = False  # the players may see its numbers
        self.surprised = False
        self.initiative: int | None = None
        self.precedence = -id  # settles ties that the game leaves open
        self.clock: i64 = 0  # ticks as each of its turns starts and ends: odd during one
        self.counters: dict[str, int] = {}
        self.stock: dict[str, int] = {}  # uses and items left, by name
        self.effects: list[Effect] = []
        self.held: tuple[Weapon, ...] = ()
        self.cards: tuple[int, ...] = ()
        self.standing: dict[str, str] = {}  # a standing answer, by reaction; "*" for the rest
        self.wave = ""  # while it has yet to arrive, and so is GONE: a round's number, or a name

    def __repr__(self) -> str:
        health = f"{self.hp}/{self.sheet.hp} HP, {STATUSES[self.status]}"
        return f"<Fighter {self.id} {self.name!r}: {self.side}, {health}>"

    def copy(self) -> "Fighter":
        """Written out, as a loop over `FIELDS` would slow every simulated fight."""
        twin = Fighter(self.id, self.name, self.side, self.sheet)
        twin.first_sheet = self.first_sheet
        twin.hp = self.hp
        twin.status = self.status
        twin.square = self.square
        twin.facing = self.facing
        twin.hidden = self.hidden
        twin.disclosed = self.disclosed
        twin.surprised = self.surprised
        twin.initiative = self.initiative
        twin.precedence = self.precedence
        twin.clock = self.clock
        twin.counters = self.counters.copy()
        twin.stock = self.stock.copy()
        twin.effects = self.effects.copy()
        twin.held = self.held
        twin.cards = self.cards
        twin.standing = self.standing
        twin.wave = self.wave
        return twin

    @property
    def alive(self) -> bool:
        return self.status <= DOWN

    @property
    def in_turn(self) -> bool:
        return self.clock % 2 == 1

    @property
    def weapon(self) -> Weapon:
        """What it attacks with when nothing else is named."""
        return self.held[0] if self.held else self.sheet.unarmed

    def stat(self, name: str) -> int:
        return self.sheet.stats.get(name, 0)

    def count(self, counter: str) -> int:
        return self.counters.get(counter, 0)

    def gain(self, counter: str, amount: int = 1) -> None:
        self.counters[counter] = self.count(counter) + amount

    def spend(self, counter: str, amount: int = 1) -> None:
        """Stops at 0, since the GM can force what cannot be paid for."""
        self.counters[counter] = max(0, self.count(counter) - amount)

    def forget(self, counter: str) -> None:
        if counter in self.counters:
            del self.counters[counter]

    def effect(self, condition: Condition, about: int = -1) -> Effect | None:
        """Its effect of that condition; given `about`, one that counts against that creature."""
        for effect in self.effects:
            if effect.condition is condition and (about < 0 or effect.about in (about, -1)):
                return effect
        return None

    def has(self, condition: Condition, about: int = -1) -> bool:
        return len(self.effects) > 0 and self.effect(condition, about) is not None

    def flagged(self, flag: str) -> Effect | None:
        for effect in self.effects:
            if flag in effect.condition.flags:
                return effect
        return None

    def sides_with(self, other: "Fighter") -> bool:
        """Does it count the other as its own side? A charm makes this true one way only."""
        if other.side == self.side:
            return True
        for effect in self.effects:
            if effect.source == other.id and BEFRIENDED in effect.condition.flags:
                return other.id >= 0
        return False

    def next_start(self, turns: int = 1) -> Moment:
        """The start of its next turn, or of a later one."""
        return (self.id, self.clock + self.clock % 2 + 2 * turns - 1)

    def next_end(self, turns: int = 1) -> Moment:
        """The end of its next turn (not the one under way), or of a later one."""
        return (self.id, self.clock + self.clock % 2 + 2 * turns)

    def this_end(self) -> Moment:
        """The end of the turn under way, or else of the next."""
        return (self.id, self.clock + 2 - self.clock % 2)


# Stands in wherever no creature is concerned: the GM's damage has NOBODY as its source.
NOBODY: Final = Fighter(-1, "", "", Sheet("", 0, Weapon("", Number(0))))
