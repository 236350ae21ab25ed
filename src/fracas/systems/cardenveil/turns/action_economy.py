"""What a creature has to spend each round, and what converts into what."""

from typing import Final

from fracas.kit import (
    CONVERSION,
    FREE,
    MOVED,
    NEVER,
    NO_ACTION,
    NO_REACTION,
    REACTION,
    UP,
    Context,
    Fighter,
    Refusal,
    cure,
    hindrance,
)
from fracas.systems.cardenveil.conditions.definitions import COMPELLED, NO_BONUS_ACTION, PARALYSED
from fracas.systems.cardenveil.conditions.marks import COORDINATED, drop_mark

RULE: Final = "cardenveil.resources"

ACTION: Final = "action"
BONUS_ACTION: Final = "bonus_action"
BOTH_ACTIONS: Final = "both_actions"
REACTION_AND_ACTION: Final = "reaction_and_action"
AT_WILL: Final = "at_will"  # free, and needs no turn
OWN_REACTION: Final = "own_reaction"  # a Reaction with a special condition: nothing converts to it
LEGENDARY_ACTION: Final = "legendary_action"
LEGENDARY_REACTION: Final = "legendary_reaction"
LAIR_ACTION: Final = "lair_action"
SCRIPTED: Final = "scripted"

# Counters that start each round at nothing.
MOVES: Final = "moves"  # the parts that its Movement has been split into
ATTACKED_WITH: Final = "attacked_with"  # the hand of its Action's attack: 1, 2, or 3 for neither
QUICK_SHOTS: Final = "quick_shots"
HARMED: Final = "harmed"  # it has used a harmful ability, while it owed an attack
BROKE_FREE: Final = "broke_free"
BOUGHT: Final = "bought"  # the pools of tokens whose attack effect it has used
OWED_ACTION: Final = "owed_action"
OWED_BONUS_ACTION: Final = "owed_bonus_action"

BUDGET: Final = (ACTION, BONUS_ACTION, REACTION)
FREE_COSTS: Final = (FREE, SCRIPTED, AT_WILL)
OFF_TURN_COSTS: Final = (REACTION, REACTION_AND_ACTION, LEGENDARY_REACTION, SCRIPTED, AT_WILL)
_PER_ROUND: Final[tuple[str, ...]] = (
    MOVES,
    MOVED,
    ATTACKED_WITH,
    QUICK_SHOTS,
    HARMED,
    BROKE_FREE,
    BOUGHT,
)
BOSS_RULES: Final = {
    LEGENDARY_ACTION: "cardenveil.legendary-actions",
    LEGENDARY_REACTION: "cardenveil.legendary-reactions",
    LAIR_ACTION: "cardenveil.lair-actions",
}


def refill(fighter: Fighter) -> None:
    """A new round's resources, less what Precipitation borrowed from it."""
    counters = fighter.counters
    counters[ACTION] = counters[REACTION] = 1
    counters[BONUS_ACTION] = fighter.stat(BONUS_ACTION)
    if OWED_ACTION in counters:
        fighter.spend(ACTION, counters.pop(OWED_ACTION))
        fighter.spend(BONUS_ACTION, counters.pop(OWED_BONUS_ACTION, 0))
    for counter in _PER_ROUND:
        if counter in counters:
            counters[counter] = 0
    for counter in BOSS_RULES:
        if most := fighter.stat(counter):
            counters[counter] = most


def forfeit_actions(fighter: Fighter) -> None:
    fighter.counters[ACTION] = fighter.counters[BONUS_ACTION] = 0


def has_attacked(fighter: Fighter) -> bool:
    """This round, as rage or a provocation would have it."""
    return bool(fighter.count(ATTACKED_WITH) or fighter.count(QUICK_SHOTS) or fighter.count(HARMED))


def is_yet_to_act(fighter: Fighter) -> bool:
    """Is its turn open, with its Action, Bonus Action and Movement all untouched?"""
    if not fighter.in_turn or fighter.count(MOVES) or fighter.count(MOVED):
        return False
    return fighter.count(ACTION) > 0 and fighter.count(BONUS_ACTION) >= fighter.stat(BONUS_ACTION)


def _has_bonus_action(fighter: Fighter) -> bool:
    return fighter.count(BONUS_ACTION) > 0 and fighter.flagged(NO_BONUS_ACTION) is None


def _for_bonus_action(fighter: Fighter) -> str:
    if _has_bonus_action(fighter):
        return BONUS_ACTION
    return ACTION if fighter.count(ACTION) > 0 else ""


def _for_reaction(fighter: Fighter, converts: bool) -> str:
    if fighter.has(COORDINATED):
        return COORDINATED.id
    if fighter.count(REACTION) > 0:
        return REACTION
    greater = _for_bonus_action(fighter) if converts else ""
    if greater == ACTION and fighter.flagged(COMPELLED) is not None and not has_attacked(fighter):
        return ""
    return "" if greater and fighter.standing.get(CONVERSION) == NEVER else greater


def _beside_the_action(fighter: Fighter) -> bool:
    """Is there a Reaction to be had without converting the Action?"""
    return _for_reaction(fighter, converts=True) not in ("", ACTION)


def resource_for(fighter: Fighter, cost: str) -> str:
    """What would pay a cost: the least resource that converts down to it, or nothing."""
    if cost in (REACTION, OWN_REACTION):
        return _for_reaction(fighter, converts=cost == REACTION)
    if cost == BONUS_ACTION:
        return _for_bonus_action(fighter)
    if cost == BOTH_ACTIONS:
        return cost if fighter.count(ACTION) > 0 and _has_bonus_action(fighter) else ""
    if cost == REACTION_AND_ACTION:
        return cost if fighter.count(ACTION) > 0 and _beside_the_action(fighter) else ""
    if cost == LEGENDARY_REACTION and not fighter.stat(cost):
        cost = LEGENDARY_ACTION
    return cost if fighter.count(cost) > 0 else ""


def takes_the_action(fighter: Fighter, cost: str) -> bool:
    return resource_for(fighter, cost) in (ACTION, BOTH_ACTIONS, REACTION_AND_ACTION)


def left_after(fighter: Fighter, first: str, second: str) -> bool:
    """Could it still pay the second cost, having paid the first?"""
    twin, paid = fighter.copy(), resource_for(fighter, first)
    if paid == COORDINATED.id:
        drop_mark(twin, COORDINATED)
    else:
        twin.spend(paid)
    return resource_for(twin, second) != ""


def resource_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    if resource_for(fighter, cost):
        return None
    if cost == BOTH_ACTIONS:
        return Refusal("needs_both_actions", RULE, fighter)
    if cost == REACTION_AND_ACTION:
        return Refusal("needs_reaction_and_action", RULE, fighter)
    if cost == OWN_REACTION:
        return Refusal("spent", "cardenveil.conversion", fighter, what=REACTION)
    return Refusal("spent", BOSS_RULES.get(cost, RULE), fighter, what=cost)


def cost_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    if cost in (FREE, SCRIPTED, AT_WILL):
        return None
    reacting = cost in (REACTION, OWN_REACTION, REACTION_AND_ACTION, LEGENDARY_REACTION)
    refused = hindrance(fighter, NO_REACTION if reacting else NO_ACTION)
    if refused is not None:
        return refused
    return resource_refusal(fighter, cost)


def can_react(fighter: Fighter, converts: bool = True) -> bool:
    if fighter.status != UP or not _for_reaction(fighter, converts):
        return False
    return fighter.flagged(NO_REACTION) is None


def pay(ctx: Context, fighter: Fighter, cost: str) -> None:
    if cost in (FREE, SCRIPTED, AT_WILL):
        return
    if cost == BOTH_ACTIONS:
        forfeit_actions(fighter)
        return
    if cost == REACTION_AND_ACTION:
        fighter.spend(ACTION)
        cost = REACTION
    paid = resource_for(fighter, cost)
    if paid == COORDINATED.id:
        cure(ctx, fighter, COORDINATED)
    elif paid:
        fighter.spend(paid)
        if paid != cost and paid in (ACTION, BONUS_ACTION):
            kind = "converts_to_reaction" if cost == REACTION else "converts_to_bonus_action"
            ctx.emit(kind, "cardenveil.conversion", fighter, what=paid)


def mind_refusal(fighter: Fighter) -> Refusal | None:
    """What stops it from harmonising or altering, which even the paralysed can do."""
    for effect in fighter.effects:
        if NO_REACTION in effect.condition.flags and effect.condition is not PARALYSED:
            return Refusal("hindered", effect.condition.rule, fighter, what=effect.condition.id)
    return resource_refusal(fighter, REACTION)
