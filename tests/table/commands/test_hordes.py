import pytest

from fracas import RefusedError, Table
from fracas.cli.text_screen import TextScreen
from fracas.testing import Skirmish


def horde(*more, ada="initiative: 1", orcs="", map=""):
    """Three orcs, then Ada. With no Characteristic, 2d12 hits on a 12 and bare hands deal 1d4."""
    return Skirmish(
        "aubaine",
        f"name: Orc, count: 3, side: foes, hp: 10, initiative: 20, tactics: simple, {orcs}",
        f"name: Ada, side: heroes, hp: 30, {ada}",
        *more,
        map=map,
    )


def hits(*damage):
    return " ".join(f"6 7 {each}" for each in damage)


def up(fight):
    return fight.table.state["active"]


def test_the_foes_play_up_to_a_hero_s_turn_and_are_undone_as_one():
    fight = horde().do("auto foes", dice=hits(1, 2, 3))
    assert (up(fight), fight["Ada"].hp) == ("Ada", 24)
    fight.table.undo()
    assert (up(fight), fight["Ada"].hp) == ("Orc 1", 30)
    assert (up(fight.do("redo")), fight["Ada"].hp) == ("Ada", 24)
    assert up(fight.do("end")) == "Orc 1"


def test_a_fight_is_played_to_its_end_with_no_question_and_undone_as_one():
    thief = "base: Toll thief, initiative: 20, hp: 30"
    fight = Skirmish("nx", thief, "base: Hedda, initiative: 1, hp: 900")
    state = fight.do("auto jusqu'au bout", dice=None).table.state
    assert (state["winner"], state["question"], state["active"]) == ("heroes", None, "Hedda")
    assert state["round"] > 1
    assert fight.refuses("auto to the end") == "nx.turn"
    fight.table.undo()
    assert (fight.table.state["round"], fight.table.state["can_undo"]) == (1, False)


def test_nobody_is_asked_for_a_real_die_in_a_fight_played_to_its_end():
    state = horde().do("Ada: react dice ask").do("auto to the end", dice=None).table.state
    assert (state["question"], bool(state["winner"])) == (None, True)


def test_foes_who_flee_leave_together_and_come_back_together():
    fight = horde().do("remove Orc 1, Orc 2, Orc 3")
    assert fight.table.state["winner"] == "heroes"
    assert len(fight.do("undo").table.state["order"]) == 4


def test_a_fight_that_nobody_can_win_goes_back_to_the_gm_after_twenty_more_rounds():
    walled_in = ("name: Orc, side: foes, hp: 9, at: A1", "name: Ada, side: heroes, at: C1")
    state = Skirmish("aubaine", *walled_in, map=".#.").do("auto to the end", dice=None).table.state
    assert (state["winner"], state["round"]) == (None, 22)


def test_the_foes_wait_for_a_player_s_answer_and_go_on_after_a_restart(tmp_path):
    file = tmp_path / "fight.yaml"
    file.write_text("""
        system: nx
        combatants:
          - {base: Toll thief, count: 2, initiative: 20, tactics: simple}
          - {base: Hedda, initiative: 1, hp: 500}
    """)
    Table(file, seed=1, save=tmp_path / "saved.fracas").do("auto ennemis")
    table, attackers = Table.resume(tmp_path / "saved.fracas"), []
    while question := table.state["question"]:
        attackers.append((table.state["active"], question["who"]))
        table.do("no")
    assert attackers == [("Toll thief 1", "Hedda"), ("Toll thief 2", "Hedda")]
    assert table.state["active"] == "Hedda"
    table.undo()
    assert (table.state["active"], table.state["can_undo"]) == ("Toll thief 1", False)


def test_a_hero_who_answers_for_the_round_is_asked_once_by_twelve_foes():
    thieves = "base: Toll thief, count: 12, initiative: 20, tactics: simple"
    fight = Skirmish("nx", thieves, "base: Hedda, initiative: 1, hp: 900")
    fight.do("pace quick", "auto foes", dice=None)
    assert (up(fight), fight.table.state["question"]["who"]) == ("Toll thief 1", "Hedda")
    fight.do("no for the round", dice=None)
    assert (up(fight), fight.table.state["question"]) == ("Hedda", None)


def test_at_the_quick_pace_a_reaction_to_an_ordered_attack_can_be_taken_back():
    brace = "abilities: [{name: Brace, cost: reaction, when: taking damage, reduce: 3}]"
    fight = horde(f"name: Imp, side: foes, hp: 9, initiative: 0, tactics: skilled, {brace}")
    fight.do("pace quick").do("order Orc 1 attack Imp", dice=hits(4))
    assert fight["Imp"].hp == 8
    assert fight.do("Imp: no")["Imp"].hp == 5


def test_at_the_quick_pace_the_prompt_folds_copies_into_one_row():
    def rows(fight):
        screen = TextScreen(fight.table).whole(fight.table.state)
        return [line.replace(" Energy 8", "") for line in screen.splitlines() if "/10" in line]

    fight = horde().do("damage Orc 2 4")
    assert len(rows(fight)) == 3
    assert rows(fight.do("pace quick")) == ["  Orc ×3: ▶ o #1 10/10 | a #2 6/10 | b #3 10/10"]


def test_all_round_the_foes_go_on_after_a_hero_s_turn():
    imp = "name: Imp, side: foes, hp: 5, initiative: 5, tactics: simple"
    bea = "name: Bea, side: heroes, hp: 5, initiative: 1"
    once = horde(imp, bea, ada="initiative: 10").do("auto foes", "end", dice=None)
    assert up(once) == "Imp"
    whole = horde(imp, bea, ada="initiative: 10").do("auto foes all round", "end", dice=None)
    assert up(whole) == "Bea"
    assert up(whole.do("undo")) == "Ada"
    assert up(whole.do("stop", "end")) == "Imp"


def test_the_foes_are_not_played_on_a_hero_s_turn():
    with pytest.raises(RefusedError, match="no foe’s turn"):
        horde(ada="initiative: 30").do("auto foes")


def test_a_creature_named_foes_plays_alone():
    assert (
        up(horde("name: Foes, side: foes, hp: 5, initiative: 25").do("auto foes", dice=None))
        == "Orc 1"
    )


def test_with_no_hero_the_foes_stop_at_the_end_of_the_round():
    sides = [f"name: {name}, side: {name}, hp: 500" for name in ("Red", "Blue")]
    assert Skirmish("aubaine", *sides).do("auto foes", dice=None).table.state["round"] == 2


def test_one_order_is_carried_out_by_each_on_its_turn():
    fight = horde().do("order Orc 1, Orc 3 attack Ada", dice=hits(1))
    assert (up(fight), fight["Ada"].hp) == ("Orc 2", 29)
    assert (up(fight.do("end", dice=hits(4))), fight["Ada"].hp) == ("Ada", 25)
    assert up(fight.do("end")) == "Orc 1"


def test_an_ordered_attacker_closes_in():
    fight = horde(ada="initiative: 1, at: E1", orcs="at: [C1, B1, A1]", map=".....")
    fight.do("ordonner Orc 1 attaquer Ada", dice=hits(2))
    assert (fight["Orc 1"].at, fight["Ada"].hp, up(fight)) == ("D1", 28, "Orc 2")


def test_an_order_lapses_when_its_target_falls():
    fight = horde("name: Bea, side: heroes, hp: 2, initiative: 0")
    fight.do("order Orc 1, Orc 2, Orc 3 attack Bea", dice=hits(2))
    assert (fight["Bea"].status, up(fight)) == ("down", "Orc 2")


def test_an_order_that_the_rules_refuse_leaves_the_turn_to_the_gm():
    fight = horde().do("attack Ada", dice=hits(1))
    told = fight.table.do("order Orc 1, Orc 2 attack Ada")
    assert told[-1] == "Orc 1 cannot carry out its order. Its turn is yours to play."
    assert (up(fight), fight["Ada"].hp) == ("Orc 1", 29)


def test_an_order_that_cannot_be_read_is_refused_at_once():
    with pytest.raises(RefusedError, match="Unknown creature “Zed”"):
        horde().do("order Orc 2, Orc 3 attack Zed")


def test_damage_and_healing_take_several_and_are_undone_as_one():
    fight = horde().do("damage Orc 1, Orc 2 5 fire", "soigner Orc 2 et Orc 3 2")
    assert [fight[f"Orc {n}"].hp for n in (1, 2, 3)] == [5, 7, 10]
    fight.do("undo", "undo")
    assert [fight[f"Orc {n}"].hp for n in (1, 2, 3)] == [10, 10, 10]


def test_a_condition_is_cleared_from_those_of_several_who_have_it():
    fight = horde().do("condition Orc 1, Orc 2 prone", "clear Orc 2, Orc 3 prone")
    assert [fight[f"Orc {n}"].conditions for n in (1, 2, 3)] == [["prone"], [], []]
    assert fight.refuses("clear Orc 2, Orc 3 prone") == "core.ruling"


def test_one_dead_among_several_refuses_the_whole_line():
    fight = horde().do("kill Orc 2")
    with pytest.raises(RefusedError, match="Orc 2 is dead"):
        fight.do("damage Orc 1, Orc 2 5")
    assert fight["Orc 1"].hp == 10


@pytest.mark.parametrize("line", ["damage Orc 2", "damage Orc 2 fire", "temporary Orc 2"])
def test_a_number_that_could_end_a_name_is_ambiguous(brawl, line):
    with pytest.raises(RefusedError, match=r"write “Orc \+2”"):
        brawl().do("add Orc initiative 1", line)


def test_a_sign_or_a_second_number_says_which_is_meant(brawl):
    fight = brawl().do("add Orc initiative 1", "damage Orc +2", "damage Orc 2 5", "damage Orc 3")
    assert (fight["Orc"].hp, fight["Orc 2"].hp) == (5, 5)


def test_a_turn_that_auto_wins_starts_no_new_round():
    ada = "name: Ada, side: heroes, initiative: 1, abilities: [{name: Bolt, damage: 20}]"
    orc = "name: Orc, side: foes, hp: 5, initiative: 9, dies_at_zero: true"
    state = Skirmish("aubaine", ada, orc).do("end", "auto").table.state
    assert (state["winner"], state["round"]) == ("heroes", 1)
