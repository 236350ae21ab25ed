"""Who hears an event, in what order, and what follows once it is over."""

from fracas.core.abilities.applying_steps import take_step
from fracas.core.abilities.reactions import is_automatic, order_of, set_off, target_of
from fracas.core.play.context import MAX_NESTING, Context
from fracas.core.play.events import Event, Listener
from fracas.core.play.if_clauses import holds
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import includes
from fracas.core.rules.conditions import end_effect
from fracas.core.rules.limited_uses import uses_left
from fracas.core.rules.movement.opportunity_attacks import never_provokes
from fracas.core.state.clauses import THE_USER, Trigger
from fracas.core.state.effects import Effect
from fracas.core.state.event_kinds import BY_THE_CLOCK, EVERYONES, LOST
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.core.state.granted_by_effects import (
    awaited_as_doer,
    awaited_as_receiver,
    awaited_of_anyone,
    granting_effects,
)
from fracas.core.state.sheet import Ability


def announce(ctx: Context, event: Event) -> None:
    """Whoever acts hears it first, then whoever is acted on, then the others."""
    if event.kind.bit & BY_THE_CLOCK:
        ctx.begin_chain()
    who, whom, bit = event.who, event.whom, event.kind.bit
    both = ctx.overhearing & bit != 0 or event.kind is LOST or who is whom
    if both or awaited_as_doer(who) & bit:
        _tell(ctx, event, who)
    if whom is not who and (both or awaited_as_receiver(whom) & bit):
        _tell(ctx, event, whom)
    if ctx.overhearing & bit:
        for owner in ctx.fight.fighters.copy():
            if owner is not who and owner is not whom and awaited_of_anyone(owner) & bit:
                _tell(ctx, event, owner)


def _tell(ctx: Context, event: Event, owner: Fighter) -> None:
    hears = event.for_whom if owner is event.whom else event.for_others
    if hears and owner is not NOBODY and owner.alive:
        _note_endings(ctx, event, owner)
        _set_off_or_offer(ctx, event, owner, owner.sheet.triggered, None)
        if owner.effects or event.kind is LOST:
            for effect in _carriers(event, owner):
                _set_off_or_offer(ctx, event, owner, effect.condition.abilities, effect)


def _carriers(event: Event, owner: Fighter) -> list[Effect]:
    """An effect still hears of its own end."""
    lost = event.effect if event.kind is LOST and owner is event.whom else None
    return granting_effects(owner) if lost is None else [lost, *granting_effects(owner)]


def _set_off_or_offer(
    ctx: Context,
    event: Event,
    owner: Fighter,
    abilities: tuple[Ability, ...],
    effect: Effect | None,
) -> None:
    for ability in abilities:
        name = _name_for(event, ability.events) if ability.trigger else ""
        if not name or not _is_due(ctx, owner, ability, name) or ctx.has_fired(owner, ability):
            continue
        scope = _matching_scope(ctx, event, owner, effect, name, ability.watch)
        if scope is None:
            continue
        listener = Listener(event, owner, ability, effect, scope.subject, scope.other)
        if ability.only_if is not None:
            target = target_of(listener)
            scope.target = scope.target if target is NOBODY else target
            if order_of(ctx.fight, listener) is None or not holds(ability.only_if, scope):
                continue
        if not is_automatic(ctx.fight, ability):
            event.offers += (listener,)
        elif (order := order_of(ctx.fight, listener)) is not None:
            set_off(ctx, listener, order)


def _name_for(event: Event, awaited: tuple[str, ...]) -> str:
    for name in awaited:
        if name in event.kind.doer or name in event.kind.receiver:
            return name
    return ""


def _is_due(ctx: Context, owner: Fighter, ability: Ability, name: str) -> bool:
    if not owner.alive or ctx.depth >= MAX_NESTING or uses_left(owner, ability) <= 0:
        return False
    if name == "hp_at_most":
        return owner.status == UP and owner.hp <= ability.threshold_for(owner.sheet)
    return name != "round" or ctx.fight.round == ability.threshold


def _matching_scope(
    ctx: Context,
    event: Event,
    owner: Fighter,
    effect: Effect | None,
    name: str,
    trigger: Trigger | None,
) -> Scope | None:
    """What the event means to a listener; None if it is not the one that it waits for."""
    subject, other = (event.who, event.whom) if name in event.kind.doer else (event.whom, event.who)
    if event.kind.bit & EVERYONES:
        subject = owner
    who = THE_USER if trigger is None else trigger.who
    if subject is not owner and (who is THE_USER or not ctx.fight.knows_of(owner, subject)):
        return None
    if name in ("starts", "ends") and not _is_the_same(effect, event.effect):
        return None
    scope = Scope(ctx.fight, owner, other if subject is owner else subject, effect)
    scope.ctx = ctx
    scope.hear(event, subject, other)
    if scope.target is NOBODY:
        scope.target = owner
    if not includes(who, scope, subject):
        return None
    if name == "entering" and _was_within(scope, event.came_from, who.within):
        return None
    if name == "closing_in" and not _closes_in(scope, event):
        return None
    return scope if trigger is None or holds(trigger.only_if, scope) else None


def _is_the_same(one: Effect | None, other: Effect | None) -> bool:
    return one is not None and other is not None and one.condition.id == other.condition.id


def _was_within(scope: Scope, square: int, metres: float) -> bool:
    grid, owner = scope.fight.grid, scope.user
    if grid is None:
        return True
    before = grid.distance(owner.square, owner.size, square, scope.subject.size)
    return before <= scope.fight.squares(metres)


def _closes_in(scope: Scope, event: Event) -> bool:
    """Has it walked into the reach of the listener's opportunity attack?"""
    fight, owner, mover = scope.fight, scope.user, scope.subject
    if fight.grid is None or "walking" not in event.tags or never_provokes(mover):
        return False
    before = fight.grid.distance(owner.square, owner.size, event.came_from, mover.size)
    threat = fight.game.threat(fight, owner, mover)
    return fight.distance(owner, mover) <= threat < before and fight.sees(owner, mover)


def _note_endings(ctx: Context, event: Event, bearer: Fighter) -> None:
    for effect in bearer.effects:
        for trigger in effect.condition.ends_on:
            name = _name_for(event, trigger.events)
            if (
                name
                and effect is not event.effect
                and all(effect.condition.id not in e.condition.keeps for e in bearer.effects)
                and _matching_scope(ctx, event, bearer, effect, name, trigger)
            ):
                event.ending += ((bearer, effect),)


def settle(ctx: Context, event: Event) -> None:
    for bearer, effect in event.lent:
        bearer.effects = [each for each in bearer.effects if each is not effect]
    ctx.answering += 1
    while event.afterwards:
        (use, step, targets), event.afterwards = event.afterwards[0], event.afterwards[1:]
        outer, ctx.use = ctx.use, use
        take_step(ctx, use, step, targets)
        ctx.use = outer
    ctx.answering -= 1
    while event.ending:
        (bearer, effect), event.ending = event.ending[0], event.ending[1:]
        end_effect(ctx, bearer, effect)
