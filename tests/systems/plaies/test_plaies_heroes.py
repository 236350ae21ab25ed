"""Stats, checks and HP, and what a party does between fights."""

import json

import pytest

from fracas.errors import InputError
from fracas.testing import Skirmish


@pytest.mark.rule("plaies.stats")
def test_a_skill_that_is_not_given_equals_its_stat(fight):
    stats = fight("stats: {FOR: 1, DEX: 2, CON: 3, INT: 4, SAG: 5, CHA: 12}, skills: {Volonté: 7}")[
        "Ada"
    ].stats
    skills = "might athletics agility stealth endurance will lore arcana perception intuition"
    assert [stats[skill] for skill in skills.split()] == [1, 1, 2, 2, 3, 7, 4, 4, 5, 5]
    assert stats["eloquence"] == stats["presence"] == 10


@pytest.mark.rule("plaies.stats")
def test_no_file_gives_a_skill_above_ten(fight):
    with pytest.raises(InputError, match="out of range"):
        fight("skills: {Lore: 11}")


@pytest.mark.rule("plaies.stats")
def test_raising_a_stat_raises_both_skills_and_all_that_follows(fight):
    ada = fight("skills: {Endurance: 9}").do("raise Ada CON 2")["Ada"]
    names = ("constitution", "endurance", "will", "armour", "hit_dice")
    assert [ada.stats[name] for name in names] == [4, 10, 4, 6, 7]
    assert ada.counters["hit_dice"] == 7


@pytest.mark.rule("plaies.stats")
def test_a_raised_stat_counts_in_attacks_and_in_dice(fight):
    duel = fight("current_hp: 1").do("raise Ada FOR", "raise Bo SAG")
    assert duel.do("attack Orc", dice="2")["Orc"].hp == 44
    assert duel.do("end").do("use Mend on Ada", dice="2")["Ada"].hp == 7


@pytest.mark.rule("plaies.check")
@pytest.mark.parametrize(
    ("line", "dice", "outcome"),
    [
        ("check Athlétisme against 15", "12", "succeeds"),
        ("check Athletics against 15", "11", "fails"),
        ("check Lore against 25", "20", "fails"),
        ("check Lore against 15 advantage 1", "3 15", "succeeds"),
        ("oppose Might against Orc", "10 10", "succeeds"),
        ("oppose Might against Orc", "9 10", "fails"),
        ("oppose Might against Orc using Agility", "9 10", "succeeds"),
    ],
)
def test_a_d20_and_a_skill(fight, line, dice, outcome):
    assert fight().do(line, dice=dice).happened[-1] == outcome


@pytest.mark.rule("plaies.check")
@pytest.mark.parametrize(("die", "hp"), [(10, 40), (11, 45)])
def test_a_save_is_a_check_against_ten_and_the_key_stat(fight, die, hp):
    duel = fight("abilities: [{name: Slam, resist: Might, damage: 10}]")
    assert duel.do("use Slam on Orc", dice=str(die))["Orc"].hp == hp


@pytest.mark.rule("plaies.training")
def test_training_adds_one_up_to_ten(fight):
    camp = fight("skills: {Endurance: 9}", orc=None).do("train Ada Endurance")
    assert (camp["Ada"].stats["endurance"], camp["Ada"].stats["will"]) == (10, 2)
    assert camp.refuses("train Ada Endurance") == "plaies.training"


@pytest.mark.rule("plaies.training")
def test_training_is_written_on_the_sheet(fight):
    camp = fight(orc=None).do("train Ada Lore", "raise Ada INT", "raise Ada DEX -2")
    source = json.loads(camp.table.live.fight.fighters[0].sheet.source)
    again = Skirmish("plaies", json.dumps(source | {"initiative": 1})[1:-1])["Ada"]
    assert (again.stats["lore"], again.stats["arcana"], again.stats["stealth"]) == (2, 1, -1)
    assert again.stats == camp["Ada"].stats


@pytest.mark.rule("plaies.hp")
@pytest.mark.parametrize(("start", "die", "hp"), [(5, 1, 9), (5, 6, 14), (19, 6, 20)])
def test_healing_neither_fails_nor_explodes(fight, start, die, hp):
    duel = fight(f"current_hp: {start}").do("end").do("use Mend on Ada", dice=str(die))
    assert duel["Ada"].hp == hp


@pytest.mark.rule("plaies.temporary-hp")
def test_temporary_hp_go_first(fight):
    ada = fight().do("temporary Ada 5", "damage Ada 7")["Ada"]
    assert (ada.hp, ada.counters["temporary_hp"]) == (18, 0)


@pytest.mark.rule("plaies.temporary-hp")
@pytest.mark.parametrize(("answer", "kept"), [("keep", 5), ("replace", 3)])
def test_their_owner_picks_which_temporary_hp_to_keep(fight, answer, kept):
    duel = fight().do("temporary Ada 5", "temporary Ada 3")
    assert (duel.question["who"], duel.question["options"]) == ("Ada", ["keep", "replace"])
    assert duel.do(answer)["Ada"].counters["temporary_hp"] == kept


@pytest.mark.rule("plaies.temporary-hp")
def test_temporary_hp_outlast_a_pause_but_not_a_rest(fight):
    camp = fight(orc=None).do("temporary Ada 5").do("pause", dice="1")
    assert camp["Ada"].counters["temporary_hp"] == 5
    assert camp.do("rest")["Ada"].counters["temporary_hp"] == 0


@pytest.mark.rule("plaies.pause")
def test_a_pause_gives_the_dice_and_con_once(fight):
    camp = fight("current_hp: 1, counters: {wounds: 2}", "current_hp: 1", None)
    ada = camp.do("pause 2", dice="10 3")["Ada"]
    assert (ada.hp, ada.counters["hit_dice"], ada.counters["wounds"]) == (16, 3, 2)
    assert camp.do("Bo: pause", dice="4")["Bo"].hp == 5


@pytest.mark.rule("plaies.pause")
def test_no_pause_before_a_foe_or_while_dying(fight):
    assert fight().refuses("pause") == "plaies.pause"
    assert fight("current_hp: 0", orc=None).refuses("pause") == "plaies.pause"


@pytest.mark.rule("plaies.hit-dice")
def test_hit_dice_are_key_stat_and_con_and_never_below_zero(fight):
    camp = fight(bo="stats: {SAG: 1, CON: -3}", orc=None)
    assert (camp["Ada"].counters["hit_dice"], camp["Bo"].counters["hit_dice"]) == (5, 0)
    assert camp.refuses("pause 6") == camp.refuses("Bo: pause") == "plaies.hit-dice"


@pytest.mark.rule("plaies.hit-dice")
def test_the_key_stat_is_the_highest_unless_named(fight):
    assert fight(orc="stats: {INT: 4, CON: 1}, hit_die: d6")["Orc"].counters["hit_dice"] == 5
    assert fight("key_stat: DEX")["Ada"].counters["hit_dice"] == 3


@pytest.mark.rule("plaies.hit-dice")
def test_a_hit_die_is_one_die_and_a_foe_has_none_unless_given(fight):
    assert fight()["Orc"].counters["hit_dice"] == 0
    with pytest.raises(InputError, match="one plain die"):
        fight("hit_die: 2d6")


@pytest.mark.rule("plaies.rest")
def test_a_rest_gives_everything_back_but_heals_one_plaie(fight):
    camp = fight(bo="current_hp: 1, counters: {wounds: 3, mana: 0, hit_dice: 0}", orc=None)
    bo = camp.do("rest")["Bo"]
    assert [bo.hp, *(bo.counters[name] for name in ("mana", "hit_dice", "wounds"))] == [14, 6, 3, 2]
    assert camp["Ada"].counters["wounds"] == 0


@pytest.mark.rule("plaies.rest")
def test_the_dying_must_be_saved_before_they_rest(fight):
    camp = fight("current_hp: 0", "current_hp: 1", None)
    assert camp.refuses("rest") == "plaies.rest"
    assert camp.refuses("rest Bo") == "plaies.rest"
