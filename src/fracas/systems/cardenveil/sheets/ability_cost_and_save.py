"""Reads an ability's short fields: its price in cards, its action and its save."""

import re
from dataclasses import dataclass

from fracas.kit import Fighter
from fracas.schema_kit import ImportLog, Reading, Tree, fold
from fracas.systems.cardenveil.creatures.masteries import mastery
from fracas.systems.cardenveil.creatures.stats import AVERAGE
from fracas.systems.cardenveil.sheets.json_fields import Fields, is_blank
from fracas.systems.cardenveil.sheets.spelling import exact_term, near_term, words_of
from fracas.systems.cardenveil.sheets.weapons import suit_of
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION

ACTION, REACTION = "action", "reaction"
# From the least to the greatest, which converts into those before it.
_ACTIONS = {
    REACTION: re.compile(r"\breactions?\b"),
    BONUS_ACTION: re.compile(r"\bbonus(?: actions?)?\b|\baction bonus\b(?! action)"),
    ACTION: re.compile(r"\bactio?n?s?\b"),
    "free": re.compile(r"\b(?:gratuite?|libre|free)\b"),
}
_TOGETHER = {(BONUS_ACTION, ACTION): "both_actions", (REACTION, ACTION): "reaction_and_action"}
_HALF = re.compile(
    r"(?:moitie|half)(?: des| of the| the)? (?:degats?|damage)|(?:degats?|damage) ?/ ?2"
)
_NOTHING = re.compile(r"aucun effets?|annule (?:les |l')effets?|no effects?")
_NO_PUSH = re.compile(r"pas de (?:projection|poussee|recul)|no (?:projection|push|knockback)")


@dataclass(frozen=True)
class UsageField:
    actions: tuple[str, ...]
    cost: str
    concentration: bool
    is_read: bool


@dataclass(frozen=True)
class SaveField:
    skills: tuple[str, ...] = ()
    halves: bool = False  # in so many words, which shows that there is damage
    stops_all: bool = False
    stops_only_push: bool = False
    is_read: bool = True


@dataclass(frozen=True)
class AbilityFields:
    """What its short fields say. `reach` is that of the weapon in hand, unless it shoots."""

    name: str
    stat: str
    suit: str
    usage: UsageField
    save: SaveField
    reach: float | None
    intake: ImportLog


def usage_in(typed: str) -> UsageField:
    """Several actions are alternatives, unless a `+` joins them."""
    rest, concentration = re.subn(r"\bconcentr\w*", "", fold(typed))
    actions = []
    for action, pattern in _ACTIONS.items():
        rest, count = pattern.subn("", rest)
        actions += [action] * bool(count)
    cost = "free" if actions == [ACTION, "free"] else next(iter(actions), ACTION)
    joined = len(actions) > 1 and bool(re.search(r"\+(?! ?concentr)", fold(typed)))
    together = _TOGETHER.get((actions[0], actions[-1]), "") if joined and len(actions) == 2 else ""
    is_read = set(words_of(rest)) <= {"ou", "or"} and bool(together or not joined)
    return UsageField(tuple(actions), together or cost, bool(concentration), is_read)


def save_in(typed: str, reading: Reading) -> SaveField:
    if is_blank(typed) or fold(typed) in ("aucun", "aucune", "none"):
        return SaveField()
    rest, half = _HALF.subn("", fold(typed))
    rest, nothing = _NOTHING.subn("", rest)
    rest, no_push = _NO_PUSH.subn("", rest)
    words = [word for word in words_of(rest)[:20] if word not in ("ou", "or")]
    skills = [
        near_term(reading, word, "skill") or exact_term(reading, word, "stat") for word in words
    ]
    return SaveField(
        tuple(dict.fromkeys(filter(None, skills))),
        halves=bool(half),
        stops_all=bool(nothing and not half),
        stops_only_push=bool(no_push and not half and not nothing),
        is_read=bool(skills) and all(skills),
    )


def stat_in(row: Fields, hero: Fighter) -> str:
    """Of several, the better."""
    typed = row.line("incantation", "declencheur")
    stats = [near_term(row.intake.reading, word, "stat") for word in words_of(typed)[:8]]
    if not any(stats) and not is_blank(typed):
        row.unread("incantation" if row.line("incantation") else "declencheur")
    return max(filter(None, stats), key=hero.stat, default="")


def price_of(row: Fields, name: str, stat: str, hero: Fighter) -> Tree:
    """The reductions are kept apart, so that Fatigue and a catalyst count as the rules say."""
    cost, warn = row["cost"], row.intake.warn
    base = cost.number("base") if cost.line("base") else row.number("cout")
    total = cost.number("total", -100)
    if not base and not total:
        warn("rpsheet.no_cost", name=name)
        return {}
    suit = suit_of(row.intake.reading, cost.line("color") or row.line("color"))
    if not suit:
        warn("rpsheet.no_suit", name=name)
    suit = suit or "spades"
    of_suit = hero.stat(mastery(suit))
    if not base:
        return {"suit": suit, "card_cost": max(0, (total or 0) + of_suit), "stat_reduction": 0}
    earned = hero.stat(stat) - AVERAGE if stat else 0
    given = cost.number("incantationReduction", -100)
    if stat and given not in (None, earned):
        warn("rpsheet.stat_reduction", name=name, stored=given, ours=earned)
    by_stat = earned if given is None else given
    keys = ("colorReduction", "awakeningReduction", "weaponMasteryReduction")
    by_suit, awakening, perfection = (cost.number(key) or 0 for key in keys)
    price = base - by_stat - max(by_suit, of_suit) - awakening - perfection
    if total is not None and total not in (price, max(0, price)):
        warn("rpsheet.stale.total", name=name, stored=total, ours=price)
    return {
        "suit": suit,
        "card_cost": base,
        "stat_reduction": None if stat and by_stat == earned else by_stat,
        "suit_mastery": by_suit if by_suit > of_suit else None,
        "awakening": awakening or None,
        "perfection": perfection or None,
    }
