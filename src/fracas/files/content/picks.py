"""Writes out the entries that a creature names, so that it no longer needs the content.

What was named, and what the GM wrote over it, is kept apart under `picked`. A newer copy is read
with those same picks, and a three-way merge spares whatever has been edited on the sheet since.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from fracas.core.schema.conditions import ConditionEntry
from fracas.core.schema.content_reader import Choice, Piece, in_words
from fracas.core.schema.entry import Entry, read_block
from fracas.core.schema.reading import ProblemError, Reading, Tree, below, unknown
from fracas.core.schema.values import as_list, flag, is_whole, text, whole
from fracas.files.character_sheets.reimporting import stamp, three_way
from fracas.files.content.catalogue import CONDITIONS, Content, fingerprint, owned
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.exporting import listed_items
from fracas.files.creatures.key_types import key_types
from fracas.locales import Message, Term, fold

PICKED = "picked"
_VERSION = "v1"  # it also keeps a spreadsheet from reading the cell as a block
OF_A_PICK = ("base", "upgrades", "level", "handled", "checked")
TAKEN_OFF: list[object] = []  # as the value of a key that was read, and is not wanted
_NO_COMPLETION = {"name", "count"}
# What can be named under a key, besides what is written there.
_ALSO = {"abilities": ("traits",), "traits": (), "items": ("traits", "weapons", "armour", "shield")}


class Pick(BaseModel):
    """An entry as it was named."""

    id: str
    under: str
    language: str
    upgrades: list[str] = []
    own: dict[str, Any] = {}  # the GM's keys
    handled: bool = False
    checked: str = ""
    name: str = ""  # on the sheet
    weapon: str = ""  # that grants it

    @property
    def completed(self) -> bool:
        return self.handled or not _NO_COMPLETION.issuperset(self.own)


class _Kept(BaseModel):
    picks: list[Pick]
    stamp: str


Parts = list[tuple[str, Tree]]  # entries, each with the key under which it goes


class Picker:
    """`warnings` gathers what to check in all that it writes out."""

    def __init__(
        self,
        content: Content,
        reading: Reading,
        language: str,
        warnings: list[Message] | None = None,
    ) -> None:
        self.warnings = [] if warnings is None else warnings
        self.content, self.reading, self.language = content, reading, language
        self._model = creature_model(reading.game)
        self._types = key_types(self._model)
        written = {key for piece in content.pieces for key in piece.keys} | _ALSO.keys()
        self._keys = [key for key in self._types if key in written and key != CONDITIONS]

    def written_out(self, creature: object) -> Tree:
        sheet = self._model.keyed(creature, self.reading)
        who = sheet.get("name") or sheet.get("base")
        kept = _kept_in(sheet)
        picks, parts = self._write_in_place(sheet, who)
        for pick in kept.picks if kept else ():
            before = self._on_sheet(sheet, pick)
            if before and all((pick.id, pick.under) != (p.id, p.under) for p in picks):
                parts += self._brought_up_to_date(pick, before, who)
                picks.append(pick)
        if CONDITIONS in sheet:
            sheet[CONDITIONS] = [self._state_named(each) for each in as_list(sheet[CONDITIONS])]
        if not picks:
            return sheet
        as_read: Tree = {"name": "?"}
        self._put(as_read, parts)
        if kept is not None:
            sheet, conflicts = three_way(kept.stamp, sheet, as_read, self.reading)
            for trail in conflicts:
                where = [Term(label, "key") for label in trail]
                self._warn(who, Message("content.kept", where=where))
        kept = _Kept(picks=picks, stamp=stamp(as_read, self.reading))
        return sheet | {PICKED: _VERSION + kept.model_dump_json(exclude_defaults=True)}

    def _write_in_place(self, sheet: Tree, who: object) -> tuple[list[Pick], Parts]:
        """Each takes the place of its name. What it brings, or belongs elsewhere, comes last."""
        picks: list[Pick] = []
        written: Parts = []
        moved: Parts = []
        brought: list[Pick] = []
        for key in [key for key in self._keys if key in sheet]:
            items, stay = self._items(key, sheet[key]), []
            for index, item in enumerate(items):
                with below(key, *([index] if self._types[key].listed else [])):
                    found = self._pick(key, item, who)
                    if found is None:
                        stay.append(item)
                        continue
                    piece, pick = found
                    parts = self._write(piece, pick, who, picks) if piece and piece.keys else []
                picks += [pick] if parts else []
                brought += self._brought_by(piece, pick) if piece else []
                written += parts
                stay += [entry for under, entry in parts[:1] if under == key]
                moved += [part for n, part in enumerate(parts) if n or part[0] != key]
            if stay != items:
                del sheet[key]
                self._put(sheet, [(key, each) for each in stay])
        for pick in brought:
            piece = self.content.named(pick.id, [pick.under])
            title = in_words(piece.titles, pick.language) if piece else ""
            there = self._on_sheet(sheet, pick.model_copy(update={"name": title}))
            by_hand = there and all(fold(p.name) != fold(title) for p in picks)
            if piece and not by_hand and all(pick.id != other.id for other in picks):
                parts = self._write(piece, pick, who, picks)
                picks, written, moved = [*picks, pick], written + parts, moved + parts
        self._put(sheet, moved)
        return picks, written

    def _items(self, key: str, value: object) -> list[Any]:
        if not self._types[key].listed:
            return [value]
        return listed_items(value, self.reading) if key == "items" else as_list(value)

    def _put(self, sheet: Tree, parts: Parts) -> None:
        for key, entry in parts:
            listed = self._types[key].listed
            sheet[key] = [*self._items(key, sheet.get(key, [])), entry] if listed else entry

    def _entry_model(self, key: str) -> type[Entry]:
        model = ConditionEntry if key == CONDITIONS else self._types[key].entry
        assert model is not None
        return model

    def _on_sheet(self, sheet: Tree, pick: Pick) -> Tree | None:
        if pick.under not in self._keys or pick.under not in sheet:
            return None
        model = self._entry_model(pick.under)
        for item in self._items(pick.under, sheet[pick.under]):
            if isinstance(item, dict):
                keyed = model.keyed(item, self.reading)
                if fold(str(keyed.get("name"))) == fold(pick.name):
                    return keyed
        return None

    def _split(self, key: str, item: object) -> tuple[Tree, Tree]:
        """The keys that pick an entry, and those that are laid over it."""
        vocabulary = self.reading.vocabulary
        spelled = {form: k for k in OF_A_PICK for form in vocabulary.forms("key", k)}
        block = item if isinstance(item, dict) else {"name": item}
        given = {k: v for k, v in block.items() if v is not None}
        picking = {spelled[fold(k)]: v for k, v in given.items() if fold(k) in spelled}
        return picking, {k: v for k, v in given.items() if fold(k) not in spelled}

    def _pick(self, key: str, item: object, who: object) -> tuple[Piece | None, Pick] | None:
        """None if it names nothing in the content. With no piece, what it named has gone."""
        picking, rest = self._split(key, item)
        model, keys = self._entry_model(key), (key, *_ALSO.get(key, ()))
        own = model.keyed(rest, self.reading)
        wanted = picking.get("base", own.get("name"))
        if not isinstance(wanted, str) or is_whole(wanted):
            return None
        if "base" not in picking and set(own) != {"name"} and not model.borrows(own):
            return None
        with below("base" if "base" in picking else "name"):
            piece = self.content.named(wanted, keys[:1]) if key == "items" else None
            piece = piece or self.content.named(wanted, keys)
        pick = Pick(id=wanted, under=key, language=self.language)
        with below("checked"):
            pick.checked = text(picking["checked"]) if "checked" in picking else ""
        if piece is None:
            if self._is_ready_made(model, wanted) or not (pick.checked or "base" in picking):
                self._refuse_unknown(model, own, wanted, keys)
                return None
            piece = self._renamed(pick, own, keys, who)
            if piece is None:
                return None, pick
        if key == "items" and key not in piece.keys and "traits" not in piece.keys:
            return None  # it is only carried
        if key not in piece.keys and piece.keys:
            pick.under = "traits"
            rest = {k: v for k, v in rest.items() if model.key_for(k, self.reading) != "count"}
            own = self._entry_model(pick.under).keyed(rest, self.reading)
        if "base" not in picking:
            del own["name"]
        spoken = [tongue for tongue, title in piece.titles.items() if fold(title) == fold(wanted)]
        if spoken and pick.language not in spoken and pick.language in piece.titles:
            pick.language = spoken[0]
        with below("level"):
            level = whole(text(picking.get("level", "1")), 1)
        with below("upgrades"):
            upgrades = [text(each) for each in as_list(picking.get("upgrades", []))]
        with below("handled"):
            pick.handled = flag(text(picking.get("handled", "false")))
        pick.upgrades = [in_words(each.titles, "") for each in owned(piece, upgrades, level)]
        pick.id, pick.own = piece.id, own
        return piece, pick

    def _is_ready_made(self, model: type[Entry], name: str) -> bool:
        return any(fold(name) in self.reading.shelf(kind) for kind in _shelves_of(model))

    def _refuse_unknown(
        self, model: type[Entry], own: Tree, wanted: str, keys: tuple[str, ...]
    ) -> None:
        """As the model would, but with the content's names among those that it suggests."""
        bare = set(own) == {"name"} and model.needs_shelf(own) and keys[0] != "items"
        if bare and not self._is_ready_made(model, wanted):
            raise self._unknown(wanted, keys)

    def _unknown(self, wanted: str, keys: tuple[str, ...]) -> ProblemError:
        shelves = [self.reading.shelf(kind) for kind in _shelves_of(self._entry_model(keys[0]))]
        known = [name for shelf in shelves for each in shelf.values() for name in each.names]
        return unknown(wanted, "content", self.content.titles(keys) + known)

    def _renamed(self, pick: Pick, own: Tree, keys: tuple[str, ...], who: object) -> Piece | None:
        """Ids change from one format to the next, but titles stay."""
        piece = self.content.once_titled(pick.checked, keys) if pick.checked else None
        if piece is None and isinstance(own.get("name"), str):
            with suppress(ProblemError):
                piece = self.content.named(own["name"], keys)
        if piece is not None:
            self._warn(who, Message("content.new_id", old=pick.id, id=piece.id))
        elif not pick.checked:
            with below("base"):
                raise self._unknown(pick.id, keys)
        else:
            key = "content.gone_kept" if pick.name else "content.gone"
            self._warn(who, Message(key, what=pick.name or pick.id))
        return piece

    def _brought_by(self, piece: Piece, pick: Pick) -> Iterator[Pick]:
        for id in piece.brings:
            found = self.content.named(id, ("abilities", "traits"))
            if found is not None and found.keys:
                weapon = pick.name if pick.under == "weapons" else ""
                yield Pick(id=found.id, under=found.keys[0], language=pick.language, weapon=weapon)
            else:
                title = in_words(piece.titles, self.language)
                self._warn(title, Message("content.brings_unknown", id=id))

    def _write(self, piece: Piece, pick: Pick, who: object, others: list[Pick]) -> Parts:
        """Text that has changed is no longer taken as handled."""
        upgrades = owned(piece, pick.upgrades)
        title, now = in_words(piece.titles, pick.language), fingerprint(piece, upgrades)
        if pick.completed and pick.checked != now:
            key = "content.changed" if pick.checked else "content.unchecked"
            key += "_on_sheet" if pick.name else ""
            self._warn(who, Message(key, what=title, checked=now))
            pick.handled &= not pick.checked
        read = self.content.written(
            piece, Choice(pick.under, pick.language, upgrades, pick.handled)
        )
        for note in read.notes:
            self._warn(title, note)
        entry = read.entry
        if pick.weapon and read.under == "abilities":
            wields = {"self": {"wields": [pick.weapon]}}
            entry = entry | {"if": {"all": [wields, entry["if"]]} if "if" in entry else wields}
        if any(other.id != piece.id and other.name == entry["name"] for other in others):
            entry = entry | {"name": f"{entry['name'][:60]} ({piece.id[:16]})"}
        if read.under == pick.under:
            entry = {key: value for key, value in (entry | pick.own).items() if value != TAKEN_OFF}
        if pick.own and read.under != CONDITIONS:
            read_block(self._entry_model(read.under), entry, self.reading)
        pick.under, pick.name, pick.checked = read.under, text(entry["name"]), now
        return [(read.under, entry), *([("traits", read.trait)] if read.trait else [])]

    def _brought_up_to_date(self, pick: Pick, before: Tree, who: object) -> Parts:
        piece = self.content.named(pick.id, [pick.under])
        piece = piece or self._renamed(pick, {"name": pick.name}, (pick.under,), who)
        if piece is None:
            return [(pick.under, before)]
        titles = [fold(title) for each in piece.upgrades for title in each.titles.values()]
        for gone in [title for title in pick.upgrades if fold(title) not in titles]:
            self._warn(who, Message("content.gone", what=gone))
            pick.upgrades.remove(gone)
        if pick.name.endswith(f" ({pick.id[:16]})"):
            pick.own = {"name": pick.name} | pick.own
        pick.id = piece.id
        return self._write(piece, pick, who, [])

    def _state_named(self, item: object) -> object:
        piece = self.content.named(item, [CONDITIONS]) if isinstance(item, str) else None
        choice = Choice(CONDITIONS, self.language, fields_only=True)
        return item if piece is None else piece.write(choice).entry["name"]

    def declared(self, item: object) -> object:
        """One of a file's `conditions`, which may be laid over a state of the content."""
        found = self._pick(CONDITIONS, item, None) if self._split(CONDITIONS, item)[0] else None
        if found is None or found[0] is None:
            return item if found is None else None
        piece, pick = found
        assert piece is not None
        return self._write(piece, pick, in_words(piece.titles, self.language), [])[0][1]

    def _warn(self, who: object, what: Message) -> None:
        self.warnings.append(Message("import.warning", who=who or self.content.name, what=what))


def _shelves_of(model: type[Entry]) -> tuple[str, ...]:
    return (*model.shelves, *filter(None, [model.named_from]))


def picks_of(sheet: Tree) -> list[Pick]:
    kept = _kept_in(sheet)
    return kept.picks if kept else []


def _kept_in(sheet: Tree) -> _Kept | None:
    if PICKED not in sheet:
        return None
    try:
        return _Kept.model_validate_json(str(sheet[PICKED]).removeprefix(_VERSION))
    except ValidationError:
        raise ProblemError("content.picked_damaged", PICKED) from None
