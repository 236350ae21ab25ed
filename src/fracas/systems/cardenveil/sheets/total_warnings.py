"""Warns where a total stored on a sheet is not what the rules make of its parts."""

from fracas.kit import SPEED
from fracas.schema_kit import Tree
from fracas.systems.cardenveil.attack.roll import miss_threshold
from fracas.systems.cardenveil.creatures.stats import AGILITY, AVERAGE, STRENGTH, stated
from fracas.systems.cardenveil.damage.armour import ARMOUR
from fracas.systems.cardenveil.reactions.parry import parry_value, parrying_weapon
from fracas.systems.cardenveil.sheets.json_fields import Fields, whole_number
from fracas.systems.cardenveil.tokens.pools import POOLS


def warn_of_wrong_totals(sheet: Fields, entry: Tree) -> None:
    intake, derived, defence = sheet.intake, sheet["derived"], sheet["defense"]
    fight = intake.try_out({key: entry[key] for key in entry if key not in ("current_hp", "dead")})
    hero = fight.fighters[0]

    def compare(what: str, fields: Fields, key: str, ours: int, bonus: int = 0) -> None:
        """Some editors store a total before its `bonus`. One that is overridden is moot."""
        stored = whole_number(fields.line(key))
        if stored not in (None, ours, ours - bonus) and not derived["overrides"].line(key):
            intake.warn(f"rpsheet.stale.{what}", stored=stored, ours=ours)

    gauntlets = hero.stat("gauntlets")
    initiative = hero.sheet.stats.get(
        stated("initiative"), hero.stat(AGILITY) - AVERAGE + gauntlets
    )
    compare("speed", derived, "mouvement", hero.stat(SPEED), hero.stat("boots"))
    compare("initiative", derived, "initiative", initiative, gauntlets)
    compare("miss_threshold", derived, "seuilMiss", miss_threshold(hero))
    if weapon := parrying_weapon(fight, hero):
        compare("parry", defence, "parade", parry_value(fight, hero, weapon))
    compare("armour", defence, "armure", hero.stat(ARMOUR))
    compare("deflection", defence, "deflexion", hero.stat("deflection"))
    if hero.stat(ARMOUR) and hero.stat(STRENGTH) < AVERAGE:
        intake.warn("rpsheet.weak_for_armour")

    tokens = sheet["resources"]["tokens"]
    stored = {
        intake.reading.find(key[:40], "stat"): whole_number(tokens.line(key)) for key in tokens.data
    }
    ours = [hero.stat(pool) for pool in POOLS.values()]
    theirs = [stored.get(stat) for stat in POOLS]
    if any(count not in (None, own) for count, own in zip(theirs, ours, strict=True)):
        intake.warn("rpsheet.stale.tokens", stored=[count or 0 for count in theirs], ours=ours)
