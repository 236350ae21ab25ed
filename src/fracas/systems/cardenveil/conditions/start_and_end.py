"""What happens as a condition starts, and as it ends."""

from typing import Final

from fracas.kit import (
    NO_ACTION,
    NOBODY,
    SAVE,
    TRAIT,
    UP,
    Context,
    Effect,
    Fight,
    Fighter,
    Moment,
    Question,
    add_effect,
    cure,
    end_effect,
    is_immune,
    knock_down,
    push_or_pull,
    report_check,
)
from fracas.systems.cardenveil.abilities import concentration
from fracas.systems.cardenveil.conditions.definitions import (
    DISARMED,
    DISPELLED,
    DOWNED,
    DRAWN,
    FRIGHTENED,
    FROZEN,
    GRAPPLED,
    HEXED,
    PANICKED,
    REPELLED,
    RULE,
    STUNNED,
)
from fracas.systems.cardenveil.conditions.grappling import holds_of, let_go_if_unable
from fracas.systems.cardenveil.conditions.marks import BOOKKEEPING, GRAPPLING, INTERVENING
from fracas.systems.cardenveil.creatures.stats import STATS
from fracas.systems.cardenveil.damage.elements import is_status, put_status
from fracas.systems.cardenveil.reactions.precipitation import clash, repay_borrowed_actions
from fracas.systems.cardenveil.rolls import difficulty_of, roll_d20, skill_tally
from fracas.systems.cardenveil.turns.action_economy import is_yet_to_act
from fracas.systems.cardenveil.turns.legendary_breaks import TURNS_PLAYED, breaks_at_once
from fracas.systems.cardenveil.weapons import hands

FORCED_MOVE: Final = 5.0  # metres


def next_turn_end(bearer: Fighter, turns: int) -> Moment:
    """A turn in which it has not yet acted counts as its next."""
    return bearer.next_end(turns - 1 if is_yet_to_act(bearer) else turns)


def duration(source: Fighter, target: Fighter, turns: int) -> tuple[Moment, ...]:
    """Until the target has ended its next turn and the source has started its own."""
    end = next_turn_end(target, turns)
    if source is NOBODY or (source is target and not is_yet_to_act(target)):
        return (end,)
    return (end, source.next_start(turns))


def inflict(ctx: Context, target: Fighter, effect: Effect) -> None:
    condition, source = effect.condition, ctx.fight.fighter(effect.source)
    if is_immune(target, condition.id):
        ctx.emit("immune", condition.rule, target, what=condition.id)
    elif condition is DOWNED:
        if target.status == UP:
            knock_down(ctx, target)
    elif is_status(condition):
        put_status(ctx, target, effect)
    elif breaks_at_once(ctx, target, effect):
        return
    elif condition is REPELLED or condition is DRAWN:
        _displace(ctx, source, target, condition is REPELLED)
    elif condition is DISPELLED:
        _dispel(ctx, source, target)
    else:
        if NO_ACTION in condition.flags:
            clash(ctx, target)
        if target.alive:
            _take_hold(ctx, source, target, _completed(ctx, source, target, effect))


def _completed(ctx: Context, source: Fighter, target: Fighter, effect: Effect) -> Effect:
    """With its age, which a renewal keeps, and what it needs if its source left that out."""
    ends = effect.ends
    if effect.condition is STUNNED and not ends:
        ends = duration(source, target, 1)
    elif effect.tick is not None and ends and is_yet_to_act(target):
        # Its damage comes as a turn starts, which this one has already done.
        ends = ((target.id, ends[0][1] + 2), *ends[1:]) if ends[0][0] == target.id else ends
    completed = effect.changed(effect.level, ends)
    older = target.effect(effect.condition)
    now = ctx.fight.counters.get(TURNS_PLAYED, 0)
    completed.since = now if older is None else older.since
    if effect.condition is HEXED and effect.note not in STATS:
        completed.note = ctx.ask(NOBODY, Question("hexed", RULE, source, target), STATS)
    return completed


def _take_hold(ctx: Context, source: Fighter, target: Fighter, effect: Effect) -> None:
    condition = effect.condition
    add_effect(ctx, target, effect)
    concentration.drop_if_unable(ctx, target)
    let_go_if_unable(ctx, target)
    if condition is DISARMED:
        hands.disarm(target)
    elif condition is PANICKED:
        add_effect(ctx, target, Effect(FRIGHTENED, source.id, note=PANICKED.id, since=effect.since))
    elif condition is GRAPPLED and source is not NOBODY and source is not target:
        add_effect(ctx, source, Effect(GRAPPLING))


def _displace(ctx: Context, source: Fighter, target: Fighter, away: bool) -> None:
    if source is NOBODY or source is target:
        ctx.refer(Question("displaced", RULE, source, target, int(FORCED_MOVE)))
    else:
        push_or_pull(ctx, source, target, FORCED_MOVE, away, RULE)


def _is_boon(effect: Effect) -> bool:
    condition = effect.condition
    return not (condition.harmful or condition.kind == TRAIT or BOOKKEEPING in condition.flags)


def _dispel(ctx: Context, source: Fighter, target: Fighter) -> None:
    boons = {effect.condition.id: effect.condition for effect in target.effects if _is_boon(effect)}
    if boons:
        chosen = ctx.ask(source, Question("dispel", RULE, source, target), tuple(boons))
        cure(ctx, target, boons[chosen])
    else:
        ctx.emit("nothing_to_dispel", RULE, target)


def lifted(ctx: Context, bearer: Fighter, effect: Effect) -> None:
    fight, condition = ctx.fight, effect.condition
    if condition is INTERVENING:
        repay_borrowed_actions(fight, bearer, effect)
    elif condition is DISARMED and not bearer.has(DISARMED):
        hands.rearm(bearer)
    elif condition is PANICKED:
        for fear in bearer.effects.copy():
            if fear.note == PANICKED.id and fear.source == effect.source:
                end_effect(ctx, bearer, fear)
    elif condition is GRAPPLING:
        for held, hold in holds_of(fight, bearer):
            end_effect(ctx, held, hold)
    elif condition is GRAPPLED and _holds_nobody(fight, effect.source):
        cure(ctx, fight.fighters[effect.source], GRAPPLING)


def _holds_nobody(fight: Fight, grappler: int) -> bool:
    return grappler >= 0 and not holds_of(fight, fight.fighters[grappler])


def try_to_thaw(ctx: Context, fighter: Fighter) -> None:
    """After each attack on a frozen creature."""
    ice = fighter.effect(FROZEN)
    if ice is None or fighter.status != UP:
        return
    tally = skill_tally(ctx, fighter, "athletics", SAVE)
    total = roll_d20(ctx, fighter, "athletics", SAVE, tally, despite=FROZEN)
    if report_check(ctx, fighter, total >= difficulty_of(ctx.fight, ice), RULE):
        cure(ctx, fighter, FROZEN)
