"""Fills a form from a hero's sheet, checks it, and saves it to the party."""

from fracas.campaign import Party
from fracas.core.rules.joining import heroes_of
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.creatures.editing import NOT_EDITED
from fracas.files.creatures.exporting import STATE
from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import Document, read_document, write_yaml
from fracas.locales import Message, fold
from fracas.web.builder.checking import DraftCheck, check
from fracas.web.builder.drafts import Draft, parsed, tree_of
from fracas.web.builder.form_entries import self_contained
from fracas.web.builder.from_encounter import draft_rules

NOT_ON_THE_FORM = [key for key in (*NOT_EDITED, *STATE) if key != "base"]


def hero_form(party: Party, hero: str) -> Tree:
    return self_contained(_written(party, hero), party.live.fight)


def check_hero(party: Party, form: Tree, language: str) -> DraftCheck:
    return check(_alone(party, form), language, 0)


def edit_hero(party: Party, hero: str, form: Tree) -> None:
    """Keys that were left alone stay as they were written, ready-made names included."""
    written, before = _written(party, hero), hero_form(party, hero)
    sheet = {k: written[k] if v == before.get(k) else parsed(v) for k, v in form.items()}
    party.edit(hero, write_yaml(sheet))


def add_hero(party: Party, form: Tree, language: str) -> None:
    encounter = read_encounter(
        Document(party.name, tree_of(_alone(party, form))), language=language
    )
    name = encounter.fight.fighters[0].name
    if any(fold(hero.name) == fold(name) for hero in heroes_of(party.live.fight)):
        raise InputError(Message("campaign.error.namesake", who=name))
    party.recruit(encounter)


def _written(party: Party, hero: str) -> Tree:
    tree = read_document(party.sheet_of(hero), hero).tree
    assert isinstance(tree, dict)
    return tree


def _alone(party: Party, form: Tree) -> Draft:
    name = str(form.get("name", form.get("base", "")))
    hero = form | {"side": HEROES}
    return Draft(**draft_rules(party.live.fight), name=name, mapped=False, combatants=[hero])
