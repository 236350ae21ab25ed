from fracas.testing import Skirmish


def test_an_effect_ends_with_its_creature_s_turn_not_at_the_top_of_the_round(brawl):
    fight = brawl().do("end", "end", "condition Orc dazed for 1", "end", "end", "end")
    assert (fight.state["round"], fight.state["active"]) == (2, "Orc")
    assert fight["Orc"].conditions == ["dazed"]
    assert fight.do("end")["Orc"].conditions == []


def test_tied_initiatives_do_not_end_one_another_s_effects():
    fight = Skirmish(
        "aubaine",
        "name: Ada, side: heroes, initiative: 3",
        "name: Orc, side: foes, initiative: 3, count: 2",
    )
    fight.do("condition Orc 2 dazed for 1", "end", "end")
    assert fight["Orc 2"].conditions == ["dazed"]
    assert fight.do("end")["Orc 2"].conditions == []


CALLER = "abilities: [{name: Call, summon: {creature: {name: Owl, hp: 1}, turns: 1}}]"


def summoner_goes(brawl, how):
    fight = brawl(Ada=CALLER, Orc="", Bea="").do("use Call", f"{how} Ada")
    fight.do("end", "end")
    assert (fight.state["active"], "Owl" in fight.state["combatants"]) == ("Bea", True)
    return fight.do("end")


def test_an_effect_tied_to_its_caster_s_turn_ends_though_the_caster_died(brawl):
    assert "Owl" not in summoner_goes(brawl, "kill").state["combatants"]


def test_an_effect_tied_to_its_caster_s_turn_ends_though_the_caster_left(brawl):
    assert "Owl" not in summoner_goes(brawl, "remove").state["combatants"]


def test_one_condition_from_two_sources_lasts_until_the_later_ends(brawl):
    fight = brawl(Ada="", Orc="", Bea="")
    fight.do(
        "condition Orc dazed from Ada for 2", "condition Orc dazed from Bea for 1", "end", "end"
    )
    assert fight["Orc"].conditions == ["dazed"]
    assert fight.do("end", "end", "end")["Orc"].conditions == []
