"""Whom a triggered area catches, if that is its owner's to choose: no command has named them."""

from dataclasses import replace

from fracas.core.abilities.areas import in_area
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.play.questions import NO, YES, Question
from fracas.core.state.clauses import CHOSEN
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import FOE


def ask_area_targets(ctx: Context, use: Use) -> list[Fighter]:
    """It is asked about each in turn. By default it picks those that `chosen` would mean."""
    ability, user = use.ability, use.user
    area, who = ability.area, ability.affects
    if area is None or who is None or who.kinds != (CHOSEN,) or ctx.fight.grid is None:
        return use.targets
    if use.order.targets:  # its answer named them
        return use.targets
    found: list[Fighter] = []
    for each in in_area(ctx.fight, use.order, replace(ability, affects=None), area):
        if ctx.fight.knows_of(user, each):
            question = Question("picks", ctx.game.cites.ability, user, each, what=ability.name)
            usual = user.sides_with(each) != (ability.target == FOE)
            if ctx.ask(user, question, (YES, NO) if usual else (NO, YES)) == YES:
                found.append(each)
    return found
