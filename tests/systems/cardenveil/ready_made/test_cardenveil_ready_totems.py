"""Ready-made totems, and what ready-made abilities cost in cards."""

import pytest


@pytest.fixture
def bearing(duel):
    def start(totem, hand, **more):
        ada = {"totem": totem, "current_hp": 20, "react": "{all: never, trigger: ask}"}
        return duel(ada=ada, **more).do(f"hand Ada {hand}")

    return start


@pytest.mark.parametrize(
    ("card", "condition"),
    [("6H", "slowed"), ("7H", "blinded"), ("JH", "blinded"), ("QH", "asleep")],
)
def test_the_card_picks_the_vipers_venom(bearing, card, condition):
    fight = bearing("Viper’s fang", f"{card} 2S")
    fight.do(f"Ada: use Viper’s fang on Orc as Bite paying {card}")
    assert (fight["Orc"].conditions, fight["Ada"].hand) == ([condition], ["2S"])
    assert fight["Ada"].counters["bonus_action"] == 0
    assert fight.do("end", "end")["Orc"].conditions == []


def test_a_coat_of_venom_is_free_and_waits_for_one_hit(bearing):
    fight = bearing("Viper’s fang", "KH", imp={}).do("Ada: use Viper’s fang as Coat")
    assert fight.do("Ada: attack Orc", dice="1")["Orc"].conditions == []
    assert fight.do("Ada: attack Imp", dice="4")["Imp"].conditions == ["asleep"]
    assert fight["Ada"].marks == []


def test_the_viper_loads_what_an_ally_suffers(bearing):
    curse = {"abilities": "[{name: Curse, inflicts: weakened}]"}
    fight = bearing("Viper’s fang", "2H", orc=curse, bo={}, gm=True)
    fight.do("use Curse on Bo", "Ada: use Viper’s fang as Milk")
    assert fight["Ada"].hand == []
    fight.do("undo", "redo", "end").do("Ada: attack Orc", dice="4")
    assert (fight["Orc"].conditions, fight["Bo"].conditions) == (["weakened"], ["weakened"])


@pytest.mark.parametrize(
    ("card", "orc", "ada", "marks"),
    [
        ("2H", 50, 23, []),
        ("2D", 41, 20, []),
        ("2S", 50, 20, ["Reeling"]),
        ("2C", 50, 20, ["tired", "Hobbled"]),
    ],
)
def test_the_suit_picks_what_the_anvil_adds(bearing, card, orc, ada, marks):
    fight = bearing("Sleeping anvil", card).do("Ada: use Sleeping anvil")
    fight.do("Ada: attack Orc", dice="2 7 3")
    assert (fight["Orc"].hp, fight["Ada"].hp, fight["Orc"].marks) == (orc, ada, marks)
    assert fight.do("end")["Ada"].marks == []


def test_the_anvils_spade_spoils_rolls_and_its_club_halves_speed(bearing):
    blow = ("Ada: use Sleeping anvil", "Ada: attack Orc")
    fight = bearing("Sleeping anvil", "2S").do(*blow, dice="2 7 3").do("end")
    assert fight.do("attack Ada", dice="7 3 6")["Ada"].hp == 15
    fight = bearing("Sleeping anvil", "2C", at="A4 B4").do(*blow, dice="2 7 3").do("end")
    assert (fight.refuses("move H4"), fight.do("move G4")["Orc"].at) == (
        "cardenveil.movement",
        "G4",
    )


def test_the_red_mask_gathers_the_fury_that_the_other_one_needs(duel):
    fight = duel(ada={"totem": "Masque rouge", "hand_size": 4, "abilities": "[L’autre]"}).do(
        "hand Ada 2H 3H 4H KS"
    )
    fight.do(*[f"Ada: use Masque rouge paying {card}" for card in ("2H", "3H", "4H")])
    assert "Ada 2" in fight.do("Ada: use L’autre").state["combatants"]


def test_a_raised_score_lowers_the_price_and_raises_the_dc(duel):
    wise = "[{name: Wise, modifiers: [{to: Spirit, bonus: 2}]}]"
    fight = duel(ada={"abilities": "[Ringing ears]", "traits": wise}).do("hand Ada 6C")
    assert fight.do("Ada: use Ringing ears on Orc", dice="15")["Orc"].conditions == ["stunned"]
