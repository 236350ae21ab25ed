"""Reading a command line, `[Actor:] verb parameters`, in either language."""

from collections.abc import Collection

from fracas.core.play.actions import BY_GM, Action, Order
from fracas.core.rules.turns import END
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.errors import RefusedError
from fracas.locales import Message, Term, fold, suggestion
from fracas.table.lines.matching import Matcher, Tokens
from fracas.table.lines.names import Names, split_actor
from fracas.table.lines.writing import usage

FREE_ROLL = "roll"
_QUOTED = 80  # characters of a line that an error repeats


def parse_order(
    line: str, actions: Collection[Action], names: Names, actor: Fighter | None = None
) -> Order:
    """Raises `RefusedError` if the line cannot be read. It may still be illegal."""
    named, rest = split_actor(line, names.known)
    tokens = Tokens(rest)
    verbs: dict[str, list[Action]] = {}
    for action in actions:
        for form in names.vocabulary.forms("action", action.id):
            verbs.setdefault(form, []).append(action)
    failed = []
    for start, candidates in tokens.named(0, verbs):
        for action in candidates:
            order = Order(action, _who_acts(action, named or actor, names, rest))
            matcher = Matcher(order, tokens, names)
            if matcher.fill(start):
                return _in_its_mode(order, names)
            failed.append(matcher)
    nearest = max(failed, key=lambda matcher: matcher.reached, default=None)
    problem = (
        _no_verb(tokens, actions, names) if nearest is None else _mismatch(nearest, tokens, names)
    )
    raise RefusedError(problem, names.fight.game.catalogues)


def _in_its_mode(order: Order, names: Names) -> Order:
    """A name stands for all the modes of an ability, until one is named."""
    named, mode = order.ability, order.words.pop("mode", "")
    if named is None:
        return order
    alike = [
        each for each in [*names.granted, *abilities_of(order.actor)] if each.name == named.name
    ]
    fitting = [each for each in alike if fold(each.mode) == fold(mode)]
    if not fitting:
        modes = list(dict.fromkeys(each.mode for each in alike if each.mode))
        problem = Message(
            "line.which_mode" if modes else "line.no_modes", what=named.name, modes=modes
        )
        raise RefusedError(problem, names.fight.game.catalogues)
    granted = [each for each in fitting if each in names.granted]
    order.ability = granted[0] if granted else named if named in fitting else fitting[0]
    return order


def obvious_actor(fight: Fight) -> Fighter:
    """Nobody while several could act and none has begun."""
    acting = fight.game.acting(fight)
    if len(acting) == 1:
        return fight.fighters[acting[0]]
    return fight.fighters[fight.active] if fight.active in acting else NOBODY


def _who_acts(action: Action, named: Fighter | None, names: Names, line: str) -> Fighter:
    fight = names.fight
    acting = fight.game.acting(fight)
    if action.timing == BY_GM:
        return NOBODY
    if named is not None:
        return named
    if action.id == FREE_ROLL or (action is END and fight.active < 0):
        return NOBODY
    if (actor := obvious_actor(fight)) is not NOBODY:
        return actor
    if action.aside or action.id == END.id:
        return NOBODY
    those = [fight.fighters[id].name for id in acting if fight.fighters[id] in names.known]
    problem = Message("line.who", names=those, example=(those or ["…"])[0], line=line[:_QUOTED])
    raise RefusedError(problem, fight.game.catalogues)


def _no_verb(tokens: Tokens, actions: Collection[Action], names: Names) -> Message:
    head, colon, _ = tokens.text.partition(":")
    if colon and len(head) <= _QUOTED:
        hint = suggestion(head, [fighter.name for fighter in names.known])
        return Message("line.unknown", kind=Term("target", "kind"), word=head, hint=hint)
    typed = tokens.at(0)[:_QUOTED]
    hint = suggestion(typed, [names.words.term(action.id, "action") for action in actions])
    return Message("line.no_verb", word=typed, hint=hint)


def _mismatch(matcher: Matcher, tokens: Tokens, names: Names) -> Message:
    at, param, order = matcher.reached, matcher.wanted, matcher.order
    if matcher.ambiguous:
        name, number = matcher.ambiguous
        return Message("line.ambiguous", name=name, number=number, whole=f"{name} {number}")
    form = usage(order.action, names.words)
    rest = tokens.typed(at, len(tokens))[:_QUOTED] if at < len(tokens) else ""
    if param is None:
        return Message("line.extra", word=rest, usage=form)
    kind = Term(param.groups[0] if param.groups else param.kind, "kind")
    if not rest:
        return Message("line.missing", kind=kind, usage=form)
    if param.kind == "number":
        return Message("line.number", word=rest, low=param.low, high=param.high, usage=form)
    return Message("line.unknown", kind=kind, word=rest, hint=names.hint(rest, param, order.actor))
