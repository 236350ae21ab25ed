"""Who, if, amounts, prices and modes."""

import pytest

from fracas import InputError

BRAM = "name: Bram, side: heroes, initiative: 5, hp: 22, current_hp: 10"
HEAT = "conditions: [{name: Heat, harmful: false, stacks_to: 3}]"
STOKE = "{name: Stoke, cost: free, target: self, inflicts: {condition: Heat, level: 2}}"


def test_stacks_stop_at_their_cap_and_are_all_spent(fight_with):
    vent = "{name: Vent, consumes: {Heat: all}, damage: (spent)d4 + spent}"
    fight = fight_with(f"{STOKE}, {vent}", more=HEAT)
    assert fight.refuses("use Vent on Orc")
    fight.do("use Stoke", "use Stoke").do("use Vent on Orc", dice="1 2 4")
    assert (fight["Orc"].hp, fight["Ada"].marks) == (12, [])


def test_a_number_consumes_just_that_many(fight_with):
    puff = "{name: Puff, consumes: {Heat: 1}, damage: 10 * stacks(Heat) + spent}"
    fight = fight_with(f"{STOKE}, {puff}", more=HEAT).do("use Stoke", "use Puff on Orc")
    assert fight["Orc"].hp == 11


@pytest.mark.parametrize(("answer", "hp", "energy"), [("yes", 15, 6), ("no", 20, 8)])
def test_an_extra_cost_is_offered(fight_with, answer, hp, energy):
    more = "{optional: true, consumes: {energy: 2}, damage: 5}"
    fight = fight_with(f"{{name: Jolt, steps: [{{damage: 2}}, {more}]}}")
    fight.do("use Jolt on Orc", answer)
    assert (fight["Orc"].hp, fight["Ada"].counters["energy"]) == (hp, energy)


def test_dealt_counts_only_the_hp_that_were_there(fight_with):
    drain = "{name: Drain, steps: [{damage: 9}, {heal: dealt / 2, on_self: true}]}"
    fight = fight_with(drain, "current_hp: 1", "current_hp: 5").do("use Drain on Orc")
    assert fight["Ada"].hp == 3


def test_a_name_on_the_sheet_wins(fight_with):
    fight = fight_with("{name: Zap, damage: spent}", "aptitudes: {spent: 4}")
    assert fight.do("use Zap on Orc")["Orc"].hp == 18


def test_creatures_are_counted(fight_with):
    zap = "{name: Zap, damage: 'min(count(anyone), 2) + 10 * count(foes with prone)'}"
    fight = fight_with(zap, "", "conditions: [prone]", BRAM)
    assert fight.do("use Zap on Orc")["Orc"].hp == 10


@pytest.mark.parametrize(
    ("fact", "holds"),
    [
        ("{target: {hp_at_most: 50%}}", True),
        ("{hp_at_most: 1/3}", False),
        ("{self: {hp_at_most: 50%}}", False),
        ("{not: {self: {has: prone}}}", True),
        ("{all: [{tag: beast}, {has: prone}]}", False),
        ("{any: [{tag: beast}, {has: prone}]}", True),
        ("{is: foes, size_at_most: 1}", True),
        ("dealt >= 12", False),
    ],
)
def test_an_if_is_read_when_its_step_comes(fight_with, fact, holds):
    steps = f"[{{damage: 11}}, {{inflicts: dazed, if: {fact}}}]"
    fight = fight_with(f"{{name: Rap, steps: {steps}}}", "", "tags: [beast]").do("use Rap on Orc")
    assert ("dazed" in fight["Orc"].conditions) == holds


@pytest.mark.parametrize(("answer", "hp"), [("yes", 19), ("no", 22)])
def test_the_gm_is_asked_what_fracas_does_not_know(fight_with, answer, hp):
    fight = fight_with("{name: Din, if: {ask: Can it hear}, damage: 3}").do("use Din on Orc")
    assert (fight.question["who"], fight.question["what"]) == ("GM", "Can it hear")
    assert fight.do(answer)["Orc"].hp == hp


def test_an_ability_is_refused_unless_its_if_holds(fight_with):
    fight = fight_with("{name: Stomp, if: {has: prone}, damage: 3}")
    assert fight.refuses("use Stomp on Orc")
    assert fight.do("condition Orc prone", "use Stomp on Orc")["Orc"].hp == 19


@pytest.mark.parametrize("line", ["use Wind on Orc as Bite", "utiliser Wind sur Orc en mode bite"])
def test_a_modes_keys_replace_the_abilitys_and_its_uses_are_shared(fight_with, line):
    modes = "[{name: Bite, damage: 5}, {name: Nip}]"
    fight = fight_with(f"{{name: Wind, cost: free, uses: 1, damage: 1, modes: {modes}}}")
    assert fight.do(line)["Orc"].hp == 17
    assert fight.refuses("use Wind on Orc as Nip")


@pytest.mark.parametrize(
    ("per", "too_soon", "enough"),
    [
        ("turn", [], ["end"]),
        ("round", ["end"], ["end"]),
        ("short rest", ["end", "end"], ["rest short"]),
        ("long rest", ["rest short"], ["rest long"]),
    ],
)
def test_uses_come_back(fight_with, per, too_soon, enough):
    fight = fight_with(f"{{name: Hum, cost: free, heal: 1, per: {per}}}").do("use Hum", *too_soon)
    assert fight["Ada"].stock == {"Hum": 0}
    assert fight.do(*enough)["Ada"].stock == {"Hum": 1}


def test_a_use_comes_back_on_a_roll(fight_with):
    fight = fight_with("{name: Roar, damage: 1, recharge: 1d6 >= 5}").do("use Roar on Orc", "end")
    assert fight.do("end", dice="4")["Ada"].stock == {"Roar": 0}
    assert fight.do("end").do("end", dice="5")["Ada"].stock == {"Roar": 1}


def test_a_modifier_lowers_a_price(fight_with):
    thrift = "traits: [{name: Thrift, modifiers: [{to: price, bonus: -2, if: {event: song}}]}]"
    songs = "{name: A, cost: free, energy: 3, tags: song, heal: 1}, {name: B, energy: 3, heal: 1}"
    assert fight_with(songs, thrift).do("use A", "use B")["Ada"].counters["energy"] == 4


def test_a_condition_grants_an_ability_and_holds_a_number(fight_with):
    seed = "{abilities: [{name: Sprout, cost: free, heal: held, uses: 1}]}"
    fight = fight_with(f"{{name: Sow, holds: 1d6, effect: {seed}}}", "current_hp: 1")
    assert fight.refuses("use Sprout") == ""
    assert fight.do("use Sow", dice="4").do("use Sprout")["Ada"].hp == 5
    assert fight.refuses("use Sprout")


def test_a_mark_counts_only_for_whoever_made_it(fight_with):
    hunt = "{to: damage, bonus: 5, if: {is: {has: Quarry, mine: true}}}"
    hunter = f"traits: [{{name: Hunter, modifiers: [{hunt}]}}]"
    abilities = "{name: Spot, cost: free, inflicts: Quarry}, {name: Dart, cost: free, damage: 1}"
    fight = fight_with(abilities, hunter, "", BRAM, more="conditions: [Quarry]")
    assert fight.do("condition Orc Quarry from Bram", "use Dart on Orc")["Orc"].hp == 21
    assert fight.do("use Spot on Orc", "use Dart on Orc")["Orc"].hp == 15


def test_conditions_give_each_other_and_read_their_givers_scores(fight_with):
    more = """
        conditions:
          - {name: Tick, abilities: [{when: turn end, target: self, clears: Tick, inflicts: Tock}]}
          - {name: Tock, abilities: [{when: starts, target: self, damage: 1}, {when: ends, target: self, inflicts: Tick}]}
          - {name: Burn, abilities: [{when: turn start, target: self, damage: spirit}]}
    """  # noqa: E501
    fight = fight_with("{name: Hex, inflicts: [Tick, Burn]}", "stats: {spirit: 3}", more=more)
    fight.do("use Hex on Orc", "end", "end")
    assert (fight["Orc"].hp, sorted(fight["Orc"].marks)) == (18, ["Burn", "Tock"])


def test_a_save_is_bent_by_a_bystander(fight_with):
    hex = "{name: Hex, dc: 13, resist: spirit, inflicts: dazed}"
    jinx = "{name: Jinx, when: {event: saved, who: foes}, reroll: true}"
    fight = fight_with(f"{hex}, {jinx}").do("use Hex on Orc", dice="9 9 3 3")
    assert fight["Orc"].conditions == ["dazed"]


def test_healing_at_zero_keeps_a_creature_up(fight_with):
    fight = fight_with("{name: Grit, when: dropping, heal: 1, uses: 1}")
    assert fight.do("damage Ada 50")["Ada"].status == "up"
    assert fight.do("damage Ada 50")["Ada"].status == "down"


@pytest.mark.parametrize(("answer", "hp"), [("heal: 1", 5), ("gm: It howls.", 8)])
def test_only_a_foe_that_stays_down_was_felled(fight_with, answer, hp):
    fight = fight_with(
        "{name: Feast, when: drops, heal: 3}",
        "current_hp: 5",
        f"current_hp: 1, abilities: [{{name: Last, when: dropped, on_self: true, {answer}}}]",
    )
    assert fight.do("attack Orc", dice="9 9 4")["Ada"].hp == hp


def test_a_last_word_that_was_declined_is_not_offered_again(fight_with):
    last = "{name: Last, when: dropped, optional: true, on_self: true, heal: 1}"
    fight = fight_with(last, "current_hp: 1").do("end").do("attack Ada", dice="9 9 1").do("no")
    assert (fight.question, fight["Ada"].status) == (None, "down")


def test_a_weapons_effect_counts_for_its_own_hits(fight_with):
    sting = "effect: {abilities: [{when: hit, damage: 3}]}"
    weapons = f"weapons: [{{name: Pin, damage: 1, {sting}}}, {{name: Rod, damage: 1}}]"
    assert fight_with("", weapons).do("attack Orc with Pin", dice="9 9")["Orc"].hp == 18
    assert fight_with("", weapons).do("attack Orc with Rod", dice="9 9")["Orc"].hp == 21


def test_the_gm_gets_the_rest(fight_with):
    fight = fight_with("{name: Etch, steps: [{gm: Its buckle melts.}, {damage: 2}]}")
    assert fight.do("use Etch on Orc")["Orc"].hp == 20
    assert fight.question["what"] == "Its buckle melts."


def test_the_keys_are_french_too(fight_with):
    ward = "quand: {événement: subit des dégâts, qui: [soi, alliés]}, réduit: niveau + 1"
    zap = "{nom: Zap, cible: soi, étapes: [{dégâts: 5, si: {non: {soi: {porte: à terre}}}}]}"
    assert fight_with(f"{{nom: Garde, {ward}}}, {zap}").do("use Zap")["Ada"].hp == 19


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("reduce: 2", "taking damage"),
        ("when: turn start, cancel: true", "attacked"),
        ("heal: 1, affects: allies", "“area” is missing"),
        ("damage: 1, attacks: 2", "“with_weapon” is missing"),
        ("damage: 1, to: target", "goes with"),
        ("damage: stacks(Hate)", "unknown condition “Hate”"),
        ("damage: 1, if: 3", "compares nothing"),
        ("damage: (1d4)d6", "no dice in the brackets"),
        ("modifiers: [{to: speed, bonus: 1d4}]", "only read its bearer"),
        ("modifiers: [{to: damage, times: 2}]", "multiply"),
        ("then: {then: {then: {then: {then: {heal: 1}}}}}", "4 deep"),
    ],
)
def test_a_key_that_could_do_nothing_is_refused(fight_with, keys, said):
    with pytest.raises(InputError) as refused:
        fight_with(f"{{name: Dud, {keys}}}")
    assert said in refused.value.say("en")
    assert refused.value.say("fr") != refused.value.say("en")
