"""A view's creatures, question and story, put into one language for a screen."""

import re
from itertools import groupby

from fracas.core.codec import Json
from fracas.core.descriptions.explanations import explain_condition
from fracas.core.rulebook import conditions_of, rules_of
from fracas.core.state.conditions import MARK
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import TEMPORARY_HP
from fracas.core.state.modifiers import REACTION
from fracas.files.bundled_descriptions import ready_made
from fracas.locales import Words
from fracas.table.seats import ONLOOKER, Seat
from fracas.table.wording import answer_label, dice_in_words, event_text, question_text
from fracas.web.table.phrases import (
    capitalised,
    card,
    is_named,
    spending,
    text_or,
    weapon,
    with_suit_symbols,
)


def _unbroken(text: str) -> str:
    """French sets some marks off by a space, at which a line must not break."""
    return re.sub(r" (?=[?!:;»])|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def creature(data: Json, words: Words) -> Json:
    kept = ("name", "status", "at", "size", "facing", "hp", "max_hp", "initiative", "movement")
    flags = ("yours", "has_played", "hidden", "disclosed", "real_dice", "alias", "card_actions")
    health = data["health"] if data["status"] == "up" else data["status"]
    effects = [_effect(effect, data["explained"], words) for effect in data["effects"]]
    shown = {key: data.get(key) for key in kept + flags} | {
        "side": capitalised(words.term(data["side"], "side")),
        "hero": data["side"] == "heroes",
        "health": health,
        "health_words": words.term(health, "status"),
        "effects": list({effect["label"]: effect for effect in effects}.values()),
        "facing_words": data.get("facing") and words.term(data["facing"], "facing"),
        "held": [words.term(name, "weapon") for name in data["held"]],
        "hand": _cards(data, words),
        "standing": [
            {"id": id, "label": capitalised(words.term(id, "reaction")), "answer": answer}
            for id, answer in data.get("standing", {}).items()
        ],
    }
    return shown | _numbers(data, words) if "hp" in data else shown


def _cards(data: Json, words: Words) -> list[Json]:
    """The hand, then what is set aside."""
    shown = [card(name, words) | {"place": "hand"} for name in data.get("hand", ())]
    for place, names in sorted(data.get("set_aside", {}).items(), reverse=True):
        for each in (card(name, words) for name in names):
            label = f"{each['label']} ({words.term(place, 'card_place')})"
            shown.append(each | {"place": place, "label": label})
    return shown


def _numbers(data: Json, words: Words) -> Json:
    counters, dying = data["counters"], data["dying"]

    def gauge(id: str, amount: int, most: int = 0) -> Json:
        label = text_or(words, f"brief.{id}", capitalised(words.term(id, "counter")))
        return {"id": id, "label": label, "amount": amount, "most": most}

    def listed(key: str, group: str) -> list[str]:
        return [words.term(id, group) for id in data[key]]

    # A counter that only some creatures have, such as a boss's, is full at the stat of its name.
    own = {
        id: [counters.get(id, 0), most]
        for id, most in data["stats"].items()
        if most and id in counters and id not in data["budget"] and is_named(id, words, "counter")
    }
    return {
        "temporary_hp": counters[TEMPORARY_HP],
        "budget": [
            gauge(id, left)
            for id, left in data["budget"].items()
            if left or data["stats"].get(id, 1)
        ],
        "resources": [
            gauge(id, *pair)
            for id, pair in (own | data["resources"]).items()
            if any(pair) and id not in (TEMPORARY_HP, dying and dying["counter"])
        ],
        "dying": dying
        and gauge(dying["counter"], counters.get(dying["counter"], 0))
        | {"dead_at": dying["dead_at"]},
        "stats": [
            [capitalised(words.term(id)), value]
            for id, value in data["stats"].items()
            if is_named(id, words, "stat") or (value and (words.term(id) != id or id != id.lower()))
        ],
        "weapons": [[each["name"], weapon(each, words)] for each in data["weapons"]],
        "stock": [list(each) for each in data["stock"].items()],
        "lists": [
            [words(f"web.sheet.{key}"), ", ".join(listed(key, "damage_type"))]
            for key in ("traits", "resistances", "vulnerabilities", "immunities")
            if data[key]
        ],
    }


def _effect(effect: Json, explained: Json, words: Words) -> Json:
    id, detail = effect["id"], effect["about"] or words.term(effect["note"])
    said = explained.get(id) or {"description": effect["text"], "enforced": "full", "text": ""}
    label = [words.term(id, "condition"), str(effect["level"]) * (effect["level"] != 1)]
    return {
        "id": id,
        "label": " ".join(filter(None, [*label, detail and f"({detail})"])),
        "said": said,
        "summary": said["description"],
    }


def question(data: Json, words: Words) -> Json:
    several = len({choice["who"] for choice in data["choices"]}) > 1
    return {key: data.get(key) for key in ("form", "rule", "optional", "amount", "low", "high")} | {
        "text": _unbroken(
            question_text(data | {"what": with_suit_symbols(data["what"], words)}, words)
        ),
        "weighed": data["form"] == "choice" and data["optional"] and bool(data["target"]),
        "choices": [
            {
                "who": choice["who"] if several else "",
                "label": capitalised(
                    text_or(words, f"web.answer.{choice['answer']}")
                    or with_suit_symbols(answer_label(choice["answer"], words), words)
                ),
                "line": choice["line"],
                "answer": choice["answer"],
                "declines": choice["answer"] == "no",
                "spends": spending(_beyond_the_reaction(choice), words),
            }
            for choice in data["choices"]
        ],
    }


def _beyond_the_reaction(choice: Json) -> dict[str, int]:
    """That a reaction uses itself up goes without saying."""
    spent = choice.get("spends", {})
    return {id: amount for id, amount in spent.items() if id not in (REACTION, choice["answer"])}


def action(events: list[Json], words: Words) -> list[Json]:
    """One action of the log."""
    return [
        {
            "kind": event["kind"],
            "text": _unbroken(_sentence(event, words)),
            "rule": event["rule"],
            "working": [_part(part, words) for part in event["working"]],
        }
        for event in _turns_together(events)
        if (event["kind"], event["what"]) != ("ruling", "auto")  # it overrules nothing
    ]


def _sentence(event: Json, words: Words) -> str:
    if "names" in event:
        return words("web.dock.turn_of", names=event["names"])
    seen = dice_in_words if event["kind"] == "rolls" else with_suit_symbols
    return event_text(event | {"what": seen(event["what"], words)}, words)


def _turns_together(events: list[Json]) -> list[Json]:
    """Creatures whose turns start at once share one heading."""
    merged: list[Json] = []
    for heading, run in groupby(
        events, lambda each: each["kind"] == "turn" and not each["working"]
    ):
        first, *rest = run
        if heading and rest:
            merged.append(first | {"names": ", ".join(each["who"] for each in (first, *rest))})
        else:
            merged += [first, *rest]
    return merged


def _part(part: Json, words: Words) -> Json:
    head = " · ".join(filter(None, (part["owner"], words.term(part["purpose"], "modified"))))
    if "dice" in part:
        thrown = {key: part[key] for key in ("dice", "real", "result")}
        return thrown | {"head": head, "roll": dice_in_words(part["roll"], words)}
    terms = [
        [f"{bonus:+}" if bonus else _advantage(advantage, words), words.term(label), rule]
        for label, rule, bonus, advantage in part["terms"]
    ]
    return {"head": head, "terms": terms}


def _advantage(advantage: int, words: Words) -> str:
    return words(
        "web.log.advantage" if advantage > 0 else "web.log.hindrance", count=abs(advantage)
    )


def rulebook(fight: Fight, words: Words, seat: Seat = ONLOOKER) -> Json:
    """The encounter's own conditions would tell the players what is coming."""
    game = fight.game
    rules = rules_of(game, words) + rules_of(game, words, "core")
    return {
        "conditions": conditions_of(game, words) + conditions_of(game, words, MARK),
        "explained": {
            "conditions": [
                {"name": name} | explain_condition(fight, condition).said(words)
                for name, condition in fight.conditions.items()
                if seat.gm
            ],
            **ready_made(game, words.language),
        },
        "rules": [rule | {"title": text_or(words, f"title.{rule['id']}")} for rule in rules],
    }
