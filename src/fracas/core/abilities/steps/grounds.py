"""Steps that leave something on the map."""

from dataclasses import dataclass

from fracas.core.abilities.areas import squares_covered
from fracas.core.abilities.auras import refresh_auras
from fracas.core.abilities.clauses import CHOSEN, CHOSEN_SQUARE, Place
from fracas.core.abilities.events import AMBIENT
from fracas.core.abilities.places import squares_of
from fracas.core.abilities.step import Key, Step
from fracas.core.abilities.use import Use
from fracas.core.context import Context
from fracas.core.effects import Zone
from fracas.core.fighter import Fighter


@dataclass(frozen=True, eq=False)
class Lingering(Step):
    @property
    def once(self) -> bool:
        return True

    def zone(self, ctx: Context, use: Use, squares: frozenset[int]) -> Zone:
        fight = ctx.fight
        members = frozenset([] if fight.grid is not None else [each.id for each in use.targets])
        last = fight.round + self.turns if self.turns else 0
        zone = Zone(use.ability, self.steps, use.user.id, squares, members, use.difficulty, last)
        zone.held, zone.card = use.spent, use.card
        return zone

    def lay(self, ctx: Context, use: Use, zone: Zone) -> None:
        ctx.fight.zones = (*ctx.fight.zones, zone)
        ctx.emit("zone", "core.zone", use.user, what=zone.name)


@dataclass(frozen=True, eq=False)
class LayZone(Lingering):
    kind: str = "zone"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("zone", "zone"),)

    @property
    def hostile(self) -> bool:
        return any(step.hostile for step in self.steps)

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        self.lay(ctx, use, self.zone(ctx, use, squares_covered(ctx.fight, use.order, use.ability)))


@dataclass(frozen=True, eq=False)
class LayTerrain(Lingering):
    kind: str = "terrain"
    wall: bool = False
    difficult: bool = False
    opaque: bool = False

    @staticmethod
    def keys() -> tuple[Key, ...]:
        block = (
            Key("turns", "turns", default=1),
            Key("wall", "flag"),
            Key("difficult", "flag"),
            Key("opaque", "flag"),
            Key("effect", "ambient", "condition"),
        )
        return (Key("terrain", block=block),)

    @property
    def hostile(self) -> bool:
        return self.condition is None or self.condition.harmful

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        zone = self.zone(ctx, use, squares_covered(ctx.fight, use.order, use.ability))
        zone.wall, zone.difficult, zone.opaque = self.wall, self.difficult, self.opaque
        zone.gives = self.condition
        self.lay(ctx, use, zone)
        if zone.gives is not None:
            ctx.listening |= AMBIENT
            refresh_auras(ctx)


@dataclass(frozen=True, eq=False)
class LeaveMarker(Lingering):
    kind: str = "marker"
    at: Place = CHOSEN_SQUARE

    @staticmethod
    def keys() -> tuple[Key, ...]:
        block = (
            Key("name", "name", "note", needed=True),
            Key("turns", "turns"),
            Key("at", "place"),
        )
        return (Key("marker", block=block),)

    @property
    def at_chosen_square(self) -> bool:
        return self.at.kind == CHOSEN

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        zone = self.zone(ctx, use, frozenset(squares_of(self.at, use.scope(ctx), use.order)))
        zone.name, zone.members = self.note, frozenset()
        self.lay(ctx, use, zone)
