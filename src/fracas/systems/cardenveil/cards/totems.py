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
    lift,
)
from fracas.systems.cardenveil.cards import holding
from fracas.systems.cardenveil.cards.card import (
    BLOCKED,
    IN_HAND,
    IN_SLOT,
    name_of,
    placed,
    rank_of,
    suit_of,
)
from fracas.systems.cardenveil.cards.holding import BLOCK_RULE, ORDINARY
from fracas.systems.cardenveil.cards.prices import Tariff

RULE: Final = "cardenveil.totem"

# A pile of the fight. Each card that a totem is due to free takes four numbers in it.
_KEPT: Final = "kept"


class _Keeping:
    def __init__(self, hero: int, card: int, until: int, discards: int) -> None:
        self.hero = hero
        self.card = card
        self.until = until  # a reading of the hero's clock; 0 for as long as its effect lasts
        self.discards = discards


def _keepings(fight: Fight) -> list[_Keeping]:
    pile = fight.piles.get(_KEPT, [])
    return [_Keeping(*pile[at : at + 4]) for at in range(0, len(pile), 4)]


def _keep(fight: Fight, keepings: list[_Keeping]) -> None:
    fight.piles[_KEPT] = [n for k in keepings for n in (k.hero, k.card, k.until, k.discards)]
    if not keepings:
        del fight.piles[_KEPT]


def fitting(hero: Fighter, tariff: Tariff) -> list[int]:
    """The cards that could work it: the highest first if it reads their value, else the idlest."""
    cards = [card for card in holding.at(hero, ORDINARY) if tariff.suit in ("", suit_of(card))]
    if tariff.reads_card:
        return sorted(cards, key=lambda card: (card >= IN_SLOT, -rank_of(card)))
    return sorted(cards, key=lambda card: (card >= IN_SLOT, holding.usefulness(hero, card)))


def card_refusal(order: Order, tariff: Tariff, names: tuple[str, ...]) -> Refusal | None:
    hero, cards = order.actor, fitting(order.actor, tariff)
    if len(names) > 1:
        return Refusal("one_card", RULE, hero, firm=True)
    if names and (refused := holding.lack(hero, names, ORDINARY, RULE)) is not None:
        return refused
    if not cards or (names and names[0] not in [name_of(card) for card in cards]):
        return Refusal("needs_suit" if tariff.suit else "empty_hand", RULE, hero, what=tariff.suit)
    return None


def pay(ctx: Context, use: Use, tariff: Tariff, names: tuple[str, ...]) -> None:
    """An answer to a trigger has no room to name the card, so that is asked."""
    hero = use.user
    options = tuple(dict.fromkeys([name_of(card) for card in fitting(hero, tariff)]))
    if not names and options:
        question = Question("which_card", RULE, hero, what=use.ability.name)
        names = (ctx.ask(hero, question, options) if use.ability.trigger else options[0],)
    for card in holding.find(hero, names, ORDINARY):
        use.card = placed(card, BLOCKED if tariff.blocks else IN_HAND)
        ctx.spent(hero, "cards", 1)
        if tariff.blocks:
            ctx.emit("card_to_blocked", RULE, hero, what=name_of(card))
            holding.move(ctx, hero, card, BLOCKED)
        else:
            ctx.emit("card_to_discard", RULE, hero, what=name_of(card))
            holding.spend(ctx, hero, (card,))


def _effects_of(fight: Fight, hero: Fighter, card: int) -> list[tuple[Fighter, Effect]]:
    return [
        (bearer, effect)
        for bearer in fight.fighters
        for effect in bearer.effects
        if effect.card == card and effect.source == hero.id
    ]


def _is_at_work(fight: Fight, hero: Fighter, card: int) -> bool:
    laid = any(zone.card == card and zone.source == hero.id for zone in fight.zones)
    return laid or bool(_effects_of(fight, hero, card))


def after_use(ctx: Context, use: Use, tariff: Tariff) -> None:
    """Tie the blocked card to what it keeps going. If Fracas knows of nothing, it stays blocked."""
    fight, hero, card = ctx.fight, use.user, use.card
    focus = hero.effect(CONCENTRATING) if use.ability.concentration else None
    if focus is not None and not _is_at_work(fight, hero, card):
        tied = focus.changed(focus.level, focus.ends)
        tied.card = card
        hero.effects[hero.effects.index(focus)] = tied
    if tariff.blocked_for or use.saved or _is_at_work(fight, hero, card):
        until = hero.next_start(tariff.blocked_for)[1] if tariff.blocked_for else 0
        _keep(fight, [*_keepings(fight), _Keeping(hero.id, card, until, int(tariff.discards))])
    review(ctx)


def _is_over(fight: Fight, keeping: _Keeping, opening: bool) -> bool:
    hero = fight.fighters[keeping.hero]
    if keeping.card not in hero.cards:
        return True
    if keeping.until:
        return hero.clock + int(opening) >= keeping.until
    return not _is_at_work(fight, hero, keeping.card)


def review(ctx: Context, opening: bool = False) -> None:
    """Free each card whose effect is over, and end each effect whose card has been moved.

    `opening`: the heroes' turns are about to start, and they have yet to draw.
    """
    fight = ctx.fight
    if _KEPT not in fight.piles:
        return
    keepings = _keepings(fight)
    over = [keeping for keeping in keepings if _is_over(fight, keeping, opening)]
    _keep(fight, [keeping for keeping in keepings if keeping not in over])
    for keeping in over:
        hero, card = fight.fighters[keeping.hero], keeping.card
        if card in hero.cards:
            _free(ctx, hero, card, keeping.discards > 0)
        fight.zones = tuple([z for z in fight.zones if z.card != card or z.source != hero.id])
        for bearer, effect in _effects_of(fight, hero, card):
            lift(ctx, bearer, effect)
        ctx.game.refresh_auras(ctx)


def _free(ctx: Context, hero: Fighter, card: int, discards: bool) -> None:
    ctx.emit(
        "card_to_discard" if discards else "card_to_hand", BLOCK_RULE, hero, what=name_of(card)
    )
    if discards:
        holding.spend(ctx, hero, (card,))
    else:
        holding.move(ctx, hero, card, IN_HAND)


def blocks_any(hero: Fighter) -> bool:
    return any(BLOCKED <= card < IN_SLOT for card in hero.cards)


def free_all(ctx: Context, hero: Fighter) -> None:
    for card in holding.at(hero, (BLOCKED,)):
        _free(ctx, hero, card, discards=False)
    review(ctx)
