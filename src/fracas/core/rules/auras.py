"""Effects that come from where a creature stands or what it holds: auras, terrain and weapons."""

from functools import lru_cache

from fracas.core.board import Area, Grid, covered
from fracas.core.play.context import Context
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import includes
from fracas.core.state.conditions import AURA, Aura
from fracas.core.state.effects import Effect, Zone
from fracas.core.state.event_kinds import AMBIENT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import UP, Fighter
from fracas.core.state.granted_by_effects import is_immune
from fracas.core.state.sheet import Ability


def refresh_auras(ctx: Context) -> None:
    """Give each creature the effects that are now its due, and take back the others."""
    if not ctx.listening & AMBIENT:
        return
    fight = ctx.fight
    auras = [
        (owner, effect, effect.condition.aura)
        for owner in fight.fighters
        if owner.status == UP
        for effect in owner.effects
        if effect.condition.aura is not None
    ]
    for bearer in fight.fighters:
        due = _effects_due(fight, bearer, auras) if bearer.alive else []
        borne = [effect for effect in bearer.effects if effect.condition.kind == AURA]
        if (due or borne) and [each.key() for each in due] != [each.key() for each in borne]:
            bearer.effects = [effect for effect in bearer.effects if effect not in borne] + due
            for effect in due:
                ctx.listen_for(effect.condition.awaited)
    grounds = [
        _difficult_ground(fight, owner, e, aura) for owner, e, aura in auras if aura.difficult
    ]
    if grounds or any(zone.follows for zone in fight.zones):
        fight.zones = (*[zone for zone in fight.zones if not zone.follows], *grounds)


def _effects_due(
    fight: Fight, bearer: Fighter, auras: list[tuple[Fighter, Effect, Aura]]
) -> list[Effect]:
    due = [Effect(weapon.effect, bearer.id) for weapon in bearer.held if weapon.effect is not None]
    for owner, effect, aura in auras:
        if aura.gives is not None and includes(
            aura.who, Scope(fight, owner, bearer, effect), bearer
        ):
            due.append(effect.lent_as(aura.gives, owner.id))
    for zone in fight.zones:
        if (
            zone.gives is not None
            and zone_affects(fight, zone, bearer)
            and fight.is_in(bearer, zone)
        ):
            due.append(Effect(zone.gives, zone.source, difficulty=zone.difficulty))
    return [effect for effect in due if not is_immune(bearer, effect.condition.id)]


def zone_affects(fight: Fight, zone: Zone, fighter: Fighter) -> bool:
    """Unless its ability says whom, a zone affects all but its maker."""
    who = zone.ability.affects
    if who is None:
        return fighter.id != zone.source
    return includes(who, Scope(fight, fight.fighters[zone.source], fighter), fighter)


@lru_cache(maxsize=1024)
def _around(grid: Grid, metres: float, square: int, size: int) -> frozenset[int]:
    return covered(grid, Area("around", metres), square, size, square)


def _difficult_ground(fight: Fight, owner: Fighter, effect: Effect, aura: Aura) -> Zone:
    """The difficult ground of an aura, as a zone that follows its owner."""
    name = effect.condition.id
    grid = fight.grid
    squares = _around(grid, aura.who.within, owner.square, owner.size) if grid else frozenset()
    for zone in fight.zones:
        if zone.follows and (zone.source, zone.name, zone.squares) == (owner.id, name, squares):
            return zone
    zone = Zone(Ability(name, affects=aura.sides), (), owner.id, squares, frozenset(), 0, 0)
    zone.difficult = zone.follows = True
    return zone
