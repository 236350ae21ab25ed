"""Parry and Interpose: the only moments at which Armour counts."""

from typing import Final

from fracas.kit import (
    BY_ABILITY,
    DAMAGED,
    REACTION,
    Context,
    Fight,
    Fighter,
    Harm,
    Question,
    Tally,
    damage_event,
    next_reaction,
)
from fracas.systems.plaies.attack.armour import armour_score
from fracas.systems.plaies.conditions.definitions import LAST_ACTION
from fracas.systems.plaies.turns import ACTION, INTERPOSE, PARRY, REACTS, cost_refusal

INTERPOSE_SQUARES: Final = 2


def _has_ready(fighter: Fighter, reaction: str) -> bool:
    return fighter.count(reaction) > 0 and cost_refusal(fighter, REACTION) is None


def _can_parry(harm: Harm) -> bool:
    return _has_ready(harm.target, PARRY) and armour_score(Tally(), harm.target, harm) > 0


def _can_interpose(fight: Fight, ally: Fighter, harm: Harm) -> bool:
    target = harm.target
    return (
        ally is not target
        and ally is not harm.source
        and ally.alive
        and not ally.hidden
        and fight.distance(ally, target) <= INTERPOSE_SQUARES
        and _has_ready(ally, INTERPOSE)
        and fight.sees(ally, target)
    )


def _offer_reactions(fight: Fight, harm: Harm) -> Question | None:
    question: Question | None = None
    if _can_parry(harm):
        question = _question(harm)
        question.offer(harm.target, PARRY)
    target = harm.target
    for ally in fight.near(target.square, target.size, INTERPOSE_SQUARES):
        if ally.side == target.side and _can_interpose(fight, ally, harm):
            question = question or _question(harm)
            question.offer(ally, INTERPOSE)
    return question


def _question(harm: Harm) -> Question:
    return Question(PARRY, "plaies.parry", harm.source, harm.target, harm.total)


def defend(ctx: Context, harm: Harm) -> None:
    """Once its damage is known, one creature may meet a blow. It then takes what is left."""
    event = damage_event(ctx, harm)
    if harm.total <= 0 or harm.source is harm.target:
        return
    choice = next_reaction(ctx, event, _offer_reactions(ctx.fight, harm))
    if choice is None:
        return
    defender = choice.who
    defender.spend(ACTION)
    defender.spend(choice.option)
    stopped = armour_score(ctx.tally(defender, DAMAGED), defender, harm)
    rule = "plaies.parry" if choice.option == PARRY else "plaies.interpose"
    ctx.emit(choice.option, rule, defender, harm.target)
    harm.target = defender
    event.redirect(defender)
    ctx.tally(defender, DAMAGED).add(-min(stopped, harm.total), PARRY, rule)
    harm.lessen(stopped)


def defend_against_ability(ctx: Context, harm: Harm) -> None:
    """Damage with no attack roll can be parried if it has one target and allows no save."""
    if harm.cause == BY_ABILITY:
        defend(ctx, harm)


def reactions_of(fighter: Fighter) -> tuple[str, ...]:
    parries = (PARRY, INTERPOSE) if fighter.stat(REACTS) else ()
    return parries if fighter.sheet.dies_at_zero else (*parries, LAST_ACTION.id)
