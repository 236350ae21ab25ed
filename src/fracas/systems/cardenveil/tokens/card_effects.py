"""What a token does to cards: a draw, a draw of a chosen suit, a slot or a trade."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from fracas.kit import (
    ANY_TIME,
    MOVED,
    NO,
    NO_ACTION,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    hindrance,
)
from fracas.systems.cardenveil.cards import drawing, hand
from fracas.systems.cardenveil.cards.card import (
    IN_HAND,
    IN_SLOT,
    SUITS,
    name_of,
    spelled,
)
from fracas.systems.cardenveil.cards.parameters import (
    CARD,
    blank_order,
    card_in_hand,
    check_card_in_hand,
)
from fracas.systems.cardenveil.cards.splitting import SPLIT
from fracas.systems.cardenveil.creatures import races
from fracas.systems.cardenveil.creatures.stats import AGILITY, SOCIAL, SPIRIT, STRENGTH
from fracas.systems.cardenveil.tokens import pools

_DRAW_RULE: Final = "cardenveil.token-draw"
_SUIT_RULE: Final = "cardenveil.token-suit"
_TRADE_RULE: Final = "cardenveil.trade"
_ROOTS: Final = 3.0  # metres


def _check_room(fight: Fight, order: Order) -> Refusal | None:
    return hand.room_refusal(order.actor)


def _draw(ctx: Context, order: Order) -> None:
    pools.spend(ctx, order.actor, STRENGTH, _DRAW_RULE)
    hand.make_discard_final(ctx.fight, order.actor)
    drawing.draw(ctx, order.actor)


def _draw_suit(ctx: Context, order: Order) -> None:
    hero, card = order.actor, card_in_hand(order)
    hand.spend(ctx, hero, (card,))
    pools.spend(ctx, hero, AGILITY, _SUIT_RULE)
    ctx.emit("card_to_discard", _SUIT_RULE, hero, what=name_of(card))
    drawing.draw(ctx, hero, order.word("suit"))


def _store(ctx: Context, order: Order) -> None:
    hero, card = order.actor, card_in_hand(order)
    hand.move(ctx, hero, card, IN_SLOT)
    pools.spend(ctx, hero, SPIRIT, hand.SLOT_RULE)
    ctx.emit("card_to_slot", hand.SLOT_RULE, hero, what=name_of(card))


def _trades_freely(fight: Fight, hero: Fighter, ally: Fighter) -> bool:
    rooted = hero.flagged(races.ROOTED) is not None and not hero.count(MOVED)
    return rooted and fight.distance(hero, ally) <= fight.squares(_ROOTS)


def _may_trade(fight: Fight, hero: Fighter) -> bool:
    return hero.flagged(races.ROOTED) is not None or pools.applies(SOCIAL)(fight, hero)


def _can_trade(fight: Fight, hero: Fighter) -> Refusal | None:
    rooted = hero.flagged(races.ROOTED) is not None
    return hindrance(hero, NO_ACTION) if rooted else pools.token_refusal(hero, SOCIAL)


def _check_trade(fight: Fight, order: Order) -> Refusal | None:
    hero, ally = order.actor, order.target
    refused = pools.ally_refusal(fight, hero, ally, _TRADE_RULE) or check_card_in_hand(fight, order)
    if refused is None and not hand.cards_in(ally, (IN_HAND,)):
        return Refusal("empty_hand", _TRADE_RULE, ally, firm=True)
    return refused or (
        None if _trades_freely(fight, hero, ally) else pools.token_refusal(hero, SOCIAL)
    )


def _trade(ctx: Context, order: Order) -> None:
    """The token goes only if the ally agrees. Either hand may change while it thinks."""
    fight, hero, ally = ctx.fight, order.actor, order.target
    theirs = hand.by_usefulness(ally, hand.cards_in(ally, (IN_HAND,)))
    options = (*dict.fromkeys([name_of(card) for card in theirs]), NO)
    answer = ctx.ask(ally, Question("trade", _TRADE_RULE, hero, what=order.word("card")), options)
    given = hand.find(hero, order.terms("card"), (IN_HAND,))
    returned = hand.find(ally, (answer,), (IN_HAND,))
    if not given or not returned:
        ctx.emit("no_trade", _TRADE_RULE, hero, ally)
        return
    ctx.emit("trades", _TRADE_RULE, hero, ally)
    for trader, lost, won in ((hero, given, returned), (ally, returned, given)):
        hand.remove(trader, lost[0])
        trader.cards += won
        hand.make_discard_final(fight, trader)
        ctx.emit("card_traded", _TRADE_RULE, trader, what=spelled(won))
    if not _trades_freely(fight, hero, ally):
        pools.spend(ctx, hero, SOCIAL, _TRADE_RULE)


def _use(
    id: str, rule: str, perform: Callable[[Context, Order], None], stat: str, *params: Param
) -> Action:
    return Action(
        id,
        rule,
        perform,
        params=params,
        ready=pools.ready(stat),
        check=check_card_in_hand if params else _check_room,
        timing=ANY_TIME,
        orders=blank_order,
        applies=pools.applies(stat),
        quiet=True,
        in_camp=False,
    )


_SUIT: Final = Param("term", "suit", "for", groups=("suit",), choices=SUITS)

TOKEN_DRAW: Final = _use("token_draw", _DRAW_RULE, _draw, STRENGTH)
TOKEN_SUIT: Final = _use("token_suit", _SUIT_RULE, _draw_suit, AGILITY, CARD, _SUIT)
TOKEN_STORE: Final = _use("token_store", hand.SLOT_RULE, _store, SPIRIT, CARD)
TRADE: Final = replace(
    _use("trade", _TRADE_RULE, _trade, SOCIAL, CARD, Param("target", "target", "with")),
    ready=_can_trade,
    check=_check_trade,
    applies=_may_trade,
)
CARD_TOKENS: Final = (TOKEN_DRAW, TOKEN_SUIT, TOKEN_STORE, TRADE, SPLIT, pools.GIVE_TOKEN)
