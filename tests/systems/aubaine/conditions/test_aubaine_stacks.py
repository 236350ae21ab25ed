"""The states that add up, and what wears each of them away."""

import pytest

from fracas.core.codec import Codec
from fracas.core.rulebook import bookkeeping, conditions_of
from fracas.core.state.fight import Fight
from fracas.files.creatures.between_fights import carry
from fracas.locales import Words
from fracas.systems import find_game

rule = pytest.mark.rule

UP_TO_THREE = ("aplomb", "cadence", "stratum", "updraught", "downdraught", "soaked", "indebted")
LANE = "." * 16
SKILLS = """abilities: [
    {name: Glow, cost: free, tags: [spell, fire], target: self, heal: 1},
    {name: Breeze, cost: free, tags: [spell, wind], target: self, heal: 1},
    {name: Gale, tags: [spell, wind], dc: 12, resist: strength, inflicts: prone},
    {name: Torch, damage: 1, type: fire},
    {name: Splash, tags: [water], damage: 1},
    {name: Drench, tags: [water], inflicts: soaked},
    {name: Undertow, tags: [water], dc: 12, resist: strength, inflicts: prone},
    {name: Barge, push: 1.5 m}]"""


def bearing(state, level, more=""):
    return f"conditions: [{{condition: {state}, level: {level}}}], {SKILLS}, {more}".strip(", ")


@pytest.mark.parametrize(
    ("state", "cap"),
    [*((each, 3) for each in UP_TO_THREE), ("glyph", 4), ("surge", 5)],
)
def test_a_state_adds_up_to_its_cap(duel, stacks, state, cap):
    fight = duel().do(f"condition Orc {state} 2")
    assert stacks(fight.do(f"condition Orc {state} 4")["Orc"]) == {state: cap}


@rule("aubaine.combustion", "aubaine.winds", "aubaine.glyphs")
@pytest.mark.parametrize(
    ("state", "skill", "kept"),
    [
        ("combustion", "Glow", True),
        ("combustion", "Torch on Orc", True),
        ("combustion", "Breeze", False),
        ("updraught", "Breeze", True),
        ("updraught", "Glow", False),
        ("downdraught", "Breeze", True),
        ("downdraught", "Glow", False),
        ("glyph", "Glow", True),
        ("glyph", "Torch on Orc", False),
    ],
)
def test_a_state_lasts_through_a_turn_that_feeds_it(duel, stacks, state, skill, kept):
    fight = duel(SKILLS).do(f"use {skill}", f"condition Ada {state} 2", "end")
    assert stacks(fight["Ada"]) == ({state: 2} if kept else {})
    assert stacks(fight.do("end", "end")["Ada"]) == {}


@rule("aubaine.combustion")
@pytest.mark.parametrize(
    ("orc", "kept"), [("hp: 1, dies_at_zero: true", 1), ("immunities: fire", 0)]
)
def test_combustion_needs_its_fire_to_do_harm(duel, orc, kept):
    fight = duel(bearing("combustion", 1), orc, "name: Imp, side: foes, hp: 5, initiative: 1")
    assert len(fight.do("use Torch on Orc", "end")["Ada"].conditions) == kept


@rule("aubaine.aplomb")
def test_aplomb_adds_to_ac_and_wears_off_by_one(duel, stacks):
    fight = duel("", bearing("aplomb", 2))
    assert fight.do("attack Orc", dice="6 7")["Orc"].hp == 30
    assert fight.do("set Ada action 1").do("attack Orc", dice="7 7 1")["Orc"].hp == 29
    assert stacks(fight.do("end")["Orc"]) == {"aplomb": 1}


@rule("aubaine.aplomb")
@pytest.mark.parametrize(
    "line", ["condition Orc cadence", "condition Orc prone", "use Barge on Orc"]
)
def test_aplomb_is_lost_with_ones_footing(duel, line):
    fight = duel(f"at: A1, {SKILLS}", bearing("aplomb", 3, "at: B1"), map=LANE)
    assert "aplomb" not in fight.do(line)["Orc"].conditions


@rule("aubaine.aplomb")
def test_aplomb_survives_a_walk(duel, stacks):
    fight = duel("at: A1", "at: P1", map=LANE).do("condition Ada aplomb 2", "move C1")
    assert stacks(fight["Ada"]) == {"aplomb": 2}


@rule("aubaine.cadence")
def test_cadence_adds_to_the_first_hit_and_needs_an_attack_each_turn(duel, stacks):
    knife = "{name: Knife, damage: 1, properties: light}"
    fight = duel(bearing("cadence", 2, f"weapons: [{knife}, {knife}]"))
    assert fight.do("attack Orc", dice="6 6")["Orc"].hp == 27
    assert fight.do("attack Orc", dice="6 6")["Orc"].hp == 26
    assert stacks(fight.do("end")["Ada"]) == {"cadence": 2}
    assert stacks(fight.do("end", "end")["Ada"]) == {}


@rule("aubaine.cadence")
def test_cadence_counts_the_attack_that_gave_it_and_yields_to_aplomb(duel, stacks):
    fight = duel("abilities: [{name: Tempo, when: hit, inflicts: cadence}]")
    assert stacks(fight.do("attack Orc", dice="6 6 1").do("end")["Ada"]) == {"cadence": 1}
    assert stacks(fight.do("condition Ada aplomb")["Ada"]) == {"aplomb": 1}


@rule("aubaine.stratum")
@pytest.mark.parametrize("line", ["move B1", "damage Ada 99"])
def test_stratum_takes_off_damage_until_its_bearer_moves_or_drops(duel, line):
    fight = duel(bearing("stratum", 2, "at: A1"), "at: P1", map=LANE)
    assert fight.do("damage Ada 5")["Ada"].hp == 27
    assert "stratum" not in fight.do(line)["Ada"].conditions


@rule("aubaine.surge", "aubaine.winds")
@pytest.mark.parametrize(
    ("state", "level", "squares"), [("surge", 2, 8), ("surge", 5, 9), ("updraught", 3, 9)]
)
def test_speed_is_fixed_as_the_turn_starts(duel, state, level, squares):
    fight = duel("at: A1", "at: P1", map=LANE).do(f"condition Orc {state} {level}", "end")
    assert fight["Orc"].movement == squares
    assert fight.do(f"clear Orc {state}")["Orc"].movement == squares
    assert fight.do("condition Orc immobilised")["Orc"].movement == 0


@rule("aubaine.surge")
def test_surge_lasts_only_through_a_turn_that_gains_some(duel, stacks):
    fight = duel("at: A1", "at: P1", map=LANE).do("condition Ada surge", "condition Orc surge")
    assert fight["Ada"].movement == 6
    fight.do("end", "end")
    assert (stacks(fight["Ada"]), stacks(fight["Orc"])) == ({"surge": 1}, {})
    assert stacks(fight.do("end")["Ada"]) == {}


@rule("aubaine.winds")
@pytest.mark.parametrize(
    ("old", "new"), [("updraught", "downdraught"), ("downdraught", "updraught")]
)
def test_each_wind_drives_the_other_out(duel, stacks, old, new):
    assert stacks(duel(bearing(old, 3)).do(f"condition Ada {new}")["Ada"]) == {new: 1}


@rule("aubaine.winds")
@pytest.mark.parametrize(
    ("answer", "orc", "ada"), [("yes", ["prone"], []), ("no", [], ["downdraught"])]
)
def test_downdraught_may_be_spent_on_a_wind_spells_dc(duel, answer, orc, ada):
    fight = duel(bearing("downdraught", 2)).do("use Gale on Orc")
    fight.do("Ada: use downdraught" if answer == "yes" else "no", dice="6 7")  # 13: 12, but not 14
    assert (fight["Orc"].conditions, fight["Ada"].conditions) == (orc, ada)


@rule("aubaine.soaked")
def test_the_soaked_are_slow_and_fear_lightning(duel):
    fight = duel(bearing("soaked", 2, "at: A1"), "at: P1", map=LANE)
    fight.do("damage Ada 3 lightning", "damage Ada 3 fire")
    assert (fight["Ada"].movement, fight["Ada"].hp) == (4, 22)


@rule("aubaine.soaked")
@pytest.mark.parametrize(
    ("skill", "dice", "left"),
    [
        ("Splash", "", {"soaked": 1}),
        ("Drench", "", {"soaked": 2}),
        ("Undertow", "9 9", {"soaked": 1}),
        ("Torch", "", {}),
    ],
)
def test_the_soaked_dry_unless_water_has_touched_them(duel, stacks, skill, dice, left):
    fight = duel(SKILLS, "conditions: [soaked]").do(f"use {skill} on Orc", dice=dice)
    assert stacks(fight.do("end", "end")["Orc"]) == left
    assert stacks(fight.do("end", "end")["Orc"]) == {}


@rule("aubaine.pressure")
def test_pressure_drops_by_one_unless_some_was_gained_since_the_last_turn(duel, stacks):
    fight = duel().do("condition Orc pressure 3", "end", "end")
    assert stacks(fight["Orc"]) == {"pressure": 3}
    assert stacks(fight.do("end", "end")["Orc"]) == {"pressure": 2}


@rule("aubaine.pressure", "aubaine.migraine")
def test_the_fifth_pressure_is_a_migraine_until_the_end_of_the_next_turn(duel, stacks):
    fight = duel(bearing("pressure", 4)).do("condition Ada pressure", dice="3 4")
    assert (fight["Ada"].hp, stacks(fight["Ada"])) == (23, {"migraine": 1, "dazed": 1})
    fight.do("condition Ada pressure", "end", "end")
    assert stacks(fight["Ada"]) == {"migraine": 1, "dazed": 1}
    assert stacks(fight.do("end")["Ada"]) == {}


@rule("aubaine.migraine")
def test_a_migraine_bars_the_skills_that_could_give_pressure(duel):
    fight = duel("abilities: [Nagging thought, Unseen vice, Set jaw]")
    fight.do("condition Ada migraine", dice="1 1")
    assert fight.refuses("use Nagging thought on Orc") == "aubaine.migraine"
    assert fight.refuses("use Unseen vice on Orc") == "aubaine.migraine"
    assert fight.do("use Set jaw", dice="1 1")["Ada"].hp == 30


@rule("aubaine.fatigue")
def test_fatigue_weighs_on_every_roll_until_a_long_rest_or_death(duel, stacks, total):
    fight = duel(bearing("fatigue", 3))
    assert total(fight.do("check strength", dice="5 5")) == 7
    assert stacks(fight.do("rest short", "rest long")["Ada"]) == {"fatigue": 2}
    assert fight.do("condition Ada fatigue 3")["Ada"].status == "up"
    assert fight.do("condition Ada fatigue")["Ada"].status == "dead"


@rule("aubaine.fatigue", "aubaine.indebted")
def test_fatigue_and_debts_follow_a_hero_but_combustion_never_does(duel):
    fight = duel("current_hp: 0, conditions: [fatigue, indebted, combustion]").encounter.fight
    twin = carry(fight.fighters[0], Fight(fight.game, "", fight.options, {}, 1.5, None))
    assert {e.condition.id for e in twin.effects} == {"agonie", "prone", "fatigue", "indebted"}


@pytest.mark.parametrize("name", ["Fatigue", "fatigue", "Pression"])
def test_a_files_own_condition_shadows_the_games(duel, total, name):
    own = f"conditions: [{{name: {name}, modifiers: [{{to: roll, bonus: 5}}]}}]"
    fight = duel(f"conditions: [{name}]", more=own).do(f"condition Orc {name}")
    assert total(fight.do("check strength", dice="5 5")) == 15
    assert total(fight.do("Orc: check strength", dice="5 5")) == 15


def test_a_save_names_combustion_as_it_always_has(duel):
    fight = duel("conditions: [combustion]").encounter.fight
    saved = Codec(fight.game).encode(fight)
    assert saved["fighters"]["0"]["effects"][0]["condition"] == {"$": "known", "id": "combustion"}
    assert Codec(fight.game).decode(saved).fighters[0].effects[0].condition.stacks_to == 5


def test_the_marks_that_states_read_are_not_listed():
    game = find_game("aubaine")
    listed = {each["id"] for each in conditions_of(game, Words("en", game.catalogues), "mark")}
    assert "dodging" in listed
    assert {"fire_fed", "pressed"} <= bookkeeping(game) - listed
    assert "tar" not in bookkeeping(game)
