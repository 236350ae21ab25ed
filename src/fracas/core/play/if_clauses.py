"""Whether an `if` holds."""

from typing import Final

from fracas.core.play.amounts import asks_gm, result_of
from fracas.core.play.questions import NO, YES, Question
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import has_condition, includes, pick
from fracas.core.state.clauses import OTHER, SELF, SOURCE, SUBJECT, TARGET, Fact
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.modifiers import ROLL
from fracas.dice.deferred import has_dice

PARTIES: Final = (SELF, TARGET, SUBJECT, OTHER, SOURCE)


def holds(fact: Fact | None, scope: Scope) -> bool:
    return fact is None or _holds(fact, scope, scope.target)


def needs_play(fact: Fact) -> bool:
    """Does it take a die or the GM's word? Then it cannot be known before the order is given."""
    rolled = fact.roll is not None and (has_dice(fact.roll) or asks_gm(fact.roll))
    return rolled or fact.kind == "ask" or any(needs_play(part) for part in fact.parts)


def _holds(fact: Fact, scope: Scope, one: Fighter) -> bool:
    """`one` is the creature that it is about."""
    kind = fact.kind
    if kind == "all":
        return all(_holds(part, scope, one) for part in fact.parts)
    if kind == "any":
        return any(_holds(part, scope, one) for part in fact.parts)
    if kind == "not":
        return not _holds(fact.parts[0], scope, one)
    if kind in PARTIES:
        party = _party(kind, scope)
        return party is not NOBODY and _holds(fact.parts[0], scope, party)
    if kind == "event":
        return any(tag in scope.tags for tag in fact.words)
    if kind == "suit":
        tags = () if scope.card < 0 else scope.fight.game.card_tags(scope.card)
        return any(word in tags for word in fact.words)
    if kind == "compare":
        return fact.roll is not None and result_of(fact.roll, scope, ROLL) > 0
    if kind == "ask":
        question = Question("fact", "core.text", scope.user, what=fact.words[0])
        return scope.ctx is None or scope.ctx.ask(NOBODY, question, (YES, NO)) == YES
    return one is not NOBODY and _is_true_of(one, fact, scope)


def _party(kind: str, scope: Scope) -> Fighter:
    if kind == SOURCE:
        return scope.source
    if kind == SELF:
        return scope.user
    return scope.target if kind == TARGET else scope.subject if kind == SUBJECT else scope.other


def _is_true_of(one: Fighter, fact: Fact, scope: Scope) -> bool:
    kind, who = fact.kind, fact.who
    if kind == "hp_at_most":
        if fact.out_of:
            return one.hp * fact.out_of <= one.sheet.hp * fact.number
        return one.hp <= fact.number
    if kind == "has":
        return any(has_condition(one, condition) for condition in fact.words)
    if kind == "tag":
        return any(tag in one.sheet.tags for tag in fact.words)
    if kind == "wields":
        return any(word in each.tags for each in one.held for word in fact.words)
    if kind == "size_at_most":
        return one.size <= fact.number
    if kind == "farther_than":
        return scope.fight.distance(scope.user, one) > scope.fight.squares(fact.metres)
    if kind == "near_square":
        grid, reach = scope.fight.grid, scope.fight.squares(fact.metres)
        if grid is None or scope.square < 0:
            return grid is None
        return grid.distance(one.square, one.size, scope.square, 1) <= reach
    if kind == "near" and who is not None:
        others = [other for other in pick(who, scope) if other is not one]
        return any(scope.fight.reaches(one, other, fact.metres) for other in others)
    return who is not None and includes(who, scope, one)
