"""A game that uses only what the first release offered. Never bring it up to date."""

from pathlib import Path

from fracas import kit


def strike(ctx, attacker, target, weapon, ability=None):
    ctx.emit("attack", "core.damage", attacker, target, what=weapon.name)
    ctx.emit("hit", "core.damage", attacker, target)
    amount = kit.baned(
        ctx, ability, attacker, target, ctx.roll(weapon.damage, attacker, kit.DAMAGE)
    )
    ctx.game.damage(ctx, kit.Harm(attacker, target, amount, weapon.type, kit.BY_ATTACK))
    kit.after_hit(ctx, attacker, target)


ATTACK = kit.Action(
    "attack",
    "core.damage",
    lambda ctx, order: strike(ctx, order.actor, order.target, order.arm),
    cost="action",
    params=(kit.TARGET, kit.WITH_WEAPON),
    attacks=True,
)


class Knuckles(kit.Game):
    def __init__(self):
        super().__init__("knuckles", __name__, Path(__file__).parent, 1.0, (ATTACK,))
        self.budget = ("action", kit.REACTION)

    def ability_attack(self, ctx, use, weapon):
        for target in use.targets:
            strike(ctx, use.user, target, weapon, use.ability)
        return list(use.targets)

    def resists(self, ctx, use, target):
        return False

    def damage(self, ctx, harm):
        """Everyone shrugs off 1."""
        kit.lose_hp(ctx, harm, max(0, harm.amount - 1))


GAME = Knuckles()
