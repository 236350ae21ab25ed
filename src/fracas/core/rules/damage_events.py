"""Damage before it lands: banes, saves and riders from its dealer, then its target's answers."""

from typing import Final

from fracas.core.play.context import Context
from fracas.core.play.events import UNHEARD, Event
from fracas.core.play.harm import BY_ATTACK, Harm
from fracas.core.play.raising_events import next_reaction, reach_stage
from fracas.core.rules.saves import saves_against_attack
from fracas.core.state.event_kinds import DEALING, TAKING
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.modifiers import DAMAGE
from fracas.core.state.sheet import Ability, Weapon

_ANY_STAGE: Final = DEALING.bit | TAKING.bit


def attack_damage(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    amount: int,
    weapon: Weapon,
    ability: Ability | None = None,
    critical: bool = False,
    riders: tuple[tuple[int, str], ...] = (),
) -> Harm:
    """The damage of an attack that has hit, with what its ability makes of it."""
    amount = with_bane(ctx, ability, attacker, target, amount)
    harm = Harm(attacker, target, amount, weapon.type, BY_ATTACK, critical, weapon, ability)
    for share, type in riders:
        harm.add(with_bane(ctx, ability, attacker, target, share), type)
    use = ctx.use
    if use is not None and ability is use.ability and saves_against_attack(ctx, use, target):
        harm.halved = True
        if not use.ability.halves or target in use.unscathed:
            harm.multiply(0.0)
    return harm


def with_bane(
    ctx: Context, ability: Ability | None, user: Fighter, target: Fighter, amount: int
) -> int:
    """Damage, doubled if the ability is a bane to the target."""
    if ability is None or not ability.bane or ability.bane.isdisjoint(target.sheet.tags):
        return amount
    ctx.tally(user, DAMAGE).add(amount, "bane", ctx.game.cites.ability)
    return amount * 2


def damage_event(ctx: Context, harm: Harm) -> Event:
    """Its event, raised the first time. A game's own defence joins it through `next_reaction`."""
    if harm.event is not None:
        return harm.event
    if not ctx.listening & _ANY_STAGE or not harm.target.alive:
        return UNHEARD
    event = Event(DEALING, harm.source, harm.target, 0, ())
    event.harm, harm.event = harm, event
    if harm.source is not NOBODY and (harm.total > 0 or harm.cause == BY_ATTACK):
        reach_stage(ctx, event, DEALING)
        next_reaction(ctx, event)
    if harm.total > 0:
        reach_stage(ctx, event, TAKING)
    if harm.source is NOBODY:
        event.offers = ()
    return event


def offer_damage_reactions(ctx: Context, harm: Harm) -> None:
    """Let every ability that waits for it change it."""
    next_reaction(ctx, damage_event(ctx, harm))
