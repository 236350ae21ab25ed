"""The odds of one attack, from the game's own rule run over every branch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, TypeVar

from fracas.core.abilities.aiming import reach_of
from fracas.core.board import Grid, nearest_in_reach
from fracas.core.branching import count_of
from fracas.core.descriptions.refusals import refused
from fracas.core.play.actions import Order, aim_refusal
from fracas.core.play.context import Context
from fracas.core.play.questions import YES
from fracas.core.rules.auras import refresh_auras
from fracas.core.rules.movement.occupancy import Bystanders
from fracas.core.state.conditions import ADVANTAGE
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.core.state.sheet import Ability, Weapon
from fracas.errors import InputError, RefusedError
from fracas.limits import MAX_ADVANTAGE
from fracas.locales import Message, Term, Vocabulary, fold, suggestion
from fracas.odds.distribution import Odds
from fracas.odds.interrupts import finish

if TYPE_CHECKING:
    from fracas.files.encounters.encounter import Encounter

Named = TypeVar("Named", bound=Fighter | Weapon | Ability)


def attack_odds(
    encounter: Encounter | str | PathLike[str],
    attacker: str,
    target: str,
    *,
    weapon: str | None = None,
    ability: str | None = None,
    advantage: int = 0,
    reaction: str = "none",
    how: str = "",
) -> Odds:
    """The odds of the HP that `target` loses to one attack or ability: `exact`, or else sampled.

    It is made from where both stand, or else from the nearest square in reach. `advantage` adds
    to what the position gives, and `reaction` is the target's, such as "dodge" or "parry".
    `how` is any ways of attacking that the prompt takes, such as "engaged, piercing".

    >>> import fracas
    >>> odds = attack_odds(fracas.example("aubaine", "en"), "Bertille", "Smuggler 1")
    >>> odds.critical  # a 12 on both dice
    Fraction(1, 144)
    """
    from fracas.files.encounters.encounter import Encounter, load

    fight = (encounter if isinstance(encounter, Encounter) else load(encounter)).fight.copy()
    actor, victim = (_find(name, fight.fighters, "target") for name in (attacker, target))
    if actor is victim:
        raise InputError(Message("odds.oneself", who=actor.name))
    victim.hidden, fight.vision = False, None
    _grant(fight, actor, advantage)
    order = _order(fight, actor, victim, weapon, ability)
    order.words = {_way(fight, order, typed): YES for typed in how.split(",") if typed.strip()}
    answer = _reaction(fight, reaction)
    square = _move_into_reach(fight, order, victim)
    refresh_auras(Context(fight))
    return order_odds(fight, order, victim, answer, square)


def order_odds(
    fight: Fight, order: Order, target: Fighter, reaction: str = "", at: str | None = None
) -> Odds:
    catalogues = fight.game.catalogues
    count = count_of(fight, order, [target.id], reaction)
    finish(count)
    result = count.forecast(target.id)
    if reaction and not result.reacted:
        raise RefusedError(
            Message("odds.cannot_react", who=target.name, what=Term(reaction)), catalogues
        )
    what = Term((order.ability or order.arm).name)
    title = Message("odds.attack", who=order.actor.name, whom=target.name, what=what)
    sheet = target.sheet
    average = Message("odds.hp_roll", who=target.name, dice=str(sheet.hp_roll), hp=sheet.hp)
    notes = (average,) if sheet.hp_roll else ()
    chances = (result.hit, result.critical, result.drop)
    return Odds(result.losses, *chances, at, title, catalogues, result.samples, notes)


def _find(name: str, things: Sequence[Named], kind: str) -> Named:
    for thing in things:
        if fold(name) in map(fold, (thing.name, *getattr(thing, "aliases", ()))):
            return thing
    hint = suggestion(name, [each.name for each in things])
    raise InputError(Message("line.unknown", kind=Term(kind, "kind"), word=name[:80], hint=hint))


def _grant(fight: Fight, actor: Fighter, advantage: int) -> None:
    if advantage and not fight.game.has_advantage:
        raise InputError(Message("refusal.no_advantage"))
    if abs(advantage) > MAX_ADVANTAGE:
        raise InputError(Message("odds.advantage", limit=MAX_ADVANTAGE))
    if advantage:
        # Of two effects of one condition only one counts, so this one replaces its own.
        own = actor.effect(ADVANTAGE)
        actor.effects.insert(0, Effect(ADVANTAGE, level=advantage + (own.level if own else 0)))


def _order(
    fight: Fight, actor: Fighter, target: Fighter, weapon: str | None, ability: str | None
) -> Order:
    game, sheet = fight.game, actor.sheet
    arm = None
    if weapon is not None:
        bare = Vocabulary(game.catalogues).identify("weapon", weapon) == "unarmed"
        arm = sheet.unarmed if bare else _find(weapon, sheet.weapons, "weapon")
        game.wield(actor, arm)
    if ability is None:
        return Order(game.actions["attack"], actor, target, arm)
    modes = [
        replace(a, name=f"{a.name} {a.mode}", aliases=(a.mode,))
        for a in abilities_of(actor)
        if a.mode
    ]
    used = _find(ability, [*abilities_of(actor), *modes], "ability")
    return Order(game.actions["use"], actor, target, arm, used)


def _way(fight: Fight, order: Order, typed: str) -> str:
    catalogues = fight.game.catalogues
    vocabulary = Vocabulary(catalogues)
    flags = [param for param in order.action.params if param.kind == "flag"]
    for flag in flags:
        if vocabulary.spells(typed.strip(), flag.marker):
            return flag.name
    known = [Term(flag.marker, "marker") for flag in flags]
    key = "odds.no_way" if known else "odds.one_way"
    raise InputError(Message(key, word=typed.strip()[:80], known=known), catalogues)


def _reaction(fight: Fight, typed: str) -> str:
    game, vocabulary = fight.game, Vocabulary(fight.game.catalogues)
    if vocabulary.spells(typed, "no"):
        return ""
    for reaction in game.defences:
        if vocabulary.spells(typed, reaction):
            return reaction
    raise InputError(Message("odds.no_reaction", word=typed[:80], known=["none", *game.defences]))


def _reach(order: Order) -> float:
    ability = order.ability
    if ability is None:
        return order.arm.reach
    from_the_user = ability.area is not None and not ability.area.is_thrown
    return ability.area.metres if ability.area and from_the_user else reach_of(order, ability)


def _move_into_reach(fight: Fight, order: Order, target: Fighter) -> str | None:
    """Gives the attacker's new square, if it needed one. An ability's price is not looked at."""
    actor, grid, square = order.actor, fight.grid, None
    legal = order.ability is None and aim_refusal(fight, order) is None
    if grid is not None and not legal and not fight.reaches(actor, target, _reach(order)):
        reach = fight.squares(_reach(order))
        found = _nearest(fight, grid, actor, target, reach)
        if found < 0:
            # It would open the doors on its way.
            fight.grid = grid = grid.thrown_open()
            found = _nearest(fight, grid, actor, target, reach)
        if found < 0:
            raise RefusedError(Message("odds.unreachable", who=actor.name, whom=target.name))
        actor.square, square = found, grid.name(found)
    if order.ability is None and (why_not := aim_refusal(fight, order)) is not None:
        raise refused(fight, why_not)
    return square


def _nearest(fight: Fight, grid: Grid, actor: Fighter, target: Fighter, reach: int) -> int:
    crowd = Bystanders(fight, grid, actor, everyone=True)
    return nearest_in_reach(
        grid, crowd, actor.square, actor.size, target.square, target.size, reach
    )
