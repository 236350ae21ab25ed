"""From a whole sheet to a creature's entry: scores, health, cards, masteries and feats."""

import re

from fracas.kit import TEMPORARY_HP
from fracas.schema_kit import ImportLog, ProblemError, Tree, fold
from fracas.systems.cardenveil.cards.card import HIGHEST_RANK, LOWEST_RANK
from fracas.systems.cardenveil.creatures.stats import AVERAGE, STRENGTH
from fracas.systems.cardenveil.fatigue import DEADLY_FATIGUE, FATIGUE
from fracas.systems.cardenveil.sheets import gear
from fracas.systems.cardenveil.sheets.abilities import abilities_of, totem_of
from fracas.systems.cardenveil.sheets.json_fields import (
    Fields,
    as_written,
    is_blank,
    joined,
    named_apart,
    whole_number,
)
from fracas.systems.cardenveil.sheets.spelling import near_term
from fracas.systems.cardenveil.sheets.total_warnings import warn_of_wrong_totals
from fracas.systems.cardenveil.sheets.weapons import weapon_texts, weapons_of

_MOST = 100_000
_SCORES = ("force", "agilite", "esprit", "social")
_FATIGUE_BY_PENALTY = {"1": 1, "2": 2, "4": 3, "6": 4}
_SPECIAL = "Traits spéciaux"  # the box's own label
_WHOLE_DECK = (1, 13)  # as the editor counts
# The editor's name for a total, its key under `overrides`, and the least that it can be.
_OVERRIDES = (
    ("initiative", "initiative", -100),
    ("parade", "parry", 0),
    ("seuilMiss", "miss_threshold", 0),
    ("perceptionPassive", "passive_perception", -100),
    ("canalisation", "channelling", -100),
    ("volonte", "will", -100),
)


def read_hero(data: Tree, intake: ImportLog) -> Tree:
    sheet = Fields(data, intake)
    identity, stated = sheet["identity"], sheet["derived"]["overrides"]
    if sheet.line("schemaVersion") not in ("", "1", "1.0"):
        intake.warn("rpsheet.version", word=sheet.name("schemaVersion"))
    if re.match(r"(?i)\s*(?:https?:)?//", sheet.line("portrait")):
        intake.warn("rpsheet.address")
    scores = _scores(sheet["stats"])
    hero: Tree = {
        "name": identity.name("nom") or sheet.name("id") or "?",
        "race": _race(identity),
        "level": identity.number("niveau") or None,
        "stats": scores,
    }
    hero |= _health(sheet["derived"], as_written(hero))
    hero |= {"proficient": _proficient(sheet["skills"])} | _cards(sheet) | _masteries(sheet)
    hero |= gear.worn(sheet)
    hero["overrides"] = {key: stated.number(own, low) for own, key, low in _OVERRIDES}
    hero["weapons"] = weapons_of(sheet, scores[STRENGTH])
    armed = intake.try_out(as_written(hero)).fighters[0]
    totem, abilities, items = totem_of(sheet), abilities_of(sheet, armed), gear.consumables(sheet)
    named_apart([*abilities, *items, *filter(None, [totem])])
    hero |= {"totem": totem, "abilities": abilities, "items": items, "traits": _traits(sheet)}
    hero |= {"money": sheet["resources"].number("or", high=_MOST) or None}
    entry: Tree = as_written(hero | {"notes": gear.carried(sheet)})
    warn_of_wrong_totals(sheet, entry)
    return entry


def _race(identity: Fields) -> str:
    """A near miss only warns, since a Gobelin is no misspelt Hobgobelin."""
    race, reading = identity.name("race").rstrip(". "), identity.intake.reading
    if not reading.find(race, "race") and near_term(reading, race, "race"):
        identity.intake.warn("rpsheet.near_race", word=race)
    return race if fold(race) else ""


def _scores(stats: Fields) -> dict[str, int]:
    """Everything else hangs on these, so one that cannot be read stops the import."""
    scores = {}
    for key in _SCORES:
        typed = stats.line(key)
        score = whole_number(typed) if typed else AVERAGE
        if score is None or not 0 <= score <= 100:
            raise ProblemError("rpsheet.not_a_score", *stats.path, key, word=typed[:40])
        if not typed:
            stats.intake.warn("rpsheet.no_score", where=f"stats.{key}", score=score)
        scores[stats.intake.reading.term(key, "stat")] = score
    return scores


def _health(derived: Fields, hero: Tree) -> Tree:
    intake = derived.intake
    most = derived.number("pvMax", high=_MOST)
    stated = derived["overrides"].number("pvMax", 1, _MOST)
    if not most:
        most = intake.try_out(hero).fighters[0].sheet.hp
        if not stated:
            intake.warn("rpsheet.no_hp", hp=most)
    most = stated or max(1, most + (derived.number("bonusPv", -_MOST, _MOST) or 0))
    now = derived.number("pvActuels", -_MOST, _MOST)
    if now is not None and now > most:
        intake.warn("rpsheet.hp_capped", now=now, most=most)
    if now is not None and now <= 0:
        intake.warn("rpsheet.down")
    fatigue = _fatigue(derived)
    counters = {FATIGUE: fatigue, TEMPORARY_HP: derived.number("pvTemporaires", high=_MOST)}
    return {
        "hp": most,
        "current_hp": max(0, now) if now is not None and now < most else None,
        "dead": fatigue == DEADLY_FATIGUE or None,
        "counters": {key: count for key, count in counters.items() if count},
    }


def _fatigue(derived: Fields) -> int:
    """A level, or the editor's label for it, which gives its penalty."""
    typed = derived.line("fatigue").replace("−", "-")
    if fold(typed) in ("mort", "dead", "death"):
        return DEADLY_FATIGUE
    if penalty := re.match(r"- ?([1246])\b", typed):
        return _FATIGUE_BY_PENALTY[penalty[1]]
    return derived.number("fatigue", high=DEADLY_FATIGUE) or 0


def _proficient(skills: Fields) -> list[str]:
    trained = [key for key in skills.data if skills[key].flag("trained")]
    found = {key: near_term(skills.intake.reading, key, "skill") for key in trained}
    for key in (key for key, skill in found.items() if not skill):
        skills.intake.warn("rpsheet.unread", where="skills", word=ascii(key[:40])[1:-1])
    return list(dict.fromkeys(filter(None, found.values())))


def _cards(sheet: Fields) -> Tree:
    controls, reading = sheet["abilityControls"], sheet.intake.reading
    ends = [controls.number(key, high=HIGHEST_RANK) for key in ("cardMin", "cardMax")]
    low, high = max(ends[0] or 0, LOWEST_RANK), ends[1] or HIGHEST_RANK
    if low > high:
        controls.unread("cardMax")
    bounded = (
        low <= high and tuple(ends) != _WHOLE_DECK and (low, high) != (LOWEST_RANK, HIGHEST_RANK)
    )
    reductions = controls["colorReductions"]
    suits = ("spade", "heart", "diamond", "club")
    return {
        "card_range": {"lowest": low, "highest": high} if bounded else None,
        "suit_mastery": {
            reading.term(f"{s}s", "suit"): reductions.number(s) or None for s in suits
        },
    }


def _masteries(sheet: Fields) -> Tree:
    families = _levels(sheet.rows("weaponMasteries"), "family", "family", "perfection")
    elements = _levels(sheet.rows("elementalMasteries"), "element", "damage_type", "level")
    return {
        "weapon_mastery": list(families),
        "perfection": {family: level or None for family, level in families.items()},
        "elemental_mastery": {element: level or None for element, level in elements.items()},
    }


def _levels(rows: list[Fields], subject: str, group: str, level: str) -> dict[str, int]:
    levels: dict[str, int] = {}
    for row in rows:
        if id := near_term(row.intake.reading, row.line(subject), group):
            levels[id] = max(levels.get(id, 0), row.number(level) or 0)
        elif not is_blank(row.line(subject)):
            row.unread(subject)
    return levels


def _traits(sheet: Fields) -> list[Tree]:
    """Feats, special traits and enchantments stay text, for the GM."""
    narrative = sheet["narrative"].rows("traitsSpeciaux")
    described = [
        (row.name("title", "nom"), row.text("description"))
        for row in sheet.rows("feats") + narrative
    ]
    untitled = joined(*(text for name, text in described if not name))
    named = [(name, text or name) for name, text in described if name]
    texts = [*named, (_SPECIAL, untitled), *gear.enchantments(sheet), *weapon_texts(sheet)]
    traits = [{"name": name, "text": text} for name, text in texts if text]
    named_apart(traits)
    return traits
