"""Whether an ability's value is damage or healing on use, and not a later hit's or a pet's."""

from dataclasses import replace

from fracas.systems.cardenveil.sheets.ability_cost_and_save import AbilityFields
from fracas.systems.cardenveil.sheets.ability_dice import (
    DAMAGE,
    HEAL,
    TEMPORARY,
    VARIABLE,
    Value,
    value_of,
)
from fracas.systems.cardenveil.sheets.ability_text import context_words
from fracas.systems.cardenveil.sheets.ability_text.range_and_area import FRIENDS, LENGTHS, SHAPES
from fracas.systems.cardenveil.sheets.ability_text.sentences import CONDITION, Passage


def confirmed_value(
    value: Value, plain: Passage, later: Passage, fields: AbilityFields
) -> Value | None:
    """The value with its kind and its type, or None if there is a doubt."""
    harms = plain.has("harms", "type") or plain.says(context_words.STRIKES)
    kind = value.kind or _kind_said(value, plain, harms, fields)
    restated = [value_of(each, fields.intake.reading) for each in plain.values("amount")]
    contradicted = not all(each and each.same_dice(value) for each in restated)
    misaimed = plain.has(*FRIENDS) if kind == DAMAGE else harms or plain.has("foe", "foes")
    unknown = value.factor == VARIABLE and not variable_in(plain)
    if not kind or contradicted or misaimed or unknown or plain.has("strikes"):
        return None
    is_clear = all(sentence.is_clear for sentence in plain.sentences + later.sentences)
    if not is_clear and not _is_immediate(kind, harms, plain, later, fields):
        return None
    types = plain.values("type")
    said = types[0] if len(types) == 1 and kind == DAMAGE else ""
    return replace(value, kind=kind, type=value.type or said)


def _kind_said(value: Value, plain: Passage, harms: bool, fields: AbilityFields) -> str:
    if plain.has("temporary"):
        return TEMPORARY
    if plain.has("heals") or (plain.has("self") and value.in_hit_points):
        return HEAL
    # Diamonds are the suit of damage.
    implied = value.is_rolled and (fields.suit == "diamonds" or fields.save.halves)
    return DAMAGE if (harms or implied) and not value.in_hit_points else ""


def _is_immediate(
    kind: str, harms: bool, plain: Passage, later: Passage, fields: AbilityFields
) -> bool:
    """For a description with words that were not understood."""
    said = harms or plain.has("amount", "heals", "temporary")
    if plain.says(context_words.CONJURES) or plain.says(context_words.REPEATS):
        return False
    if not said and later.has("harms", "type", "heals", "amount"):
        return False
    if fields.usage.concentration or plain.has("turns", "at_most"):
        lingers = kind == DAMAGE and plain.has("diameter")
        if not (kind == TEMPORARY or plain.has(CONDITION) or lingers):
            return False
    return said or plain.has(*LENGTHS, "control", "one", "foe", "ally") or bool(fields.save.skills)


def variable_in(plain: Passage) -> str:
    """`X = their number (max 3)`, where they are those that the area catches."""
    said = plain.values("counted")
    if len(said) != 1 or not plain.has(*SHAPES) or not plain.has("allies", "foes", "everyone"):
        return ""
    return f"min({said[0]}, count(targets))" if said[0] else "count(targets)"
