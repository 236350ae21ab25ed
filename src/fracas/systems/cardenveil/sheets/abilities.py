"""A sheet's abilities and its totem, as entries. What is not understood goes to the GM."""

import re

from fracas.kit import Fighter
from fracas.schema_kit import Tree, fold
from fracas.systems.cardenveil.creatures.stats import SPIRIT
from fracas.systems.cardenveil.sheets.ability_cost_and_save import (
    AbilityFields,
    price_of,
    save_in,
    stat_in,
    usage_in,
)
from fracas.systems.cardenveil.sheets.ability_text.parser import effect_of
from fracas.systems.cardenveil.sheets.ability_text.range_and_area import AIM
from fracas.systems.cardenveil.sheets.ability_text.sentences import sentences_in
from fracas.systems.cardenveil.sheets.json_fields import Fields, is_blank, joined

_MOST_GM_STEPS = 20
_CARD = re.compile(
    r"\b(?:(?P<block>blo[qc]|block)|(?P<discard>defauss|discard))\w*(?: \w+){0,2} car[td]"
)


def abilities_of(sheet: Fields, hero: Fighter) -> list[Tree]:
    rows = [row for row in sheet.rows("capacities") if _name(row)]
    prepared = sum(row.flag("prepared") is True for row in rows)
    most = sheet["abilityControls"].number("maxPreparedAbilities")
    if most and prepared > most:
        sheet.intake.warn("rpsheet.over_prepared", count=prepared, most=most)
    abilities, unfinished = [], []
    for row in rows:
        ability, is_whole = _ability(row, hero)
        idle = prepared and row.flag("prepared") is False
        abilities.append(ability | {"prepared": False if idle else None})
        unfinished += [] if is_whole else [ability["name"]]
    if unfinished:
        sheet.intake.warn("rpsheet.left_to_gm", names=unfinished, count=len(unfinished))
    return abilities


def _name(row: Fields) -> str:
    return row.name("name", "nom") or row.name("description", "effet")


def _ability(row: Fields, hero: Fighter) -> tuple[Tree, bool]:
    """The entry, and whether it states all that the sheet does."""
    name, reading = _name(row), row.intake.reading
    description = row.text("description", "effet")
    typed_usage, typed_save = row.line("usage", "type"), row.line("save", "portee")
    usage, save, stat = usage_in(typed_usage), save_in(typed_save, reading), stat_in(row, hero)
    if not usage.actions:
        row.intake.warn("rpsheet.no_action", name=name)
    price = price_of(row, name, stat, hero)
    main = row["value"].line("main") or row.line("value")
    second = row["value"].line("bonus") or row.line("amelioration")
    values = ["" if is_blank(value) else value for value in (main, second)]
    weapon = hero.held[0] if hero.held else hero.sheet.unarmed
    reach = None if weapon.ranged else weapon.reach
    fields = AbilityFields(
        name, stat or SPIRIT, price.get("suit", ""), usage, save, reach, row.intake
    )
    keys, left = effect_of(description, values[0], values[1], fields)
    boxes = [text for text, box in ((typed_usage, usage), (typed_save, save)) if not box.is_read]
    entry = {"name": name, "cost": usage.cost, **price, "stat": stat}
    entry |= {"concentration": usage.concentration or None}
    if set(keys).issubset(AIM):
        text = joined(description, *values, *boxes) or name
        return entry | keys | {"resist": list(save.skills), "text": text}, False
    uses = keys.get("modes", [keys])
    unrolled = save.is_read and save.skills and not any(use.get("resist") for use in uses)
    left = [*left, *boxes, *([typed_save] if unrolled else [])]
    left[_MOST_GM_STEPS:] = filter(None, [joined(*left[_MOST_GM_STEPS:])])
    for use in uses:
        use["steps"] = [*use.get("steps", []), *({"gm": text} for text in left)]
    return entry | keys | {"text": description}, not left


def totem_of(sheet: Fields) -> Tree | None:
    """Its card and its action are read. What it does is the GM's."""
    text, older = sheet["totem"].text("description"), sheet["inventory"].text("totem")
    if text and older and fold(text) != fold(older):
        sheet.intake.warn("rpsheet.two_totems")
    if not (text := text or older):
        return None
    said = [fold(each.text) for each in sentences_in(text, sheet.intake.reading)]
    opening = next((sentence for sentence in said if _CARD.search(sentence)), said[0])
    card, usage = _CARD.search(opening), usage_in(opening)
    named = re.search(
        r"\b(?:en|votre|ta|une|as an?|your|use an?) (?:bonus )?(?:re)?action", opening
    )
    return {
        "name": sheet["totem"].name("nom") or "Totem",
        "cost": usage.cost if named and len(usage.actions) == 1 else "",
        "card": card.lastgroup if card else "none",
        "concentration": usage.concentration or None,
        "text": text,
    }
