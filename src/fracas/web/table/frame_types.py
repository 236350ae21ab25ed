"""The types of a frame: a view in one language, as the browser draws it.

Their docstrings go into the OpenAPI document.
"""

from typing import Any

from typing_extensions import TypedDict

from fracas.description_types import Description
from fracas.table.view_types import DieThrown, MapView, WaveView, ZoneView
from fracas.table.views.menu_types import OfferedLine, OrdersView


class Card(TypedDict):
    id: str
    rank: str
    suit: str
    label: str


class HeldCard(Card):
    """`place` is `hand`, or where the card is set aside."""

    place: str


class Gauge(TypedDict):
    """A counter. `most` is 0 if it has no maximum."""

    id: str
    label: str
    amount: int
    most: int


class DyingGauge(Gauge):
    dead_at: int


class StandingAnswer(TypedDict):
    """How a creature answers a reaction: `ask`, `auto`, `always`, `after` or `never`."""

    id: str
    label: str
    answer: str


class WordedEffect(TypedDict):
    id: str
    label: str
    said: Description
    summary: str


class _Numbers(TypedDict, total=False):
    temporary_hp: int
    budget: list[Gauge]
    dying: DyingGauge | None
    weapons: list[tuple[str, str]]
    stock: list[tuple[str, int]]
    lists: list[tuple[str, str]]


class WordedNumbers(_Numbers, total=False):
    resources: list[Gauge]


class _WordedAppearance(TypedDict):
    name: str
    status: str
    at: str | None
    size: int
    facing: str | None
    hp: int | None
    max_hp: int | None
    initiative: int | None
    movement: int | None
    yours: bool | None
    has_played: bool | None
    hidden: bool | None
    unaware: bool
    disclosed: bool | None
    real_dice: bool | None
    alias: str | None
    picture: str | None
    card_actions: list[str] | None
    side: str
    hero: bool
    health: str
    health_words: str
    effects: list[WordedEffect]
    facing_words: str | None
    held: list[str]
    hand: list[HeldCard]
    standing: list[StandingAnswer]
    reacts: str | None
    side_id: str


class CreatureBase(_WordedAppearance, _Numbers):
    """All but its `resources`, which a party's page lists in its own way."""


class WordedCreature(_WordedAppearance, WordedNumbers):
    """What the seat may not know is null or left out. `alias` is the players' name for it."""


class WordedChoice(TypedDict):
    """`who` is empty unless several creatures are asked."""

    who: str
    label: str
    line: str
    answer: str
    declines: bool
    spends: str


class WordedAside(TypedDict):
    """What can be declared before answering. `who` is empty unless several are asked."""

    who: str
    label: str
    help: str
    line: str


class WordedQuestion(TypedDict):
    """If it is `weighed`, `/api/question/odds` may have odds for its choices.

    `for_the_round` can follow any answer, and `best_odds` is an answer, unless they are empty.
    """

    form: str
    rule: str
    optional: bool
    amount: int
    low: int | None
    high: int | None
    text: str
    weighed: bool
    choices: list[WordedChoice]
    ahead: list[WordedAside]
    for_the_round: str
    best_odds: str


class WordedChange(TypedDict):
    label: str
    line: str


class WordedOpenRoll(TypedDict):
    """What `who` can still do about one roll, or about a reaction that it was not asked."""

    roll: str
    who: str
    title: str
    changes: list[WordedChange]


class WordedRoll(TypedDict):
    """Each of `dice` is its sides, its face, and whether it was kept."""

    dice: list[DieThrown]
    real: bool
    result: int | None
    head: str
    roll: str


class WordedSum(TypedDict):
    """Each of `terms` is an amount, a label and a rule."""

    head: str
    terms: list[tuple[str, str, str]]


class Cue(TypedDict):
    """An event that the map shows for a moment. What the seat may not know is null."""

    kind: str
    who: str | None
    whom: str | None
    amount: int | None


class WordedEvent(TypedDict):
    kind: str
    text: str
    private: bool
    cue: Cue | None
    rule: str
    working: list[WordedRoll | WordedSum]
    struck_out: bool


class WordedRefusal(TypedDict):
    text: str
    rule: str
    key: str


class WordedOffer(OfferedLine):
    """One way to fill a form in. If it is `complete`, its `line` can be sent as it is."""

    refusal: WordedRefusal | None


class WordedField(TypedDict):
    """A parameter. Each of `options` is an id and its label."""

    name: str
    kind: str
    marker: str
    low: int
    high: int
    options: list[tuple[str, str]]
    needed: bool
    label: str


class WordedForm(TypedDict):
    """An action, with its weapon or its ability, which `thing` names and `said` describes."""

    key: str
    action: str
    rule: str
    timing: str
    aside: bool
    verb: str
    thing: str
    is_ability: bool
    is_priced: bool
    is_item: bool
    attacks: bool
    cost: str
    converts: str
    facts: str
    brief: str
    prompt: bool
    said: Description | None
    help: str
    max_targets: int | None
    fields: list[WordedField]
    offers: list[WordedOffer]


class WordedMenu(TypedDict):
    """`granted` actions are taken out of turn. `reach` has the squares that `actor` can walk to."""

    actor: str
    granted: bool
    forms: list[WordedForm]
    reach: list[str]


class _SharedFrame(TypedDict):
    name: str
    round: int
    active: str | None
    actors: list[str]
    order: list[str]
    map: MapView | None
    zones: list[ZoneView]
    waiting_for: list[str] | None
    stamp: str
    fight: str
    gm: bool
    game: str
    phase: str | None
    winner: str | None
    whose_move: str
    question: WordedQuestion | None
    open_rolls: list[WordedOpenRoll]
    creatures: list[WordedCreature]
    menu: WordedMenu | None
    log: list[list[WordedEvent]]
    camp_resources: list[str]  # of no use in a fight
    more_log: bool


class WayBack(TypedDict):
    """What bringing the heroes back to their party will do, unless they are `back` already."""

    party: str
    lines: list[str]
    back: bool


class GmControls(TypedDict, total=False):
    can_undo: bool
    can_redo: bool
    pace: str
    dice: list[int]
    rulings: list[WordedForm]
    orders: OrdersView
    waves: list[WaveView]
    way_back: WayBack | None
    newcomers: list[str]
    seated: list[str]
    seats_asked: list[str]
    alarm: str | None
    withheld: bool
    eyes: list[str] | None  # while the GM looks through the players': the creatures that they see


class Frame(_SharedFrame, GmControls):
    """All that one screen shows. A page gets the first with its HTML, then a patch for each change.

    `fight` changes when another fight is opened. The optional keys are the GM's.
    """


class FramePatch(TypedDict, total=False):
    """Has one key. `keys` patches some keys of an object, and `value` replaces anything.

    `items` rebuilds a list: each is an old item's index, or a new item alone in a list.
    """

    keys: dict[str, "FramePatch"]
    items: list[int | list[Any]]
    value: Any
