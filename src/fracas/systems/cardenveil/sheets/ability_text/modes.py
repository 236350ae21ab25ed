"""An ability with two values and a sentence that offers two uses, each of which is a mode."""

from fracas.schema_kit import Tree, fold
from fracas.systems.cardenveil.sheets.ability_cost_and_save import AbilityFields
from fracas.systems.cardenveil.sheets.ability_dice import Value
from fracas.systems.cardenveil.sheets.ability_text.damage_or_healing import confirmed_value
from fracas.systems.cardenveil.sheets.ability_text.range_and_area import LENGTHS, is_ambiguous
from fracas.systems.cardenveil.sheets.ability_text.sentences import Passage, Sentence, branches_of
from fracas.systems.cardenveil.sheets.ability_text.steps import use_of
from fracas.systems.cardenveil.sheets.spelling import words_of

# The words by which a mode is named, in the sheet's own language.
_NAMES = "cone ligne line cercle circle allie ally ennemi enemy cible ciblee target targeted"


def modes_in(sentence: Sentence, values: list[Value], fields: AbilityFields) -> Tree:
    parts = branches_of(sentence, fields.intake.reading)
    branches = [Passage([part]) for part in parts]
    if len(parts) != 2 or any(p.is_hedged for p in parts) or any(map(is_ambiguous, branches)):
        return {}
    if sentence.words.rstrip(".").endswith(" m)") and not branches[0].has(*LENGTHS, "control"):
        parts[0].facts["range"] = branches[1].values("range")  # in brackets, it is for both
    paired = _paired(values, branches, fields) or _paired(values[::-1], branches, fields)
    if not paired:
        return {}
    names = [_name(sentence, part) for part in parts]
    names = names if all(names) and names[0] != names[1] else ["A", "B"]
    uses = [use_of(branch, value, fields) for branch, value in zip(branches, paired, strict=True)]
    if all(part.is_clear and part.facts.keys() <= part.used | {"larger"} for part in parts):
        sentence.rest, sentence.facts = "", {}
    return {"modes": [{"name": name} | use for name, use in zip(names, uses, strict=True)]}


def _paired(values: list[Value], branches: list[Passage], fields: AbilityFields) -> list[Value]:
    """The values, if more than their order says that each goes with that branch."""
    pairs = zip(values, branches, strict=True)
    sure = [confirmed_value(value, branch, Passage([]), fields) for value, branch in pairs]
    first, second = sure
    if first is None or second is None:
        return []
    restated = all(branch.has("amount") for branch in branches)
    by_size = first.unit == second.unit and branches[second.size > first.size].has("larger")
    return [first, second] if first.kind != second.kind or restated or by_size else []


def _name(sentence: Sentence, branch: Sentence) -> str:
    name = next((each for each in _NAMES.split() if each in words_of(branch.words)), "")
    return next((word.capitalize() for word in words_of(sentence.text) if fold(word) == name), "")
