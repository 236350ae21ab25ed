"""What a seat may know. Every page, route and prompt shows only what comes out of `view`."""

from fracas.core.board import FACINGS
from fracas.core.codec import Json
from fracas.core.effects import Effect
from fracas.core.fight import Fight
from fracas.core.fighter import STATUSES, TEMPORARY_HP, Fighter
from fracas.core.modifiers import CONDITION, DAMAGE, DAMAGED, TRAIT
from fracas.table.answers import asked, options
from fracas.table.journal import Journal
from fracas.table.seats import Seat

# What players are told of a foe's HP: the first word whose share of the maximum it has.
_HEALTH = ((1.0, "unhurt"), (0.5, "hurt"), (0.25, "bloodied"), (0.0, "near_death"))
# Events whose amount is a creature's own number, and whose creature it is.
_TELLING = {
    "heal": "whom",
    "absorbed": "whom",
    "shielded": "who",
    "set": "who",
    "spends": "who",
    "regains": "who",
}
_BACKSTAGE = ("concealed", "fog", "unfog", "standing_ask", "standing_always", "standing_never")


def view(fight: Fight, journal: Journal, seat: Seat, entries: int = 0) -> Json:
    """The state in English ids, with the log of the last `entries` actions."""
    known = seat.known(fight)
    names = {fighter.id: fighter.name for fighter in known}
    document = journal.document
    state = {
        "system": fight.game.id,
        "name": fight.name,
        "round": fight.round,
        "phase": fight.phase or None,
        "active": names.get(fight.active),
        "actors": [names[id] for id in fight.game.acting(fight) if id in names],
        "order": [names[id] for id in fight.order if id in names],
        "winner": fight.winner_among([f for f in fight.fighters if seat.knows(fight, f)]),
        "question": _question(fight, document, seat),
        "combatants": {fighter.name: _combatant(fight, fighter, seat) for fighter in known},
        "zones": _zones(fight, seat),
    }
    if seat.gm:
        state |= {
            "revision": journal.revision,
            "dice": document["dice"],
            "can_undo": journal.done > 1,
            "can_redo": journal.done < len(journal.entries),
        }
    if entries:
        state["log"] = _log(fight, journal, seat, entries)
    return state


def _combatant(fight: Fight, fighter: Fighter, seat: Seat) -> Json:
    game, grid = fight.game, fight.grid
    shown = [e for e in fighter.effects if e.condition.kind != TRAIT]
    data: Json = {
        "side": fighter.side,
        "status": STATUSES[fighter.status],
        "health": next(word for share, word in _HEALTH if fighter.hp >= share * fighter.sheet.hp),
        "at": grid.name(fighter.square) if grid else None,
        "size": fighter.size,
        "facing": FACINGS[fighter.facing] if grid and game.has_facing else None,
        "conditions": list(
            dict.fromkeys(e.condition.id for e in shown if e.condition.kind == CONDITION)
        ),
        "effects": [_effect(fight, effect, seat) for effect in shown],
        "held": [weapon.name for weapon in fighter.held],
    }
    if seat.reads(fighter):
        track = game.track(fight, fighter)
        data |= {
            "hp": fighter.hp,
            "max_hp": fighter.sheet.hp,
            "initiative": fighter.initiative,
            "stats": fighter.sheet.stats,
            "counters": {TEMPORARY_HP: 0} | fighter.counters,
            "movement": game.movement_left(fight, fighter) if grid else None,
            "stock": fighter.stock,
            "dying": track and {"counter": track[0], "dead_at": track[1]},
        }
    if seat.plays(fighter):
        data |= {
            "hand": [game.card_name(card) for card in fighter.cards],
            "react": fighter.standing,
        }
    if seat.gm:
        data |= {"hidden": fighter.hidden, "disclosed": fighter.disclosed}
    return data


def _effect(fight: Fight, effect: Effect, seat: Seat) -> Json:
    return {
        "id": effect.condition.id,
        "level": effect.level,
        "note": effect.note,
        "source": _name(fight, effect.source, seat),
        "about": _name(fight, effect.about, seat),
    }


def _name(fight: Fight, id: int, seat: Seat) -> str | None:
    fighter = fight.fighter(id)
    return fighter.name if id >= 0 and seat.knows(fight, fighter) else None


def _zones(fight: Fight, seat: Seat) -> list[Json]:
    grid = fight.grid
    return [
        {
            "name": zone.ability.name,
            "squares": [
                grid.name(s)
                for s in sorted(zone.squares)
                if grid and (seat.gm or s not in fight.fog)
            ],
            "last_round": zone.last_round or None,
        }
        for zone in fight.zones
    ]


def _question(fight: Fight, document: Json, seat: Seat) -> Json | None:
    question = document["question"] or next(iter(document["referrals"]), None)
    seats = asked(fight, question, seat) if question else []
    if question is None or not seats:
        return None
    choices = options(fight, question, seat)
    return {
        "who": seats[0].name or "GM",
        "kind": question["kind"],
        "options": [choice.line for choice in choices],
        "choices": [
            {"who": c.who.name or "GM", "answer": c.answer, "line": c.line} for c in choices
        ],
        "whom": _name(fight, question["whom"], seat),
        "target": _name(fight, question["target"], seat),
    } | {
        key: question[key]
        for key in ("form", "rule", "amount", "what", "optional", "roll", "low", "high")
        if key in question
    }


def _log(fight: Fight, journal: Journal, seat: Seat, entries: int) -> list[list[Json]]:
    """One list of events for each action. An action that the seat saw nothing of leaves no gap."""
    log: list[list[Json]] = []
    for number in range(journal.done - 1, -1, -1):
        events = [_event(fight, event, seat) for event in journal.entries[number].events]
        told = [event for event in events if event is not None]
        if any(event["kind"] != "ruling" for event in told):
            log.append(told)
        if len(log) == entries:
            break
    return log[::-1]


def _event(fight: Fight, event: Json, seat: Seat) -> Json | None:
    kind, who, whom = event["kind"], fight.fighter(event["who"]), fight.fighter(event["whom"])
    if not seat.gm:
        private = kind in fight.game.private_events and not seat.plays(who)
        if event["unseen"] or private or kind in _BACKSTAGE:
            return None
    working = [part for part in event["working"] if _shows(fight, part, seat)]
    withheld = [part for part in event["working"] if part not in working]
    # A foe's armour, or a margin over its defence, could be worked out from the damage.
    telling = kind == "damage" and any(
        p["purpose"] in (DAMAGE, DAMAGED) and p["owner"] == whom.id for p in withheld
    )
    if kind in _TELLING:
        telling = not seat.reads(fight.fighter(event[_TELLING[kind]]))
    return {
        "kind": kind,
        "rule": event["rule"],
        "who": who.name or None,
        "whom": whom.name or None,
        "amount": None if telling else event["amount"],
        "what": event["what"],
        "working": [
            part | {"owner": fight.fighter(part["owner"]).name or None} for part in working
        ],
    }


def _shows(fight: Fight, part: Json, seat: Seat) -> bool:
    return part["owner"] < 0 or seat.reads(fight.fighter(part["owner"]))
