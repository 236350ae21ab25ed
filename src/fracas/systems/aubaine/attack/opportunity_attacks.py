"""The opportunity attack: a Reaction, when a creature that one sees walks out of reach."""

from fracas.kit import OPPORTUNITY, REACTION, Context, Fight, Fighter, melee_weapon
from fracas.systems.aubaine.abilities.in_place_of_an_attack import skill_for_opportunity
from fracas.systems.aubaine.attack.command import target_refusal
from fracas.systems.aubaine.attack.roll import strike
from fracas.systems.aubaine.conditions.definitions import BLINDED, DISENGAGED
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.weapons.properties import as_used, melee_reach, with_tag


def threat(fight: Fight, watcher: Fighter, mover: Fighter) -> int:
    if fight.game.cost_refusal(fight, watcher, REACTION) is not None or watcher.has(BLINDED):
        return 0
    if mover.has(DISENGAGED) or target_refusal(watcher, mover) is not None:
        return 0
    weapon = melee_weapon(watcher)
    usable = edition_of(fight.game).weapon_refusal(watcher, weapon) is None
    return fight.squares(melee_reach(weapon)) if usable else 0


def opportunity_attack(ctx: Context, watcher: Fighter, mover: Fighter) -> None:
    watcher.spend(REACTION)
    weapon = melee_weapon(watcher)
    if (skill := skill_for_opportunity(ctx, watcher, mover, weapon)) is not None:
        skill.words[OPPORTUNITY] = OPPORTUNITY
        skill.action.perform(ctx, skill)
    else:
        weapon = as_used(watcher, weapon, throwing=False)
        strike(ctx, watcher, mover, with_tag(weapon, OPPORTUNITY))
