"""Names that games were written against before events, as adapters over what replaced them."""

from fracas.core.abilities.announcing import notify
from fracas.core.abilities.blows import with_bane
from fracas.core.abilities.events import HIT
from fracas.core.context import Context
from fracas.core.fighter import Fighter
from fracas.core.sheet import Ability


def after_hit(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    """For a game that tells of no other point of its attacks: see `declare_attack`."""
    notify(ctx, HIT, attacker, target, 0, ("attack", "hit", *attacker.weapon.tags))
    ctx.begin_chain()


def baned(
    ctx: Context, ability: Ability | None, user: Fighter, target: Fighter, amount: int
) -> int:
    """For a game that makes its own `Harm`: see `attack_damage`."""
    return with_bane(ctx, ability, user, target, amount)
