"""Creatures in plain text, as `fracas check` and `fracas party` show them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fracas.cli.common import show
from fracas.locales import Vocabulary, Words

if TYPE_CHECKING:
    from fracas.description_types import Description


def show_creatures(data: dict[str, Any]) -> None:
    from fracas.core.editions import full_title
    from fracas.systems import game_named_in

    game, count = game_named_in(data), len(data["combatants"])
    words, stats = Words(None, game.catalogues), Vocabulary(game.catalogues).ids("stat")
    show(words("checked.title", name=data["name"], game=full_title(game), count=count))
    told: list[object] = []
    for name, creature in data["combatants"].items():
        where = [words.term(creature["side"], "side"), creature["at"]]
        if creature["status"] != "up":
            where.append(words.term(creature["status"], "status"))
        if "wave" in creature:
            where.append(words("checked.wave", wave=creature["wave"]))
        if "unaware" in creature:
            where.append(words("checked.unaware"))
        hp = words("checked.hp", now=creature["current_hp"], most=creature["hp"])
        if "hp_roll" in creature:
            hp = words("checked.hp_roll", dice=creature["hp_roll"], most=creature["hp"])
        show(f"\n{name} ({', '.join(filter(None, where))})  {hp}")
        for line in filter(None, _details(creature, stats, words)):
            show(f"  {line}")
        if creature["explained"] not in told:  # copies of a creature say it once
            told.append(creature["explained"])
            for thing, said in creature["explained"].items():
                show(explanation(thing, said, words, "    "))
    if data.get("conditions"):
        show(f"\n{words('web.rules.explained.conditions')}")
        for thing, said in data["conditions"].items():
            show(explanation(thing, said, words, "  "))


def explanation(name: str, said: "Description", words: Words, indent: str = "") -> str:
    """What an ability or a condition does, then its author's own description."""
    enforced = said["enforced"]
    mark = "" if enforced == "full" else f" [{words(f'web.enforced.{enforced}')}]"
    quoted = [f"{indent}  | {line}" for line in said["text"].splitlines() if line]
    return "\n".join([f"{indent}{words.term(name)}{mark} — {said['description']}", *quoted])


def show_warnings(warnings: Sequence[str]) -> None:
    if warnings:
        show(f"\n{Words()('import.warnings')}")
    for warning in warnings:
        show(f"  {warning}")


def _details(creature: dict[str, Any], stats: list[str], words: Words) -> list[str]:
    scores = creature["stats"]
    named = [key for key in scores if key not in stats and scores[key] and has_name(key, words)]
    lists = {
        "weapons": [
            " ".join(filter(None, (w["name"], w["damage"], words.term(w["type"] or ""))))
            for w in creature["weapons"]
        ],
        "abilities": creature["abilities"],
        "items": [f"{item} ×{count}" for item, count in creature["items"].items()],
        "counters": [
            f"{words.term(k, 'counter')} {n}" for k, n in creature["counters"].items() if n
        ],
    } | {
        key: [words.term(each) for each in creature[key]]
        for key in ("traits", "conditions", "resistances", "vulnerabilities", "immunities")
    }
    return [
        ", ".join(f"{words.term(key, 'stat')} {scores.get(key, 0)}" for key in stats),
        ", ".join(f"{words.term(key).replace('_', ' ')} {scores[key]}" for key in named),
        *(
            words("checked.list", key=words.term(key, "key"), values=values)
            for key, values in lists.items()
            if values
        ),
    ]


def has_name(key: str, words: Words) -> bool:
    """A game's working numbers are marked, or have an id alone, with an underscore."""
    if f"terms.bookkeeping.{key}" in words.entries:
        return False
    return words.term(key) != key or "_" not in key
