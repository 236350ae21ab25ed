"""What a triggered ability does on average, found by running it on a copy of its event."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from fracas.core.abilities.reactions import target_of
from fracas.core.play.actions import Order
from fracas.core.play.events import Event, Listener
from fracas.core.play.harm import Harm
from fracas.core.play.raising_events import settle
from fracas.core.play.scope import Scope
from fracas.core.state.event_kinds import HEALING
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.tactics.casts import Borne, Cast, borne_as, cast_of, others_in
from fracas.core.tactics.changes import Outcome
from fracas.core.tactics.means import Means
from fracas.core.tactics.sketch import Sketch
from fracas.core.tactics.stage import FAR_SQUARES, Rehearsal, fill_budgets, set_stage

if TYPE_CHECKING:
    from fracas.core.tactics.turn import Turn

# How the event is left: the place in the cast of its new target, whether it is cancelled or rolled
# again, the factor on what is to come, how much more its amount is, and what its roller is lent.
Ending = tuple[int, bool, bool, float, int, tuple[Borne, ...]]
AS_IT_STANDS: Final[Ending] = (-1, False, False, 1.0, 0, ())


@final
class Reply:
    def __init__(self, outcome: Outcome, endings: dict[Ending, float]) -> None:
        self.outcome = outcome
        self.endings = endings  # the chance of each


@final
class _Cue:
    """An event by the places of its parties in a cast, with only what the ability can tell."""

    def __init__(self, cast: Cast, means: Means, listener: Listener, target: Fighter) -> None:
        event, reads = listener.event, means.reads
        parties = (event.who, event.whom, listener.subject, listener.other, target)
        self.means = means
        self.kind = event.kind
        self.places = tuple([-1 if e is NOBODY else cast.fighters.index(e) for e in parties])
        self.is_harm = event.harm is not None
        told = reads.amount or (reads.changes_event and (self.is_harm or self.kind is HEALING))
        self.amount = event.total if told else 0
        self.tags = event.tags if reads.tags else ()
        self.endings: dict[Ending, float] = {}

    def run(self, ctx: Rehearsal, forks: Sketch) -> None:
        fight, ability = ctx.fight, self.means.ability
        assert ability is not None
        owner = fight.fighters[0]
        who, whom, subject, other, target = [fight.fighter(place) for place in self.places]
        event = Event(self.kind, who, whom, self.amount, self.tags)
        if self.is_harm:
            event.harm = Harm(who, whom, self.amount)
        order = Order(self.means.action, owner, target, ability=ability)
        order.listener = Listener(
            event, owner, ability, effect_granting(owner, ability), subject, other
        )
        if self.means.needs_square:
            order.square = owner.square
        ctx.fired.append((owner.id, ability))
        ctx.answering += 1
        order.action.perform(ctx, order)
        lent = tuple([borne_as(effect) for _, effect in event.lent])
        settle(ctx, event)
        onto = -1 if event.whom is whom or event.whom.id >= len(ctx.lost) else event.whom.id
        more = event.total - self.amount
        ending = (onto, event.cancelled, event.again, event.factor, more, lent)
        self.endings[ending] = self.endings.get(ending, 0.0) + forks.likelihood()


def reply_to(turn: Turn, means: Means, listener: Listener) -> tuple[Cast, Reply]:
    fight, owner, event, reads = turn.fight, turn.actor, listener.event, means.reads
    target = target_of(listener)
    parties = (owner, target, event.who, event.whom, listener.subject, listener.other)
    leads = [each for each in dict.fromkeys(parties) if each is not NOBODY]
    areas = reads.areas if means.area is None else [means.area, *reads.areas]
    others: list[Fighter] = []
    if areas or reads.crowd:
        scope = Scope(fight, owner, owner if target is NOBODY else target, listener.effect)
        scope.hear(event, listener.subject, listener.other)
        others = others_in(reads, scope, owner, areas)
    # Only the sheet of one whom it harms can make a difference.
    known = len(leads) if means.hostile else 1
    cast = cast_of(fight, reads, leads, others, turn.profile.dummy, known)
    apart = means.hostile and len(leads) > 1 and fight.distance(owner, leads[1]) > 1
    gap = min(FAR_SQUARES, fight.distance(owner, leads[1])) if apart and not areas else 1
    cue = _Cue(cast, means, listener, target)
    key = (means, cue.kind, cue.places, cue.amount, cue.tags, gap, cast.figures, cast.counters)
    reply = turn.book.replies.get(key)
    if reply is None:
        stage = set_stage(turn.book.rules, cast.figures, means.hostile, gap)
        fill_budgets(stage)
        for resource in fight.game.resources:
            stage.fighters[0].counters[resource] = stage.fighters[0].count(resource) // 2
        stage.fighters[0].counters.update(dict(cast.counters))
        reply = Reply(turn.book.observer.watch(stage, cue.run, reads.conditions), cue.endings)
        turn.book.replies[key] = reply
        turn.book.size += 1
    return cast, reply
