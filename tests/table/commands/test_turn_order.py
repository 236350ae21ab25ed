SPARK = "abilities: [{name: Spark, when: turn start, temporary_hp: 1, target: self, uses: 9}]"


def turns(fight, count):
    """Whose turns follow, as each is ended."""
    return [fight.do("end").state["active"] for _ in range(count)]


def test_a_creature_killed_in_its_own_move_stops_there_and_the_turn_passes_once(brawl):
    fight = brawl(Ada="at: A1", Orc="at: B1, current_hp: 1", Bea="at: A5", Imp="at: F5")
    fight.do("end", "move E1", "opportunity", dice="6 6 1")
    assert (fight["Orc"].status, fight["Orc"].at) == ("dead", "B1")
    assert fight.state["active"] == "Bea"
    assert fight.happened.count("turn") == 1


def test_reinforcements_whose_place_is_to_come_act_this_round(brawl):
    fight = brawl().do("end", "add Orc initiative 15")
    assert turns(fight, 4) == ["Orc 2", "Bea", "Imp", "Ada"]


def test_reinforcements_whose_place_has_gone_by_wait_for_the_next_round(brawl):
    fight = brawl().do("end", "add Orc initiative 25")
    assert turns(fight, 5) == ["Bea", "Imp", "Ada", "Orc 2", "Orc"]


def test_lowering_the_initiative_of_one_who_has_acted_gives_no_second_turn(brawl):
    fight = brawl().do("end", "initiative Ada 7")
    assert turns(fight, 6) == ["Bea", "Imp", "Orc", "Bea", "Ada", "Imp"]


def test_raising_the_initiative_of_one_who_is_waiting_loses_no_turn(brawl):
    fight = brawl().do("end", "initiative Imp 99")
    assert turns(fight, 4) == ["Imp", "Bea", "Imp", "Ada"]


def test_a_creature_can_be_put_before_another(brawl):
    assert brawl().do("initiative Imp before Bea").state["order"] == ["Ada", "Orc", "Imp", "Bea"]


def test_changing_the_order_fires_no_start_of_turn_effect_twice(brawl):
    fight = brawl(Ada=SPARK, Orc="").do("initiative Ada 1", "add Orc initiative 50")
    assert fight["Ada"].stock == {"Spark": 8}
    assert fight.state["active"] == "Ada"


def test_the_acting_creature_can_be_removed(brawl):
    fight = brawl().do("end", "remove Orc")
    assert fight.state["active"] == "Bea"
    assert fight.state["order"] == ["Ada", "Bea", "Imp"]


def test_the_dead_are_skipped_in_the_first_slot_too(brawl):
    fight = brawl().do("end", "kill Ada")
    assert turns(fight, 3) == ["Bea", "Imp", "Orc"]
    assert fight.state["round"] == 2


def test_a_fight_can_open_with_its_first_creature_dead(brawl):
    assert brawl(Orc="current_hp: 0", Bea="", Imp="").state["active"] == "Bea"


def test_the_dying_still_have_a_turn_that_waits_for_end(brawl):
    fight = brawl().do("damage Bea 10")
    assert turns(fight, 2) == ["Orc", "Bea"]


def test_play_goes_on_after_the_fight_is_won(brawl):
    fight = brawl().do("kill Orc", "remove Imp")
    assert fight.state["winner"] == "heroes"
    assert turns(fight, 2) == ["Bea", "Ada"]


def test_when_all_are_dead_it_is_a_draw_and_anyone_brought_back_acts(brawl):
    fight = brawl(Ada="", Orc="").do("kill Orc", "kill Ada")
    assert (fight.state["winner"], fight.state["active"]) == ("draw", None)
    assert fight.do("set Ada hp 3").state["active"] == "Ada"


def test_acting_out_of_turn_is_refused_unless_the_gm_forces_it(brawl):
    fight = brawl()
    assert fight.refuses("Bea: attack Orc") == "aubaine.turn"
    fight.do("force Bea: attack Orc", dice="6 6 4")
    assert (fight["Orc"].hp, fight.happened[0], fight.state["active"]) == (6, "forced", "Ada")


def test_a_summoned_creature_does_not_keep_its_side_in_the_fight(brawl):
    caller = "abilities: [{name: Call, summon: {creature: {name: Owl, hp: 1}}}]"
    assert brawl(Ada=caller, Orc="").do("use Call", "kill Ada").state["winner"] == "foes"
