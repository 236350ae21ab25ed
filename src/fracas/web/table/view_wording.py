"""A view's creatures, question and story, put into one language for a screen."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Final, NotRequired

from typing_extensions import TypedDict

from fracas.core.descriptions.explanations import explain_condition
from fracas.core.rulebook import conditions_of, rules_of
from fracas.core.state.conditions import MARK
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import HEROES, TEMPORARY_HP
from fracas.core.state.modifiers import REACTION
from fracas.description_types import (
    ConditionSummary,
    Description,
    NamedDescription,
    ReadyMadeDescription,
    RuleSummary,
)
from fracas.files.bundled_descriptions import ready_made
from fracas.locales import Words
from fracas.table.card_wording import with_suit_symbols
from fracas.table.seats import ONLOOKER, Seat
from fracas.table.view_types import (
    ChoiceView,
    CombatantView,
    EffectView,
    EventView,
    LateReactionView,
    OpenRollView,
    QuestionView,
    RollView,
    SumView,
)
from fracas.table.wording import (
    answer_label,
    dice_in_words,
    event_text,
    late_reaction_text,
    open_roll_text,
    question_text,
)
from fracas.web.table.frame_types import (
    Cue,
    DyingGauge,
    Gauge,
    HeldCard,
    WordedChange,
    WordedCreature,
    WordedEffect,
    WordedEvent,
    WordedNumbers,
    WordedOpenRoll,
    WordedQuestion,
    WordedRoll,
    WordedSum,
)
from fracas.web.table.phrases import (
    capitalised,
    card,
    is_named,
    spending,
    text_or,
    weapon,
)

_LISTS: Final = ("traits", "resistances", "vulnerabilities", "immunities")
_CUES: Final = ("attack", "miss", "damage", "heal", "down", "dead")


class TitledRule(RuleSummary):
    title: str


class RulebookDescriptions(TypedDict):
    """The encounter's own `conditions` are for the GM alone."""

    conditions: list[NamedDescription]
    abilities: list[ReadyMadeDescription]
    items: list[ReadyMadeDescription]
    traits: list[ReadyMadeDescription]


class RulesReply(TypedDict):
    edition: NotRequired[str]  # if the game has several
    conditions: list[ConditionSummary]
    explained: RulebookDescriptions
    rules: list[TitledRule]


def _unbroken(text: str) -> str:
    """French sets some marks off by a space, at which a line must not break."""
    return re.sub(r" (?=[?!:;»])|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def creature(name: str, alias: str | None, data: CombatantView, words: Words) -> WordedCreature:
    health = data["health"] if data["status"] == "up" else data["status"]
    effects = [_effect(effect, data["explained"], words) for effect in data["effects"]]
    shown: WordedCreature = {
        "name": name,
        "status": data["status"],
        "at": data["at"],
        "size": data["size"],
        "facing": data["facing"],
        "hp": data.get("hp"),
        "max_hp": data.get("max_hp"),
        "initiative": data.get("initiative"),
        "movement": data.get("movement"),
        "yours": data.get("yours"),
        "has_played": data.get("has_played"),
        "hidden": data.get("hidden"),
        "unaware": data.get("unaware", False),
        "disclosed": data.get("disclosed"),
        "real_dice": data.get("real_dice"),
        "alias": alias,
        "picture": data.get("picture"),
        "card_actions": data.get("card_actions"),
        "side": capitalised(words.term(data["side"], "side")),
        "hero": data["side"] == HEROES,
        "health": health,
        "health_words": words.term(health, "status"),
        "effects": list({effect["label"]: effect for effect in effects}.values()),
        "facing_words": data["facing"] and words.term(data["facing"], "facing"),
        "held": [words.term(each, "weapon") for each in data["held"]],
        "hand": _cards(data, words),
        "standing": [
            {"id": id, "label": capitalised(words.term(id, "reaction")), "answer": answer}
            for id, answer in data.get("standing", {}).items()
        ],
        "reacts": data.get("reacts"),
        "side_id": data["side"],
    }
    return {**shown, **_numbers(data, words)} if "hp" in data else shown


def _cards(data: CombatantView, words: Words) -> list[HeldCard]:
    """The hand, then what is set aside."""
    shown: list[HeldCard] = [
        {**card(name, words), "place": "hand"} for name in data.get("hand", ())
    ]
    for place, names in sorted(data.get("set_aside", {}).items(), reverse=True):
        for each in (card(name, words) for name in names):
            label = f"{each['label']} ({words.term(place, 'card_place')})"
            shown.append({**each, "place": place, "label": label})
    return shown


def _numbers(data: CombatantView, words: Words) -> WordedNumbers:
    counters, dying = data["counters"], data["dying"]

    def gauge(id: str, amount: int, most: int = 0) -> Gauge:
        label = text_or(words, f"brief.{id}", capitalised(words.term(id, "counter")))
        return {"id": id, "label": label, "amount": amount, "most": most}

    # A counter that only some creatures have, such as a boss's, is full at the stat of its name.
    own = {
        id: (counters.get(id, 0), most)
        for id, most in data["stats"].items()
        if most and id in counters and id not in data["budget"] and is_named(id, words, "counter")
    }
    track: DyingGauge | None = None
    if dying:
        counter = dying["counter"]
        track = {**gauge(counter, counters.get(counter, 0)), "dead_at": dying["dead_at"]}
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
        "dying": track,
        "weapons": [(each["name"], weapon(each, words)) for each in data["weapons"]],
        "stock": list(data["stock"].items()),
        "lists": [
            (
                words(f"web.sheet.{key}"),
                ", ".join(words.term(id, "damage_type") for id in data[key]),
            )
            for key in _LISTS
            if data[key]
        ],
    }


def _effect(effect: EffectView, explained: dict[str, Description], words: Words) -> WordedEffect:
    id, detail = effect["id"], effect["about"] or words.term(effect["note"])
    said = explained.get(id) or {"description": effect["text"], "enforced": "full", "text": ""}
    label = [words.term(id, "condition"), str(effect["level"]) * (effect["level"] != 1)]
    return {
        "id": id,
        "label": capitalised(" ".join(filter(None, [*label, detail and f"({detail})"]))),
        "said": said,
        "summary": said["description"],
    }


def question(data: QuestionView, words: Words) -> WordedQuestion:
    text = question_text({**data, "what": with_suit_symbols(data["what"], words)}, words)
    asked = {choice["who"] for choice in data["choices"]}
    # A friend's reaction is asked about a blow, which names only its target.
    several = len(asked) > 1 or (data["optional"] and not any(who in text for who in asked))
    return {
        "form": data["form"],
        "rule": data["rule"],
        "optional": data["optional"],
        "amount": data["amount"],
        "low": data.get("low"),
        "high": data.get("high"),
        "text": _unbroken(text),
        "weighed": data["form"] == "choice" and data["optional"] and bool(data["target"]),
        "choices": [
            {
                "who": choice["who"] if several else "",
                "label": capitalised(
                    text_or(words, f"web.answer.{choice['answer']}")
                    or _answer(choice["answer"], words)
                ),
                "line": choice["line"],
                "answer": choice["answer"],
                "declines": choice["answer"] == "no",
                "spends": spending(_beyond_the_reaction(choice), words),
            }
            for choice in data["choices"]
        ],
        "ahead": [
            {
                "who": choice["who"] if several else "",
                "label": words("web.ahead", action=capitalised(words.term(action, "action"))),
                "help": text_or(words, f"help.{action}"),
                "line": f"{choice['who']}: {action}",
            }
            for choice in data["choices"]
            for action in choice.get("ahead", ())
        ],
        "for_the_round": data.get("for_the_round", ""),
        "best_odds": data.get("best_odds", ""),
    }


def _answer(answer: str, words: Words) -> str:
    return with_suit_symbols(answer_label(answer, words), words)


def _beyond_the_reaction(choice: ChoiceView) -> dict[str, int]:
    """That a reaction uses itself up goes without saying."""
    spent = choice.get("spends", {})
    return {id: amount for id, amount in spent.items() if id not in (REACTION, choice["answer"])}


def open_rolls(rolls: list[OpenRollView], words: Words) -> list[WordedOpenRoll]:
    return [
        {
            "roll": _unbroken(open_roll_text(roll, words)),
            "who": who,
            "title": text_or(words, f"web.offer.{id}", capitalised(words.term(id, "action"))),
            "changes": [
                {
                    "label": capitalised(" ".join(map(words.term, change["choices"] or [id]))),
                    "line": change["line"],
                }
                for change in changes
            ],
        }
        for roll in rolls
        for (who, id), changes in groupby(roll["changes"], lambda c: (c["who"], c["action"]))
    ]


def late_reactions(reactions: list[LateReactionView], words: Words) -> list[WordedOpenRoll]:
    """A row for each creature and occasion. What can be taken back comes first."""
    rows: dict[tuple[str, str], list[WordedChange]] = {}
    title = "just_after" if any(late["taken"] is None for late in reactions) else "has_reacted"
    for late in sorted(reactions, key=lambda late: late["taken"] is None):
        label = capitalised(_answer(late["taken"] or late["answer"], words))
        if late["taken"]:
            label = words("web.pace.take_back", what=label)
        label = " · ".join(filter(None, (label, spending(late["spends"], words))))
        row = rows.setdefault((late["who"], late_reaction_text(late)), [])
        label = _unbroken(label)
        if twins := sum(change["label"].startswith(label) for change in row):
            label = words("web.pace.again", what=label, count=twins + 1)  # a second blow
        row.append({"label": label, "line": late["line"]})
    return [
        {"roll": about, "who": who, "title": words(f"web.pace.{title}"), "changes": changes}
        for (who, about), changes in rows.items()
    ]


def action(events: list[EventView], words: Words) -> list[WordedEvent]:
    """One action of the log."""
    return [
        {
            "kind": event["kind"],
            "text": _unbroken(_sentence(event, alongside, words)),
            "rule": event["rule"],
            "private": event.get("private", False),
            "cue": _cue(event),
            "working": [_part(part, words) for part in event["working"]],
            "struck_out": event.get("struck_out", False),
        }
        for event, *alongside in _turns_together(events)
        if (event["kind"], event["what"]) != ("ruling", "auto")  # it overrules nothing
    ]


def _cue(event: EventView) -> Cue | None:
    kind, amount = event["kind"], event["amount"]
    if kind not in _CUES:
        return None
    return {"kind": kind, "who": event["who"], "whom": event["whom"], "amount": amount}


def _sentence(event: EventView, alongside: list[EventView], words: Words) -> str:
    if alongside:
        names = words.listed([each["who"] or "" for each in (event, *alongside)])
        return words("web.dock.turn_of", names=names)
    seen = dice_in_words if event["kind"] == "rolls" else with_suit_symbols
    return event_text({**event, "what": seen(event["what"], words), "struck_out": False}, words)


def _turns_together(events: list[EventView]) -> Iterator[list[EventView]]:
    """Each event by itself, but creatures whose turns start at once share one heading."""
    for heading, run in groupby(events, lambda e: e["kind"] == "turn" and not e["working"]):
        group = list(run)
        yield from [group] if heading else ([event] for event in group)


def _part(part: RollView | SumView, words: Words) -> WordedRoll | WordedSum:
    head = " · ".join(filter(None, (part["owner"], words.term(part["purpose"], "modified"))))
    if "dice" in part:
        return {
            "dice": part["dice"],
            "real": part["real"],
            "result": part["result"],
            "head": head,
            "roll": dice_in_words(part["roll"], words),
        }
    terms = [
        (f"{bonus:+}" if bonus else _advantage(advantage, words), words.term(label), rule)
        for label, rule, bonus, advantage in part["terms"]
    ]
    return {"head": head, "terms": terms}


def _advantage(advantage: int, words: Words) -> str:
    return words(
        "web.log.advantage" if advantage > 0 else "web.log.hindrance", count=abs(advantage)
    )


def rulebook(fight: Fight, words: Words, seat: Seat = ONLOOKER) -> RulesReply:
    """The encounter's own conditions would tell the players what is coming."""
    game = fight.game
    rules = rules_of(game, words) + rules_of(game, words, "core")
    bundled = ready_made(game, words.language)
    reply: RulesReply = {
        "conditions": conditions_of(game, words) + conditions_of(game, words, MARK),
        "explained": {
            "conditions": [
                {"name": name, **explain_condition(fight, condition).said(words)}
                for name, condition in fight.conditions.items()
                if seat.gm
            ],
            "abilities": bundled["abilities"],
            "items": bundled["items"],
            "traits": bundled["traits"],
        },
        "rules": [{**rule, "title": text_or(words, f"title.{rule['id']}")} for rule in rules],
    }
    return {**reply, "edition": game.edition} if game.edition else reply
