"""What `fracas check` reports: an encounter as it was understood, under English ids."""

from fracas.core.board import WINDOW, Layout
from fracas.core.codec import Json
from fracas.core.descriptions.explanations import explain_condition, explained
from fracas.core.editions import game_keys
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import STATUSES, TEMPORARY_HP, UP, Fighter
from fracas.core.state.modifiers import SPEED
from fracas.core.state.sheet import Weapon
from fracas.files.creatures.building import BELONGINGS
from fracas.files.encounters.encounter import Encounter
from fracas.locales import Words


def summary(encounter: Encounter) -> Json:
    fight = encounter.fight
    data: Json = {
        **game_keys(fight.game),
        "name": fight.name,
        "house_rules": fight.options,
        "conditions": {
            name: explain_condition(fight, each).said(Words(None, fight.game.catalogues))
            for name, each in fight.conditions.items()
        },
        "combatants": {
            fighter.name: creature_summary(fight, fighter) for fighter in fight.fighters
        },
    }
    data |= {"vision": True} if fight.vision else {}
    return data | ({"map": map_summary(encounter.map.layout)} if encounter.map else {})


def map_summary(layout: Layout) -> Json:
    return {
        "columns": layout.columns,
        "rows": layout.rows,
        "doors": sum(door.kind != WINDOW for door in layout.doors),
        "windows": sum(door.kind == WINDOW for door in layout.doors),
        "walls": len(layout.walls) + layout.ground.count("#"),
        "picture": bool(layout.picture),
    }


def creature_summary(fight: Fight, fighter: Fighter) -> Json:
    """`hp` is the maximum, as in a file, or the average of `hp_roll`."""
    sheet, grid = fighter.sheet, fight.grid
    words = Words(None, fight.game.catalogues)
    abilities = sheet.abilities + sheet.triggered
    return {
        "side": fighter.side,
        "at": grid.name(fighter.square) if grid else None,
        "hp": sheet.hp,
        **({"hp_roll": str(sheet.hp_roll)} if sheet.hp_roll else {}),
        "current_hp": fighter.hp,
        "status": STATUSES[UP if fighter.wave else fighter.status],
        **({"unaware": True} if fighter.id in fight.unaware else {}),
        **({"wave": fighter.wave} if fighter.wave else {}),
        "speed_metres": fighter.stat(SPEED) * fight.square_metres,
        "stats": {name: score for name, score in sorted(sheet.stats.items()) if name != SPEED},
        "counters": {
            name: count
            for name, count in sorted(fighter.counters.items())
            if name in (*fight.game.resources, *BELONGINGS, TEMPORARY_HP)
        },
        "weapons": [_weapon(weapon) for weapon in sheet.weapons],
        "abilities": list(dict.fromkeys(each.name for each in abilities if not each.item)),
        "items": {a.name: fighter.stock.get(a.name, 0) for a in abilities if a.item},
        "traits": [e.condition.id for e in fighter.effects if e.condition.kind == TRAIT],
        "explained": {name: each.said(words) for name, each in explained(fight, fighter).items()},
        "conditions": [e.condition.id for e in fighter.effects if e.condition.kind != TRAIT],
        "mastered": sorted(sheet.skills),
        "resistances": sorted(sheet.resistances),
        "vulnerabilities": sorted(sheet.vulnerabilities),
        "immunities": sorted(sheet.immunities),
        "tags": sorted(sheet.tags),
    }


def _weapon(weapon: Weapon) -> Json:
    return {
        "name": weapon.name,
        "damage": str(weapon.damage),
        "type": weapon.type or None,
        "range_metres": weapon.reach,
        "ranged": weapon.ranged,
        "stat": weapon.stat or None,
        "bonus": weapon.bonus,
        "properties": sorted(weapon.properties),
    }
