"""The states that rules read, and the marks of actions. The rest are in `data/conditions.yaml`."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    CHECK,
    DEFENCE,
    ENDS_ON_DAMAGE,
    MARK,
    NO_ACTION,
    NO_MOVEMENT,
    NO_REACTION,
    QUIET,
    ROLL,
    SAVE,
    SPEED,
    Condition,
    Modifier,
)

FAILS_STRENGTH: Final = "fails_strength"
FAILS_DEXTERITY: Final = "fails_dexterity"
NO_CONCENTRATION: Final = "no_concentration"
DEAF: Final = "deaf"
BRIEF: Final = "brief"  # unless its source says, it ends with its bearer's next turn
FLEETING: Final = "fleeting"  # never carried into a fight
REMOVABLE: Final = "removable"  # by an Action
DEADLY: Final = "deadly"  # at its cap
SLEPT_OFF: Final = "slept_off"  # a long rest takes one stack

SPELL: Final = "spell"  # a Skill's tag, or a trait's flag

_EXPOSED: Final = Modifier(ATTACKED, advantage=1)
_CLUMSY: Final = Modifier(ATTACK, advantage=-1)
_HELPLESS: Final = (NO_MOVEMENT, NO_ACTION, NO_REACTION, NO_CONCENTRATION)


def _state(id: str, modifiers: tuple[Modifier, ...] = (), *flags: str) -> Condition:
    return Condition(id, "aubaine.more-states", modifiers, frozenset(flags))


AGONIE: Final = Condition("agonie", "aubaine.agonie")
PRONE: Final = Condition("prone", "aubaine.prone", (_CLUMSY,))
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
STUNNED: Final = _state("stunned", (_EXPOSED,), *_HELPLESS, FAILS_STRENGTH, FAILS_DEXTERITY)
FRIGHTENED: Final = _state("frightened", (), "fear")
FROZEN: Final = _state("frozen", (_EXPOSED,), NO_MOVEMENT, FAILS_DEXTERITY)
ASLEEP: Final = _state("asleep", (), *_HELPLESS, ENDS_ON_DAMAGE)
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
GRAPPLING: Final = Condition("grappling", "aubaine.grapple", kind=MARK, harmful=False)
FIRED: Final = Condition("fired", "aubaine.ammunition", kind=MARK, harmful=False, stacks_to=100)
GLYPH_OF: Final = Condition("glyph_of", "aubaine.glyphs", kind=MARK, harmful=False)


def fleeing(disadvantages: int) -> Condition:
    modifiers = (Modifier(SPEED, factor=3.0), Modifier(ROLL, advantage=-disadvantages))
    return Condition("fleeing", "aubaine.flee", modifiers, kind=MARK, harmful=False)


FLEEING: Final = fleeing(3)


def _note(id: str, rule: str) -> Condition:
    return Condition(id, rule, flags=frozenset({QUIET}), kind=MARK, harmful=False)


SPELL_CAST: Final = _note("spell_cast", "aubaine.glyphs")
FIRE_FED: Final = _note("fire_fed", "aubaine.combustion")
WIND_FED: Final = _note("wind_fed", "aubaine.winds")
WETTED: Final = _note("wetted", "aubaine.soaked")
HAS_ATTACKED: Final = _note("has_attacked", "aubaine.cadence")
HAS_HIT: Final = _note("has_hit", "aubaine.cadence")
BOLSTERED: Final = _note("bolstered", "aubaine.temporary-hp")
NOTES: Final = (SPELL_CAST, FIRE_FED, WIND_FED, WETTED, HAS_ATTACKED, HAS_HIT, BOLSTERED)

CONDITIONS: Final = (
    AGONIE,
    PRONE,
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
    GRAPPLING,
    FIRED,
    GLYPH_OF,
    FLEEING,
    *NOTES,
)
