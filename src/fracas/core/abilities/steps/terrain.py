"""Steps that leave something on the map."""

from dataclasses import dataclass, replace

from fracas.core.abilities.areas import squares_covered
from fracas.core.abilities.places import squares_of
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions.abilities import save_words
from fracas.core.descriptions.conditions import carried
from fracas.core.descriptions.phrases import chained, does, phrase, plain, says, within
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.steps import clauses, ungated
from fracas.core.descriptions.who_and_where import area, each_of, one_of, place
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.rules.auras import refresh_auras
from fracas.core.state.clauses import ANYONE, CHOSEN, CHOSEN_SQUARE, Place, Who
from fracas.core.state.effects import Zone
from fracas.core.state.event_kinds import AMBIENT
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import DAMAGE
from fracas.locales import Message


@dataclass(frozen=True, eq=False)
class Lingering(StepKind):
    @property
    def once(self) -> bool:
        return True

    def duration(self) -> Message:
        return phrase("rounds", count=self.turns) if self.turns else plain("")

    def lingers(self, voice: Voice) -> Message:
        shape = voice.ability.area
        told = any(step.aimed for step in voice.ability.steps)
        if shape is None or told or voice.ability.attack is not None:
            return says("lingers", duration=self.duration())
        return says("lingers_in", area=area(voice, shape), duration=self.duration())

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

    def words(self, voice: Voice) -> Message:
        inside = ungated(voice).about(phrase("party.subject"))
        told = clauses(replace(inside, gate="failure" if voice.ability.save else ""), self.steps)
        if voice.ability.save:
            told.insert(0, says("save", who=inside.target, save=save_words(voice)))
            harms = any(step.kind == DAMAGE for step in self.steps)
            told += [says("half")] if harms and voice.ability.halves else []
        caught = one_of(voice, voice.ability.affects or Who((ANYONE,)))
        return says("zone", lingers=self.lingers(voice), who=caught, effects=chained(told))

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

    def words(self, voice: Voice) -> Message:
        natures = {"wall": self.wall, "difficult": self.difficult, "opaque": self.opaque}
        told = [says(nature) for nature, holds in natures.items() if holds]
        if self.condition is not None:
            caught = voice.ability.affects or Who((ANYONE,))
            inside = each_of(voice, caught, phrase("area.inside"))
            told += carried(voice.as_bearer(), self.condition, inside)
            told += [says("gm", text=self.condition.gm)] if self.condition.gm else []
        if not told:
            return self.lingers(voice)
        return says("terrain", lingers=self.lingers(voice), effects=chained(told))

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

    def words(self, voice: Voice) -> Message:
        where = within(voice.ability.reach) if self.at_chosen_square else ""
        spot, lasts = place(voice, self.at), self.duration()
        return does("marker", name=self.note, place=spot, where=where, duration=lasts)

    @property
    def at_chosen_square(self) -> bool:
        return self.at.kind == CHOSEN

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        zone = self.zone(ctx, use, frozenset(squares_of(self.at, use.scope(ctx), use.order)))
        zone.name, zone.members = self.note, frozenset()
        self.lay(ctx, use, zone)
