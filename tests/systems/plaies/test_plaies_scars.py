import json

import pytest

from fracas.errors import InputError
from fracas.testing import Skirmish

pytestmark = pytest.mark.rule("plaies.scar")

OWN_TABLE = """cicatrices: [
    {emplacement: bras, nom: Burn},
    {place: Throat, wounds: 1, name: Rasp},
    {place: throat, wounds: 2, name: Whisper, skills: {Éloquence: -3}}]"""


def dying(wounds):
    return f"current_hp: 0, counters: {{wounds: {wounds}}}"


@pytest.mark.parametrize(
    ("wounds", "die", "scar"),
    [
        (1, 1, "nicked_scalp"),
        (2, 6, "marked_calf"),
        (3, 6, "furrowed_thigh"),
        (4, 2, "slashed_cheek"),
    ],
)
def test_a_die_gives_the_place_and_the_plaies_the_severity(fight, wounds, die, scar):
    duel = fight(dying(wounds)).do("heal Ada 1", dice=str(die))
    assert (duel["Ada"].marks, duel.question) == ([scar], None)


def test_the_blow_gives_the_place(fight):
    jaws = "weapons: [{name: Jaws, damage: 1d8, scar: jambe}]"
    duel = fight("current_hp: 1, react: never", None, jaws).do("end").do("attack Ada", dice="4")
    assert duel.do("heal Ada 1")["Ada"].marks == ["marked_calf"]


def test_the_gm_names_the_place(fight):
    duel = fight(dying(1))
    assert duel.refuses("scar Ada tail") == duel.refuses("scar Bo hand") == "plaies.scar"
    assert duel.do("scar Ada hand", "heal Ada 1")["Ada"].marks == ["lined_palm"]


def test_every_rescue_leaves_one_for_good(fight):
    duel = fight(dying(1)).do("heal Ada 1", dice="4").do("damage Ada 1").do("heal Ada 1", dice="4")
    assert duel.do("rest")["Ada"].marks == ["scored_forearm"] * 2
    assert duel.refuses("clear Ada scored_forearm") == "plaies.scar"


@pytest.mark.parametrize(("answer", "strength"), [("yes", 2), ("no", 3)])
def test_the_gm_says_whether_a_grave_scar_changes_a_stat(fight, answer, strength):
    duel = fight(dying(5)).do("heal Ada 1", dice="4")
    assert duel.question["who"] == "GM"
    stats = duel.do(answer)["Ada"].stats
    assert (stats["strength"], stats["might"]) == (strength, strength)


def test_a_scar_and_its_effect_are_written_on_the_sheet(fight):
    duel = fight(dying(5), house_rules="scar_effects: always").do("heal Ada 1", dice="3")
    source = json.loads(duel.table.live.fight.fighters[0].sheet.source)
    again = Skirmish("plaies", json.dumps(source | {"initiative": 1})[1:-1])["Ada"]
    assert (again.marks, again.stats["constitution"]) == (["pierced_lung"], 1)
    assert again.stats == duel["Ada"].stats


def test_an_encounter_brings_its_own_table(fight):
    duel = fight(dying(3), dying(3), house_rules=OWN_TABLE).do("heal Ada 1", dice="2").do("yes")
    assert (duel["Ada"].marks, duel["Ada"].stats["eloquence"]) == (["Whisper"], -3)
    assert duel.do("scar Bo throat", "scar Bo arm", "heal Bo 1")["Bo"].marks == ["Burn"]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("[]", "list of 1 to"),
        ("[{place: arm, wounds: 2, name: A}]", "single Plaie"),
        ("[{place: arm, name: A}, {place: bras, name: B}]", "already has a row"),
        ("[{place: arm, name: A, stats: {luck: 1}}]", "unknown stat"),
        ("[{place: arm, wounds: 6, name: A}]", "out of range"),
    ],
)
def test_a_bad_table_is_refused(fight, rows, complaint):
    with pytest.raises(InputError, match=complaint):
        fight(house_rules=f"scars: {rows}")


def test_a_weapon_names_a_place_of_the_table(fight):
    with pytest.raises(InputError, match="no place “leg”"):
        fight("weapons: [{name: Saw, damage: 1d6, scar: leg}]", house_rules=OWN_TABLE)
