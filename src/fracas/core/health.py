"""Losing and regaining HP. What stands between a blow and the HP is each game's own."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.conditions import cure, lift
from fracas.core.context import Context
from fracas.core.fighter import DEAD, DOWN, NOBODY, TEMPORARY_HP, UP, Fighter
from fracas.core.modifiers import CONCENTRATING, ENDS_ON_DAMAGE, TRAIT
from fracas.core.sheet import Ability, Weapon
from fracas.core.tally import Tally

# How damage comes.
BY_ATTACK: Final = 0
BY_ABILITY: Final = 1  # no roll, one target: it meets a parry and armour
BY_AREA: Final = 2  # no roll, an area: it meets armour
RESISTIBLE: Final = 3  # it allowed a save
DIRECT: Final = 4  # the GM's, a fall, a tick: no armour and no reaction


@mypyc_attr(acyclic=True, free_list_len=1)
class Harm:
    """Damage on its way to a creature."""

    def __init__(
        self,
        source: Fighter,
        target: Fighter,
        amount: int,
        type: str = "",
        cause: int = DIRECT,
        critical: bool = False,
        weapon: Weapon | None = None,
        ability: Ability | None = None,
    ) -> None:
        self.source = source
        self.target = target
        self.amount = amount
        self.type = type
        self.cause = cause
        self.critical = critical
        self.weapon = weapon
        self.ability = ability
        self.halved = False  # by a save; the game says at which point


def against_type(tally: Tally, target: Fighter, type: str, rule: str) -> None:
    """Immunity; else half for a resistance and double for a vulnerability, which cancel."""
    sheet = target.sheet
    if type in sheet.immunities:
        tally.become(0, "immunity", rule)
    elif type in sheet.resistances:
        if type not in sheet.vulnerabilities:
            tally.become(tally.total // 2, "resistance", rule)
    elif type in sheet.vulnerabilities:
        tally.become(tally.total * 2, "vulnerability", rule)


def lose_hp(ctx: Context, harm: Harm, amount: int) -> None:
    """Take what is left of a blow off the temporary HP, then the HP, with all that follows."""
    target, game = harm.target, ctx.game
    if not target.alive:
        return
    if amount <= 0:
        ctx.emit("unharmed", game.cites.damage, harm.source, target)
        return
    buffer = min(amount, target.count(TEMPORARY_HP))
    if buffer:
        target.spend(TEMPORARY_HP, buffer)
        ctx.emit("absorbed", game.cites.damage, harm.source, target, buffer)
        amount -= buffer
    if amount:
        target.hp = max(0, target.hp - amount)
        ctx.emit("damage", game.cites.damage, harm.source, target, amount, harm.type)
        if target.status == DOWN:
            game.hurt_while_down(ctx, harm, amount)
        elif target.hp == 0:
            fall(ctx, harm)
    if target.alive:
        while (effect := target.flagged(ENDS_ON_DAMAGE)) is not None:
            lift(ctx, target, effect)
        game.after_damage(ctx, harm, amount + buffer)


def fall(ctx: Context, harm: Harm) -> None:
    """A creature has just reached 0 HP."""
    target = harm.target
    if target.sheet.dies_at_zero:
        die(ctx, target, ctx.game.cites.dying)
        return
    target.status = DOWN
    ctx.emit("down", ctx.game.cites.dying, target)
    cure(ctx, target, CONCENTRATING)
    ctx.game.drop(ctx, harm)


def knock_down(ctx: Context, target: Fighter) -> None:
    """Bring a creature to 0 HP with no blow."""
    target.hp = 0
    fall(ctx, Harm(NOBODY, target, 0))


def die(ctx: Context, fighter: Fighter, rule: str) -> None:
    fighter.hp = 0
    fighter.status = DEAD
    ctx.emit("dead", rule, fighter)
    for effect in fighter.effects.copy():
        if effect.condition.kind != TRAIT and not effect.condition.lasting:
            lift(ctx, fighter, effect)


def regain_hp(ctx: Context, healer: Fighter, target: Fighter, amount: int, rule: str) -> None:
    """Up to the maximum. A creature that was down and now has HP is up again."""
    if not target.alive:
        return
    amount = max(0, min(amount, target.sheet.hp - target.hp))
    target.hp += amount
    ctx.emit("heal", rule, healer, target, amount)
    if target.status == DOWN and target.hp > 0:
        target.status = UP
        ctx.emit("up", rule, target)
        ctx.game.rise(ctx, target)
