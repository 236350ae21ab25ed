"""Fills a form from a hero's sheet, checks it, and saves it to the party."""

from collections.abc import Sequence

from fracas.campaign import Party
from fracas.campaign.members import editable
from fracas.core.rules.joining import heroes_of
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.content.picks import PICKED
from fracas.files.creatures.editing import NOT_EDITED
from fracas.files.creatures.exporting import STATE, reading_of, sheet_entry
from fracas.files.encounters.encounter import Encounter
from fracas.files.formats import read_document, write_yaml
from fracas.library import kept_content
from fracas.library.drafts import Draft, conditions_with, parsed, read_draft
from fracas.library.form_entries import self_contained
from fracas.library.from_encounter import draft_rules
from fracas.library.picks import as_picked, picks_in
from fracas.locales import Message, fold
from fracas.web.builder.checking import DraftCheck, check

NOT_ON_THE_FORM = [key for key in (*NOT_EDITED, *STATE) if key != "base"]


def hero_form(party: Party, hero: str) -> Tree:
    """What was picked from the game's data is as the kept copy has it, if there is one."""
    sheet, camp = _written(party, hero), party.live.fight
    if PICKED in sheet and kept_content.is_kept(camp.game.id):
        content, language = kept_content.content_of(camp.game), party.live.words.language
        sheet = as_picked(sheet, content, reading_of(camp), language)
    return self_contained(sheet, reading_of(camp))


def check_hero(party: Party, form: Tree, language: str, learnt: Sequence[Tree] = ()) -> DraftCheck:
    """`learnt` are the conditions that came with entries from the library."""
    return check(_alone(party, form, learnt), language, 0)


def edit_hero(party: Party, hero: str, form: Tree, learnt: Sequence[Tree] = ()) -> None:
    """Keys that were left alone stay as they were written, ready-made names included."""
    written, before = _written(party, hero), hero_form(party, hero)
    if learnt or any(picks_in(before)) or any(picks_in(form)):
        sheet = _written_out(party, form, learnt)
    else:
        sheet = {k: written[k] if v == before.get(k) else parsed(v) for k, v in form.items()}
    party.edit(hero, write_yaml(sheet))


def add_hero(party: Party, form: Tree, language: str, learnt: Sequence[Tree] = ()) -> None:
    encounter = _read(party, form, language, learnt)
    name = encounter.fight.fighters[0].name
    if any(fold(hero.name) == fold(name) for hero in heroes_of(party.live.fight)):
        raise InputError(Message("campaign.error.namesake", who=name))
    party.recruit(encounter)


def _read(party: Party, form: Tree, language: str, learnt: Sequence[Tree]) -> Encounter:
    return read_draft(_alone(party, form, learnt), party.name, language)


def _written_out(party: Party, form: Tree, learnt: Sequence[Tree]) -> Tree:
    """The party learns the states that it lacks, since the entries may give them."""
    fight = _read(party, form, party.live.words.language, learnt).fight
    if fight.conditions.keys() - party.live.fight.conditions.keys():
        camp = party.live.fight.copy()
        camp.conditions = fight.conditions | camp.conditions
        party.live.record(f"note {fight.name}", [], camp)
    return editable(sheet_entry(fight.fighters[0], reading_of(fight)))


def _written(party: Party, hero: str) -> Tree:
    tree = read_document(party.sheet_of(hero), hero).tree
    assert isinstance(tree, dict)
    return tree


def _alone(party: Party, form: Tree, learnt: Sequence[Tree]) -> Draft:
    name = str(form.get("name", form.get("base", "")))
    hero = form | {"side": HEROES}
    rules = draft_rules(party.live.fight)
    rules["content"] = any(picks_in(form))
    draft = Draft(**rules, name=name, mapped=False, combatants=[hero])
    return draft.model_copy(update={"conditions": conditions_with(draft, list(learnt))})
