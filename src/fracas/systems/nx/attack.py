"""An attack from start to finish: the declaration, the two dice, the damage, the riposte."""

from typing import Final

from fracas.kit import ATTACK, ATTACKED, Context, Fighter, Question, after_hit
from fracas.systems.nx.blows import TWO_WEAPON_ATTACK, Blow, two_weapon_penalty
from fracas.systems.nx.conditions import PARALYSED
from fracas.systems.nx.damage import margin_rule, wound
from fracas.systems.nx.defence import DODGE, declare, defence, roll_reaction
from fracas.systems.nx.poisons import deliver
from fracas.systems.nx.ripostes import riposte
from fracas.systems.nx.rolls import add_modifiers, d20, is_critical, is_fumble
from fracas.systems.nx.stats import LEVEL

RULE: Final = "nx.attack"


def strike(ctx: Context, blow: Blow, target: Fighter) -> bool:
    """Make one attack, and say whether it hit."""
    attacker, fresh = blow.attacker, blow.natural == 0
    ctx.emit("attack", RULE, attacker, target, what=blow.weapon.name)
    reaction = declare(ctx, target, blow)
    total = _attack_roll(ctx, blow, target)
    helpless = target.has(PARALYSED)
    fumble = is_fumble(attacker, blow.natural) and not helpless
    ripostes = False
    if reaction:
        ctx.emit("attack_roll", RULE, attacker, target, total)
        answer = roll_reaction(ctx, target, blow, reaction)
        hit = blow.critical or not (fumble or answer.reaches(total))
        ripostes = answer.critical and not blow.critical
        rule = "nx.dodge" if reaction == DODGE else "nx.parry"
    else:
        hit = blow.critical or helpless or (not fumble and total >= defence(ctx, target, blow))
        rule = PARALYSED.rule if helpless else RULE
    if hit:
        kind = "critical" if blow.critical else "hit"
        ctx.emit(kind, "nx.critical" if blow.critical else rule, attacker, target, total)
        _land(ctx, blow, target, total, margin_rule(ctx, blow, bool(reaction)))
        return True
    ctx.emit("miss", "nx.fumble" if fumble else rule, attacker, target, total)
    _miss(ctx, blow, target, fumble and fresh)
    if ripostes:
        _strike_back(ctx, target, blow, reaction)
    return False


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


def _land(ctx: Context, blow: Blow, target: Fighter, total: int = 0, margin_by: str = "") -> None:
    wound(ctx, blow, target, total, margin_by)
    if blow.attacker.effects:
        deliver(ctx, blow, target, hit=True)
    after_hit(ctx, blow.attacker, target)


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
        _land(ctx, blow, avoided.attacker)
    ctx.finish(outer)
