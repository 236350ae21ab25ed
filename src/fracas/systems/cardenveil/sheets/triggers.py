"""What a description makes wait for an event: a dodge, or an answer to whoever hits."""

from fracas.schema_kit import Tree
from fracas.systems.cardenveil.sheets.aims import SHAPES
from fracas.systems.cardenveil.sheets.boxes import REACTION, Casting
from fracas.systems.cardenveil.sheets.sentences import Passage
from fracas.systems.cardenveil.sheets.values import DAMAGE, VARIABLE, values_in
from fracas.systems.cardenveil.weapons.properties import CONTROL

_USUAL_RANGE = "20"  # metres


def dodge_in(plain: Passage, casting: Casting) -> Tree:
    """A reaction that makes an attack miss, and perhaps halves an area and moves its user."""
    if casting.usage.actions != (REACTION,) or plain.has(*SHAPES):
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


def thorns_in(plain: Passage, second: str, casting: Casting) -> Tree:
    """It lasts as long as the concentration does."""
    values = values_in(second, casting.intake.reading)
    if not (plain.has("thorns") and casting.usage.concentration and len(values) == 1):
        return {}
    if values[0].kind not in ("", DAMAGE) or values[0].factor == VARIABLE:
        return {}
    plain.take("thorns")
    answer = {"name": casting.name, "when": {"event": ["being_hit"], "tags": ["melee"]}}
    answer |= {"stat": casting.stat, DAMAGE: values[0].amount(casting.stat), "type": values[0].type}
    return {"effect": {"abilities": [answer]}}
