"""A party: a saved table with only heroes, no positions and no turns."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from fracas.campaign.hero_records import record_of
from fracas.campaign.homecoming import Homecoming, Keep
from fracas.campaign.lasting_ids import (
    ReturnedHero,
    give_member_id,
    member_id,
    note_return,
    return_from,
    tie_to_party,
)
from fracas.campaign.leaving_a_fight import RETURNS
from fracas.campaign.members import editable, member_for, update_member
from fracas.campaign.outings import outings
from fracas.campaign.saves import FOLDERS, PARTY, SaveFile, find_save, free_name
from fracas.core.codec import Json
from fracas.core.editions import edition_term, game_keys
from fracas.core.play.game import Game
from fracas.core.rules.joining import heroes_of
from fracas.core.rules.turns import advance
from fracas.core.schema.reading import Tree
from fracas.core.state.fight import CAMP, Fight
from fracas.core.state.fighter import Fighter
from fracas.errors import InputError
from fracas.files.creatures.between_fights import carry, rescaled, with_heroes
from fracas.files.creatures.building import SetupContext, creature_model
from fracas.files.creatures.editing import changes_between
from fracas.files.creatures.exporting import full_entry, preamble, reading_of, sheet_entry
from fracas.files.creatures.other_edition import hp_changes, read_anew
from fracas.files.creatures.placing import face_nearest_foes
from fracas.files.encounters.check_summary import creature_summary
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, inheriting
from fracas.files.formats import read_document, write_yaml
from fracas.files.linked_files import no_other_file
from fracas.files.spreadsheets.writing import write_spreadsheet
from fracas.locales import Message, fold, suggestion
from fracas.storage.data_folder import new_path
from fracas.systems import find_game
from fracas.table.commands.file_errors import as_refusals
from fracas.table.history.tape import ruling_event
from fracas.table.table import Table


class Party(Table):
    """Heroes between fights. Rests, `award`, `edit` and `undo` are lines for `do`.

    >>> import fracas
    >>> party = Party.form("The Lanterns", fracas.example("aubaine"))
    >>> table = fracas.Table(party.enter(fracas.example("aubaine")), seed=1)
    >>> _ = party.welcome(table)
    >>> _ = party.do("rest long")
    """

    warnings: tuple[str, ...] = ()  # about the sheets that it last took, or read for an edition

    @classmethod
    def form(
        cls, name: str, source: Encounter | Table, *, language: str | None = None, edition: str = ""
    ) -> Self:
        """Save a new party: the heroes of an encounter or a sheet, or of a table as they are.

        It plays their edition, unless it is given another.
        """
        name, fight = free_name(name, PARTY), _fight_of(source)
        game = EditionChoice(edition).of(fight.game)
        if isinstance(source, Encounter):
            source = inheriting(source, game, language)
        fight, notes = _under(game, _fight_of(source), "edition.joins", name)
        camp = _camp(fight, name)
        for hero in _some_heroes(fight) if fight.fighters else ():
            carry(hero, camp)
        if isinstance(source, Table):
            _note_founders(camp, heroes_of(fight), source)
        path = new_path(fight.game.id, FOLDERS[PARTY])
        party = cls(Encounter(camp, {}, no_other_file), save=path, language=language)
        party._warn(notes, source.warnings if isinstance(source, Encounter) else ())
        return party

    @classmethod
    def open(cls, name: str, *, language: str | None = None) -> Self:
        """By its name or its id."""
        return cls.resume(find_save(name, PARTY).path, language=language)

    def __repr__(self) -> str:
        return f"<Party {self.name!r}: {', '.join(hero.name for hero in self._heroes)}>"

    @property
    def name(self) -> str:
        return self.live.fight.name

    @property
    def _heroes(self) -> list[Fighter]:
        return heroes_of(self.live.fight)

    def summary(self) -> Json:
        """Each hero's numbers, wounds and belongings, as `fracas check` gives them."""
        camp = self.live.fight
        heroes = {hero.name: creature_summary(camp, hero) for hero in self._heroes}
        return {**game_keys(camp.game), "name": camp.name, "combatants": heroes}

    def enter(
        self, encounter: Encounter, *, beside: bool = False, heroes: Sequence[str] | None = None
    ) -> Encounter:
        """The encounter with the living heroes in place of its own, or `beside` them.

        `heroes` names those who go, in the order of its `party_at`. One that names no edition
        takes the party's. For one that names another, the heroes' sheets are read anew, and
        `warnings` says so, as it does if the party is still out in another fight.
        """
        self._must_match(encounter.fight)
        encounter = inheriting(encounter, self.live.fight.game, self.live.words.language)
        fight, camp = encounter.fight, camp_under(self, encounter.fight.game)
        going = (
            heroes_of(camp) if heroes is None else [camp.fighter(self._hero(h).id) for h in heroes]
        )
        living = [hero for hero in going if hero.alive]
        if not living:
            raise InputError(Message("party.all_dead", name=self.name))
        notes = [
            Message("homecoming.still_out", name=self.name, fight=save.name, id=save.id[-6:])
            for save in outings(self)
            if save.actions
        ]
        if camp is not self.live.fight:
            editions = {"own": edition_term(self.live.fight.game), "other": edition_term(camp.game)}
            notes += [Message("edition.enters", name=self.name, **editions)]
            notes += hp_changes(self._heroes, camp)
        self._warn(notes)
        dead = {fold(hero.name) for hero in self._heroes if not hero.alive}
        entered = with_heroes(
            fight,
            living,
            beside=beside,
            squares=encounter.party_at,
            starts=encounter.party_starts,
            square_metres=camp.square_metres,
            without=dead,
        )
        foes = [each for each in entered.fighters if not each.hero]
        face_nearest_foes(entered, [each for each in foes if each.name in encounter.unturned])
        entered.conditions = camp.conditions | fight.conditions
        tie_to_party(entered, self.live.journal.identity, camp, living)
        with as_refusals(camp, self.name):
            items = _items_with(encounter, entered, living)
        tree = game_keys(fight.game) | encounter.tree | {"combatants": [item for item, _ in items]}
        tree.pop("party_at", None)  # they are taken
        if entered.conditions:
            tree["conditions"] = preamble(entered)["conditions"]
        return replace(encounter, fight=entered, tree=tree, names=tuple(n for _, n in items))

    def change_edition(self, edition: str) -> None:
        """Play that edition from now on. The heroes keep their wounds and goods."""
        _must_be_settled(self)
        camp = self.live.fight
        game = find_game(camp.game.id, edition)
        if game is camp.game:
            raise InputError(
                Message("edition.unchanged", name=self.name, own=edition_term(game)),
                game.catalogues,
            )
        camp, notes = _under(game, camp, "edition.changes", self.name)
        self._record(camp, "party_edition", game.edition)
        self._warn(notes)

    def outings(self) -> list[str]:
        """The ids of the saved fights that it has not come back from, the latest first."""
        return [save.id for save in outings(self)]

    def welcome(self, table: Table, *, keep: Keep = "fight", anyway: bool = False) -> list[str]:
        """Merge what the fight did to the heroes with what changed at camp. Gives their names.

        Newcomers join. Nothing is taken twice. Where both changed the same thing, `keep` says
        whether the `fight` or the `camp` has its way, and `warnings` lists what was at stake.
        A fight of other heroes is refused, unless it is wanted `anyway`.
        """
        fight, plan = table.live.fight, homecoming(self, table, keep)
        names = {"name": self.name, "fight": fight.name}
        if plan.unrelated and not anyway:
            raise InputError(Message("homecoming.unrelated", **names))
        if plan.again and not plan.changes_anything:
            self._warn([Message("homecoming.already", **names)])
            return []
        notes = [] if plan.own else [Message("homecoming.by_name", **names)]
        notes += [conflict.settled_by(keep) for conflict in plan.conflicts]
        if crossed := fight.game is not plan.camp.game:
            home = read_anew(fight, heroes_of(fight), plan.camp.game)
            notes += _notes("edition.joins", self.name, fight, heroes_of(fight), home)
        self._record(plan.camp, RETURNS, fight.name, crossed)
        self._warn(notes)
        return [hero.name for hero in plan.heroes]

    def recruit(self, encounter: Encounter) -> list[str]:
        """Add a file's heroes. A member takes its new sheet, and keeps its wounds and goods.

        One that came from a character sheet also keeps what was changed in it since.
        """
        self._must_match(encounter.fight)
        camp = self.live.fight.copy()
        encounter = inheriting(encounter, camp.game, self.live.words.language)
        fight, conflicts = _under(camp.game, encounter.fight, "edition.joins", self.name)
        members = heroes_of(camp)
        camp.conditions = camp.conditions | fight.conditions
        reading, heroes = reading_of(camp), _some_heroes(fight)
        for hero in heroes:
            member = member_for(hero, members)
            if member is None:
                sheet = rescaled(hero.sheet, fight.square_metres, camp.square_metres)
                give_member_id(camp, carry(hero, camp, sheet))
            else:
                with as_refusals(camp, member.name):
                    conflicts += update_member(camp, member, hero, reading)
        self._record(camp, "party_recruits", ", ".join(hero.name for hero in heroes))
        self._warn(conflicts, encounter.warnings)
        return [hero.name for hero in heroes]

    def sheet_of(self, hero: str) -> str:
        """A hero's sheet in YAML, for `edit`."""
        return write_yaml(editable(sheet_entry(self._hero(hero), reading_of(self.live.fight))))

    def edit(self, hero: str, sheet: str) -> list[str]:
        """Replace a hero's whole sheet with this YAML. Its wounds stay."""
        member, reading = self._hero(hero), reading_of(self.live.fight)
        with as_refusals(self.live.fight, member.name):
            tree = read_document(sheet.encode(errors="replace"), member.name).tree
            creature_model(self.live.fight.game).keyed(tree, reading)
            changes = changes_between(editable(sheet_entry(member, reading)), tree, reading)
        return self.do(f"edit {member.name} {json.dumps(changes)}") if changes else []

    def export(self, suffix: str, language: str | None = None) -> bytes:
        """The heroes as they are, in a `.yaml`, `.csv`, `.tsv` or `.xlsx` that reads back."""
        camp, reading = self.live.fight, reading_of(self.live.fight)
        with as_refusals(camp, self.name):
            entries = [full_entry(camp, hero, reading) for hero in self._heroes]
        if suffix.lower().removeprefix(".") in ("yaml", "yml"):
            return write_yaml(preamble(camp) | {"combatants": entries}).encode()
        return write_spreadsheet(entries, reading, suffix, language or self.live.words.language)

    def _hero(self, name: str) -> Fighter:
        for hero in self._heroes:
            if fold(hero.name) == fold(name):
                return hero
        hint = suggestion(name, [hero.name for hero in self._heroes])
        raise InputError(Message("party.no_hero", word=name[:80], hint=hint))

    def _must_match(self, fight: Fight) -> None:
        own = self.live.fight.game
        if fight.game.id != own.id:
            raise InputError(
                Message("party.other_game", name=self.name, own=own.id, other=fight.game.id)
            )
        _must_be_settled(self)

    def _record(self, camp: Fight, kind: str, what: str, crossed: bool = False) -> None:
        advance(SetupContext(camp))
        events = [ruling_event(kind, what)]
        events += [ruling_event("party_edition", camp.game.edition)] if crossed else []
        self.live.record(f"note {what}", events, camp)

    def _warn(self, notes: list[Message], earlier: tuple[str, ...] = ()) -> None:
        self.warnings = (*earlier, *map(self.live.words.say, notes))


def homecoming(party: Party, table: Table, keep: Keep = "fight") -> Homecoming:
    """What `welcome` would do."""
    if isinstance(keep, str) and keep not in ("fight", "camp"):
        raise InputError(Message("homecoming.keep", word=keep[:40]))
    party._must_match(_fight_of(table))
    return Homecoming(party, table, keep)


def go_on_without(party: Party, save: SaveFile) -> None:
    """The party is no longer out in that fight, and can still take its heroes back from it."""
    _must_be_settled(party)
    camp = party.live.fight.copy()
    taken = return_from(camp, save.identity)
    heroes = taken["heroes"] if taken else {}
    note_return(camp, save.identity, {"revision": save.revision, "heroes": heroes})
    party._record(camp, "party_goes_on", save.name)


def _note_founders(camp: Fight, heroes: list[Fighter], table: Table) -> None:
    """They have just come back from that fight."""
    taken: dict[str, ReturnedHero] = {
        str(hero.id): {"member": member_id(camp, member), "record": record_of(camp, member)}
        for hero, member in zip(heroes, camp.fighters, strict=True)
    }
    journal = table.live.journal
    note_return(camp, journal.identity, {"revision": journal.revision, "heroes": taken})


def camp_under(party: Party, game: Game) -> Fight:
    """The party's camp, with its living heroes as that edition reads them."""
    camp = party.live.fight
    living = [hero for hero in heroes_of(camp) if hero.alive]
    return camp if game is camp.game else read_anew(camp, living, game)


def _under(game: Game, fight: Fight, key: str, party: str) -> tuple[Fight, list[Message]]:
    """The fight's heroes in the party's edition, with what to tell the GM if they were not."""
    if fight.game is game:
        return fight, []
    other = read_anew(fight, heroes_of(fight), game)
    return other, _notes(key, party, fight, heroes_of(fight), other)


def _notes(key: str, party: str, fight: Fight, heroes: list[Fighter], home: Fight) -> list[Message]:
    said = Message(key, name=party, own=edition_term(home.game), other=edition_term(fight.game))
    return [said, *hp_changes(heroes, home)]


def _fight_of(source: Encounter | Table) -> Fight:
    if isinstance(source, Encounter):
        return source.fight
    _must_be_settled(source)
    return source.live.fight


def _must_be_settled(table: Table) -> None:
    if table.live.question:
        raise InputError(Message("party.question_waits", name=table.live.fight.name))


def _some_heroes(fight: Fight) -> list[Fighter]:
    heroes = heroes_of(fight)
    if not heroes:
        raise InputError(Message("party.no_heroes", name=fight.name))
    return heroes


def _camp(fight: Fight, name: str) -> Fight:
    camp = Fight(fight.game, name, fight.options, fight.conditions, fight.square_metres, None)
    camp.phase = CAMP
    return camp


def _items_with(
    encounter: Encounter, entered: Fight, party: list[Fighter]
) -> list[tuple[Tree, tuple[str, ...]]]:
    """The file's combatants with the party written among them, and the names that each brings."""
    reading, grid = reading_of(entered), entered.grid
    written = zip(encounter.names, encounter.tree["combatants"], strict=True)
    items = {name: (item, names) for names, item in written for name in names}
    staying = {fighter.name for fighter in entered.fighters} - {hero.name for hero in party}
    result = {}
    for fighter in entered.fighters:
        item, names = items.get(fighter.name, ({}, (fighter.name,)))
        if not staying.issuperset(names):
            at = {"at": grid.name(fighter.square)} if grid else {}
            ambush = {key: "true" for key in ("surprised", "hidden") if getattr(fighter, key)}
            item, names = full_entry(entered, fighter, reading) | at | ambush, (fighter.name,)
        result[names[0]] = (item, names)
    return list(result.values())
