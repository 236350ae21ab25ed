"""Puts a view's events, their working and its question into sentences."""

import re

from fracas.core.play.questions import NO, USE
from fracas.core.rules.movement.opportunity_attacks import OPPORTUNITY
from fracas.dice import Pool, describe, parse
from fracas.dice.labels import LABEL_PATTERN
from fracas.dice.likely_mistakes import CAUTIONS
from fracas.errors import InputError
from fracas.locales import Term, Words
from fracas.table.view_types import (
    EventView,
    LateReactionView,
    OpenRollView,
    QuestionView,
    RollView,
    SumView,
)

# Events whose `what` is the user's own text, and those whose `what` is a term of one group.
_VERBATIM = ("note", "rolls", "party_returns", "party_recruits", *CAUTIONS)
_COUNTED = ("spends", "regains")  # so many of `what`
_BY_DETAIL = (OPPORTUNITY, "standing_ask", "standing_never", "awarded", "parts_with")
_GROUPS = {
    "party_edition": "edition",
    "ruling": "action",
    "pace": "pace",
    "rest_length": "rest",
    "damage": "damage_type",
    "gains": "condition",
    "loses": "condition",
}
_BEST_OF = re.compile(r"(max|min)\((\d+) × (.+)\)")
_DICE_OR_NAME = re.compile(rf"{LABEL_PATTERN}|\d+d\d+(?:[\w!]|[<>]=)*|[^\W\d]\w*")


def event_text(event: EventView, words: Words) -> str:
    text = _sentence(event, words)
    return words("table.struck_out", text=text) if event.get("struck_out") else text


def _sentence(event: EventView, words: Words) -> str:
    kind, what, amount = event["kind"], event["what"], event["amount"]
    key = f"event.{kind}"
    # A variant can leave out a source that there is not, or a detail that is empty.
    for empty, variant in (
        (amount is None, "_secret"),
        (amount == 0, "_zero"),
        (not event["who"], "_alone"),
        (not what, "_plain"),
        (f"terms.counter.{what}" in words.entries, "_counter"),
        (kind in _BY_DETAIL, f"_{what}"),
    ):
        if empty and key + variant in words.entries:
            key += variant
    if key not in words.entries:
        return " ".join(filter(None, (event["who"], kind, event["whom"], what)))
    if amount == 1 and kind in _COUNTED and f"just_one.{what}" in words.entries:
        what = words(f"just_one.{what}")
    if _GROUPS.get(kind) == "condition" and words.language == "fr":  # as the rulebooks write theirs
        name = words.term(what, "condition")
        what = name[:1].upper() + name[1:]
    return words(
        key,
        who=event["who"] or words("table.gm"),
        whom=event["whom"] or words("table.gm"),
        amount="?" if amount is None else amount,
        what=what if kind in _VERBATIM else Term(what, _GROUPS.get(kind, "")),
    )


def camp_story(log: list[list[EventView]], words: Words) -> list[list[str]]:
    """The lines of each action of a party, the latest action first."""
    return [lines for events in reversed(log) if (lines := _at_camp(events, words))]


def _at_camp(events: list[EventView], words: Words) -> list[str]:
    """Here everything is a ruling, so only a rest that has no length needs naming."""
    lines, kinds = [], {event["kind"] for event in events}
    for event in events:
        if event["kind"] == "ruling":
            named = event["what"] == "rest" and "rest_length" not in kinds
            lines += [words("campaign.camp.rested")] * named
        elif event["kind"] == "leaves":
            lines.append(words("campaign.camp.left", who=event["who"]))
        elif event["kind"] != "heal" or event["amount"]:
            lines.append(event_text(event, words))
    return lines


def working_lines(event: EventView, words: Words) -> list[str]:
    """One line for each roll and each sum behind an event."""
    return [
        words(
            "working.line" if part["owner"] else "working.unowned",
            owner=part["owner"],
            purpose=Term(part["purpose"], "modified"),
            detail=_dice(part) if "dice" in part else _terms(part, words),
        )
        for part in event["working"]
    ]


def _dice(part: RollView) -> str:
    faces = " ".join(str(face) if kept else f"({face})" for _, face, kept in part["dice"])
    result = "" if part["result"] is None else f" = {part['result']}"
    return f"{part['roll']} [{faces}]{result}"


def _terms(part: SumView, words: Words) -> str:
    terms = [
        words("working.bonus", amount=f"{bonus:+}", label=Term(label), rule=rule)
        if bonus
        else words(
            "working.advantage" if advantage > 0 else "working.disadvantage",
            count=abs(advantage),
            label=Term(label),
            rule=rule,
        )
        for label, rule, bonus, advantage in part["terms"]
    ]
    return ", ".join(terms)


def dice_in_words(notation: str, words: Words) -> str:
    """`3d12kl2 + strength` as `3d12 (keeping the 2 lowest) + Strength`."""
    if found := _BEST_OF.fullmatch(notation):
        return words(f"working.{found[1]}", count=found[2], roll=dice_in_words(found[3], words))
    signed = notation.replace(" * ", " × ").replace(" / ", " ÷ ")
    return _DICE_OR_NAME.sub(lambda part: _dice_or_name(part[0], words), signed)


def _dice_or_name(text: str, words: Words) -> str:
    if text[0] in "[#":
        return text
    if not text[0].isdigit():
        return words.term(text, "stat")
    try:
        pool = parse(text)
    except InputError:  # a game may write a roll of its own as it likes
        return text
    options = describe(pool).values.get("options")
    if not (options and isinstance(pool, Pool)):
        return text
    return words("dice.words.options", dice=f"{pool.count}d{pool.sides}", options=options)


def question_text(question: QuestionView, words: Words) -> str:
    """A game can word it apart for a creature that has only one of its reactions to choose."""
    someone, key = words("table.someone"), f"question.{question['kind']}"
    own = {c["answer"] for c in question["choices"] if c["who"] == question["who"]} - {NO}
    if len(own) == 1 and (variant := f"{key}_{own.pop()}") in words.entries:
        key = variant
    return words(
        "question.next_die" if question.get("shown") else key,
        who=words("table.gm") if question["who"] == "GM" else question["who"],
        whom=question["whom"] or someone,
        target=question["target"] or someone,
        amount=question["amount"],
        what=Term(question["what"]),
        roll=dice_in_words(question.get("roll", ""), words),
        shown=question.get("shown", ()),
    )


def open_roll_text(roll: OpenRollView, words: Words) -> str:
    key, purpose = "against" if roll["against"] else "plain", Term(roll["purpose"], "modified")
    text = words(f"open_roll.{key}", who=roll["who"], purpose=purpose, against=roll["against"])
    return words("open_roll.nth", roll=text, nth=roll["nth"]) if roll["nth"] else text


def late_reaction_text(late: LateReactionView) -> str:
    """What it would be a reaction to."""
    names = dict.fromkeys(filter(None, (late["whom"], late["target"])))
    return " → ".join(names) or late["who"]


def answer_label(answer: str, words: Words) -> str:
    """An answer as it would be typed in that language."""
    if answer.startswith(USE):
        ability = answer.removeprefix(USE).replace(" as ", f" {words.term('as_mode', 'marker')} ")
        return f"{words.term('use', 'action')} {ability}"
    group = "answer" if f"terms.answer.{answer}" in words.entries else "reaction"
    return words.term(answer, group)


def _rule_summary(rule: str, words: Words) -> str:
    return words(f"rule.{rule}") if f"rule.{rule}" in words.entries else ""


def rules_named(event: EventView) -> list[str]:
    """Its own, then those of the terms in its working."""
    terms = [term for part in event["working"] if "terms" in part for term in part["terms"]]
    return [event["rule"], *(rule for _, rule, _, _ in terms)]


def why(log: list[list[EventView]], words: Words) -> list[str]:
    """The working of the latest action that has any, and the rules that it names."""
    events = next((each for each in reversed(log) if any(e["working"] for e in each)), None)
    if events is None:
        return [words("table.nothing_to_explain")]
    lines, rules = [], []
    for event in events:
        lines += [f"{event_text(event, words)} [{event['rule']}]"]
        lines += [f"    {line}" for line in working_lines(event, words)]
        rules += rules_named(event)
    return [*lines, "", *(f"{rule}: {_rule_summary(rule, words)}" for rule in dict.fromkeys(rules))]
