"""What a player is told of a line before giving it."""

import pytest

from fracas.table.seats import GM, Seat
from fracas.table.views.view import ViewParts
from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, hp: 20, at: A1, initiative: 9"
ORC = "name: Orc, side: foes, hp: 9, at: A2, initiative: 1"


def previewed(fight, line, seat=GM):
    return fight.table.live.view(seat, parts=ViewParts(preview=line, odds=True))["preview"]


@pytest.mark.parametrize(
    ("square", "spends"), [("C1", {"movement": 1}), ("F1", {"action": 1, "movement": 1})]
)
def test_a_walk_past_its_speed_is_seen_to_take_the_action(square, spends):
    fight = Skirmish("nx", f"{ADA}, speed: 3 squares", ORC)
    assert previewed(fight, f"move {square}")["spends"] == spends


def test_the_second_part_of_a_cardenveil_movement_is_seen_to_be_the_last():
    fight = Skirmish("cardenveil", ADA, ORC.replace("A2", "H8")).do("end", dice=None)
    assert not previewed(fight, "Ada: move B1")["ends_movement"]
    assert previewed(fight.do("Ada: move B1"), "Ada: move C1")["ends_movement"]


def test_a_blow_at_a_dying_foe_is_worth_its_dice():
    fight = Skirmish("aubaine", ADA, ORC).do("damage Orc 9")
    (odds,) = previewed(fight, "attack Orc", Seat(hero=0))["odds"]
    assert odds["losses"][-1][0] == 4  # bare hands deal 1d4


def test_an_ability_that_is_yet_to_be_aimed_is_refused_for_its_price():
    bolt = "abilities: [{name: Bolt, energy: 2, area: circle 3 m, range: 9 m, damage: 1}]"
    fight = Skirmish("aubaine", f"{ADA}, {bolt}", ORC).do("remove Orc", "set Ada energy 1")
    forms = fight.table.live.view(GM, parts=ViewParts(menu=""))["menu"]["forms"]
    (form,) = [each for each in forms if each["ability"]]
    assert all(offer["refusal"] for offer in form["offers"])
