"""A sheet's weapons, each completed by its item in the inventory and by the standard weapon."""

import re

from fracas.schema_kit import Reading, Tree, fold
from fracas.systems.cardenveil.creatures.stats import AVERAGE
from fracas.systems.cardenveil.sheets.gear import inventory, name_of
from fracas.systems.cardenveil.sheets.json_fields import Fields, is_blank, joined, named_apart
from fracas.systems.cardenveil.sheets.spelling import exact_term, near_term, normalised, words_of
from fracas.systems.cardenveil.weapons.properties import AMPLITUDE, BULWARK, CATALYST

_DIE = re.compile(r"([1-9]?) ?d ?([2-9]|[1-9]\d|100)(?: ?([+-]) ?(\d\d?))?(?: ([a-z ]+))?")
_IN_PROSE = re.compile(r"(?i)\(([^()]{0,40}\b1?d\d+\b[^()]{0,60})\)")
_NO_PROPERTY = ("", "speciale", "special", "aucune", "aucun", "none", "x")
# Sheets are written for the revised rules, which gave these weapons Amplitude.
_WITH_AMPLITUDE = ("Quarterstaff", "Spear", "Scythe")
_HANDS = {"main": 0, "off": 1}


def weapons_of(sheet: Fields, strength: int) -> list[Tree]:
    """Those in hand come first, since a creature starts with its first ones drawn."""
    weapons = []
    for row, item in _listed(sheet) or _in_the_totem(sheet):
        weapon = _weapon(row, item)
        if "damage" not in weapon and "base" not in weapon:
            sheet.intake.warn("rpsheet.no_die", name=weapon["name"])
        elif BULWARK in weapon["properties"] and strength < AVERAGE:
            sheet.intake.warn("rpsheet.weak_for_shield", name=weapon["name"])
        else:
            weapons.append(weapon)
    named_apart(weapons)
    return weapons


def weapon_texts(sheet: Fields) -> list[tuple[str, str]]:
    """What is written beside each weapon, unless it only repeats its family and properties."""

    def adds_something(text: str) -> bool:
        listed = re.split(r"[,;\n]", re.sub(r"(?i)famil(?:le|y) ?:[^,;.\n]*|\([^()]*\)", "", text))
        reading = sheet.intake.reading
        return any(w.strip() and not exact_term(reading, w.strip(" ."), "property") for w in listed)

    texts = [
        (
            _name(row, item),
            joined(row.text("notes"), row.text("description"), item.text("description")),
        )
        for row, item in _listed(sheet)
    ]
    return [(name, text) for name, text in texts if adds_something(text)]


def _listed(sheet: Fields) -> list[tuple[Fields, Fields]]:
    """Each weapon's row and its item, either of which may be empty."""
    nothing, items = Fields({}, sheet.intake), inventory(sheet, "weapon")
    rows = [row for row in sheet.rows("weapons") if row.name("nom") or row.line("de")]
    rows.sort(key=lambda row: (row.flag("equipped") is False, _HANDS.get(row.line("hand"), 0)))
    pairs = []
    for row in rows:
        name = fold(row.name("nom"))
        same = [i for i in items if name in (fold(name_of(i)), fold(i.name("weaponName")) or None)]
        same.sort(key=lambda item: fold(name_of(item)) != name)
        pairs.append((row, same[0] if same else nothing))
        items = [item for item in items if item is not pairs[-1][1]]
    return pairs + [(nothing, item) for item in items]


def _in_the_totem(sheet: Fields) -> list[tuple[Fields, Fields]]:
    """A totem that is a weapon opens with it in brackets, as in `(1d8 fire, Focus)`."""
    reading, totem = sheet.intake.reading, sheet["totem"]
    text = totem.text("description") or sheet["inventory"].text("totem")
    found = _IN_PROSE.search(f"{totem.line('nom')} {text[:120].split('.')[0]}")
    die, *rest = re.split("[,;]", found[1]) if found else [""]
    if not _DIE.fullmatch(fold(die)):
        sheet.intake.warn("rpsheet.no_weapon")
        return []
    words = words_of(" ".join(rest))
    item = {
        "name": totem.name("nom") or "Totem",
        "degats": die,
        "weaponName": next((word for word in words if _standard(reading, word)), ""),
        "catalystColor": next(
            (w for w in words if len(w) > 1 and exact_term(reading, w, "suit")), ""
        ),
        "attributs": ",".join(word for word in words if exact_term(reading, word, "property")),
    }
    sheet.intake.warn("rpsheet.totem_weapon", word=found[1] if found else "")
    return [(Fields({}, sheet.intake), Fields(item, sheet.intake, ("totem",)))]


def _name(row: Fields, item: Fields) -> str:
    return row.name("nom") or name_of(item) or row.name("de")


def _standard(reading: Reading, *names: str) -> Tree:
    """The game's weapon of one of these names, what is in brackets aside."""
    shelf = reading.shelf("weapons")
    wanted = (fold(spelling) for name in names for spelling in (name, name.split("(")[0]))
    return next((shelf[name].tree for name in wanted if name in shelf), {})


def _weapon(row: Fields, item: Fields) -> Tree:
    reading, name = row.intake.reading, _name(row, item)
    standard = _standard(reading, item.name("weaponName"), name)
    usual = [reading.term(each, "property") for each in standard.get("properties", [])]
    if standard and reading.shelf("weapons")[fold(standard["name"])].names[0] in _WITH_AMPLITUDE:
        usual.append(AMPLITUDE)
    properties = list(dict.fromkeys([*usual, *_properties(row, item)]))
    weapon: Tree = {"name": name} | ({"base": standard["name"]} if standard else {})
    weapon |= _damage(row, "de") if row.line("de") else _damage(item, "degats")
    if kind := exact_term(reading, row.line("degats"), "damage_type"):
        weapon["type"] = kind
    weapon |= {
        "properties": properties,
        "stat": exact_term(reading, row.line("scaling", "forceAgi"), "stat"),
        "bonus": row.number("bonus", -100) or None,
        "perfection": row.number("perfection") or None,
    }
    if CATALYST in properties:
        colour = row.line("catalystColor") or item.line("catalystColor")
        weapon["suit"] = suit_of(reading, colour)
    if BULWARK in properties:
        weapon["parry"] = item.number("parade")
    return weapon


def suit_of(reading: Reading, typed: str) -> str:
    return exact_term(reading, typed, "suit") or near_term(reading, f"{typed}s", "suit")


def _damage(fields: Fields, key: str) -> Tree:
    typed = fields.line(key)
    # `fold` would take a minus sign for a space.
    die = _DIE.fullmatch("-".join(map(normalised, typed.replace("−", "-").split("-"))))
    if die is None:
        if not is_blank(typed):
            fields.unread(key)
        return {}
    count, sides, sign, extra, kind = die.groups("")
    known = near_term(fields.intake.reading, kind, "damage_type")
    if kind and not known:
        fields.intake.warn("rpsheet.no_type", word=typed)
    return {"damage": f"{count or 1}d{sides}{sign}{extra}", "type": known}


def _properties(row: Fields, item: Fields) -> list[str]:
    typed = row.text("tags", "proprietes", "propriétés") or item.text("attributs")
    found = []
    for word in map(str.strip, re.split(r"[,;/\n]", re.sub(r"\([^()]*\)", "", typed))):
        if known := near_term(row.intake.reading, word, "property"):
            found.append(known)
        elif fold(word) not in _NO_PROPERTY:
            row.intake.warn("rpsheet.no_property", name=_name(row, item), word=word[:40])
    return found
