"""The types of a menu: its forms, their parameters, the ways to fill them in, and refusals."""

from typing import NotRequired

from typing_extensions import TypedDict

from fracas.description_types import Description
from fracas.table.view_types import WeaponView


class RefusalView(TypedDict):
    key: str
    rule: str
    who: str
    whom: str
    amount: int
    what: str
    firm: bool


class OfferedLine(TypedDict):
    line: str
    values: dict[str, str | list[str]]  # by parameter
    complete: bool


class OfferView(OfferedLine):
    refusal: RefusalView | None


class ParamView(TypedDict):
    name: str
    kind: str
    marker: str
    low: int
    high: int
    options: list[tuple[str, str]]  # each word, with its group in the catalogues


class AreaView(TypedDict):
    shape: str
    metres: float


class AbilityView(TypedDict):
    name: str
    mode: str
    text: str
    explained: Description
    spends: dict[str, int]
    numbers: dict[str, int]
    hp_cost: str  # dice, or nothing
    item: bool
    tags: list[str]
    left: int | None
    reach: float  # 0 if it only starts from its user
    difficulty: int  # of its save; 0 if it has none
    area: AreaView | None
    max_targets: int | None


class FormView(TypedDict):
    action: str
    rule: str
    timing: str
    aside: bool
    params: list[ParamView]
    needs: list[str]  # the parameters that must be given
    # Of a creature's action, as opposed to a ruling
    cost: NotRequired[str]
    paid_with: NotRequired[str]
    attacks: NotRequired[bool]
    weapon: NotRequired[WeaponView | None]
    ability: NotRequired[AbilityView | None]
    offers: NotRequired[list[OfferView]]


class OrdersView(TypedDict):
    """For the GM: can the foes be played now, and are any orders `left` to be carried out?"""

    foe_up: bool
    left: bool


class MenuView(TypedDict):
    actor: str
    granted: bool  # its actions are those that a question lets it take out of turn
    forms: list[FormView]
    reach: list[str]  # the squares that it can walk to
