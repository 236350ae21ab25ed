import pytest

from fracas.errors import InputError

BO = "name: Bo, side: heroes, hp: 20, current_hp: 5, initiative: 15, react: never"
JUDGE = {"mp": 5, "abilities": "[Heretic's Judgment]"}


def knows(*abilities, **keys):
    return {"abilities": f"[{', '.join(abilities)}]"} | keys


@pytest.mark.rule("nx.abilities")
def test_an_ability_costs_mp_even_on_a_miss(duel):
    fight = duel(ada=JUDGE).do("use Heretic's Judgment on Orc", dice="2")
    assert fight["Ada"].counters["mp"] == 2
    assert fight.do("end", "end").refuses("use Heretic's Judgment on Orc") == "nx.abilities"


@pytest.mark.rule("nx.abilities", "nx.named-abilities")
def test_heretics_judgment_reaches_fifteen_metres(duel):
    assert duel(ada=JUDGE, at="A1 Q1").refuses("use Heretic's Judgment on Orc") == "nx.abilities"
    fight = duel(ada=JUDGE, at="A1 P1").do("use Heretic's Judgment on Orc", dice="8 3")
    assert fight["Orc"].hp == 46


@pytest.mark.rule("nx.named-abilities")
@pytest.mark.parametrize("tag", ["undead", "demon", "démoniaque"])
def test_heretics_judgment_doubles_against_the_unholy(duel, tag):
    fight = duel(ada=JUDGE, orc={"tags": f"[{tag}]"})
    assert fight.do("use Heretic's Judgment on Orc", dice="8 3")["Orc"].hp == 50 - 8


@pytest.mark.rule("nx.named-abilities", "nx.progressive-damage")
def test_the_margin_is_not_doubled(duel):
    fight = duel(ada=JUDGE, orc={"tags": "[undead]"}, house_rules="progressive_damage: true")
    assert fight.do("use Heretic's Judgment on Orc", dice="10 3")["Orc"].hp == 50 - 8 - 2


@pytest.mark.rule("nx.named-abilities", "nx.attack")
def test_magic_missile_rolls_int_and_a_grimoire_adds_one(duel):
    line, mage = "use Magic Missile on Orc", knows("Magic Missile")
    assert duel(ada=mage).do(line, dice="4")["Orc"].hp == 50
    assert duel(ada=mage).do(line, dice="5 3")["Orc"].hp == 46
    learned = mage | {"items": "[Grimoire]"}
    assert duel(ada=learned).do(line, dice="4 3")["Orc"].hp == 46
    assert duel(ada=learned).do("attack Orc", dice="8")["Orc"].hp == 50


@pytest.mark.rule("nx.named-abilities", "nx.abilities")
@pytest.mark.parametrize(("level", "most"), [(1, 4), (2, 4), (3, 8), (5, 12), (7, 16), (9, 16)])
def test_lightning_strike_grows_by_tiers(duel, level, most):
    fight = duel(ada=knows(f"{{name: Lightning Strike, level: {level}}}"))
    assert fight.do("use Lightning Strike on Orc", dice="20")["Orc"].hp == 50 - 9 - most


@pytest.mark.rule("nx.named-abilities", "nx.abilities")
def test_lightning_strike_rolls_dex_and_keeps_the_weapons_bonus(duel):
    rogue = knows("Lightning Strike", weapons="[{name: Axe, stat: STR, bonus: 2, damage: 1d8}]")
    assert duel(ada=rogue).do("use Lightning Strike on Orc", dice="7")["Orc"].hp == 50
    assert duel(ada=rogue).do("use Lightning Strike on Orc", dice="8 7 3")["Orc"].hp == 40


@pytest.mark.rule("nx.named-abilities")
def test_teleportation_is_an_m_to_a_visible_square_within_five_metres(duel):
    fight = duel(ada=knows("Teleportation"), at="C1 I1", map=".#.......")
    assert fight.refuses("use Teleportation to A1") == "core.sight"
    fight.do("use Teleportation to H1").do("attack Orc", dice="9 1")
    assert fight["Orc"].hp == 48
    far = duel(ada=knows("Teleportation"), at="A1 Z1")
    assert far.refuses("use Teleportation to G1") == "nx.abilities"


@pytest.mark.rule("nx.named-abilities")
def test_a_taunt_binds_the_foes_next_turn(duel):
    fight = duel(BO, ada=knows("Taunt")).do("use Taunt on Orc")
    assert fight["Ada"].counters["action"] == 1
    fight.do("end", "end")
    assert fight.refuses("attack Bo") == fight.refuses("stance") == "nx.named-abilities"
    fight.do("attack Ada", dice="2").do("end", "end", "end")
    assert fight.do("attack Bo", dice="10 1")["Bo"].hp == 4


@pytest.mark.rule("nx.named-abilities")
def test_a_taunted_foes_area_must_catch_the_taunter(duel):
    fight = duel(f"{BO}, at: G3", ada=knows("Taunt"), orc=knows("Kiln Breath", mp=4), at="A3 D3")
    fight.do("use Taunt on Orc", "end", "end")
    assert fight.refuses("use Kiln Breath toward G3") == "nx.named-abilities"
    assert fight.do("use Kiln Breath toward A3", dice="15 1 1")["Ada"].hp == 28


@pytest.mark.rule("nx.named-abilities")
def test_a_taunt_lapses_when_the_taunter_falls(duel):
    fight = duel(BO, ada=knows("Taunt")).do("use Taunt on Orc", "end", "end", "damage Ada 30")
    assert fight.do("attack Bo", dice="10 1")["Bo"].hp == 4


@pytest.mark.rule("nx.support")
def test_support_rolls_no_d20(duel):
    balm = "{name: Balm, kind: support, stat: WIS, heal: 1d8 + WIS}"
    assert duel(BO, ada=knows(balm)).do("use Balm on Bo", dice="1")["Bo"].hp == 7


@pytest.mark.rule("nx.critical")
def test_a_critical_maximises_every_damage_step(duel):
    brand = "{name: Brand, kind: physical, stat: STR, damage: 1d4, steps: [{damage: 1d6}]}"
    assert duel(ada=knows(brand)).do("use Brand on Orc", dice="20")["Orc"].hp == 40


@pytest.mark.rule("nx.abilities")
def test_further_steps_need_the_hit(duel):
    rush = knows("Shield Rush")
    assert duel(ada=rush, at="A1 B1").do("use Shield Rush on Orc", dice="8")["Orc"].at == "B1"
    orc = duel(ada=rush, at="A1 B1").do("use Shield Rush on Orc", dice="9 1")["Orc"]
    assert (orc.hp, orc.at, orc.conditions) == (47, "D1", ["slowed"])


@pytest.mark.rule("nx.abilities")
@pytest.mark.parametrize(("die", "hp", "conditions"), [(12, 48, []), (11, 45, ["weakened"])])
def test_an_ability_can_be_resisted_by_a_test(duel, die, hp, conditions):
    fight = duel(ada=knows("Marsh Gas", mp=3)).do("use Marsh Gas on Orc", dice=f"{die} 5")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (hp, conditions)


@pytest.mark.rule("nx.abilities")
def test_a_trigger_needs_its_owner_able_to_act(duel):
    assert duel(orc=knows("Barbed Hide")).do("attack Orc", dice="9 1")["Ada"].hp == 29
    fight = duel(orc=knows("Barbed Hide", conditions="[paralysed]"))
    assert fight.do("attack Orc", dice="9 1")["Ada"].hp == 30


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("kind: magical, damage: 1d6", "“stat” is missing"),
        ("stat: INT, damage: 1d6", "“kind” is missing"),
        ("resist: CON, damage: 1d6", "“dc” is missing"),
        ("kind: support, with_weapon: true", "always succeeds"),
        ("poison: slowing, damage: 1d6", "only coats a weapon"),
        ("passive: true, heal: 2", "no other effect"),
    ],
)
def test_keys_that_do_not_fit_together_are_refused(duel, keys, complaint):
    with pytest.raises(InputError, match=complaint):
        duel(ada=knows(f"{{name: Odd, {keys}}}"))
