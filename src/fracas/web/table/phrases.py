"""Small phrases that forms, creatures and the story all need."""

from fracas.locales import Words
from fracas.table.card_wording import rank_in_words
from fracas.table.view_types import WeaponView
from fracas.table.wording import dice_in_words
from fracas.web.table.frame_types import Card


def capitalised(text: str) -> str:
    text = text.replace("_", " ")
    return text[:1].upper() + text[1:]


def text_or(words: Words, key: str, otherwise: str = "") -> str:
    return words(key) if key in words.entries else otherwise


def is_named(id: str, words: Words, group: str = "") -> bool:
    """Counters and stats with no name are a game's own bookkeeping."""
    return f"terms.{group}.{id}" in words.entries


def card(name: str, words: Words) -> Card:
    """A name such as `10C` shows as a playing card; any other shows as it is."""
    suit = name[-1:] if f"web.suit.{name[-1:]}" in words.entries else ""
    rank = rank_in_words(name.removesuffix(suit), words)
    said = words(f"web.suit.{suit}", rank=rank) if suit else name
    return {"id": name, "rank": rank, "suit": suit, "label": said}


def weapon(data: WeaponView, words: Words) -> str:
    parts = [
        f"{dice_in_words(data['damage'], words)} {words.term(data['type'], 'damage_type')}".strip(),
        words("web.metres", metres=float(data["reach"])) if data["reach"] else "",
        *(words.term(each, "property") for each in data["properties"]),
    ]
    return " · ".join(filter(None, parts))


def uses_left(count: int, words: Words) -> str:
    return words("web.left" if count else "web.used_up", count=count)


def spending(spent: dict[str, int], words: Words) -> str:
    named = [
        f"{amount} " * (amount > 1 or not is_named(id, words, "cost")) + words.term(id, "cost")
        for id, amount in spent.items()
        if is_named(id, words, "counter")
    ]
    return words("web.spends", what=named) if named else ""


def page_phrases(words: Words) -> dict[str, object]:
    """What `t` looks up in the browser."""
    entries = words.entries.items()
    return {key.removeprefix("web."): text for key, text in entries if key.startswith("web.")}
