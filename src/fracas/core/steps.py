"""What an ability does once it is paid for and aimed."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.actions import Order
from fracas.core.board import nearest_free
from fracas.core.bystanders import Bystanders
from fracas.core.conditions import afflict, cure
from fracas.core.context import Context
from fracas.core.effects import Effect, Zone
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.health import BY_ABILITY, BY_AREA, RESISTIBLE, Harm
from fracas.core.modifiers import DAMAGE, HEALING, SUMMONED
from fracas.core.rests import recover
from fracas.core.roster import MAX_FIGHTERS, enlist, join, unused_name
from fracas.core.sheet import Ability, Step, Weapon
from fracas.core.shifting import place, shift
from fracas.core.targeting import area_squares
from fracas.dice import Number


@mypyc_attr(acyclic=True, free_list_len=1)
class Use:
    """One use of an ability. A game's rules may change `difficulty` and `bonus` before it lands."""

    def __init__(self, order: Order, ability: Ability, targets: list[Fighter]) -> None:
        self.order = order
        self.user = order.actor
        self.ability = ability
        self.targets = targets
        self.difficulty = ability.difficulty
        self.bonus = 0  # to its damage and healing
        # One roll serves every target, unless a game tells some apart by the key's number.
        self.rolled: dict[tuple[Step, int], int] = {}


def land(ctx: Context, use: Use, steps: tuple[Step, ...], targets: list[Fighter]) -> None:
    """Every target saves first; then each step is applied to each in turn."""
    saved: list[Fighter] = []
    if use.ability.save and any(step.kind not in _ONCE and not step.on_self for step in steps):
        saved = [target for target in targets if ctx.game.resists(ctx, use, target)]
    for step in steps:
        if step.on_self or step.kind in _ONCE:
            _STEPS[step.kind](ctx, use, step, use.user)
            continue
        shifts = step.kind in ("push", "pull") and len(targets) > 1
        for target in _in_order(ctx, use.user, step, targets) if shifts else targets:
            if not target.alive:
                continue
            if target not in saved:
                _STEPS[step.kind](ctx, use, step, target)
            elif step.kind == DAMAGE and use.ability.halves:
                _deal(ctx, use, step, target, halved=True)


def _in_order(ctx: Context, user: Fighter, step: Step, targets: list[Fighter]) -> list[Fighter]:
    """Whoever would be in the way of the others is moved first."""
    return sorted(targets, key=lambda t: ctx.fight.distance(user, t), reverse=step.kind == "push")


def rolls_damage(attack: Weapon) -> bool:
    """An ability's attack may have none, and only lead to its other steps."""
    damage = attack.damage
    return not isinstance(damage, Number) or damage.value != 0


def baned(
    ctx: Context, ability: Ability | None, user: Fighter, target: Fighter, amount: int
) -> int:
    """Damage, doubled if the ability is a bane to the target."""
    if ability is None or not ability.bane or ability.bane.isdisjoint(target.sheet.tags):
        return amount
    ctx.tally(user, DAMAGE).add(amount, "bane", ctx.game.cites.ability)
    return amount * 2


def _deal(ctx: Context, use: Use, step: Step, target: Fighter, halved: bool) -> None:
    ability = use.ability
    amount = baned(ctx, ability, use.user, target, ctx.game.power(ctx, use, step, target))
    single = ability.area is None and len(use.targets) == 1
    cause = RESISTIBLE if ability.save else BY_ABILITY if single else BY_AREA
    harm = Harm(use.user, target, amount, step.type, cause, ability=ability)
    harm.halved = halved
    ctx.game.damage(ctx, harm)


def _damage(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    _deal(ctx, use, step, target, halved=False)


def _heal(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    ctx.game.heal(ctx, use.user, target, ctx.game.power(ctx, use, step, target), use.ability)


def _shield(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    ctx.game.shield(ctx, target, ctx.game.power(ctx, use, step, target))


def _restore(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    recover(ctx, target, step.note, ctx.game.power(ctx, use, step, target), ctx.game.cites.ability)


def _inflict(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    if step.condition is not None:
        effect = Effect(
            step.condition,
            use.user.id,
            ctx.game.duration(ctx.fight, use.user, target, step.turns) if step.turns else (),
            step.level,
            difficulty=step.difficulty or use.difficulty,
            note=step.note or step.type,
            sustained=use.ability.concentration,
            tick=step.roll,
        )
        ctx.game.inflict(ctx, target, effect)


def _clear(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    if step.condition is not None and ctx.game.cure_refusal(target, step.condition) is None:
        cure(ctx, target, step.condition)


def _shift(ctx: Context, use: Use, step: Step, target: Fighter) -> None:
    shift(ctx, use.user, target, step.metres, step.kind == "push", ctx.game.cites.ability)


def _teleport(ctx: Context, use: Use, step: Step, user: Fighter) -> None:
    if use.order.square >= 0:
        place(ctx, user, use.order.square, ctx.game.cites.ability)


def _zone(ctx: Context, use: Use, step: Step, user: Fighter) -> None:
    fight, area = ctx.fight, use.ability.area
    if area is not None:
        squares = area_squares(fight, user, area, use.order.square)
        members = frozenset([] if fight.grid is not None else [each.id for each in use.targets])
        last = fight.round + step.turns if step.turns else 0
        zone = Zone(use.ability, step.steps, user.id, squares, members, use.difficulty, last)
        fight.zones = (*fight.zones, zone)
        ctx.emit("zone", "core.zone", user, what=use.ability.name)


def _summon(ctx: Context, use: Use, step: Step, user: Fighter) -> None:
    fight, sheet = ctx.fight, step.summoned
    grid = fight.grid
    for _ in range(step.level):
        if sheet is None or len(fight.fighters) >= MAX_FIGHTERS:
            return
        square = -1
        if grid is not None:
            aim = use.order.square if use.order.square >= 0 else user.square
            crowd = Bystanders(fight, grid, NOBODY, everyone=True)
            square = nearest_free(grid, crowd, aim, sheet.size)
            if square < 0:
                return
        called = enlist(fight, unused_name(fight, sheet.name), user.side, sheet)
        called.square, called.facing = square, user.facing
        called.initiative = user.initiative
        ctx.emit("summons", "core.summon", user, called)
        ends = (user.next_end(step.turns),) if step.turns else ()
        afflict(ctx, called, Effect(SUMMONED, user.id, ends, sustained=use.ability.concentration))
        join(ctx, called)


_STEPS: Final[dict[str, Callable[[Context, Use, Step, Fighter], None]]] = {
    DAMAGE: _damage,
    HEALING: _heal,
    "temporary_hp": _shield,
    "restore": _restore,
    "condition": _inflict,
    "clear": _clear,
    "push": _shift,
    "pull": _shift,
    "teleport": _teleport,
    "zone": _zone,
    "summon": _summon,
}
# These happen once for the use, not once for each target.
_ONCE: Final = frozenset({"teleport", "zone", "summon"})
