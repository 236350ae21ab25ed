"""A plug-in with two editions. Nothing is rolled: a blow deals 2, or 5 in the gritty edition."""

from pathlib import Path

from fracas import kit


def _attack(ctx, order):
    ctx.emit("attack", "brawl.blow", order.actor, order.target, what=order.arm.name)
    ctx.game.damage(ctx, kit.Harm(order.actor, order.target, ctx.game.blow()))


ATTACK = kit.Action(
    "attack",
    "brawl.blow",
    _attack,
    cost="action",
    params=(kit.TARGET, kit.WITH_WEAPON),
    attacks=True,
)


class Brawl(kit.Game):
    def __init__(self):
        super().__init__("brawl", __name__, Path(__file__).parent, 1.0, (ATTACK,))
        self.budget, self.resources = ("action",), ("grit",)

    def blow(self):
        return 2

    def rest(self, ctx, fighter, long):
        fighter.hp = fighter.sheet.hp


class GrittyBrawl(Brawl):
    def __init__(self):
        super().__init__()
        self.options = {"scars": kit.HouseRule(False)}

    def blow(self):
        return 5


GAME = Brawl()
GAME.edition = "gentle"
GAME.add_edition("gritty", GrittyBrawl())
