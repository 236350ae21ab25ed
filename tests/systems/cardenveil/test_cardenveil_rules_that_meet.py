"""Where two rules meet."""

import pytest

rule = pytest.mark.rule

BOLT = {"abilities": "[{name: Bolt, stat: spirit, damage: raw, type: arcane, resist: acrobatics}]"}
LASTING = {
    "Downed": "downed", "Paralysé": "paralysed", "Pétrifié": "petrified", "Gelé": "frozen",
    "Sommeil": "asleep", "Stun": "stunned", "Amorphe": "amorphous", "Immobilisé": "immobilised",
    "Affaibli": "weakened", "Érosion": "eroded", "Fatigué": "tired", "ÀTerre": "prone",
    "Aveuglé": "blinded", "Assourdi": "deafened", "Agrippé": "grappled", "Désarmé": "disarmed",
    "Exposé": "exposed", "Ralenti": "slowed", "Lévité": "levitated", "Affolé": "crazed",
    "Apeuré": "frightened", "Charmé": "charmed", "Dominé": "dominated", "Enragé": "enraged",
    "Hypnotisé": "hypnotised", "Provoqué": "provoked", "Paniqué": "panicked",
    "Silence": "silenced", "Malédiction": "cursed", "Désorienté": "disoriented",
    "Vulnérable (Physique)": "vulnerable_physical", "Vulnérable (Magique)": "vulnerable_magical",
    "Hexé Force": "hexed",
}  # fmt: skip


@rule("cardenveil.conditions")
def test_each_french_name_gives_its_own_condition(duel):
    fight = duel(bo={})
    for name, condition in LASTING.items():
        assert fight.do(f"condition Ada {name} from Orc")["Ada"].conditions[0] == condition
        fight.do("undo")


@rule("cardenveil.parry")
def test_an_area_rolled_as_an_attack_is_not_parried(duel):
    sweep = {"abilities": "[{name: Sweep, area: around, attack: true, damage: 1d8}]"}
    fencer = {"weapons": "[Rapier]", "react": "parry"}
    assert duel(ada=sweep, orc=fencer, at="A1 E1").do("use Sweep", dice="4")["Orc"].hp == 56


@rule("cardenveil.conditions")
def test_the_provoked_may_reload_to_make_the_attack_that_they_owe(duel):
    fight = duel(orc={"weapons": "[Heavy crossbow]"}, at="A1 H1", gm=True)
    fight.do("attack Ada", "end", "condition Orc provoked from Ada", "end", dice="4")
    assert fight.do("reload")["Orc"].marks == ["provoked"]


@rule("cardenveil.conditions")
def test_the_enraged_may_dash_only_at_someone_too_far_to_strike(duel):
    near, far = [duel(at=at, gm=True).do("condition Orc enraged") for at in ("A1 M1", "A1 N1")]
    assert near.refuses("dash") == "cardenveil.conditions"
    assert far.do("dash")["Orc"].movement == 15


@rule("cardenveil.conditions")
def test_one_held_from_afar_follows_step_for_step(duel):
    fight = duel(at="A1 J1", gm=True).do("condition Ada grappled from Orc", "move L3")
    assert (fight["Ada"].at, fight["Ada"].conditions) == ("C3", ["grappled"])


@rule("cardenveil.conditions", "cardenveil.shove")
def test_a_shove_tears_an_ally_out_of_a_grapple(duel):
    fight = duel(bo={}, at="A1 B2 B1").do("condition Bo grappled from Orc")
    fight.do("Ada: shove Bo", dice="20 1")
    assert (fight["Bo"].at, fight["Bo"].marks, fight["Orc"].marks) == ("G1", [], [])


@rule("cardenveil.stabilise")
@pytest.mark.parametrize(
    ("condition", "dice", "freed"),
    [
        ("frozen against 12", "9", True),
        ("frozen against 12", "8", False),
        ("grappled from Orc", "10 10", True),
        ("grappled from Orc", "9 10", False),
    ],
)
def test_stabilising_breaks_ice_and_grapples_on_a_roll(duel, condition, dice, freed):
    fight = duel(bo={}).do(f"condition Bo {condition}", "Ada: stabilise Bo", dice=dice)
    assert (fight["Bo"].conditions == []) == freed


@rule("cardenveil.legendary-break")
def test_renewing_an_effect_does_not_put_off_its_break(duel):
    fight = duel(orc={"legendary": "{breaks: 1}"}, gm=True)
    fight.do("condition Orc slowed", "end", "condition Orc slowed", "end")
    assert fight.do("break slowed")["Orc"].conditions == []


@rule("cardenveil.hide")
@pytest.mark.parametrize(
    ("reaction", "dice", "marks"),
    [("deter", "1 20 4", []), ("bastion", "1 20 1 4", []), ("bastion", "20 1 1 4", ["hidden"])],
)
def test_a_reaction_risks_a_hiding_place_like_an_action(duel, reaction, dice, marks):
    fight = duel(ada={"react": reaction, "stats": "{}"}, bo={}, gm=True)
    assert fight.do("condition Ada hidden", "attack Bo", dice=dice)["Ada"].marks == marks


@rule("cardenveil.channel")
def test_channelling_helps_an_ability_rolled_as_an_attack(duel):
    ray = "[{name: Ray, attack: true, stat: spirit, damage: 1d8, type: arcane}]"
    fight = duel(ada={"weapons": "[Staff]", "abilities": ray})
    assert fight.do("channel", "use Ray on Orc", dice="1 5 2")["Orc"].hp == 52


@rule("cardenveil.harmonise")
def test_a_caster_accentuates_its_own_ability(duel):
    fight = duel(ada=BOLT).do("use Bolt on Orc accentuated", dice="18 2 2 2")  # 18 misses 16 + 3
    assert (fight["Orc"].hp, fight["Ada"].counters["reaction"]) == (60 - 6 - 3, 0)


@rule("cardenveil.harmonise")
def test_accentuating_needs_a_reaction_and_an_ability_of_the_spirit(duel):
    spent = duel(ada=BOLT, bo={}).do("Ada: support Bo", "Ada: alter Bo")
    assert spent.refuses("Ada: use Bolt on Orc accentuated") == "cardenveil.harmonise"
    brawler = duel(ada={"abilities": "[{name: Kick, stat: strength, damage: 1}]"})
    assert brawler.refuses("use Kick on Orc accentuated") == "cardenveil.harmonise"


@rule("cardenveil.opportunity")
@pytest.mark.parametrize("condition", ["stunned", "silenced"])
def test_an_opportunity_attack_can_cut_an_ability_off(duel, condition):
    daze = f"[{{name: Daze, when: hit, cost: free, inflicts: {condition}}}]"
    fight = duel(ada=BOLT, orc={"react": "opportunity", "abilities": daze}, at="A1 B1")
    assert fight.do("use Bolt on Orc", dice="4").happened[-1] == "fizzles"


@rule("cardenveil.combinations", "cardenveil.fatigue")
def test_a_combination_takes_the_element_of_the_place_and_feels_fatigue(duel):
    spells = (
        "[{name: Pool, cost: free, area: circle, zone: {damage: 1, type: water, turns: 1}},"
        " {name: Spark, damage: 1, type: lightning}]"
    )
    fight = duel(ada={"abilities": spells}, at="A1 H1").do("set Ada fatigue 2", "use Pool at H1")
    fight.do("alter", "use Spark on Orc", "0", "blast", dice="1 2 3")
    assert fight.question["high"] == 6 - 2


@rule("cardenveil.precipitation", "cardenveil.second-attack")
def test_borrowing_leaves_this_rounds_second_attack(duel):
    fight = duel().do("attack Orc", "precipitate Orc", "dodge", "Ada: no", dice="4 20 20")
    assert fight.do("attack Orc", dice="4")["Orc"].hp == 60 - 7 - 4


@rule("cardenveil.precipitation", "cardenveil.basic-properties")
def test_borrowing_brings_the_next_rounds_quick_shot(duel):
    fight = duel(ada={"weapons": "[Focus]"}).do("attack Orc", "dodge", dice="2")
    assert fight.do("precipitate Orc", "attack Orc", dice="20 20 2")["Orc"].hp == 60 - 5 - 5


@rule("cardenveil.conditions")
def test_a_holder_who_leaves_the_fight_lets_go(duel):
    fight = duel(imp={}, gm=True).do("condition Ada grappled from Imp", "remove Imp", "end")
    assert fight["Ada"].conditions == []


@rule("cardenveil.coordinate")
def test_coordination_can_come_after_the_failed_save(duel):
    net = {"abilities": "[{name: Net, resist: athletics, inflicts: prone}]"}
    fight = duel(orc=net, bo={}, gm=True).do("use Net on Bo", dice="2")
    assert fight["Bo"].conditions == ["prone"]
    assert fight.do("earlier Ada: coordinate Bo", dice="10")["Bo"].conditions == []


ZAP = {"abilities": "[{name: Zap, range: 20 m, resist: acrobatics, dc: 14, damage: 2d6}]"}


@rule("cardenveil.coordinate")
def test_late_coordination_rolls_one_new_save_and_keeps_the_damage(duel):
    fight = duel(orc=ZAP, bo={}, gm=True).do("use Zap on Bo", dice="1 6 6")
    assert fight.do("earlier Ada: coordinate Bo", dice="2")["Bo"].hp == 30 - 12


@rule("cardenveil.coordinate")
def test_coordination_is_offered_after_a_failed_save_once(duel):
    fight = duel(ada={"react": "{all: never, coordinate: ask}"}, orc=ZAP, bo={}, gm=True)
    assert fight.do("use Zap on Bo", dice="1").question["options"] == ["coordinate", "no"]
    fight.do("coordinate", dice="2 6 6")
    assert (fight.question, fight["Bo"].hp, fight["Ada"].counters["reaction"]) == (None, 18, 0)
    assert fight.do("undo", "use Zap on Bo", "dice 14 6 6", "coordinate")["Bo"].hp == 30 - 6


@rule("cardenveil.coordinate")
@pytest.mark.parametrize(
    ("ada_at", "before", "dice"),
    [
        ("A1", [], "14 6 6"),
        ("J1", [], "1 6 6"),
        ("A1", ["condition Ada stunned"], "1 6 6"),
        ("A1", ["condition Bo deafened"], "6 6"),
    ],
    ids=["saved", "too far", "no reaction", "cannot succeed"],
)
def test_coordination_is_not_offered_in_vain(duel, ada_at, before, dice):
    ada = {"react": "{all: never, coordinate: ask}"}
    fight = duel(ada=ada, orc=ZAP, bo={}, at=f"{ada_at} C3 B1", gm=True).do(*before)
    assert fight.do("use Zap on Bo", dice=dice).question is None


@rule("cardenveil.harmonise")
def test_harmonisation_counts_once_however_many_damages_there_are(duel):
    steps = "[{damage: 2, type: arcane}, {damage: 2, type: psychic}]"
    fight = duel(ada={"abilities": f"[{{name: Duo, stat: spirit, steps: {steps}}}]"})
    assert fight.do("use Duo on Orc accentuated")["Orc"].hp == 60 - 4 - 3


@rule("cardenveil.intervention")
def test_an_attack_that_a_late_intervention_puts_off_keeps_its_dice(duel):
    fight = duel(gm=True).do("attack Ada", dice="5")
    hp = fight["Ada"].hp
    assert fight.do("earlier Ada: intervene", dice="20")["Ada"].hp == 50 > hp
    assert fight.do("Ada: no")["Ada"].hp == hp
