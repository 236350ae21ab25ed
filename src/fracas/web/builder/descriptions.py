"""What the abilities and conditions on a form do, for as much of it as can be read so far."""

from typing_extensions import TypedDict

from fracas.core.descriptions.explanations import explain_condition, explained
from fracas.core.schema.reading import Path, Tree
from fracas.description_types import (
    Description,
)
from fracas.errors import FracasError
from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import Document
from fracas.library.drafts import Draft, opener_of, tree_of
from fracas.locales import Words

_PLACEHOLDER = {"name": "?", "side": "foes", "hp": "1"}


class DraftDescriptions(TypedDict):
    """By name: what the edited creature has, and the draft's own conditions."""

    creature: dict[str, Description]
    conditions: dict[str, Description]


def descriptions_of(
    draft: Draft, edited: int, faults: list[Path], language: str
) -> DraftDescriptions:
    """`edited` is the index of the entry whose form is open, if one is."""
    conditions = [
        condition
        for index, condition in enumerate(draft.conditions)
        if not any(path[:2] == ("conditions", index) for path in faults)
    ]
    entry: Tree = _PLACEHOLDER
    if 0 <= edited < len(draft.combatants):
        own = [path[2:] for path in faults if path[:2] == ("combatants", edited)]
        entry = _without_faults(draft.combatants[edited], own)
    elif not conditions:
        return {"creature": {}, "conditions": {}}
    alone = Draft(
        system=draft.system,
        edition=draft.edition,
        content=draft.content,
        house_rules=draft.house_rules,
        conditions=conditions,
        combatants=[entry],
        mapped=False,
    )
    try:
        fight = read_encounter(Document("draft", tree_of(alone)), opener_of(alone), language).fight
    except FracasError:
        return {"creature": {}, "conditions": {}}
    words = Words(language, fight.game.catalogues)
    return {
        "creature": {
            name: each.said(words) for name, each in explained(fight, fight.fighters[0]).items()
        },
        "conditions": {
            name: explain_condition(fight, each).said(words)
            for name, each in fight.conditions.items()
        },
    }


def _without_faults(entry: Tree, faults: list[Path]) -> Tree:
    """A fault elsewhere on the form must not silence the ability that is being typed."""
    valid: Tree = {}
    for key, value in entry.items():
        below = [path[1:] for path in faults if path[:1] == (key,)]
        if not below:
            valid[key] = value
        elif isinstance(value, list):
            valid[key] = [each for n, each in enumerate(value) if all(p[:1] != (n,) for p in below)]
    placeholders = {
        key: _PLACEHOLDER[key] for key in _PLACEHOLDER if any(p[:1] == (key,) for p in faults)
    }
    return placeholders | valid
