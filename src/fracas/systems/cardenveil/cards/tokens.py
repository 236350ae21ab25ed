"""The four pools of tokens."""

from typing import Final

from fracas.systems.cardenveil.stats import STATS

RULE: Final = "cardenveil.tokens"

# Each stat's pool is a resource: a counter, whose maximum is the stat of that name.
POOLS: Final[dict[str, str]] = {stat: f"{stat}_tokens" for stat in STATS}
