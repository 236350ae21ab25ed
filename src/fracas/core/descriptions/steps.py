"""Steps as clauses. Each kind words what it does; whom it befalls, and if, is worded here."""

from dataclasses import replace
from itertools import groupby
from typing import Protocol, cast

from fracas.core.descriptions.if_and_when import fact
from fracas.core.descriptions.phrases import joined, lacks_subject, phrase
from fracas.core.descriptions.point_of_view import EACH_TARGET, THE_TARGET, Voice
from fracas.core.descriptions.who_and_where import each_of
from fracas.core.state.clauses import Cost
from fracas.core.state.step import Step
from fracas.locales import Message, Term


class _Worded(Protocol):
    def words(self, voice: Voice) -> Message: ...


def words_of(step: Step, voice: Voice) -> Message:
    return cast(_Worded, step).words(voice)


def clauses(voice: Voice, steps: tuple[Step, ...], first: Message | None = None) -> list[Message]:
    """Neighbours that befall the same creatures share a subject. `first` is the first one's."""
    runs: list[tuple[Step, list[Message]]] = []
    for step in steps:
        words = words_of(step, voice)
        if (
            runs
            and _is_alike(runs[-1][0], step)
            and all(map(lacks_subject, (runs[-1][1][0], words)))
        ):
            runs[-1][1].append(words)
        else:
            runs.append((step, [words]))
    return [
        _clause(voice, step, verbs, None if index else first)
        for index, (step, verbs) in enumerate(runs)
    ]


def _is_alike(one: Step, other: Step) -> bool:
    return (
        (one.aimed, one.who, one.only_if) == (other.aimed, other.who, other.only_if)
        and one.despite_save == other.despite_save
        and one.afterwards == other.afterwards
    )


def _merged(verbs: list[Message]) -> list[Message]:
    """A verb that takes `names` is said once for all its neighbours: `loses A, B and C`."""
    merged: list[Message] = []
    for key, run in groupby(verbs, lambda verb: verb.key):
        alike = list(run)
        names = [verb.values["names"] for verb in alike if "names" in verb.values]
        merged += [Message(key, count=len(names), names=joined(names))] if names else alike
    return merged


def recipient(voice: Voice, step: Step) -> Message:
    if step.who is not None:
        return each_of(voice, step.who)
    return voice.target if step.aimed else voice.user


def _clause(voice: Voice, step: Step, verbs: list[Message], subject: Message | None) -> Message:
    clause, about = verbs[0], voice
    if lacks_subject(clause):
        clause = phrase(
            "clause", who=subject or recipient(voice, step), does=joined(_merged(verbs))
        )
        if step.aimed and not voice.gate and voice.target in (THE_TARGET, EACH_TARGET):
            about = voice.about(phrase("party.it"))
    if step.only_if is not None:
        about = about if step.who is None else voice.about(phrase("party.subject"))
        clause = phrase("if", fact=fact(about, step.only_if), clause=clause)
    if step.aimed and voice.gate:
        gate = voice.gate.replace("failure", "anyway") if step.despite_save else voice.gate
        clause = phrase(f"gate.{gate}", clause=clause) if step.kind != "group" else clause
    return phrase("afterwards", clause=clause) if step.afterwards else clause


def ungated(voice: Voice) -> Voice:
    """For steps that happen at another time than the ability's attack or save."""
    return replace(voice, gate="")


def costs(paid: tuple[Cost, ...]) -> list[Message]:
    """`2 stacks of Embers`, `all its summons`."""
    return [
        phrase(
            f"cost.{cost.kind}" if cost.amount else f"cost.all_{cost.kind}",
            count=cost.amount,
            condition=Term(cost.what, "condition"),
            counter=Term(cost.what, "counter"),
        )
        for cost in paid
    ]
