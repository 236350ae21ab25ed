"""One use of an ability, and all that it remembers while it runs."""

from fracas.core.play.actions import Order
from fracas.core.play.context import Context
from fracas.core.play.events import UNHEARD
from fracas.core.play.scope import Scope
from fracas.core.state.effects import Effect
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability
from fracas.core.state.step import Step


class Use:
    """A game's rules may change `difficulty` and `bonus`, and set `card`, before it lands."""

    def __init__(self, order: Order, ability: Ability, targets: list[Fighter]) -> None:
        self.order = order
        self.user = order.actor
        self.ability = ability
        self.targets = targets
        self.difficulty = ability.difficulty
        self.bonus = 0  # to its damage and healing
        # One roll serves every target, unless a game tells some apart by the key's number.
        self.rolled: dict[tuple[Step, int], int] = {}
        self.listener = order.listener  # if an event set it off
        self.effect: Effect | None = None  # that carries the ability, unless the sheet does
        self.declared = UNHEARD  # the event of its being used
        self.step: Step | None = None  # the one under way, as it is written
        self.first_rolled: Step | None = None  # for what a game counts once in a use
        self.start = order.actor.square
        self.card = -1
        self.spent = 0
        self.dealt = 0
        self.last_roll = 0
        self.roll_before = 0  # as the step under way found it
        self.answers: dict[str, int] = {}  # the numbers that the GM has given, by question
        self.weapon_damage = -1  # until an amount asks for it
        self.hit: tuple[Fighter, ...] = ()
        self.critical: tuple[Fighter, ...] = ()
        self.saved: tuple[Fighter, ...] = ()
        self.unscathed: tuple[Fighter, ...] = ()  # those whose save leaves nothing of it at all
        self.failed: tuple[Fighter, ...] = ()
        self.crossed: tuple[Fighter, ...] = ()
        self.factors: tuple[tuple[Fighter, float], ...] = ()  # on its damage to some targets
        self.covered: tuple[Fighter, ...] = ()  # once for each of its areas, if it has several

    def __repr__(self) -> str:
        return f"<Use of {self.ability.name!r}, by {self.user.name!r}>"

    def scope(self, ctx: Context, target: Fighter = NOBODY) -> Scope:
        """With no target, it is about the first."""
        if target is NOBODY:
            target = self.targets[0] if self.targets else self.user
        scope = Scope(ctx.fight, self.user, target, self.effect, self.ability.tags)
        scope.ctx, scope.use, scope.square = ctx, self, self.order.square
        if self.listener is not None:
            scope.hear(self.listener.event, self.listener.subject, self.listener.other)
        return scope
