"""Adding an upload's creatures to the draft, where a hero imported before is brought up to date."""

from fracas.core.editions import edition_term
from fracas.core.schema.creature import STAGING
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import FOES
from fracas.files.character_sheets.reimporting import IMPORTED, merged, same_hero
from fracas.files.creatures.exporting import reading_of
from fracas.files.encounters.encounter import Encounter, read_encounter
from fracas.files.formats import Document
from fracas.library.drafts import (
    MEMBER,
    Draft,
    conditions_with,
    opener_of,
    parsed,
    tree_of,
)
from fracas.library.from_encounter import draft_rules, entries_of
from fracas.locales import Message


def with_creatures(
    draft: Draft, upload: Encounter, hostile: bool, language: str
) -> tuple[Draft, list[Message]]:
    """With the conditions that their file declares and the draft does not."""
    combatants, warnings = list(draft.combatants), []
    if (game := upload.fight.game) is not draft.game:
        editions = {"own": edition_term(draft.game), "other": edition_term(game)}
        warnings.append(Message("edition.added", **editions))
    for entry in entries_of(upload, language):
        place = _place_of(entry, combatants) if IMPORTED in entry else None
        if place is None:
            combatants.append(entry | {"side": FOES} if hostile else entry)
        elif MEMBER in combatants[place]:
            warnings.append(Message("import.member", who=entry["name"]))
        else:
            combatants[place], conflicts = _renewed(combatants[place], entry, draft, language)
            warnings += conflicts
    conditions = conditions_with(draft, draft_rules(upload.fight)["conditions"])
    return draft.model_copy(update={"combatants": combatants, "conditions": conditions}), warnings


def _place_of(hero: Tree, combatants: list[Tree]) -> int | None:
    for place, entry in enumerate(combatants):
        if same_hero(str(entry.get("name", "")), entry, hero["name"]):
            return place
    return None


def _renewed(entry: Tree, newer: Tree, draft: Draft, language: str) -> tuple[Tree, list[Message]]:
    if IMPORTED not in entry:
        return newer | {key: entry[key] for key in (*STAGING, "side") if key in entry}, []
    alone = draft.model_copy(update={"combatants": [entry], "mapped": False})
    fight = read_encounter(
        Document(newer["name"], tree_of(alone)), opener_of(alone), language
    ).fight
    return merged(parsed(entry), newer, reading_of(fight))
