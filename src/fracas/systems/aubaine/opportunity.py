"""The opportunity attack: a Reaction, when a creature that one sees walks out of reach."""

from fracas.kit import REACTION, Context, Fight, Fighter, Weapon
from fracas.systems.aubaine.attack import strike, target_refusal
from fracas.systems.aubaine.conditions import BLINDED, DISENGAGED
from fracas.systems.aubaine.weapons import as_used, melee_reach


def _melee_weapon(fighter: Fighter) -> Weapon:
    for weapon in fighter.held:
        if not weapon.ranged:
            return weapon
    return fighter.sheet.unarmed


def threat(fight: Fight, watcher: Fighter, mover: Fighter) -> int:
    if fight.game.cost_refusal(fight, watcher, REACTION) is not None or watcher.has(BLINDED):
        return 0
    if mover.has(DISENGAGED) or target_refusal(watcher, mover) is not None:
        return 0
    return fight.squares(melee_reach(_melee_weapon(watcher)))


def opportunity_attack(ctx: Context, watcher: Fighter, mover: Fighter) -> None:
    watcher.spend(REACTION)
    strike(ctx, watcher, mover, as_used(watcher, _melee_weapon(watcher), throwing=False))
