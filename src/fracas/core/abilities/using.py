"""Using an ability: paying for it, then its attack or its saves, then its steps."""

from dataclasses import replace
from functools import lru_cache

from fracas.core.abilities.aiming import requirements, targets_of
from fracas.core.abilities.applying_steps import apply_steps
from fracas.core.abilities.area_origins import ask_area_origin
from fracas.core.abilities.area_targets import ask_area_targets
from fracas.core.abilities.areas import aim_of, in_area
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Order
from fracas.core.play.amounts import dice_of
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.if_clauses import holds, needs_play
from fracas.core.play.questions import Question
from fracas.core.play.raising_events import next_reaction, notify, reach_stage, settle
from fracas.core.rules.ability_costs import pay_costs
from fracas.core.rules.conditions import add_effect, cure
from fracas.core.rules.limited_uses import count_use
from fracas.core.rules.movement.move_action import face
from fracas.core.rules.saves import roll_save
from fracas.core.state.conditions import CONCENTRATING, QUIET
from fracas.core.state.effects import Effect
from fracas.core.state.event_kinds import TARGETING, USED, USING
from fracas.core.state.fighter import Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import FOE, FREE, SELF, Ability, Weapon, tags_of
from fracas.dice import Roll
from fracas.dice.deferred import is_deferred


def use_ability(ctx: Context, order: Order) -> None:
    game, user, ability = ctx.game, order.actor, order.ability
    if ability is None:
        return
    use = begin_use(ctx, order, ability)
    if use.listener is not None:
        use.targets = ask_area_targets(ctx, use)
    _log_use(ctx, use)
    count_use(user, ability)
    game.pay_price(ctx, use)
    if ability.consumes:
        pay_costs(ctx, use, ability.consumes)
    if ability.only_if is not None and not _late_requirements_hold(ctx, use):
        ctx.emit("comes_to_nothing", game.cites.ability, user, what=ability.name)
        return
    if ctx.awaits(USING) and not (ability.trigger and ability.cost in game.free_costs):
        use.declared = Event(USING, user, use.scope(ctx).target, use.difficulty, _tags(ability))
        reach_stage(ctx, use.declared, USING)
    game.cast(ctx, use)
    settle(ctx, use.declared)
    if ctx.awaits(USED) and not (ability.trigger and ability.cost in game.free_costs):
        notify(ctx, USED, user, use.scope(ctx).target, use.dealt, _tags(ability))


def begin_use(ctx: Context, order: Order, ability: Ability) -> Use:
    fight, listener = ctx.fight, order.listener
    if ability.area is not None and not any(step.needs_square for step in ability.steps):
        order.square = aim_of(order)
    carrier = effect_granting(order.actor, ability) if listener is None else listener.effect
    if ability.area is not None:
        ability = ask_area_origin(ctx, order, ability)
    use = Use(order, ability, targets_of(fight, order, ability))
    if ability.area is not None and ability.origin is not None:
        use.covered = tuple(in_area(fight, order, ability, ability.area))
    use.effect = carrier
    if use.effect is not None and not use.difficulty:
        use.difficulty = use.effect.difficulty
    order.listener = None  # an order must be in no cycle, and the event may come to hold the use
    return use


def _log_use(ctx: Context, use: Use) -> None:
    user, ability, rule = use.user, use.ability, ctx.game.cites.ability
    hushed = use.effect is not None and QUIET in use.effect.condition.flags
    if ability.quiet or (ability.trigger and hushed):
        return
    single = use.targets[0] if len(use.targets) == 1 and ability.area is None else user
    face(ctx.fight, user, single)
    if use.effect is not None and use.listener is not None and ability.cost == FREE:
        ctx.emit("takes_effect", rule, user, what=ability.name)
    elif single is user:
        ctx.emit("uses", rule, user, what=ability.name)
    else:
        ctx.emit("uses_on", rule, user, single, what=ability.name)


def _late_requirements_hold(ctx: Context, use: Use) -> bool:
    """What could not be checked beforehand: a die, or the GM's word."""
    return all(
        holds(fact, use.scope(ctx)) for fact in requirements(use.ability) if needs_play(fact)
    )


def _tags(ability: Ability) -> tuple[str, ...]:
    return ("harmful" if ability.target == FOE else "helpful", *tags_of(None, ability))


def resolve(ctx: Context, use: Use) -> None:
    """Concentration, the attack or the saves, the steps, and last whatever is the GM's to say."""
    ability, user = use.ability, use.user
    next_reaction(ctx, use.declared)
    use.difficulty += use.declared.harder
    if ability.concentration:
        cure(ctx, user, CONCENTRATING)
    if use.declared.cancelled:
        return
    if ability.concentration:
        add_effect(ctx, user, Effect(CONCENTRATING, user.id, note=ability.name))
    outer, ctx.use, mark = ctx.use, use, ctx.mark()
    if ability.attack is not None:
        targets = _attack(ctx, use, ability.attack, mark)
    else:
        targets = _targets_after_reactions(ctx, use) if ctx.awaits(TARGETING) else use.targets
    if ability.save and _saves_come_now(ability):
        for done, target in enumerate(targets):
            ctx.checkpoint(mark, use, "saves", done, targets)
            if target is not user or _user_saves(use):
                roll_save(ctx, use, target)
    apply_steps(ctx, use, ability.steps, targets, mark)
    ctx.use = outer
    if not ability.steps and (ability.attack is None or (ability.save and ability.text)):
        ctx.refer(Question("ability_text", "core.text", user, what=ability.text or ability.name))


def _user_saves(use: Use) -> bool:
    """Nobody resists their own ability, but a bearer resists that of its condition."""
    ability = use.ability
    borne = use.effect is not None and ability.target == SELF
    return borne or ability.area is not None or ability.target == FOE


def _saves_come_now(ability: Ability) -> bool:
    """A zone has them rolled by whoever it catches, later."""
    steps = ability.steps
    return any(step.aimed for step in steps) or not any(step.kind == "zone" for step in steps)


def _attack(ctx: Context, use: Use, attack: Weapon, mark: int) -> list[Fighter]:
    """Gives those that were hit, once for each hit."""
    targets, written = use.targets, use.ability
    if written.attacks == 1 and not (
        is_deferred(attack.damage) or ctx.game.changed_scores(use.user)
    ):
        hit = ctx.game.ability_attack(ctx, use, attack)
    else:
        hit = []
        at_once = written.area is not None or (
            ctx.game.attacks_all_at_once and written.attacks == 1
        )
        volleys = [targets] if at_once else [[each] for each in targets]
        for done, volley in enumerate(volleys):
            ctx.checkpoint(mark, use, "attacks", done, hit)
            use.targets = volley
            damage = dice_of(attack.damage, use.scope(ctx))
            use.ability = written if damage is attack.damage else _with_damage(written, damage)
            hit += ctx.game.ability_attack(ctx, use, use.ability.attack or attack)
        use.targets, use.ability = targets, written
    use.hit = tuple(hit)
    return hit


@lru_cache(maxsize=1024)
def _with_damage(ability: Ability, damage: Roll) -> Ability:
    assert ability.attack is not None
    return replace(ability, attack=replace(ability.attack, damage=damage))


def _targets_after_reactions(ctx: Context, use: Use) -> list[Fighter]:
    """Each target may be shielded from it, wholly or in part, or have another take its place."""
    left: list[Fighter] = []
    for target in use.targets:
        if target is use.user:
            left.append(target)
        elif not (
            event := notify(ctx, TARGETING, use.user, target, 0, _tags(use.ability))
        ).cancelled:
            left.append(event.aimed_at(target))
            use.factors += ((left[-1], event.factor),)
    return left
