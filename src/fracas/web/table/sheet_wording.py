"""A creature's stat block, put into one language for its sheet."""

from typing import Final

from typing_extensions import TypedDict

from fracas.core.state.fight import Fight
from fracas.core.state.modifiers import SPEED
from fracas.description_types import NamedDescription
from fracas.locales import Words
from fracas.table.views.stat_block import (
    ITEMS,
    TRAITS,
    TRIGGERED,
    ConditionOrigin,
    Ending,
    SheetAbility,
    StatBlock,
)
from fracas.web.table.phrases import capitalised, is_named, text_or, uses_left

_BONUS: Final = "_bonus"
_LAST_KINDS: Final = (TRIGGERED, ITEMS, TRAITS)


class WordedAbility(NamedDescription):
    """`facts` are its price, its DC and its uses left."""

    facts: list[str]


class AbilityGroup(TypedDict):
    title: str
    abilities: list[WordedAbility]


class SheetReply(TypedDict):
    """Numbers come as a label and a value. `conditions` has, by id, their sources and time left."""

    numbers: list[tuple[str, str]]
    scores: list[tuple[str, int]]
    skills: list[tuple[str, int]]
    groups: list[AbilityGroup]
    conditions: dict[str, list[str]]


def sheet(block: StatBlock, fight: Fight, words: Words) -> SheetReply:
    stats = block["stats"]
    scores = [id for id in stats if is_named(id, words, "stat")]
    skills = [id for id in stats if is_named(id, words, "skill") or _is_invented(id, words)]
    conditions: dict[str, list[str]] = {}
    for origin in block["conditions"]:
        if told := _origin(origin, words):
            conditions.setdefault(origin["id"], []).append(told)
    return {
        "numbers": [
            _number(id, amount, fight.square_metres, words)
            for id, amount in block["numbers"].items()
            if id not in scores
            and id not in skills
            and _is_labelled(id.removesuffix(_BONUS), words)
        ],
        "scores": [(capitalised(words.term(id, "stat")), stats[id]) for id in scores],
        "skills": [(capitalised(words.term(id, "skill")), stats[id]) for id in skills if stats[id]],
        "groups": _groups(block["abilities"], fight.game.budget, words),
        "conditions": conditions,
    }


def _is_invented(id: str, words: Words) -> bool:
    """A skill of the user's own has no term and, unlike a game's working numbers, no underscore."""
    return not words.has_term(id) and "_" not in id


def _is_labelled(id: str, words: Words) -> bool:
    """A number with no name is a game's own bookkeeping."""
    return f"key_number.{id}" in words.entries or words.has_term(id)


def _number(id: str, amount: int, square_metres: float, words: Words) -> tuple[str, str]:
    name = id.removesuffix(_BONUS)
    label = text_or(words, f"key_number.{name}", capitalised(words.term(name)))
    if id == SPEED:
        label = words("web.speed", label=label, metres=amount * square_metres)
        return label, words("web.squares", count=amount)
    return label, str(amount) if name == id else f"{amount:+}"


def _groups(
    abilities: list[SheetAbility], costs: tuple[str, ...], words: Words
) -> list[AbilityGroup]:
    """`costs` are the parts of a turn, in the order in which to list what they pay for."""
    kinds: dict[str, list[WordedAbility]] = {kind: [] for kind in costs}
    for each in abilities:
        kinds.setdefault(each["kind"], []).append(_ability(each, words))
    kinds |= {kind: kinds.pop(kind, []) for kind in _LAST_KINDS}
    return [
        {
            "title": text_or(words, f"web.kind.{kind}", capitalised(words.term(kind, "cost"))),
            "abilities": listed,
        }
        for kind, listed in kinds.items()
        if listed
    ]


def _ability(data: SheetAbility, words: Words) -> WordedAbility:
    difficulties = [words("web.sheet.dc", amount=each) for each in data["difficulties"]]
    left = [] if data["left"] is None else [uses_left(data["left"], words)]
    return {
        "name": data["name"],
        "facts": [*data["prices"], *difficulties, *left],
        "description": data["description"],
        "enforced": data["enforced"],
        "text": data["text"],
    }


def _origin(data: ConditionOrigin, words: Words) -> str:
    parts = [
        words("web.sheet.source", name=data["source"]) if data["source"] else "",
        _time_left(data["ends"], words) if data["ends"] else "",
        words("web.until.sustained") if data["sustained"] else "",
        words("web.sheet.dc", amount=data["difficulty"]) if data["difficulty"] else "",
    ]
    return " · ".join(filter(None, parts))


def _time_left(ending: Ending, words: Words) -> str:
    at, whose, count = ending["at"], ending["whose"], ending["count"]
    if at == "round":
        return words("web.until.round", count=count + 1)
    if count == 0:
        return words("web.until.this_turn")
    return words(f"web.until.{at if whose else 'unseen'}", name=whose, count=count)
