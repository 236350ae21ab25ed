"""The reactions that come before an attack is rolled: Bastion, Deterrence, the rapier's counter."""

from typing import Final

from fracas.kit import (
    NO_MOVEMENT,
    REACTION,
    UP,
    Context,
    Effect,
    Event,
    Fight,
    Fighter,
    Question,
    add_effect,
    landing,
    next_reaction,
    place,
)
from fracas.systems.cardenveil.actions.hiding import after_acting
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.conditions.definitions import DEFENCELESS, DOMINATED, MUTE
from fracas.systems.cardenveil.conditions.marks import PARRYING
from fracas.systems.cardenveil.conditions.mental import harm_refusal
from fracas.systems.cardenveil.conditions.sight_and_speech import sees
from fracas.systems.cardenveil.rolls import charmed_by, passes, wins_opposed_roll
from fracas.systems.cardenveil.turns.action_economy import OWN_REACTION, can_react, pay
from fracas.systems.cardenveil.weapons.hands import held_with
from fracas.systems.cardenveil.weapons.properties import BULWARK, CONTROL, COUNTER_THRUST

BASTION: Final = "bastion"
DETER: Final = "deter"
COUNTER: Final = "counter"
BASTION_RULE: Final = "cardenveil.bastion"


def _bastion_difficulty(fight: Fight, guard: Fighter, ward: Fighter) -> int:
    return 3 + int(2 * fight.distance(guard, ward) * fight.square_metres)


def _bastion_skill(guard: Fighter, ward: Fighter) -> str:
    return "insight" if charmed_by(guard, ward) else "acrobatics"


def _can_intercept(fight: Fight, guard: Fighter, ward: Fighter) -> bool:
    """Not from so far that no roll would do."""
    best = 20 + guard.stat(_bastion_skill(guard, ward))
    if _bastion_difficulty(fight, guard, ward) > best or guard.flagged(NO_MOVEMENT) is not None:
        return False
    friendly = guard.side == ward.side and not guard.has(DOMINATED)
    if not (friendly or charmed_by(guard, ward)) or not sees(fight, guard, ward):
        return False
    if not guard.effects or fight.distance(guard, ward) <= 1:
        return True
    return fight.game.path_refusal(fight, guard, [landing(fight, guard, ward.square)]) is None


def _can_deter(fight: Fight, who: Fighter, attacker: Fighter) -> bool:
    return who.flagged(MUTE) is None and harm_refusal(fight, who, attacker) is None


def _offer_to_others(fight: Fight, question: Question, deterrable: bool) -> None:
    attacker, ward, control = question.whom, question.target, fight.squares(CONTROL)
    for other in fight.fighters:
        friend = other.sides_with(ward)
        if other.status != UP or other is ward or other is attacker or other.hidden:
            continue
        guards = friend and _can_intercept(fight, other, ward)
        near = deterrable and friend and fight.distance(other, attacker) <= control
        deters = near and _can_deter(fight, other, attacker) and fight.sees(other, attacker)
        if (guards or deters) and can_react(other):
            if guards:
                question.offer(other, BASTION)
            if deters:
                question.offer(other, DETER)


def _commit_to_parry(ctx: Context, fighter: Fighter) -> None:
    add_effect(ctx, fighter, Effect(PARRYING), quietly=True)


def _intercepts(ctx: Context, guard: Fighter, ward: Fighter) -> bool:
    fight = ctx.fight
    pay(ctx, guard, REACTION)
    ctx.emit("rushes", BASTION_RULE, guard, ward)
    after_acting(ctx, guard, hostile=False)
    difficulty = _bastion_difficulty(fight, guard, ward)
    if not passes(ctx, guard, _bastion_skill(guard, ward), difficulty, BASTION_RULE):
        return False
    if fight.distance(guard, ward) > 1:
        place(ctx, guard, ward.square, BASTION_RULE)
    if guard.alive and held_with(guard, BULWARK) is not None:
        _commit_to_parry(ctx, guard)
    return guard.alive


def intercepted(ctx: Context, attacker: Fighter, target: Fighter, what: str) -> Fighter:
    """Whoever takes an ability that is aimed at one creature: its target, or a Bastion."""
    question = Question("attacked", BASTION_RULE, attacker, target, what=what)
    _offer_to_others(ctx.fight, question, deterrable=False)
    while (choice := ctx.react(question)) is not None:
        if _intercepts(ctx, choice.who, target):
            return choice.who
    return target


def _can_counter(fight: Fight, target: Fighter, attacker: Fighter) -> bool:
    if held_with(target, COUNTER_THRUST) is None or target.flagged(DEFENCELESS) is not None:
        return False
    return can_react(target, converts=False) and harm_refusal(fight, target, attacker) is None


def offer_reactions(ctx: Context, swing: Swing, attack: Event) -> None:
    """One window, for the target and everyone who could stand up for it."""
    attacker, target, weapon = swing.attacker, attack.aimed_at(swing.target), swing.weapon
    question = Question("attacked", "cardenveil.resources", attacker, target, what=weapon.name)
    aimed = swing.use is None or swing.use.ability.area is None
    if not weapon.ranged and can_react(target):
        if aimed and _can_counter(ctx.fight, target, attacker):
            question.offer(target, COUNTER)
        if _can_deter(ctx.fight, target, attacker):
            question.offer(target, DETER)
    if aimed:
        _offer_to_others(ctx.fight, question, not weapon.ranged)
    while (choice := next_reaction(ctx, attack, question)) is not None:
        who = choice.who
        if choice.option == BASTION:
            if _intercepts(ctx, who, target):
                swing.target = who
                attack.redirect(who)
                question.choices = []
        elif choice.option == COUNTER:
            pay(ctx, who, OWN_REACTION)
            ctx.emit("counters", "cardenveil.unique-weapons", who, attacker)
            _commit_to_parry(ctx, who)
            swing.countered = True
            question.choices = [each for each in question.choices if each.option != BASTION]
        else:
            pay(ctx, who, REACTION)
            ctx.emit("deters", "cardenveil.deter", who, attacker)
            after_acting(ctx, who, hostile=True)
            if wins_opposed_roll(ctx, who, "intimidation", attacker, "insight", "cardenveil.deter"):
                swing.deterred = True
                question.choices = [each for each in question.choices if each.option != DETER]
    swing.target = attack.aimed_at(swing.target)
