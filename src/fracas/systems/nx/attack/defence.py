"""Phys Def and Mag Def: what an attack must reach when it is neither dodged nor parried."""

from fracas.kit import DEFENCE, Context, Fighter
from fracas.systems.nx.attack.attack_kinds import Swing
from fracas.systems.nx.weapons import is_magical


def defence(ctx: Context, target: Fighter, swing: Swing) -> int:
    which = "mag_def" if is_magical(swing.weapon) else "phys_def"
    tally = ctx.tally(target, DEFENCE)
    tally.add(target.stat(which), which, "nx.attack")
    tally.gather(target, DEFENCE, swing.weapon.tags, swing.attacker.id)
    return tally.total
