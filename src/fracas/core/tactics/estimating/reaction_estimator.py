"""Estimates a triggered ability by running it in the sandbox, on a copy of its event."""

from typing import Final, NamedTuple, final

from fracas.core.abilities.reactions import target_of
from fracas.core.play.actions import Order
from fracas.core.play.events import Event, Listener
from fracas.core.play.harm import Harm
from fracas.core.play.raising_events import settle
from fracas.core.play.scope import Scope
from fracas.core.state.event_kinds import HEALING
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.change_recorder import ChangeRecorder, Changes
from fracas.core.tactics.estimating.rough_odds import RoughForks
from fracas.core.tactics.estimating.sandbox import (
    FAR_SQUARES,
    SandboxContext,
    build_sandbox,
    fill_budgets,
)
from fracas.core.tactics.estimating.snapshots import (
    EffectSnapshot,
    effect_snapshot,
    take_snapshot,
    third_parties,
)


class EventChange(NamedTuple):
    """What a reaction does to its event."""

    new_target: int  # a place in the snapshot, or -1
    cancelled: bool
    rerolled: bool
    factor: float  # on what is still to come
    extra_amount: int
    roll_effects: tuple[EffectSnapshot, ...]  # that the roller has for this roll


UNCHANGED: Final = EventChange(-1, False, False, 1.0, 0, ())


@final
class ReactionEstimate:
    def __init__(self, changes: Changes, event_changes: dict[EventChange, float]) -> None:
        self.changes = changes
        self.event_changes = event_changes  # the chance of each


@final
class ReactionEstimator:
    """Keeps of the fight and of the event only what the ability can tell: that is its `key`."""

    def __init__(
        self, fight: Fight, candidate: Candidate, listener: Listener, stand_in: Sheet
    ) -> None:
        owner, event, inputs = listener.owner, listener.event, candidate.inputs
        target = target_of(listener)
        involved = (owner, target, event.who, event.whom, listener.subject, listener.other)
        parties = [each for each in dict.fromkeys(involved) if each is not NOBODY]
        areas = inputs.areas if candidate.area is None else [candidate.area, *inputs.areas]
        others: list[Fighter] = []
        if areas or inputs.others:
            scope = Scope(fight, owner, owner if target is NOBODY else target, listener.effect)
            scope.hear(event, listener.subject, listener.other)
            others = third_parties(inputs, scope, owner, areas)
        # Only the sheet of one whom it harms can make a difference.
        own_sheets = len(parties) if candidate.hostile else 1
        snapshot = take_snapshot(fight, inputs, parties, others, stand_in, own_sheets)
        apart = fight.distance(owner, parties[1]) if candidate.hostile and len(parties) > 1 else 1
        roles = (event.who, event.whom, listener.subject, listener.other, target)
        is_harm = event.harm is not None
        changes_amount = inputs.changes_event and (is_harm or event.kind is HEALING)

        self.snapshot = snapshot
        self._candidate = candidate
        self._gap = min(FAR_SQUARES, apart) if apart > 1 and not areas else 1
        self._places = tuple([-1 if e is NOBODY else snapshot.fighters.index(e) for e in roles])
        self._kind = event.kind
        self._is_harm = is_harm
        self._amount = event.total if inputs.amount or changes_amount else 0
        self._tags = event.tags if inputs.tags else ()
        self._event_changes: dict[EventChange, float] = {}

    def key(self) -> object:
        event = (self._kind, self._places, self._amount, self._tags)
        return (self._candidate, event, self._gap, self.snapshot.creatures, self.snapshot.counters)

    def estimate(self, like: Fight, recorder: ChangeRecorder) -> ReactionEstimate:
        sandbox = build_sandbox(like, self.snapshot.creatures, self._candidate.hostile, self._gap)
        fill_budgets(sandbox)
        owner = sandbox.fighters[0]
        for resource in like.game.resources:
            owner.counters[resource] = owner.count(resource) // 2
        owner.counters.update(dict(self.snapshot.counters))
        changes = recorder.record(sandbox, self._run, self._candidate.inputs.conditions)
        return ReactionEstimate(changes, self._event_changes)

    def _run(self, ctx: SandboxContext, forks: RoughForks) -> None:
        fight, ability = ctx.fight, self._candidate.ability
        assert ability is not None
        owner = fight.fighters[0]
        who, whom, subject, other, target = [fight.fighter(place) for place in self._places]
        event = Event(self._kind, who, whom, self._amount, self._tags)
        if self._is_harm:
            event.harm = Harm(who, whom, self._amount)
        order = Order(self._candidate.action, owner, target, ability=ability)
        order.listener = Listener(
            event, owner, ability, effect_granting(owner, ability), subject, other
        )
        if self._candidate.needs_square:
            order.square = owner.square
        ctx.fired.append((owner.id, ability))
        ctx.answering += 1
        order.action.perform(ctx, order)
        effects = tuple([effect_snapshot(effect) for _, effect in event.lent])
        settle(ctx, event)
        onto = -1 if event.whom is whom or event.whom.id >= len(ctx.lost) else event.whom.id
        more = event.total - self._amount
        change = EventChange(onto, event.cancelled, event.again, event.factor, more, effects)
        self._event_changes[change] = self._event_changes.get(change, 0.0) + forks.likelihood()
