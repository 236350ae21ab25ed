"""The order of play."""

from fracas.core.play.context import Context
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, Fighter


def roll_initiative(ctx: Context, fighter: Fighter) -> None:
    if fighter.initiative is None and not fighter.wave:
        fighter.initiative = 0 if fighter.status >= DEAD else ctx.game.initiative(ctx, fighter)


def reorder(fight: Fight) -> None:
    """Sort the order again. Those who have acted this round do not act twice."""
    fighters = fight.fighters
    ranks = [fight.game.rank(fight, fighter) for fighter in fighters]
    if not _is_sorted(fight.order, fighters, ranks):
        ranked = sorted([(-ranks[f.id], -f.precedence, f.id) for f in fighters])
        fight.order = [entry[2] for entry in ranked]
    if fight.waiting:
        waiting = set(fight.waiting)
        fight.waiting = [id for id in fight.order if id in waiting]


def _is_sorted(order: list[int], fighters: list[Fighter], ranks: list[int]) -> bool:
    if len(order) != len(fighters):
        return False
    for place in range(1, len(order)):
        a, b = order[place - 1], order[place]
        if (ranks[a] - ranks[b] or fighters[a].precedence - fighters[b].precedence or b - a) <= 0:
            return False
    return True
