"""The three points of an attack at which a game lets abilities in: declared, rolled and over."""

from typing import Final

from fracas.core.play.context import Context
from fracas.core.play.events import UNHEARD, Event
from fracas.core.play.raising_events import next_reaction, reach_stage, settle
from fracas.core.rules.auras import refresh_auras
from fracas.core.state.event_kinds import ATTACKING, HIT, HITTING, MISS, MISSING
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability, Weapon

_ANY_STAGE: Final = ATTACKING.bit | HITTING.bit | MISSING.bit | HIT.bit | MISS.bit
_ATTACK: Final[tuple[str, ...]] = ("attack",)
_A_MISS: Final[tuple[str, ...]] = ("attack", "miss")
_A_HIT: Final[tuple[str, ...]] = ("attack", "hit")
_A_CRITICAL: Final[tuple[str, ...]] = ("attack", "hit", "critical")


def declare_attack(
    ctx: Context, attacker: Fighter, target: Fighter, weapon: Weapon, ability: Ability | None = None
) -> Event:
    """Follow it with `next_reaction`, after which it may be cancelled or aimed at another."""
    if not ctx.listening:
        return UNHEARD
    ctx.begin_chain()
    refresh_auras(ctx)
    if not ctx.listening & _ANY_STAGE:
        return UNHEARD
    attack = Event(ATTACKING, attacker, target, 0, _ATTACK)
    attack.weapon, attack.ability = weapon, ability
    attack.outer, ctx.attack = ctx.attack, attack
    reach_stage(ctx, attack, ATTACKING)
    return attack


def roll_stands(ctx: Context, attack: Event, hit: bool, total: int) -> bool:
    """False if the attack must be rolled again. A hit that stands may still be cancelled."""
    if attack is UNHEARD:
        return True
    attack.amount, attack.again = total, False
    reach_stage(ctx, attack, HITTING if hit else MISSING)
    next_reaction(ctx, attack)
    attack.amount = 0  # from here on, the HP that it takes
    return attack.cancelled or not attack.again


def end_attack(
    ctx: Context, attack: Event, target: Fighter, hit: bool, critical: bool = False
) -> None:
    """Once it has missed, or has hit and dealt its damage to `target`."""
    if attack is UNHEARD:
        return
    ctx.attack = attack.outer
    for bearer, effect in attack.lent:
        bearer.effects = [each for each in bearer.effects if each is not effect]
    attack.whom, attack.cancelled = target, False
    attack.own_tags = _A_MISS if not hit else _A_CRITICAL if critical else _A_HIT
    reach_stage(ctx, attack, HIT if hit else MISS)
    next_reaction(ctx, attack)
    settle(ctx, attack)
