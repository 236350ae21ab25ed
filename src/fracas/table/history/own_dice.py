"""Who rolls real dice, and the faces that were typed before they were asked for."""

from typing_extensions import TypedDict

from fracas.core.play.questions import ASK
from fracas.core.state.conditions import SUMMONED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter

REAL_DICE = "dice"  # a standing answer: `ask` to be asked for each die


class SpareFaces(TypedDict):
    """Typed at a question, after the face that it asked for. They last as long as that action."""

    faces: list[int]
    hero: int  # whose player typed them; -1 for the GM


def rolls_real_dice(fight: Fight, fighter: Fighter) -> bool:
    """A summoned creature with no setting of its own follows its summoner's."""
    summoned = None if REAL_DICE in fighter.standing else fighter.effect(SUMMONED)
    roller = fighter if summoned is None else fight.fighter(summoned.source)
    return roller.standing.get(REAL_DICE) == ASK


def gm_rolls_real_dice(fight: Fight) -> bool:
    """For all of the GM's creatures. Once none lives, the dead say how it was."""
    own = [fighter for fighter in fight.fighters if not fighter.hero]
    rollers = [fighter for fighter in own if fighter.alive] or own
    return bool(rollers) and all(rolls_real_dice(fight, fighter) for fighter in rollers)
