"""What an ability does, from its description and its value. In doubt, it is left to the GM.

Only the sentences before the first that hedges are acted on: those after it may hang on its `if`.
"""

from itertools import takewhile

from fracas.schema_kit import Tree
from fracas.systems.cardenveil.sheets.aims import LENGTHS, is_ambiguous
from fracas.systems.cardenveil.sheets.boxes import Casting
from fracas.systems.cardenveil.sheets.certainty import certain
from fracas.systems.cardenveil.sheets.choices import modes_in
from fracas.systems.cardenveil.sheets.sentences import Passage, sentences_in
from fracas.systems.cardenveil.sheets.steps import use_of
from fracas.systems.cardenveil.sheets.triggers import dodge_in, thorns_in
from fracas.systems.cardenveil.sheets.values import DAMAGE, DISTANCE, TEMPORARY, Value, values_in


def effect_of(description: str, main: str, second: str, casting: Casting) -> tuple[Tree, list[str]]:
    """The keys that state it, as far as it is sure, and the texts that they leave."""
    reading = casting.intake.reading
    sentences = sentences_in(description, reading)
    plain = Passage(list(takewhile(lambda each: not each.is_hedged, sentences)))
    later = Passage(sentences[len(plain.sentences) :])
    _take_repeats(plain, casting)
    values = values_in(main, reading)
    amounts = [value for value in values if value.kind != DISTANCE]
    if not main and len(plain.values("amount")) == 1:
        amounts = values_in(plain.values("amount")[0], reading)
    keys, stated = _keys(plain, later, amounts, casting)
    if [value.kind for value in stated] == [TEMPORARY]:
        thorns = thorns_in(plain, second, casting)
        keys, second = keys | thorns, "" if thorns else second
    if all(value.type or value.kind != DAMAGE for value in stated):
        plain.take("element")
    lengths = [length for fact in LENGTHS for length in plain.values(fact)]
    unstated = [v for v in values if not (v.unit in lengths if v.kind == DISTANCE else stated)]
    left = [sentence.text for sentence in sentences if not sentence.is_understood]
    return keys, [*left, *filter(None, [main if unstated or not values else "", second])]


def _take_repeats(plain: Passage, casting: Casting) -> None:
    """What a description only says again after the ability's boxes."""
    if casting.usage.actions == tuple(plain.values("cost")):
        plain.take("cost")
    if casting.save.skills == tuple(plain.values("save")):
        plain.take("save")
    if casting.save.skills:
        plain.take("failed_save")


def _keys(
    plain: Passage, later: Passage, amounts: list[Value], casting: Casting
) -> tuple[Tree, list[Value]]:
    """With the values that they deal or give."""
    if len(amounts) == 2 and later.sentences and not any(s.facts for s in plain.sentences):
        return modes_in(later.sentences[0], amounts, casting), amounts
    if plain.has("cancels"):
        return dodge_in(plain, casting), []
    if is_ambiguous(plain) or (later.sentences and not plain.sentences):
        return {}, []
    if plain.has("cost") and casting.usage.actions != tuple(plain.values("cost")):
        return {}, []  # it has other uses, for its other actions
    value = certain(amounts[0], plain, later, casting) if len(amounts) == 1 else None
    return use_of(plain, value, casting), [value] if value else []
