"""What a seat may know. Every page, route and prompt shows only what comes out of `view`."""

from dataclasses import dataclass

from fracas.core.board import FACINGS
from fracas.core.rules.waves import round_of, waves_to_come
from fracas.core.state.conditions import CONDITION
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, STATUSES, TEMPORARY_HP, Fighter
from fracas.locales import Words
from fracas.table.commands.answers import asked, has_best_odds, is_reaction
from fracas.table.commands.playing_foes import foe_up
from fracas.table.history.journal import Journal
from fracas.table.history.records import PendingQuestion
from fracas.table.seats import GM, ONLOOKER, Seat, square_in_sight
from fracas.table.view_types import CombatantView, EffectView, QuestionView, SceneView, ZoneView
from fracas.table.views.costs import answer_costs
from fracas.table.views.creature_details import combatant_details
from fracas.table.views.descriptions import (
    AbilityDescription,
    abilities_explained,
    effects_explained,
    listed_effects,
)
from fracas.table.views.known_fight import as_known, known_answers, zone_in_sight
from fracas.table.views.late_reactions import late_reactions_for
from fracas.table.views.log import log_for
from fracas.table.views.map_view import map_view
from fracas.table.views.menu import actions_ahead, menu, rulings
from fracas.table.views.menu_types import FormView, MenuView, OrdersView
from fracas.table.views.numbering import Numbering
from fracas.table.views.open_rolls import open_rolls_for
from fracas.table.views.previews import PreviewView, preview
from fracas.table.views.reaction_odds import AnswerOdds, choice_odds
from fracas.table.views.stat_block import StatBlock, stat_block

# What players are told of a foe's HP: the first word whose share of the maximum it has.
_HEALTH = ((1.0, "unhurt"), (0.5, "hurt"), (0.25, "bloodied"), (0.0, "near_death"))


@dataclass(frozen=True)
class ViewParts:
    """What a view can hold besides the state. Names are those that the seat knows."""

    scene: bool = False  # the map, and the creatures' particulars
    menu: str | None = None  # what that creature can do; if empty, the one that the seat has up
    preview: str = ""  # what that line would do
    odds: bool = False  # of the line previewed, or else of each answer to the question
    abilities: str = ""  # what that creature's abilities, items and traits do
    sheet: str = ""  # that creature's stat block
    language: str = ""  # of the sentences that say what things do


class View(SceneView, total=False):
    """The state, with whichever `ViewParts` were asked for."""

    abilities: list[AbilityDescription]
    sheet: StatBlock
    menu: MenuView | None
    rulings: list[FormView]
    orders: OrdersView
    preview: PreviewView
    odds: list[AnswerOdds]


def view(
    fight: Fight, journal: Journal, seat: Seat, entries: int = 0, parts: ViewParts | None = None
) -> View:
    """The state in English ids, with the log of the last `entries` actions."""
    numbering = Numbering(fight, journal, seat)
    state = _state(fight, journal, seat)
    if entries:
        state["log"] = log_for(fight, journal, seat, entries)
    if parts is not None:
        _add_parts(state, fight, journal, seat, parts, numbering)
    return numbering.shown(state)


def _add_parts(
    state: View, fight: Fight, journal: Journal, seat: Seat, parts: ViewParts, numbering: Numbering
) -> None:
    """Ranges, paths and areas are worked out in the fight as the seat knows it."""
    known, question = as_known(fight, seat), journal.question
    words = Words(parts.language, fight.game.catalogues)
    if parts.abilities:
        state["abilities"] = abilities_explained(
            fight, seat, numbering.meant(parts.abilities), words
        )
    if parts.sheet:
        state["sheet"] = stat_block(fight, seat, numbering.meant(parts.sheet), words)
    if parts.scene:
        state["map"] = map_view(fight, known, seat)
        for fighter in seat.known(fight):
            state["combatants"][fighter.name] = {
                **state["combatants"][fighter.name],
                **combatant_details(fight, fighter, seat),
                "explained": effects_explained(fight, seat, fighter, words),
            }
        state["aliases"] = Numbering(fight, journal, ONLOOKER).aliases if seat.gm else {}
    if parts.menu is not None:
        state["menu"] = menu(known, seat, numbering.meant(parts.menu), question, words)
        state["rulings"] = rulings(fight) if seat.gm else []
        if seat.gm:
            left = bool(journal.document.get("orders"))
            idle = not (journal.due or journal.question)
            state["orders"] = {"foe_up": idle and foe_up(fight) is not NOBODY, "left": left}
        if question and state["question"]:
            spent, own = answer_costs(fight, journal), known_answers(fight, question, seat)
            for choice, possible in zip(state["question"]["choices"], own, strict=True):
                converted = choice.get("spends", {})
                choice["spends"] = spent.get((possible.who.id, possible.answer), converted)
                if ahead := actions_ahead(fight, possible.who, possible.answer):
                    choice["ahead"] = ahead
    if parts.preview:
        with numbering.in_errors():
            line = numbering.meant(parts.preview)
            state["preview"] = preview(known, seat, line, question, parts.odds)
    elif parts.odds:
        state["odds"] = choice_odds(fight, journal, seat)


def _state(fight: Fight, journal: Journal, seat: Seat) -> View:
    known = seat.known(fight)
    names = {fighter.id: fighter.name for fighter in known}
    state: View = {
        "system": fight.game.id,
        "name": fight.name,
        "pace": fight.pace,
        "round": fight.round,
        "phase": fight.phase or None,
        "active": names.get(fight.active),
        "actors": [names[id] for id in fight.game.acting(fight) if id in names],
        "order": [names[id] for id in fight.order if id in names and id not in fight.unaware],
        "winner": fight.winner(),
        "question": _question(fight, journal, seat),
        "waiting_for": _waiting_for(fight, journal.question),
        "combatants": {fighter.name: _combatant(fight, fighter, seat) for fighter in known},
        "zones": _zones(fight, seat),
    }
    if fight.game.edition:
        state["edition"] = fight.game.edition
    if rolls := open_rolls_for(fight, journal, seat):
        state["open_rolls"] = rolls
    if late := late_reactions_for(fight, journal, seat):
        state["late_reactions"] = late
    if seat.gm and (waves := waves_to_come(fight)):
        state["waves"] = [
            {"name": wave, "round": round_of(wave) or None, "creatures": [f.name for f in members]}
            for wave, members in waves.items()
        ]
    if seat.gm and fight.withheld:
        state["withheld"] = True
    if seat.gm:
        state |= {
            "revision": journal.revision,
            "dice": journal.document["dice"],
            "can_undo": journal.done > 1,
            "can_redo": journal.done < len(journal.entries),
        }
    return state


def _combatant(fight: Fight, fighter: Fighter, seat: Seat) -> CombatantView:
    game, grid = fight.game, fight.grid
    shown = listed_effects(fight, seat, fighter)
    data: CombatantView = {
        "side": fighter.side,
        "status": STATUSES[fighter.status],
        "health": next(word for share, word in _HEALTH if fighter.hp >= share * fighter.sheet.hp),
        "at": grid.name(fighter.square) if grid else None,
        "size": fighter.size,
        "facing": FACINGS[fighter.facing] if grid and game.has_facing else None,
        "conditions": list(
            dict.fromkeys(e.condition.id for e in shown if e.condition.kind == CONDITION)
        ),
        "effects": [_effect(fight, fighter, effect, seat) for effect in shown],
        "held": [weapon.name for weapon in fighter.held],
    }
    if seat.sees_numbers(fighter):
        track = game.track(fight, fighter)
        data |= {
            "hp": fighter.hp,
            "max_hp": fighter.sheet.hp,
            "initiative": fighter.initiative,
            "stats": fighter.sheet.stats,
            "counters": {TEMPORARY_HP: 0} | fighter.counters,
            "movement": game.movement_left(fight, fighter) if grid else None,
            "stock": fighter.stock,
            "dying": {"counter": track[0], "dead_at": track[1]} if track else None,
        }
    if seat.plays(fighter):
        places = _cards_by_place(fight, fighter)
        data |= {"hand": places.pop("hand", []), "set_aside": places, "react": fighter.standing}
    if seat.gm:
        data |= {"hidden": fighter.hidden, "disclosed": fighter.disclosed}
    if fighter.id in fight.unaware:
        data["unaware"] = True
    return data


def _cards_by_place(fight: Fight, fighter: Fighter) -> dict[str, list[str]]:
    places: dict[str, list[str]] = {}
    for card in fighter.cards:
        places.setdefault(fight.game.card_place(card), []).append(fight.game.card_name(card))
    return places


def _effect(fight: Fight, bearer: Fighter, effect: Effect, seat: Seat) -> EffectView:
    return {
        "id": effect.condition.id,
        "level": effect.level,
        "note": effect.note if seat.sees_numbers(bearer) else "",
        "text": effect.condition.text,
        "source": seat.name_of(fight, effect.source),
        "about": seat.name_of(fight, effect.about),
    }


def _zones(fight: Fight, seat: Seat) -> list[ZoneView]:
    grid = fight.grid
    return [
        {
            "name": zone.name,
            "squares": [
                grid.name(s)
                for s in sorted(zone.squares)
                if grid and (seat.gm or square_in_sight(fight, s))
            ],
            "wall": zone.wall,
            "last_round": zone.last_round or None,
        }
        for zone in fight.zones
        if seat.gm or zone_in_sight(fight, zone)
    ]


def _waiting_for(fight: Fight, question: PendingQuestion | None) -> list[str] | None:
    """The heroes who hold the table up. If none does, the GM has a question to answer."""
    if question is None:
        return None
    return [fighter.name for fighter in asked(fight, question, GM) if fighter.hero]


def _question(fight: Fight, journal: Journal, seat: Seat) -> QuestionView | None:
    referrals: list[PendingQuestion] = journal.document["referrals"]
    question = journal.question or next(iter(referrals), None)
    seats = asked(fight, question, seat) if question else []
    if question is None or not seats:
        return None
    choices = known_answers(fight, question, seat)
    unknown_foe = question["whom"] >= 0 and seat.name_of(fight, question["whom"]) is None
    shown: QuestionView = {
        "who": seats[0].name or "GM",
        "kind": question["kind"],
        "options": [choice.line for choice in choices],
        "choices": [
            {"who": c.who.name or "GM", "answer": c.answer, "line": c.line} for c in choices
        ],
        "whom": seat.name_of(fight, question["whom"]),
        "target": seat.name_of(fight, question["target"]),
        "form": question["form"],
        "rule": question["rule"],
        "amount": question["amount"],
        "what": question["what"] and ("?" if unknown_foe else question["what"]),
        "optional": question["optional"],
    }
    converts = {(who, answer): counter for who, answer, counter in question.get("converts", ())}
    for choice, possible in zip(shown["choices"], choices, strict=True):
        if counter := converts.get((possible.who.id, possible.answer)):
            choice["spends"] = {counter: 1}
    if is_reaction(question):
        shown["for_the_round"] = "for the round"
    if has_best_odds(fight, question, seats[0]):
        shown["best_odds"] = "best odds"
    if "roll" in question:
        shown["roll"] = question["roll"]
    if "shown" in question:
        shown["shown"] = question["shown"]
    if "low" in question:
        shown |= {"low": question["low"], "high": question["high"]}
    return shown
