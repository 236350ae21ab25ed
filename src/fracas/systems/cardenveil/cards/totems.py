"""Totems, and any ability that is worked by blocking or discarding one ordinary card."""

from typing import Final

from fracas.kit import (
    CONCENTRATING,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Question,
    Refusal,
    Use,
    end_effect,
)
from fracas.systems.cardenveil.cards import hand
from fracas.systems.cardenveil.cards.card import (
    BLOCKED,
    IN_HAND,
    is_blocked,
    is_stored,
    name_of,
    placed,
    rank_of,
    suit_of,
)
from fracas.systems.cardenveil.cards.hand import BLOCK_RULE, ORDINARY
from fracas.systems.cardenveil.cards.prices import CardCost

RULE: Final = "cardenveil.totem"

# A pile of the fight. Each card that a totem is due to free takes four numbers in it.
_BLOCKS: Final = "kept"


class _Block:
    def __init__(self, hero: int, card: int, until: int, discards: int) -> None:
        self.hero = hero
        self.card = card
        self.until = until  # a reading of the hero's clock; 0 for as long as its effect lasts
        self.discards = discards


def _blocks(fight: Fight) -> list[_Block]:
    pile = fight.piles.get(_BLOCKS, [])
    return [_Block(*pile[at : at + 4]) for at in range(0, len(pile), 4)]


def _save_blocks(fight: Fight, blocks: list[_Block]) -> None:
    fight.piles[_BLOCKS] = [n for k in blocks for n in (k.hero, k.card, k.until, k.discards)]
    if not blocks:
        del fight.piles[_BLOCKS]


def usable_cards(hero: Fighter, card_cost: CardCost) -> list[int]:
    """The highest first if the ability reads their value, and else the least useful."""
    cards = [
        card for card in hand.cards_in(hero, ORDINARY) if card_cost.suit in ("", suit_of(card))
    ]
    if card_cost.reads_card:
        return sorted(cards, key=lambda card: (is_stored(card), -rank_of(card)))
    return sorted(hand.by_usefulness(hero, cards), key=is_stored)


def card_refusal(order: Order, card_cost: CardCost, names: tuple[str, ...]) -> Refusal | None:
    hero, cards = order.actor, usable_cards(order.actor, card_cost)
    if len(names) > 1:
        return Refusal("one_card", RULE, hero, firm=True)
    if names and (refused := hand.missing_card_refusal(hero, names, ORDINARY, RULE)) is not None:
        return refused
    if not cards or (names and names[0] not in [name_of(card) for card in cards]):
        return Refusal(
            "needs_suit" if card_cost.suit else "empty_hand", RULE, hero, what=card_cost.suit
        )
    return None


def pay(ctx: Context, use: Use, card_cost: CardCost, names: tuple[str, ...]) -> None:
    """An answer to a trigger has no room to name the card, so that is asked."""
    hero = use.user
    options = tuple(dict.fromkeys([name_of(card) for card in usable_cards(hero, card_cost)]))
    if not names and options:
        question = Question("which_card", RULE, hero, what=use.ability.name)
        names = (ctx.ask(hero, question, options) if use.ability.trigger else options[0],)
    for card in hand.find(hero, names, ORDINARY):
        use.card = placed(card, BLOCKED if card_cost.blocks else IN_HAND)
        ctx.spent(hero, "cards", 1)
        if card_cost.blocks:
            ctx.emit("card_to_blocked", RULE, hero, what=name_of(card))
            hand.move(ctx, hero, card, BLOCKED)
        else:
            ctx.emit("card_to_discard", RULE, hero, what=name_of(card))
            hand.spend(ctx, hero, (card,))


def _effects_of(fight: Fight, hero: Fighter, card: int) -> list[tuple[Fighter, Effect]]:
    return [
        (bearer, effect)
        for bearer in fight.fighters
        for effect in bearer.effects
        if effect.card == card and effect.source == hero.id
    ]


def _is_in_effect(fight: Fight, hero: Fighter, card: int) -> bool:
    laid = any(zone.card == card and zone.source == hero.id for zone in fight.zones)
    return laid or bool(_effects_of(fight, hero, card))


def after_use(ctx: Context, use: Use, card_cost: CardCost) -> None:
    """Tie the blocked card to what it keeps going. If Fracas knows of nothing, it stays blocked."""
    fight, hero, card = ctx.fight, use.user, use.card
    focus = hero.effect(CONCENTRATING) if use.ability.concentration else None
    if focus is not None and not _is_in_effect(fight, hero, card):
        tied = focus.changed(focus.level, focus.ends)
        tied.card = card
        hero.effects[hero.effects.index(focus)] = tied
    if card_cost.blocked_for or use.saved or _is_in_effect(fight, hero, card):
        until = hero.next_start(card_cost.blocked_for)[1] if card_cost.blocked_for else 0
        _save_blocks(
            fight, [*_blocks(fight), _Block(hero.id, card, until, int(card_cost.discards))]
        )
    free_finished(ctx)


def _is_over(fight: Fight, block: _Block, opening: bool) -> bool:
    hero = fight.fighters[block.hero]
    if block.card not in hero.cards:
        return True
    if block.until:
        return hero.clock + int(opening) >= block.until
    return not _is_in_effect(fight, hero, block.card)


def free_finished(ctx: Context, opening: bool = False) -> None:
    """Free each card whose effect is over, and end each effect whose card has been moved.

    `opening`: the heroes' turns are about to start, and they have yet to draw.
    """
    fight = ctx.fight
    if _BLOCKS not in fight.piles:
        return
    blocks = _blocks(fight)
    over = [block for block in blocks if _is_over(fight, block, opening)]
    _save_blocks(fight, [block for block in blocks if block not in over])
    for block in over:
        hero, card = fight.fighters[block.hero], block.card
        if card in hero.cards:
            _free(ctx, hero, card, block.discards > 0)
        fight.zones = tuple([z for z in fight.zones if z.card != card or z.source != hero.id])
        for bearer, effect in _effects_of(fight, hero, card):
            end_effect(ctx, bearer, effect)
        ctx.game.refresh_auras(ctx)


def _free(ctx: Context, hero: Fighter, card: int, discards: bool) -> None:
    ctx.emit(
        "card_to_discard" if discards else "card_to_hand", BLOCK_RULE, hero, what=name_of(card)
    )
    if discards:
        hand.spend(ctx, hero, (card,))
    else:
        hand.move(ctx, hero, card, IN_HAND)


def blocks_any(hero: Fighter) -> bool:
    return any(is_blocked(card) for card in hero.cards)


def free_all(ctx: Context, hero: Fighter) -> None:
    for card in hand.cards_in(hero, (BLOCKED,)):
        _free(ctx, hero, card, discards=False)
    free_finished(ctx)
