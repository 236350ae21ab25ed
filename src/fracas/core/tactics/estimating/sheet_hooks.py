"""The hooks through which a game tells the estimator about its sheets, conditions and counters."""

from mypy_extensions import mypyc_attr

from fracas.core.state.conditions import CONCENTRATING, SUMMONED, Condition
from fracas.core.state.fight import Fight
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.candidates import Candidate, attacks_and_abilities
from fracas.core.tactics.estimating.change_recorder import ChangeRecorder
from fracas.core.tactics.simple import Tactics


@mypyc_attr(allow_interpreted_subclasses=True)
class SheetHooks(Tactics):
    """A base of `SkilledTactics`. Its answers are cached, so none depends on a fight's state."""

    def __init__(self) -> None:
        # Conditions that change no attack, which would only crowd the cache.
        self.ignored_conditions: frozenset[Condition] = frozenset({CONCENTRATING, SUMMONED})
        self.roll_counters: tuple[str, ...] = ()  # counters that change their owner's rolls
        self.rescue_counters: tuple[str, ...] = ()  # and those that change its rescue
        self.hidden_condition: Condition | None = None  # that of a creature that hides
        self.typical_card = -1  # in a game with cards, one of middling value, to try abilities with

    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        """All that the sheet can do. The first is a plain attack."""
        return attacks_and_abilities(fight, sheet)

    def uses_per_turn(self, sheet: Sheet, candidate: Candidate) -> float:
        """A weaker second attack counts for less than one."""
        return 1.0

    def new_recorder(self) -> ChangeRecorder:
        return ChangeRecorder(self.ignored_conditions, self.typical_card)
