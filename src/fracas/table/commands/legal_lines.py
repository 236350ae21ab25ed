"""What a seat may do now, as lines."""

from fracas.core.abilities.legal_orders import Offer, offers
from fracas.core.play.actions import BY_GM, Order
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.locales import Message, Words
from fracas.table.lines.writing import line_of
from fracas.table.seats import Seat

_SUGGESTED = 6


def offers_to(fight: Fight, actor: Fighter, seat: Seat) -> list[Offer]:
    """The creature's offers, legal or not, less those that would give a secret away."""
    if not seat.plays(actor) or not actor.alive:
        return []
    secret = [fighter for fighter in fight.fighters if not seat.knows(fight, fighter)]
    squares = {fighter.square for fighter in secret} - {-1}
    return [
        offer
        for offer in offers(fight, actor)
        if offer.order.square not in squares
        and not any(each in secret for each in (offer.order.target, *offer.order.targets))
    ]


def legal_lines(fight: Fight, words: Words, seat: Seat) -> list[str]:
    """Every complete order that is legal now, for those whose turn it is."""
    lines = [
        line_of(fight, offer.order, words)
        for id in fight.game.acting(fight)
        for offer in offers_to(fight, fight.fighters[id], seat)
        if offer.refusal is None and not offer.blanks
    ]
    return list(dict.fromkeys(lines))


def legal_alternatives(fight: Fight, order: Order, words: Words, seat: Seat) -> Message:
    """The same action aimed otherwise if that is legal, else the actions that are."""
    if order.action.timing == BY_GM or order.actor is NOBODY:
        return Message("hint.none")
    legal = [offer for offer in offers_to(fight, order.actor, seat) if offer.refusal is None]
    alike = [o.order for o in legal if o.order.action is order.action and not o.blanks]
    if alike:
        lines = dict.fromkeys(line_of(fight, each, words, with_actor=False) for each in alike)
        return Message("table.legal", lines="; ".join(list(lines)[:_SUGGESTED]))
    acting = fight.game.acting(fight)
    if order.actor.id not in acting:
        names = [f.name for f in seat.known(fight) if f.id in acting]
        return Message("table.turn_of", names=names) if names else Message("hint.none")
    verbs = dict.fromkeys(words.term(offer.order.action.id, "action") for offer in legal)
    return Message("table.legal", lines=", ".join(verbs))
