"""The opportunity attack: a Reaction, when a creature that one sees walks out of reach."""

from fracas.kit import REACTION, Context, Fight, Fighter, melee_weapon
from fracas.systems.aubaine.attack import strike, target_refusal
from fracas.systems.aubaine.conditions import BLINDED, DISENGAGED
from fracas.systems.aubaine.weapons import as_used, melee_reach


def threat(fight: Fight, watcher: Fighter, mover: Fighter) -> int:
    if fight.game.cost_refusal(fight, watcher, REACTION) is not None or watcher.has(BLINDED):
        return 0
    if mover.has(DISENGAGED) or target_refusal(watcher, mover) is not None:
        return 0
    return fight.squares(melee_reach(melee_weapon(watcher)))


def opportunity_attack(ctx: Context, watcher: Fighter, mover: Fighter) -> None:
    watcher.spend(REACTION)
    strike(ctx, watcher, mover, as_used(watcher, melee_weapon(watcher), throwing=False))
