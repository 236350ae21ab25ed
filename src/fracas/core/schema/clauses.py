"""The blocks that say who, where, if, when, and at what price."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator

from fracas.core.play.if_clauses import PARTIES
from fracas.core.schema.amounts import Amount, amount_of, reads_fight
from fracas.core.schema.entry import Entry, with_keys
from fracas.core.schema.reading import Owner, ProblemError, Reading, below
from fracas.core.schema.values import (
    Distance,
    Flag,
    Listed,
    Name,
    Positive,
    Tag,
    Text,
    as_list,
    between,
    term,
    text,
    whole,
)
from fracas.core.state.clauses import (
    ANYONE,
    COUNTER,
    MARKER,
    SELF,
    SOURCE,
    STACKS,
    SUMMONS,
    THE_USER,
    Cost,
    Fact,
    Place,
    Trigger,
    Who,
)
from fracas.dice import Comparison
from fracas.dice.deferred import has_dice
from fracas.locales import fold

_TAG_GROUPS = ("event_tag", "situation", "damage_type", "stat", "skill", "property", "suit", "tag")
_SHARE = re.compile(r"([0-9]{1,3})\s*(?:%|/\s*([0-9]{1,3}))")

# Every entry has an attribute `source`, so that word is only a spelling of this key.
_PARTY_KEYS = {"giver" if party == SOURCE else party: party for party in PARTIES}

Kinds = Listed[Annotated[str, term("who")]]


def event_tag(typed: str, reading: Reading) -> str:
    """A word of the game, or else the user's own."""
    return reading.find(typed, *_TAG_GROUPS) or fold(typed)


class WhoEntry(Entry):
    short_key = "who"
    short_lists = True

    who: Kinds = ()
    within: Distance | None = None
    has: Name = ""
    mine: Flag = False
    tag: Tag = ""
    among: Kinds = ()
    but: Kinds = ()

    def build(self, owner: Owner) -> Who:
        if self.mine and not self.has:
            raise ProblemError("file.missing", "mine", word="has")
        with below("has"):
            has = owner.borne(self.has) if self.has else ""
        within = -1.0 if self.within is None else self.within
        return Who(self.who or (ANYONE,), within, has, self.mine, self.tag, self.among, self.but)


class PlaceEntry(WhoEntry):
    who: Listed[Annotated[str, term("place_word", "who")]] = ()
    marker: Name = ""

    def place(self, owner: Owner) -> Place:
        words = [word for word in self.who if word in owner.reading.vocabulary.ids("place_word")]
        if not (words or self.marker):
            return Place(who=self.build(owner))
        if len(self.model_fields_set) > 1 or len(self.who) > 1:
            raise ProblemError("file.one_place")
        with below("marker"):
            return (
                Place(words[0]) if words else Place(MARKER, marker=owner.mentioned(self.marker).id)
            )


_Inner = "FactEntry | None"

if TYPE_CHECKING:
    _FactKeys = Entry
    Guarded = Entry
else:  # most of these are words that Python keeps for itself
    _FactKeys = with_keys(
        "_FactKeys",
        __name__,
        {
            "all": ("Listed[FactEntry]", ()),
            "any": ("Listed[FactEntry]", ()),
            "not": (_Inner, None),
            **dict.fromkeys(_PARTY_KEYS, (_Inner, None)),
            "is": (WhoEntry | None, None),
        },
    )


class FactEntry(_FactKeys):
    short_key = "compare"

    hp_at_most: Text = ""
    has: Listed[Name] = ()
    tag: Listed[Tag] = ()
    wields: Listed[Name] = ()
    size_at_most: Annotated[int, between(1, 10)] | None = None
    near: WhoEntry | None = None
    near_square: Distance | None = None
    farther_than: Distance | None = None
    event: Listed[Name] = ()
    suit: Listed[Annotated[str, term("suit", "colour")]] = ()
    compare: Amount = ""
    ask: Text = ""

    def build(self, owner: Owner) -> Fact:
        facts = []
        for key in sorted(self.model_fields_set, key=lambda key: (key == "ask", key)):
            with below(key):
                facts.append(_fact(key, getattr(self, key), owner))
        if not facts:
            raise ProblemError("file.needs_fact")
        return all_of(facts)


FactEntry.model_rebuild()


def all_of(facts: list[Fact]) -> Fact:
    return facts[0] if len(facts) == 1 else Fact("all", tuple(facts))


def _fact(key: str, value: Any, owner: Owner) -> Fact:
    if key in ("all", "any"):
        return Fact(key, tuple(_each(value, owner)))
    if key == "not" or key in _PARTY_KEYS:
        return Fact(_PARTY_KEYS.get(key, key), (value.build(owner),))
    if key == "hp_at_most":
        number, out_of = _share(value)
        return Fact(key, number=number, out_of=out_of)
    if key == "has":
        return Fact(key, words=tuple(owner.borne(name) for name in value))
    if key == "event":
        return tagged_with(value, owner)
    if key == "wields":
        return replace(tagged_with(value, owner), kind=key)
    if key == "compare":
        return Fact(key, roll=comparison(value, owner))
    if key == "is":
        return Fact(key, who=value.build(owner))
    if key == "near":
        who = value.build(owner)
        return Fact(key, metres=max(0.0, who.within), who=replace(who, within=-1.0))
    if key in ("near_square", "farther_than"):
        return Fact(key, metres=value)
    if key == "size_at_most":
        return Fact(key, number=value)
    return Fact(key, words=value if isinstance(value, tuple) else (value,))


def _each(entries: tuple[FactEntry, ...], owner: Owner) -> list[Fact]:
    facts = []
    for index, entry in enumerate(entries):
        with below(index):
            facts.append(entry.build(owner))
    return facts


def _share(typed: str) -> tuple[int, int]:
    """HP, or a share such as 50% or 1/3."""
    found = _SHARE.fullmatch(typed)
    if found is None:
        return whole(typed, 0), 0
    out_of = whole(found[2] or "100", 1)
    return whole(found[1], 1, out_of), out_of


def comparison(typed: str, owner: Owner, fault: str = "file.not_a_comparison") -> Comparison:
    roll = amount_of(owner, typed)
    if not isinstance(roll, Comparison):
        raise ProblemError(fault, word=typed[:80])
    return roll


def tagged_with(tags: tuple[str, ...], owner: Owner) -> Fact:
    """Each word may be a term, a tag of the user's own, or a name."""
    spellings = (owner.name_of(tag) or event_tag(tag, owner.reading) for tag in tags)
    words = (*spellings, *(event_tag(tag, owner.reading) for tag in tags), *tags)
    return Fact("event", words=tuple(dict.fromkeys(words)))


def fact_reads_fight(fact: Fact, of_bearer: bool = False) -> bool:
    """Does it need more than its bearer's own state? Unless it says, a fact is the target's."""
    if fact.kind in PARTIES:
        return fact.kind != SELF or fact_reads_fight(fact.parts[0], True)
    if fact.kind in ("all", "any", "not"):
        return any(fact_reads_fight(part, of_bearer) for part in fact.parts)
    if fact.roll is not None:
        return has_dice(fact.roll) or reads_fight(fact.roll)
    own = of_bearer and fact.kind in ("hp_at_most", "has", "tag", "wields", "size_at_most")
    return not own and fact.kind != "event"


if not TYPE_CHECKING:
    Guarded = with_keys("Guarded", __name__, {"if": (FactEntry | None, None)})


def only_if(entry: Entry, owner: Owner) -> Fact | None:
    """The `if` of an entry that extends `Guarded`."""
    written: FactEntry | None = getattr(entry, "if")
    with below("if"):
        return None if written is None else written.build(owner)


class TriggerEntry(Guarded):
    short_key = "event"
    short_lists = True

    event: Listed[Annotated[str, term("trigger")]] = ()
    hp_at_most: Text = ""  # HP, or a share such as 50%
    round: Positive | None = None
    who: WhoEntry | None = None
    within: Distance | None = None
    tags: Listed[Name] = ()

    def threshold(self, owner: Owner) -> int:
        if not self.hp_at_most:
            return self.round or 0
        number, out_of = _share(self.hp_at_most)
        if out_of and owner.unknown:
            raise ProblemError("file.share_of_whom", "hp_at_most")
        return owner.hp * number // out_of if out_of else max(1, number)

    def hp_share(self) -> tuple[int, ...]:
        share = _share(self.hp_at_most or "0")
        return share if share[1] else ()

    def build(self, owner: Owner) -> Trigger:
        named = [key for key in ("event", "hp_at_most", "round") if self.has_key(key)]
        if len(named) != 1:
            raise ProblemError("file.one_trigger")
        if "event" not in named and self.who is not None:
            raise ProblemError("file.owner_alone", "who")
        with below("who"):
            who = THE_USER if self.who is None else self.who.build(owner)
        if self.within is not None:
            if who == THE_USER:
                raise ProblemError("file.missing", "within", word="who")
            who = replace(who, within=self.within)
        if "entering" in self.event and who.within < 0:
            raise ProblemError("file.missing", "event", word="within")
        if "closing_in" in self.event and who == THE_USER:
            raise ProblemError("file.missing", "event", word="who")
        fact = only_if(self, owner)
        facts = [tagged_with(self.tags, owner)] * bool(self.tags) + ([fact] if fact else [])
        return Trigger(self.event or tuple(named), who, all_of(facts) if facts else None)


def _amounts_by_name(value: object) -> dict[str, str]:
    """A bare name is one of it."""
    if not isinstance(value, dict):
        return {text(name): "1" for name in as_list(value)}
    return {text(name): text(amount) for name, amount in value.items()}


Costs = Annotated[dict[str, str], BeforeValidator(_amounts_by_name)]


def costs_of(written: dict[str, str], owner: Owner) -> tuple[Cost, ...]:
    reading, costs = owner.reading, []
    for name, typed in written.items():
        with below("consumes", name):
            amount = 0 if reading.find(typed, "every") else whole(typed, 1, 1000)
            counter = reading.find(name, "counter")
            if reading.find(name, "who") == SUMMONS:
                costs.append(Cost(SUMMONS, SUMMONS, amount))
            elif counter in reading.game.resources and not owner.name_of(name):
                costs.append(Cost(COUNTER, counter, amount))
            else:
                costs.append(Cost(STACKS, owner.mentioned(name).id, amount))
    return tuple(costs)
