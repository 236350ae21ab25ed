"""Initiative, the turn's budget, and movement."""

from typing import Final

from fracas.kit import (
    FREE,
    INITIATIVE,
    MOVED,
    NO_ACTION,
    NO_MOVEMENT,
    REACTION,
    SAVE,
    SPEED,
    Ability,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Pool,
    Refusal,
    approaches,
    bonus_to,
    cure,
    hindrance,
)
from fracas.systems.aubaine.conditions import AGONIE, ESCAPES, FRIGHTENED, PRONE, RUNNING
from fracas.systems.aubaine.rolls import passes, roll

BUDGET: Final = ("action", "bonus_action", REACTION)
# For a state whose source names no DC, as when the GM applies it by hand.
USUAL_DIFFICULTY: Final = 15

_D4: Final = Pool(1, 4)
_LAST: Final = 10_000_000


def initiative(ctx: Context, fighter: Fighter) -> int:
    if ctx.fight.flag("group_initiative"):
        for other in ctx.fight.fighters:
            alike = other.sheet.name == fighter.sheet.name and other.side == fighter.side
            if alike and other.initiative is not None:
                ctx.emit("initiative", "aubaine.group-initiative", fighter, amount=other.initiative)
                return other.initiative
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(fighter.stat("dexterity"), "dexterity", "aubaine.initiative")
    tally.gather(fighter, INITIATIVE)
    result = ctx.roll(_D4, fighter, INITIATIVE) + tally.total
    ctx.emit("initiative", "aubaine.initiative", fighter, amount=result)
    return result


def surprise_delay(fight: Fight, fighter: Fighter) -> int:
    return _LAST if fighter.surprised and fight.round <= 1 else 0


def extend_block(fight: Fight) -> None:
    """Allies who follow one another in the order act together. The dead do not part them."""
    first = fight.fighters[fight.active]
    while first.alive and fight.waiting:
        following = fight.fighters[fight.waiting[0]]
        if following.alive and (
            following.side != first.side or following.surprised != first.surprised
        ):
            return
        fight.actors.append(fight.waiting.pop(0))


def reaction_refusal(fighter: Fighter) -> Refusal | None:
    if fighter.surprised:
        return Refusal("surprised", "aubaine.surprise", fighter)
    return Refusal("own_turn", "aubaine.turn", fighter) if fighter.in_turn else None


def skill_refusal(fighter: Fighter, skill: Ability) -> Refusal | None:
    """Agonie bars what costs Energy. Who cannot act cannot choose to play a free Skill either."""
    if skill.spends and fighter.has(AGONIE):
        return Refusal("hindered", AGONIE.rule, fighter, what=AGONIE.id)
    return hindrance(fighter, NO_ACTION) if skill.cost == FREE and not skill.trigger else None


def try_escapes(ctx: Context, fighter: Fighter) -> None:
    """One Roll for each state, against the hardest of its sources."""
    for state, stat, skill in ESCAPES:
        if fighter.has(state):
            sources = [effect for effect in fighter.effects if effect.condition is state]
            difficulty = max([effect.difficulty or USUAL_DIFFICULTY for effect in sources])
            result = roll(ctx, fighter, stat, skill, SAVE)
            if passes(ctx, fighter, result, difficulty, "aubaine.states"):
                cure(ctx, fighter, state)


def speed(fighter: Fighter) -> int:
    stuck = fighter.flagged(NO_MOVEMENT) is not None
    return 0 if stuck else max(0, fighter.stat(SPEED) + bonus_to(fighter, SPEED))


def _unspent(fighter: Fighter) -> int:
    return max(0, speed(fighter) * (2 if fighter.has(RUNNING) else 1) - fighter.count(MOVED))


def square_cost(fighter: Fighter) -> int:
    """Crawling is at half Speed."""
    return 2 if fighter.has(PRONE) else 1


def movement_left(fighter: Fighter) -> int:
    return _unspent(fighter) // square_cost(fighter)


def fear_refusal(fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
    for effect in mover.effects:
        source = fight.fighter(effect.source)
        feared = effect.condition is FRIGHTENED and effect.source >= 0 and source.alive
        if feared and approaches(fight, mover, path, source):
            return Refusal("afraid", FRIGHTENED.rule, mover, source)
    return None


def _can_stand(fight: Fight, fighter: Fighter) -> Refusal | None:
    if not fighter.has(PRONE):
        return Refusal("lacks_condition", PRONE.rule, fighter, what=PRONE.id, firm=True)
    if fighter.has(AGONIE):
        return Refusal("hindered", AGONIE.rule, fighter, what=AGONIE.id)
    if speed(fighter) == 0 or _unspent(fighter) < speed(fighter) // 2:
        return hindrance(fighter, NO_MOVEMENT) or Refusal("no_movement", PRONE.rule, fighter)
    return None


def _stand(ctx: Context, order: Order) -> None:
    order.actor.gain(MOVED, speed(order.actor) // 2)
    cure(ctx, order.actor, PRONE)


def _is_prone(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(PRONE)


STAND: Final = Action("stand", PRONE.rule, _stand, ready=_can_stand, applies=_is_prone, quiet=True)
