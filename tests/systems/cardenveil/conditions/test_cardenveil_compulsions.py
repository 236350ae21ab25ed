"""What the provoked, enraged, frightened and charmed do, beyond what they are refused."""

import pytest

import fracas

pytestmark = pytest.mark.rule("cardenveil.conditions")

RULE = "cardenveil.conditions"
# The way from A1 to C1 starts by leading away.
HAIRPIN = ".#. .#. .#. .#. .#. .#. .#. .#. .#. .#. .#. .#. .#. .#. ..."


def knows(*abilities):
    return {"abilities": "[" + ", ".join(f"{{{each}}}" for each in abilities) + "]"}


def test_the_provoked_close_in_and_attack(duel):
    fight = duel(at="H1 A1", gm=True).do("condition Orc provoked from Ada")
    assert fight.refuses("dodge") == RULE
    assert (fight.do("end", dice="4")["Orc"].at, fight["Ada"].hp) == ("F1", 50 - 4 - 2)


@pytest.mark.parametrize("condition", ["provoked from Ada", "enraged"])
def test_one_who_is_too_far_to_attack_has_its_action_and_still_closes_in(duel, condition):
    fight = duel(at="Z1 A1", gm=True).do(f"condition Orc {condition}", "dodge", "end")
    assert fight["Orc"].at == "K1"


def test_the_provoked_go_round_a_wall(duel):
    fight = duel(at="C1 A1", gm=True, map=HAIRPIN).do("condition Orc provoked from Ada", "move A6")
    assert fight.do("end")["Orc"].at == "A11"


def test_a_harmful_ability_is_the_attack_that_is_owed(duel):
    fight = duel(orc=knows("name: Spit, damage: 3, type: arcane"), at="H1 A1", gm=True)
    fight.do("condition Orc provoked from Ada", "use Spit on Ada", "end")
    assert (fight["Orc"].at, fight["Ada"].hp) == ("A1", 47)


def test_a_provoker_who_is_feared_or_invisible_binds_nobody(duel):
    for other in ("condition Ada frightened from Orc", "condition Orc invisible"):
        fight = duel(at="C1 H1").do("condition Ada provoked from Orc", other)
        assert fight.do("move A1", "dodge")["Ada"].at == "A1"


def test_the_enraged_pass_over_their_charmer(duel):
    fight = duel(imp={}, at="A1 B1 C1").do(
        "condition Ada enraged", "condition Ada charmed from Orc"
    )
    assert fight.do("end", dice="4")["Imp"].hp == 30 - 4 - 3


@pytest.mark.parametrize("move", ["teleport: 9 m", "leap: 9 m", "dash: 9 m", "slide: 9 m"])
def test_fear_stops_a_move_whose_end_is_not_chosen(duel, move):
    join = knows(f"name: Join, target: ally, steps: [{{on_self: true, {move}, to: target}}]")
    free, afraid = [duel(ada=join, bo={}, at="A1 K1 H1") for _ in range(2)]
    afraid.do("condition Ada frightened from Orc")
    assert [each.do("Ada: use Join on Bo")["Ada"].at for each in (free, afraid)] == ["G1", "A1"]


def test_fear_that_comes_on_the_way_ends_a_walk(duel):
    glare = "name: Glare, when: {event: entering, who: foes, within: 5 m}, inflicts: frightened"
    assert duel(orc=knows(glare), at="A1 J1").do("move H1")["Ada"].at == "E1"


def test_the_gm_can_force_a_frightened_teleport(duel):
    fight = duel(ada=knows("name: Blink, teleport: 9 m"), at="A1 K1")
    fight.do("condition Ada frightened from Orc", "force use Blink at D1")
    assert fight["Ada"].at == "D1"


def test_an_alteration_does_not_carry_harm_to_the_charmer(duel):
    fight = duel(ada=knows("name: Jab, range: 3 m, damage: 1"), at="A1 K1")
    assert fight.do("alter", "condition Ada charmed from Orc").refuses("use Jab on Orc") == RULE


def test_an_area_that_follows_spares_the_charmer_too(duel):
    burst = knows("name: Burst, damage: 1, type: arcane, then: {area: around, damage: 5}")
    fight = duel(ada=burst, imp={}, at="A1 B1 C1").do("condition Ada charmed from Orc")
    assert (fight.do("use Burst on Imp")["Orc"].hp, fight["Imp"].hp) == (60, 29)


def test_with_no_map_an_area_is_offered_without_the_charmer(duel):
    nova = knows("name: Nova, area: around, damage: 5, type: arcane")
    fight = duel(ada=nova, imp={}).do("condition Ada charmed from Orc")
    assert "Ada: use Nova on Imp" in fight.table.legal()


def test_a_charmer_is_its_victims_ally_and_not_the_reverse(duel):
    nova = knows("name: Nova, area: around, affects: foes, damage: 5, type: arcane")
    fight = duel(ada=nova, orc=nova, imp={}, at="A1 B1 C1").do("condition Ada charmed from Orc")
    fight.do("use Nova", "Ada: support Orc", "end", "use Nova")
    assert [fight[name].hp for name in ("Ada", "Orc", "Imp")] == [45, 60, 25]


def test_a_charmer_does_not_hinder_its_victims_shots(duel):
    fight = duel(ada={"weapons": "[Short bow]"}, imp={}, at="A1 B1 K1")
    assert fight.do("condition Ada charmed from Orc", "attack Imp", dice="4")["Imp"].hp == 24


def test_one_crazed_before_it_has_acted_loses_that_turn_to_the_d6(duel):
    fight = duel(imp={}, at="A1 M3 N3", gm=True).do("condition Orc crazed from Imp for 1")
    assert (fight.do("end", dice="2 4")["Imp"].hp, fight["Orc"].conditions) == (24, [])


@pytest.mark.parametrize("tactics", ["simple", "skilled"])
@pytest.mark.parametrize("condition", ["provoked", "enraged", "prone"])
def test_tactics_bring_a_fight_round_a_wall_to_its_end(duel, tactics, condition):
    """Ada cannot move, so the orc has to come to her."""
    curse = knows(f"name: Curse, when: fight start, who: foes, inflicts: {condition}")
    ada = curse | {"conditions": "[immobilised]"}
    fight = duel(ada=ada, at="C1 A1", gm=True, map=HAIRPIN if condition != "enraged" else "...")
    assert fight["Orc"].conditions == [condition]
    result = fracas.simulate(fight.encounter, fights=3, seed=1, tactics=tactics)
    assert result.draws == 0


def test_a_step_that_picks_its_own_victims_spares_whom_its_user_fears(duel):
    burst = "name: Burst, steps: [{who: {who: foes, within: 3 m}, damage: 3, type: psychic}]"
    fight = duel(knows(burst), imp={}, at="A1 B1 A2").do("condition Ada frightened from Imp")
    orc, imp = fight["Orc"].hp, fight["Imp"].hp
    fight.do("use Burst")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (orc - 3, imp)
