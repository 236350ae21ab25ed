"""Losing and regaining HP. What stands between a blow and the HP is each game's own."""

from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.harm import BY_ATTACK, Harm
from fracas.core.play.raising_events import is_heard, notify, raise_event, settle
from fracas.core.play.tally import Tally, bonus_to
from fracas.core.rules.conditions import cure, end_effect
from fracas.core.rules.damage_events import offer_damage_reactions
from fracas.core.rules.noticing import alert
from fracas.core.state import modifiers
from fracas.core.state.conditions import CONCENTRATING, ENDS_ON_DAMAGE, TRAIT
from fracas.core.state.event_kinds import DAMAGED, DROPPED, DROPPING, HEALED
from fracas.core.state.fighter import DEAD, DOWN, NOBODY, TEMPORARY_HP, UP, Fighter
from fracas.core.state.granted_by_effects import (
    awaited_as_receiver,
    is_immune_to_damage,
    is_vulnerable,
    resists,
)


def against_type(tally: Tally, target: Fighter, type: str, rule: str) -> None:
    """Immunity; else half for a resistance and double for a vulnerability, which cancel."""
    if is_immune_to_damage(target, type):
        tally.become(0, "immunity", rule)
    elif resists(target, type):
        if not is_vulnerable(target, type):
            tally.become(tally.total // 2, "resistance", rule)
    elif is_vulnerable(target, type):
        tally.become(tally.total * 2, "vulnerability", rule)


def apply_damage(
    ctx: Context, harm: Harm, tags: tuple[str, ...], save_rule: str, type_rule: str
) -> None:
    """All of a blow, in the usual order."""
    lose_hp(ctx, harm, damage_taken(ctx, harm, tags, save_rule, type_rule))


def damage_taken(
    ctx: Context, harm: Harm, tags: tuple[str, ...], save_rule: str, type_rule: str
) -> int:
    """Flat changes, a save's half, then the damage type.

    A flat change comes once, on the largest share, unless it names the type of another.
    """
    offer_damage_reactions(ctx, harm)
    target = harm.target
    taken = ctx.tally(target, modifiers.DAMAGED)
    taken.total, type, others = harm.amount, harm.type, harm.riders
    if others:
        shares = harm.shares()
        (taken.total, type), others = shares[0], tuple(shares[1:])
        tags += tuple([its_type for _, its_type in harm.riders])
    if harm.event is None or not harm.event.cancelled:
        taken.gather(target, modifiers.DAMAGED, tags, harm.source.id)
        if others:
            others = _with_their_own_changes(taken, target, tags, others, type_rule)
    if harm.halved:
        taken.become(taken.total // 2, "saved", save_rule)
    against_type(taken, target, type, type_rule)
    for amount, type in others:
        share = Tally()
        share.total = amount // 2 if harm.halved else amount
        against_type(share, target, type, type_rule)
        taken.total = max(0, taken.total)
        taken.add(share.total, type, type_rule)
    return taken.total


def _with_their_own_changes(
    largest: Tally,
    target: Fighter,
    tags: tuple[str, ...],
    shares: tuple[tuple[int, str], ...],
    rule: str,
) -> tuple[tuple[int, str], ...]:
    """Moves each change that names a type from the largest share to the share of that type."""
    changed: list[tuple[int, str]] = []
    for amount, type in shares:
        rest = tuple([tag for tag in tags if tag != type])
        own = bonus_to(target, modifiers.DAMAGED, tags) - bonus_to(target, modifiers.DAMAGED, rest)
        largest.add(-own, type, rule)
        changed.append((max(0, amount + own), type))
        tags = rest
    return tuple(changed)


def lose_hp(ctx: Context, harm: Harm, amount: int) -> None:
    """Take what is left of a blow off the temporary HP, then the HP, with all that follows."""
    if (
        ctx.listening and harm.event is None and not harm.riders
    ):  # a game has not called `offer_damage_reactions`
        harm.amount = amount
        offer_damage_reactions(ctx, harm)
        amount = harm.total
    if harm.target.alive and amount <= 0:
        ctx.emit("unharmed", ctx.game.cites.damage, harm.source, harm.target)
    elif harm.target.alive:
        _wound(ctx, harm, amount)
    if harm.event is not None:
        settle(ctx, harm.event)


def _wound(ctx: Context, harm: Harm, whole: int) -> None:
    target, game = harm.target, ctx.game
    alert(ctx, target)
    buffer = min(whole, target.count(TEMPORARY_HP))
    if buffer:
        target.spend(TEMPORARY_HP, buffer)
        ctx.emit("absorbed", game.cites.damage, harm.source, target, buffer)
    if amount := whole - buffer:
        _count_dealt(ctx, harm, min(amount, target.hp))
        target.hp = max(0, target.hp - amount)
        ctx.emit("damage", game.cites.damage, harm.source, target, amount, harm.type)
        if target.status == DOWN:
            game.hurt_while_down(ctx, harm, amount)
        elif target.hp == 0:
            notify(ctx, DROPPING, harm.source, target, amount)
            if target.hp == 0 and target.status == UP:
                fall(ctx, harm)
    if target.alive:
        if target.flagged(ENDS_ON_DAMAGE) is not None:
            for effect in [e for e in target.effects if ENDS_ON_DAMAGE in e.condition.flags]:
                end_effect(ctx, target, effect)
        game.after_damage(ctx, harm, whole)
    if is_heard(ctx, DAMAGED, harm.source, target):
        notify(ctx, DAMAGED, harm.source, target, whole, harm.tags)


def _count_dealt(ctx: Context, harm: Harm, hp: int) -> None:
    use, attack = ctx.use, ctx.attack
    if use is not None and harm.source is use.user and harm.target is not use.user:
        use.dealt += hp
    if attack is not None and harm.source is attack.who and harm.cause == BY_ATTACK:
        attack.amount += hp


def fall(ctx: Context, harm: Harm) -> None:
    """A creature has just reached 0 HP."""
    target = harm.target
    early = ctx.awaits(DROPPED) and awaited_as_receiver(target) & DROPPED.bit != 0
    if early:  # once fallen, it could do nothing; the others wait until it has
        _tell_of_fall(ctx, harm, for_whom=True, for_others=False)
        if target.hp > 0 or target.status != UP:
            return
    if target.sheet.dies_at_zero:
        die(ctx, target, ctx.game.cites.dying)
    else:
        target.status = DOWN
        ctx.emit("down", ctx.game.cites.dying, target)
        cure(ctx, target, CONCENTRATING)
        ctx.game.drop(ctx, harm)
    if ctx.listening:
        ctx.game.refresh_auras(ctx)
    if is_heard(ctx, DROPPED, harm.source, target):
        _tell_of_fall(ctx, harm, for_whom=not early, for_others=True)


def _tell_of_fall(ctx: Context, harm: Harm, for_whom: bool, for_others: bool) -> None:
    event = Event(DROPPED, harm.source, harm.target, 0, harm.tags)
    event.for_whom, event.for_others = for_whom, for_others
    raise_event(ctx, event)


def knock_down(ctx: Context, target: Fighter) -> None:
    """Bring a creature to 0 HP with no blow."""
    target.hp = 0
    fall(ctx, Harm(NOBODY, target, 0))


def die(ctx: Context, fighter: Fighter, rule: str) -> None:
    fighter.hp = 0
    fighter.status = DEAD
    ctx.emit("dead", rule, fighter)
    for effect in fighter.effects.copy():
        if effect.condition.kind != TRAIT and not effect.condition.lasting:
            end_effect(ctx, fighter, effect)


def regain_hp(ctx: Context, healer: Fighter, target: Fighter, amount: int, rule: str) -> None:
    """Up to the maximum. A creature that was down and now has HP is up again."""
    if not target.alive:
        return
    amount = max(0, min(amount, target.sheet.hp - target.hp))
    target.hp += amount
    ctx.emit("heal", rule, healer, target, amount)
    if target.status == DOWN and target.hp > 0:
        target.status = UP
        ctx.emit("up", rule, target)
        ctx.game.rise(ctx, target)
    if amount:
        notify(ctx, HEALED, healer, target, amount)
