"""When a Bonus Action goes to a shove or to hiding, and when a hero cuts into a foe's turn."""

from typing import Final

from fracas.kit import DOWN, NOBODY, UP, Context, Fight, Fighter, Order, TurnState, attempt
from fracas.systems.cardenveil.actions.hiding import HIDE
from fracas.systems.cardenveil.actions.shove import SHOVE
from fracas.systems.cardenveil.reactions.intervention import INTERVENE, intervener
from fracas.systems.cardenveil.turns.action_economy import ACTION, BONUS_ACTION
from fracas.systems.cardenveil.weapons.properties import CONTROL

_CLEAR_EDGE: Final = 2  # on an opposed roll


def shove_clear(ctx: Context, turn: TurnState) -> bool:
    """A shooter with one foe upon it, and the strength to push that foe off before it shoots."""
    fight, actor, foe = ctx.fight, turn.actor, turn.nearest
    upon_it = [each for each in turn.foes if fight.distance(actor, each) <= fight.squares(CONTROL)]
    stronger = actor.stat("athletics") >= foe.stat("athletics") + _CLEAR_EDGE
    return len(upon_it) == 1 and stronger and attempt(ctx, Order(SHOVE, actor, foe))


def hide_if_unseen(ctx: Context, turn: TurnState) -> None:
    """With a Bonus Action left over, for the edge on its next attack. The rules check for eyes."""
    actor = turn.actor
    if ctx.fight.grid is not None and actor.count(BONUS_ACTION) and turn.nearest is not NOBODY:
        keenest = max(foe.stat("perception") for foe in turn.foes)
        if actor.stat("stealth") >= keenest + _CLEAR_EDGE:
            attempt(ctx, Order(HIDE, actor))


def tries_to_intervene(ctx: Context, hero: Fighter) -> bool:
    """To strike first at a foe who stands over a fallen friend. True if the roll lets it."""
    fight = ctx.fight
    if hero.status != UP or not hero.count(ACTION) or not _threatens_the_fallen(fight, hero):
        return False
    return attempt(ctx, Order(INTERVENE, hero)) and intervener(fight) is hero


def _threatens_the_fallen(fight: Fight, hero: Fighter) -> bool:
    foe = fight.fighter(fight.active)
    if foe is NOBODY or not foe.sheet.finishes or not fight.reaches(hero, foe, hero.weapon.reach):
        return False
    return any(ally.status == DOWN for ally in fight.allies(hero))
