"""What a token does to a basic attack: a second one, a curve through three foes, or an echo."""

from typing import Final

from fracas.kit import (
    NO_ACTION,
    UP,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    Order,
    Param,
    Refusal,
    Weapon,
    add_effect,
    hostile_refusal,
    lose_hp,
)
from fracas.systems.cardenveil.attack.resolution import hit_with_same_roll, strike
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.conditions.marks import ECHOING
from fracas.systems.cardenveil.creatures.stats import AGILITY, SOCIAL, SPIRIT, STRENGTH
from fracas.systems.cardenveil.damage.damage_types import PHYSICAL
from fracas.systems.cardenveil.reactions.opportunity_attacks import after_melee_attack
from fracas.systems.cardenveil.tokens import latest_attack, pools
from fracas.systems.cardenveil.tokens.latest_attack import MISSED, LatestAttack, TargetResult
from fracas.systems.cardenveil.tokens.once_a_round import is_bought, note_bought
from fracas.systems.cardenveil.turns.action_economy import MOVES

RULES: Final = {
    STRENGTH: "cardenveil.token-double",
    AGILITY: "cardenveil.token-curve",
    SPIRIT: "cardenveil.token-echo",
    SOCIAL: "cardenveil.token-command",
}
MOST_CURVED: Final = 2  # besides the attack's own target

DOUBLED: Final = "doubled"
ECHOED: Final = "echoed"
DECLARED: Final = (
    Param("flag", DOUBLED, DOUBLED, optional=True),
    Param("targets", "targets", "curving", optional=True),
    Param("flag", ECHOED, ECHOED, optional=True),
)


def can_buy(hero: Fighter, stat: str) -> bool:
    return pools.has(hero, stat) and not is_bought(hero, stat)


def buying_refusal(hero: Fighter, stat: str) -> Refusal | None:
    if is_bought(hero, stat):
        return Refusal("once_a_round", "cardenveil.token-stack", hero, what=stat)
    return pools.token_refusal(hero, stat)


def buy(ctx: Context, hero: Fighter, stat: str) -> None:
    note_bought(hero, stat)
    pools.spend(ctx, hero, stat, RULES[stat])


def can_echo(weapon: Weapon) -> bool:
    return bool(weapon.type) and weapon.type not in PHYSICAL


def echo_refusal(hero: Fighter, weapon: Weapon) -> Refusal | None:
    if can_echo(weapon):
        return None
    return Refusal("no_echo", RULES[SPIRIT], hero, what=weapon.name, firm=True)


def curve_refusal(
    fight: Fight, attacker: Fighter, weapon: Weapon, others: tuple[Fighter, ...], struck: list[int]
) -> Refusal | None:
    """`struck` are the ids that the attack already has."""
    rule = RULES[AGILITY]
    for other in others:
        if other.id in struck:
            return Refusal("already_struck", rule, attacker, other, firm=True)
        if (refused := hostile_refusal(fight, attacker, other, weapon.reach, rule)) is not None:
            return refused
    if len(struck) + len(others) > 1 + MOST_CURVED:
        return Refusal("too_many", rule, attacker, amount=1 + MOST_CURVED, what=weapon.name)
    return None


def _declares_any(order: Order) -> bool:
    return DOUBLED in order.words or ECHOED in order.words or bool(order.targets)


def _declared(order: Order) -> list[str]:
    wanted = {STRENGTH: DOUBLED in order.words, AGILITY: bool(order.targets)}
    return [stat for stat, yes in (wanted | {SPIRIT: ECHOED in order.words}).items() if yes]


def declared_refusal(fight: Fight, order: Order, attacker: Fighter, arm: Weapon) -> Refusal | None:
    """Of the tokens that an order names with its attack."""
    if not _declares_any(order):
        return None
    hero = order.actor
    refused = echo_refusal(hero, arm) if ECHOED in order.words else None
    for stat in _declared(order):
        if not (hero.hero and pools.has_pool(hero, stat)):
            return Refusal("no_token", pools.RULE, hero, what=pools.POOLS[stat], firm=True)
        refused = refused or buying_refusal(hero, stat)
    return refused or curve_refusal(fight, attacker, arm, order.targets, [order.target.id])


def add_declared(ctx: Context, order: Order) -> None:
    hero = order.actor
    attack = latest_attack.latest(ctx.fight, hero) if _declares_any(order) else None
    if attack is None:
        return
    for stat in _declared(order):
        buy(ctx, hero, stat)
    attack.echoes = int(ECHOED in order.words)
    curve(ctx, attack, order.targets)
    if DOUBLED in order.words:
        double(ctx, attack, next_target(ctx.fight, attack))
    note_echoes(ctx, hero, attack)


def next_target(fight: Fight, attack: LatestAttack) -> Fighter:
    """For a second attack: the first of its targets that still stands within reach."""
    targets = [fight.fighters[result.target] for result in attack.results]
    near = [
        t for t in targets if t.alive and fight.reaches(attack.attacker, t, attack.weapon.reach)
    ]
    return ([target for target in near if target.status == UP] or near or targets)[0]


def _is_able(attacker: Fighter) -> bool:
    return attacker.status == UP and attacker.flagged(NO_ACTION) is None


def _curve_through(ctx: Context, attack: LatestAttack, roll: TargetResult, other: Fighter) -> None:
    swing = Swing(attack.attacker, other, attack.weapon)
    swing.total, swing.critical = roll.total, bool(roll.critical)
    hit = roll.total != MISSED and other.alive and _is_able(attack.attacker)
    if hit:
        ctx.emit("curves", RULES[AGILITY], attack.attacker, other, roll.total)
        hit = hit_with_same_roll(ctx, swing)
    attack.add(swing, hit, curved=True)


def curve(ctx: Context, attack: LatestAttack, others: tuple[Fighter, ...]) -> None:
    for other in others:
        for roll in attack.rolls():
            if roll.target != other.id:
                _curve_through(ctx, attack, roll, other)
    if others and attack.attacker.count(MOVES) > attack.moves:
        # However many stops it has made since the attack, they are one unbroken move.
        attack.attacker.counters[MOVES] = max(1, attack.moves)


def double(ctx: Context, attack: LatestAttack, target: Fighter) -> None:
    attacker = attack.attacker
    if not target.alive or not _is_able(attacker):
        return
    along = [attack.results[0].target, *attack.curved()] if attack.curved() else []
    swing = Swing(attacker, target, attack.weapon)
    outer = ctx.begin()
    roll = attack.add(swing, strike(ctx, swing), curved=False)
    for id in along:
        if id not in (target.id, swing.target.id):
            _curve_through(ctx, attack, roll, ctx.fight.fighters[id])
    if not attack.weapon.ranged:
        after_melee_attack(ctx, attacker, swing.target)
    ctx.finish(outer)


def note_echoes(ctx: Context, hero: Fighter, attack: LatestAttack) -> None:
    """If it echoes, all that it has dealt so far is owed again, twice over."""
    for result in attack.results if attack.echoes else []:
        if result.dealt > 0:
            owed = hero.effect(ECHOING, result.target)
            amount = 2 * result.dealt + (0 if owed is None else owed.difficulty)
            type = attack.weapon.type if owed is None else owed.note
            # As a level, the amount would tell the players what the foe's armour took.
            echo = Effect(ECHOING, about=result.target, difficulty=amount, note=type)
            add_effect(ctx, hero, echo, quietly=owed is not None)
            result.dealt = 0
    attack.save()


def land_echoes(ctx: Context, hero: Fighter) -> None:
    """As its next turn starts. Nothing reduces the damage again."""
    while (echo := hero.effect(ECHOING)) is not None:
        target = ctx.fight.fighters[echo.about]
        hero.effects.remove(echo)
        if target.alive:
            outer = ctx.begin()
            ctx.emit("echoes", ECHOING.rule, hero, target)
            lose_hp(ctx, Harm(hero, target, echo.difficulty, echo.note), echo.difficulty)
            ctx.finish(outer)
