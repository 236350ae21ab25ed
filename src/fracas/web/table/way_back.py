"""What the GM's screen offers once a party's fight is won: its heroes' return, in one click."""

from contextlib import suppress

from fracas.campaign import PARTY, Party, list_saves
from fracas.campaign.lasting_ids import party_of
from fracas.campaign.party import homecoming
from fracas.errors import FracasError
from fracas.table.table import Table
from fracas.web.table.frame_types import WayBack


def party_out_in(table: Table, language: str) -> Party | None:
    identity = party_of(table.live.fight)
    saves = [save for save in list_saves(PARTY) if save.identity == identity] if identity else []
    return Party.resume(saves[0].path, language=language) if len(saves) == 1 else None


def way_back(table: Table, language: str) -> WayBack | None:
    """None if there is a question to put first, which the party's page then does."""
    with suppress(FracasError):
        if party := party_out_in(table, language):
            plan = homecoming(party, table)
            back = plan.again and not plan.changes_anything
            if not plan.conflicts:
                return {"party": party.name, "lines": [] if back else plan.lines(), "back": back}
    return None
