"""Refusals, as messages."""

from fracas.core.play.actions import Refusal
from fracas.core.state.fight import Fight
from fracas.errors import RefusedError
from fracas.locales import Message, Term


def reason(refusal: Refusal) -> Message:
    return Message(
        f"refusal.{refusal.key}",
        who=refusal.who.name,
        whom=refusal.whom.name,
        amount=refusal.amount,
        what=Term(refusal.what),
    )


def refused(fight: Fight, refusal: Refusal, instead: Message | None = None) -> RefusedError:
    """Why not, the rule that says so, and what would be legal."""
    message = Message(
        "table.refused",
        reason=reason(refusal),
        rule=refusal.rule,
        instead=instead or Message("hint.none"),
    )
    return RefusedError(message, fight.game.catalogues)
