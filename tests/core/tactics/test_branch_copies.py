from fractions import Fraction

from fracas.core.branching import forecast
from fracas.core.codec import Codec
from fracas.core.play.actions import Order


def test_what_one_branch_does_to_a_bystander_does_not_reach_the_next(scene):
    """The blast sets off the keg's one use, which adds 5 to the Orc's 1d4 in every branch."""
    keg = "abilities: [{name: Burst, when: {hp_at_most: 99}, area: around 1.5 m, damage: 5}]"
    fight = scene(
        "aubaine",
        "name: Ada, side: heroes, hp: 9, at: A1, "
        "abilities: [{name: Blast, range: 9 m, area: circle 1.5 m, damage: 1d4}]",
        "name: Orc, side: foes, hp: 50, at: E1",
        f"name: Keg, side: foes, hp: 100, at: F1, {keg}",
    ).fight
    ada, orc, _ = fight.fighters
    before = Codec(fight.game).encode(fight)
    order = Order(fight.game.actions["use"], ada, ability=ada.sheet.abilities[0], square=orc.square)
    assert forecast(fight, order, orc).losses == dict.fromkeys((6, 7, 8, 9), Fraction(1, 4))
    assert Codec(fight.game).encode(fight) == before
