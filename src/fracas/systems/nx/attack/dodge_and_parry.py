"""The dodge and the parry: a roll that takes the place of the target's defence."""

from typing import Final

from fracas.kit import (
    NO_REACTION,
    REACTION,
    Context,
    Effect,
    Event,
    Fight,
    Fighter,
    Question,
    Tally,
    add_effect,
    next_reaction,
)
from fracas.systems.nx.attack.attack_kinds import Swing
from fracas.systems.nx.conditions.definitions import OFF_BALANCE
from fracas.systems.nx.rolls import Result, add_modifiers, d20
from fracas.systems.nx.stats import DEXTERITY, LEVEL, STRENGTH
from fracas.systems.nx.weapons import is_magical

DODGE: Final = "dodge"
PARRY: Final = "parry"
REACTIONS_TAKEN: Final = "reactions_taken"  # this round; only counted under a limit
DODGING_MAGIC: Final = -3

_DODGE_TAGS: Final[tuple[str, ...]] = (DODGE, DEXTERITY)
_PARRY_TAGS: Final[tuple[str, ...]] = (PARRY, STRENGTH)


def start_round(fight: Fight) -> None:
    if fight.number("reactions_per_round"):
        for fighter in fight.fighters:
            fighter.counters[REACTIONS_TAKEN] = 0


def _can_react(fight: Fight, target: Fighter, limit: int) -> bool:
    fumbled = target.effect(OFF_BALANCE)
    if fumbled is not None and fight.round > fumbled.since:
        return False
    if target.flagged(NO_REACTION) is not None:
        return False
    return not limit or target.count(REACTIONS_TAKEN) < limit


def declare_reaction(ctx: Context, attack: Event, target: Fighter, swing: Swing) -> str:
    """The reaction that the target announces before any die is rolled, or nothing."""
    limit = ctx.fight.number("reactions_per_round")
    able = (
        swing.avoidable
        and attack.aimed_at(target) is target
        and _can_react(ctx.fight, target, limit)
    )
    choice = next_reaction(ctx, attack, _question(target, swing) if able else None)
    next_reaction(ctx, attack)
    if choice is None or attack.cancelled or attack.aimed_at(target) is not target:
        return ""
    if limit:
        target.gain(REACTIONS_TAKEN)
    return choice.option


def _question(target: Fighter, swing: Swing) -> Question:
    magical = is_magical(swing.weapon)
    rule = "nx.magic-reaction" if magical else "nx.dodge"
    question = Question("defend", rule, swing.attacker, target, what=swing.weapon.name)
    question.offer(target, DODGE)
    if not magical:
        question.offer(target, PARRY)
    return question


def _rule_of(dodging: bool) -> str:
    return "nx.dodge" if dodging else "nx.parry"


def reaction_tally(
    ctx: Context, target: Fighter, dodging: bool, magical: bool, attacker: Fighter
) -> Tally:
    stat, rule = DEXTERITY if dodging else STRENGTH, _rule_of(dodging)
    tally = ctx.tally(target, REACTION)
    tally.add(target.stat(LEVEL), LEVEL, rule)
    tally.add(target.stat(stat), stat, rule)
    if magical:
        tally.add(DODGING_MAGIC, "against_magic", "nx.magic-reaction")
    add_modifiers(tally, target, REACTION, _DODGE_TAGS if dodging else _PARRY_TAGS, attacker.id)
    return tally


def roll_reaction(ctx: Context, target: Fighter, swing: Swing, reaction: str) -> Result:
    dodging = reaction == DODGE
    rule = _rule_of(dodging)
    natural = d20(ctx, target, REACTION)
    tally = reaction_tally(ctx, target, dodging, is_magical(swing.weapon), swing.attacker)
    result = Result(target, natural, tally.total)
    ctx.emit(reaction, rule, target, swing.attacker, result.total)
    if result.fumble:
        fight = ctx.fight
        add_effect(ctx, target, Effect(OFF_BALANCE, ends=(fight.round_end(1),), since=fight.round))
    return result
