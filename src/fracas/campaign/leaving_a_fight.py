"""The heroes who leave a fight: whose they are, how they entered it, and how they are now."""

from collections.abc import Iterator
from dataclasses import dataclass

from fracas.campaign.hero_records import record_of
from fracas.campaign.lasting_ids import member_id, members_in, party_of, return_from
from fracas.core.codec import Codec, Json
from fracas.core.rules.joining import heroes_of
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, DOWN, GONE, UP, Fighter
from fracas.files.creatures.between_fights import carry, rescaled
from fracas.files.creatures.exporting import at_full_strength
from fracas.files.creatures.other_edition import read_back
from fracas.locales import fold
from fracas.systems import game_named_in
from fracas.table.history.patches import patched
from fracas.table.table import Table

RETURNS = "party_returns"  # the event


@dataclass(frozen=True)
class Leaver:
    """Its `hero` is as the camp would have it: in its edition, with only what lasts."""

    id: int  # in the fight
    hero: Fighter
    record: Json
    base: Json  # its record when the party last had news of it
    member: Fighter | None  # at camp, even if dismissed since
    member_id: str  # empty if it was never one


def leavers(party: Table, table: Table, camp: Fight) -> list[Leaver]:
    """`camp` is the party's, with the fight's conditions."""
    fight, journal = table.live.fight, table.live.journal
    opening = table.live.codec.decode(journal.before(journal.done)["fight"])
    taken = (return_from(camp, journal.identity) or {"heroes": {}})["heroes"]
    ids = members_in(fight) if party_of(fight) == party.live.journal.identity else {}
    ids |= {int(id): each["member"] for id, each in taken.items()}
    ids |= _by_name(opening, fight, camp, ids)
    at_camp = {member_id(camp, hero): hero for hero in camp.fighters}
    members = {id: at_camp[each] for id, each in ids.items() if each in at_camp}

    removed = [as_it_left(f) for f in fight.fighters if f.status == GONE and f.id in members]
    heroes = sorted(removed + heroes_of(fight), key=lambda hero: hero.id)
    now = _at_camp(fight, heroes, camp, members)
    entered = _at_camp(opening, [_as_it_entered(opening, hero) for hero in heroes], camp, members)
    records = [record_of(camp, hero) for hero in now]
    unnoted = not (taken or party_of(fight)) and _were_once_at_camp(party, records)
    found = []
    for hero, twin, record, first in zip(heroes, now, records, entered, strict=True):
        last = taken.get(str(hero.id))
        base = record if unnoted else last["record"] if last else record_of(camp, first)
        found.append(
            Leaver(hero.id, twin, record, base, members.get(hero.id), ids.get(hero.id, ""))
        )
    return found


def _by_name(opening: Fight, fight: Fight, camp: Fight, known: dict[int, str]) -> dict[int, str]:
    """For the heroes whom the party did not send, by the name that they had or have."""
    ids = {fold(hero.name): member_id(camp, hero) for hero in heroes_of(camp)}
    free = {name: id for name, id in ids.items() if id not in known.values()}
    found: dict[int, str] = {}
    for hero in (*opening.fighters, *fight.fighters):
        unknown = hero.id not in known and hero.id not in found
        if hero.hero and not hero.wave and unknown and fold(hero.name) in free:
            found[hero.id] = free.pop(fold(hero.name))
    return found


def as_it_left(hero: Fighter) -> Fighter:
    """Removal hides how a hero was. At 0 HP, only the living still bear passing conditions."""
    twin = hero.copy()
    passing = [e for e in hero.effects if e.condition.kind != TRAIT and not e.condition.lasting]
    twin.status = UP if hero.hp else DOWN if passing else DEAD
    return twin


def _as_it_entered(opening: Fight, hero: Fighter) -> Fighter:
    """One who came later is given a place in the opening, unhurt."""
    while len(opening.fighters) <= hero.id:
        opening.fighters.append(at_full_strength(opening, hero))
        opening.fighters[-1].id = len(opening.fighters) - 1
    first = opening.fighters[hero.id]
    first.status = UP if first.wave else first.status
    return first


def _at_camp(
    fight: Fight, heroes: list[Fighter], camp: Fight, members: dict[int, Fighter]
) -> list[Fighter]:
    if fight.game is not camp.game:
        fight = read_back(fight, heroes, camp, members)
        heroes = [fight.fighters[hero.id] for hero in heroes]
    scales = fight.square_metres, camp.square_metres
    return [carry(hero, camp.copy(), rescaled(hero.sheet, *scales)) for hero in heroes]


def _were_once_at_camp(party: Table, records: list[Json]) -> bool:
    """Parties older than format 4 took heroes back without noting from which fight."""
    for camp in _after_unnoted_returns(party):
        then = [record_of(camp, carry(hero, camp.copy())) for hero in heroes_of(camp)]
        if all(record in then for record in records):
            return True
    return False


def _after_unnoted_returns(party: Table) -> Iterator[Fight]:
    """The first entry counts, since a party can be formed from a fight."""
    journal = party.live.journal
    document = journal.before(journal.done)
    for number, entry in enumerate(journal.entries[: journal.done]):
        document = patched(document, entry.forward)
        camp = document["fight"]
        returned = not number or any(event["kind"] == RETURNS for event in entry.events)
        if returned and "campaign" not in camp:
            yield Codec(game_named_in(camp)).decode(camp)
