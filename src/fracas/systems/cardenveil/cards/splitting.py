"""A nimbri splits one card into two of half its rank, once a round."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    NO_ACTION,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    hindrance,
)
from fracas.systems.cardenveil.cards import hand
from fracas.systems.cardenveil.cards.card import LOWEST_RANK, copy_of, name_of, rank_of, with_rank
from fracas.systems.cardenveil.cards.parameters import (
    CARD,
    blank_order,
    card_in_hand,
    check_card_in_hand,
)
from fracas.systems.cardenveil.creatures import races

_SPLIT_IN: Final = "split_in"  # a counter: the round of its last split, plus 1


def _splits(fight: Fight, hero: Fighter) -> bool:
    return hero.flagged(races.SPLITS_CARDS) is not None


def _can_split(fight: Fight, hero: Fighter) -> Refusal | None:
    if not _splits(fight, hero):
        return Refusal("not_of_race", races.RULE, hero, what=races.SPLITS_CARDS)
    if hero.count(_SPLIT_IN) == fight.round + 1:
        return Refusal("already_split", races.RULE, hero)
    return hindrance(hero, NO_ACTION)


def _check_split(fight: Fight, order: Order) -> Refusal | None:
    refused = check_card_in_hand(fight, order) or hand.room_refusal(order.actor)
    if refused is None and rank_of(card_in_hand(order)) // 2 < LOWEST_RANK:
        return Refusal("too_low_to_split", races.RULE, what=order.word("card"), firm=True)
    return refused


def _split(ctx: Context, order: Order) -> None:
    hero, card = order.actor, card_in_hand(order)
    half = copy_of(with_rank(card, rank_of(card) // 2))
    hand.spend(ctx, hero, (card,))
    hero.cards += (half, half)
    hero.counters[_SPLIT_IN] = ctx.fight.round + 1
    ctx.emit("card_split", races.RULE, hero, what=name_of(half))


SPLIT: Final = Action(
    "split",
    races.RULE,
    _split,
    params=(CARD,),
    ready=_can_split,
    check=_check_split,
    timing=ANY_TIME,
    orders=blank_order,
    applies=_splits,
    quiet=True,
    in_camp=False,
)
