"""Candidates: the attacks, abilities and rescues that tactics choose among."""

from fracas.core.play.actions import Action, Order
from fracas.core.state.clauses import SELF
from fracas.core.state.conditions import Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import ALLY, FOE, SQUARE, Ability, Sheet, Weapon
from fracas.core.state.step import Step, every_step
from fracas.core.tactics.ability_inputs import NO_INPUTS, AbilityInputs


class Candidate:
    """An order without its actor and its aim. With no ability, it attacks unless it `rescues`.

    Its distances are in squares.
    """

    def __init__(
        self,
        fight: Fight,
        action: Action,
        weapon: Weapon | None = None,
        ability: Ability | None = None,
        words: dict[str, str] | None = None,
        rescues: bool = False,
    ) -> None:
        self.index = 0  # its place among its sheet's candidates
        self.action = action
        self.weapon = weapon
        self.ability = ability
        self.words = words or {}
        self.rescues = rescues
        self.granted_by: Condition | None = None  # unless the ability is on the sheet
        self.inputs = NO_INPUTS if ability is None else AbilityInputs(ability)
        self.triggered = ability is not None and bool(ability.trigger)

        # What it costs
        self.cost = action.cost if ability is None else ability.cost
        self.limited = ability is not None and bool(
            ability.spends or ability.consumes or ability.stock or ability.item
        )
        self.spends = [] if ability is None else list(ability.spends.items())
        self.stock = ability.name if ability and (ability.stock or ability.item) else ""
        self.concentrates = ability is not None and ability.concentration
        self.stands_still = False  # a game sets this if it cannot be paid for after a walk

        # How far it goes
        own_range = ability is not None and ability.own_range
        metres = weapon.reach if weapon and not own_range else ability.reach if ability else 0.0
        self.area = None if ability is None else ability.area
        self.radius = 0 if self.area is None else fight.squares(self.area.metres)
        self.thrown_area = self.area is not None and self.area.is_thrown
        self_centred = self.area is not None and not self.thrown_area
        self.reach = self.radius if self_centred else fight.squares(metres)
        self.ranged = weapon.ranged if weapon else self.reach > fight.squares(3.0)
        self.has_origin = ability is not None and ability.origin is not None  # other than its user
        self.zone_turns = 2  # the most that a creature stays in a zone of its making

        # How it moves its user. A charge harms from where it ends, or on the way there.
        steps = () if ability is None else ability.steps
        moves = [step for step in every_step(steps) if _moves_the_user(step)]
        self.move_squares = max([fight.squares(step.metres) for step in moves] or [0])
        self.needs_square = any(step.needs_square for step in steps)
        self.is_charge = ability is not None and bool(moves) and _harms_after(ability, moves[0])
        if self.is_charge and ability is not None and ability.target != FOE:
            self.reach, self.ranged = self.move_squares, False

        # Whom it is aimed at
        self.hostile = not rescues if ability is None else _is_hostile(ability) or self.is_charge
        self.is_direct_attack = self.hostile and self.area is None and not self.has_origin
        self.unaimed = (
            ability is not None
            and self.area is None
            and not self.hostile
            and (ability.target in (SELF, SQUARE) or not any(step.aimed for step in steps))
        )
        self.most_targets = 1 if ability is None else ability.max_targets
        # Several attacks all go to one foe, as they do when only one is named.
        several = ability is not None and ability.max_targets > 1 and ability.attacks == 1
        self.multi_target = several and not (self.area or self.is_charge or self.has_origin)

        # What it does. For an ability, `classify` finds out by running it.
        self.classified = False
        self.heals = rescues
        self.only_heals = rescues
        self.does_nothing = False  # where its user stands

    def __repr__(self) -> str:
        names = [repr(each.name) for each in (self.ability, self.weapon) if each is not None]
        return f"<Candidate {' '.join([self.action.id, *names, *self.words])}>"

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


def _moves_the_user(step: Step) -> bool:
    """To the square that the order names."""
    return step.needs_square and step.once and step.who is None and not step.steps


def _harms_after(ability: Ability, move: Step) -> bool:
    steps = [step for step in every_step(ability.steps) if not step.steps]
    harms = any(step.hostile and not step.on_self for step in steps[steps.index(move) :])
    return harms and ability.attack is None and ability.area is None


def attacks_and_abilities(fight: Fight, sheet: Sheet) -> list[Candidate]:
    """An ability counts once for each weapon that it can use, and not if it is only text."""
    attack, use = fight.game.actions["attack"], fight.game.actions["use"]
    weapons = sheet.weapons or (sheet.unarmed,)
    found = [Candidate(fight, attack, weapon) for weapon in weapons]
    for ability in sheet.abilities + sheet.triggered:
        if ability.rides or ability.weapon_range:
            found += [Candidate(fight, use, weapon, ability) for weapon in weapons]
        elif ability.steps or ability.attack:
            found.append(Candidate(fight, use, None, ability))
    return found
