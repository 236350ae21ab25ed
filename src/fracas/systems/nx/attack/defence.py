"""Phys Def and Mag Def: what an attack must reach when it is neither dodged nor parried."""

from typing import Final

from fracas.kit import DEFENCE, Context, Fighter
from fracas.systems.nx.attack.attack_kinds import Swing
from fracas.systems.nx.weapons import is_magical

PHYS_DEF: Final = "phys_def"
MAG_DEF: Final = "mag_def"


def defence(ctx: Context, target: Fighter, swing: Swing) -> int:
    which = MAG_DEF if is_magical(swing.weapon) else PHYS_DEF
    return defence_score(ctx, target, which, swing.weapon.tags, swing.attacker)


def defence_score(
    ctx: Context, target: Fighter, which: str, tags: tuple[str, ...], attacker: Fighter
) -> int:
    tally = ctx.tally(target, DEFENCE)
    tally.add(target.stat(which), which, "nx.attack")
    tally.gather(target, DEFENCE, tags, attacker.id)
    return tally.total
