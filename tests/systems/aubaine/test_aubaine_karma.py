import pytest

from fracas import InputError, Party, RefusedError, Table, simulate
from fracas.cli.text_screen import TextScreen
from fracas.table.player_commands import do_as_seat
from fracas.table.seats import GM, ONLOOKER, Seat
from fracas.table.views.view import ViewParts

pytestmark = pytest.mark.rule("aubaine.karma")

BO = "name: Bo, side: heroes, hp: 30, initiative: 1"
OMEN = "abilities: [{name: Omen, cost: free, karma: 1, damage: 2}]"


def karma(fight, name="Ada"):
    return fight[name].counters["karma"]


def test_the_gm_gives_up_to_three_points_and_no_rest_gives_any(duel):
    fight = duel("karma: 1").do("rest long", "rest short")
    assert (karma(fight), karma(fight, "Orc")) == (1, 0)
    assert karma(fight.do("award Ada 2 karma")) == 3
    fight.refuses("award Ada 1 karma")
    fight.refuses("set Ada karma 4")
    assert karma(fight.do("set Ada karma 0")) == 0


@pytest.mark.parametrize("keys", ["karma: 4", "karma: -1", "counters: {karma: 4}"])
def test_a_file_gives_no_more_than_three(duel, keys):
    with pytest.raises(InputError, match="from 0 to 3"):
        duel(keys)


def test_a_skill_can_cost_karma(duel):
    fight = duel(f"karma: 1, {OMEN}").do("use Omen on Orc")
    assert (karma(fight), fight["Orc"].hp) == (0, 28)
    fight.refuses("use Omen on Orc")
    (omen,) = fight.table.live.view(GM, 0, ViewParts(abilities="Ada", language="en"))["abilities"]
    assert "1 Karma" in omen["description"]


def test_neither_agonie_nor_a_lower_price_bears_on_karma(duel):
    thrifty = "traits: [{name: Thrifty, modifiers: [{to: price, bonus: -1}]}]"
    fight = duel(f"karma: 1, current_hp: 0, {thrifty}, {OMEN}").do("use Omen on Orc")
    assert (karma(fight), fight["Orc"].hp) == (0, 28)


def test_a_party_keeps_its_karma(duel):
    fight = duel(f"karma: 2, {OMEN}")
    Party.form("Lanterns", fight.do("use Omen on Orc").table).do("award 2 karma")
    party = Party.open("Lanterns")
    party.do("edit Ada hp: 40")
    assert Table(party.enter(fight.encounter)).state["combatants"]["Ada"]["counters"]["karma"] == 3
    assert b"karma: 3" in party.export("yaml")


def test_a_point_before_the_dice_goes_on_the_next_roll_alone(duel, total):
    fight = duel("karma: 3").do(*["karma next disadvantage Orc"] * 2)
    assert total(fight.do("Orc: check strength", dice="3 8 11 5")) == 3 + 5
    assert total(fight.do("Orc: check strength", dice="3 8")) == 11
    fight.do("karma next advantage Ada").refuses("karma next advantage Ada")
    assert total(fight.do("check strength", dice="3 8 11")) == 19


def test_a_point_after_the_dice_adds_one_and_keeps_anew(duel, total):
    fight = duel("karma: 1").do("attack Orc", dice="3 8")
    assert (fight.question, fight["Orc"].hp) == (None, 30)
    fight.do("karma advantage Ada", dice="11 4")
    assert (total(fight), fight["Orc"].hp, karma(fight)) == (19, 26, 0)
    assert not any("a miss" in line for line in fight.table.log())
    fight.refuses("karma advantage Ada")
    fight.table.undo()
    assert (fight["Orc"].hp, karma(fight)) == (30, 1)
    assert "a miss" in fight.table.log()[-1]


def test_several_points_and_the_damage_stays_through_a_miss(duel, total):
    fight = duel("karma: 3", "karma: 1").do("attack Orc", dice="6 7 3")
    fight.do("Orc: karma disadvantage Ada", dice="1")
    assert (total(fight), fight["Orc"].hp) == (1 + 6, 30)
    fight.do("karma advantage Ada")  # it cancels the Orc's, whose die goes
    assert (total(fight), fight["Orc"].hp) == (6 + 7, 27)
    fight.do("karma advantage Ada", "karma advantage Ada", dice="9 10")
    assert (total(fight), fight["Orc"].hp, karma(fight), karma(fight, "Orc")) == (19, 27, 0, 0)


def test_it_is_too_late_once_play_has_moved_on(duel):
    fight = duel("karma: 1")
    assert fight.refuses("karma advantage Ada") == "aubaine.karma"
    fight.do("attack Orc", dice="3 8")
    for line in ("karma advantage Orc", "karma advantage Ada 2", "force karma advantage Ada"):
        fight.refuses(line)
    assert "open_rolls" not in fight.do("end").state
    fight.refuses("Ada: karma advantage Ada")


def test_any_roll_of_an_action_can_be_changed_and_the_others_stay(duel):
    fan = "abilities: [{name: Fan, targets: 2, roll: strength + melee, damage: 1d6}]"
    fight = duel(f"karma: 2, {fan}", "", "name: Imp, side: foes, hp: 30, initiative: 1")
    fight.do("use Fan on Orc, Imp", dice="3 8 6 6 5")
    assert [roll["against"] for roll in fight.state["open_rolls"]] == ["Orc", "Imp"]
    fight.do("karma advantage Ada", dice="2")
    fight.do("karma advantage Ada 1", dice="11 1")
    assert (fight["Orc"].hp, fight["Imp"].hp, karma(fight)) == (29, 25, 0)


def test_a_save_can_be_changed(duel):
    net = "abilities: [{name: Net, dc: 15, resist: dexterity + reflexes, inflicts: prone}]"
    fight = duel(net, "karma: 1").do("use Net on Orc", dice="3 8")
    assert fight["Orc"].conditions == ["prone"]
    assert fight.do("Orc: karma advantage Orc", dice="11")["Orc"].conditions == []


def test_who_was_killed_by_a_roll_can_still_change_it(duel):
    fight = duel("", "hp: 1, dies_at_zero: true, karma: 1").do("attack Orc", dice="6 6 4")
    assert fight["Orc"].status == "dead"
    assert fight.do("Orc: karma disadvantage Ada", dice="1")["Orc"].status == "up"


def test_with_real_dice_only_the_new_die_is_asked_for(duel):
    fight = duel("karma: 2").do("react dice ask", "attack Orc", "dice 3", "dice 8")
    assert fight.do("karma advantage Ada").question["shown"] == [3, 8]
    assert fight.do("dice 11").question["amount"] == 4  # the damage, which does not close the Roll
    assert fight.do("karma advantage Ada").question["shown"] == [3, 8, 11]
    assert (fight.do("dice 1", "dice 2")["Orc"].hp, karma(fight)) == (28, 0)


def test_an_answer_that_was_given_is_not_asked_for_again(duel):
    fight = duel("at: A1, karma: 1", "at: B1", map="..... .....")
    fight.do("move E1").do("Orc: react dice never").do("opportunity", dice="6 6 4")
    fight.do("karma disadvantage Orc", dice="1")
    assert (fight.question, fight["Ada"].hp, fight["Ada"].at) == (None, 30, "E1")
    assert fight["Orc"].react == {"dice": "never"}


def test_a_roll_stays_open_in_a_save(duel, tmp_path):
    Table(duel("karma: 1").encounter, save=tmp_path / "fight").do("dice 3 8")
    Table.resume(tmp_path / "fight").do("attack Orc")
    table = Table.resume(tmp_path / "fight", language="fr")
    assert "Ada: karma désavantage Ada" in TextScreen(table).status(table.state)
    table.do("dés 11 4")
    assert "Ada dépense 1 Karma : 1 Avantage pour Ada, sur ce Jet." in table.do(
        "karma avantage Ada"
    )
    assert table.state["combatants"]["Orc"]["hp"] == 26


def test_a_player_spends_their_own_karma_on_the_rolls_that_they_saw(duel):
    fight = duel("karma: 1", "karma: 1", f"{BO}, karma: 1").do("conceal Orc")
    live, ada = fight.table.live, Seat(hero=0)
    fight.do("Orc: check strength", dice="3 8")
    assert "open_rolls" not in live.view(ada)
    fight.do("Orc: karma advantage Orc", dice="11")
    assert not any("Orc" in str(events) for events in live.view(ada, 9)["log"])
    assert "replayed" not in str(live.view(ada, 9))
    fight.do("Bo: check strength", dice="3 8")
    (roll,) = live.view(ada)["open_rolls"]
    assert {change["who"] for change in roll["changes"]} == {"Ada"}
    assert "open_rolls" not in live.view(ONLOOKER)
    with pytest.raises(RefusedError):
        do_as_seat(live, "Bo: karma advantage Bo", ada, live.words)
    do_as_seat(live, roll["changes"][0]["line"], ada, live.words)
    assert (karma(fight), karma(fight, "Bo")) == (0, 1)


def test_a_simulation_says_what_it_does_with_karma(duel):
    result = simulate(duel("karma: 1").encounter, fights=1, seed=1, language="en")
    assert any("Nobody spends it on a Roll" in line for line in result.assumptions)


def test_with_a_d20_the_better_of_two_dice_is_kept(duel, total):
    fight = duel("karma: 2", more="edition: d20").do("attack Orc", dice="6")
    fight.do("karma advantage Ada", dice="15 3")
    assert (total(fight), fight["Orc"].hp) == (15, 27)
    assert fight.do("karma advantage Ada", dice="20")["Orc"].hp == 30 - 2 * 3


def test_with_a_d20_a_point_bears_on_the_one_roll_against_all_targets(duel):
    fan = "abilities: [{name: Fan, targets: 2, roll: strength + melee, damage: 1d6}]"
    imp = "name: Imp, side: foes, hp: 30, initiative: 1"
    fight = duel(f"karma: 2, {fan}", "ac: 15", imp, more="edition: d20")
    fight.do("karma next advantage Ada", "use Fan on Orc, Imp", dice="6 12 5")
    assert [roll["against"] for roll in fight.state["open_rolls"]] == [None]
    fight.do("karma advantage Ada", dice="15")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (25, 25)
