"""An ability with two values and a sentence that offers two uses, each of which is a mode."""

from fracas.schema_kit import Tree, fold
from fracas.systems.cardenveil.sheets.aims import LENGTHS, is_ambiguous
from fracas.systems.cardenveil.sheets.boxes import Casting
from fracas.systems.cardenveil.sheets.certainty import certain
from fracas.systems.cardenveil.sheets.sentences import Passage, Sentence, branches_of
from fracas.systems.cardenveil.sheets.steps import use_of
from fracas.systems.cardenveil.sheets.terms import words_of
from fracas.systems.cardenveil.sheets.values import Value

# The words by which a mode is named, in the sheet's own language.
_NAMES = "cone ligne line cercle circle allie ally ennemi enemy cible ciblee target targeted"


def modes_in(sentence: Sentence, values: list[Value], casting: Casting) -> Tree:
    parts = branches_of(sentence, casting.intake.reading)
    branches = [Passage([part]) for part in parts]
    if len(parts) != 2 or any(p.is_hedged for p in parts) or any(map(is_ambiguous, branches)):
        return {}
    if sentence.words.rstrip(".").endswith(" m)") and not branches[0].has(*LENGTHS, "control"):
        parts[0].facts["range"] = branches[1].values("range")  # in brackets, it is for both
    paired = _paired(values, branches, casting) or _paired(values[::-1], branches, casting)
    if not paired:
        return {}
    names = [_name(sentence, part) for part in parts]
    names = names if all(names) and names[0] != names[1] else ["A", "B"]
    uses = [use_of(branch, value, casting) for branch, value in zip(branches, paired, strict=True)]
    if all(part.is_clear and part.facts.keys() <= part.used | {"larger"} for part in parts):
        sentence.rest, sentence.facts = "", {}
    return {"modes": [{"name": name} | use for name, use in zip(names, uses, strict=True)]}


def _paired(values: list[Value], branches: list[Passage], casting: Casting) -> list[Value]:
    """The values, if more than their order says that each goes with that branch."""
    pairs = zip(values, branches, strict=True)
    sure = [certain(value, branch, Passage([]), casting) for value, branch in pairs]
    first, second = sure
    if first is None or second is None:
        return []
    restated = all(branch.has("amount") for branch in branches)
    by_size = first.unit == second.unit and branches[second.size > first.size].has("larger")
    return [first, second] if first.kind != second.kind or restated or by_size else []


def _name(sentence: Sentence, branch: Sentence) -> str:
    name = next((each for each in _NAMES.split() if each in words_of(branch.words)), "")
    return next((word.capitalize() for word in words_of(sentence.text) if fold(word) == name), "")
