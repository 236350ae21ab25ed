"""How skilled tactics spend tokens, and which cards they can spare for a totem."""

from typing import Final

from fracas.kit import NOBODY, UP, Ability, Context, Fighter, Order, TurnState, attempt
from fracas.systems.cardenveil.abilities.casting import USE
from fracas.systems.cardenveil.cards import hand, paying, totems
from fracas.systems.cardenveil.cards.card import (
    NO_CARD,
    is_stored,
    name_of,
    rank_of,
    suit_of,
)
from fracas.systems.cardenveil.cards.prices import card_cost_of
from fracas.systems.cardenveil.creatures.stats import AGILITY, SOCIAL, SPIRIT, STRENGTH, modifier
from fracas.systems.cardenveil.tokens import attack_effects, latest_attack, pools
from fracas.systems.cardenveil.tokens.attack_commands import (
    TOKEN_COMMAND,
    TOKEN_CURVE,
    TOKEN_DOUBLE,
    TOKEN_ECHO,
)
from fracas.systems.cardenveil.tokens.attack_effects import MOST_CURVED, can_buy
from fracas.systems.cardenveil.tokens.card_effects import TOKEN_STORE, TOKEN_SUIT
from fracas.systems.cardenveil.tokens.latest_attack import LatestAttack

_WORTH_COPYING: Final = 10  # a rank


def improve_hand(ctx: Context, turn: TurnState) -> None:
    """With the tokens that no attack is likely to want."""
    hero = turn.actor
    spare_agility = hero.count(pools.POOLS[AGILITY]) > int(len(turn.foes) > 1)
    if spare_agility and (suit := _suit_lacked(hero)):
        worst = hand.least_useful(hero)
        if worst != NO_CARD and suit_of(worst) != suit:
            order = Order(TOKEN_SUIT, hero)
            order.words = {"card": name_of(worst), "suit": suit}
            attempt(ctx, order)
    if pools.has(hero, SPIRIT) and not attack_effects.can_echo(hero.weapon):
        _store_a_high_card(ctx, hero)


def _has_the_cards(hero: Fighter, ability: Ability) -> bool:
    return paying.price_refusal(Order(USE, hero, ability=ability), ability) is None


def _suit_lacked(hero: Fighter) -> str:
    """That of its first ability, if it can pay for none."""
    suit = ""
    for ability in hero.sheet.abilities:
        card_cost = card_cost_of(ability)
        if card_cost.priced and not card_cost.unprepared:
            if _has_the_cards(hero, ability):
                return ""
            suit = suit or card_cost.suit
    return suit


def _store_a_high_card(ctx: Context, hero: Fighter) -> None:
    """It will pay twice, since the slot yields a copy."""
    if any(is_stored(card) for card in hero.cards):
        return
    for card in hero.cards:
        if rank_of(card) >= _WORTH_COPYING and any(
            card_cost_of(ability).suit == suit_of(card) for ability in hero.sheet.abilities
        ):
            order = Order(TOKEN_STORE, hero)
            order.words = {"card": name_of(card)}
            attempt(ctx, order)
            return


def can_spare(hero: Fighter, totem: Ability) -> bool:
    """One blocked card at a time, and never a card without which it could not pay an ability."""
    card_cost = card_cost_of(totem)
    if card_cost.blocks and totems.blocks_any(hero):
        return False
    without = hero.copy()
    hand.remove(without, totems.usable_cards(hero, card_cost)[0])
    return all(
        _has_the_cards(without, ability) or not _has_the_cards(hero, ability)
        for ability in hero.sheet.abilities
        if card_cost_of(ability).priced
    )


def _in_reach(turn: TurnState, attacker: Fighter, metres: float) -> list[Fighter]:
    """Standing foes, the frailest first."""
    foes = [f for f in turn.foes if f.status == UP and turn.fight.reaches(attacker, f, metres)]
    return sorted(foes, key=lambda foe: foe.hp)


def _other_targets(turn: TurnState, made: LatestAttack) -> list[Fighter]:
    struck = {blow.target for blow in made.results}
    others = [f for f in _in_reach(turn, made.attacker, made.weapon.reach) if f.id not in struck]
    return others[: 1 + MOST_CURVED - len(struck)]


def add_to_attack(ctx: Context, turn: TurnState) -> None:
    """To its latest. The second attack comes first, as the others then multiply it."""
    fight, hero = ctx.fight, turn.actor
    doubles, curves = can_buy(hero, STRENGTH), can_buy(hero, AGILITY) and len(turn.foes) > 1
    made = latest_attack.latest(fight, hero) if doubles or curves or can_buy(hero, SPIRIT) else None
    if made is not None and doubles:
        target = attack_effects.next_target(fight, made)
        standing = [target] if target.status == UP else _other_targets(turn, made)
        if standing and attempt(ctx, Order(TOKEN_DOUBLE, hero, standing[0])):
            made = latest_attack.latest(fight, hero)
    if made is not None and curves and any(blow.hit for blow in made.results):
        order = Order(TOKEN_CURVE, hero)
        order.targets = tuple(_other_targets(turn, made))
        if order.targets and attempt(ctx, order):
            made = latest_attack.latest(fight, hero)
    if made is None or not attack_effects.can_echo(made.weapon):
        return
    if any(blow.dealt > 0 and fight.fighters[blow.target].status == UP for blow in made.results):
        attempt(ctx, Order(TOKEN_ECHO, hero))


def command_an_ally(ctx: Context, turn: TurnState) -> None:
    """The hardest hitter who has a foe in reach."""
    hero = turn.actor
    if not can_buy(hero, SOCIAL):
        return
    order, hardest = Order(TOKEN_COMMAND, hero), 0
    for ally in ctx.fight.fighters:
        if ally.side == hero.side and ally.status == UP and ally is not hero:
            weapon = ally.weapon
            blow = weapon.damage.highest() + 2 * modifier(ally, weapon.stat)
            if blow > hardest and (foes := _in_reach(turn, ally, weapon.reach)):
                order.other, order.target, hardest = ally, foes[0], blow
    if order.other is not NOBODY and attempt(ctx, order):
        add_to_attack(ctx, turn)
