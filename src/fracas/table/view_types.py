"""The types of a view: the state of the fight, its creatures, its question, its map and its log.

Their docstrings go into the OpenAPI document. Creatures are given by name, and squares as `C4`.
"""

from typing import Annotated, Any, NotRequired, final

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict

from fracas.description_types import Description

# Lists, as they are when read from a save, whose schemas give the type at each place.
DieThrown = Annotated[list[Any], GetPydanticSchema(lambda _, of: of(tuple[int, int, bool]))]
SumTerm = Annotated[list[Any], GetPydanticSchema(lambda _, of: of(tuple[str, str, int, int]))]


@final
class RollView(TypedDict):
    """A roll behind an event. Each of `dice` is its sides, its face, and whether it was kept."""

    owner: str | None
    purpose: str
    roll: str
    dice: list[DieThrown]
    real: bool
    result: int | None


@final
class SumView(TypedDict):
    """A sum behind an event. Each of `terms` is a label, a rule, a bonus and an advantage."""

    owner: str | None
    purpose: str
    terms: list[SumTerm]
    total: int


class EventView(TypedDict):
    """`amount` is null if it is a secret. `text`, the event as a sentence, comes with the route."""

    kind: str
    rule: str
    who: str | None
    whom: str | None
    amount: int | None
    what: str
    working: list[RollView | SumView]
    text: NotRequired[str]
    private: NotRequired[bool]  # if the players are not told of it
    struck_out: NotRequired[bool]  # `earlier` has taken its action back


class ChoiceView(TypedDict):
    """An answer, and the `line` that gives it.

    With a menu come `spends`, and any actions that can be taken `ahead` of it to change it.
    """

    who: str
    answer: str
    line: str
    spends: NotRequired[dict[str, int]]
    ahead: NotRequired[list[str]]


class QuestionView(TypedDict):
    """`form` is `choice`, `command`, `number`, `dice` or `referral`.

    A number goes from `low` to `high`. A die is part of `roll`, whose faces so far are `shown`.
    """

    who: str
    kind: str
    options: list[str]
    choices: list[ChoiceView]
    whom: str | None
    target: str | None
    form: str
    rule: str
    amount: int
    what: str
    optional: bool
    roll: NotRequired[str]
    shown: NotRequired[list[int]]
    low: NotRequired[int]
    high: NotRequired[int]
    for_the_round: NotRequired[str]  # put after an answer, it makes that hold for the round
    best_odds: NotRequired[str]  # the line that leaves a choice of defences to Fracas


class LateReactionView(TypedDict):
    """A `line` that plays the last action again, with another `answer` from `who`.

    `whom` set the reaction off, against `target`. With `no`, `taken` is what is taken back.
    """

    who: str
    whom: str | None
    target: str | None
    answer: str
    taken: str | None
    spends: dict[str, int]
    line: str


class LateChangeView(TypedDict):
    """An action by which `who` can change a roll, its `choices`, and the `line` that takes it."""

    who: str
    action: str
    choices: list[str]
    line: str


class OpenRollView(TypedDict):
    """A roll of the last action that the seat can change. `nth` tells one creature's apart."""

    who: str
    purpose: str
    against: str | None
    nth: int | None
    changes: list[LateChangeView]


class EffectView(TypedDict):
    id: str
    level: int
    note: str
    text: str
    source: str | None
    about: str | None


class DyingView(TypedDict):
    """The creature dies when that counter reaches `dead_at`."""

    counter: str
    dead_at: int


class WeaponView(TypedDict):
    name: str
    damage: str
    type: str
    reach: float
    properties: list[str]


class ClausesView(TypedDict):
    """A condition of the user's own. A modifier is what it changes, bonus, advantage and when."""

    modifiers: list[tuple[str, int, int, str]]
    flags: list[str]


class _Appearance(TypedDict):
    side: str
    status: str
    health: str
    at: str | None
    size: int
    facing: str | None
    conditions: list[str]
    effects: list[EffectView]
    held: list[str]


class CombatantDetails(TypedDict, total=False):
    """What comes with the map."""

    yours: bool
    has_played: bool
    picture: str  # its id under /api/portraits, if it has one
    explained: dict[str, Description]
    # If the seat may see its numbers
    budget: dict[str, int]
    resources: dict[str, tuple[int, int]]
    weapons: list[WeaponView]
    traits: list[str]
    clauses: dict[str, ClausesView]
    resistances: list[str]
    vulnerabilities: list[str]
    immunities: list[str]
    # If the seat plays it
    standing: dict[str, str]
    reacts: str  # the answer for whatever has none of its own
    real_dice: bool
    card_actions: list[str]


class CombatantView(_Appearance, CombatantDetails, total=False):
    """A creature. Its numbers are left out if they are secret, and its cards unless it is yours.

    Each of `resources` is what is left, and the maximum.
    """

    unaware: bool  # only if it is
    # If the seat may see its numbers
    hp: int
    max_hp: int
    initiative: int | None
    stats: dict[str, int]
    counters: dict[str, int]
    movement: int | None
    stock: dict[str, int]
    dying: DyingView | None
    # If the seat plays it
    hand: list[str]
    set_aside: dict[str, list[str]]
    react: dict[str, str]
    # For the GM
    hidden: bool
    disclosed: bool


class ZoneView(TypedDict):
    name: str
    squares: list[str]
    wall: bool
    last_round: int | None


class DoorView(TypedDict):
    squares: list[str]
    square: str  # the one that names it in a command
    kind: str
    line: tuple[int, int, int, int] | None
    open: bool


class MapView(TypedDict):
    """`ground`, `fog` and `dim` have a sign for each square, row after row, or are empty.

    What is `dim` has been seen, and is out of sight now.

    A wall or a door's line is x1, y1, x2 and y2, in hundredths of a square.
    """

    columns: int
    rows: int
    metres: float
    open_ground: bool
    ground: str
    fog: str
    dim: str
    walls: list[tuple[int, int, int, int]]
    doors: list[DoorView]
    picture: bool


class WaveView(TypedDict):
    """Reinforcements still to come. With no `round`, they wait for `wave NAME`."""

    name: str
    round: int | None
    creatures: list[str]


class StateView(TypedDict):
    """The fight as a seat knows it, in English ids: what `fracas play --json` prints."""

    system: str
    edition: NotRequired[str]  # if the game has several
    withheld: NotRequired[bool]  # for the GM, until it is on the players' screens
    name: str
    pace: str
    round: int
    phase: str | None
    active: str | None
    actors: list[str]
    order: list[str]
    winner: str | None
    question: QuestionView | None
    waiting_for: list[str] | None
    combatants: dict[str, CombatantView]
    zones: list[ZoneView]
    open_rolls: NotRequired[list[OpenRollView]]  # if there are any
    late_reactions: NotRequired[list[LateReactionView]]  # likewise
    # For the GM
    waves: NotRequired[list[WaveView]]  # if there are any
    revision: NotRequired[int]
    dice: NotRequired[list[int]]
    can_undo: NotRequired[bool]
    can_redo: NotRequired[bool]


class SceneView(StateView, total=False):
    """The state, with its log and its map if they were asked for."""

    log: list[list[EventView]]
    map: MapView | None
    aliases: dict[str, str]
