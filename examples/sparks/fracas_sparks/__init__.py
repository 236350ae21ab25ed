"""Sparks: roll a handful of d6, and count the 5s and 6s."""

from dataclasses import dataclass
from math import comb
from pathlib import Path

from fracas import kit
from fracas.kit import Ability, Context, Fight, Fighter, Order, Weapon

SHAKEN = kit.Condition("shaken", "sparks.shaken", (kit.Modifier(kit.ROLL, advantage=-1),))


@dataclass(frozen=True)
class Sparks(kit.Roll):
    dice: int

    def sample(self, source: kit.Source) -> int:
        return sum(source.face(6) >= 5 for _ in range(self.dice))

    def outcomes(self) -> kit.Outcomes:
        ways = {n: comb(self.dice, n) * 2 ** (self.dice - n) for n in range(self.dice + 1)}
        return kit.Outcomes(ways, 3**self.dice)

    def __str__(self) -> str:
        return f"{self.dice}d6"


def sparks(ctx: Context, who: Fighter, stat: str, purpose: str) -> int:
    """One die for each point of the stat, and for each advantage."""
    dice = ctx.tally(who, purpose)
    dice.add(who.stat(stat), stat, "sparks.roll")
    dice.gather(who, kit.ROLL)
    dice.gather(who, purpose)
    return ctx.roll(Sparks(max(1, dice.total + dice.advantage)), who, purpose)


def strike(
    ctx: Context, attacker: Fighter, target: Fighter, weapon: Weapon, trick: Ability | None = None
) -> Fighter:
    """Gives whoever it hit, or NOBODY."""
    ctx.emit("attack", "sparks.attack", attacker, target, what=weapon.name)
    attack = kit.declare_attack(ctx, attacker, target, weapon, trick)
    kit.next_reaction(ctx, attack)
    target, count = attack.aimed_at(target), 0
    while not attack.cancelled:
        count = sparks(ctx, attacker, "might", kit.ATTACK)
        if kit.roll_stands(ctx, attack, count > 0, count):
            break
    hit = count > 0 and not attack.cancelled
    ctx.emit("hit" if hit else "miss", "sparks.attack", attacker, target, count)
    if hit:
        extra = ctx.tally(attacker, kit.DAMAGE)
        extra.gather(attacker, kit.DAMAGE, weapon.tags)
        amount = max(0, ctx.roll(weapon.damage, attacker, kit.DAMAGE) + count + extra.total)
        land(ctx, kit.attack_damage(ctx, attacker, target, amount, weapon, trick))
    kit.end_attack(ctx, attack, target, hit)
    return target if hit else kit.NOBODY


def land(ctx: Context, harm: kit.Harm) -> None:
    """Bracing is offered in one window with the abilities that wait for this damage."""
    coming = kit.damage_event(ctx, harm)
    question = kit.Question("brace", "sparks.brace", harm.source, harm.target, harm.total)
    if ctx.game.cost_refusal(ctx.fight, harm.target, kit.REACTION) is None:
        question.offer(harm.target, "brace")
    if kit.next_reaction(ctx, coming, question) is not None:
        harm.target.spend(kit.REACTION)
        ctx.emit("braces", "sparks.brace", harm.target)
        harm.multiply(0.5)
    ctx.game.damage(ctx, harm)


def attack(ctx: Context, order: Order) -> None:
    strike(ctx, order.actor, order.target, order.arm)


def check_attack(fight: Fight, order: Order) -> kit.Refusal | None:
    return kit.hostile_refusal(fight, order.actor, order.target, order.arm.reach, "sparks.attack")


ATTACK = kit.Action(
    "attack",
    "sparks.attack",
    attack,
    cost="action",
    params=(kit.TARGET, kit.WITH_WEAPON),
    check=check_attack,
    attacks=True,
)


class SparksGame(kit.Game):
    def __init__(self) -> None:
        super().__init__("sparks", __name__, Path(__file__).parent, 2.0, (ATTACK,), (SHAKEN,))
        self.budget = ("action", kit.REACTION)
        self.reactions = self.defences = ("brace",)

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        fighter.counters[kit.REACTION] = 1

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return fighter.stat("wits")

    def ability_attack(self, ctx: Context, use: kit.Use, weapon: Weapon) -> list[Fighter]:
        struck = [strike(ctx, use.user, target, weapon, use.ability) for target in use.targets]
        return [target for target in struck if target is not kit.NOBODY]

    def resists(self, ctx: Context, use: kit.Use, target: Fighter) -> bool:
        resisted = sparks(ctx, target, "wits", kit.SAVE) >= use.difficulty
        return kit.report_check(ctx, target, resisted, "sparks.roll")


GAME = SparksGame()
