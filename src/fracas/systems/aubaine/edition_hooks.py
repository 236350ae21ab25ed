"""The numbers and the rules in which Aubaine's editions differ.

`game.py` gives those of 2d12, and each folder of `editions/` replaces some of them.
"""

from typing import cast

from fracas.kit import Condition, Fight, Fighter, Game, Pool, Refusal, Roll, Tally, Weapon


class Edition(Game):
    dice: Pool  # of a Roll with no Advantage
    unarmoured: int  # AC, before Dexterity
    skill_dc_base: int
    usual_dc: int  # for a state whose source names none, as when the GM applies it by hand
    concentration_dc: int
    first_aid_dc: int
    easiest_dc: int
    hardest_dc: int
    highest_level: int  # of Vitality and of Energy; 0 if there is no limit
    flourishes: bool  # the GM narrates a critical success, as well as a failure
    fleeing: Condition
    helped: Condition
    escapes: dict[Condition, tuple[str, str]]  # the pair that ends a state, rolled at turn end

    def dice_for(self, who: Fighter, advantage: int) -> Roll:
        """All the dice of a Roll. They give its natural result."""
        raise NotImplementedError

    def critical(self, who: Fighter, natural: int) -> int:
        """1 for a critical success, -1 for a critical failure, or else 0."""
        raise NotImplementedError

    def opposed_total(self, total: int, verdict: int) -> int:
        """What an Opposed Roll compares once its two sides' verdicts are level."""
        raise NotImplementedError

    def add_help(self, fight: Fight, tally: Tally, who: Fighter, aptitude: str) -> None:
        """Whatever of an ally's help the `helped` mark does not give by itself."""

    def critical_factor(self) -> int:
        """On the damage of a critical attack."""
        raise NotImplementedError

    def hit_points(self, constitution: int, level: int | None) -> int:
        """At a level of Vitality, which a sheet may leave unstated."""
        raise NotImplementedError

    def energy(self, spirit: int, level: int | None) -> int:
        raise NotImplementedError

    def shield_at_rest(self, bonus: int) -> int:
        """What a shield adds to the AC on its bearer's sheet."""
        raise NotImplementedError

    def shield_in_play(self, bearer: Fighter) -> int:
        """What it adds now, if it is in hand."""
        raise NotImplementedError

    def weapon_refusal(self, wielder: Fighter, weapon: Weapon) -> Refusal | None:
        """What keeps it from attacking anyone."""
        raise NotImplementedError

    def shove_reach(self, shover: Fighter) -> float:
        raise NotImplementedError

    def skill_dc(self, characteristic: int, aptitude: int) -> int:
        return self.skill_dc_base + characteristic + aptitude


def edition_of(game: object) -> Edition:
    return cast(Edition, game)
