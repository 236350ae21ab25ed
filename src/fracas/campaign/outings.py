"""The fights that a party has entered, and has not come back from."""

from collections.abc import Sequence
from contextlib import suppress

from fracas.campaign.homecoming import Homecoming
from fracas.campaign.lasting_ids import return_from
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


def party_back_from(fight: Table) -> Table | None:
    """The party that has taken its heroes back, unless the fight has gone on since."""
    journal = fight.live.journal
    for save in list_saves(PARTY):
        if save.system == fight.live.fight.game.id:
            with suppress(FracasError):
                party = Table.resume(save.path)
                taken = return_from(party.live.fight, journal.identity)
                if taken and taken["heroes"] and taken["revision"] == journal.revision:
                    return party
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
