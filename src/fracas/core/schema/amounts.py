"""Amounts as users write them: dice, with scores and names that are filled in on use."""

import re
from typing import Annotated

from fracas.core.play.amounts import (
    ASK,
    COUNT,
    MOST_ASKED,
    OF_THE_BEARER,
    OF_THE_USE,
    SCORE,
    STACKS,
)
from fracas.core.schema.reading import Owner, ProblemError, Reading
from fracas.core.schema.values import distance, is_whole, reads, text, whole
from fracas.core.state.clauses import SELF, Named, Who
from fracas.dice import Roll, Stat
from fracas.dice.deferred import deferred_parts
from fracas.dice.errors import dice_error, excerpt
from fracas.dice.notation import parse_amount

_CALL = re.compile(r"([^\W\d]+)\s*\(([^()]*)\)")
_STAND_IN = "call_"  # and a number: the name that a call goes by in the dice's grammar


def _without_calls(typed: str, reading: Reading) -> tuple[str, list[tuple[str, str]]]:
    """A condition's name may hold anything, so `stacks()` and `count()` are taken out first."""
    calls: list[tuple[str, str]] = []

    def take_out(found: re.Match[str]) -> str:
        function = reading.find(found[1], "function")
        if function is None:
            return found[0]
        calls.append((function, found[2]))
        return f"{_STAND_IN}{len(calls) - 1}"

    return _CALL.sub(take_out, typed), calls


def well_formed(typed: str, reading: Reading) -> str:
    reading.budget.spend(len(typed) // 4)
    dice = _without_calls(typed, reading)[0]
    reading.look_over(dice, parse_amount(dice, lambda name: Stat(name, 1)))
    return typed


Amount = Annotated[str, reads(well_formed)]  # `amount_of` reads its names


def amount_of(owner: Owner, typed: str) -> Roll:
    dice, calls = _without_calls(typed, owner.reading)
    stand_ins = {f"{_STAND_IN}{number}": call for number, call in enumerate(calls)}

    def meaning(name: str) -> Roll:
        if name in stand_ins:
            function, inside = stand_ins[name]
            if function == ASK:
                return _asked(inside)
            return _stacks(owner, inside) if function == STACKS else _count(owner, inside)
        return _named(owner, name)

    return parse_amount(dice, meaning)


def _named(owner: Owner, typed: str) -> Roll:
    score = owner.look_up(typed)
    if score is not None:
        return Named(SCORE, score[0]) if owner.unknown else Stat(*score)
    name = owner.reading.find(typed, "amount")
    if name not in (*OF_THE_BEARER, *OF_THE_USE):
        raise dice_error("unknown_stat", name=excerpt(typed))
    return Named(name)


def _asked(inside: str) -> Named:
    """`How high is it?, 3`: a question, and perhaps its usual answer."""
    question, _, usual = inside.rpartition(",")
    if not is_whole(usual.strip()):
        return Named(ASK, text(inside))
    return Named(ASK, text(question), usual=whole(usual.strip(), 0, MOST_ASKED))


def _stacks(owner: Owner, inside: str) -> Named:
    condition, _, whose = (part.strip() for part in inside.partition(","))
    who = Who((owner.reading.term(whose, "who"),)) if whose else None
    return Named(STACKS, owner.mentioned(condition).id, who)


def _count(owner: Owner, inside: str) -> Named:
    """`foes within 6 m with Brand`."""
    reading, words = owner.reading, inside.split()
    parts: dict[str, list[str]] = {"who": []}
    part = "who"
    for word in words:
        marker = reading.find(word, "filter")
        if marker is not None and marker not in parts and part != "with":
            part, parts[marker] = marker, []
        else:
            parts[part].append(word)
    if not all(parts.values()):
        raise ProblemError("file.not_a_count", word=excerpt(inside))
    said = {part: " ".join(words) for part, words in parts.items()}
    kinds = tuple(reading.term(kind.strip(), "who") for kind in said["who"].split(","))
    within = distance(said["within"], reading) if "within" in said else -1.0
    has = owner.borne(said["with"]) if "with" in said else ""
    among = (reading.term(said["among"], "who"),) if "among" in said else ()
    return Named(COUNT, who=Who(kinds, within, has, among=among))


def reads_fight(amount: Roll) -> bool:
    """Does it need more than its bearer's own state?"""
    names = [part for part in deferred_parts(amount) if isinstance(part, Named)]
    own = [n for n in names if n.name == STACKS and (n.who is None or n.who.kinds == (SELF,))]
    return any(name.name not in OF_THE_BEARER and name not in own for name in names)
