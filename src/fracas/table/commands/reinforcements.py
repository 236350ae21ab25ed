"""`add`: more of a creature that is in the fight, a ready-made one, or one written out."""

import json

from fracas.core.play.actions import Order, Param
from fracas.core.play.context import Context
from fracas.core.play.questions import ASK
from fracas.core.rules.joining import MAX_FIGHTERS, join, unused_name
from fracas.core.rules.movement.occupancy import room_near
from fracas.core.schema.reading import ProblemError, Reading, Tree
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import FOES, Fighter
from fracas.files.creatures.building import creature_model, enlist_entry, read_creature
from fracas.files.creatures.exporting import reading_of
from fracas.files.creatures.placing import face_nearest_foes
from fracas.files.formats import read_document
from fracas.locales import fold
from fracas.table.commands.file_errors import as_refusals
from fracas.table.commands.rulings import RULE, ruling
from fracas.table.history.own_dice import REAL_DICE, gm_rolls_real_dice


def _entry(fight: Fight, typed: str) -> object:
    if typed.startswith("{"):
        return read_document(typed, "add").tree
    for fighter in fight.fighters:
        if fold(typed) in (fold(fighter.name), fold(fighter.sheet.name)):
            return json.loads(fighter.sheet.source) | {"side": fighter.side}
    return {"base": typed}


def _newcomers(fight: Fight, order: Order, reading: Reading) -> list[Fighter]:
    tree: Tree = creature_model(fight.game).keyed(_entry(fight, order.word("text")), reading)
    if order.word("side"):
        tree["side"] = order.word("side")
    entry = read_creature(tree, reading)
    entry = entry.model_copy(update={"side": entry.side or FOES})
    count = order.number("count", entry.count)
    if len(fight.fighters) + count > MAX_FIGHTERS:
        raise ProblemError("file.too_many", limit=MAX_FIGHTERS)
    squares = order.via or tuple(fight.grid.square(at) for at in entry.at if fight.grid)
    fighters: list[Fighter] = []
    for index in range(count):
        fighters += enlist_entry(fight, reading, entry, [unused_name(fight, entry.name, count > 1)])
        _find_room(fight, fighters[-1], squares[min(index, len(squares) - 1)] if squares else -1)
    if not entry.facing:
        face_nearest_foes(fight, fighters)
    return fighters


def _find_room(fight: Fight, fighter: Fighter, wanted: int) -> None:
    """The free square nearest to the one named, or else to its own side."""
    grid = fight.grid
    if grid is not None:
        near = [f.square for f in (*fight.allies(fighter), *fight.fighters) if f.square >= 0]
        fighter.square = wanted if wanted >= 0 else near[0]
        fighter.square = room_near(fight, grid, fighter, fighter.square)
        if fighter.square < 0:
            raise ProblemError("file.no_room", word=grid.name(max(wanted, 0)), who=fighter.name)


def _add(ctx: Context, order: Order) -> None:
    reading, real_dice = reading_of(ctx.fight), gm_rolls_real_dice(ctx.fight)
    with as_refusals(ctx.fight, "add"):
        fighters = _newcomers(ctx.fight, order, reading)
    for caution in reading.take_cautions():
        ctx.emit(caution.kind, "core.dice", what=caution.what)
    for fighter in fighters:
        fighter.hidden = fighter.hidden or "hidden" in order.words
        fighter.initiative = order.numbers.get("initiative", fighter.initiative)
        if real_dice and not fighter.hero:
            fighter.standing = {REAL_DICE: ASK} | fighter.standing
        if not fighter.wave:
            ctx.emit("joins", RULE, fighter)
            join(ctx, fighter)


ADD = ruling(
    "add",
    _add,
    Param("number", "count", optional=True, low=1, high=100),
    Param("text", "text"),
    Param("squares", "squares", "at", optional=True),
    Param("text", "side", "as", optional=True),
    Param("number", "initiative", "initiative", optional=True, low=-999, high=999),
    Param("flag", "hidden", "hidden", optional=True),
)
