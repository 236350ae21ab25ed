"""Setting off a triggered ability, and asking those who have the choice."""

from fracas.core.abilities.aiming import area_or_price_refusal
from fracas.core.abilities.use_action import narrowed_to
from fracas.core.play.actions import Order, actor_refusal, aim_refusal, carry_out
from fracas.core.play.context import Context
from fracas.core.play.events import Event, Listener
from fracas.core.play.questions import TRIGGERED, USE, Choice, Question
from fracas.core.state.event_kinds import ATTACKING, BY_THE_CLOCK, DEALING, LOST, TAKING
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import ALLY, FOE, FREE, Ability


def is_automatic(fight: Fight, ability: Ability) -> bool:
    """Its owner is asked if it costs anything."""
    costly = bool(ability.spends or ability.consumes) or ability.item or ability.optional
    return not costly and ability.cost in fight.game.free_costs


def order_of(fight: Fight, listener: Listener) -> Order | None:
    """None if it cannot be used now. It may still need aiming."""
    ability = listener.ability
    order = Order(fight.game.actions["use"], listener.owner, target_of(listener), ability=ability)
    order.listener = listener
    thrown = fight.grid is not None and ability.area is not None and ability.area.is_thrown
    if thrown and not is_automatic(fight, ability):
        order.target = NOBODY  # whoever chooses to use it chooses where
    if actor_refusal(fight, order) is not None:
        return None
    refused = aim_refusal(fight, order)
    listener.needs_aiming = refused is not None
    if refused is None or (refused.firm and area_or_price_refusal(fight, order, ability) is None):
        return order
    return None


def target_of(listener: Listener) -> Fighter:
    """Harm goes to the event's foe, and help to its ally."""
    owner, subject, other = listener.owner, listener.subject, listener.other
    ability = listener.ability
    if ability.target == FOE and listener.event.kind.bit & BY_THE_CLOCK:
        return subject if subject.side != owner.side else NOBODY
    if ability.target == FOE:
        return subject if subject.side != owner.side else other
    if ability.target == ALLY and subject is not owner and ability.area is None:
        return subject if owner.sides_with(subject) else other if owner.sides_with(other) else owner
    return NOBODY


def set_off(ctx: Context, listener: Listener, found: Order) -> None:
    """`found` is what `order_of` has just given."""
    fight, owner, ability = ctx.fight, listener.owner, listener.ability
    order: Order | None = found
    event = listener.event
    standing = event.who.status
    ctx.fired.append((owner.id, ability))
    ctx.depth += 1  # deeper, but still the same action for `first_time`
    ctx.answering += 1
    if listener.needs_aiming:
        question = _question(listener)
        question.listener = listener
        question.binding = is_automatic(fight, ability)
        order = ctx.command(owner, question, (narrowed_to(found.action, (ability,), listener),))
    if order is not None:
        order.listener = listener
        by_itself = owner.hidden or event.kind.bit & BY_THE_CLOCK
        if ability.cost == FREE and (listener.effect is not None or not by_itself):
            ctx.game.take(ctx, order)  # as part of the action that set it off
        else:
            carry_out(ctx, order)
    ctx.answering -= 1
    ctx.depth -= 1
    if event.kind is ATTACKING and (event.who.status > standing or not event.whom.alive):
        event.cancelled = True


def offer(ctx: Context, event: Event, question: Question | None) -> Choice | None:
    """One window for the abilities and the game's choices. Gives the game's, if one is taken."""
    own = question is not None and bool(question.choices)
    target = event.whom
    while orders := _still_open(ctx, event):
        if not own and len(orders) == 1:
            event.offers = ()
            _offer_alone(ctx, event, orders[0][0], orders[0][1])
            return None
        offers = [listener for listener, _ in orders]
        asked = question if own and question is not None else _window(event, offers)
        games = asked.choices.copy()
        _add(asked, offers, alone=not own)
        added = [each for each in asked.choices if each not in games]
        choice = ctx.react(asked)
        taken = None if choice is None else _meant(added, choice)
        waiting = [each.listener for each in asked.choices if each in added]
        if choice is not None:
            waiting += [each.listener for each in added if each.who is choice.who]
        event.offers = tuple([each for each in offers if each in waiting and each is not taken])
        asked.choices = [each for each in asked.choices if each in games]
        if choice is None or taken is None:
            return choice
        if taken.ability.cost == FREE:  # which leaves its owner its reaction
            asked.choices += [each for each in games if each.who is taken.owner]
        set_off(ctx, taken, orders[offers.index(taken)][1])
        if event.cancelled or event.whom is not target or (event.harm and not event.total):
            asked.choices = []  # what the game asked about is no more
        if event.harm is not None:
            asked.amount = event.total
        own = own and bool(asked.choices)
    event.offers = ()
    return ctx.react(question) if own and question is not None else None


def _still_open(ctx: Context, event: Event) -> list[tuple[Listener, Order]]:
    offers: list[tuple[Listener, Order]] = []
    if event.cancelled or event.again or (event.kind is TAKING and not event.total):
        return offers
    for each in event.offers:
        owner, ability = each.owner, each.ability
        kept = (
            ability in owner.sheet.triggered
            or event.kind is LOST
            or effect_granting(owner, ability)
        )
        if kept and owner.alive and not ctx.has_fired(owner, ability):
            order = order_of(ctx.fight, each)
            if order is not None:
                offers.append((each, order))
    return offers


def _offer_alone(ctx: Context, event: Event, listener: Listener, order: Order) -> None:
    """If it needs aiming, aiming it or not is the answer."""
    if not listener.needs_aiming:
        question = _window(event, [listener])
        _add(question, [listener], alone=True)
        if ctx.react(question) is None:
            return
    set_off(ctx, listener, order)


def _question(listener: Listener) -> Question:
    return Question(
        TRIGGERED, "core.trigger", listener.other, listener.owner, what=listener.ability.name
    )


def _window(event: Event, offers: list[Listener]) -> Question:
    first = offers[0]
    if len(offers) == 1 and first.ability.watch is None:
        return _question(first)
    if event.kind is TAKING or event.kind is DEALING:
        return Question("damage_coming", "core.trigger", event.who, event.whom, event.total)
    name = (event.kind.doer + event.kind.receiver)[0]
    what = event.tags[0] if event.tags else ""
    return Question(f"on_{name}", "core.trigger", event.who, event.whom, event.total, what)


def _add(question: Question, offers: list[Listener], alone: bool) -> None:
    for listener in offers:
        ability = listener.ability
        line = f"{USE}{ability.name} as {ability.mode}" if ability.mode else USE + ability.name
        choice = Choice(listener.owner, TRIGGERED if alone and question.kind == TRIGGERED else line)
        choice.listener = listener
        question.choices.append(choice)


def _meant(offered: list[Choice], answer: Choice) -> Listener | None:
    """`trigger` stands for the creature's first."""
    for choice in offered:
        if choice.who is answer.who and answer.option in (choice.option, TRIGGERED):
            return choice.listener
    return None
