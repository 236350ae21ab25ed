"""Carrying plans out, through the rules, which may refuse them."""

from typing import Final

from fracas.core.play.actions import Action, Order, actor_refusal, aim_refusal, attempt
from fracas.core.play.context import Context
from fracas.core.play.questions import Question
from fracas.core.rules.movement.approach import move_along
from fracas.core.rules.movement.doors import OPEN
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.modifiers import SPEED
from fracas.core.tactics import footwork
from fracas.core.tactics.choosing import choose, esteem_for, plans_for
from fracas.core.tactics.leaps import leap_from
from fracas.core.tactics.means import Means
from fracas.core.tactics.plan import Plan
from fracas.core.tactics.turn import Turn

_MOST_PLANS: Final = 16  # in a turn, so that nothing is tried for ever


def act(ctx: Context, turn: Turn) -> None:
    """Do what is worth most, again and again, while anything is worth doing."""
    plans = plans_for(turn, turn.options())
    for _ in range(_MOST_PLANS):
        plan = choose(turn, plans) if plans else None
        if plan is None:
            return
        lent, budget = turn.lent(), _budget(turn, plan)
        changed = _follow(ctx, turn, plan)
        if ctx.game.beaten(turn.actor):
            return
        if changed and _has_opened_more(turn, plan, lent, budget):
            turn.look()
            plans = plans_for(turn, turn.options())
            continue
        # What was worth nothing a moment ago is not weighed again, unless it has moved.
        moved, target = changed and plan.walks, plan.target
        plans = [
            each
            for each in plans
            if each.esteem > 0.0
            and (each.target is not NOBODY or (moved and each.means.hostile))
            and each.renew(esteem_for(turn, each.means))
        ]
        if plans and changed:
            turn.look()
            if turn.struck and not turn.favourites and target in turn.foes:
                turn.favourites = [target]  # it is only more tempting for being hurt


def _budget(turn: Turn, plan: Plan) -> int:
    """How much of its turn is left, where the plan might add to that."""
    if plan.means.ability is None:
        return -1
    return sum([turn.actor.count(counter) for counter in turn.fight.game.budget])


def _has_opened_more(turn: Turn, plan: Plan, lent: tuple[Means, ...], budget: int) -> bool:
    """May it now do what it could not: by a new condition or stack, or with more of a turn?"""
    if turn.profile.needs or 0 <= budget <= _budget(turn, plan):
        return True
    return any(means not in lent and not means.triggered for means in turn.lent())


def _follow(ctx: Context, turn: Turn, plan: Plan) -> bool:
    """True if the fight may have changed. What went wrong is not tried again."""
    fight, actor, means, target = ctx.fight, turn.actor, plan.means, plan.target
    order = plan.order(actor)
    if plan.walks:
        if actor_refusal(fight, order) is not None:
            plan.esteem = 0.0
            return False
        if not _walk_up(ctx, turn, means, target):
            return False
        if means.area is not None or means.charges or turn.boon_waits:
            return True
    turn.tactics.lead_in(ctx, turn, order)
    if attempt(ctx, order):
        turn.struck = turn.struck or means.hostile
        if means.cost in ctx.game.free_costs and not means.limited:
            plan.esteem = 0.0
            turn.done += (means,)
    elif actor_refusal(fight, order) is not None:
        plan.esteem = 0.0
    else:
        turn.refused.append((means.index, target.id))
    return True


def _walk_up(ctx: Context, turn: Turn, means: Means, target: Fighter) -> bool:
    move, toll = footwork.way_to(turn, target, means.reach, turn.budget())
    if move is None or not footwork.arrives(turn, move, target, means.reach):
        turn.refused.append((means.index, target.id))
    elif target.id not in turn.tolls and toll > footwork.exposure(turn):
        turn.tolls[target.id] = toll
    elif attempt(ctx, move):
        turn.tolls.clear()
        return True
    else:
        turn.tolls[target.id] = footwork.OUT_OF_REACH
    return False


def close_up(ctx: Context, turn: Turn, target: Fighter, reach: int, budget: int) -> bool:
    """Walk towards the target, through a door if need be. True if that changed anything."""
    fight, actor = ctx.fight, turn.actor
    before = walk_budget(fight, actor)
    move = footwork.way_to(turn, target, reach, budget)[0]
    moved = move is not None and attempt(ctx, move)
    grid = fight.grid
    shut = grid is not None and len(grid.opened) < len(grid.layout.doors)
    if shut and not fight.sees(actor, target) and attempt(ctx, Order(OPEN, actor)):
        left = budget - (before - walk_budget(fight, actor))
        move = footwork.way_to(turn, target, reach, left)[0]
        if move is not None:
            attempt(ctx, move)
        return True
    return moved


def keep_range(ctx: Context, turn: Turn, foe: Fighter) -> None:
    fight, actor = ctx.fight, turn.actor
    distance, reply = fight.distance(actor, foe), turn.matchup(foe).reply
    if reply.ranged:
        reach = turn.range_for(foe)
        if distance > reach and footwork.exposure(turn) == 0.0:
            close_up(ctx, turn, foe, reach, walk_budget(fight, actor))
    elif turn.keeps_away(foe):
        safe = min(turn.range_for(foe), foe.stat(SPEED) + reply.reach + 1)
        if distance <= reply.reach:
            if turn.profile.leaps and (leap := leap_from(turn, foe)) is not None:
                attempt(ctx, leap)
        # Half a retreat is none: the foe would catch up all the same.
        elif 0 < safe - distance <= (budget := walk_budget(fight, actor)) // 2:
            back_off(ctx, turn, safe, budget)


def back_off(ctx: Context, turn: Turn, wanted: int, budget: int) -> bool:
    """Step away from the nearest foe, unless that gives anyone an opportunity attack."""
    path = footwork.retreat(turn, turn.nearest, wanted, budget)
    if not path or footwork.toll(turn, path) > 0.0:
        return False
    return attempt(ctx, move_along(turn.actor, path))


def best_order(turn: Turn, question: Question, actions: tuple[Action, ...]) -> Order | None:
    """Among actions granted out of turn."""
    fight, who = turn.fight, turn.actor
    granted = {action.id: action for action in actions}
    candidates = [
        means
        for means in turn.profile.granted + list(turn.lent())
        if means.action.id in granted and turn.tactics.grants(question, means)
    ]
    for _ in range(_MOST_PLANS):
        plan = choose(turn, plans_for(turn, candidates))
        if plan is None:
            break
        order = plan.order(who)
        order.action = granted[order.action.id]
        if actor_refusal(fight, order) is not None:
            candidates.remove(plan.means)
        elif aim_refusal(fight, order) is not None:
            turn.refused.append((plan.means.index, plan.target.id))
        else:
            return order
    return None
