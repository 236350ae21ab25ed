"""Putting effects on creatures, and ending them."""

from fracas.core.play.actions import Refusal
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.raising_events import notify, raise_event
from fracas.core.state.conditions import (
    CONCENTRATING,
    FADING,
    MARK,
    MODIFIER,
    NEUTRAL,
    QUIET,
    SUMMONED,
    Condition,
)
from fracas.core.state.effects import ROUND, Effect, Moment
from fracas.core.state.event_kinds import GAINED, GAINING, LOST, EventKind
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import GONE, TEMPORARY_HP, UP, Fighter
from fracas.core.state.granted_by_effects import is_immune


def add_effect(ctx: Context, bearer: Fighter, effect: Effect, quietly: bool = False) -> bool:
    """Add an effect, unless the bearer is immune. A game's own clauses are in `Game.inflict`."""
    condition = effect.condition
    if is_immune(bearer, condition.id):
        ctx.emit("immune", condition.rule, bearer, what=condition.id)
        return False
    if ctx.awaits(GAINING) and bearer.status == UP and _is_averted(ctx, bearer, effect):
        return False
    effects = bearer.effects
    for old in effects:
        if _merges(old, effect):
            total = min(condition.stacks_to, old.level + effect.level)
            level = total if condition.stacks_to else max(old.level, effect.level)
            effect = effect.changed(level, _later(old.ends, effect.ends))
            effects.remove(old)
            break
    else:
        if 0 < condition.stacks_to < effect.level:
            effect = effect.changed(condition.stacks_to, effect.ends)
        for ability in condition.abilities:
            bearer.stock.pop(ability.name, 0)
    effects.insert(_insertion_index(effects, effect), effect)
    if effect.ends:
        _schedule_end(ctx.fight, bearer, effect)
    if not quietly and QUIET not in condition.flags:
        kind = "gains" if effect.level == 1 else "gains_level"
        ctx.emit(kind, condition.rule, bearer, amount=effect.level, what=condition.id)
    ctx.listen_for(condition.awaited)
    if ctx.listening:
        _announce(ctx, GAINED, bearer, effect)
    return True


def _tags(condition: Condition) -> tuple[str, ...]:
    """No tags for a mark of the game's own, which is bookkeeping and makes no event."""
    if condition.kind == MARK and condition.rule != MODIFIER:
        return ()
    if QUIET in condition.flags or NEUTRAL in condition.flags:
        return (condition.id,)
    return (condition.id, "harmful" if condition.harmful else "helpful")


def _is_averted(ctx: Context, bearer: Fighter, effect: Effect) -> bool:
    source, tags = ctx.fight.fighter(effect.source), _tags(effect.condition)
    return bool(tags) and notify(ctx, GAINING, source, bearer, effect.level, tags).cancelled


def _announce(ctx: Context, kind: EventKind, bearer: Fighter, effect: Effect) -> None:
    if effect.condition.aura is not None:
        ctx.game.refresh_auras(ctx)
    if ctx.awaits(kind) and (tags := _tags(effect.condition)):
        event = Event(kind, ctx.fight.fighter(effect.source), bearer, effect.level, tags)
        event.effect = effect
        raise_event(ctx, event)


def _merges(old: Effect, new: Effect) -> bool:
    """Effects from two sources stay apart, each with its own end, unless their levels add up."""
    return (
        old.condition.id == new.condition.id
        and old.about == new.about
        and old.note == new.note
        and (old.source == new.source or new.condition.stacks_to > 0)
    )


def _later(one: tuple[Moment, ...], other: tuple[Moment, ...]) -> tuple[Moment, ...]:
    if one == other:
        return one
    return tuple(sorted({*one, *other})) if one and other else ()


def _insertion_index(effects: list[Effect], new: Effect) -> int:
    """Of two effects of one condition only the first counts, so the stronger goes first."""
    for index, old in enumerate(effects):
        if old.condition.id == new.condition.id and _strength(old) < _strength(new):
            return index
    return len(effects)


def _strength(effect: Effect) -> int:
    strength = 1
    for modifier in effect.condition.modifiers:
        strength += abs(modifier.bonus) + abs(modifier.advantage)
    return strength * abs(effect.level)


def end_effect(ctx: Context, bearer: Fighter, effect: Effect) -> None:
    """End one effect, and whatever hung on it."""
    if effect not in bearer.effects:
        return
    bearer.effects.remove(effect)
    condition = effect.condition
    gone = bearer.alive and all(each.condition.id != condition.id for each in bearer.effects)
    if gone and QUIET not in condition.flags:
        ctx.emit("loses", condition.rule, bearer, what=condition.id)
    if condition is CONCENTRATING:
        _end_sustained(ctx, bearer)
    elif condition is SUMMONED:
        dismiss(ctx, bearer)
    elif condition is FADING:
        bearer.spend(TEMPORARY_HP, effect.level)
    else:
        ctx.game.lifted(ctx, bearer, effect)
    if ctx.listening and gone:
        _announce(ctx, LOST, bearer, effect)


def take_stacks(ctx: Context, bearer: Fighter, condition: str, stacks: int) -> None:
    """It ends with the last of them."""
    for effect in [each for each in bearer.effects if each.condition.id == condition]:
        if effect.level <= stacks:
            end_effect(ctx, bearer, effect)
        elif stacks > 0 and effect in bearer.effects:
            left = effect.changed(effect.level - stacks, effect.ends)
            bearer.effects[bearer.effects.index(effect)] = left
            if QUIET not in effect.condition.flags:
                ctx.emit(
                    "keeps_level", effect.condition.rule, bearer, amount=left.level, what=condition
                )


def cure(ctx: Context, bearer: Fighter, condition: Condition) -> None:
    """End a condition, whatever its sources."""
    if bearer.effects and any(effect.condition.id == condition.id for effect in bearer.effects):
        for effect in bearer.effects.copy():
            if effect.condition.id == condition.id:
                end_effect(ctx, bearer, effect)


def use_up(ctx: Context, bearer: Fighter, roll: str, about: int = -1) -> None:
    """End the effects that were waiting for this kind of roll."""
    if bearer.effects and any(effect.condition.spent_by for effect in bearer.effects):
        for effect in bearer.effects.copy():
            if effect.condition.spent_by == roll and effect.about in (-1, about):
                end_effect(ctx, bearer, effect)


def expire(ctx: Context, clock: int) -> None:
    """End every effect whose time has come, now that a creature's clock or ROUND has moved on."""
    fight = ctx.fight
    if fight.timed is None or clock == ROUND:
        _expire_everywhere(ctx)
    elif (bearers := fight.timed.get(clock)) is not None:
        for id in bearers:
            _end_expired(ctx, fight.fighters[id])


def _expire_everywhere(ctx: Context) -> None:
    fight = ctx.fight
    if fight.timed is None:
        fight.timed = {}
        for bearer in fight.fighters:
            for effect in bearer.effects:
                _note_clocks(fight.timed, bearer, effect)
    for bearer in fight.fighters:
        if bearer.effects:
            _end_expired(ctx, bearer)


def _schedule_end(fight: Fight, bearer: Fighter, effect: Effect) -> None:
    """One that is over as it starts goes at the next tick of any clock."""
    if _has_expired(fight, effect):
        fight.timed = None
    elif fight.timed is not None:
        _note_clocks(fight.timed, bearer, effect)


def _note_clocks(timed: dict[int, list[int]], bearer: Fighter, effect: Effect) -> None:
    for clock, _ in effect.ends:
        if clock != ROUND:
            bearers = timed.get(clock)
            if bearers is None:
                timed[clock] = [bearer.id]
            elif bearer.id not in bearers:
                timed[clock] = sorted([*bearers, bearer.id])


def _end_expired(ctx: Context, bearer: Fighter) -> None:
    for ended in [effect for effect in bearer.effects if _has_expired(ctx.fight, effect)]:
        end_effect(ctx, bearer, ended)


def _has_expired(fight: Fight, effect: Effect) -> bool:
    if not effect.ends or not fight.passed(effect.first_end):
        return False
    return all(fight.passed(moment) for moment in effect.ends)


def _end_sustained(ctx: Context, source: Fighter) -> None:
    fight = ctx.fight
    for bearer in fight.fighters:
        if any(effect.sustained for effect in bearer.effects):
            for effect in bearer.effects.copy():
                if effect.sustained and effect.source == source.id:
                    end_effect(ctx, bearer, effect)
    fight.zones = tuple(
        zone for zone in fight.zones if zone.source != source.id or not zone.ability.concentration
    )


def dismiss(ctx: Context, fighter: Fighter) -> None:
    """Take a creature out of the fight."""
    cure(ctx, fighter, CONCENTRATING)
    ctx.emit("leaves", "core.ruling", fighter)
    fighter.status = GONE


def condition_refusal(fighter: Fighter, condition: Condition, rule: str = "") -> Refusal | None:
    """For what needs a creature to have that condition. The rule is the condition's, by default."""
    if fighter.has(condition):
        return None
    return Refusal("lacks_condition", rule or condition.rule, fighter, what=condition.id, firm=True)


def hindrance(fighter: Fighter, flag: str) -> Refusal | None:
    """The refusal due to a condition with that flag, if the creature has one."""
    effect = fighter.flagged(flag)
    if effect is None:
        return None
    return Refusal("hindered", effect.condition.rule, fighter, what=effect.condition.id)
