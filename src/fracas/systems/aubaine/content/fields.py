"""The little languages of the fields: activation, range, duration, limit and prices."""

import re

from fracas.schema_kit import Tree
from fracas.systems.aubaine.content.markup import simplified

DICE = r"\d{1,3}d\d{1,3}(?: ?\+ ?\d{1,3}(?:d\d{1,3})?)?\b|\d{1,3}\b(?![,.]\d)"
METRES = r"\d{1,4}(?:[,.]\d{1,2})? ?m(?:etres?)?\b"
NOTHING = ("", "—", "–", "-")

PERSONAL, WEAPON, CONTACT, UNKNOWN = "personal", "weapon", "contact", "unknown"
INSTANT: Tree = {}

_COSTS = {
    "action": "action",
    "action bonus": "bonus action",
    "reaction": "reaction",
    "attaque": "one attack",
    "gratuit": "free",
    "gratuite": "free",
}
_SPANS = {
    "turn": "turn",
    "hour": "hour",
    "combat": "fight",
    "short-rest": "short rest",
    "long-rest": "long rest",
}
_UNTIL = {
    "jusqu'a la fin de votre tour": "end of turn",
    "jusqu'a la fin de ce tour": "end of turn",
    "jusqu'a la fin du tour": "end of turn",
    "jusqu'a la fin de votre prochain tour": "end of my next turn",
    "jusqu'au debut de votre prochain tour": "my next turn",
    "jusqu'a la fin de son prochain tour": "end of its next turn",
    "jusqu'au debut de son prochain tour": "its next turn",
}
_ROUNDS = {"minute": 10, "heure": 600}
_TIME = r"(?:jusqu'a |pendant )?(\d{1,2}) (minute|heure)s?"
DURATION = "|".join([*_UNTIL, r"pendant \d{1,2} (?:minute|heure)s?"])


def metres(typed: str) -> str:
    """`4,5 mètres` as `4.5 m`."""
    return typed.partition("m")[0].strip().replace(",", ".") + " m"


def cost(activation: str) -> str | None:
    return _COSTS.get(simplified(activation).strip().removeprefix("1 "))


def reach(typed: str) -> str | None:
    """A distance, or `PERSONAL`, `WEAPON` or `CONTACT`."""
    said = simplified(typed).strip()
    if said in (*NOTHING, "personnel", "personnelle", "soi"):
        return PERSONAL
    if said in ("allonge de l'arme", "portee de l'arme"):
        return WEAPON
    if re.fullmatch(r"contact(?: \(1,5 ?m\))?", said):
        return CONTACT
    if far := re.fullmatch(r"(\d) (?:km|kilometres?)", said):
        return f"{far[1]}000 m"
    found = re.fullmatch(rf"({METRES})|allonge \(({METRES})\)", said)
    return metres(found[1] or found[2]) if found else None


def duration(typed: str) -> Tree | None:
    """The keys of a step that say so, or `INSTANT`."""
    said = simplified(typed).strip()
    if said in (*NOTHING, "instantanee", "instantane"):
        return INSTANT
    if said in _UNTIL:
        return {"until": _UNTIL[said]}
    found = re.fullmatch(_TIME, said)
    return {"turns": int(found[1]) * _ROUNDS[found[2]]} if found else None


def limit(times: int, per: str) -> Tree | None:
    return {"uses": times, "per": _SPANS[per]} if per in _SPANS else None


def hp_cost(life: str) -> Tree | None:
    return {"hp_cost": life} if re.fullmatch(DICE, life) else None


def movement_cost(movement: str | dict[str, float]) -> Tree | None:
    if movement == "half":
        return {"movement_cost": "half"}
    if isinstance(movement, dict) and set(movement) == {"atLeast"}:
        return {"movement_cost": f"{movement['atLeast']:g} m"}
    return None
