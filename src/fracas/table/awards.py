"""`award` and `edit`: what the GM gives to heroes, and changes to their sheets."""

from collections.abc import Iterator
from contextlib import contextmanager

from fracas.core.actions import TARGET, Order, Param
from fracas.core.context import Context
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.rests import RESTERS, resters
from fracas.core.schema.reading import Path, ProblemError
from fracas.core.schema.values import MAX_NUMBER
from fracas.errors import InputError, RefusedError
from fracas.files.creatures import BELONGINGS
from fracas.files.editing import edit, give
from fracas.files.formats import read_document
from fracas.files.problems import Problems
from fracas.locales import Message, Term, Vocabulary
from fracas.table.rulings import RULE, ruling


@contextmanager
def refusing(fight: Fight, subject: str) -> Iterator[None]:
    """What would be a fault in a file is a refusal at the table."""

    def place(path: Path) -> Message:
        return Message("table.key", key=".".join(map(str, path)).strip() or "…")

    problems = Problems(subject, place)
    problems.catalogues = fight.game.catalogues
    try:
        with problems.noting():
            try:
                yield
            except ProblemError as problem:
                if problem.path:
                    raise
                said = Message("format.fault", file=subject, problem=problem.message)
                raise RefusedError(said, fight.game.catalogues) from None
        problems.raise_any()
    except InputError as error:
        raise RefusedError(error.message, fight.game.catalogues) from None


def _written(text: str) -> object:
    return read_document(text.encode(), "{…}").tree if text.startswith("{") else text


def _award(ctx: Context, order: Order) -> None:
    fight, typed, amount = ctx.fight, order.word("text"), order.number("amount")
    vocabulary = Vocabulary(ctx.game.catalogues)
    counter = next((key for key in BELONGINGS if vocabulary.means(typed, key)), "")
    for hero in order.targets or resters(fight, order):
        with refusing(fight, hero.name):
            what = counter or give(fight, hero, _written(typed), amount)
            if counter:
                _pay(hero, counter, amount)
        ctx.emit(
            "awarded" if amount >= 0 else "parts_with", RULE, hero, amount=abs(amount), what=what
        )


def _pay(hero: Fighter, counter: str, amount: int) -> None:
    held = hero.count(counter)
    if held + amount < 0:
        what = Term(counter, "counter")
        raise ProblemError("party.has_only", amount=held, what=what)
    if held + amount > MAX_NUMBER:
        raise ProblemError("file.out_of_range", number=held + amount, low=0, high=MAX_NUMBER)
    hero.gain(counter, amount)


def _edit(ctx: Context, order: Order) -> None:
    text = order.word("text")
    with refusing(ctx.fight, order.target.name):
        bare = ":" in text and not text.startswith("{")
        edit(ctx.fight, order.target, _written(f"{{{text}}}" if bare else text))
    ctx.emit("edited", RULE, order.target)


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
