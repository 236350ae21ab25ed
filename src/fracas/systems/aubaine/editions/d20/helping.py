"""Help only counts from an ally who is good at the Aptitude that is rolled."""

from typing import Final

from fracas.kit import MARK, ROLL, Condition, Fight, Fighter, Tally

HELPED: Final = Condition("helped", "aubaine.help", kind=MARK, harmful=False, spent_by=ROLL)
GOOD_ENOUGH: Final = 2


def add_help(fight: Fight, tally: Tally, who: Fighter, aptitude: str) -> None:
    """Several helpers count as one, and the GM's word needs no score."""
    for effect in who.effects:
        if effect.condition is HELPED and (
            effect.source < 0 or fight.fighter(effect.source).stat(aptitude) >= GOOD_ENOUGH
        ):
            tally.favour(1, HELPED.id, HELPED.rule)
            return
