"""Raising events. One that nobody listens for costs a test of a mask, and is never made."""

from fracas.core.play.context import Context
from fracas.core.play.events import UNHEARD, Event
from fracas.core.play.questions import Choice, Question
from fracas.core.state.event_kinds import FAILED_ROLL, EventKind
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import awaited_as_doer, awaited_as_receiver


def is_heard(ctx: Context, kind: EventKind, who: Fighter, whom: Fighter) -> bool:
    """Might anything wait for this, between these two?"""
    if not ctx.awaits(kind):
        return False
    if ctx.overhearing & kind.bit or (kind.doer and awaited_as_doer(who) & kind.bit):
        return True
    return len(kind.receiver) > 0 and awaited_as_receiver(whom) & kind.bit != 0


def notify(
    ctx: Context,
    kind: EventKind,
    who: Fighter,
    whom: Fighter = NOBODY,
    amount: int = 0,
    tags: tuple[str, ...] = (),
) -> Event:
    """Raise an event, let everyone answer it, and settle it. They may have changed it."""
    if not is_heard(ctx, kind, who, whom):
        return UNHEARD
    return raise_event(ctx, Event(kind, who, whom, amount, tags))


def raise_event(ctx: Context, event: Event) -> Event:
    reach_stage(ctx, event, event.kind)
    next_reaction(ctx, event)
    settle(ctx, event)
    return event


def reach_stage(ctx: Context, event: Event, kind: EventKind) -> None:
    """What goes off by itself does. The rest waits for `next_reaction`."""
    if event is not UNHEARD:
        event.kind = kind
        if is_heard(ctx, kind, event.who, event.whom) or event.effect is not None:
            ctx.game.announce_event(ctx, event)


def next_reaction(ctx: Context, event: Event, question: Question | None = None) -> Choice | None:
    """Offer the abilities that wait for an event, in one window with the game's own question.

    Those that are taken are carried out. It gives the next choice that is the game's, if any.
    """
    if event.offers:
        return ctx.game.offer_abilities(ctx, event, question)
    return None if question is None or event.cancelled else ctx.react(question)


def settle(ctx: Context, event: Event) -> None:
    """It is over: what waited for that happens, and what it ends, ends."""
    if event.lent or event.afterwards or event.ending:
        ctx.game.settle_event(ctx, event)


def report_check(ctx: Context, who: Fighter, success: bool, rule: str) -> bool:
    """Tell how a save or a check went."""
    ctx.emit("succeeds" if success else "fails", rule, who)
    if not success:
        notify(ctx, FAILED_ROLL, who)
    return success
