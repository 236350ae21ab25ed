"""What counts once only: Fatigue on an ability, and the modifier of a single weapon."""

import pytest

rule = pytest.mark.rule


@rule("cardenveil.fatigue")
@pytest.mark.parametrize(
    ("keys", "dice", "dealt"),
    [
        ("steps: [{damage: 1d6}, {damage: 1d6}]", "5 4", 5 + 4),
        ("steps: [{damage: 3}, {damage: 1d6}]", "4", 3 + 4),
        ("with_weapon: true, steps: [{damage: 1d6}]", "5 4", 5 + 3 + 4),
        ("damage: weapon + 1d6", "5 4", 5 + 3 + 4),
        ("steps: [{damage: 1d6}, {damage: weapon}]", "4 5", 4 + 5 + 3),
    ],
)
def test_fatigue_comes_off_an_ability_once(duel, keys, dice, dealt):
    ada = {"counters": "{fatigue: 2}", "abilities": f"[{{name: Volley, {keys}}}]"}
    assert duel(ada=ada).do("use Volley on Orc", dice=dice)["Orc"].hp == 60 - (dealt - 2)


@rule("cardenveil.fatigue")
def test_that_once_holds_for_every_target(duel):
    volley = "[{name: Volley, targets: 2, steps: [{damage: 1d6}, {damage: 1d6}]}]"
    fight = duel(ada={"counters": "{fatigue: 2}", "abilities": volley}, imp={})
    fight.do("use Volley on Orc, Imp", dice="5 4")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (60 - 7, 30 - 7)


@rule("cardenveil.second-attack")
@pytest.mark.parametrize(
    ("weapons", "how", "modifier"),
    [
        ("Handaxe, Dagger", "with Dagger", 3),
        ("Handaxe, Dagger", "with Handaxe", 0),
        ("Flail, Hand crossbow", "", 0),
        ("Flail, Focus", "", 0),
        ("Flail, Shield", "with Shield", 0),
    ],
)
def test_a_second_attack_needs_a_second_melee_weapon_for_its_modifier(duel, weapons, how, modifier):
    fight = duel(ada={"weapons": f"[{weapons}]"}).do("attack Orc", f"attack Orc {how}", dice="5 3")
    assert fight["Orc"].hp == 60 - 8 - 3 - modifier
