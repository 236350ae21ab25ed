import pytest

from fracas.systems.cardenveil import GAME

rule = pytest.mark.rule

RULE = "cardenveil.conditions"
pytestmark = rule("cardenveil.conditions")
HUM = {"abilities": "[{name: Hum, cost: free, concentration: true, inflicts: slowed}]"}
BOLT = {"abilities": "[{name: Bolt, stat: spirit, damage: 1d6, type: arcane}]"}


def each(names):
    return pytest.mark.parametrize("name", names.split())


def test_there_are_thirty_six():
    assert sum(condition.kind == "condition" for condition in GAME.conditions.values()) == 36


@each("paralysed petrified frozen asleep stunned hypnotised panicked")
def test_it_cannot_act_or_react(duel, name):
    fight = duel(bo={}).do(f"condition Ada {name}")
    assert fight.refuses("Ada: dodge") == fight.refuses("Ada: support Bo") == RULE


@each("paralysed petrified frozen asleep stunned immobilised grappled levitated hypnotised")
def test_it_cannot_move(duel, name):
    assert duel(at="A1 Z1").do(f"condition Ada {name}").refuses("move B1") == RULE


@each("paralysed asleep stunned prone blinded grappled exposed levitated")
def test_attacks_on_it_have_advantage(duel, name):
    assert duel().do(f"condition Orc {name}", "attack Orc", dice="1 5 2")["Orc"].hp == 52


@each("weakened blinded cursed disoriented frightened hexed+Force")
def test_its_attacks_have_disadvantage(duel, name):
    assert (
        duel().do(f"condition Ada {name.replace('+', ' ')}", "attack Orc", dice="7 2 7")["Orc"].hp
        == 55
    )


@each("cursed disoriented frightened hexed+Esprit")
def test_its_abilities_have_disadvantage(duel, name):
    assert (
        duel(ada=BOLT)
        .do(f"condition Ada {name.replace('+', ' ')}", "use Bolt on Orc", dice="6 2 6")["Orc"]
        .hp
        == 58
    )


@each("downed petrified asleep stunned disoriented")
def test_it_loses_concentration(duel, name):
    assert duel(ada=HUM).do("use Hum on Orc", f"condition Ada {name}")["Orc"].conditions == []


@each("enraged hypnotised panicked")
def test_it_tests_concentration_as_its_turn_ends(duel, name):
    assert (
        duel(ada=HUM)
        .do("use Hum on Orc", "attack Orc", f"condition Ada {name}", "end", dice="2 1")["Orc"]
        .conditions
        == []
    )


@pytest.mark.parametrize(
    ("name", "check", "dice", "outcome"),
    [
        ("paralysed", "athletics", "", "fails"),
        ("paralysed", "acrobatics", "", "fails"),
        ("stunned", "athletics save", "", "fails"),
        ("stunned", "insight save", "", "succeeds"),
        ("immobilised", "acrobatics", "", "fails"),
        ("blinded", "perception", "", "fails"),
        ("blinded", "perception by ear", "9", "succeeds"),
        ("deafened", "insight save", "", "fails"),
        ("deafened", "resilience save", "9", "succeeds"),
        ("slowed", "acrobatics", "20 1", "fails"),
        ("levitated", "athletics", "20 1", "fails"),
        ("levitated", "acrobatics", "20 1", "fails"),
        ("cursed", "culture", "20 1", "fails"),
        ("hexed Force", "culture", "9", "succeeds"),
    ],
)
def test_its_rolls(duel, name, check, dice, outcome):
    assert (
        duel().do(f"condition Ada {name}", f"check {check} against 10", dice=dice).happened[-1]
        == outcome
    )


@pytest.mark.parametrize(
    ("name", "type", "taken"),
    [
        ("petrified", "fire", 5),
        ("petrified", "radiant", 10),
        ("petrified", "arcane", 10),
        ("vulnerable physical", "piercing", 20),
        ("vulnerable physical", "fire", 10),
        ("Vulnérable (Magique)", "psychic", 20),
        ("Vulnérable (Magique)", "ice", 20),
        ("Vulnérable (Magique)", "necrotic", 10),
    ],
)
def test_the_damage_it_takes(duel, name, type, taken):
    assert duel().do(f"condition Orc {name}", f"damage Orc 10 {type}")["Orc"].hp == 60 - taken


@each("amorphous eroded")
def test_it_has_no_armour_or_parry(duel, name):
    assert (
        duel(orc={"armour": 2, "react": "parry"})
        .do(f"condition Orc {name}", "attack Orc", dice="5")["Orc"]
        .hp
        == 52
    )


def test_erosion_and_slowness_cut_speed(duel):
    fight = duel(ada={"armour": "{boots: {speed: 2}}"}, at="A1 Z1")
    assert [fight.do(f"condition Ada {name}")["Ada"].movement for name in ("slowed", "eroded")] == [
        7,
        6,
    ]


def test_the_paralysed_can_alter(duel):
    assert duel(bo={}).do("condition Ada paralysed", "Ada: alter Bo")["Bo"].marks == ["altered"]


def test_the_frozen_take_criticals_and_may_thaw(duel):
    orc = duel().do("condition Orc frozen against 12", "attack Orc", dice="3 10")["Orc"]
    assert (orc.hp, orc.conditions) == (46, [])


def test_sleep_ends_on_damage_or_a_call_and_a_stun_after_a_turn(duel):
    assert duel().do("condition Orc asleep", "damage Orc 1")["Orc"].conditions == []
    assert duel(bo={}).do("condition Bo asleep", "Ada: wake Bo")["Bo"].conditions == []
    assert duel(bo={}).do("condition Bo hypnotised", "Ada: stabilise Bo")["Bo"].conditions == []
    assert duel().do("condition Orc stunned", "end", "end")["Orc"].conditions == []


def test_the_tired_have_no_bonus_action(duel):
    assert (
        duel().do("condition Ada tired", "attack Orc", dice="2").refuses("attack Orc")
        == "cardenveil.resources"
    )


def test_standing_up(duel):
    ada = duel(at="A1 Z1").do("condition Ada prone", "stand")["Ada"]
    assert (ada.conditions, ada.movement, ada.counters["bonus_action"]) == ([], 6, 0)


def test_a_grapple(duel):
    fight = duel(at="A1 B1", gm=True).do("condition Ada grappled from Orc", "move E1", "end")
    assert fight["Ada"].at == "D1"
    assert (
        fight.do("attack Orc", "escape", dice="1 5 2 10 10")["Orc"].marks
        == fight["Ada"].marks
        == []
    )


def test_the_disarmed_lose_their_main_weapon(duel):
    fight = duel().do("condition Ada disarmed")
    assert fight.refuses("attack Orc with Flail") == RULE
    assert fight.do("clear Ada disarmed")["Ada"].held == ["Flail"]


@pytest.mark.parametrize(
    ("name", "dice", "at", "hp"), [("repelled", "", "M1", 60), ("drawn", "4", "C1", 56)]
)
def test_only_a_pull_provokes(duel, name, dice, at, hp):
    orc = duel(bo={"react": "opportunity"}, at="A1 H1 H2").do(
        f"condition Orc {name} from Ada", dice=dice
    )["Orc"]
    assert (orc.at, orc.hp) == (at, hp)


@pytest.mark.parametrize(
    ("dice", "imp_hp", "moved"), [("2 4", 24, False), ("3", 30, True), ("5", 30, False)]
)
def test_a_d6_plays_the_crazed(duel, dice, imp_hp, moved):
    fight = duel(imp={}, at="A1 M3 N3").do("condition Orc crazed", "end", dice=dice)
    assert (fight["Imp"].hp, fight["Orc"].at != "M3", fight["Orc"].counters["action"]) == (
        imp_hp,
        moved,
        0,
    )


@each("frightened charmed dominated")
def test_it_spares_the_source(duel, name):
    fight = duel(ada={"abilities": "[{name: Nova, area: around, damage: 1}]"}, at="A1 C1").do(
        f"condition Ada {name} from Orc"
    )
    assert fight.refuses("attack Orc") == fight.refuses("use Nova") == RULE


@pytest.mark.parametrize(("name", "square"), [("frightened", "D1"), ("provoked", "B1")])
def test_where_it_will_not_go(duel, name, square):
    assert duel(at="C1 H1").do(f"condition Ada {name} from Orc").refuses(f"move {square}") == RULE


def test_the_charmed_shield_the_charmer_and_are_easily_swayed(duel):
    fight = duel(orc={"react": "bastion"}, bo={}, gm=True, imp={}).do(
        "condition Orc charmed from Bo", "end", "attack Bo", dice="5 4"
    )
    assert (fight["Orc"].hp, fight["Bo"].hp) == (56, 30)
    assert fight.do("Bo: oppose persuasion against Orc", dice="1 20 10").happened[-1] == "succeeds"


def test_the_enraged_attack_the_nearest(duel):
    fight = duel(imp={}, at="A1 C1 D1", gm=True).do("condition Orc enraged")
    assert fight.refuses("attack Ada") == fight.refuses("dodge") == RULE
    assert fight.do("end", dice="4")["Imp"].hp == 24


def test_the_panicked_flee_at_half_speed(duel):
    fight = duel(at="A1 D1", map="." * 20).do("condition Orc panicked from Ada", "end")
    assert (fight["Orc"].at, fight["Orc"].conditions) == ("I1", ["panicked", "frightened"])
    assert fight.do("clear Orc panicked")["Orc"].conditions == []


def test_silence_stops_spells_and_speech(duel):
    fight = duel(ada=BOLT).do("condition Ada silenced")
    assert fight.refuses("use Bolt on Orc") == fight.refuses("provoke Orc") == RULE


def test_dispelling_ends_one_boon(duel):
    assert duel().do("dodge", "condition Ada exposed", "condition Ada dispelled")["Ada"].marks == [
        "exposed"
    ]
