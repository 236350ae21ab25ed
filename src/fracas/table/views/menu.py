"""What a creature can do, as forms: one for each action, weapon and ability."""

from collections.abc import Sequence

from fracas.core.abilities.aiming import needs_square, needs_start, price_refusal, reach_of
from fracas.core.abilities.legal_orders import Offer, filled, offers, offers_of
from fracas.core.branching import copy_order
from fracas.core.descriptions.explanations import explain_ability
from fracas.core.descriptions.game_wording import explainer_of
from fracas.core.play.actions import BY_GM, Action, Order, Param, Refusal, aim_refusal
from fracas.core.play.questions import YES
from fracas.core.rulebook import bookkeeping
from fracas.core.rules.ability_costs import modified_price
from fracas.core.rules.limited_uses import uses_left
from fracas.core.rules.movement.move_action import MOVE, destinations, route
from fracas.core.state.clauses import CHOSEN
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.core.state.sheet import SELF, SQUARE, Ability
from fracas.files.bundled_content import bundled_entries
from fracas.locales import Vocabulary, Words
from fracas.table.commands.answers import asked
from fracas.table.commands.registry import commands
from fracas.table.history.records import (
    PendingQuestion,
)
from fracas.table.lines.writing import line_of, value_of
from fracas.table.seats import Seat
from fracas.table.views.costs import substitute_cost
from fracas.table.views.creature_details import weapon_data
from fracas.table.views.menu_types import (
    AbilityView,
    FormView,
    MenuView,
    RefusalView,
)


def menu(
    known: Fight, seat: Seat, name: str, question: PendingQuestion | None, words: Words
) -> MenuView | None:
    """None if the seat plays nobody."""
    actor = _actor(known, seat, name, question)
    if actor is NOBODY:
        return None
    verbs = granted_verbs(question, actor)
    if question and verbs:
        actions = [known.game.actions[verb] for verb in verbs if verb in known.game.actions]
        found = [
            offer if offer.blanks else Offer(offer.order, [], None)
            for action in actions
            for offer in offers_of(known, actor, action, timed=False)
            if offer.blanks or is_an_answer(known, offer.order, question)
        ]
    else:
        found = _with_the_aimless(known, actor, offers(known, actor)) if actor.alive else []
    groups: dict[object, list[Offer]] = {}
    for offer in found:
        order = offer.order
        groups.setdefault((order.action.id, order.weapon, order.ability), []).append(offer)
    walks = any(o.order.action.id == MOVE.id and o.refusal is None for o in found)
    squares = _walkable(known, actor) if walks and (verbs or not question) else []
    forms = [_offered_form(known, group, words) for group in groups.values()]
    payable = {form["cost"] for form in forms if not all(o["refusal"] for o in form["offers"])}
    substitutes = {cost: substitute_cost(known, actor, cost) for cost in payable if not verbs}
    return {
        "actor": actor.name,
        "granted": bool(verbs),
        "forms": [{**form, "paid_with": substitutes.get(form["cost"], "")} for form in forms],
        "reach": [known.grid.name(square) for square in squares if known.grid],
    }


def _walkable(known: Fight, mover: Fighter) -> list[int]:
    """Less the squares that the game bars, as fear does. Paths are only found if it bars any."""
    grid, refusal = known.grid, known.game.path_refusal
    squares = sorted(square for square in destinations(known, mover) if square != mover.square)
    allowed = [square for square in squares if refusal(known, mover, [square]) is None]
    if grid is None or allowed == squares:
        return squares
    paths = (route(known, grid, Order(MOVE, mover, square=square)) for square in allowed)
    return [path[-1] for path in paths if path and refusal(known, mover, path) is None]


def _with_the_aimless(known: Fight, actor: Fighter, found: list[Offer]) -> list[Offer]:
    """An attack or an ability that has nobody to aim at keeps its form, which says so."""
    actions = known.game.actions
    offered = {(offer.order.action.id, offer.order.ability) for offer in found}
    orders = [
        Order(actions["attack"], actor, weapon=weapon)
        for weapon in (actor.sheet.weapons or (actor.sheet.unarmed,) if "attack" in actions else ())
    ] + [
        Order(actions["use"], actor, ability=ability)
        for ability in abilities_of(actor)
        if "use" in actions and not ability.trigger
    ]
    aimless = [
        Offer(
            order,
            [param for param in order.action.params if param.kind in ("target", "targets")],
            Refusal("nobody_in_sight", order.action.rule, actor),
        )
        for order in orders
        if (order.action.id, order.ability) not in offered
        if order.action.applies is None or order.action.applies(known, actor)
    ]
    places = {id: place for place, id in enumerate(actions)}
    return sorted(found + aimless, key=lambda offer: places.get(offer.order.action.id, 0))


def granted_verbs(question: PendingQuestion | None, actor: Fighter) -> list[str]:
    """The actions that the pending question lets it take out of turn."""
    return list(question["verbs"]) if question and question.get("seat") == actor.id else []


def is_an_answer(known: Fight, order: Order, question: PendingQuestion) -> bool:
    line = line_of(known, order, Words("en", known.game.catalogues), with_actor=False)
    return [order.actor.id, line] in question["choices"]


def _actor(known: Fight, seat: Seat, name: str, question: PendingQuestion | None) -> Fighter:
    own = [fighter for fighter in seat.known(known) if seat.plays(fighter)]
    acting = known.game.acting(known)
    likeliest = [
        *(fighter for fighter in own if fighter.name == name),
        *(asked(known, question, seat) if question and question["form"] == "command" else ()),
        *(known.fighters[id] for id in sorted(acting, key=lambda id: id != known.active)),
        known.fighter(seat.hero),
        *own,
    ]
    return next((fighter for fighter in likeliest if fighter in own), NOBODY)


def _offered_form(known: Fight, group: list[Offer], words: Words) -> FormView:
    order, english = group[0].order, Words("en", known.game.catalogues)
    action, ability = order.action, order.ability
    if all(offer.refusal and offer.refusal.key == "not_your_turn" for offer in group):
        group = group[:1]  # most seats are waiting, and one offer says so as well as twenty
    if ability and any(each.blanks for each in group):  # which puts the other checks off
        spent = price_refusal(known, order, ability)
        group = [Offer(each.order, each.blanks, each.refusal or spent) for each in group]
    aimed = any(offer.order.targets for offer in group)  # a game may widen what is for oneself
    params = [
        p for p in action.params if _applies(known, order, p) or (aimed and p.kind == "targets")
    ]
    needed = {param for offer in group for param in offer.blanks}
    return {
        **form_of(known, action, order.actor, params),
        "cost": known.game.cost_of(known, order),
        "attacks": action.attacks,
        "weapon": weapon_data(known, order.actor, order.weapon) if order.weapon else None,
        "ability": _ability(known, order, ability, words) if ability else None,
        "needs": [p.name for p in params if p in needed or filled(order, p) or not p.optional],
        "offers": [
            {
                "line": line_of(known, offer.order, english),
                "values": _values(known, offer.order, params, english),
                "complete": not offer.blanks,
                "refusal": refusal_data(offer.refusal),
            }
            for offer in group
        ],
    }


def _applies(known: Fight, order: Order, param: Param) -> bool:
    """A form leaves out what means nothing for its weapon or its ability."""
    ability = order.ability
    if param.kind == "flag" and order.weapon is not None:
        if param.name in Vocabulary(known.game.catalogues).ids("property"):
            return param.name in order.weapon.properties
        return not (order.action.attacks and _rules_out(known, order, param.name))
    if ability is None:
        return True
    if param.kind == "square":
        return needs_square(known, ability)
    if param.kind == "squares":
        return needs_start(known, ability)
    if param.kind == "mode":
        return ability.mode != ""
    if param.kind == "targets" and ability.area:
        return known.grid is None or (
            ability.affects is not None and CHOSEN in ability.affects.kinds
        )
    if param.kind == "targets":
        return ability.target not in (SELF, SQUARE)
    return ability.rides if param.kind == "weapon" else True


def _rules_out(known: Fight, order: Order, flag: str) -> bool:
    """Does that way of attacking bring a refusal which not even the GM can lift?"""
    flagged = copy_order(order, known)
    flagged.words = order.words | {flag: YES}
    with_it, without = (aim_refusal(known, each) for each in (flagged, order))
    return with_it is not None and with_it.firm and not (without is not None and without.firm)


def _ability(known: Fight, order: Order, ability: Ability, words: Words) -> AbilityView:
    user, area = order.actor, ability.area
    afar = area.is_thrown or needs_start(known, ability) if area else ability.target != SELF
    return {
        "name": ability.name,
        "mode": ability.mode,
        "text": ability.text,
        "explained": explain_ability(known, user, [ability]).said(words),
        "spends": {id: modified_price(user, ability, n) for id, n in ability.spends.items()},
        "numbers": known.game.numbers_for(user, ability),
        "hp_cost": "" if ability.hp_cost is None else str(ability.hp_cost),
        "item": ability.item,
        "tags": sorted(ability.tags),
        "left": uses_left(user, ability) if ability.stock or ability.item else None,
        "reach": reach_of(order, ability) if afar else 0,
        "difficulty": explainer_of(known).difficulty(user, ability) if ability.save else 0,
        "area": {"shape": area.shape, "metres": area.metres} if area else None,
        "max_targets": None if area else ability.max_targets,
    }


def _values(
    known: Fight, order: Order, params: list[Param], english: Words
) -> dict[str, str | list[str]]:
    def value(param: Param) -> str | list[str]:
        if param.kind == "targets":
            return [target.name for target in order.targets]
        if param.kind == "terms":
            return list(order.terms(param.name))
        if param.kind in ("term", "flag"):
            return order.word(param.name)
        return value_of(known, order, param, english)

    return {param.name: value(param) for param in params if filled(order, param)}


def actions_ahead(fight: Fight, who: Fighter, answer: str) -> list[str]:
    """What it could still declare before giving that answer."""
    return [
        action.id
        for action in fight.game.actions.values()
        if action.precedes and action.precedes == answer
        if any(offer.refusal is None for offer in offers_of(fight, who, action))
    ]


def rulings(fight: Fight) -> list[FormView]:
    """The forms of the GM's own commands."""
    by_gm = [action for action in commands(fight.game).values() if action.timing == BY_GM]
    return [form_of(fight, action, NOBODY, action.params) for action in by_gm]


def newcomers(fight: Fight, language: str) -> list[str]:
    """What the GM can `add` by name."""
    present = [fighter.sheet.name for fighter in fight.fighters if not fighter.hero]
    ready_made = [entry["name"] for entry in bundled_entries(fight.game, "creatures", language)]
    return list(dict.fromkeys(present + ready_made))


def form_of(fight: Fight, action: Action, actor: Fighter, params: Sequence[Param]) -> FormView:
    return {
        "action": action.id,
        "rule": action.rule,
        "timing": action.timing,
        "aside": action.aside,
        "params": [
            {
                "name": param.name,
                "kind": param.kind,
                "marker": param.marker,
                "low": param.low,
                "high": param.high,
                "options": _options(fight, param, actor),
            }
            for param in params
        ],
        "needs": [param.name for param in params if not param.optional],
    }


def _options(fight: Fight, param: Param, actor: Fighter) -> list[tuple[str, str]]:
    """Each word that the parameter can take, with its group in the catalogues."""
    if param.kind == "weapon":
        return [(weapon.name, "") for weapon in actor.sheet.weapons]
    hand = dict.fromkeys(fight.game.card_name(card) for card in actor.cards)
    if hand and set(hand) <= set(param.choices) and len(param.groups) < 2:
        return [(card, "") for card in hand]
    if param.choices:
        return [(choice, "".join(param.groups[:1])) for choice in param.choices]
    if not param.groups:
        return []
    vocabulary = Vocabulary(fight.game.catalogues)
    terms = {term: group for group in param.groups for term in vocabulary.ids(group)}
    if "condition" in param.groups:
        unlisted = bookkeeping(fight.game)
        terms = {term: group for term, group in terms.items() if term not in unlisted}
        terms |= dict.fromkeys(fight.conditions, "condition")
    if "side" in param.groups:
        terms = {fighter.side: "side" for fighter in fight.fighters}
    if "skill" in param.groups:
        english = Words("en", fight.game.catalogues)
        terms |= {name: "skill" for name in actor.sheet.stats if _is_own(name, english)}
    return list(terms.items())


def _is_own(stat: str, english: Words) -> bool:
    """A skill of the user's invention, rather than a number that the game derives."""
    return english.term(stat) == stat and stat != stat.lower()


def refusal_data(refusal: Refusal | None) -> RefusalView | None:
    if refusal is None:
        return None
    return {
        "key": refusal.key,
        "rule": refusal.rule,
        "who": refusal.who.name,
        "whom": refusal.whom.name,
        "amount": refusal.amount,
        "what": refusal.what,
        "firm": refusal.firm,
    }
