"""An attack from start to finish: the declaration, the two dice, the damage, the riposte."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    NOBODY,
    Context,
    Event,
    Fighter,
    Question,
    declare_attack,
    end_attack,
    next_reaction,
    roll_stands,
)
from fracas.systems.nx.blows import TWO_WEAPON_ATTACK, Blow, two_weapon_penalty
from fracas.systems.nx.conditions import PARALYSED
from fracas.systems.nx.damage import margin_rule, wound
from fracas.systems.nx.defence import DODGE, PARRY, declare, defence, roll_reaction
from fracas.systems.nx.poisons import deliver
from fracas.systems.nx.ripostes import riposte
from fracas.systems.nx.rolls import add_modifiers, d20, is_critical, is_fumble
from fracas.systems.nx.stats import LEVEL

RULE: Final = "nx.attack"
_RULES: Final = {DODGE: "nx.dodge", PARRY: "nx.parry"}


def strike(ctx: Context, blow: Blow, target: Fighter) -> Fighter:
    """Make one attack. Gives whoever it hit, or NOBODY."""
    attacker, fresh = blow.attacker, blow.natural == 0
    ctx.emit("attack", RULE, attacker, target, what=blow.weapon.name)
    attack = declare_attack(ctx, attacker, target, blow.weapon, blow.ability)
    reaction = declare(ctx, attack, target, blow)
    target = attack.aimed_at(target)
    if attack.cancelled:
        end_attack(ctx, attack, target, False)
        return NOBODY
    helpless, answer = target.has(PARALYSED), None
    while True:
        total = _attack_roll(ctx, blow, target)
        fumble = is_fumble(attacker, blow.natural) and not helpless
        if reaction:
            ctx.emit("attack_roll", RULE, attacker, target, total)
            answer = answer or roll_reaction(ctx, target, blow, reaction)
            hit = blow.critical or not (fumble or answer.reaches(total))
        else:
            hit = blow.critical or helpless or (not fumble and total >= defence(ctx, target, blow))
        if roll_stands(ctx, attack, hit, total):
            break
        blow.natural = 0
    rule = _RULES[reaction] if reaction else PARALYSED.rule if helpless else RULE
    if hit and not attack.cancelled:
        kind = "critical" if blow.critical else "hit"
        ctx.emit(kind, "nx.critical" if blow.critical else rule, attacker, target, total)
        _land(ctx, attack, blow, target, total, margin_rule(ctx, blow, bool(reaction)))
        return target
    ctx.emit("miss", "nx.fumble" if fumble else rule, attacker, target, total)
    _miss(ctx, blow, target, fumble and fresh)
    end_attack(ctx, attack, target, False)
    if answer is not None and answer.critical and not blow.critical:
        _strike_back(ctx, target, blow, reaction)
    return NOBODY


def _attack_roll(ctx: Context, blow: Blow, target: Fighter) -> int:
    attacker, weapon = blow.attacker, blow.weapon
    if blow.natural == 0:
        blow.natural = d20(ctx, attacker, ATTACK)
        blow.critical = is_critical(attacker, blow.natural)
    rule = "nx.unarmed" if weapon is attacker.sheet.unarmed else RULE
    tally = ctx.tally(attacker, ATTACK)
    tally.add(attacker.stat(weapon.stat), weapon.stat, rule)
    tally.add(weapon.bonus, weapon.name, rule)
    tally.add(attacker.stat(LEVEL), LEVEL, rule)
    if blow.paired:
        tally.add(two_weapon_penalty(attacker, TWO_WEAPON_ATTACK), "two_weapons", "nx.two-weapons")
    add_modifiers(tally, attacker, ATTACK, weapon.tags, target.id)
    tally.gather(target, ATTACKED, weapon.tags, attacker.id)
    return blow.natural + tally.total


def _land(
    ctx: Context, attack: Event, blow: Blow, target: Fighter, total: int = 0, margin_by: str = ""
) -> None:
    wound(ctx, blow, target, total, margin_by)
    if blow.attacker.effects:
        deliver(ctx, blow, target, hit=True)
    end_attack(ctx, attack, target, True, blow.critical)


def _miss(ctx: Context, blow: Blow, target: Fighter, fumbles: bool) -> None:
    """An area's one roll is only one fumble, however many it misses."""
    attacker = blow.attacker
    if attacker.effects:
        deliver(ctx, blow, target, hit=False)
    if fumbles:
        ctx.emit("fumble", "nx.fumble", attacker, target)
        ctx.refer(Question("fumble", "nx.fumble", attacker, target))


def _strike_back(ctx: Context, defender: Fighter, avoided: Blow, reaction: str) -> None:
    """After a dodge it is an attack roll; after a parry, certain but ordinary damage."""
    outer = ctx.begin()
    blow = riposte(ctx, defender, avoided, reaction)
    if blow is not None and reaction == DODGE:
        strike(ctx, blow, avoided.attacker)
    elif blow is not None:
        attack = declare_attack(ctx, defender, avoided.attacker, blow.weapon)
        next_reaction(ctx, attack)
        if attack.cancelled:
            end_attack(ctx, attack, avoided.attacker, False)
        else:
            _land(ctx, attack, blow, attack.aimed_at(avoided.attacker))
    ctx.finish(outer)
