"""What skilled tactics make of Cardenveil's turn: Bonus Actions, cards, and a boss's extras."""

from typing import Final

from fracas.kit import (
    ABOVE,
    FAR,
    NEAR,
    NO_ACTION,
    NO_MOVEMENT,
    NOBODY,
    REACTION,
    UP,
    Action,
    Candidate,
    Context,
    Fight,
    Fighter,
    Order,
    Question,
    Sheet,
    SkilledTactics,
    TurnState,
    attempt,
    granted_offers,
)
from fracas.systems.cardenveil.abilities.casting import is_cast_afar
from fracas.systems.cardenveil.actions.movement import speed
from fracas.systems.cardenveil.actions.stabilisation import STABILISE
from fracas.systems.cardenveil.attack.command import (
    ATTACK_ACTION,
    DOUBLE,
    attack_cost,
    is_second,
    is_second_weapon,
)
from fracas.systems.cardenveil.cards import prices
from fracas.systems.cardenveil.cards.card import card_named
from fracas.systems.cardenveil.cards.channelling import CHANNEL
from fracas.systems.cardenveil.conditions import marks
from fracas.systems.cardenveil.conditions.definitions import (
    DOWNED,
    DRAWN,
    PRONE,
    PROVOKED,
    REPELLED,
)
from fracas.systems.cardenveil.creatures.stats import SOCIAL, modifier
from fracas.systems.cardenveil.fatigue import DEADLY_FATIGUE, FATIGUE
from fracas.systems.cardenveil.reactions.intervention import HAND_BACK
from fracas.systems.cardenveil.tactics import manoeuvres, tokens
from fracas.systems.cardenveil.tactics.reactions import answer, paid_instead
from fracas.systems.cardenveil.turns import action_economy
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    BONUS_ACTION,
    LAIR_ACTION,
    LEGENDARY_ACTION,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK_FREE, BREAKS
from fracas.systems.cardenveil.weapons.hands import has_two_melee_weapons, held_with
from fracas.systems.cardenveil.weapons.properties import CATALYST, CONTROL, DOUBLE_STRIKE, THROWN

_SECOND_ATTACK: Final = 0.6  # of the first, as it adds no modifier
_PROVOKING_FACTOR: Final = 0.6  # on a ranged ability that invites an opportunity attack
_OFFERED_COSTS: Final = (LEGENDARY_ACTION, LAIR_ACTION, action_economy.SCRIPTED)


class CardenveilTactics(SkilledTactics):
    def __init__(self) -> None:
        super().__init__()
        self.ignored_conditions |= {
            DOWNED,
            DRAWN,
            PROVOKED,
            REPELLED,
            marks.WRONG_FOOTED,
            marks.LINGERING,
        }
        self.ignored_conditions |= {
            marks.DASHING,
            marks.OBSCURED,
            marks.COORDINATED,
            marks.ALTERED,
            marks.COATED,
        }
        self.ignored_conditions |= {mark for mark in marks.MARKS if marks.BOOKKEEPING in mark.flags}
        self.roll_counters = (FATIGUE,)
        self.typical_card = card_named("8C")

    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        found, attack = super().candidates(fight, sheet), fight.game.actions[ATTACK_ACTION.id]
        for candidate in found:
            if candidate.ability is not None and prices.card_cost_of(candidate.ability).wants_cards:
                candidate.limited = True
        for weapon in sheet.weapons:
            if DOUBLE_STRIKE in weapon.properties:
                double = {DOUBLE: DOUBLE}
                found.append(Candidate(fight, attack, weapon, words=double))
            if THROWN in weapon.properties:
                throw = Candidate(fight, attack, weapon, words={THROWN: THROWN})
                throw.reach, throw.ranged = fight.squares(float(weapon.numbers[THROWN])), True
                found.append(throw)
        rescue = Candidate(fight, STABILISE, rescues=True)
        rescue.reach = fight.squares(CONTROL)
        return [*found, rescue]

    def uses_per_turn(self, sheet: Sheet, candidate: Candidate) -> float:
        if not _is_melee(candidate):
            return 1.0
        return 1.0 + _SECOND_ATTACK * sheet.stats.get(BONUS_ACTION, 0)

    def score_factor(self, turn: TurnState, candidate: Candidate) -> float:
        actor, ability, cost = turn.actor, candidate.ability, candidate.cost
        if candidate.action.id == ATTACK_ACTION.id:
            return _attack_factor(actor, candidate)
        if cost in _OFFERED_COSTS and turn.is_own_turn:
            return 0.0
        if ability is None:
            return 1.0
        if prices.TAKES_CARD in ability.numbers and not tokens.can_spare(actor, ability):
            return 0.0
        ranged = candidate.ranged if candidate.area is None else is_cast_afar(candidate.area)
        provokes = ranged and turn.is_own_turn and self.leaving_cost(turn) > 0.0
        return _PROVOKING_FACTOR if provokes else 1.0

    def range_band(
        self, turn: TurnState, candidate: Candidate, target: Fighter, distance: int
    ) -> int:
        fight = turn.fight
        if not candidate.ranged or _is_hemmed_in(turn):
            return NEAR
        return ABOVE if fight.height(turn.actor) > fight.height(target) else FAR

    def rescue_factor(self, turn: TurnState, dying: Fighter) -> float:
        """One whom the next fall would kill is safer on the ground, while a foe stands."""
        doomed = dying.count(FATIGUE) + 1 >= DEADLY_FATIGUE and turn.nearest is not NOBODY
        return 0.0 if doomed else 1.0

    def off_turn_penalty(self, turn: TurnState, cost: str) -> float:
        instead = paid_instead(turn.fight, turn.actor) if cost == REACTION else ""
        return super().off_turn_penalty(turn, instead or cost)

    def prepare(self, ctx: Context, turn: TurnState) -> None:
        fight, actor, foe = ctx.fight, turn.actor, turn.nearest
        release = _break_free_order(fight, actor)
        freed = release is not None and attempt(ctx, release)
        stood = actor.has(PRONE) and attempt(ctx, Order(ctx.game.actions["stand"], actor))
        if freed or stood:
            turn.refresh()
        if foe is NOBODY:
            return
        if actor.cards:
            tokens.improve_hand(ctx, turn)
        too_close = _is_hemmed_in(turn) and turn.would_rather_shoot(foe)
        clear = 2 * fight.squares(CONTROL) + 1
        if (too_close and self.leaving_cost(turn) == 0.0 and self.back_off(ctx, turn, clear)) or (
            too_close and manoeuvres.shove_clear(ctx, turn)
        ):
            turn.refresh()
        spare_bonus_action = actor.count(BONUS_ACTION) > 0 and not turn.has_dying
        if spare_bonus_action and held_with(actor, CATALYST) and not actor.has(marks.CHANNELLING):
            attempt(ctx, Order(CHANNEL, actor))

    def before_order(self, ctx: Context, turn: TurnState, order: Order) -> None:
        """Tokens go on the first attack rather than on the weaker second."""
        if order.action.id == ATTACK_ACTION.id and turn.has_attacked and turn.actor.hero:
            tokens.add_to_attack(ctx, turn)

    def when_out_of_range(self, ctx: Context, turn: TurnState, target: Fighter, reach: int) -> None:
        """It dashes if that lets it strike, or if the foe will not come to it."""
        actor = turn.actor
        short = ctx.fight.distance(actor, target) - reach
        useful = 0 < short <= speed(actor) // 2 or (short > 0 and turn.is_shooter(target))
        dashes = useful and actor.count(BONUS_ACTION) > 0
        if dashes and attempt(ctx, Order(ctx.game.actions["dash"], actor)):
            self.approach(ctx, turn, target, reach)
            self.act(ctx, turn)

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        """An Action left over is a Dodge. A hero lends the rest to another."""
        actor = turn.actor
        if actor.hero:
            if actor.count(action_economy.ATTACKED_WITH) or actor.count(action_economy.QUICK_SHOTS):
                tokens.add_to_attack(ctx, turn)
            tokens.command_an_ally(ctx, turn)
        super().spend_the_rest(ctx, turn)
        if turn.nearest is NOBODY:
            return
        if actor.count(ACTION):
            attempt(ctx, Order(ctx.game.actions["dodge"], actor))
        manoeuvres.hide_if_unseen(ctx, turn)
        _flatter_and_support(ctx, turn)

    def cut_in(self, ctx: Context, who: Fighter) -> None:
        if manoeuvres.tries_to_intervene(ctx, who):
            self.act(ctx, self.turn_state(ctx.fight, who, True))
            attempt(ctx, Order(HAND_BACK, who))

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        return answer(self, fight, who, question) or super().answer(fight, who, question)

    def command(
        self, fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        release = _break_free_order(fight, who) if BREAK_FREE in actions else None
        return release or super().command(fight, who, question, actions)

    def is_on_offer(self, question: Question, candidate: Candidate) -> bool:
        if question.kind in _OFFERED_COSTS:
            return candidate.cost == question.kind
        return super().is_on_offer(question, candidate)


def _is_hemmed_in(turn: TurnState) -> bool:
    """Is a foe within its zone of control?"""
    return turn.fight.grid is not None and turn.nearest_distance <= turn.fight.squares(CONTROL)


def _is_melee(candidate: Candidate) -> bool:
    return candidate.ability is None and not candidate.ranged and DOUBLE not in candidate.words


def _attack_factor(actor: Fighter, candidate: Candidate) -> float:
    """A melee attack with the Action counts the second attack, which is a single blow."""
    if (DOUBLE in candidate.words or THROWN in candidate.words) and is_second(actor):
        return 0.0
    order = candidate.order(actor)
    cost = attack_cost(order)
    if cost == ACTION and actor.count(BONUS_ACTION) > 0 and _is_melee(candidate):
        return 1.0 + (1.0 if has_two_melee_weapons(actor) else _SECOND_ATTACK)
    second = cost == BONUS_ACTION and not candidate.ranged
    return _SECOND_ATTACK if second and not is_second_weapon(actor, order.arm) else 1.0


def _flatter_and_support(ctx: Context, turn: TurnState) -> None:
    """Flattery and Support, for one who is still to act."""
    fight, actor, actions = ctx.fight, turn.actor, ctx.game.actions
    control = fight.squares(CONTROL)
    supports = actor.count(REACTION) > 0 and (
        turn.nearest_distance > control or turn.would_rather_shoot(turn.nearest)
    )
    flatters = actor.count(BONUS_ACTION) > 0 and modifier(actor, SOCIAL) > 0
    for id in fight.actors:
        ally = fight.fighters[id]
        if ally is not actor and ally.status == UP and ally.count(ACTION):
            if flatters:
                flatters = not attempt(ctx, Order(actions["flatter"], actor, ally))
            if supports and fight.distance(actor, ally) <= control:
                supports = not attempt(ctx, Order(actions["support"], actor, ally))


def _break_free_order(fight: Fight, boss: Fighter) -> Order | None:
    """A legendary break of whatever stops it from acting or from moving."""
    hold = (boss.flagged(NO_ACTION) or boss.flagged(NO_MOVEMENT)) if boss.count(BREAKS) else None
    if hold is not None:
        for offer in granted_offers(fight, boss, (BREAK_FREE,)):
            if offer.order.word("condition") == hold.condition.id:
                return offer.order
    return None
