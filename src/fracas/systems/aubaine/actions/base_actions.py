"""The list of what anyone can do with its Action, in the order of the buttons."""

from typing import Final

from fracas.kit import (
    Action,
)
from fracas.systems.aubaine.actions.assist_and_wake import ASSIST, WAKE
from fracas.systems.aubaine.actions.dodge import DODGE
from fracas.systems.aubaine.actions.hide_and_search import HIDE, SEARCH
from fracas.systems.aubaine.actions.ready import READY, RELEASE
from fracas.systems.aubaine.actions.run_and_flee import DISENGAGE, FLEE, RUN
from fracas.systems.aubaine.actions.scrape_tar import SCRAPE
from fracas.systems.aubaine.actions.shove_and_grapple import GRAPPLE, LET_GO, SHOVE

BASE_ACTIONS: Final[tuple[Action, ...]] = (
    *(RUN, FLEE, DISENGAGE, DODGE, ASSIST, HIDE, SEARCH, SHOVE, GRAPPLE, LET_GO),
    *(WAKE, SCRAPE, READY, RELEASE),
)
