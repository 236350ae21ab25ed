"""Sparks: roll a handful of d6, and count the 5s and 6s."""

from dataclasses import dataclass
from math import comb
from pathlib import Path

from fracas import kit
from fracas.kit import Context, Fight, Fighter, Order, Weapon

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


def strike(ctx: Context, attacker: Fighter, target: Fighter, weapon: Weapon) -> bool:
    ctx.emit("attack", "sparks.attack", attacker, target, what=weapon.name)
    count = sparks(ctx, attacker, "might", kit.ATTACK)
    ctx.emit("hit" if count else "miss", "sparks.attack", attacker, target, count)
    if not count:
        return False
    extra = ctx.tally(attacker, kit.DAMAGE)
    extra.gather(attacker, kit.DAMAGE, weapon.tags)
    damage = max(0, ctx.roll(weapon.damage, attacker, kit.DAMAGE) + count + extra.total)
    question = kit.Question("brace", "sparks.brace", attacker, target, damage)
    can_brace = ctx.game.cost_refusal(ctx.fight, target, kit.REACTION) is None
    if can_brace and ctx.accepts(target, question, "brace"):
        target.spend(kit.REACTION)
        ctx.emit("braces", "sparks.brace", target)
        damage //= 2
    ctx.game.damage(ctx, kit.Harm(attacker, target, damage, weapon.type, kit.BY_ATTACK))
    kit.after_hit(ctx, attacker, target)
    return True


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
        return [target for target in use.targets if strike(ctx, use.user, target, weapon)]

    def resists(self, ctx: Context, use: kit.Use, target: Fighter) -> bool:
        resisted = sparks(ctx, target, "wits", kit.SAVE) >= use.difficulty
        ctx.emit("succeeds" if resisted else "fails", "sparks.roll", target)
        return resisted


GAME = SparksGame()
