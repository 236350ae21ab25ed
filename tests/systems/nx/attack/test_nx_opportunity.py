import pytest

from fracas.table.seats import GM
from fracas.table.views.previews import preview

KEEN = {"react": "opportunity"}


@pytest.mark.rule("nx.opportunity")
def test_leaving_melee_gives_one_attack_roll_with_no_reaction(duel):
    fight = duel(ada={"react": "ask"}, orc={"react": "ask"}, at="C3 B3").do("move H3")
    assert fight.question["who"] == "Orc"
    fight.do("opportunity", dice="12 4")
    assert (fight["Ada"].hp, fight["Ada"].at, fight.question) == (26, "H3", None)
    assert duel(orc=KEEN, at="C3 B3").do("move H3", dice="11")["Ada"].hp == 30


@pytest.mark.rule("nx.opportunity")
@pytest.mark.parametrize(
    ("facing", "provokes"), [("W", False), ("NW", False), ("SW", False), ("N", True), ("SE", True)]
)
def test_the_three_squares_behind_are_safe(duel, facing, provokes):
    fight = duel(orc={"react": "ask", "facing": facing}, at="C3 B3").do("move H3")
    assert (fight.question is not None) == provokes


@pytest.mark.rule("nx.opportunity")
def test_a_creature_faces_its_last_step_or_target_and_turns_for_free(duel):
    fight = duel(at="C1 B3").do("move C3 via C2")
    assert fight["Ada"].facing == "S"
    assert fight.do("attack Orc", dice="2")["Ada"].facing == "W"
    assert fight.do("face NE")["Ada"].facing == "NE"
    assert fight.refuses("Orc: face N") == "nx.turn"


@pytest.mark.rule("nx.opportunity")
def test_circling_a_foe_provokes_nothing(duel):
    assert duel(orc={"react": "ask"}, at="C3 B3").do("move B2").question is None


@pytest.mark.rule("nx.opportunity")
def test_a_leaver_is_struck_once_in_a_turn(duel):
    fight = duel(orc=KEEN, at="C3 B3").do("move D3", dice="2")
    assert "attack" not in fight.do("move C3", "move D3").happened
    assert "attack" in fight.do("move C3", "end", "end").do("move D3", dice="2").happened


@pytest.mark.rule("nx.opportunity")
def test_a_bow_threatens_nothing_but_its_bearers_fists_do(duel):
    archer = KEEN | {"weapons": "[Sling]"}
    assert "attack" not in duel(orc=archer, at="P3 B3").do("move Z3").happened
    assert duel(orc=archer, at="C3 B3").do("move H3", dice="13 1")["Ada"].hp == 30 - 1 - 2


@pytest.mark.rule("nx.opportunity", "nx.named-abilities")
def test_a_teleport_provokes_nothing(duel):
    fight = duel(ada={"abilities": "[Teleportation]"}, orc=KEEN, at="C3 B3")
    assert fight.do("use Teleportation to H3")["Ada"].at == "H3"


@pytest.mark.rule("nx.opportunity")
def test_a_leaver_who_is_felled_stops_there(duel):
    fight = duel(ada={"current_hp": 3}, orc=KEEN, at="C3 B3").do("move H3", dice="12 4")
    assert (fight["Ada"].status, fight["Ada"].at) == ("down", "C3")


@pytest.mark.rule("nx.disengage")
def test_disengaging_spends_the_a_for_one_safe_movement(duel):
    fight = duel(orc=KEEN, at="C3 B3").do("disengage")
    assert fight.refuses("attack Orc") == "nx.turn"
    assert fight.refuses("move N3") == "nx.movement"
    assert "attack" not in fight.do("move M3").happened
    assert fight.do("end")["Ada"].marks == []


@pytest.mark.rule("nx.opportunity")
@pytest.mark.parametrize(("facing", "slips"), [("W", ["Orc"]), ("E", [])])
def test_a_path_that_escapes_by_the_rear_squares_says_so(duel, facing, slips):
    fight = duel(orc={"facing": facing}, at="C3 B3")
    shown = preview(fight.table.live.fight, GM, "move H3 via D3", None, odds=False)
    assert (shown["slips_behind"], bool(shown["provokes"])) == (slips, not slips)
    told = fight.table.do("move H3 via D3")
    assert ("Ada leaves from behind Orc, who gets no opportunity attack." in told) == bool(slips)


@pytest.mark.rule("nx.opportunity")
def test_a_tumble_says_so_too_and_disengaging_leaves_nothing_to_escape(duel):
    fight = duel(orc={"facing": "W"}, at="C3 B3")
    assert "slips_behind" in fight.do("manoeuvre DEX to H3", "0").happened
    assert "slips_behind" not in fight.do("undo", "disengage", "move H3").happened
