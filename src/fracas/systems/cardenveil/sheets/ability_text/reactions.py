"""Descriptions of a reaction: a dodge, or damage to whoever hits its user."""

from fracas.schema_kit import Tree
from fracas.systems.cardenveil.sheets.ability_cost_and_save import REACTION, AbilityFields
from fracas.systems.cardenveil.sheets.ability_dice import DAMAGE, VARIABLE, values_in
from fracas.systems.cardenveil.sheets.ability_text.range_and_area import SHAPES
from fracas.systems.cardenveil.sheets.ability_text.sentences import Passage
from fracas.systems.cardenveil.weapons.properties import CONTROL

_USUAL_RANGE = "20"  # metres


def dodge_in(plain: Passage, fields: AbilityFields) -> Tree:
    """A reaction that makes an attack miss, and perhaps halves an area and moves its user."""
    if fields.usage.actions != (REACTION,) or plain.has(*SHAPES):
        return {}
    when: Tree = {"event": ["attacked"]}
    steps: list[Tree] = [{"cancel": True}]
    if plain.has("halves_area"):
        when = {"event": ["attacked", "targeted"], "tags": ["attack", "area"]}
        steps = [
            {"cancel": True, "if": {"not": {"event": ["area"]}}},
            {"multiply": "0.5", "if": {"event": ["area"]}},
        ]
    plain.take("cancels", "halves_area")
    if plain.has("ally", "allies", "self_or_ally", "control"):
        who = ["allies"] if plain.has("ally", "allies") else ["self", "allies"]
        within = f"{CONTROL:g}" if plain.has("control") else plain.take("range") or _USUAL_RANGE
        plain.take("ally", "self_or_ally", "control", "in_range")
        return {"when": when | {"who": who, "within": f"{within} m"}, "steps": steps}
    if plain.has("range", "one", "everyone"):
        return {}
    moves = [move for move in ("leap", "teleport") if len(plain.values(move)) == 1]
    steps += [{move: f"{plain.take(move)} m", "afterwards": True} for move in moves[:1]]
    return {"when": when, "steps": steps}


def thorns_in(plain: Passage, second: str, fields: AbilityFields) -> Tree:
    """It lasts as long as the concentration does."""
    values = values_in(second, fields.intake.reading)
    if not (plain.has("thorns") and fields.usage.concentration and len(values) == 1):
        return {}
    if values[0].kind not in ("", DAMAGE) or values[0].factor == VARIABLE:
        return {}
    plain.take("thorns")
    answer = {"name": fields.name, "when": {"event": ["being_hit"], "tags": ["melee"]}}
    answer |= {"stat": fields.stat, DAMAGE: values[0].amount(fields.stat), "type": values[0].type}
    return {"effect": {"abilities": [answer]}}
