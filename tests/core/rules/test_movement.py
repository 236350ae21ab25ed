"""Moving at the table. Ada starts at A1 with 6 squares, unless told otherwise."""

import pytest

from fracas.testing import Skirmish

GUST = "abilities: [{name: Gust, range: 9 m, push: 3 m}]"


def on(ground, *others, ada="at: A1", house_rules=""):
    return Skirmish(
        "aubaine",
        f"name: Ada, side: heroes, initiative: 20, {ada}",
        *(f"initiative: 1, {other}" for other in others),
        map=ground,
        house_rules=house_rules,
    )


def orc(more):
    return f"name: Orc, side: foes, {more}"


def cost(fight, line):
    before = fight["Ada"].movement
    return before - fight.do(line)["Ada"].movement


def test_a_walk_goes_round_a_wall_and_cuts_no_corner():
    assert cost(on(".#. ..."), "move C1") == 4


@pytest.mark.parametrize("square", ["B1", "B2", "A1"])
def test_nobody_walks_into_a_wall_between_two_corners_or_on_the_spot(square):
    assert on(".# #.").refuses(f"move {square}") == "core.grid"


def test_a_walk_that_is_too_long_is_refused_whole():
    assert on("........").refuses("move H1") == "aubaine.movement"


def test_with_no_positions_there_is_no_walking():
    fight = on("", ada="")
    fight.refuses("move B1")
    assert (fight["Ada"].at, fight["Ada"].movement) == (None, None)


def test_squares_with_no_map_lie_on_open_ground():
    assert cost(on(""), "move G7") == 6


def test_a_foe_bars_the_way_until_it_is_down():
    fight = on("....", orc("at: B1, react: never"))
    assert fight.refuses("move C1") == "core.grid"
    assert fight.do("damage Orc 99").refuses("move B1") == "core.grid"
    assert cost(fight, "move C1") == 2


def test_the_dead_leave_their_square_free():
    assert on("....", orc("at: B1")).do("kill Orc", "move B1")["Ada"].at == "B1"


def test_an_ally_is_passed_but_not_stood_on():
    fight = on("....", "name: Bo, side: heroes, at: B1")
    assert fight.refuses("move B1") == "core.grid"
    assert cost(fight, "move C1") == 2


def test_nobody_slips_between_two_foes():
    assert on(".. ..", orc("count: 2, at: [B1, A2]")).refuses("move B2") == "core.grid"


def test_a_closed_door_stops_walking_and_sight_until_it_is_opened():
    fight = on(".+...", orc("at: E1"), ada=f"at: A1, {GUST}")
    assert fight.refuses("move C1") == "core.grid"
    assert fight.refuses("use Gust on Orc") == "core.sight"
    assert cost(fight.do("open"), "move C1") == 2
    assert fight.do("shut").refuses("move A1") == "core.grid"
    assert fight["Ada"].counters["action"] == 1


def test_a_door_is_opened_from_beside_it():
    assert on("..+.").refuses("open") == "core.door"


def test_one_of_two_doors_can_be_named():
    fight = on(".+.+.", ada="at: C1").do("open D1")
    assert fight.refuses("move A1") == "core.grid"
    assert fight.do("move E1")["Ada"].at == "E1"


def test_a_door_is_not_shut_on_someone():
    fight = on(".+.").do("open", "move B1")
    assert fight.refuses("shut") == fight.refuses("door B1") == "core.door"


def test_entering_difficult_ground_costs_double_and_leaving_it_does_not():
    fight = on(".~.")
    assert [cost(fight, "move B1"), cost(fight, "move C1")] == [2, 1]


def test_a_walk_goes_round_difficult_ground_if_that_is_cheaper():
    assert cost(on(".~~. ...."), "move D1") == 3


def test_climbing_costs_a_square_a_metre_either_way():
    fight = on(".2.")
    assert [cost(fight, "move B1"), cost(fight, "move C1")] == [3, 3]
    assert fight.question is None


def test_reach_counts_height():
    assert "miss" in on(".1", orc("at: B1")).do("attack Orc", dice="2 2").happened
    assert on(".4", orc("at: B1")).refuses("attack Orc") == "aubaine.attack"


def test_jumping_down_is_quick_and_the_gm_gives_the_damage():
    fight = on("4.").do("move B1 jumping")
    assert (fight.question["who"], fight.question["amount"]) == ("GM", 4)
    fight.do("7")
    assert (fight["Ada"].hp, fight["Ada"].at, fight["Ada"].movement) == (13, "B1", 5)


def test_a_drop_of_one_metre_is_no_fall():
    assert on("1.").do("move B1 jumping").question is None


def test_a_creature_pushed_off_a_ledge_falls():
    fight = on("33...", orc("at: B1"), ada=f"at: A1, {GUST}").do("use Gust on Orc", "5")
    assert (fight["Orc"].hp, fight["Orc"].at) == (15, "D1")


def test_a_push_stops_at_rising_ground_and_at_another_creature():
    for ground, others in (("...3.", ()), (".....", ("name: Imp, side: foes, at: D1",))):
        fight = on(ground, orc("at: B1"), *others, ada=f"at: A1, {GUST}")
        assert fight.do("use Gust on Orc")["Orc"].at == "C1"


def test_a_large_creature_needs_a_gap_of_its_own_width():
    large = "at: A1, size: 2"
    assert on("..#.. .....", ada=large).refuses("move D1") == "core.grid"
    assert cost(on("..... .....", ada=large), "move D1") == 3


def test_a_large_creature_is_slowed_by_any_difficult_square_under_it():
    assert cost(on("... ..~", ada="at: A1, size: 2"), "move B1") == 2


def test_a_large_creature_fills_and_is_reached_at_each_of_its_squares():
    fight = on("... ... ...", orc("at: A1, size: 2"), ada="at: C3")
    assert fight.refuses("move B2") == "core.grid"
    assert "miss" in fight.do("attack Orc", dice="2 2").happened


@pytest.mark.parametrize(("diagonals", "squares"), [("one", 3), ("alternating", 4), ("two", 6)])
def test_the_three_rules_for_diagonals(diagonals, squares):
    assert cost(on("", house_rules=f"diagonals: {diagonals}"), "move D4") == squares


def test_alternating_diagonals_are_counted_across_moves_and_anew_each_turn():
    fight = on("", house_rules="diagonals: alternating")
    assert [cost(fight, f"move {square}") for square in ("B2", "C3", "D4")] == [1, 2, 1]
    assert cost(fight.do("end"), "move E5") == 1


@pytest.mark.parametrize("diagonals", ["one", "alternating", "two"])
def test_a_diagonal_neighbour_is_at_contact_under_every_rule(diagonals):
    fight = on("", orc("at: B2"), house_rules=f"diagonals: {diagonals}")
    assert "miss" in fight.do("attack Orc", dice="2 2").happened


def test_via_takes_the_way_that_is_named():
    assert cost(on(""), "move C1 via A3, C3") == 6
    assert on("").refuses("move C1 via A6") == "aubaine.movement"


def test_via_can_lead_back_to_the_start():
    assert cost(on(""), "move A1 via C1") == 4


def test_via_can_name_an_allys_square():
    assert cost(on("", "name: Bo, side: heroes, at: A3"), "move C1 via A3") == 4


def test_of_two_equal_paths_the_one_that_provokes_nothing_is_taken():
    fight = on("..... ..... .....", orc("at: C1"), ada="at: A3")
    assert fight.do("move E3").question is None
    assert fight.do("undo", "move E3 via C2").question["kind"] == "opportunity"


def test_a_walker_felled_by_an_opportunity_attack_stops_there():
    fight = on(".....", orc("at: A1"), ada="at: B1, hp: 2")
    fight.do("move E1", "opportunity", dice="6 6 2")
    assert (fight["Ada"].at, fight["Ada"].status) == ("B1", "down")


def test_walking_into_a_hidden_creature_stops_the_move_and_reveals_it():
    fight = on("......", orc("at: D1, hidden: true")).do("move F1")
    assert (fight["Ada"].at, fight["Ada"].movement, fight["Orc"].hidden) == ("C1", 4, False)


def test_a_hidden_creatures_square_is_not_refused():
    assert on("......", orc("at: D1, hidden: true")).do("move D1")["Ada"].at == "C1"


def test_a_walker_stopped_on_an_ally_ends_on_a_free_square():
    fight = on("......", orc("at: D1, hidden: true"), "name: Bo, side: heroes, at: C1")
    assert fight.do("move F1")["Ada"].at == "B1"


def test_a_hidden_creature_walks_unseen():
    fight = on("......", orc("at: F1, hidden: true")).do("end", "move C1")
    assert (fight["Orc"].at, fight["Orc"].hidden) == ("C1", True)


def test_a_hidden_creature_that_takes_its_opportunity_is_revealed():
    fight = on("..... .....", orc("at: A2, hidden: true")).do("move D1")
    assert fight.do("opportunity", dice="2 2")["Orc"].hidden is False


@pytest.mark.parametrize("game", ["aubaine", "cardenveil", "nx"])
def test_a_very_long_melee_weapon_threatens_as_far_as_it_reaches(game):
    """At six squares the Orc can strike, and at seven it cannot."""
    square = {"aubaine": 1.5, "cardenveil": 1, "nx": 1}[game]
    pike = f"weapons: [{{name: Pike, damage: 1d6, range: {6 * square} m, ranged: false}}]"
    fight = Skirmish(
        game,
        "name: Ada, side: foes, hp: 9, initiative: 20, at: G1",
        f"name: Orc, side: heroes, hp: 9, initiative: 1, at: A1, facing: E, react: ask, {pike}",
        map="........",
    )
    assert fight.do("move H1").question["who"] == "Orc"


def test_jumping_down_beside_a_foe_and_walking_on_provokes_it():
    fight = on("9... ....", orc("at: A2, react: ask"), ada="at: A1, hp: 30")
    assert fight.do("move C1 jumping", "0").question["who"] == "Orc"
