"""Aubaine's states, and the marks that its actions leave."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    CHECK,
    DAMAGE,
    DEFENCE,
    ENDS_ON_DAMAGE,
    MARK,
    NO_ACTION,
    NO_MOVEMENT,
    NO_REACTION,
    ROLL,
    SAVE,
    Condition,
    Modifier,
)

FAILS_STRENGTH: Final = "fails_strength"
FAILS_DEXTERITY: Final = "fails_dexterity"

_EXPOSED: Final = Modifier(ATTACKED, advantage=1)
_CLUMSY: Final = Modifier(ATTACK, advantage=-1)


def _state(id: str, modifiers: tuple[Modifier, ...] = (), *flags: str) -> Condition:
    return Condition(id, "aubaine.more-states", modifiers, frozenset(flags))


AGONIE: Final = Condition("agonie", "aubaine.agonie")
PRONE: Final = Condition("prone", "aubaine.prone", (_CLUMSY,))
COMBUSTION: Final = Condition(
    "combustion",
    "aubaine.combustion",
    (Modifier(DAMAGE, bonus=1, when="fire", per_level=True),),
    harmful=False,
    stacks_to=5,
)
BLINDED: Final = _state("blinded", (Modifier(ROLL, advantage=-1), _EXPOSED))
IMMOBILISED: Final = _state("immobilised", (), NO_MOVEMENT)
RESTRAINED: Final = _state(
    "restrained",
    (
        _CLUMSY,
        _EXPOSED,
        Modifier(CHECK, advantage=-1, when="dexterity"),
        Modifier(SAVE, advantage=-1, when="dexterity"),
    ),
    NO_MOVEMENT,
)
DAZED: Final = _state("dazed", (_CLUMSY,), NO_REACTION)
STUNNED: Final = _state(
    "stunned", (_EXPOSED,), NO_MOVEMENT, NO_ACTION, NO_REACTION, FAILS_STRENGTH, FAILS_DEXTERITY
)
FRIGHTENED: Final = _state("frightened")
FROZEN: Final = _state("frozen", (_EXPOSED,), NO_MOVEMENT, FAILS_DEXTERITY)
ASLEEP: Final = _state("asleep", (), NO_MOVEMENT, NO_ACTION, NO_REACTION, ENDS_ON_DAMAGE)
HIDDEN: Final = Condition(
    "hidden", "aubaine.more-states", (Modifier(ATTACK, advantage=1),), harmful=False
)


def _mark(id: str, *modifiers: Modifier, spent_by: str = "") -> Condition:
    return Condition(
        id, "aubaine.base-actions", modifiers, kind=MARK, harmful=False, spent_by=spent_by
    )


RUNNING: Final = _mark("running")
DISENGAGED: Final = _mark("disengaged")
DODGING: Final = _mark("dodging", Modifier(ATTACKED, advantage=-1))
BRACED: Final = _mark(
    "braced",
    *[Modifier(ROLL, advantage=1, when=each) for each in ("reflexes", "resistance", "will")],
)
HELPED: Final = _mark("helped", Modifier(ROLL, advantage=1), spent_by=ROLL)
READIED: Final = _mark("readied")
COVER: Final = Condition(
    "cover", "aubaine.cover", (Modifier(DEFENCE, 1, per_level=True),), kind=MARK
)
FULL_COVER: Final = Condition("full_cover", "aubaine.cover", kind=MARK)

CONDITIONS: Final = (
    AGONIE,
    PRONE,
    COMBUSTION,
    BLINDED,
    IMMOBILISED,
    RESTRAINED,
    DAZED,
    STUNNED,
    FRIGHTENED,
    FROZEN,
    ASLEEP,
    HIDDEN,
    RUNNING,
    DISENGAGED,
    DODGING,
    BRACED,
    HELPED,
    READIED,
    COVER,
    FULL_COVER,
)
