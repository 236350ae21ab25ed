"""What a condition does to its bearer by itself: its modifiers, resistances and flags."""

from fracas.core.descriptions.amounts import damage_of_type, signed
from fracas.core.descriptions.if_and_when import fact
from fracas.core.descriptions.phrases import does, joined, metres, phrase, plain, qualified
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.state.conditions import QUIET, Condition
from fracas.core.state.granted_by_effects import EVERY_TYPE
from fracas.core.state.modifiers import ROLL, SPEED, Modifier
from fracas.dice import Number, Sum
from fracas.locales import Message, Term, Vocabulary


def passives(voice: Voice, condition: Condition) -> list[Message]:
    """Verbs with no subject."""
    changes = [change for each in condition.modifiers for change in _changes(voice, each)]
    found = [does("gets", changes=joined(changes))] if changes else []
    for key, ids in (
        ("resists", condition.resistances),
        ("fears", condition.vulnerabilities),
        ("ignores", condition.immunities),
    ):
        if ids:
            found.append(does(key, harms=joined([_harm(voice, id) for id in ids])))
    if condition.keeps:
        found.append(does("keeps", names=joined([Term(id, "condition") for id in condition.keeps])))
    for flag in sorted(condition.flags - {QUIET}):
        own = voice.has_phrase(f"flag.{flag}")
        found.append(phrase(f"flag.{flag}") if own else plain(Term(flag, "flag")))
    return found


def _harm(voice: Voice, id: str) -> Message:
    if id == EVERY_TYPE:
        return phrase("harm.all")
    if id in Vocabulary(voice.fight.game.catalogues).ids("damage_type"):
        return phrase("harm.type", damage=damage_of_type(voice, id))
    return phrase("harm.condition", condition=Term(id, "condition"))


def _changes(voice: Voice, modifier: Modifier) -> list[Message]:
    key = f"to.{modifier.to}"
    to = phrase(key if voice.has_phrase(key) else "to.other", what=Term(modifier.to, "modified"))
    details: list[object] = [Term(modifier.when, "situation")] if modifier.when else []
    if modifier.to == ROLL and _is_a_score(voice, modifier.when):
        to, details = phrase("to.roll_of", score=details[0]), []
    changes: list[Message] = []
    if modifier.to == SPEED and modifier.amount is None and modifier.bonus:
        length = metres(abs(modifier.bonus) * voice.fight.square_metres)
        bonus = phrase("bonus" if modifier.bonus > 0 else "penalty", formula=length)
        changes.append(phrase("modifier.speed", bonus=bonus))
    elif modifier.bonus or modifier.amount is not None:
        roll = Sum((modifier.amount or Number(0), Number(modifier.bonus)))
        changes.append(phrase("modifier.bonus", bonus=signed(voice, roll), to=to))
    if modifier.advantage:
        changes.append(phrase("modifier.advantage", favour=favour(modifier.advantage), to=to))
    if modifier.factor != 1.0:
        changes.append(phrase("modifier.times", factor=modifier.factor, to=to))
    if modifier.per_level:
        details.append(phrase("modifier.per_level"))
    if modifier.only_if is not None:
        opposed = voice.about(phrase("party.opponent"))
        details.append(phrase("modifier.if", fact=fact(opposed, modifier.only_if)))
    return [qualified(change, details) for change in changes]


def _is_a_score(voice: Voice, id: str) -> bool:
    vocabulary = Vocabulary(voice.fight.game.catalogues)
    return id in vocabulary.ids("stat") or id in vocabulary.ids("skill")


def favour(advantage: int) -> Message:
    return phrase("advantage" if advantage > 0 else "disadvantage", count=abs(advantage))
