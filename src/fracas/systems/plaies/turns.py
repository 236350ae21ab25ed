"""The turn, our stand-in: a hand of Actions, which pay for moves and reactions too."""

from typing import Final

from fracas.kit import (
    FREE,
    NO_ACTION,
    NO_REACTION,
    REACTION,
    Fight,
    Fighter,
    Order,
    Refusal,
    hindrance,
)
from fracas.systems.plaies.conditions.definitions import in_last_action, is_dying

RULE: Final = "plaies.turn"

ACTION: Final = "action"
MOVES: Final = "moves"  # those that cost no Action, as a foe's does
PARRY: Final = "parry"
INTERPOSE: Final = "interpose"
BUDGET: Final = (ACTION, MOVES, PARRY, INTERPOSE)
SQUARES_LEFT: Final = "stride"  # of a move that is paid for
ATTACKS_MADE: Final = "attacks_made"
WITHHELD: Final = "withheld"  # the Actions that it would have in hand if it were not Mourant

# On the sheet.
ACTIONS: Final = "actions"
REACTS: Final = "reacts"

PRICES: Final = {FREE: 0, ACTION: 1, REACTION: 1, "two_actions": 2, "three_actions": 3}


def equip(fighter: Fighter) -> None:
    refill(fighter)
    _renew_reactions(fighter)


def start_round(fight: Fight) -> None:
    for fighter in fight.fighters:
        _renew_reactions(fighter)


def end_turn(fighter: Fighter) -> None:
    fighter.surprised = False
    refill(fighter)


def refill(fighter: Fighter) -> None:
    """As its turn ends, so that each reaction is paid for out of the turn to come."""
    counters = fighter.counters
    counters[ACTION] = fighter.stat(ACTIONS)
    counters[SQUARES_LEFT] = counters[ATTACKS_MADE] = 0
    if moves := fighter.stat(MOVES):
        counters[MOVES] = moves
    if is_dying(fighter):
        cut_to_one_action(fighter)


def cut_to_one_action(fighter: Fighter) -> None:
    fighter.counters[WITHHELD] = max(0, fighter.count(ACTION) - 1)
    fighter.spend(ACTION, fighter.count(WITHHELD))
    fighter.counters[SQUARES_LEFT] = 0
    if fighter.count(MOVES):
        fighter.counters[MOVES] = 0


def give_back_actions(fighter: Fighter) -> None:
    """It is Mourant no longer. A turn that is under way keeps to its one Action."""
    if not fighter.in_turn:
        fighter.gain(ACTION, fighter.count(WITHHELD))
        if moves := fighter.stat(MOVES):
            fighter.counters[MOVES] = moves
    fighter.forget(WITHHELD)


def _renew_reactions(fighter: Fighter) -> None:
    if fighter.stat(REACTS):
        fighter.counters[PARRY] = fighter.counters[INTERPOSE] = 1


def cost_of(order: Order) -> str:
    return FREE if in_last_action(order.actor) else order.cost


def cost_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    price = PRICES[cost]
    if not price:
        return None
    if fighter.surprised:
        return Refusal("surprised", RULE, fighter)
    refused = hindrance(fighter, NO_REACTION if cost == REACTION else NO_ACTION)
    if refused is not None:
        return refused
    left = fighter.count(ACTION)
    if left >= price:
        return None
    rule = "plaies.dying" if is_dying(fighter) else RULE
    return Refusal("too_dear" if left else "spent", rule, fighter, amount=price, what=ACTION)


def pay(fighter: Fighter, cost: str) -> None:
    if cost != FREE:
        fighter.spend(ACTION, PRICES[cost])
