"""Picks a random legal line, or now and then a random ruling of the GM's."""

from random import Random

from fracas.core.abilities.legal_orders import Offer, offers
from fracas.core.play.actions import Order, Param
from fracas.core.rules.movement.move_action import MOVE, destinations
from fracas.core.state.conditions import CONDITION
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import GONE
from fracas.locales import Vocabulary
from fracas.table.lines.writing import line_of
from fracas.table.table import Table

_RULING = 0.08
_OUT_OF_TURN = 0.15
_MAX_CREATURES = 16


def random_line(table: Table, random: Random) -> tuple[str, bool]:
    """A line, and whether the table must accept it. One with random parts may be refused."""
    fight = table.live.fight
    if table.live.question:
        return random.choice(table.legal()), True
    acting, living = fight.game.acting(fight), fight.living()
    if not acting or random.random() < _RULING:
        return _ruling(fight, random), False
    out_of_turn = random.random() < _OUT_OF_TURN
    actor = random.choice(living) if out_of_turn else fight.fighters[random.choice(acting)]
    by_action: dict[str, list[Offer]] = {}
    for offer in offers(fight, actor):
        if offer.refusal is None:
            by_action.setdefault(offer.order.action.id, []).append(offer)
    if not by_action:
        return _ruling(fight, random), False
    weights = [5 if id in ("attack", "use", "move", "end") else 1 for id in by_action]
    offer = random.choice(random.choices(list(by_action.values()), weights)[0])
    for param in offer.blanks:
        _fill(fight, offer.order, param, random)
    return line_of(fight, offer.order, table.live.words), not offer.blanks


def _fill(fight: Fight, order: Order, param: Param, random: Random) -> None:
    grid, anyone = fight.grid, random.choice(fight.living())
    if param.kind == "square" and grid is not None:
        near = list(destinations(fight, order.actor)) if order.action.id == MOVE.id else []
        near.sort(key=lambda square: grid.distance(square, 1, anyone.square, anyone.size))
        around = [s for s in range(order.actor.square - 2, order.actor.square + 3) if s >= 0]
        order.square = min(random.choice(near[:6] or around), grid.columns * grid.rows - 1)
    elif param.kind == "squares":
        order.via = (anyone.square,)
    elif param.kind == "targets":
        order.targets = (anyone,)
    elif param.kind == "other":
        order.other = anyone
    elif param.kind == "number":
        order.numbers[param.name] = random.randint(param.low, min(param.high, param.low + 20))
    elif param.kind in ("term", "terms"):
        known = param.choices or Vocabulary(fight.game.catalogues).ids(param.groups[0])
        order.words[param.name] = random.choice(known)
    else:
        order.words[param.name] = "something"


def _ruling(fight: Fight, random: Random) -> str:
    present = [fighter.name for fighter in fight.fighters if fighter.status != GONE]
    if not present:
        return f"add {fight.fighters[0].sheet.name}"
    who, other = random.choice(present), random.choice(present)
    condition = random.choice(
        [id for id, c in fight.game.conditions.items() if c.kind == CONDITION] or ["advantage"]
    )
    lines = [
        *[f"damage {who} {random.randint(1, 25)}"] * 3,
        *[f"condition {who} {condition} from {other} for {random.randint(1, 2)}"] * 4,
        f"condition {who} {condition}",
        f"clear {who} {condition}",
        f"heal {who} {random.randint(1, 10)}",
        f"temporary {who} 3",
        f"set {who} hp {random.randint(0, 5)}",
        f"initiative {who} {random.randint(0, 20)}",
        f"conceal {who}",
        f"remove {who}",
        "auto",
    ]
    return random.choice(lines + [f"add {who}"] * (len(fight.fighters) < _MAX_CREATURES))
