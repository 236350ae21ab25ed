"""What a sheet's hero wears and carries, weapons aside."""

from fracas.schema_kit import Tree, fold
from fracas.systems.cardenveil.sheets.ability_dice import HEAL, TEMPORARY, values_in
from fracas.systems.cardenveil.sheets.json_fields import Fields, is_blank, joined

_PIECES = ("casque", "plastron", "gantelets", "bottes")
_JEWELS = ("anneau", "amulette", "cape")
_KINDS = {"arme": "weapon", "consommable": "consumable"}


def inventory(sheet: Fields, *kinds: str) -> list[Fields]:
    """The items of these kinds: `weapon`, `consumable`, or `other`."""

    def kind(item: Fields) -> str:
        typed = fold(item.line("type"))
        return typed if typed in _KINDS.values() else _KINDS.get(typed, "other")

    items = sheet.rows("inventoryItems")
    return [item for item in items if kind(item) in kinds and name_of(item)]


def name_of(item: Fields) -> str:
    return item.name("name", "nom", "weaponName") or item["equipmentData"].name("nom")


def worn(sheet: Fields) -> Tree:
    """The totals of the four pieces, or of `defense` on a sheet that leaves the pieces blank."""
    pieces, derived, stated = sheet["equipment"], sheet["derived"], sheet["derived"]["overrides"]
    deflections = [pieces[piece].number("deflexion") for piece in _PIECES]
    armour = pieces["plastron"].number("armure")
    if armour is None and deflections == [None] * len(_PIECES):
        armour, deflections = (
            sheet["defense"].number("armure"),
            [sheet["defense"].number("deflexion")],
        )
    deflection = min(100, sum(filter(None, deflections)))
    speed = stated.number("mouvement")
    boots = _larger(
        pieces["bottes"].number("vitesse", -100), derived.number("mouvementBonus", -100)
    )
    gauntlets = pieces["gantelets"].number("initiative", -100)
    totals = {
        "deflection": _unless_stated(deflection, stated.number("deflexion")),
        "armour": _unless_stated(armour, stated.number("armure")),
        "will": pieces["casque"].number("volonte", -100),
        "speed": boots if speed is None else 0,
        "initiative": _larger(gauntlets, derived.number("initiativeBonus", -100)),
    }
    return {
        "speed": None if speed is None else f"{speed} m",
        "armour": {key: total for key, total in totals.items() if total},
    }


def _unless_stated(computed: int | None, stated: int | None) -> int | None:
    return computed if stated is None else stated


def _larger(*bonuses: int | None) -> int:
    """The editor copies the gear's bonus into a box of its own, so the two are not added."""
    return max(filter(None, bonuses), default=0)


def enchantments(sheet: Fields) -> list[tuple[str, str]]:
    """The names and texts of what is worn."""
    pieces = [(sheet["equipment"][slot], slot) for slot in (*_PIECES, *_JEWELS)]
    texts = [
        (
            piece.name("nom") or slot.title(),
            joined(piece.text("enchantement"), piece.text("description")),
        )
        for piece, slot in pieces
    ]
    return [(name, text) for name, text in texts if not is_blank(text)]


def consumables(sheet: Fields) -> list[Tree]:
    """One whose dice plainly heal does so. Any other is the GM's."""
    items: dict[tuple[str, str], Tree] = {}
    for row in inventory(sheet, "consumable"):
        name, dice, said = name_of(row), row.line("attributs"), row.text("description")
        item: Tree = {"name": name, "count": 0, "text": joined(dice, said) or name}
        values = values_in(dice or said, sheet.intake.reading)
        if len(values) == 1 and values[0].kind in (HEAL, TEMPORARY) and values[0].is_dice_alone:
            item[values[0].kind] = values[0].amount()
            item["steps"] = [{"gm": said}] if dice and said else None
        count = row.number("quantite", high=1000)
        items.setdefault((fold(name), item["text"]), item)["count"] += 1 if count is None else count
    return list(items.values())


def carried(sheet: Fields) -> str:
    """What plays no part in a fight, as notes."""
    things = [
        " — ".join(filter(None, (name_of(item), item.line("description"))))
        for item in inventory(sheet, "other")
    ]
    older = sheet["inventory"]
    return joined(*things, older.text("equipement"), older.text("inventaire"), sheet.text("notes"))
