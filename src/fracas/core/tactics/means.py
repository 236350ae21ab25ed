"""The things that a sheet can do, and how each is aimed. What they do is found by trial."""

from typing import final

from mypy_extensions import i64

from fracas.core import compatibility
from fracas.core.play.actions import Action, Order
from fracas.core.state.clauses import SELF
from fracas.core.state.conditions import Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import ALLY, FOE, SQUARE, Ability, Sheet, Weapon
from fracas.core.state.step import Step, every_step
from fracas.core.tactics.reads import NOTHING, Reads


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
        self.thrown_area = self.area is not None and self.area.is_thrown
        self_centred = self.area is not None and not self.thrown_area
        self.reach = self.radius if self_centred else fight.squares(metres)
        self.ranged = weapon.ranged if weapon else self.reach > fight.squares(3.0)
        self.most_targets = 1 if ability is None else ability.max_targets

        steps = () if ability is None else ability.steps
        self.carrier: Condition | None = None  # that grants the ability, unless the sheet has it
        self.reads = NOTHING if ability is None else Reads(ability)
        self.lingers = 2  # the most turns that a creature stays in a zone of its making
        self.hostile = not rescues if ability is None else _is_hostile(ability)
        self.tried = False  # the next three are only known of an ability once it has been
        self.vain = False  # it changes nothing where its user stands
        self.heals = rescues
        self.mends = rescues  # only worth a thought once someone on its own side is hurt
        moves = [step for step in every_step(steps) if _takes_the_user(step)]
        self.leap = max([fight.squares(step.metres) for step in moves] or [0])
        self.needs_square = any(step.needs_square for step in steps)
        # It harms from wherever it lands, or on its way there.
        self.charges = ability is not None and bool(moves) and _harms_after(ability, moves[0])
        self.hostile = self.hostile or self.charges
        if self.charges and ability is not None and ability.target != FOE:
            self.reach, self.ranged = self.leap, False
        self.unaimed = (
            ability is not None
            and self.area is None
            and not self.hostile
            and (ability.target in (SELF, SQUARE) or not any(step.aimed for step in steps))
        )
        self.limited = ability is not None and bool(
            ability.spends or ability.consumes or ability.stock or ability.item
        )
        self.spends = [] if ability is None else list(ability.spends.items())
        self.stock = ability.name if ability and (ability.stock or ability.item) else ""
        self.concentrates = ability is not None and ability.concentration
        self.cost = action.cost if ability is None else ability.cost
        self.stands_still = False  # a game sets this if it cannot be paid for after a walk
        self.triggered = ability is not None and bool(ability.trigger)
        self.from_afar = ability is not None and ability.origin is not None
        # Whatever it is worth, it may not suit the target or the moment.
        self.is_choosy = ability is not None and (not self.hostile or ability.only_if is not None)
        self.is_blow = self.hostile and self.area is None and not self.from_afar
        # Several attacks all go to one foe, as they do when only one is named.
        several = ability is not None and ability.max_targets > 1 and ability.attacks == 1
        self.spreads = several and self.area is None and not (self.charges or self.from_afar)

    @property
    def riders(self) -> list[Step]:
        return compatibility.riders(self.ability)

    @property
    def own_steps(self) -> list[Step]:
        return compatibility.own_steps(self.ability)

    @property
    def zone_name(self) -> str:
        return compatibility.zone_name(self.ability)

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
        elif not self.unaimed and self.ability.target not in (SELF, SQUARE):
            order.targets = (target,)


def _bring_up_to_date(order: Order, old: Sheet, new: Sheet) -> None:
    """A lasting wound may have remade the sheet, with the same things in the same places."""
    for was, now in zip(old.weapons, new.weapons, strict=False):
        if order.weapon is was:
            order.weapon = now
    for had, has in zip(old.abilities + old.triggered, new.abilities + new.triggered, strict=False):
        if order.ability is had:
            order.ability = has


def _is_hostile(ability: Ability) -> bool:
    if ability.area is None:
        return ability.target == FOE or (
            ability.target not in (SELF, ALLY) and any(s.hostile and s.aimed for s in ability.steps)
        )
    harms = any(step.hostile and not step.on_self for step in ability.steps)
    return harms or ability.attack is not None


def _takes_the_user(step: Step) -> bool:
    """To the square that the order names."""
    return step.needs_square and step.once and step.who is None and not step.steps


def _harms_after(ability: Ability, move: Step) -> bool:
    steps = [step for step in every_step(ability.steps) if not step.steps]
    harms = any(step.hostile and not step.on_self for step in steps[steps.index(move) :])
    return harms and ability.attack is None and ability.area is None


def means_of(fight: Fight, sheet: Sheet, ability: Ability) -> list[Means]:
    """One for each weapon that it can ride. None if it is only words for the GM."""
    use = fight.game.actions["use"]
    if ability.rides or ability.weapon_range:
        return [Means(fight, use, each, ability) for each in sheet.weapons or (sheet.unarmed,)]
    return [Means(fight, use, None, ability)] if ability.steps or ability.attack else []


def usual_means(fight: Fight, sheet: Sheet) -> list[Means]:
    attack = fight.game.actions["attack"]
    found = [Means(fight, attack, weapon) for weapon in sheet.weapons or (sheet.unarmed,)]
    for ability in sheet.abilities + sheet.triggered:
        found += means_of(fight, sheet, ability)
    return found
