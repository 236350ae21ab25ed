"""What needs no command: triggers, traits, declared conditions and weapons' modifiers."""

import pytest

import fracas
from fracas.testing import Skirmish

RIPOSTE = "{name: Riposte, cost: reaction, when: being hit, damage: 3}"


@pytest.mark.parametrize(("dice", "states"), [("6 6 1", ["dazed"]), ("6 5", [])])
def test_a_trigger_on_a_hit_goes_to_the_target(fight_with, dice, states):
    fight = fight_with("{name: Rattle, when: hit, inflicts: dazed}")
    assert fight.do("attack Orc", dice=dice)["Orc"].conditions == states


def test_a_helpful_trigger_goes_to_its_owner(fight_with):
    fight = fight_with("{name: Feed, when: hit, heal: 2}", "current_hp: 5")
    assert fight.do("attack Orc", dice="6 6 1")["Ada"].hp == 7


@pytest.mark.parametrize(("square", "hp"), [("B1", 19), ("D1", 22)])
def test_a_trigger_on_being_hit_goes_to_an_attacker_in_range(fight_with, square, hp):
    fight = fight_with(
        "{name: Thorns, when: being hit, damage: 3}",
        *("at: A1", f"at: {square}, weapons: [{{name: Bow, damage: 1, range: 9 m}}]"),
    )
    assert fight.do("end").do("attack Ada", dice="6 6")["Orc"].hp == hp


@pytest.mark.parametrize(("answer", "hp", "reaction"), [("trigger", 19, 0), ("no", 22, 1)])
def test_a_trigger_that_costs_something_is_offered(fight_with, answer, hp, reaction):
    fight = fight_with(RIPOSTE).do("end").do("attack Ada", dice="6 6 1")
    assert (fight.question["who"], fight.question["what"]) == ("Ada", "Riposte")
    fight.do(answer)
    assert (fight["Orc"].hp, fight["Ada"].counters["reaction"]) == (hp, reaction)


@pytest.mark.parametrize("ada", ["react: never", "conditions: [dazed]"])
def test_a_trigger_that_is_declined_for_good_or_illegal_is_not_offered(fight_with, ada):
    fight = fight_with(RIPOSTE, ada).do("end").do("attack Ada", dice="6 6 1")
    assert (fight.question, fight["Orc"].hp) == (None, 22)


def test_a_triggered_ability_cannot_be_used_at_will(fight_with):
    assert fight_with(RIPOSTE).do("end").refuses("Ada: use Riposte on Orc") == "core.trigger"


def test_triggers_that_set_each_other_off_come_to_an_end(fight_with):
    echo = "{name: Echo, when: being hit, roll: strength, damage: 1}"
    scores = "stats: {strength: 0}, ac: 0"
    fight = fight_with(
        echo, scores, f"{scores}, abilities: [{echo}]", house_rules="criticals_decide: false"
    )
    fight.do("attack Orc", dice=None)
    assert 2 < fight.happened.count("attack") < 10


@pytest.mark.parametrize(("when", "hp"), [("turn start", [7, 7, 9]), ("turn end", [5, 7, 7])])
def test_a_trigger_at_each_turns_start_or_end(fight_with, when, hp):
    fight = fight_with(f"{{name: Knit, when: {when}, heal: 2}}", "current_hp: 5")
    assert [fight["Ada"].hp, fight.do("end")["Ada"].hp, fight.do("end")["Ada"].hp] == hp


def test_a_trigger_that_needs_a_target_asks_for_one(fight_with):
    fight = fight_with("{name: Lash, when: turn end, damage: 3}", "", "count: 2").do("end")
    assert fight.question["options"] == ["use Lash on Orc 1", "use Lash on Orc 2", "no"]
    fight.do("use Lash on Orc 2")
    assert (fight["Orc 2"].hp, fight.state["active"]) == (19, "Orc 1")


def test_a_trigger_on_one_round(fight_with):
    fight = fight_with("{name: Dawn, when: {round: 2}, heal: 2}", "current_hp: 5")
    assert [fight["Ada"].hp, *(fight.do("end", "end")["Ada"].hp for _ in range(2))] == [5, 7, 7]


@pytest.mark.parametrize("threshold", ["11", "50%"])
def test_an_hp_threshold_fires_once(fight_with, threshold):
    fight = fight_with(f"{{name: Rally, when: {{hp_at_most: {threshold}}}, heal: 4}}")
    assert [fight.do(f"damage Ada {n}")["Ada"].hp for n in (10, 1, 5)] == [12, 15, 10]


def test_an_hp_threshold_needs_its_owner_to_survive(fight_with):
    fight = fight_with("{name: Rally, when: {hp_at_most: 11}, heal: 4}")
    assert fight.do("damage Ada 22")["Ada"].hp == 0


def trait(modifier):
    return f"traits: [{{name: Knack, modifiers: [{{{modifier}}}]}}]"


@pytest.mark.parametrize(
    ("ada", "orc", "dice", "hp"),
    [
        ("to: attack, bonus: 2", "", "5 5 1", 21),
        ("to: attack, bonus: 2, when: ranged", "", "5 5", 22),
        ("to: roll, advantage: 1", "", "1 6 6 1", 21),
        ("to: damage, bonus: 2, when: bludgeoning", "", "6 6 1", 19),
        ("", "to: defence, bonus: 1", "6 6", 22),
        ("", "to: attacked, advantage: -1, when: melee", "12 6 5", 22),
        ("", "to: damage taken, bonus: -3", "6 6 4", 21),
    ],
)
def test_a_trait_changes_an_attack(fight_with, ada, orc, dice, hp):
    fight = fight_with("", ada and trait(ada), orc and trait(orc))
    assert fight.do("attack Orc", dice=dice)["Orc"].hp == hp


def test_a_trait_changes_saves_but_not_checks(fight_with):
    din = "{name: Din, dc: 12, resist: spirit, inflicts: dazed}"
    fight = fight_with(din, "", trait("to: save, bonus: 2"))
    assert fight.do("use Din on Orc", dice="5 5")["Orc"].conditions == []
    assert "fails" in fight.do("Orc: check spirit against 12", dice="5 5").happened


def test_a_trait_changes_healing(fight_with):
    fight = fight_with("{name: Mend, heal: 1}", f"current_hp: 5, {trait('to: healing, bonus: 2')}")
    assert fight.do("use Mend")["Ada"].hp == 8


def test_a_trait_changes_speed_in_squares(fight_with):
    assert fight_with("", f"at: A1, {trait('to: speed, bonus: 2')}", "at: Z9")["Ada"].movement == 8


def test_a_trait_changes_initiative():
    quick = f"name: Ada, side: heroes, {trait('to: initiative, bonus: 3')}"
    assert Skirmish("aubaine", quick, "name: Orc, side: foes", dice="1 1")["Ada"].initiative == 4


def test_a_declared_condition_adds_up_to_its_limit(fight_with):
    rust = "{name: Rust, stacks_to: 3, modifiers: [{to: defence, bonus: -1, per_level: true}]}"
    fight = fight_with(
        "{name: Spit, cost: free, inflicts: {condition: Rust, level: 2}}",
        more=f"conditions: [{rust}]",
    )
    assert fight.do("use Spit on Orc", "use Spit on Orc")["Orc"].conditions == ["Rust"]
    assert "miss" in fight.do("attack Orc", dice="4 4").happened
    assert "hit" in fight.do("end", "end").do("attack Orc", dice="4 5 1").happened


def test_a_declared_condition_can_forbid_things_and_end_on_damage(fight_with):
    spell = "conditions: [{name: Spellbound, flags: [no action, no movement, ends on damage]}]"
    fight = fight_with("", "at: A1", "at: Z9", more=spell).do("condition Ada Spellbound")
    assert fight.refuses("run") == fight.refuses("move B1") == "core.modifier"
    assert fight.do("damage Ada 1", "move B1")["Ada"].conditions == []


def test_a_condition_must_be_the_games_or_the_files(fight_with):
    fight = fight_with("")
    fight.refuses("condition Ada Spellbound")
    assert fight["Ada"].conditions == []


KEEN = "{name: Keen, damage: 1, modifiers: [{to: attack, bonus: 2}, {to: damage, bonus: 3}]}"
PLAIN = "{name: Plain, damage: 1}"


@pytest.mark.parametrize(("weapon", "dice", "hp"), [("Keen", "5 5", 18), ("Plain", "5 5", 22)])
def test_what_a_weapon_adds_to_attacks_it_adds_to_its_own(fight_with, weapon, dice, hp):
    fight = fight_with("", f"weapons: [{PLAIN}, {KEEN}]")
    assert fight.do(f"attack Orc with {weapon}", dice=dice)["Orc"].hp == hp


@pytest.mark.parametrize(("before", "outcome"), [(1, "miss"), (2, "hit")])
def test_a_weapons_other_modifiers_count_while_it_is_in_hand(fight_with, before, outcome):
    guard = "{name: Guard, damage: 1, modifiers: [{to: defence, bonus: 1}]}"
    fight = fight_with("", "", f"weapons: [{', '.join([PLAIN] * before)}, {guard}]")
    dice = "6 6 1" if outcome == "hit" else "6 6"
    assert outcome in fight.do("attack Orc", dice=dice).happened


def test_a_free_trigger_goes_off_in_the_simulator_too_for_one_who_never_reacts(tmp_path):
    """The Aura's 3 kill the Orc as Ada's first turn starts, before any attack."""
    path = tmp_path / "aura.yaml"
    path.write_text(
        """
        system: aubaine
        combatants:
          - {name: Ada, side: heroes, hp: 9, initiative: 20, react: never,
             abilities: [{name: Aura, when: turn start, damage: 3, range: 9 m}]}
          - {name: Orc, side: foes, hp: 3, initiative: 1, dies_at_zero: true}
        """
    )
    assert fracas.simulate(path, fights=5, seed=1).attacks == 0


@pytest.mark.parametrize(
    ("react", "hp"), [("{all: always}", 19), ("[all]", 19), ("{all: always, trigger: never}", 22)]
)
def test_all_in_a_file_stands_for_every_reaction(fight_with, react, hp):
    fight = fight_with(RIPOSTE, f"react: {react}")
    assert fight.do("end").do("attack Ada", dice="6 6 1")["Orc"].hp == hp


def test_a_reaction_lent_by_an_aura_is_off_once_its_giver_has_fallen():
    spite = "{name: Spite, cost: reaction, when: {event: turn end, who: anyone}, area: around 3 m"
    lends = f"aura: {{within: 9 m, affects: foes}}, abilities: [{spite}, damage: 1}}]"
    fight = Skirmish(
        "aubaine",
        f"name: Orc, side: foes, hp: 1, initiative: 9, at: B1, traits: [{{name: Gall, {lends}}}]",
        "name: Ada, side: heroes, hp: 9, initiative: 2, at: A1",
        "name: Bo, side: heroes, hp: 9, initiative: 1, at: C1",
        map="....",
    ).do("end", "Ada: use Spite")
    assert (fight["Orc"].hp, fight.question) == (0, None)
