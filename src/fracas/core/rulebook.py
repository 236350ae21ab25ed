"""A game's rules and conditions, each with its summary, for looking up."""

from fracas.core.play.game import Game
from fracas.core.state.conditions import CONDITION, QUIET
from fracas.description_types import ConditionSummary, RuleSummary
from fracas.locales import Words


def rules_of(game: Game, words: Words, owner: str = "") -> list[RuleSummary]:
    """In the catalogue's order. With `owner` as "core", the rules that all games share."""
    prefix = f"rule.{owner or game.id}."
    ids = [key.removeprefix("rule.") for key in words.entries if key.startswith(prefix)]
    return [
        {
            "id": id,
            "summary": words(f"rule.{id}"),
            "gm": id in game.gm_rules,
            "ours": id in game.our_rules,
        }
        for id in ids
    ]


def conditions_of(game: Game, words: Words, kind: str = CONDITION) -> list[ConditionSummary]:
    return [
        {"id": id, "name": words.term(id, "condition"), "summary": words(f"condition.{id}")}
        for id, condition in game.conditions.items()
        if condition.kind == kind and QUIET not in condition.flags
    ]


def bookkeeping(game: Game) -> set[str]:
    """The quiet marks that its rules leave and read, which a list to pick from goes without."""
    return {
        id for id, each in game.conditions.items() if QUIET in each.flags and not each.abilities
    }
