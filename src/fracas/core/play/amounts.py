"""Filling in the names of an amount, such as `spent` or `stacks(Embers)`, as it is used."""

from typing import Final

from fracas.core.play.questions import Question
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import count_of, pick, stacks_on
from fracas.core.state.clauses import SELF, TARGET, Named
from fracas.core.state.conditions import AURA
from fracas.core.state.fighter import NOBODY, TEMPORARY_HP
from fracas.dice import Roll, pools
from fracas.dice.deferred import (
    Deferred,
    deferred_parts,
    is_deferred,
    substituted,
    with_changed_scores,
)

SCORE: Final = "score"  # of a creature that is not known when the amount is read
WEAPON: Final = "weapon"
STACKS: Final = "stacks"
COUNT: Final = "count"
ASK: Final = "ask"
MOST_ASKED: Final = 999
OF_THE_BEARER: Final = ("level", "hp", "max_hp", TEMPORARY_HP, "held")  # these need no fight
OF_THE_USE: Final = (WEAPON, "spent", "dealt", "rolled", "amount", "card", "covered", "travelled")


def dice_of(amount: Roll, scope: Scope) -> Roll:
    """Plain dice, with a number for each name."""
    if scope.ctx is not None and scope.user.effects:
        own = scope.effect is None or scope.effect.source in (-1, scope.user.id)
        if own and (changes := scope.ctx.game.changed_scores(scope.user)):
            amount = with_changed_scores(amount, changes)
    if not is_deferred(amount):
        return amount

    def value(name: Deferred) -> int:
        assert isinstance(name, Named)
        return _value(name, scope)

    return substituted(amount, value)


def result_of(amount: Roll, scope: Scope, purpose: str) -> int:
    dice = dice_of(amount, scope)
    if scope.ctx is None or not pools(dice):
        return dice.highest()
    return scope.ctx.roll(dice, scope.user, purpose)


def asks_gm(amount: Roll) -> bool:
    return any(isinstance(part, Named) and part.name == ASK for part in deferred_parts(amount))


def _value(name: Named, scope: Scope) -> int:
    kind, user, effect = name.name, scope.user, scope.effect
    if kind == STACKS:
        return _stacks(name, scope)
    if kind == COUNT:
        return 0 if name.who is None else count_of(name.who, scope)
    if kind == ASK:
        return _asked(name, scope)
    if kind == SCORE:
        giver = NOBODY if effect is None else scope.fight.fighter(effect.source)
        return scope.fight.game.in_dice((user if giver is NOBODY else giver).sheet.stats, name.word)
    if kind == "level":
        return user.sheet.stats.get(kind, 1)
    if kind == "hp":
        return user.hp
    if kind == "max_hp":
        return user.sheet.hp
    if kind == TEMPORARY_HP:
        return user.count(kind)
    if kind == "held":
        return 0 if effect is None else effect.held
    if kind == "amount":
        return scope.amount
    if kind == "card":
        return 0 if scope.card < 0 else scope.fight.game.card_value(scope.card)
    return _of_the_use(kind, scope)


def _asked(name: Named, scope: Scope) -> int:
    """The GM is asked once for the whole use."""
    ctx, answers = scope.ctx, {} if scope.use is None else scope.use.answers
    if ctx is not None and name.word not in answers:
        question = Question("fact", "core.text", scope.user, what=name.word)
        answers[name.word] = ctx.number(question, name.usual, 0, MOST_ASKED)
    return answers.get(name.word, name.usual)


def _stacks(name: Named, scope: Scope) -> int:
    """The user's, unless it says whose. In an aura, that is the aura's owner."""
    who, effect = name.who, scope.effect
    if who is None and effect is not None and effect.condition.kind == AURA and scope.ctx:
        return stacks_on(scope.source, name.word)
    if who is None or who.kinds == (SELF,):
        return stacks_on(scope.user, name.word)
    bearers = [scope.target] if who.kinds == (TARGET,) else pick(who, scope)
    return sum([stacks_on(bearer, name.word) for bearer in bearers])


def _of_the_use(kind: str, scope: Scope) -> int:
    use, ctx = scope.use, scope.ctx
    if use is None or ctx is None:
        return 0
    if kind == WEAPON:
        if use.weapon_damage < 0:
            use.weapon_damage = ctx.game.weapon_damage(ctx, use)
        return use.weapon_damage
    if kind == "travelled":
        grid = ctx.fight.grid
        return 1 if grid is None else grid.distance(use.start, 1, use.user.square, 1)
    if kind == "covered":
        return max(1, use.covered.count(scope.target))
    return use.spent if kind == "spent" else use.dealt if kind == "dealt" else use.roll_before
