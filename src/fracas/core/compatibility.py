"""Names that games were written against before events, as adapters over what replaced them."""

from fracas.core.play.context import Context
from fracas.core.play.raising_events import notify
from fracas.core.rules.damage_events import with_bane
from fracas.core.state.event_kinds import HIT
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability
from fracas.core.state.step import Step


def after_hit(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    """For a game that tells of no other point of its attacks: see `declare_attack`."""
    notify(ctx, HIT, attacker, target, 0, ("attack", "hit", *attacker.weapon.tags))
    ctx.begin_chain()


def baned(
    ctx: Context, ability: Ability | None, user: Fighter, target: Fighter, amount: int
) -> int:
    """For a game that makes its own `Harm`: see `attack_damage`."""
    return with_bane(ctx, ability, user, target, amount)


# A `Means` sorted its ability's steps so. Tactics now run the ability instead.


def riders(ability: Ability | None) -> list[Step]:
    steps = () if ability is None else ability.steps
    aimed = [s for s in steps if s.aimed] + [each for s in steps if s.once for each in s.steps]
    return [step for step in aimed if step.kind not in ("damage", "healing")]


def own_steps(ability: Ability | None) -> list[Step]:
    steps = () if ability is None else ability.steps
    return [step for step in steps if step.on_self or step.kind in ("teleport", "summon")]


def zone_name(ability: Ability | None) -> str:
    if ability is None or ability.attack is not None or not ability.steps:
        return ""
    return ability.name if all(step.kind == "zone" for step in ability.steps) else ""
