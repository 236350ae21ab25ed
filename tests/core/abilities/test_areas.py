"""Areas, and what lasts: zones, summons and concentration."""

import pytest

from fracas import InputError
from fracas.testing import Skirmish

BO = "name: Bo, side: heroes, hp: 22, initiative: 5"
COALS = "{name: Coals, range: 9 m, area: square 3 m, zone: {damage: 2, turns: 2}}"
HEX = "{name: Hex, cost: free, concentration: true, inflicts: dazed}"


def caught(area, aim, ground="....... " * 7):
    """Who an area hurts when Ada, at A4, lays it over a crowd, drawn as a map."""
    rows = ground.split()
    squares = {
        f"{'ABCDEFG'[x]}{y + 1}": sign for y, row in enumerate(rows) for x, sign in enumerate(row)
    }
    crowd = [name for name, sign in squares.items() if sign == "." and name != "A4"]
    fight = Skirmish(
        "aubaine",
        f"""name: Ada, side: heroes, at: A4, initiative: 9,
        abilities: [{{name: Blast, range: 9 m, area: {area}, damage: 1}}]""",
        f"name: Rat, side: foes, initiative: 1, count: {len(crowd)}, at: [{', '.join(crowd)}]",
        map=ground,
    )
    everyone = fight.do(f"use Blast {aim}").state["combatants"].values()
    return " ".join(sorted(each["at"] for each in everyone if each["hp"] < each["max_hp"]))


@pytest.mark.parametrize(
    ("area", "aim", "squares"),
    [
        ("around 1.5 m", "", "A3 A5 B3 B4 B5"),
        ("circle 1.5 m", "at E2", "D1 D2 D3 E1 E2 E3 F1 F2 F3"),
        ("circle 1.5 m", "at A5", "A5 A6 B4 B5 B6"),
        ("square 3 m", "at E2", "E2 E3 F2 F3"),
        ("line 6 m", "toward B4", "B4 C4 D4 E4"),
        ("line 3 m", "toward D1", "B3 C2"),
        ("line 3 m x 4.5 m", "toward G4", "B3 B4 B5 C3 C4 C5"),
        ("cone 4.5 m", "toward G4", "B4 C3 C4 C5 D3 D4 D5"),
    ],
)
def test_an_area_catches_everyone_in_it_but_its_user(area, aim, squares):
    assert caught(area, aim) == squares


def test_a_wall_shields_from_an_area():
    assert caught("around 4.5 m", "", ".#.. " * 5) == "A1 A2 A3 A5"


def test_an_area_catches_allies_and_a_large_creature_once(fight_with):
    blast = "{name: Blast, area: around 3 m, damage: 2}"
    fight = fight_with(blast, "at: A1", "at: C1, size: 2", f"{BO}, at: A2").do("use Blast")
    assert (fight["Orc"].hp, fight["Bo"].hp) == (20, 20)


def test_an_area_is_aimed_in_range_at_a_square_or_a_creature(fight_with):
    fight = fight_with("{name: Blast, range: 6 m, area: circle 3 m, damage: 2}", "at: A1", "at: E1")
    fight.refuses("use Blast")
    fight.refuses("use Blast at F1")
    assert fight.do("use Blast on Orc")["Orc"].hp == 20


def test_with_no_positions_an_area_catches_those_named(fight_with):
    fight = fight_with("{name: Blast, area: cone 3 m, damage: 2}", "", "count: 3")
    fight.refuses("use Blast")
    fight.do("use Blast on Orc 1, Orc 3")
    assert [fight[f"Orc {n}"].hp for n in (1, 2, 3)] == [20, 22, 20]


@pytest.mark.parametrize(("ada", "orc"), [("at: A1", "at: B1"), ("", "")])
def test_an_area_catches_who_cannot_be_targeted_with_or_without_positions(fight_with, ada, orc):
    fight = fight_with("{name: Blast, area: cone 3 m, damage: 2}", ada, orc)
    assert fight.do("condition Orc hidden", "use Blast on Orc")["Orc"].hp == 20


@pytest.mark.parametrize(("ada", "orc"), [("at: A1", "at: E1"), ("", "")])
def test_a_zone_acts_as_turns_start_in_it_for_so_many_more_rounds(fight_with, ada, orc):
    fight = fight_with(COALS, ada, orc).do("use Coals on Orc")
    assert fight["Orc"].hp == 22
    assert [fight.do("end", "end")["Orc"].hp for _ in range(4)] == [20, 18, 16, 16]
    assert fight.state["zones"] == []


def test_two_zones_of_one_ability_act_once_where_they_overlap():
    fight = Skirmish(
        "aubaine",
        f"name: Ada, side: heroes, initiative: 2, at: A1, abilities: [{COALS}]",
        "name: Orc, side: foes, initiative: 1, at: D1, hp: 10",
    )
    assert fight.do("use Coals at D1", "force use Coals at D1", "end")["Orc"].hp == 8


def test_a_zone_acts_once_on_who_walks_through_it_and_spares_its_user(fight_with):
    fight = fight_with(COALS, "at: A1", "at: H1", map="........")
    assert fight.do("use Coals at E1", "move E1", "move C1")["Ada"].hp == 22
    assert fight.do("end", "move D1")["Orc"].hp == 20


def test_a_zone_acts_on_who_is_pushed_into_it(fight_with):
    gust = "{name: Gust, cost: free, push: 3 m}"
    fight = fight_with(f"{COALS}, {gust}", "at: A1", "at: B1")
    assert fight.do("use Coals at D1", "use Gust on Orc")["Orc"].hp == 20


def test_a_zone_is_resisted_each_time(fight_with):
    fumes = "{name: Fumes, area: around 3 m, dc: 12, resist: spirit, zone: {damage: 4}}"
    fight = fight_with(fumes, "at: A1", "at: B1").do("use Fumes")
    assert fight.do("end", dice="6 6")["Orc"].hp == 20
    assert fight.do("end").do("end", dice="6 5")["Orc"].hp == 16


def test_a_zone_that_holds_a_walker_ends_its_move(fight_with):
    web = "{name: Web, range: 9 m, area: square 1.5 m, zone: {inflicts: immobilised}}"
    fight = fight_with(web, "at: A1", "at: H1", map="........")
    assert fight.do("use Web at F1", "end", "move C1")["Orc"].at == "F1"


def test_a_zone_that_fells_a_walker_leaves_it_to_crawl_the_rest(fight_with):
    ice = "{name: Ice, range: 9 m, area: square 1.5 m, zone: {inflicts: prone}}"
    fight = fight_with(ice, "at: A1", "at: H1", map="........")
    fight.do("use Ice at F1", "end", "move B1")
    assert (fight["Orc"].at, fight["Orc"].movement) == ("D1", 0)


def test_a_summoned_creature_appears_beside_its_caller_and_acts_after_it(fight_with):
    fight = fight_with("{name: Call, summon: Tracking hound}", "at: A1", "at: D1", map="....")
    hound = fight.do("use Call")["Tracking hound"]
    assert (hound.side, hound.at) == ("heroes", "B1")
    assert fight.do("end").state["active"] == "Tracking hound"


def test_a_summons_with_a_range_is_aimed(fight_with):
    fight = fight_with("{name: Call, range: 6 m, summon: Granary rat}", "at: A1", "at: Z9")
    fight.refuses("use Call at F1")
    assert fight.do("use Call at E1")["Granary rat"].at == "E1"


def test_summoned_creatures_are_numbered_and_vanish_at_zero(fight_with):
    fight = fight_with("{name: Call, summon: {creature: {name: Wisp, hp: 3}, count: 2}}")
    assert fight.do("use Call").state["order"] == ["Ada", "Wisp", "Wisp 2", "Orc"]
    assert fight.do("damage Wisp 2 3").state["order"] == ["Ada", "Wisp", "Orc"]


def test_a_summoned_creature_leaves_after_its_callers_turns(fight_with):
    fight = fight_with("{name: Call, summon: {creature: Granary rat, turns: 1}}").do("use Call")
    assert "Granary rat" in fight.do("end", "end", "end").state["order"]
    assert fight.do("end").state["order"] == ["Ada", "Orc"]


def test_concentrating_on_something_else_ends_the_first(fight_with):
    fight = fight_with(HEX, "", "count: 2").do("use Hex on Orc 1", "use Hex on Orc 2")
    assert (fight["Orc 1"].conditions, fight["Orc 2"].conditions) == ([], ["dazed"])


@pytest.mark.parametrize(
    "line", ["damage Ada 22", "kill Ada", "remove Ada", "clear Ada concentrating"]
)
def test_all_that_hangs_on_concentration_ends_with_it(fight_with, line):
    storm = """{name: Storm, concentration: true, area: around 3 m, inflicts: dazed,
        zone: {damage: 1, turns: 9}, summon: Granary rat}"""
    fight = fight_with(storm, "at: A1", "at: B1").do("use Storm").do("damage Ada 1", dice="9 9")
    assert (fight["Orc"].conditions, len(fight.state["zones"])) == (["dazed"], 1)
    fight.do(line)
    assert (fight["Orc"].conditions, fight.state["zones"]) == ([], [])
    assert "Granary rat" not in fight.state["order"]


def test_an_area_with_a_number_of_targets_takes_the_nearest():
    assert caught("circle 4.5 m, targets: 1", "toward E2") == "E2"
    assert caught("line 9 m, targets: 2", "toward G4") == "B4 C4"


def test_what_follows_an_ability_cannot_name_more_targets_without_an_area():
    chain = "{name: Chain, damage: 1, then: {targets: 2, damage: 1}}"
    with pytest.raises(InputError, match="area"):
        Skirmish("aubaine", f"{BO}, abilities: [{chain}]")
