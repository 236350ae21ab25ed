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
from fracas.systems.nx.attack.attack_kinds import TWO_WEAPON_ATTACK, Swing, two_weapon_penalty
from fracas.systems.nx.attack.damage import deal_damage, margin_rule
from fracas.systems.nx.attack.defence import defence
from fracas.systems.nx.attack.dodge_and_parry import DODGE, PARRY, declare_reaction, roll_reaction
from fracas.systems.nx.attack.ripostes import riposte
from fracas.systems.nx.conditions.definitions import PARALYSED
from fracas.systems.nx.poisons import deliver_poison
from fracas.systems.nx.rolls import add_modifiers, d20, is_critical, is_fumble
from fracas.systems.nx.stats import LEVEL

RULE: Final = "nx.attack"
_RULES: Final = {DODGE: "nx.dodge", PARRY: "nx.parry"}


def strike(ctx: Context, swing: Swing, target: Fighter) -> Fighter:
    """Make one attack. Gives whoever it hit, or NOBODY."""
    attacker, fresh = swing.attacker, swing.natural == 0
    ctx.emit("attack", RULE, attacker, target, what=swing.weapon.name)
    attack = declare_attack(ctx, attacker, target, swing.weapon, swing.ability)
    reaction = declare_reaction(ctx, attack, target, swing)
    target = attack.aimed_at(target)
    if attack.cancelled:
        end_attack(ctx, attack, target, False)
        return NOBODY
    helpless, answer = target.has(PARALYSED), None
    while True:
        total = _attack_roll(ctx, swing, target)
        fumble = is_fumble(attacker, swing.natural) and not helpless
        if reaction:
            ctx.emit("attack_roll", RULE, attacker, target, total)
            answer = answer or roll_reaction(ctx, target, swing, reaction)
            hit = swing.critical or not (fumble or answer.reaches(total))
        else:
            hit = (
                swing.critical or helpless or (not fumble and total >= defence(ctx, target, swing))
            )
        if roll_stands(ctx, attack, hit, total):
            break
        swing.natural = 0
    rule = _RULES[reaction] if reaction else PARALYSED.rule if helpless else RULE
    if hit and not attack.cancelled:
        kind = "critical" if swing.critical else "hit"
        ctx.emit(kind, "nx.critical" if swing.critical else rule, attacker, target, total)
        _land(ctx, attack, swing, target, total, margin_rule(ctx, swing, bool(reaction)))
        return target
    ctx.emit("miss", "nx.fumble" if fumble else rule, attacker, target, total)
    _miss(ctx, swing, target, fumble and fresh)
    end_attack(ctx, attack, target, False)
    if answer is not None and answer.critical and not swing.critical:
        _strike_back(ctx, target, swing, reaction)
    return NOBODY


def _attack_roll(ctx: Context, swing: Swing, target: Fighter) -> int:
    attacker, weapon = swing.attacker, swing.weapon
    if swing.natural == 0:
        swing.natural = d20(ctx, attacker, ATTACK)
        swing.critical = is_critical(attacker, swing.natural)
    rule = "nx.unarmed" if weapon is attacker.sheet.unarmed else RULE
    tally = ctx.tally(attacker, ATTACK)
    tally.add(attacker.stat(weapon.stat), weapon.stat, rule)
    tally.add(weapon.bonus, weapon.name, rule)
    tally.add(attacker.stat(LEVEL), LEVEL, rule)
    if swing.paired:
        tally.add(two_weapon_penalty(attacker, TWO_WEAPON_ATTACK), "two_weapons", "nx.two-weapons")
    add_modifiers(tally, attacker, ATTACK, weapon.tags, target.id)
    tally.gather(target, ATTACKED, weapon.tags, attacker.id)
    return swing.natural + tally.total


def _land(
    ctx: Context, attack: Event, swing: Swing, target: Fighter, total: int = 0, margin_by: str = ""
) -> None:
    deal_damage(ctx, swing, target, total, margin_by)
    deliver_poison(ctx, swing, target, hit=True)
    end_attack(ctx, attack, target, True, swing.critical)


def _miss(ctx: Context, swing: Swing, target: Fighter, fumbles: bool) -> None:
    """An area's one roll is only one fumble, however many it misses."""
    attacker = swing.attacker
    deliver_poison(ctx, swing, target, hit=False)
    if fumbles:
        ctx.emit("fumble", "nx.fumble", attacker, target)
        ctx.refer(Question("fumble", "nx.fumble", attacker, target))


def _strike_back(ctx: Context, defender: Fighter, avoided: Swing, reaction: str) -> None:
    """After a dodge it is an attack roll; after a parry, certain but ordinary damage."""
    outer = ctx.begin()
    swing = riposte(ctx, defender, avoided, reaction)
    if swing is not None and reaction == DODGE:
        strike(ctx, swing, avoided.attacker)
    elif swing is not None:
        attack = declare_attack(ctx, defender, avoided.attacker, swing.weapon)
        next_reaction(ctx, attack)
        if attack.cancelled:
            end_attack(ctx, attack, avoided.attacker, False)
        else:
            _land(ctx, attack, swing, attack.aimed_at(avoided.attacker))
    ctx.finish(outer)
