"""The price in HP of each thing that can change in a fight, whatever changed it."""

from typing import Final

from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import has_condition, pick
from fracas.core.state.conditions import SUMMONED, Aura
from fracas.core.state.effects import Zone
from fracas.core.state.fighter import NOBODY, TEMPORARY_HP, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.casts import Borne
from fracas.core.tactics.changes import Change, Outcome, Shift
from fracas.core.tactics.duels import Matchup
from fracas.core.tactics.edges import HELD_FAST, edge_of
from fracas.core.tactics.turn import Turn

LIFE: Final = 5.0  # on top of its turns, for one who would otherwise die
USUAL_WEIGHT: Final = 1.7  # of one HP, for what is not tied to one creature's health
SHOVE: Final = 0.15  # of the target's turn
_TURNS_AT_STAKE: Final = 4.0  # that a creature would still play if it did not fall
_HEALING: Final = 0.8  # of the same damage: it brings the fight's end no nearer
_A_SQUARE: Final = 0.01  # of a foe's turn, for each square further from where it would be
_FOOTHOLD: Final = 0.5  # of a point of a resource
_LESSER_ACTION: Final = 0.1  # of a blow, for a part of a turn that does not pay for one
_STEPPING_STONE: Final = 0.5  # of a turn, for the first marker or summons that an ability needs
_SPENT: Final = 0.3  # of what its own stacks were worth gaining: they are there to be spent
_DISMISSED: Final = 0.3  # of what a summons was worth when it came


def weight(menace: float, hp: float) -> float:
    """Each HP counts for more on a creature that is dangerous, or near its fall."""
    return 1.0 + _TURNS_AT_STAKE * menace / max(hp, 1.0)


def stamina(target: Fighter) -> float:
    return float(target.hp + target.count(TEMPORARY_HP))


def loss_worth(harm: float, hurts: float, hp: float, menace: float) -> float:
    if hurts <= 0.0 or harm <= 0.0:
        return 0.0
    blow = harm / hurts
    # Less what overshoots, for a blow spread evenly from nothing to twice its mean.
    over = max(0.0, 2.0 * blow - hp)
    return hurts * (blow - over * over / (4.0 * blow)) * weight(menace, hp)


def healing_worth(turn: Turn, target: Fighter, amount: float) -> float:
    """Healing waits until half of its HP are gone."""
    if amount <= 0.0 or 2 * target.hp > target.sheet.hp:
        return 0.0
    amount = min(amount, float(target.sheet.hp - target.hp))
    worth = _HEALING * amount * weight(turn.matchup(target).menace, target.hp + amount)
    return worth if target.hp else worth + LIFE


def outcome_worth(turn: Turn, fighters: list[Fighter], outcome: Outcome) -> float:
    """To the side of whoever plays the turn."""
    worth = 0.0
    for change in outcome.changes:
        fighter = fighters[change.place]
        if not change.is_none and turn.knows_of(fighter):
            worth += turn.sign(fighter) * change_worth(turn, fighter, change)
    return worth + _left_behind(turn, outcome) if outcome.called or outcome.zones else worth


def _left_behind(turn: Turn, outcome: Outcome) -> float:
    actor, needs, worth = turn.actor, turn.profile.needs, 0.0
    for (sheet, turns, acts), count in outcome.called.items():
        if acts:
            worth += count * _summons_worth(turn, sheet, turns)
        elif SUMMONED.id in needs:
            owned = sum(
                [e.alive and has_condition(e, SUMMONED.id, actor.id) for e in turn.fight.fighters]
            )
            worth += count * _stepping_stone(turn) / (1 + owned)
    for zone in outcome.zones:
        own = (actor.id, zone.name)
        if zone.name in needs and all((each.source, each.name) != own for each in turn.fight.zones):
            worth += _stepping_stone(turn)
    return worth


def _stepping_stone(turn: Turn) -> float:
    return _STEPPING_STONE * USUAL_WEIGHT * facing(turn, turn.actor).menace


def _summons_worth(turn: Turn, sheet: Sheet, turns: int) -> float:
    return USUAL_WEIGHT * turn.book.matchup(turn.profile, sheet).menace * turns + sheet.hp / 2


def facing(turn: Turn, fighter: Fighter) -> Matchup:
    """The creature, as the target of an opponent: the nearest foe for a friend, else the actor."""
    if fighter.side != turn.side or turn.nearest is NOBODY:
        return turn.book.matchup(turn.profile, fighter.first_sheet)
    return turn.book.matchup(turn.book.profile(turn.nearest), fighter.first_sheet)


def change_worth(turn: Turn, fighter: Fighter, change: Change) -> float:
    """To the creature itself."""
    worth, matchup = 0.0, facing(turn, fighter)
    if change.healed > 0.0:
        worth += healing_worth(turn, fighter, change.healed)
    if change.harm > 0.0:
        worth -= loss_worth(change.harm, change.hurts, stamina(fighter), matchup.menace)
    if change.shielded > 0.0 and change.shielded > 2 * (shield := fighter.count(TEMPORARY_HP)):
        worth += _HEALING * (change.shielded - shield)
    if change.moved > 0.0 and fighter.side != turn.side:
        further = -change.gap if matchup.reply.ranged else change.gap
        worth -= matchup.menace * (SHOVE * change.moved + _A_SQUARE * further)
    if change.gone > 0.0:
        worth -= change.gone * _DISMISSED * _summons_worth(turn, fighter.first_sheet, 2)
    if change.counters:
        for counter, more in change.counters.items():
            worth += _counter_worth(turn, matchup, fighter, counter, more)
    for shift in change.effects:
        worth += shift.chance * effect_worth(turn, matchup, fighter, shift)
    return worth


def _counter_worth(
    turn: Turn, matchup: Matchup, fighter: Fighter, counter: str, more: float
) -> float:
    if counter not in turn.fight.game.budget:
        room = fighter.stat(counter) - fighter.count(counter)
        return _FOOTHOLD * more if more <= room + 1e-6 else 0.0
    blow = USUAL_WEIGHT * matchup.menace / turn.book.volley(turn.book.reverse(matchup))
    if fighter.id not in turn.fight.actors or counter != turn.tactics.pays_with(matchup.reply.cost):
        return _LESSER_ACTION * blow * more
    return blow * more if fighter is not turn.actor or turn.is_in_reach() else 0.0


def effect_worth(turn: Turn, matchup: Matchup, bearer: Fighter, shift: Shift) -> float:
    """The matchup is the one `facing` its bearer."""
    condition, before, after = shift.condition, shift.before, shift.after
    if (
        not before
        and not condition.stacks_to
        and bearer.effects
        and has_condition(bearer, condition.id)
    ):
        return 0.0
    if not shift.turns and not condition.harmful and not turn.can_still_strike():
        return 0.0
    worth = USUAL_WEIGHT * edge_of(turn.book, matchup, shift)
    if after < before and bearer is turn.actor and condition.id in turn.profile.needs:
        worth *= _SPENT
    if condition.aura is not None and (before == 0 or after == 0):
        spread = _aura_worth(turn, bearer, shift.borne, condition.aura, shift.turns)
        worth += spread if after else -spread
    return worth


def _aura_worth(turn: Turn, owner: Fighter, borne: Borne, aura: Aura, turns: int) -> float:
    """To its owner, from those who stand in it now."""
    worth = 0.0
    for each in pick(aura.who, Scope(turn.fight, owner)):
        if aura.gives is not None and each.status == UP and turn.knows_of(each):
            lent = (aura.gives, borne[1], borne[2], borne[3], "", None, -1)
            gain = effect_worth(turn, facing(turn, each), each, Shift(lent, 0, borne[1], turns))
            worth += gain if each.side == owner.side else -gain
    return worth


def ground_worth(turn: Turn, fighter: Fighter, zone: Zone) -> float:
    """To one who is in it: a wall or rough ground holds up a walker, and a cloud a shooter."""
    matchup = facing(turn, fighter)
    if matchup.reply.ranged:
        hindered = zone.opaque
    else:
        others = turn.fight.foes(fighter)
        engaged = any(turn.fight.distance(fighter, each) <= matchup.reply.reach for each in others)
        hindered = (zone.wall or zone.difficult) and not engaged
    return -HELD_FAST * USUAL_WEIGHT * matchup.menace if hindered else 0.0
