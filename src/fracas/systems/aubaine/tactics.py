"""What tactics make of Aubaine: two Light weapons, Medicine, reloading, running and dodging."""

from typing import Final

from fracas.kit import (
    NOBODY,
    UP,
    Ability,
    Candidate,
    Context,
    Fight,
    Fighter,
    Order,
    Sheet,
    SkilledTactics,
    Tactics,
    TurnState,
    Weapon,
    attempt,
    speed,
    walk_budget,
)
from fracas.systems.aubaine.abilities.in_place_of_an_attack import is_one_attack
from fracas.systems.aubaine.actions.movement import STAND
from fracas.systems.aubaine.conditions.definitions import (
    AGONIE,
    ASLEEP,
    DISENGAGED,
    FIRED,
    GLYPH_OF,
    GRAPPLING,
    HIDDEN,
    PRONE,
    READIED,
    RESTRAINED,
    RUNNING,
)
from fracas.systems.aubaine.dying import STABILISE
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.weapons.cylinder import RELOAD, is_empty
from fracas.systems.aubaine.weapons.hands import WIELD, free_hands
from fracas.systems.aubaine.weapons.light_weapons import follow_up
from fracas.systems.aubaine.weapons.properties import CONTACT, LIGHT

_TWO_ATTACKS: Final = 1.7  # of one, as the second takes the Bonus Action
_CLEAR_EDGE: Final = 2  # on an opposed roll
_ADVANTAGE_GAIN: Final = 0.25  # of the damage of those who strike a foe held or prone


class SimpleAubaineTactics(Tactics):
    def play(self, ctx: Context, actor: Fighter) -> None:
        if is_empty(actor, actor.weapon):
            attempt(ctx, Order(RELOAD, actor))
        super().play(ctx, actor)


class AubaineTactics(SkilledTactics):
    def __init__(self) -> None:
        super().__init__()
        self.ignored_conditions |= {
            AGONIE,
            RUNNING,
            DISENGAGED,
            READIED,
            FIRED,
            GLYPH_OF,
            GRAPPLING,
        }

    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        return [*super().candidates(fight, sheet), Candidate(fight, STABILISE, rescues=True)]

    def uses_per_turn(self, sheet: Sheet, candidate: Candidate) -> float:
        paired = _second_light_weapon(sheet, candidate.weapon, candidate.ability) is not None
        return 2.0 if paired else 1.0

    def score_factor(self, turn: TurnState, candidate: Candidate) -> float:
        """An attack with a Light weapon counts the second, for which it keeps the Bonus Action."""
        actor = turn.actor
        weapon = candidate.weapon
        if weapon is not None and edition_of(turn.fight.game).weapon_refusal(actor, weapon):
            return 0.0
        if is_one_attack(candidate.ability) and follow_up(actor) is not None:
            return 0.0
        paired = _second_light_weapon(actor.sheet, candidate.weapon, candidate.ability) is not None
        opens = paired and actor.count("action") > 0 and actor.count("bonus_action") > 0
        return _TWO_ATTACKS if opens else 1.0

    def rescue_factor(self, turn: TurnState, dying: Fighter) -> float:
        """The dying fight on, so there is less hurry while their count is high."""
        return 1.5 if dying.count(AGONIE.id) <= 1 else 1.0

    def prepare(self, ctx: Context, turn: TurnState) -> None:
        actor = turn.actor
        if actor.status == UP and actor.has(PRONE) and attempt(ctx, Order(STAND, actor)):
            turn.refresh()
        if is_empty(actor, actor.weapon) and not _has_another_shot(actor):
            foe = turn.nearest  # with one at hand, it would rather strike
            at_hand = foe is not NOBODY and ctx.fight.close(actor, foe, CONTACT, True)
            if not at_hand and attempt(ctx, Order(RELOAD, actor)):
                turn.refresh()
        if (hold := _wrestling(turn)) is not None and attempt(ctx, hold):
            turn.has_attacked = True
            turn.refresh()

    def before_order(self, ctx: Context, turn: TurnState, order: Order) -> None:
        """A Light weapon in each hand, if it is about to strike with one."""
        actor = turn.actor
        partner = _second_light_weapon(actor.sheet, order.weapon, order.ability)
        if partner is None or (partner in actor.held and order.weapon in actor.held):
            return
        if actor.count("action"):
            attempt(ctx, Order(WIELD, actor, weapon=order.weapon))
            second = Order(WIELD, actor, weapon=partner)
            second.words["offhand"] = "offhand"
            attempt(ctx, second)

    def when_out_of_range(self, ctx: Context, turn: TurnState, target: Fighter, reach: int) -> None:
        """It runs, unless that would only hand the first blow to a foe who is coming anyway."""
        fight, actor = ctx.fight, turn.actor
        coming = not turn.is_shooter(target) and fight.distance(actor, target) <= speed(target) + 1
        below = fight.height(actor) < fight.height(target)  # a cliff may cost more than it has left
        out_of_movement = (below or walk_budget(fight, actor) < 4) and speed(actor) > 0
        if out_of_movement and not coming and attempt(ctx, Order(ctx.game.actions["run"], actor)):
            self.approach(ctx, turn, target, reach)

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        super().spend_the_rest(ctx, turn)
        fight, actor, actions = ctx.fight, turn.actor, ctx.game.actions
        if not actor.count("action"):
            return
        for other in fight.fighters:
            if other.side != actor.side:
                if other.has(HIDDEN, actor.id) and fight.knows_of(actor, other):
                    attempt(ctx, Order(actions["search"], actor))
            elif other.has(ASLEEP):
                attempt(ctx, Order(actions["wake"], actor, other))
        if actor.has(FIRED):
            attempt(ctx, Order(RELOAD, actor))
        if turn.nearest is not NOBODY:
            attempt(ctx, Order(actions["hide" if _should_hide(turn) else "dodge"], actor))


def _should_hide(turn: TurnState) -> bool:
    """A shooter that it would likely elude cannot aim at it at all."""
    actor = turn.actor
    stealth = actor.stat("dexterity") + actor.stat("stealth")
    keenest = max(foe.stat("spirit") + foe.stat("perception") for foe in turn.foes)
    return (
        turn.is_shooter(turn.nearest) and stealth >= keenest + _CLEAR_EDGE and not actor.has(HIDDEN)
    )


def _wrestling(turn: TurnState) -> Order | None:
    """For one whose blows are worth little beside those that its allies will then land better."""
    fight, actor, foe = turn.fight, turn.actor, turn.nearest
    if foe is NOBODY or foe.status != UP or not actor.count("action"):
        return None
    if turn.nearest_distance > 1 or foe.has(PRONE) or foe.has(RESTRAINED) or actor.has(GRAPPLING):
        return None
    grip = actor.stat("strength") + actor.stat("athletics")
    if grip < foe.stat("strength") + foe.stat("athletics") + _CLEAR_EDGE:
        return None
    helpers = [a for a in fight.allies(actor) if a.status == UP and fight.distance(a, foe) <= 1]
    theirs = sum(
        turn.estimates.matchup(turn.estimates.repertoire(a), foe.first_sheet).actor_deals
        for a in helpers
    )
    if _ADVANTAGE_GAIN * theirs <= turn.against(foe).actor_deals:
        return None
    grapple, shove = (Order(fight.game.actions[id], actor, foe) for id in ("grapple", "shove"))
    shove.words["how"] = "prone"
    return grapple if free_hands(actor) > 0 else shove


def _has_another_shot(fighter: Fighter) -> bool:
    return any(each.ranged and not is_empty(fighter, each) for each in fighter.sheet.weapons)


def _second_light_weapon(
    sheet: Sheet, first: Weapon | None, ability: Ability | None
) -> Weapon | None:
    """The second Light weapon that could follow an attack with this one."""
    if first is None or ability is not None or LIGHT not in first.properties:
        return None
    for other in sheet.weapons:
        if other is not first and LIGHT in other.properties and not sheet.stats.get("shield", 0):
            return other
    return None
