"""The things that a sheet can do, read once from its weapons and its abilities' steps."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.actions import Action, Order
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.modifiers import DAMAGE, HEALING
from fracas.core.sheet import FOE, SELF, SQUARE, Ability, Sheet, Step, Weapon

_HARMFUL: Final = (DAMAGE, "push", "pull")
_AT_THE_USER: Final = ("teleport", "summon")
_UNAIMED: Final = ("teleport", "summon", "zone")


@final
class Means:
    """An order short of its actor and its aim. With no ability, it strikes unless it `rescues`."""

    def __init__(
        self,
        fight: Fight,
        action: Action,
        weapon: Weapon | None = None,
        ability: Ability | None = None,
        words: dict[str, str] | None = None,
        rescues: bool = False,
    ) -> None:
        self.index: i64 = 0  # its place among its sheet's means
        self.action = action
        self.weapon = weapon
        self.ability = ability
        self.words = words or {}
        self.rescues = rescues
        own_range = ability is not None and ability.own_range
        metres = weapon.reach if weapon and not own_range else ability.reach if ability else 0.0
        self.area = None if ability is None else ability.area
        self.radius = 0 if self.area is None else fight.squares(self.area.metres)
        self.thrown_area = self.area is not None and self.area.shape in ("circle", "square")
        self_centred = self.area is not None and not self.thrown_area
        self.reach = self.radius if self_centred else fight.squares(metres)
        self.ranged = weapon.ranged if weapon else self.reach > fight.squares(3.0)
        self.most_targets = 1 if ability is None else ability.max_targets

        steps = () if ability is None else ability.steps
        zones = [step for step in steps if step.kind == "zone"]
        aimed = [step for step in steps if not step.on_self and step.kind not in _UNAIMED]
        aimed += [step for zone in zones for step in zone.steps]
        self.lingers = min(2, zones[0].turns or 2) if zones else 1  # turns that it acts for
        only_zones = bool(zones) and len(zones) == len(steps)
        self.zone_name = ability.name if ability and only_zones and not ability.attack else ""
        self.heals = rescues or any(step.kind == HEALING for step in aimed)
        self.riders = [step for step in aimed if step.kind not in (DAMAGE, HEALING)]
        self.own_steps = [step for step in steps if step.on_self or step.kind in _AT_THE_USER]
        self.leap = max([fight.squares(s.metres) for s in steps if s.kind == "teleport"] or [0])
        if ability is None:
            self.hostile = not rescues
        else:
            strikes = ability.attack is not None or any(harms(step) for step in aimed)
            self.hostile = strikes and (ability.target == FOE or self.area is not None)
            self.hostile = self.hostile or (strikes and ability.target != SELF and not self.heals)
        self.unaimed = (
            ability is not None
            and self.area is None
            and not self.hostile
            and (ability.target in (SELF, SQUARE) or not aimed)
        )
        self.limited = ability is not None and bool(ability.spends or ability.stock or ability.item)
        self.spends = [] if ability is None else list(ability.spends.items())
        self.stock = ability.name if ability and (ability.stock or ability.item) else ""
        self.concentrates = ability is not None and ability.concentration
        self.cost = action.cost if ability is None else ability.cost
        self.stands_still = False  # a game sets this if it cannot be paid for after a walk
        self.triggered = ability is not None and bool(ability.trigger)
        # Only worth a thought once someone on its own side is hurt.
        self.mends = self.heals and not (self.hostile or self.riders or self.own_steps)

    def order(self, actor: Fighter) -> Order:
        order = Order(self.action, actor, weapon=self.weapon, ability=self.ability)
        if actor.sheet is not actor.first_sheet:
            _bring_up_to_date(order, actor.first_sheet, actor.sheet)
        if self.words:
            order.words = self.words.copy()
        return order

    def aim(self, order: Order, target: Fighter) -> None:
        if self.ability is None:
            order.target = target
        elif self.area is not None and target.square >= 0:
            order.square = target.square
        elif not self.unaimed:
            order.targets = (target,)


def _bring_up_to_date(order: Order, old: Sheet, new: Sheet) -> None:
    """A lasting wound may have remade the sheet, with the same things in the same places."""
    for was, now in zip(old.weapons, new.weapons, strict=False):
        if order.weapon is was:
            order.weapon = now
    for had, has in zip(old.abilities + old.triggered, new.abilities + new.triggered, strict=False):
        if order.ability is had:
            order.ability = has


def harms(step: Step) -> bool:
    return step.kind in _HARMFUL or (
        step.kind == "condition" and step.condition is not None and step.condition.harmful
    )


def usual_means(fight: Fight, sheet: Sheet) -> list[Means]:
    """An attack with each weapon, and each ability that is more than words for the GM."""
    actions = fight.game.actions
    weapons = sheet.weapons or (sheet.unarmed,)
    found = [Means(fight, actions["attack"], weapon) for weapon in weapons]
    for ability in sheet.abilities + sheet.triggered:
        if ability.rides:
            found += [Means(fight, actions["use"], weapon, ability) for weapon in weapons]
        elif ability.steps or ability.attack is not None:
            found.append(Means(fight, actions["use"], ability=ability))
    return found
