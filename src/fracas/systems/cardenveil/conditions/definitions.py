"""The 36 conditions. A clause that is no modifier or flag is in the file of the rule it bends."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    BEFRIENDED,
    CONTROLLED,
    ENDS_ON_DAMAGE,
    MELEE,
    NO_ACTION,
    NO_MOVEMENT,
    NO_REACTION,
    ROLL,
    TRIPS,
    Condition,
    Modifier,
)

RULE: Final = "cardenveil.conditions"
POWER: Final = "power"  # what a modifier is `to` when it bears on an ability's roll

MUTE: Final = "mute"
DEFENCELESS: Final = "defenceless"  # no Armour and no parry
NO_BONUS_ACTION: Final = "no_bonus_action"
NO_CONCENTRATION: Final = "no_concentration"
TESTS_CONCENTRATION: Final = "tests_concentration"  # as each of its turns ends
FAILS_ATHLETICS: Final = "fails_athletics"
FAILS_ACROBATICS: Final = "fails_acrobatics"
SURE_CRITICAL: Final = "sure_critical"  # its attack's die counts as its maximum
MENTAL: Final = "mental"
PINNED: Final = "pinned"  # it cannot even teleport
COMPELLED: Final = "compelled"  # it owes an attack each round
WILL_LESS: Final = "will_less"  # someone or something else decides: no intervention

_HELPLESS: Final = (NO_ACTION, NO_REACTION, NO_MOVEMENT, PINNED)
_LIMP: Final = (FAILS_ATHLETICS, FAILS_ACROBATICS)
_SENSELESS: Final = (*_HELPLESS, *_LIMP, MUTE, NO_CONCENTRATION)
_OPEN: Final = Modifier(ATTACKED, advantage=1)
_CLUMSY: Final = Modifier(ATTACK, advantage=-1)


def _condition(id: str, modifiers: tuple[Modifier, ...] = (), *flags: str) -> Condition:
    return Condition(id, RULE, modifiers, frozenset(flags))


def _poor_at(skill: str) -> Modifier:
    return Modifier(ROLL, advantage=-1, when=skill)


DOWNED: Final = Condition("downed", "cardenveil.downed", flags=frozenset(_SENSELESS))
PARALYSED: Final = _condition("paralysed", (_OPEN,), *_HELPLESS, *_LIMP)
PETRIFIED: Final = _condition("petrified", (), *_SENSELESS)
FROZEN: Final = _condition("frozen", (), *_HELPLESS, *_LIMP)
ASLEEP: Final = _condition(
    "asleep", (Modifier(ATTACKED, advantage=1, when=MELEE),), *_SENSELESS, ENDS_ON_DAMAGE
)
STUNNED: Final = _condition("stunned", (_OPEN,), *_SENSELESS)
AMORPHOUS: Final = _condition("amorphous", (), DEFENCELESS)

IMMOBILISED: Final = _condition("immobilised", (), NO_MOVEMENT, PINNED, FAILS_ACROBATICS)
WEAKENED: Final = _condition("weakened", (Modifier(ATTACK, advantage=-1, when=MELEE),))
ERODED: Final = _condition("eroded", (), DEFENCELESS)
TIRED: Final = _condition("tired", (), NO_BONUS_ACTION)
PRONE: Final = _condition("prone", (_OPEN,), TRIPS)
BLINDED: Final = _condition("blinded", (_OPEN, _CLUMSY))
DEAFENED: Final = _condition("deafened")
GRAPPLED: Final = _condition("grappled", (_OPEN,), NO_MOVEMENT)
DISARMED: Final = _condition("disarmed")
EXPOSED: Final = _condition("exposed", (_OPEN,))

REPELLED: Final = _condition("repelled")
DRAWN: Final = _condition("drawn")
SLOWED: Final = _condition("slowed", (_poor_at("acrobatics"),))
LEVITATED: Final = _condition(
    "levitated", (_OPEN, _poor_at("athletics"), _poor_at("acrobatics")), NO_MOVEMENT
)

CRAZED: Final = _condition("crazed", (), MENTAL, WILL_LESS)
FRIGHTENED: Final = _condition("frightened", (), MENTAL)
CHARMED: Final = _condition("charmed", (), MENTAL, BEFRIENDED)
DOMINATED: Final = _condition("dominated", (), MENTAL, CONTROLLED, WILL_LESS)
ENRAGED: Final = _condition("enraged", (), MENTAL, COMPELLED, TESTS_CONCENTRATION)
HYPNOTISED: Final = _condition("hypnotised", (), MENTAL, *_HELPLESS, TESTS_CONCENTRATION)
PROVOKED: Final = _condition("provoked", (), MENTAL, COMPELLED)
PANICKED: Final = _condition("panicked", (), MENTAL, NO_ACTION, NO_REACTION, TESTS_CONCENTRATION)

SILENCED: Final = _condition("silenced", (), MUTE)
CURSED: Final = _condition("cursed", (Modifier(ROLL, advantage=-1),))
VULNERABLE_PHYSICAL: Final = _condition("vulnerable_physical")
VULNERABLE_MAGICAL: Final = _condition("vulnerable_magical")
DISORIENTED: Final = _condition(
    "disoriented", (_CLUMSY, Modifier(POWER, advantage=-1)), NO_CONCENTRATION
)
DISPELLED: Final = _condition("dispelled")
HEXED: Final = _condition("hexed")

CONDITIONS: Final = (
    DOWNED, PARALYSED, PETRIFIED, FROZEN, ASLEEP, STUNNED, AMORPHOUS,
    IMMOBILISED, WEAKENED, ERODED, TIRED, PRONE, BLINDED, DEAFENED, GRAPPLED, DISARMED, EXPOSED,
    REPELLED, DRAWN, SLOWED, LEVITATED,
    CRAZED, FRIGHTENED, CHARMED, DOMINATED, ENRAGED, HYPNOTISED, PROVOKED, PANICKED,
    SILENCED, CURSED, VULNERABLE_PHYSICAL, VULNERABLE_MAGICAL, DISORIENTED, DISPELLED, HEXED,
)  # fmt: skip
