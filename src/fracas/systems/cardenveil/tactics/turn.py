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
    Context,
    Fight,
    Fighter,
    Means,
    Order,
    Question,
    Sheet,
    Skilled,
    Turn,
    Weapon,
    attempt,
    granted_offers,
)
from fracas.systems.cardenveil.abilities.casting import is_cast_afar
from fracas.systems.cardenveil.actions.movement import speed
from fracas.systems.cardenveil.actions.stabilisation import STABILISE
from fracas.systems.cardenveil.attack.command import (
    ATTACK_ACTION,
    DOUBLE,
    cost_with,
    is_second,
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
from fracas.systems.cardenveil.tactics import tokens
from fracas.systems.cardenveil.tactics.reactions import answer, paid_instead
from fracas.systems.cardenveil.turns import action_economy
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    BONUS_ACTION,
    LAIR_ACTION,
    LEGENDARY_ACTION,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK_FREE, BREAKS
from fracas.systems.cardenveil.weapons.hands import has_two_weapons, held_with
from fracas.systems.cardenveil.weapons.properties import CATALYST, CONTROL, DOUBLE_STRIKE, THROWN

_SECOND_ATTACK: Final = 0.6  # of the first, as it adds no modifier
_UNDER_GUARD: Final = 0.6  # what is left of a ranged ability that invites an opportunity attack
_OFFERED: Final = (LEGENDARY_ACTION, LAIR_ACTION, action_economy.SCRIPTED)


class CardenveilTactics(Skilled):
    def __init__(self) -> None:
        super().__init__()
        self.idle |= {DOWNED, DRAWN, PROVOKED, REPELLED, marks.WRONG_FOOTED, marks.LINGERING}
        self.idle |= {marks.DASHING, marks.OBSCURED, marks.COORDINATED, marks.ALTERED, marks.COATED}
        self.idle |= {mark for mark in marks.MARKS if marks.BOOKKEEPING in mark.flags}
        self.swaying = (FATIGUE,)
        self.unseen = marks.HIDDEN
        self.usual_card = card_named("8C")

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        found = super().means(fight, sheet)
        for means in found:
            if means.ability is not None and prices.card_cost_of(means.ability).wants_cards:
                means.limited = True
        for weapon in sheet.weapons:
            if DOUBLE_STRIKE in weapon.properties:
                double = {DOUBLE: DOUBLE}
                found.append(Means(fight, ATTACK_ACTION, weapon, words=double))
            if THROWN in weapon.properties:
                throw = Means(fight, ATTACK_ACTION, weapon, words={THROWN: THROWN})
                throw.reach, throw.ranged = fight.squares(float(weapon.numbers[THROWN])), True
                found.append(throw)
        rescue = Means(fight, STABILISE, rescues=True)
        rescue.reach = fight.squares(CONTROL)
        return [*found, rescue]

    def volley(self, sheet: Sheet, means: Means) -> float:
        return 1.0 + _SECOND_ATTACK * sheet.stats.get(BONUS_ACTION, 0) if _is_melee(means) else 1.0

    def esteem(self, turn: Turn, means: Means) -> float:
        actor, ability, cost = turn.actor, means.ability, means.cost
        if means.action is ATTACK_ACTION:
            return _attack_esteem(actor, means)
        if cost in _OFFERED and turn.own:
            return 0.0
        if ability is None:
            return 1.0
        if prices.TAKES_CARD in ability.numbers and not tokens.can_spare(actor, ability):
            return 0.0
        ranged = means.ranged if means.area is None else is_cast_afar(means.area)
        return _UNDER_GUARD if ranged and turn.own and self.exposure(turn) > 0.0 else 1.0

    def band(self, turn: Turn, means: Means, target: Fighter, distance: int) -> int:
        fight = turn.fight
        if not means.ranged or (fight.grid is not None and turn.gap <= fight.squares(CONTROL)):
            return NEAR
        return ABOVE if fight.height(turn.actor) > fight.height(target) else FAR

    def rescue_worth(self, turn: Turn, dying: Fighter) -> float:
        """One whom the next fall would kill is safer on the ground, while a foe stands."""
        doomed = dying.count(FATIGUE) + 1 >= DEADLY_FATIGUE and turn.nearest is not NOBODY
        return 0.0 if doomed else 1.0

    def forgone(self, turn: Turn, cost: str) -> float:
        instead = paid_instead(turn.fight, turn.actor) if cost == REACTION else ""
        return super().forgone(turn, instead or cost)

    def prepare(self, ctx: Context, turn: Turn) -> None:
        fight, actor, foe = ctx.fight, turn.actor, turn.nearest
        if actor.effects:
            release = _release(fight, actor)
            freed = release is not None and attempt(ctx, release)
            stood = actor.has(PRONE) and attempt(ctx, Order(ctx.game.actions["stand"], actor))
            if freed or stood:
                turn.look()
        if foe is NOBODY:
            return
        if actor.cards:
            tokens.mend_hand(ctx, turn)
        control = fight.squares(CONTROL)
        hemmed_in = fight.grid is not None and turn.gap <= control and turn.keeps_away(foe)
        if hemmed_in and self.exposure(turn) == 0.0 and self.back_off(ctx, turn, 2 * control + 1):
            turn.look()
        idle_hands = actor.count(BONUS_ACTION) > 0 and not turn.has_dying
        if idle_hands and held_with(actor, CATALYST) and not actor.has(marks.CHANNELLING):
            attempt(ctx, Order(CHANNEL, actor))

    def lead_in(self, ctx: Context, turn: Turn, order: Order) -> None:
        """Tokens go on the first attack rather than on the weaker second."""
        if order.action is ATTACK_ACTION and turn.struck and turn.actor.hero:
            tokens.add_to_attack(ctx, turn)

    def hurry(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> None:
        """It dashes if that lets it strike, or if the foe will not come to it."""
        actor = turn.actor
        short = ctx.fight.distance(actor, target) - reach
        useful = 0 < short <= speed(actor) // 2 or (short > 0 and turn.shoots(target))
        dashes = useful and actor.count(BONUS_ACTION) > 0
        if dashes and attempt(ctx, Order(ctx.game.actions["dash"], actor)):
            self.close_up(ctx, turn, target, reach)
            self.act(ctx, turn)

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        """An Action left over is a Dodge. A hero lends the rest to another."""
        actor = turn.actor
        if actor.hero:
            if actor.count(action_economy.ATTACKED_WITH) or actor.count(action_economy.QUICK_SHOTS):
                tokens.add_to_attack(ctx, turn)
            tokens.command_an_ally(ctx, turn)
        super().wind_up(ctx, turn)
        if turn.nearest is NOBODY:
            return
        if actor.count(ACTION):
            attempt(ctx, Order(ctx.game.actions["dodge"], actor))
        if len(ctx.fight.actors) > 1:
            _lend_a_hand(ctx, turn)

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        return answer(self, fight, who, question) or super().answer(fight, who, question)

    def command(
        self, fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        release = _release(fight, who) if BREAK_FREE in actions else None
        return release or super().command(fight, who, question, actions)

    def grants(self, question: Question, means: Means) -> bool:
        if question.kind in _OFFERED:
            return means.cost == question.kind
        return super().grants(question, means)


def _is_melee(means: Means) -> bool:
    return means.ability is None and not means.ranged and not means.words


def _weapon_of(actor: Fighter, means: Means) -> Weapon:
    edited = actor.sheet is not actor.first_sheet
    return means.order(actor).arm if edited or means.weapon is None else means.weapon


def _attack_esteem(actor: Fighter, means: Means) -> float:
    """A melee attack with the Action counts the second attack that it opens."""
    cost = cost_with(actor, _weapon_of(actor, means), DOUBLE in means.words)
    if means.words and is_second(actor):
        return 0.0
    if cost == ACTION and actor.count(BONUS_ACTION) > 0 and _is_melee(means):
        return 1.0 + _second_attack(actor)
    return _second_attack(actor) if cost == BONUS_ACTION and not means.ranged else 1.0


def _second_attack(actor: Fighter) -> float:
    return 1.0 if has_two_weapons(actor) else _SECOND_ATTACK


def _lend_a_hand(ctx: Context, turn: Turn) -> None:
    """Flattery and Support, for one who is still to act."""
    fight, actor, actions = ctx.fight, turn.actor, ctx.game.actions
    control = fight.squares(CONTROL)
    supports = actor.count(REACTION) > 0 and (turn.gap > control or turn.keeps_away(turn.nearest))
    flatters = actor.count(BONUS_ACTION) > 0 and modifier(actor, SOCIAL) > 0
    for id in fight.actors:
        if not (supports or flatters):
            return
        ally = fight.fighters[id]
        if ally is not actor and ally.status == UP and ally.count(ACTION):
            if flatters:
                flatters = not attempt(ctx, Order(actions["flatter"], actor, ally))
            if supports and fight.distance(actor, ally) <= control:
                supports = not attempt(ctx, Order(actions["support"], actor, ally))


def _release(fight: Fight, boss: Fighter) -> Order | None:
    """A legendary break of whatever stops it from acting or from moving."""
    hold = (boss.flagged(NO_ACTION) or boss.flagged(NO_MOVEMENT)) if boss.count(BREAKS) else None
    if hold is not None:
        for offer in granted_offers(fight, boss, (BREAK_FREE,)):
            if offer.order.word("condition") == hold.condition.id:
                return offer.order
    return None
