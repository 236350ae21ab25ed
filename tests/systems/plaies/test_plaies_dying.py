import pytest

from fracas.campaign import Party

QUIET = "react: never"


def dying(wounds=1):
    return f"current_hp: 0, counters: {{wounds: {wounds}}}"


def wounds(duel, name="Ada"):
    return duel[name].counters["wounds"]


@pytest.mark.rule("plaies.dying", "plaies.hp")
def test_zero_hp_brings_mourant_one_plaie_and_one_action(fight):
    duel = fight().do("damage Ada 99")
    ada = duel["Ada"]
    assert (ada.hp, ada.status, ada.conditions, wounds(duel)) == (0, "down", ["dying"], 1)
    assert duel.do("improvise").refuses("improvise") == "plaies.dying"
    assert duel.do("end")["Ada"].counters["action"] == 1


@pytest.mark.rule("plaies.dying")
def test_a_parry_spends_the_one_action(fight):
    duel = fight("react: parry", None).do("end", "damage Ada 20").do("attack Ada", dice="2")
    assert wounds(duel) == 1  # the parry took it all
    assert duel.do("end").refuses("attack Orc") == "plaies.dying"


@pytest.mark.rule("plaies.dying")
def test_a_foe_dies_at_zero_unless_told_otherwise(fight):
    assert fight().do("damage Orc 50").state["winner"] == "heroes"
    duel = fight(orc="dies_at_zero: false").do("damage Orc 50")
    assert (wounds(duel, "Orc"), duel.state["winner"]) == (1, None)


@pytest.mark.rule("plaies.dying")
def test_one_who_starts_at_zero_does_not_take_that_plaie_twice(fight):
    assert wounds(fight("current_hp: 0")) == 1
    assert wounds(fight(dying(3))) == 3
    assert wounds(fight("counters: {wounds: 3}").do("condition Ada Mourant")) == 4


@pytest.mark.rule("plaies.dying-turn")
def test_a_plaie_comes_at_the_end_of_ones_own_turn_only(fight):
    duel = fight(dying())
    assert [wounds(duel.do("end")) for _ in range(4)] == [2, 2, 2, 3]


@pytest.mark.rule("plaies.dying-damage")
@pytest.mark.parametrize(("dice", "total"), [("1", 1), ("5", 3), ("8 2", 4)])
def test_a_blow_gives_two_plaies_and_a_critical_three(fight, dice, total):
    duel = fight(QUIET, None).do("end", "damage Ada 20")
    assert wounds(duel.do("attack Ada", dice=dice)) == total


@pytest.mark.rule("plaies.dying-damage")
def test_damage_that_temporary_hp_take_whole_gives_no_plaie(fight):
    duel = fight(dying()).do("temporary Ada 5")
    assert wounds(duel.do("damage Ada 4")) == 1
    assert wounds(duel.do("damage Ada 4")) == 3


@pytest.mark.rule("plaies.dying-damage")
def test_one_action_gives_plaies_once(fight):
    flurry = "abilities: [{name: Flurry, steps: [{damage: 20}, {damage: 1}]}]"
    duel = fight(QUIET, None, f"attacks: 2, {flurry}").do("end")
    assert [wounds(duel.do("use Flurry on Ada")) for _ in range(2)] == [1, 3]


@pytest.mark.rule("plaies.dying-effort")
@pytest.mark.parametrize(("die", "total"), [(7, 2), (8, 1)])
def test_attacking_costs_a_plaie_unless_endurance_reaches_ten(fight, die, total):
    duel = fight(dying()).do("attack Orc", dice=f"4 {die}")
    assert (duel["Orc"].hp, wounds(duel)) == (43, total)


@pytest.mark.rule("plaies.dying-effort")
def test_a_spell_is_an_effort_and_a_potion_is_not(fight):
    kit = f"{dying()}, abilities: [{{name: Dart, spell: true, damage: 2}}], items: Healing potion"
    assert wounds(fight(kit).do("use Dart on Orc", dice="1")) == 2
    assert wounds(fight(kit).do("use Healing potion", dice="1 1 3")) == 1


@pytest.mark.rule("plaies.rescue")
def test_one_hp_saves_and_the_plaies_stay(fight):
    duel = fight(dying(3)).do("heal Ada 1", dice="1")
    assert (duel["Ada"].status, duel["Ada"].conditions, wounds(duel)) == ("up", [], 3)
    assert wounds(duel.do("end")) == 3


@pytest.mark.rule("plaies.rescue")
def test_an_ally_at_contact_saves_with_an_action(fight):
    duel = fight("at: A1", f"at: C1, {dying(2)}", "at: F1")
    assert duel.refuses("rescue Bo") == "plaies.rescue"
    duel.do("move B1").do("rescue Bo", dice="1")
    assert (duel["Bo"].hp, wounds(duel, "Bo"), duel["Ada"].counters["action"]) == (1, 2, 1)
    assert duel.refuses("rescue Bo") == "plaies.rescue"


@pytest.mark.rule("plaies.rescue")
def test_nobody_rescues_themselves(fight):
    assert fight(dying()).refuses("rescue Ada") == "plaies.rescue"


@pytest.mark.rule("plaies.rescue")
def test_rescue_hp(fight):
    assert fight(bo=dying(), house_rules="rescue_hp: 4").do("rescue Bo", dice="1")["Bo"].hp == 4


@pytest.mark.rule("plaies.rescue")
def test_a_rescue_with_no_hp_holds_until_the_next_blow(fight):
    duel = fight(bo=dying(), house_rules="rescue_hp: 0").do("rescue Bo", dice="1").do("end", "end")
    assert (duel["Bo"].hp, duel["Bo"].conditions, wounds(duel, "Bo")) == (0, [], 1)
    duel.do("damage Bo 1")
    assert (duel["Bo"].conditions, wounds(duel, "Bo")) == (["dying"], 2)


def mended(fight, ada, dice, **encounter):
    """Bo, acting first, casts 1d6 + 3 on Ada."""
    return fight(ada, "initiative: 30", **encounter).do("use Mend on Ada", dice=dice)


@pytest.mark.rule("plaies.spell-healing")
def test_the_texts_example_five_plaies_need_six_hp_in_one_action(fight):
    duel = mended(fight, dying(5), "2", house_rules="scar_effects: never")
    assert (duel["Ada"].hp, duel["Ada"].status) == (0, "down")
    assert duel.do("use Mend on Ada", dice="2")["Ada"].hp == 0
    duel.do("use Mend on Ada", dice="3 1")
    assert (duel["Ada"].hp, wounds(duel), duel["Bo"].counters["mana"]) == (1, 5, 0)


@pytest.mark.rule("plaies.spell-healing")
def test_the_steps_of_one_spell_count_together(fight):
    twice = "abilities: [{name: Twice, spell: true, steps: [{heal: 2}, {heal: 2}]}]"
    assert fight(twice, dying(3)).do("use Twice on Bo", dice="1")["Bo"].hp == 1


@pytest.mark.rule("plaies.spell-healing")
def test_plaies_resist_healing_only_while_dying(fight):
    assert mended(fight, "current_hp: 1, counters: {wounds: 4}", "2")["Ada"].hp == 6


@pytest.mark.rule("plaies.spell-healing")
@pytest.mark.parametrize(("setting", "hp"), [("spells", 6), ("all", 2)])
def test_wounds_resist(fight, setting, hp):
    duel = fight("items: Healing potion", dying(4), house_rules=f"wounds_resist: {setting}")
    assert duel.do("use Healing potion on Bo", dice="2 2 1")["Bo"].hp == hp


@pytest.mark.rule("plaies.death")
def test_six_plaies_kill(fight):
    duel = fight(f"{dying(4)}, {QUIET}", None)
    assert duel.do("end")["Ada"].status == "down"
    duel.do("damage Ada 1")
    assert (duel["Ada"].status, wounds(duel), duel.state["winner"]) == ("dead", 6, "foes")


@pytest.mark.rule("plaies.death")
def test_the_sixth_plaie_kills_one_who_was_standing(fight):
    worn = f"counters: {{wounds: 5}}, {QUIET}"
    assert fight(worn).do("damage Ada 20")["Ada"].status == "dead"
    assert fight(QUIET).do("set Ada wounds 7")["Ada"].status == "dead"


@pytest.mark.rule("plaies.death")
def test_only_the_gm_brings_back_the_dead(fight):
    duel = fight(f"{dying(5)}, {QUIET}, scars: torn ear").do("end")
    assert duel.refuses("use Mend on Ada") == "core.ability"
    duel.do("revive Ada")
    assert (duel["Ada"].hp, wounds(duel), duel["Ada"].marks) == (1, 5, ["torn_ear"])
    assert duel.refuses("revive Ada") == "plaies.death"


@pytest.mark.rule("plaies.last-action")
def test_a_last_attack_counts_its_first_die_as_the_maximum(fight):
    duel = fight(f"{dying(5)}, react: parry").do("attack Orc", dice="1 1")
    assert (duel["Ada"].status, duel.question["kind"]) == ("dead", "last_action")
    duel.do("attack Orc with Maul", dice="2 3")
    assert (duel["Orc"].hp, duel.state["active"]) == (50 - 6 - 2 - 3 - 3, "Bo")
    assert (duel.question, duel["Ada"].marks) == (None, [])


@pytest.mark.rule("plaies.last-action")
def test_any_other_last_action_goes_to_the_gm(fight):
    duel = fight(dying(5)).do("end", "improvise bring the roof down")
    assert (duel.question["who"], duel.question["what"]) == ("GM", "bring the roof down")


@pytest.mark.rule("plaies.last-action")
def test_nobody_resists_a_last_action(fight):
    curse = "abilities: [{name: Curse, resist: will, damage: 10}]"
    duel = fight(f"{dying(5)}, {curse}").do("end", "use Curse on Orc")
    assert (duel["Orc"].hp, duel.question["kind"]) == (40, "legend")


@pytest.mark.rule("plaies.last-action")
def test_a_last_action_does_not_save_its_own_hero(fight):
    duel = fight(f"{dying(5)}, items: Healing potion").do("end")
    duel.refuses("use Healing potion on Ada")
    assert duel.do("no")["Ada"].status == "dead"


@pytest.mark.rule("plaies.last-action")
def test_dies_at_zero_leaves_no_last_action(fight):
    duel = fight("dies_at_zero: true").do("damage Ada 20")
    assert (duel["Ada"].status, duel.question) == ("dead", None)


@pytest.mark.rule("plaies.dying", "plaies.rescue")
@pytest.mark.parametrize("line", ["rescue Bo", "heal Bo 1"])
def test_a_hero_saved_before_its_turn_has_all_its_actions(fight, line):
    duel = fight().do("damage Bo 14").do(line, dice="1").do("end")
    assert duel.do("improvise", "improvise", "improvise").refuses("improvise") == "plaies.turn"


@pytest.mark.rule("plaies.dying", "plaies.rescue")
def test_but_for_those_that_it_spent_on_reactions(fight):
    duel = fight(ada=QUIET, bo="current_hp: 1").do("end", "end").do("attack Bo", "parry", dice="5")
    assert duel["Bo"].counters["action"] == 1
    assert duel.do("heal Bo 1", dice="1")["Bo"].counters["action"] == 2


@pytest.mark.rule("plaies.dying")
def test_a_turn_begun_dying_keeps_to_its_one_action(fight):
    duel = fight(dying()).do("heal Ada 1", dice="1")
    assert duel["Ada"].counters["action"] == 1
    assert duel.do("end")["Ada"].counters["action"] == 3


CURE = "mana: 3, abilities: [{name: Cure, mana: 1, heal: 1d8}]"


@pytest.mark.rule("plaies.dying-effort", "plaies.spell-healing")
def test_endurance_comes_before_the_spell_which_must_beat_that_plaie_too(fight):
    duel = fight(f"{dying(1)}, {CURE}").do("use Cure on Ada", dice="7 5 1")
    assert (wounds(duel), duel["Ada"].hp) == (2, 3)


@pytest.mark.rule("plaies.dying-effort")
def test_a_caster_whom_the_effort_kills_is_neither_saved_nor_scarred(fight):
    duel = fight(f"{dying(5)}, {CURE}, {QUIET}").do("use Cure on Ada", dice="7")
    assert (duel["Ada"].status, "up" in duel.happened) == ("dead", False)


@pytest.mark.rule("plaies.dying-effort")
def test_an_attack_that_saves_its_maker_cannot_then_kill_it(fight):
    drain = "{name: Drain, attack: true, damage: 1d6, steps: [{heal: 1, who: self}]}"
    duel = fight(f"{dying(5)}, abilities: [{drain}]", house_rules="scar_effects: never")
    assert (duel.do("use Drain on Orc", dice="3 1")["Ada"].hp, wounds(duel)) == (1, 5)


@pytest.mark.rule("plaies.dying-turn")
def test_nobody_rests_while_a_hero_is_dying_and_time_that_is_forced_kills(fight):
    duel = fight(bo=f"{dying()}, {QUIET}", orc=None)
    assert (duel.refuses("rest Ada"), duel.refuses("pause")) == ("plaies.rest", "plaies.pause")
    for line in ("force rest", "force Bo: pause", "wait"):
        assert (duel.do(line)["Bo"].status, wounds(duel, "Bo")) == ("dead", 6)
        duel.do("undo")


@pytest.mark.rule("plaies.dying-turn", "plaies.last-action")
def test_the_dying_can_be_rescued_in_camp_unless_time_passes(fight):
    duel = fight()
    party = Party.form("The Lanterns", duel.encounter)
    party.welcome(duel.do("damage Bo 14").table)
    party.do("wait")
    assert party.state["question"]["kind"] == "last_action"
    party.do("no")
    assert party.state["combatants"]["Bo"]["status"] == "dead"
    party.do("undo")
    party.do("Ada: rescue Bo")
    assert party.state["combatants"]["Bo"]["hp"] == 1


@pytest.mark.rule("plaies.dying")
def test_a_hero_carried_into_a_fight_dying_has_one_action(fight):
    party = Party.form("The Lanterns", fight(bo=dying()).encounter)
    assert party.enter(fight().encounter).fight.fighters[1].count("action") == 1
