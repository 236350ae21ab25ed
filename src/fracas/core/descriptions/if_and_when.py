"""An `if` and a `when`, in words."""

from dataclasses import replace
from typing import Final

from fracas.core.descriptions.amounts import amount
from fracas.core.descriptions.phrases import joined, metres, phrase, qualified, within
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.who_and_where import one_of
from fracas.core.play.if_clauses import PARTIES
from fracas.core.state.clauses import THE_USER, Fact, Trigger, Who
from fracas.dice import Comparison
from fracas.locales import Message, Term, Vocabulary

_SIGNS: Final = {"<": "under", "<=": "at_most", "=": "equal", ">=": "at_least", ">": "over"}
_OPPOSITES: Final = {"<": "at_least", "<=": "over", "=": "unequal", ">=": "under", ">": "at_most"}
_OUTCOMES: Final = (Who(("saved",)), Who(("failed",)))
_AN_ATTACK: Final = Fact("event", words=("attack",))


def fact(voice: Voice, tested: Fact) -> Message:
    """`the target has at most 10 HP`."""
    return _fact(voice, tested, voice.target, False)


def _fact(voice: Voice, tested: Fact, one: Message, denied: bool) -> Message:
    """`one` is the creature that it is about. A `not` is carried down to each plain fact."""
    kind = tested.kind
    if kind in ("all", "any"):
        parts = [_nested(voice, part, one, denied) for part in tested.parts]
        return joined(parts, "and" if (kind == "all") != denied else "or")
    if kind == "not":
        return _fact(voice, tested.parts[0], one, not denied)
    if kind in PARTIES:
        return _fact(voice, tested.parts[0], voice.party(kind), denied)
    if isinstance(tested.roll, Comparison):
        test = (_OPPOSITES if denied else _SIGNS)[tested.roll.sign]
        left, right = amount(voice, tested.roll.left), amount(voice, tested.roll.right)
        return phrase(f"compare.{test}", left=left, formula=right)
    if kind == "is" and tested.who in _OUTCOMES:
        passed = (tested.who == _OUTCOMES[0]) != denied
        return phrase("fact.passed" if passed else "fact.failed", who=one)
    if kind == "near" and tested.who is not None and set(tested.who.kinds) <= set(PARTIES):
        kind = "near_party"
    return phrase(
        f"{'denied' if denied else 'fact'}.{kind}",
        who=one,
        words=_words(voice, tested),
        number=tested.number,
        hp=_hp(tested),
        distance=metres(tested.metres),
        within=within(tested.metres),
        whom="" if tested.who is None else one_of(voice, tested.who),
    )


def _nested(voice: Voice, part: Fact, one: Message, denied: bool) -> Message:
    words = _fact(voice, part, one, denied)
    return phrase("math.group", formula=words) if part.kind in ("all", "any") else words


def _hp(tested: Fact) -> Message:
    if not tested.out_of:
        return phrase("hp.number", number=tested.number)
    key = "hp.percent" if tested.out_of == 100 else "hp.share"
    return phrase(key, number=tested.number, out_of=tested.out_of)


def _words(voice: Voice, tested: Fact) -> Message:
    """An event's tag is kept under each of its spellings, of which one is enough."""
    vocabulary = Vocabulary(voice.fight.game.catalogues)
    kept: list[str] = []
    for word in tested.words:
        if not any(vocabulary.spells(word, other) for other in kept):
            kept.append(word)
    if tested.kind == "ask":
        return joined(kept)
    return joined([Term(word, "condition" if tested.kind == "has" else "") for word in kept], "or")


def trigger(voice: Voice, awaited: Trigger, threshold: int = 0) -> Message:
    """`when an ally within 9 m is attacked (ranged)`, and any `if` of its own."""
    events, facts = awaited.events, _conjuncts(awaited.only_if)
    if events == ("dealing_damage",) and _AN_ATTACK in facts:  # how a rider waits for a hit
        events, facts = ("hit",), [each for each in facts if each != _AN_ATTACK]
    near = within(awaited.who.within)
    who = one_of(
        voice, replace(awaited.who, within=-1.0) if events == ("entering",) else awaited.who
    )
    moments = [phrase(f"when.{event}", who=who, number=threshold, within=near) for event in events]
    tags = [_words(voice, each) for each in facts if each.kind == "event"]
    moment = qualified(joined(moments, "or"), tags)
    rest = [each for each in facts if each.kind != "event"]
    if not rest:
        return moment
    voice = hearing(voice, awaited)
    tested = rest[0] if len(rest) == 1 else Fact("all", tuple(rest))
    about = voice.about(voice.subject or voice.other)
    return phrase("when_if", when=moment, fact=fact(about, tested))


def _conjuncts(tested: Fact | None) -> list[Fact]:
    if tested is None:
        return []
    if tested.kind != "all":
        return [tested]
    return [each for part in tested.parts for each in _conjuncts(part)]


def hearing(voice: Voice, awaited: Trigger) -> Voice:
    """With names for the parties to the event: `that creature`, `the attacker`."""
    subject = None if awaited.who == THE_USER else phrase("party.subject")
    key = f"other.{awaited.events[0]}"
    other = phrase(key) if voice.has_phrase(key) else voice.user
    return replace(voice, subject=subject, other=other)
