"""Every command that changes a fight: the game's actions, the GM's rulings, and a few asides."""

from functools import cache

from fracas.core.play.actions import Action
from fracas.core.play.game import Game
from fracas.core.rules.waves import WAVE
from fracas.table.commands.awards import AWARDS
from fracas.table.commands.free_roll import ROLL
from fracas.table.commands.map_rulings import MAP_RULINGS
from fracas.table.commands.playing_foes import AUTO, ORDER, STOP
from fracas.table.commands.reaction_settings import reaction_settings
from fracas.table.commands.reinforcements import ADD
from fracas.table.commands.rulings import CREATURE_RULINGS


@cache
def commands(game: Game) -> dict[str, Action]:
    """By id. A game's own action takes the place of a common one."""
    common = (
        *reaction_settings(game),
        ROLL,
        AUTO,
        ORDER,
        STOP,
        ADD,
        WAVE,
        *AWARDS,
        *CREATURE_RULINGS,
        *MAP_RULINGS,
    )
    return game.actions | {action.id: action for action in common if action.id not in game.actions}
