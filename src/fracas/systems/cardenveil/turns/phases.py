"""A round: the GM phase, foe by foe, and then the players' phase, all heroes at once."""

from typing import Final

from fracas.kit import DOWN, NOBODY, TEMPORARY_HP, UP, Context, Fight, Fighter, cure
from fracas.systems.cardenveil import dying
from fracas.systems.cardenveil.abilities import concentration
from fracas.systems.cardenveil.actions import hiding
from fracas.systems.cardenveil.cards import deck, drawing, hand, totems
from fracas.systems.cardenveil.conditions import craze_and_panic, owed_attack
from fracas.systems.cardenveil.conditions.grappling import slip_free
from fracas.systems.cardenveil.conditions.marks import INTERVENING
from fracas.systems.cardenveil.fatigue import FATIGUE
from fracas.systems.cardenveil.reactions.intervention import forget_tries, intervener
from fracas.systems.cardenveil.tokens import attack_effects, pools
from fracas.systems.cardenveil.turns import legendary_and_lair_actions
from fracas.systems.cardenveil.turns.action_economy import is_yet_to_act, refill
from fracas.systems.cardenveil.turns.legendary_breaks import BREAKS
from fracas.systems.cardenveil.weapons import hands

RULE: Final = "cardenveil.phases"
GM_PHASE: Final = "gm"
PLAYERS_PHASE: Final = "players"

_STORES: Final = (BREAKS, *pools.POOLS.values())


def carry(hero: Fighter, twin: Fighter) -> None:
    pools.add_to_older_save(twin)
    twin.cards = hand.kept_after_fight(hero)
    if hero.count(TEMPORARY_HP):
        twin.counters[TEMPORARY_HP] = hero.count(TEMPORARY_HP)


def equip(fighter: Fighter) -> None:
    fighter.held = hands.first_grip(fighter.sheet.weapons)
    fighter.counters[FATIGUE] = 0
    for counter in _STORES:
        if size := fighter.stat(counter):
            fighter.counters[counter] = size
    refill(fighter)


def open_fight(ctx: Context) -> None:
    drawing.deal(ctx)


def welcome(ctx: Context, fighter: Fighter) -> None:
    """A hero who arrives in the players' phase plays in it."""
    fight = ctx.fight
    drawing.deal_hand(ctx, fighter)
    legendary_and_lair_actions.look_for_bosses(fight)
    if fighter.hero and fight.phase == PLAYERS_PHASE and fight.actors:
        fight.actors.append(fighter.id)
        fighter.clock += 1


def start_round(ctx: Context) -> None:
    ctx.fight.phase = GM_PHASE
    for fighter in ctx.fight.fighters:
        if fighter.alive:
            refill(fighter)
            hiding.stay_hidden(ctx, fighter)
    legendary_and_lair_actions.look_for_bosses(ctx.fight)


def call_up(ctx: Context) -> None:
    fight = ctx.fight
    forget_tries(fight)
    legendary_and_lair_actions.before_turn(ctx, fight.fighters[fight.waiting[0]])
    if fight.fighters[fight.waiting[0]].hero:
        _open_players_phase(ctx)
    else:
        fight.active = fight.waiting.pop(0)
        fight.actors.append(fight.active)


def _open_players_phase(ctx: Context) -> None:
    fight = ctx.fight
    cure(ctx, intervener(fight), INTERVENING)
    fight.actors, fight.waiting = fight.waiting, fight.actors
    fight.active, fight.phase = -1, PLAYERS_PHASE
    ctx.emit("players_phase", RULE)
    totems.free_finished(ctx, opening=True)
    for hero in fight.fighters:
        if _draws(fight, hero):
            drawing.draw_for_turn(ctx, hero)
    if deck.NAMED in fight.piles:
        drawing.take_named(ctx, [hero for hero in fight.fighters if _draws(fight, hero)])


def _draws(fight: Fight, hero: Fighter) -> bool:
    return hero.hero and hero.alive and hero.id in fight.actors and hero.stat(hand.HAND) > 0


def acting(fight: Fight) -> list[int]:
    hero = intervener(fight)
    return fight.actors if hero is NOBODY else [hero.id]


def start_turn(ctx: Context, fighter: Fighter) -> None:
    if fighter.hero:
        attack_effects.land_echoes(ctx, fighter)
    if fighter.status == DOWN:
        dying.try_to_get_up(ctx, fighter)
    else:
        slip_free(ctx, fighter)
        craze_and_panic.play_turn(ctx, fighter)


def end_turn(ctx: Context, fighter: Fighter) -> None:
    if fighter.hero:
        hand.make_discard_final(ctx.fight, fighter)
        if totems.blocks_any(fighter) and ctx.fight.winner() is not None:
            totems.free_all(ctx, fighter)
    if fighter.status == UP and fighter.effects:
        if is_yet_to_act(fighter):  # then this is the turn that its condition is owed
            craze_and_panic.play_turn(ctx, fighter)
        owed_attack.at_turn_end(ctx, fighter)
        concentration.at_turn_end(ctx, fighter)
