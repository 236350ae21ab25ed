"""Parer and Interposer: the only moments at which Armour counts."""

from typing import Final

from fracas.kit import (
    DAMAGED,
    DEFENCE,
    REACTION,
    Ability,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    Question,
    Refusal,
    Tally,
    afflict,
)
from fracas.systems.plaies.conditions import REACTED
from fracas.systems.plaies.stats import add_armour
from fracas.systems.plaies.turns import ACTION, INTERPOSE, PARRY, RULE, cost_refusal

INTERPOSE_SQUARES: Final = 2


def armour_score(score: Tally, fighter: Fighter, blow: Harm) -> int:
    add_armour(score, fighter.sheet.stats)
    tags = (blow.type,) if blow.weapon is None else blow.weapon.tags
    score.gather(fighter, DEFENCE, tags, blow.source.id)
    return max(0, score.total)


def _has_ready(fighter: Fighter, reaction: str) -> bool:
    return fighter.count(reaction) > 0 and cost_refusal(fighter, REACTION) is None


def can_parry(blow: Harm) -> bool:
    return _has_ready(blow.target, PARRY) and armour_score(Tally(), blow.target, blow) > 0


def can_interpose(fight: Fight, ally: Fighter, blow: Harm) -> bool:
    target = blow.target
    return (
        ally.side == target.side
        and ally is not target
        and ally is not blow.source
        and ally.alive
        and not ally.hidden
        and fight.distance(ally, target) <= INTERPOSE_SQUARES
        and _has_ready(ally, INTERPOSE)
        and fight.sees(ally, target)
    )


def _window(fight: Fight, blow: Harm) -> Question | None:
    question: Question | None = None
    if can_parry(blow):
        question = _question(blow)
        question.offer(blow.target, PARRY)
    for ally in fight.fighters:
        if can_interpose(fight, ally, blow):
            question = question or _question(blow)
            question.offer(ally, INTERPOSE)
    return question


def _question(blow: Harm) -> Question:
    return Question(PARRY, "plaies.parry", blow.source, blow.target, blow.amount)


def defend(ctx: Context, blow: Harm) -> None:
    """Once its damage is known, one creature may meet a blow. It then takes what is left."""
    if blow.amount <= 0 or blow.source is blow.target:
        return
    question = _window(ctx.fight, blow)
    choice = None if question is None else ctx.react(question)
    if choice is None:
        return
    defender = choice.who
    defender.spend(ACTION)
    defender.spend(choice.option)
    stopped = armour_score(ctx.tally(defender, DAMAGED), defender, blow)
    rule = "plaies.parry" if choice.option == PARRY else "plaies.interpose"
    ctx.emit(choice.option, rule, defender, blow.target)
    blow.target = defender
    ctx.tally(defender, DAMAGED).add(-min(stopped, blow.amount), PARRY, rule)
    blow.amount = max(0, blow.amount - stopped)


def repeat_refusal(user: Fighter, ability: Ability) -> Refusal | None:
    """An ability used as a reaction is a kind of its own: once a round."""
    for effect in user.effects:
        if effect.condition is REACTED and effect.note == ability.name:
            return Refusal("once_a_round", RULE, user, what=ability.name)
    return None


def note_reaction(ctx: Context, user: Fighter, ability: Ability) -> None:
    mark = Effect(REACTED, ends=(ctx.fight.round_end(),), note=ability.name)
    afflict(ctx, user, mark, quietly=True)
