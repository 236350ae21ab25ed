"""The kinds of step. Those written side by side happen in the order of this list."""

from typing import Final

from fracas.core.abilities.step import KINDS as KINDS
from fracas.core.abilities.step import Step as Step
from fracas.core.abilities.steps import (
    checks,
    conditions,
    dispelling,
    grounds,
    health,
    interrupts,
    moves,
    nesting,
    resources,
    shoves,
    summons,
)

STEP_CLASSES: Final[tuple[type[Step], ...]] = (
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
    shoves.Push,
    shoves.Pull,
    shoves.Slide,
    moves.Teleport,
    moves.Leap,
    moves.Dash,
    moves.Swap,
    nesting.Strike,
    grounds.LayZone,
    grounds.LayTerrain,
    grounds.LeaveMarker,
    summons.Summon,
    summons.Copy,
    summons.Dismiss,
    nesting.Then,
    nesting.TellGm,
    interrupts.Extra,
    interrupts.Reduce,
    interrupts.Multiply,
    interrupts.Favour,
    interrupts.RaiseDc,
    interrupts.Reroll,
    interrupts.Redirect,
    interrupts.Cancel,
    nesting.Group,
)
KINDS.update({each().kind: each for each in STEP_CLASSES})  # type: ignore[call-arg]
