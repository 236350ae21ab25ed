"""What any page with a creature's form asks of the server."""

import asyncio
from contextlib import suppress
from typing import Any

from typing_extensions import TypedDict

from fracas.core.editions import edition_names
from fracas.core.schema.reading import Tree
from fracas.errors import FracasError, InputError
from fracas.files.bundled_content import examples, in_language, read_bundled
from fracas.files.content.sources import MAX_CONTENT_FILES
from fracas.files.creatures.building import creature_model, usual_reading
from fracas.files.creatures.key_types import key_types
from fracas.files.creatures.portraits import shrunk
from fracas.files.encounters.templates import template_spreadsheet
from fracas.files.formats.errors import MEGABYTE
from fracas.library import kept_content
from fracas.library.form_entries import form_entry
from fracas.library.maps_and_pictures import Upload
from fracas.storage import records
from fracas.storage.records import PICTURE
from fracas.systems import find_game
from fracas.web.builder.content_listing import Listing, ReadPick, listing_of, read_pick
from fracas.web.builder.form_types import GameForms
from fracas.web.builder.forms import forms_of, game_title
from fracas.web.builder.keeping import PageWithLibrary
from fracas.web.builder.newer_content import replace_copy
from fracas.web.builder.remote_calls import remote_call
from fracas.web.server.downloads import download
from fracas.web.server.pages import installed_games
from fracas.web.server.request_guard import MAX_UPLOAD_BYTES


class ExampleName(TypedDict):
    id: str
    name: str


class GameExamples(TypedDict):
    id: str
    title: str
    editions: list[tuple[str, str]]  # ids and names, the default first; none if it has only one
    examples: list[ExampleName]


class KeptCopy(TypedDict):
    listing: Listing | None
    limits: str  # of an upload
    problem: str


def games_with_examples(language: str) -> list[GameExamples]:
    return [
        {
            "id": game.id,
            "title": game_title(game, language),
            "editions": edition_names(game, language),
            "examples": [
                {"id": f"{game.id}/{id}", "name": in_language(read_bundled(path), language)["name"]}
                for id, path in examples(game).items()
            ],
        }
        for game in installed_games().values()
    ]


class PageWithForms(PageWithLibrary):
    @remote_call
    def forms(self, system: str, edition: str = "") -> GameForms:
        return forms_of(find_game(system, edition), self.visit.language)

    @remote_call
    def unfold(self, system: str, block: object, key: str = "", edition: str = "") -> Any:
        """A creature, or with `key`, one of its weapons, abilities or items."""
        game = find_game(system, edition)
        creature = creature_model(game)
        model = key_types(creature)[key].entry if key else creature
        return form_entry(model or creature, block, usual_reading(game, self.visit.language))

    @remote_call
    async def kept_copy(self, system: str, edition: str) -> KeptCopy:
        game, listing, problem = find_game(system, edition), None, ""
        try:
            if kept_content.is_kept(game.id):
                listing = await listing_of(kept_content.content_of(game), self.visit.language)
        except FracasError as error:
            problem = error.say(self.visit.language)
        limits = {"size": MAX_UPLOAD_BYTES // MEGABYTE, "files": MAX_CONTENT_FILES}
        told = self.visit.words("builder.content.limits", **limits)
        return {"listing": listing, "limits": told, "problem": problem}

    @remote_call
    def keep_copy(self, system: str, edition: str) -> list[str]:
        """Gives what has changed."""
        game = find_game(system, edition)
        return replace_copy(*self.one_upload(), game, [], self.visit.language)[1]

    @remote_call
    def read_pick(
        self, system: str, edition: str, under: str, pick: Tree, bearer: Tree
    ) -> ReadPick | None:
        content = kept_content.content_of(find_game(system, edition))
        return read_pick(content, under, pick, bearer, self.visit.language)

    @remote_call
    async def uploaded_picture(self) -> str:
        """It is also kept in the library."""
        name, data = self.one_upload()
        portrait = await asyncio.to_thread(shrunk, data, name)
        with suppress(InputError):  # one that would make no map still makes a portrait
            upload = await asyncio.to_thread(Upload, name, data)
            with records.writing() as library:
                upload.keep(library, PICTURE)
        return portrait

    @remote_call
    def download_template(self, system: str, edition: str = "") -> None:
        game = find_game(system, edition)
        sheet = template_spreadsheet(game, ".xlsx", self.visit.language)
        download(self.visit, f"{game.id}.xlsx", sheet)
