"""Ready-made moves and grounds. Ada's speed is 12 squares, and the orc's 10."""

MOVEMENT = "cardenveil.movement"


def test_slip_from_sight_teleports_and_hides_for_a_turn(knowing):
    fight = knowing("Slip from sight", at="A4 Q4")
    assert fight.refuses("Ada: use Slip from sight toward Q5") == "cardenveil.ability-power"
    assert fight.do("Ada: use Slip from sight toward P4")["Ada"].at == "P4"
    assert fight.do("end").refuses("attack Ada") == "core.modifier"
    assert fight.do("end", "end").do("attack Ada", dice="3")["Ada"].hp == 45


def test_wall_spring_leaves_one_more_leap_out_of_the_movement(knowing):
    fight = knowing("Wall spring", at="A4 Z1").do("Ada: use Wall spring toward I4", "yes")
    fight.do("end", "end", "Ada: use Kick off toward M4")
    assert (fight["Ada"].at, fight["Ada"].marks) == ("M4", [])
    assert fight.refuses("Ada: move V4") == MOVEMENT
    assert fight.do("Ada: move U4")["Ada"].at == "U4"


def test_wall_spring_onto_the_floor_leaves_nothing(knowing):
    fight = knowing("Wall spring", at="A4 Z1").do("Ada: use Wall spring toward I4", "no")
    assert (fight["Ada"].at, fight["Ada"].marks) == ("I4", [])


def test_change_partners_trades_squares(knowing):
    fight = knowing("Change partners", bo={}, at="A4 Z1 I4")
    fight.do("Ada: use Change partners on Bo")
    assert (fight["Ada"].at, fight["Bo"].at) == ("I4", "A4")


def test_quicksilver_runs_double_and_cuts_each_creature_crossed(knowing):
    fight = knowing("Quicksilver", imp={}, at="A1 F1 K1", map="." * 26)
    fight.do("Ada: use Quicksilver")
    fight.do("Ada: move Y1", dice="1 2 3  4 4 4")
    assert (fight["Ada"].at, fight["Orc"].hp, fight["Imp"].hp) == ("Y1", 54, 18)


def test_quicksilver_resists_steel_and_fears_lightning(knowing):
    fight = knowing("Quicksilver").do("Ada: use Quicksilver")
    fight.do("damage Ada 9 slashing", "damage Ada 4 lightning", dice=None)
    assert fight["Ada"].hp == 50 - 4 - 8


def test_crackling_hedge_walls_off_one_side_and_a_second_the_other(knowing):
    fight = knowing("Crackling hedge", at="J4 P4").do("Ada: use Crackling hedge toward K4")
    assert fight.refuses("Ada: move O4") == "core.grid"
    fight.do("Ada: use Second hedge toward I4")
    assert fight.refuses("Ada: move E4") == "core.grid"
    assert fight.do("end").refuses("move M4") == "core.grid"
    assert fight.do("Ada: use Hedge shock on Orc", dice="1 2 3")["Orc"].hp == 54
    assert fight.do("end", "end").state["zones"] == []


def test_pilgrims_way_speeds_allies_and_slows_foes(knowing):
    fight = knowing("Pilgrim’s way", at="C1 A1", map="." * 30)
    fight.do("Ada: use Pilgrim’s way from B1 toward K1", "Ada: move M1", "Ada: move AA1", dice=None)
    assert fight.do("end").refuses("move G1") == MOVEMENT
    assert fight.do("move F1")["Orc"].at == "F1"
