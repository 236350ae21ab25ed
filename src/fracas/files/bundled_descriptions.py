"""Describes a game's ready-made abilities, items and traits, for users to look up."""

from functools import cache

from fracas.core.descriptions.explanations import Explanation, explain_ability, explain_condition
from fracas.core.play.game import Game
from fracas.core.schema.conditions import TraitEntry, ability_model
from fracas.core.schema.entry import read_block
from fracas.core.schema.reading import Owner, Reading
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.description_types import ReadyMadeDescription
from fracas.files.bundled_content import bundled_entries
from fracas.files.creatures.building import empty_fight, enlist_entry, read_creature, usual_reading
from fracas.locales import Words

KINDS = ("abilities", "items", "traits")


@cache
def ready_made(game: Game, language: str) -> dict[str, list[ReadyMadeDescription]]:
    """By kind. Each has the numbers of its `owner`: a ready-made creature that has it, if any."""
    reading, words = usual_reading(game, language), Words(language, game.catalogues)
    fight = empty_fight(reading)
    for creature in bundled_entries(game, "creatures", language):
        entry = read_creature({"base": creature["name"], "side": "foes"}, reading)
        enlist_entry(fight, reading, entry, [entry.name])

    def listed(kind: str, name: str) -> ReadyMadeDescription:
        user = next((each for each in fight.fighters if _has(each, name)), fight.fighters[0])
        said = _explain(fight, reading, user, kind, name).said(words)
        return {"name": name, "owner": user.name, **said}

    return {
        kind: [
            listed(kind, e["name"]) for e in bundled_entries(game, kind, language) if fight.fighters
        ]
        for kind in KINDS
    }


def _has(fighter: Fighter, name: str) -> bool:
    sheet = fighter.sheet
    names = [each.name for each in sheet.abilities + sheet.triggered]
    return name in names or any(trait.id == name for trait in sheet.traits)


def _explain(fight: Fight, reading: Reading, user: Fighter, kind: str, name: str) -> Explanation:
    owner = Owner(reading, user.hero, user.sheet.hp, user.sheet.stats)
    if kind == "traits":
        trait = read_block(TraitEntry, {"name": name}, reading).build(owner, TRAIT)
        return explain_condition(fight, trait, user)
    written = read_block(ability_model(fight.game), {"name": name}, reading)
    return explain_ability(fight, user, written.build(owner, kind == "items").variants())
