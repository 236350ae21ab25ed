"""The kinds of step. Those written side by side happen in the order of this list."""

from typing import Final

from fracas.core.abilities.step_kind import StepKind
from fracas.core.abilities.steps import (
    changing_events,
    checks,
    conditions,
    delegating,
    dispelling,
    forced_moves,
    health,
    moves,
    resources,
    summons,
    terrain,
)
from fracas.core.state.step import KINDS as KINDS

STEP_CLASSES: Final[tuple[type[StepKind], ...]] = (
    checks.Check,
    health.Damage,
    health.Heal,
    health.TemporaryHp,
    resources.Restore,
    resources.Give,
    conditions.Clear,
    conditions.Remove,
    dispelling.Dispel,
    conditions.Inflict,
    conditions.PassOn,
    forced_moves.Push,
    forced_moves.Pull,
    forced_moves.Slide,
    moves.Teleport,
    moves.Leap,
    moves.Dash,
    moves.Swap,
    delegating.Strike,
    terrain.LayZone,
    terrain.LayTerrain,
    terrain.LeaveMarker,
    summons.Summon,
    summons.Copy,
    summons.Dismiss,
    delegating.Then,
    delegating.TellGm,
    changing_events.Extra,
    changing_events.Reduce,
    changing_events.Multiply,
    changing_events.Favour,
    changing_events.RaiseDc,
    changing_events.Reroll,
    changing_events.Redirect,
    changing_events.Cancel,
    delegating.Group,
)
KINDS.update({each().kind: each for each in STEP_CLASSES})  # type: ignore[call-arg]
