"""Each pool's effect on an attack is bought once a round at most."""

from typing import Final

from fracas.kit import Fighter
from fracas.systems.cardenveil.creatures.stats import AGILITY, SOCIAL, SPIRIT, STRENGTH
from fracas.systems.cardenveil.turns.action_economy import BOUGHT

# Saves hold the pools that are used as one counter, which is the sum of these.
_FLAGS: Final = {STRENGTH: 1, AGILITY: 2, SPIRIT: 4, SOCIAL: 8}


def is_bought(hero: Fighter, stat: str) -> bool:
    return hero.count(BOUGHT) & _FLAGS[stat] != 0


def note_bought(hero: Fighter, stat: str) -> None:
    hero.counters[BOUGHT] = hero.count(BOUGHT) | _FLAGS[stat]
