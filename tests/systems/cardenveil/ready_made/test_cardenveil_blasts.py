"""Ready-made areas. Ada's raw value is 3d6 and her DC 16; the orc has 60 HP and the imp 30."""

import pytest


def test_grave_blossom_deals_two_types_in_a_circle_and_a_save_halves_both(knowing):
    fight = knowing("Grave blossom", imp={}, bo={}, at="A4 M4 T4 S4")
    assert fight.refuses("Ada: use Grave blossom toward Q4") == "cardenveil.ability-power"
    fight.do("Ada: use Grave blossom toward P4", dice="15 16  3 4 4  2 2 3")
    assert (fight["Orc"].hp, fight["Imp"].hp, fight["Bo"].hp) == (60 - 16 - 7, 30 - 8 - 3, 30)


def test_swaying_light_hypnotises_until_someone_rouses(knowing):
    fight = knowing("Swaying light", orc={"side": "heroes"}, imp={}, at="A4 C4 G4")
    fight.do("Ada: use Swaying light toward G4", dice="15 16  1 2 4")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (53, ["hypnotised"])
    assert (fight["Imp"].hp, fight["Imp"].conditions) == (27, [])
    assert fight.do("Ada: stabilise Orc hypnotised")["Orc"].conditions == []


@pytest.mark.parametrize(
    ("name", "last", "beyond", "dice", "damage"),
    [
        ("Furnace breath", "Y4", "Z4", "8 8 8 1 2", 27),
        ("Mind splitter", "I4", "J4", "6 6 6 1 1 1 2", 23),
    ],
)
def test_fixed_dice_reach_to_the_end_of_the_area(knowing, name, last, beyond, dice, damage):
    fight = knowing(name, bo={}, imp={}, at=f"A4 {last} E4 {beyond}")
    fight.do(f"Ada: use {name} toward F4", dice=f"15 16 {dice}")
    assert (fight["Orc"].hp, fight["Bo"].hp, fight["Imp"].hp) == (60 - damage, 30 - damage // 2, 30)


def test_marsh_flask_catches_everyone_within_4_m_its_thrower_too(knowing):
    fight = knowing("Marsh flask", imp={}, at="A4 I4 J4")
    fight.do("Ada: use Marsh flask toward E4", dice="14 15  1 2 4")
    assert (fight["Ada"].hp, fight["Orc"].hp, fight["Imp"].hp) == (43, 46, 30)


def test_ringing_ears_stuns_for_a_turn_on_a_failed_resilience(knowing):
    fight = knowing("Ringing ears", imp={}, at="A4 D4 E4")
    fight.do("Ada: use Ringing ears toward E4", dice="14 15")
    assert (fight["Orc"].conditions, fight["Imp"].conditions) == ([], ["stunned"])
    assert fight.do("end", "end", "end")["Imp"].conditions == []


def test_dreadful_roar_panics_friend_and_foe_within_4_m(knowing):
    fight = knowing("Dreadful roar", bo={}, imp={}, at="F4 J4 B4 K4")
    fight.do("Ada: use Dreadful roar", dice="16 15")
    assert ["panicked" in fight[name].conditions for name in ("Orc", "Bo", "Imp")] == [0, 1, 0]


def test_shared_blaze_adds_half_for_each_further_cone(knowing):
    fight = knowing("Shared blaze", bo={}, imp={}, at="A4 D4 D7 D3")
    fight.do("Ada: use Shared blaze toward D4").do("north", dice="1 1  4 4 4")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (60 - 18 - 9, 30 - 18 - 9)


def test_shared_blaze_points_each_cone_its_own_way(knowing):
    fight = knowing("Shared blaze", bo={}, imp={}, at="A4 D4 D7 G7")
    fight.do("Ada: use Shared blaze toward D4").do("east", dice="1 16  4 4 4")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (60 - 18, 30 - 9)
