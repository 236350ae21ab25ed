"""What actions, weapons and damage leave on a creature, short of a condition."""

from typing import Final

from fracas.kit import ATTACK, ATTACKED, MARK, SAVE, Condition, Fighter, Modifier
from fracas.systems.cardenveil.conditions.definitions import POWER

BOOKKEEPING: Final = "bookkeeping"  # a flag: no effect that could be dispelled or broken

_EDGE: Final = Modifier(ATTACK, advantage=1)


def _boon(id: str, row: str, *modifiers: Modifier, spent_by: str = "") -> Condition:
    return Condition(
        id, f"cardenveil.{row}", modifiers, kind=MARK, harmful=False, spent_by=spent_by
    )


def _bane(id: str, row: str, *modifiers: Modifier, spent_by: str = "") -> Condition:
    return Condition(id, f"cardenveil.{row}", modifiers, kind=MARK, spent_by=spent_by)


def _note(id: str, row: str, *modifiers: Modifier) -> Condition:
    return Condition(id, f"cardenveil.{row}", modifiers, frozenset({BOOKKEEPING}), MARK, False)


FEINT: Final = _boon("feint", "feint", _EDGE, spent_by=ATTACK)
ON_GUARD: Final = _boon("on_guard", "garde", _EDGE, spent_by=ATTACK)
FLOWING: Final = _boon("flowing", "fluide")
WRONG_FOOTED: Final = _bane("wrong_footed", "fluide")
OFF_BALANCE: Final = _bane(
    "off_balance", "unique-weapons", Modifier(ATTACK, advantage=-1), spent_by=ATTACK
)
UNLOADED: Final = _note("unloaded", "basic-properties")

DODGING: Final = _boon(
    "dodging", "dodge", Modifier(ATTACKED, advantage=-1), Modifier(SAVE, advantage=1)
)
DASHING: Final = _boon("dashing", "dash")
IMBUED: Final = _boon("imbued", "imbue")
COATED: Final = _boon("coated", "imbue")
HIDDEN: Final = _boon("hidden", "hide", _EDGE, spent_by=ATTACK)
OBSCURED: Final = _boon("obscured", "hide")
CHANNELLING: Final = _boon("channelling", "channel", Modifier(POWER, advantage=1))
FLATTERED: Final = _boon(
    "flattered", "flatter", Modifier(ATTACK, bonus=1, per_level=True), spent_by=ATTACK
)
ECHOING: Final = _note("echoing", "token-echo")
BESET: Final = _note("beset", "races")
KNOWN_RESISTANCE: Final = _note("known_resistance", "analyse")
KNOWN_IMMUNITY: Final = _note("known_immunity", "analyse")
KNOWN_VULNERABILITY: Final = _note("known_vulnerability", "analyse")

SUPPORTED: Final = _boon("supported", "support", spent_by=ATTACK)
AIMING: Final = _boon("aiming", "focus")
COORDINATED: Final = _boon("coordinated", "coordinate")
ALTERED: Final = _boon("altered", "alter")
PARRYING: Final = _note("parrying", "parry")
INTERVENING: Final = _note("intervening", "intervention")
GRAPPLING: Final = _note("grappling", "conditions", Modifier(ATTACKED, advantage=1))

BURNING: Final = _bane("burning", "elements")
CHILLED: Final = _bane("chilled", "elements")
SOAKED: Final = _bane("soaked", "elements")
SHOCKED: Final = _bane("shocked", "elements")
POISONED: Final = _bane("poisoned", "elements")
WITHERED: Final = _bane("withered", "damage-types")
IRRADIATED: Final = _bane("irradiated", "damage-types")
LINGERING: Final = _bane("lingering", "combinations")

MARKS: Final = (
    FEINT, ON_GUARD, FLOWING, WRONG_FOOTED, OFF_BALANCE, UNLOADED,
    DODGING, DASHING, IMBUED, COATED, HIDDEN, OBSCURED, CHANNELLING, FLATTERED,
    ECHOING, BESET, KNOWN_RESISTANCE, KNOWN_IMMUNITY, KNOWN_VULNERABILITY,
    SUPPORTED, AIMING, COORDINATED, ALTERED, PARRYING, INTERVENING, GRAPPLING,
    BURNING, CHILLED, SOAKED, SHOCKED, POISONED, WITHERED, IRRADIATED, LINGERING,
)  # fmt: skip


def drop_mark(fighter: Fighter, mark: Condition) -> None:
    """End a mark without a word in the log."""
    if fighter.has(mark):
        fighter.effects = [effect for effect in fighter.effects if effect.condition is not mark]
