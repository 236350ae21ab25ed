"""What an ability does, from its description and its value. In doubt, it is left to the GM.

Only the sentences before the first that hedges are acted on: those after it may hang on its `if`.
"""

from itertools import takewhile

from fracas.schema_kit import Tree
from fracas.systems.cardenveil.sheets.ability_cost_and_save import AbilityFields
from fracas.systems.cardenveil.sheets.ability_dice import (
    DAMAGE,
    DISTANCE,
    TEMPORARY,
    Value,
    values_in,
)
from fracas.systems.cardenveil.sheets.ability_text.damage_or_healing import confirmed_value
from fracas.systems.cardenveil.sheets.ability_text.modes import modes_in
from fracas.systems.cardenveil.sheets.ability_text.range_and_area import LENGTHS, is_ambiguous
from fracas.systems.cardenveil.sheets.ability_text.reactions import dodge_in, thorns_in
from fracas.systems.cardenveil.sheets.ability_text.sentences import Passage, sentences_in
from fracas.systems.cardenveil.sheets.ability_text.steps import use_of


def effect_of(
    description: str, main: str, second: str, fields: AbilityFields
) -> tuple[Tree, list[str]]:
    """The keys that state it, as far as it is sure, and the texts that they leave."""
    reading = fields.intake.reading
    sentences = sentences_in(description, reading)
    plain = Passage(list(takewhile(lambda each: not each.is_hedged, sentences)))
    later = Passage(sentences[len(plain.sentences) :])
    _take_repeats(plain, fields)
    values = values_in(main, reading)
    amounts = [value for value in values if value.kind != DISTANCE]
    if not main and len(plain.values("amount")) == 1:
        amounts = values_in(plain.values("amount")[0], reading)
    keys, stated = _keys(plain, later, amounts, fields)
    if [value.kind for value in stated] == [TEMPORARY]:
        thorns = thorns_in(plain, second, fields)
        keys, second = keys | thorns, "" if thorns else second
    if all(value.type or value.kind != DAMAGE for value in stated):
        plain.take("element")
    lengths = [length for fact in LENGTHS for length in plain.values(fact)]
    unstated = [v for v in values if not (v.unit in lengths if v.kind == DISTANCE else stated)]
    left = [sentence.text for sentence in sentences if not sentence.is_understood]
    return keys, [*left, *filter(None, [main if unstated or not values else "", second])]


def _take_repeats(plain: Passage, fields: AbilityFields) -> None:
    """What a description only says again after the ability's boxes."""
    if fields.usage.actions == tuple(plain.values("cost")):
        plain.take("cost")
    if fields.save.skills == tuple(plain.values("save")):
        plain.take("save")
    if fields.save.skills:
        plain.take("failed_save")


def _keys(
    plain: Passage, later: Passage, amounts: list[Value], fields: AbilityFields
) -> tuple[Tree, list[Value]]:
    """With the values that they deal or give."""
    if len(amounts) == 2 and later.sentences and not any(s.facts for s in plain.sentences):
        return modes_in(later.sentences[0], amounts, fields), amounts
    if plain.has("cancels"):
        return dodge_in(plain, fields), []
    if is_ambiguous(plain) or (later.sentences and not plain.sentences):
        return {}, []
    if plain.has("cost") and fields.usage.actions != tuple(plain.values("cost")):
        return {}, []  # it has other uses, for its other actions
    value = confirmed_value(amounts[0], plain, later, fields) if len(amounts) == 1 else None
    return use_of(plain, value, fields), [value] if value else []
