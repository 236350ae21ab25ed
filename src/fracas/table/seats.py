"""Who is looking at the table, and which creatures they know of."""

from dataclasses import dataclass

from fracas.core.state.conditions import CONTROLLED, SUMMONED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import GONE, Fighter


@dataclass(frozen=True)
class Seat:
    """The GM, a player with the id of a hero, or with neither, an onlooker."""

    gm: bool = False
    hero: int = -1

    def __repr__(self) -> str:
        whose = "the GM" if self.gm else "an onlooker" if self.hero < 0 else f"hero {self.hero}"
        return f"<Seat of {whose}>"

    def plays(self, fighter: Fighter) -> bool:
        """A player also plays what their hero has summoned."""
        if self.gm:
            return True
        controlled = fighter.flagged(CONTROLLED)
        if controlled is not None:
            return controlled.source >= 0 and controlled.source == self.hero
        return self.owns(fighter)

    def owns(self, fighter: Fighter) -> bool:
        """Its hero and their summons, whoever controls them for now."""
        summoned = fighter.effect(SUMMONED)
        master = fighter.id if summoned is None else summoned.source
        return fighter.hero and master == self.hero >= 0

    def knows(self, fight: Fight, fighter: Fighter) -> bool:
        return self.gm or not out_of_sight(fight, fighter)

    def known(self, fight: Fight) -> list[Fighter]:
        return [f for f in fight.fighters if f.status != GONE and self.knows(fight, f)]

    def name_of(self, fight: Fight, id: int) -> str | None:
        """None for nobody, and for a creature that it does not know of."""
        fighter = fight.fighter(id)
        return fighter.name if id >= 0 and self.knows(fight, fighter) else None

    def sees_numbers(self, fighter: Fighter) -> bool:
        """May it see the creature's numbers?"""
        return self.gm or fighter.hero or fighter.disclosed


GM = Seat(gm=True)
ONLOOKER = Seat()


def out_of_sight(fight: Fight, fighter: Fighter) -> bool:
    """No hero perceives it, or it is in a wave to come."""
    return bool(fighter.wave) or not (fighter.hero or fight.perceived_by_heroes(fighter))


def square_in_sight(fight: Fight, square: int) -> bool:
    """Can the players see what is on it now?"""
    return square not in fight.fog and (fight.vision is None or square in fight.vision.sight)


def door_in_sight(fight: Fight, name: str) -> bool:
    """The one that this square names."""
    grid = fight.grid
    squares = grid.door_squares(grid.door_at(grid.square(name))) if grid else []
    return any(square_in_sight(fight, square) for square in squares)
