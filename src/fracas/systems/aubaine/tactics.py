"""What skilled tactics make of Aubaine: two Light weapons, Medicine, running and dodging."""

from typing import Final

from fracas.kit import (
    NOBODY,
    UP,
    Ability,
    Context,
    Fight,
    Fighter,
    Means,
    Order,
    Sheet,
    Skilled,
    Turn,
    Weapon,
    attempt,
    speed,
    walk_budget,
)
from fracas.systems.aubaine.abilities.in_place_of_an_attack import is_one_attack
from fracas.systems.aubaine.actions.movement import STAND
from fracas.systems.aubaine.conditions.definitions import (
    AGONIE,
    ASLEEP,
    DISENGAGED,
    HIDDEN,
    PRONE,
    READIED,
    RUNNING,
)
from fracas.systems.aubaine.dying import STABILISE
from fracas.systems.aubaine.weapons.hands import WIELD
from fracas.systems.aubaine.weapons.light_weapons import follow_up
from fracas.systems.aubaine.weapons.properties import LIGHT

_TWO_ATTACKS: Final = 1.7  # of one, as the second takes the Bonus Action


class AubaineTactics(Skilled):
    def __init__(self) -> None:
        super().__init__()
        self.idle |= {AGONIE, RUNNING, DISENGAGED, READIED}
        self.unseen = HIDDEN

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        return [*super().means(fight, sheet), Means(fight, STABILISE, rescues=True)]

    def volley(self, sheet: Sheet, means: Means) -> float:
        return 1.0 if _partner(sheet, means.weapon, means.ability) is None else 2.0

    def esteem(self, turn: Turn, means: Means) -> float:
        """An attack with a Light weapon counts the second, for which it keeps the Bonus Action."""
        actor = turn.actor
        if is_one_attack(means.ability) and follow_up(actor) is not None:
            return 0.0
        paired = _partner(actor.sheet, means.weapon, means.ability) is not None
        opens = paired and actor.count("action") > 0 and actor.count("bonus_action") > 0
        return _TWO_ATTACKS if opens else 1.0

    def rescue_worth(self, turn: Turn, dying: Fighter) -> float:
        """The dying fight on, so there is less hurry while their count is high."""
        return 1.5 if dying.count(AGONIE.id) <= 1 else 1.0

    def prepare(self, ctx: Context, turn: Turn) -> None:
        actor = turn.actor
        if actor.status == UP and actor.has(PRONE) and attempt(ctx, Order(STAND, actor)):
            turn.look()

    def lead_in(self, ctx: Context, turn: Turn, order: Order) -> None:
        """A Light weapon in each hand, if it is about to strike with one."""
        actor = turn.actor
        partner = _partner(actor.sheet, order.weapon, order.ability)
        if partner is None or (partner in actor.held and order.weapon in actor.held):
            return
        if actor.count("action"):
            attempt(ctx, Order(WIELD, actor, weapon=order.weapon))
            second = Order(WIELD, actor, weapon=partner)
            second.words["offhand"] = "offhand"
            attempt(ctx, second)

    def hurry(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> None:
        """It runs, unless that would only hand the first blow to a foe who is coming anyway."""
        fight, actor = ctx.fight, turn.actor
        coming = not turn.shoots(target) and fight.distance(actor, target) <= speed(target) + 1
        winded = walk_budget(fight, actor) < 4 and speed(actor) > 0
        if winded and not coming and attempt(ctx, Order(ctx.game.actions["run"], actor)):
            self.close_up(ctx, turn, target, reach)

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        super().wind_up(ctx, turn)
        fight, actor, actions = ctx.fight, turn.actor, ctx.game.actions
        if not actor.count("action"):
            return
        for other in fight.fighters:
            if other.side != actor.side:
                if other.has(HIDDEN, actor.id) and not other.hidden:
                    attempt(ctx, Order(actions["search"], actor))
            elif other.has(ASLEEP):
                attempt(ctx, Order(actions["wake"], actor, other))
        if turn.nearest is not NOBODY:
            attempt(ctx, Order(actions["dodge"], actor))


def _partner(sheet: Sheet, first: Weapon | None, ability: Ability | None) -> Weapon | None:
    """The second Light weapon that could follow an attack with this one."""
    if first is None or ability is not None or LIGHT not in first.properties:
        return None
    for other in sheet.weapons:
        if other is not first and LIGHT in other.properties and not sheet.stats.get("shield", 0):
            return other
    return None
