"""The fights that a party has entered, and has not come back from."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from fracas.campaign.homecoming import Homecoming
from fracas.campaign.lasting_ids import members_in, party_of, return_from
from fracas.campaign.saves import FIGHT, PARTY, SaveFile, list_saves
from fracas.errors import FracasError
from fracas.table.table import Table


def outings(party: Table, fights: Sequence[SaveFile] | None = None) -> list[SaveFile]:
    """The latest first. That one counts again if it went on after the heroes came back.

    An older one in which nothing was played does not count.
    """
    identity, camp = party.live.journal.identity, party.live.fight
    own = [s for s in (list_saves(FIGHT) if fights is None else fights) if s.party == identity]
    out = []
    for save in own:
        taken, latest = return_from(camp, save.identity), save is own[0]
        if taken is None:
            out += [save] if latest or save.actions else []
        elif latest and taken["revision"] != save.revision and _has_news(party, save):
            out.append(save)
    return out


class AtCamp(NamedTuple):
    party: Table
    members: dict[int, str]  # their lasting ids, by their ids in the fight


def at_camp(table: Table) -> AtCamp | None:
    """Its heroes' party, if the players have yet to be shown the fight, or are back from it."""
    fight, journal = table.live.fight, table.live.journal
    for save in list_saves(PARTY):
        if save.system == fight.game.id:
            with suppress(FracasError):
                party = Table.resume(save.path)
                if fight.withheld and save.identity == party_of(fight):
                    return AtCamp(party, members_in(fight))
                taken = return_from(party.live.fight, journal.identity)
                if taken and taken["heroes"] and taken["revision"] == journal.revision:
                    heroes = taken["heroes"].items()
                    return AtCamp(party, {int(id): each["member"] for id, each in heroes})
    return None


def outings_of(save: SaveFile, saves: Sequence[SaveFile]) -> list[SaveFile]:
    """For a list of saves, which opens a party only if one of the fights is its own."""
    if save.kind == PARTY and save.identity and any(s.party == save.identity for s in saves):
        with suppress(FracasError):
            return outings(Table.resume(save.path), saves)
    return []


def _has_news(party: Table, save: SaveFile) -> bool:
    with suppress(FracasError):
        return Homecoming(party, Table.resume(save.path)).changes_anything
    return False
