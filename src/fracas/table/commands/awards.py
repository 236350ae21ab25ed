"""`award` and `edit`: what the GM gives to heroes, and changes to their sheets."""

from fracas.core.play.actions import TARGET, Order, Param
from fracas.core.play.context import Context
from fracas.core.rules.rests import RESTERS, resters
from fracas.core.schema.reading import ProblemError
from fracas.core.schema.values import MAX_NUMBER
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability
from fracas.files.creatures.building import BELONGINGS
from fracas.files.creatures.editing import edit, give
from fracas.files.formats import read_document
from fracas.locales import Term, Vocabulary
from fracas.table.commands.file_errors import as_refusals
from fracas.table.commands.rulings import RULE, ruling
from fracas.table.history.tape import Driver


def _written(text: str) -> object:
    return read_document(text, "{…}").tree if text.startswith("{") else text


def _award(ctx: Context, order: Order) -> None:
    fight, typed, amount = ctx.fight, order.word("text"), order.number("amount")
    vocabulary = Vocabulary(ctx.game.catalogues)
    caps = dict.fromkeys(BELONGINGS, MAX_NUMBER) | ctx.game.awards
    counter = next((key for key in caps if vocabulary.spells(typed, key)), "")
    heroes = order.targets or resters(fight, order)
    known = {ability.name for each in fight.fighters for ability in each.sheet.abilities}
    for hero in heroes:
        with as_refusals(fight, hero.name):
            what = counter or give(fight, hero, _written(typed), amount)
            if counter:
                _pay(hero, counter, amount, caps[counter])
        ctx.emit(
            "awarded" if amount >= 0 else "parts_with", RULE, hero, amount=abs(amount), what=what
        )
        if what not in known and any(_is_plain(each, what) for each in hero.sheet.abilities):
            assert isinstance(ctx, Driver)
            with ctx.privately():
                ctx.emit("plain_object", RULE, what=what)
        known.add(what)


def _is_plain(item: Ability, name: str) -> bool:
    return item.name == name and not (item.steps or item.attack or item.text or item.numbers)


def _pay(hero: Fighter, counter: str, amount: int, most: int) -> None:
    held = hero.count(counter)
    if held + amount < 0:
        what = Term(counter, "counter")
        raise ProblemError("party.has_only", amount=held, what=what)
    if held + amount > most:
        raise ProblemError("file.out_of_range", number=held + amount, low=0, high=most)
    hero.gain(counter, amount)


def _edit(ctx: Context, order: Order) -> None:
    text = order.word("text")
    with as_refusals(ctx.fight, order.target.name):
        bare = ":" in text and not text.startswith("{")
        cautions = edit(ctx.fight, order.target, _written(f"{{{text}}}" if bare else text))
    ctx.emit("edited", RULE, order.target)
    for caution in cautions:
        ctx.emit(caution.kind, "core.dice", order.target, what=caution.what)


AWARDS = (
    ruling(
        "award",
        _award,
        RESTERS,
        Param("number", "amount", low=-MAX_NUMBER, high=MAX_NUMBER),
        Param("text", "text"),
    ),
    ruling("edit", _edit, TARGET, Param("text", "text")),
)
