"""A game as the core sees it: its settings, and a hook for each point where games differ.

A hook whose default needs the core's rules is left open here, and filled in by `DefaultGame`.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from mypy_extensions import mypyc_attr

from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Action, Order, Refusal
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.harm import Harm
from fracas.core.play.questions import Choice, Question
from fracas.core.play.tally import bonus_to, is_modified
from fracas.core.state.conditions import COMMON_MARKS, Condition
from fracas.core.state.effects import Effect, Moment
from fracas.core.state.fight import Fight, Setting
from fracas.core.state.fighter import TEMPORARY_HP, Fighter
from fracas.core.state.modifiers import DAMAGE, HEALING, REACTION, SPEED
from fracas.core.state.sheet import FREE, Ability, Weapon
from fracas.core.state.step import Step

MOVED: Final = "moved"  # squares walked this turn
ANY_DISTANCE: Final = 1e6  # metres


@dataclass(frozen=True)
class HouseRule:
    """A house rule. Its default gives its type; a float is a distance in metres."""

    default: Setting
    choices: tuple[Setting, ...] = ()
    unlimited: bool = False  # 0 can be written `unlimited`
    table: bool = False  # rows, which the game's `schema.read_table` reads; kept as JSON text


@dataclass(frozen=True)
class Citations:
    """The game's own rules that the core names when it acts for it."""

    turn: str = "core.turn"
    movement: str = "core.grid"
    opportunity: str = "core.grid"
    damage: str = "core.damage"
    healing: str = "core.damage"
    dying: str = "core.damage"
    ability: str = "core.ability"


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """`package` holds `schema.py`, `locales/` and `data/`; `folder` is where that lies."""

    def __init__(
        self,
        id: str,
        package: str,
        folder: Path,
        square_metres: float,
        actions: tuple[Action, ...],
        conditions: tuple[Condition, ...] = (),
    ) -> None:
        self.id = id
        self.package = package
        self.folder = folder
        self.catalogues = folder / "locales"
        self.data_folders: tuple[Path, ...] = (folder / "data",)  # each is laid over the last
        self.edition = ""  # its id in `editions`, if the game has several
        self.editions: dict[str, Game] = {}  # the default first; all of them share this
        self.square_metres = square_metres
        self.actions = {action.id: action for action in actions}
        self.conditions = {condition.id: condition for condition in conditions + COMMON_MARKS}
        self.options: dict[str, HouseRule] = {}
        self.cites = Citations()
        self.gm_rules: tuple[str, ...] = ()  # whose outcome the text gives to the GM
        self.our_rules: tuple[str, ...] = ()  # stand-ins for what no source gives
        self.budget: tuple[str, ...] = ()  # the counters that a turn or a round refills
        self.resources: tuple[str, ...] = ()  # those that last; a stat of that name is the maximum
        self.camp_resources: tuple[str, ...] = ()  # those of them that only show between fights
        self.awards: dict[str, int] = {}  # the resources that only the GM gives, and their caps
        self.reactions: tuple[str, ...] = ()  # each can be given a standing answer
        self.before_the_roll: tuple[str, ...] = ()  # those that a quick table does not ask about
        self.defences: tuple[str, ...] = ()  # the reactions whose odds can be asked for
        self.free_costs: tuple[str, ...] = (FREE,)
        self.off_turn_costs: tuple[str, ...] = (REACTION,)  # what is paid so needs no turn
        self.private_events: tuple[str, ...] = ()  # told only to their creature's player and the GM
        self.card_actions: tuple[str, ...] = ()  # the page offers these beside the cards
        self.has_advantage = True
        self.has_facing = False
        self.hiding: Condition | None = None  # hides its bearer from whom it is about, or from all
        self.blinded: Condition | None = None
        self.has_margins = False  # it has `margin`
        self.pulls_provoke = False
        self.attacks_all_at_once = False  # `ability_attack` must get all the targets of one attack
        # Metres. Further off, `threat` is only asked of one whose melee weapon reaches so far.
        self.longest_threat = ANY_DISTANCE
        # Their classes lie in higher rooms: read them through `explainer_of` and `tactics_of`.
        self.explainer: Any = None
        self.tactics: dict[str, Any] = {}

    def __repr__(self) -> str:
        return f"<Game {self.id!r}>"

    def add_edition(self, id: str, game: "Game") -> None:
        """`game` plays another edition. Its words and data are in `editions/<id>/`, over ours."""
        folder = self.folder / "editions" / id
        game.edition, game.editions = id, self.editions
        game.catalogues = folder / "locales"
        game.data_folders = (*self.data_folders, folder / "data")
        self.editions.update({self.edition: self, id: game})

    def file_keys(self) -> dict[str, str]:
        """The keys by which a file or a save names it. A default edition goes without saying."""
        usual = next(iter(self.editions.values()), self)
        return (
            {"system": self.id} if self is usual else {"system": self.id, "edition": self.edition}
        )

    def house_rules(self) -> dict[str, HouseRule]:
        """Its own options, and those of every game."""
        return {"diagonals": HouseRule("one", ("one", "alternating", "two"))} | self.options

    # Setting up

    def in_dice(self, stats: dict[str, int], name: str) -> int:
        """What a stat's name stands for in dice such as `1d8 + STR`."""
        return stats.get(name, 0)

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        """Give a fresh creature its counters, and put its weapons in hand."""
        fighter.held = fighter.sheet.weapons[:1]
        for resource in self.resources:
            fighter.counters[resource] = fighter.stat(resource)

    def wield(self, fighter: Fighter, weapon: Weapon) -> None:
        """Put a weapon in hand, with whatever the other hand can keep."""
        if weapon not in fighter.held and weapon in fighter.sheet.weapons:
            fighter.held = (weapon,)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return 0

    def open(self, ctx: Context) -> None:
        """Initiative is rolled, and the first round is about to start."""

    def welcome(self, ctx: Context, fighter: Fighter) -> None:
        """A creature joins in mid-fight."""

    # Turns

    def rank(self, fight: Fight, fighter: Fighter) -> int:
        """The highest acts first. Heroes win ties."""
        return 2 * (fighter.initiative or 0) + int(fighter.hero)

    def call_up(self, ctx: Context) -> None:
        """Move whoever acts next from `waiting` to `actors`, which is empty."""
        fight = ctx.fight
        fight.active = fight.waiting.pop(0)
        fight.actors.append(fight.active)

    def acting(self, fight: Fight) -> list[int]:
        """Who may act now."""
        return fight.actors

    def start_round(self, ctx: Context) -> None:
        raise NotImplementedError

    def end_round(self, ctx: Context) -> None: ...

    def begin_turn(self, ctx: Context, fighter: Fighter) -> None:
        raise NotImplementedError

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        """By default, one of each thing in the budget, and a fresh movement."""
        for counter in self.budget:
            fighter.counters[counter] = 1
        fighter.counters[MOVED] = 0

    def finish_turn(self, ctx: Context, fighter: Fighter) -> None:
        raise NotImplementedError

    def end_turn(self, ctx: Context, fighter: Fighter) -> None: ...

    def between_turns(self, ctx: Context, last: Fighter) -> None: ...

    def beaten(self, fighter: Fighter) -> bool:
        """A side has lost when this is true of all its members."""
        return not fighter.alive

    # Costs

    def order_refusal(self, fight: Fight, order: Order) -> Refusal | None:
        """What stops the actor, however the order is aimed."""
        return self.cost_refusal(fight, order.actor, self.cost_of(fight, order))

    def cost_of(self, fight: Fight, order: Order) -> str:
        """A game may charge otherwise: a second `attack` as a Bonus Action, say."""
        return order.cost

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        """By default a cost is one of the counter of that name."""
        raise NotImplementedError

    def pay(self, ctx: Context, fighter: Fighter, cost: str) -> None:
        if cost not in self.free_costs:
            fighter.spend(cost)

    def take(self, ctx: Context, order: Order) -> None:
        """Pay for an order and perform it."""
        self.pay(ctx, order.actor, self.cost_of(ctx.fight, order))
        order.action.perform(ctx, order)

    def choice_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        """What forbids picking another creature out at all, to help it or to harm it."""
        return None

    def harm_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        """What holds the actor back from harming a creature that a step picks out by itself."""
        return None

    def target_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        """What forbids a hostile act on a target, wherever it stands."""
        return None

    # Movement

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        """In squares."""
        return max(0, fighter.stat(SPEED) + bonus_to(fighter, SPEED) - fighter.count(MOVED))

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        fighter.gain(MOVED, squares)

    def path_refusal(self, fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
        """What forbids a move of its own, by any means. A jump's path is the square it ends on."""
        return None

    def stepped(self, ctx: Context, fighter: Fighter, came_from: int) -> None:
        """A creature has changed square, by any means."""
        raise NotImplementedError

    def threat(self, fight: Fight, watcher: Fighter, mover: Fighter) -> int:
        """The squares within which it could make an opportunity attack now; 0 if it cannot."""
        return 0

    def provokes(self, fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
        """By default, a step from `a` to `b` provokes by leaving the threat in plain sight."""
        grid = fight.grid
        if grid is None:
            return False
        before = grid.distance(watcher.square, watcher.size, a, mover.size)
        after = grid.distance(watcher.square, watcher.size, b, mover.size)
        return (
            before < after
            and before <= self.threat(fight, watcher, mover) < after
            and grid.sees(watcher.square, watcher.size, a, mover.size)
        )

    def slips_behind(self, fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
        """With `has_facing`: would that step provoke, but for the way that the watcher faces?"""
        return False

    def provoked_by_use(self, fight: Fight, order: Order, ability: Ability) -> list[Fighter]:
        """For a preview: those to whom using it would give an opportunity attack."""
        return []

    def opportunity_attack(self, ctx: Context, watcher: Fighter, mover: Fighter) -> None:
        """Pay for it and make it."""

    # Damage and healing

    def damage(self, ctx: Context, harm: Harm) -> None:
        """Flat changes, a save's half, then the damage type. A game ends with `lose_hp` too."""
        raise NotImplementedError

    def after_damage(self, ctx: Context, harm: Harm, amount: int) -> None:
        """The target took damage and is still alive."""
        raise NotImplementedError

    def drop(self, ctx: Context, harm: Harm) -> None:
        """The target is now down. By default that is death."""
        raise NotImplementedError

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None: ...

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        """It was down and has HP again."""

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        """For the dying: the counter that measures it, and the value at which they die."""
        return None

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        """The GM has set a counter by hand. By default, the end of the dying's track kills."""
        raise NotImplementedError

    def heal(
        self, ctx: Context, healer: Fighter, target: Fighter, amount: int, ability: Ability | None
    ) -> None:
        raise NotImplementedError

    def shield(self, ctx: Context, target: Fighter, amount: int) -> None:
        """Temporary HP do not add up; by default the larger number is kept."""
        target.counters[TEMPORARY_HP] = max(amount, target.count(TEMPORARY_HP))
        ctx.emit("shielded", self.cites.healing, target, amount=target.count(TEMPORARY_HP))

    def grant_temporary_hp(
        self, ctx: Context, use: Use, target: Fighter, amount: int, ends: tuple[Moment, ...]
    ) -> None:
        """An ability's. By default they go through `shield`, and as many are lost at `ends`."""
        raise NotImplementedError

    def rest(self, ctx: Context, hero: Fighter, long: bool) -> None:
        """Between the fights of a simulated day. One to whom the rules refuse it goes without."""
        raise NotImplementedError

    # Conditions

    def duration(
        self, fight: Fight, source: Fighter, target: Fighter, turns: int
    ) -> tuple[Moment, ...]:
        """By default, until the target has played that many more turns."""
        return (self.next_turn_end(target, turns),)

    def next_turn_end(self, bearer: Fighter, turns: int) -> Moment:
        """By default, the turn under way is not one of those that an effect lasts."""
        return bearer.next_end(turns)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        """Put a condition on a creature, with whatever happens as it starts."""
        raise NotImplementedError

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        """Some conditions only end with their cause, as dying does."""
        return None

    def lifted(self, ctx: Context, bearer: Fighter, effect: Effect) -> None: ...

    # Abilities

    def area_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        """What forbids an ability's area, given whom it catches as it is aimed."""
        return None

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        """What keeps its user from paying for it. Tactics ask this before they aim the order."""
        raise NotImplementedError

    def pay_price(self, ctx: Context, use: Use) -> None:
        raise NotImplementedError

    def cast(self, ctx: Context, use: Use) -> None:
        """The ability is paid for. A game's reactions to it go before `resolve`."""
        raise NotImplementedError

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        """Attack the use's targets, damage included. Gives those that were hit."""
        raise NotImplementedError

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        """Roll the target's save."""
        raise NotImplementedError

    def can_check(self, scores: tuple[str, ...]) -> bool:
        """Do they make one roll? `margin` gets them with + between."""
        return len(scores) == 1

    def margin(self, ctx: Context, who: Fighter, skill: str, difficulty: int) -> int:
        """Roll a check, and say by how much it passes; it is negative on a failure."""
        raise NotImplementedError

    def changed_scores(self, fighter: Fighter) -> dict[str, int]:
        """By how much its effects change what each score stands for in dice."""
        return {}

    def power(self, ctx: Context, use: Use, step: Step, target: Fighter) -> int:
        """A step's damage or healing, rolled once for all its targets."""
        purpose = DAMAGE if step.kind == DAMAGE else HEALING
        dice = use.rolled.get((step, 0)) if use.rolled else None
        if dice is None and step.roll is not None:
            dice = use.rolled[step, 0] = ctx.roll(step.roll, use.user, purpose)
        extra = ctx.tally(use.user, purpose)
        extra.add(use.bonus, use.ability.name, self.cites.ability)
        if is_modified(use.user, purpose):
            extra.gather(use.user, purpose, (step.type, *use.ability.tags), target.id)
        return max(0, (dice or 0) + extra.total)

    def weapon_damage(self, ctx: Context, use: Use) -> int:
        """What `weapon` stands for in an amount: the damage of an ordinary attack."""
        return max(0, ctx.roll(use.order.arm.damage, use.user, DAMAGE))

    def card_value(self, card: int) -> int:
        return card

    def card_tags(self, card: int) -> tuple[str, ...]:
        """What `suit` can match."""
        return ()

    # Events. The lower layers of the core come here to reach the abilities; no game needs to.

    def announce_event(self, ctx: Context, event: Event) -> None:
        raise NotImplementedError

    def offer_abilities(
        self, ctx: Context, event: Event, question: Question | None
    ) -> Choice | None:
        raise NotImplementedError

    def settle_event(self, ctx: Context, event: Event) -> None:
        raise NotImplementedError

    def refresh_auras(self, ctx: Context) -> None:
        raise NotImplementedError

    # Showing

    def reactions_of(self, fighter: Fighter) -> tuple[str, ...]:
        """Those of `reactions` that it could ever be asked about, which its sheet lists."""
        return self.reactions

    def converted(self, choice: Choice) -> str:
        """The counter of `budget` that would pay for a reaction, for want of the usual one."""
        return ""

    def key_numbers(self, ctx: Context, fighter: Fighter) -> dict[str, int]:
        """What heads its sheet, as things stand, each labelled by `key_number.<id>` or its term.

        An id with `_bonus` added shows with its sign. By default, its Speed and its other stats.
        """
        raise NotImplementedError

    def card_name(self, card: int) -> str:
        return str(card)

    def card_place(self, card: int) -> str:
        """Where its holder keeps it: `hand`, or an id of `terms.card_place`."""
        return "hand"

    def carry(self, hero: Fighter, twin: Fighter) -> None:
        """Give a hero's twin in the next fight what lasts besides HP, resources and conditions."""

    def numbers_for(self, user: Fighter, ability: Ability) -> dict[str, int]:
        """An ability's own numbers as they now stand for its user, such as a reduced price."""
        return ability.numbers

    def cautions(self, fighter: Fighter) -> list[Refusal]:
        """Limits that its sheet goes beyond, of which `check` only warns."""
        return []
