"""Steps that start conditions, and end them."""

from dataclasses import dataclass
from typing import Final

from fracas.core.abilities.applying_steps import level_of
from fracas.core.abilities.places import nearest_square
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions import who_and_where
from fracas.core.descriptions.amounts import amount, damage, how_many
from fracas.core.descriptions.conditions import is_simple, named
from fracas.core.descriptions.modifiers import passives
from fracas.core.descriptions.phrases import does, duration, joined, phrase, plain, qualified
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.amounts import dice_of, result_of
from fracas.core.play.context import Context
from fracas.core.rules.auras import refresh_auras
from fracas.core.rules.conditions import cure, take_stacks
from fracas.core.rules.movement.occupancy import occupant
from fracas.core.state.clauses import CHOSEN, Place
from fracas.core.state.conditions import CONDITION, MARK, REFERENCE, Condition
from fracas.core.state.effects import Effect, Moment
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import ROLL
from fracas.dice import Number, Roll
from fracas.locales import Message, Term

MOST_STACKS: Final = 100

_UNTIL: Final = Key("until", "term until")
_HOLDS: Final = Key("holds", "amount", "holds")
_CONDITION: Final = Key("condition", "condition", needed=True)


@dataclass(frozen=True, eq=False)
class Inflict(StepKind):
    kind: str = "condition"
    until: str = ""
    holds: Roll | None = None
    origin: Place | None = None  # its source, in place of the user

    @staticmethod
    def keys() -> tuple[Key, ...]:
        named = (
            _CONDITION,
            Key("turns", "turns"),
            _UNTIL,
            Key("level", "count"),
            Key("dc", "difficulty", "difficulty"),
            Key("damage", "amount"),
            Key("type", "damage_type", "note"),
            Key("stat", "term stat skill", "note"),
            _HOLDS,
            Key("from", "place", "origin"),
        )
        written_out = (Key("turns", "turns"), _UNTIL, Key("stacks", "count"), _HOLDS)
        return (
            Key("inflicts", block=named, listed=True),
            Key("modifiers", "modifiers", beside=(Key("turns", "turns", default=1), _UNTIL)),
            Key("effect", "effect", "condition", beside=written_out),
        )

    def words(self, voice: Voice) -> Message:
        assert self.condition is not None
        condition = voice.fight.in_full(self.condition)
        lasts = duration(self.turns, self.until, voice.user)
        single, details = self.count is None and self.level == 1, self._details(voice)
        nameless = (condition.kind, condition.id) == (MARK, voice.ability.name)
        verbs = passives(voice.as_bearer(), condition) if nameless else []
        if verbs and single and not details and is_simple(condition):
            return does("for_a_while", does=joined(verbs), duration=lasts)
        name = named(voice, condition)
        if condition.stacks_to:
            given = how_many(voice, self, "stacks", condition=name)
        else:
            given = phrase("condition" if condition.kind == CONDITION else "effect", condition=name)
            level = amount(voice, self.count or Number(self.level))
            details = details if single else [phrase("level", formula=level), *details]
        return does("inflict", condition=qualified(given, details), duration=lasts)

    def _details(self, voice: Voice) -> list[Message]:
        details = [phrase("dc", number=self.difficulty)] if self.difficulty else []
        if self.roll is not None:
            details.append(phrase("each_turn", damage=damage(voice, self.roll, self.note)))
        elif self.note:
            details.append(plain(Term(self.note, "stat")))
        if self.holds is not None:
            details.append(phrase("holds", formula=amount(voice, self.holds)))
        if self.origin is not None:
            details.append(phrase("coming_from", place=who_and_where.place(voice, self.origin)))
        return details

    @property
    def needs_square(self) -> bool:
        return self.origin is not None and self.origin.kind == CHOSEN

    @property
    def hostile(self) -> bool:
        return self.condition is not None and self.condition.harmful

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        level = level_of(ctx, use, self, target, MOST_STACKS)
        if self.condition is None or level <= 0:
            return
        effect = Effect(
            ctx.fight.in_full(self.condition),
            use.user.id,
            self._ends(ctx.fight, use.user, target),
            level,
            difficulty=self.difficulty or use.difficulty,
            note=self.note or self.type,
            sustained=use.ability.concentration,
            tick=None if self.roll is None else dice_of(self.roll, use.scope(ctx, target)),
        )
        effect.held, effect.card, effect.square = use.spent, use.card, use.order.square
        effect.answers = _answered(use) if effect.condition.abilities else None
        if self.holds is not None:
            effect.held = result_of(self.holds, use.scope(ctx, target), ROLL)
        if use.card < 0 and use.effect is not None:
            effect.card = use.effect.card
        if self.origin is not None:
            _trace_to(self.origin, ctx, use, target, effect)
        ctx.game.inflict(ctx, target, effect)

    def _ends(self, fight: Fight, user: Fighter, target: Fighter) -> tuple[Moment, ...]:
        if self.until:
            return moments_of(self.until, fight, user, target)
        return fight.game.duration(fight, user, target, self.turns) if self.turns else ()


def moments_of(until: str, fight: Fight, user: Fighter, target: Fighter) -> tuple[Moment, ...]:
    if until == "turn_end" and fight.actors:
        acting = fight.fighters[fight.actors[0] if fight.active < 0 else fight.active]
        return ((user if user.in_turn else acting).this_end(),)
    if until in ("turn_end", "round_end"):
        return (fight.round_end(),)
    whose = user if until.startswith("my") else target
    if not until.endswith("end"):
        return (whose.next_start(),)
    return (user.next_end() if whose is user else fight.game.next_turn_end(whose, 1),)


@dataclass(frozen=True, eq=False)
class PassOn(Inflict):
    """The condition whose coming or going set off this ability, or the one that granted it."""

    kind: str = "pass_on"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("passes_on", block=(Key("turns", "turns"), _UNTIL)),)

    def words(self, voice: Voice) -> Message:
        lasts = duration(self.turns, self.until, voice.user)
        return does("inflict", condition=phrase("passed_on"), duration=lasts)

    @property
    def hostile(self) -> bool:
        return True

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        if (condition := _answered(use)) is not None:
            Inflict(condition=condition, turns=self.turns, until=self.until).act(ctx, use, target)


def _answered(use: Use) -> Condition | None:
    if use.listener is not None and use.listener.event.effect is not None:
        return use.listener.event.effect.condition
    return None if use.effect is None else use.effect.answers


def _trace_to(origin: Place, ctx: Context, use: Use, target: Fighter, effect: Effect) -> None:
    """Its source is whoever is there, or else the square. One that is out of sight will not do."""
    grid, square = ctx.fight.grid, nearest_square(origin, use.scope(ctx), use.order, target.square)
    if grid is not None and square >= 0 and grid.sees(target.square, target.size, square, 1):
        there = occupant(ctx.fight, grid, target, square)
        effect.source, effect.square = -1 if there.hidden else there.id, square


@dataclass(frozen=True, eq=False)
class Clear(StepKind):
    kind: str = "clear"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("clears", "cleared", listed=True),)

    def words(self, voice: Voice) -> Message:
        return does(
            "clear", count=1, names=Term(self.condition.id if self.condition else "", "condition")
        )

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        fight = ctx.fight
        if self.condition is None:
            return
        by_flag = self.condition.rule == REFERENCE and len(self.condition.flags) > 0
        condition = self.condition if by_flag else fight.in_full(self.condition)
        flagged = [e.condition for e in target.effects if condition.id in e.condition.flags]
        for each in flagged if by_flag else [condition]:
            if ctx.game.cure_refusal(target, each) is None:
                cure(ctx, target, each)
        if fight.zones:
            own = (use.user.id, condition.id)
            fight.zones = tuple([zone for zone in fight.zones if (zone.source, zone.name) != own])
            refresh_auras(ctx)


@dataclass(frozen=True, eq=False)
class Remove(StepKind):
    kind: str = "remove"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        block = (Key("condition", "mentioned", needed=True), Key("level", "count"))
        return (Key("removes", block=block, listed=True),)

    def words(self, voice: Voice) -> Message:
        name = Term(self.condition.id if self.condition else "", "condition")
        return does("remove", stacks=how_many(voice, self, "stacks", condition=name))

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        if self.condition is not None:
            stacks = level_of(ctx, use, self, target, MOST_STACKS)
            take_stacks(ctx, target, self.condition.id, stacks)
