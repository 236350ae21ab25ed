"""Builds an ability's steps, aim and save from the facts found in its description."""

from fracas.schema_kit import Tree
from fracas.systems.cardenveil.sheets.ability_cost_and_save import AbilityFields, SaveField
from fracas.systems.cardenveil.sheets.ability_dice import (
    DAMAGE,
    HEAL,
    TEMPORARY,
    VARIABLE,
    WEAPON,
    Value,
)
from fracas.systems.cardenveil.sheets.ability_text import context_words
from fracas.systems.cardenveil.sheets.ability_text.damage_or_healing import variable_in
from fracas.systems.cardenveil.sheets.ability_text.range_and_area import FRIENDS, aim_of
from fracas.systems.cardenveil.sheets.ability_text.sentences import CONDITION, Passage

_ENDS_BY_ITSELF = ("prone", "disarmed")
_SAID_BY = {DAMAGE: "harms", HEAL: "heals", TEMPORARY: "temporary"}


def use_of(plain: Passage, value: Value | None, fields: AbilityFields) -> Tree:
    """With no step to take, its aim alone, which still tells who saves."""
    aim = aim_of(plain)
    helps = plain.has(*FRIENDS) or (value is not None and value.kind != DAMAGE)
    steps = [_dealt(value, plain, fields)] if value else []
    if not helps:
        steps += _struck(plain, aim) + _inflicted(plain, fields) + _shoved(plain)
    if value and value.kind == DAMAGE and aim.get("area", "").startswith("circle"):
        steps += _lingering(steps[0], plain)
    steps = _with_own_move(steps, aim, plain)
    if not steps:
        is_clear = all(sentence.is_clear for sentence in plain.sentences)
        is_drawn = "area" in aim and not plain.has("radius")
        return aim if is_clear or (is_drawn and fields.save.skills) else {}
    by_weapon = "strikes" in steps[0] or (value is not None and value.unit == WEAPON)
    if "area" in aim:
        aim["affects"] = aim["affects"] or ["anyone"] * (helps and plain.has("everyone"))
    elif plain.has("self") and not plain.has("ally", "self_or_ally"):
        plain.take("self")
        aim["target"] = "self"
    elif by_weapon and fields.reach and not aim["range"]:
        aim["range"] = f"{fields.reach:g} m"
    save = SaveField() if helps else fields.save
    if save.stops_only_push:
        steps = [step if "push" in step else step | {"despite_save": True} for step in steps]
    resisted = {"resist": list(save.skills), "on_resist": "none" if save.stops_all else ""}
    return aim | resisted | _laid_out(steps)


def _dealt(value: Value, plain: Passage, fields: AbilityFields) -> Tree:
    plain.take("amount", _SAID_BY[value.kind])
    if value.factor == VARIABLE:
        plain.take("counted")
    if plain.values("type") == [value.type]:
        plain.take("type")
    return {value.kind: value.amount(fields.stat, variable_in(plain)), "type": value.type}


def _struck(plain: Passage, aim: Tree) -> list[Tree]:
    """The sentence stays with the GM, who may share the attacks out."""
    counts = plain.values("strikes")
    return [{"strikes": counts[0]}] if len(counts) == 1 and "area" not in aim else []


def _shoved(plain: Passage) -> list[Tree]:
    moves = [move for move in ("push", "pull") if len(plain.values(move)) == 1]
    return [{move: f"{plain.take(move)} m"} for move in moves]


def _inflicted(plain: Passage, fields: AbilityFields) -> list[Tree]:
    """With no save to vouch for it, a condition counts only in a sentence that is wholly clear."""
    inflicted: dict[str, Tree] = {}
    for sentence in plain.sentences:
        conditions, alone = sentence.facts.get(CONDITION, []), Passage([sentence])
        if not conditions or not (sentence.is_clear or fields.save.skills):
            continue
        timed = [id for id in conditions if id not in _ENDS_BY_ITSELF]
        turns = _turns(alone.take("turns", "at_most")) if timed else None
        if timed and not turns and not fields.usage.concentration:
            conditions = [
                id for id in conditions if id not in timed
            ]  # the game has no usual length
        else:
            sentence.used.add(CONDITION)
        for id in conditions:
            inflicted[id] = {"condition": id, "turns": turns if id in timed else None}
    return [{"inflicts": list(inflicted.values())}] if inflicted else []


def _turns(said: str) -> int | None:
    return (int(said) if said.isdigit() else 1) if said else None


def _lingering(damage: Tree, plain: Passage) -> list[Tree]:
    """An area that lasts, where no condition accounts for the duration."""
    turns = None if plain.has(CONDITION) else _turns(plain.take("at_most", "turns"))
    return [{"zone": damage | {"turns": turns}}] if turns else []


def _with_own_move(steps: list[Tree], aim: Tree, plain: Passage) -> list[Tree]:
    """The user's own move: alone, or up to the one creature that the rest is for."""
    moves = [move for move in ("leap", "teleport") if plain.has(move)]
    if len(moves) != 1 or len(plain.values(moves[0])) != 1 or "area" in aim or aim["range"]:
        return steps
    if not steps and not plain.has("one", "foe", *FRIENDS):
        return [{moves[0]: f"{plain.take(moves[0])} m"}]
    if not steps or not plain.says(context_words.ONTO):
        return steps
    aim["range"] = f"{plain.take(moves[0])} m"
    return [{moves[0]: aim["range"], "to": "target", "despite_save": True}, *steps]


def _laid_out(steps: list[Tree]) -> Tree:
    """On the ability itself where that does the same, since its form shows those keys first."""
    if any("despite_save" in step for step in steps):
        return {
            "element": next((step["type"] for step in steps if DAMAGE in step), ""),
            "steps": steps,
        }
    return {key: value for step in steps for key, value in step.items()}
