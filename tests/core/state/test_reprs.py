"""What the main records look like in a debugger."""

from fracas.dice import Pool
from fracas.kit import Ability, Condition, Effect, Fight, Fighter, Harm, Sheet, Step, Weapon
from fracas.systems import find_game

CLUB = Weapon("Club", Pool(1, 6), "bludgeoning")
ADA = Fighter(0, "Ada", "heroes", Sheet("Ada", 12, CLUB))


def test_a_record_shows_what_it_is_in_one_short_line():
    mend = Ability("Mend", "action", steps=(Step("healing", Pool(1, 4)),))
    fight = Fight(find_game("nx"), "Ambush", {}, {}, 1.5, None)
    prone = Effect(Condition("prone", "core.ruling"), source=0)
    assert list(map(repr, [ADA, CLUB, mend, fight, prone, Harm(ADA, ADA, 3, "fire")])) == [
        "<Fighter 0 'Ada': heroes, 12/12 HP, up>",
        "<Weapon 'Club': 1d6 bludgeoning>",
        "<Ability 'Mend': action, steps ['healing']>",
        "<Fight 'Ambush': nx, round 0, 0 creatures>",
        "<Effect 'prone': level 1, source 0>",
        "<Harm to 'Ada': [(3, 'fire')]>",
    ]
