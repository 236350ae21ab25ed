"""Writing an order as the line that gives it."""

from fracas.core.abilities.legal_orders import filled
from fracas.core.play.actions import Action, Order, Param
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY
from fracas.locales import Words
from fracas.table.lines.names import key_of


def line_of(fight: Fight, order: Order, words: Words, with_actor: bool = True) -> str:
    parts = [f"{order.actor.name}:"] if with_actor and order.actor is not NOBODY else []
    parts.append(words.term(order.action.id, "action"))
    for param in order.action.params:
        if filled(order, param):
            marker = words.term(param.marker, "marker") if param.marker else ""
            value = value_of(fight, order, param, words)
            if param.kind == "number" and not marker and _would_rename(fight, order, value):
                value = f"+{value}"
            parts += [marker, value]
    return " ".join(filter(None, parts))


def _would_rename(fight: Fight, order: Order, number: str) -> bool:
    """After `Orc`, a bare 2 would be read as `Orc 2`."""
    longer = f"{(order.targets or (order.target,))[-1].name} {number}"
    return any(key_of(each.name) == key_of(longer) for each in fight.fighters)


def value_of(fight: Fight, order: Order, param: Param, words: Words) -> str:
    kind, grid = param.kind, fight.grid
    if kind in ("target", "other", "ability"):
        return str(getattr(order, kind).name)
    if kind == "mode":
        return order.ability.mode if order.ability else ""
    if kind == "weapon":
        bare = order.arm is order.actor.sheet.unarmed
        return words.term("unarmed", "weapon") if bare else order.arm.name
    if kind == "targets":
        return ", ".join(target.name for target in order.targets)
    if kind in ("square", "squares"):
        squares = order.via if kind == "squares" else (order.square,)
        return " ".join(map(grid.name, squares)) if grid else ""
    if kind == "number":
        return str(order.number(param.name))
    if kind in ("term", "terms"):
        return " + ".join(_term(term, param, words) for term in order.terms(param.name))
    return order.word(param.name) if kind == "text" else ""


def _term(term: str, param: Param, words: Words) -> str:
    """Its name in one of the parameter's own groups, as no other would be read back."""
    groups = [group for group in param.groups if f"terms.{group}.{term}" in words.entries]
    return words.term(term, groups[0]) if groups else term


def usage(action: Action, words: Words) -> str:
    """Such as `attack CREATURE [with WEAPON]`."""
    parts = [words.term(action.id, "action")]
    for param in action.params:
        marker = words.term(param.marker, "marker") if param.marker else ""
        part = f"{marker} {_placeholder(param, words)}".strip()
        parts.append(f"[{part}]" if param.optional else part)
    return " ".join(parts)


def _placeholder(param: Param, words: Words) -> str:
    if param.kind == "flag":
        return ""
    if 0 < len(param.choices) <= 5:
        return "|".join(_term(choice, param, words) for choice in param.choices)
    if param.kind == "number":
        return "N"
    name = words.term(param.groups[0] if param.groups else param.kind, "kind").upper()
    return f"{name}…" if param.kind == "terms" else name
