"""A save that shows a 20 leaves nothing of the Skill, not even half of its damage."""

from fracas.kit import Context, Fighter, Use
from fracas.systems.aubaine.saves_and_checks import roll_to_resist, save_holds


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    result = roll_to_resist(ctx, use, target)
    holds = save_holds(ctx, use, target, result)
    use.unscathed = tuple([each for each in use.unscathed if each is not target])  # if rerolled
    if holds and result.critical > 0:
        use.unscathed += (target,)
        ctx.emit("unscathed", "aubaine.critical-save", target)
    return holds
