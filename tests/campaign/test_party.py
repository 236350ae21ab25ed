"""Heroes leave a fight as they are, rest, and enter the next."""

import pytest

import fracas
from fracas import Table
from fracas.campaign import Party
from fracas.errors import InputError, RefusedError
from fracas.files.encounters.check_summary import summary
from fracas.files.encounters.uploads import read_upload
from fracas.files.formats import read_rows, write_yaml
from fracas.systems import game_ids

ADA = """name: Ada, side: heroes, hp: 20, energy: 8, initiative: 9, items: {Healing potion: 2},
  abilities: [{name: Mend, energy: 3, uses: 2, heal: 4}], weapons: [{name: Axe, damage: 1d8}]"""
BOB = "name: Bob, side: heroes, hp: 10, initiative: 8"
ORC = "name: Orc, side: foes, hp: 10, initiative: 1"
CURSE = (
    "conditions: [{name: Curse, lasting: true, stacks_to: 3, modifiers: [{to: roll, bonus: -1}]}]"
)


def played(table, *lines):
    for line in lines:
        table.do(line)
    return table


def shown(table, name):
    return table.state["combatants"][name]


@pytest.fixture
def party(encounter):
    """Ada has 9 HP of 20, 5 Energy of 8, a use of Mend and a Curse. Bob is dead."""
    table = Table(encounter("aubaine", ADA, BOB, ORC, more=CURSE), seed=1)
    played(table, "damage Ada 15", "use Mend on Ada", "kill Bob", "kill Orc")
    played(table, "condition Ada prone", "condition Ada Curse 2", "award Ada 30 money")
    return Party.form("Lanterns", table)


def test_heroes_leave_with_what_lasts_and_nothing_else(party):
    reopened = Party.open("lanterns")
    ada = shown(reopened, "Ada")
    assert (ada["hp"], ada["counters"]["energy"], ada["counters"]["money"]) == (9, 5, 30)
    assert ada["stock"] == {"Mend": 1, "Healing potion": 2}
    assert [(effect["id"], effect["level"]) for effect in ada["effects"]] == [("Curse", 2)]
    assert {name: c["status"] for name, c in reopened.state["combatants"].items()} == {
        "Ada": "up",
        "Bob": "dead",
    }


def test_the_living_enter_the_next_fight_in_place_of_its_heroes(party, encounter):
    own = "name: Zed, side: heroes, hp: 5, count: 2, at: [B2, C2]"
    foe = f"{ORC}, at: D2, conditions: [{{condition: dazed, turns: 1}}]"
    table = Table(party.enter(encounter("aubaine", own, foe)), seed=1)
    assert list(table.state["combatants"]) == ["Ada", "Orc"]
    ada = shown(table, "Ada")
    assert (ada["at"], ada["hp"], ada["conditions"]) == ("B2", 9, ["Curse"])
    assert shown(table, "Orc")["conditions"] == ["dazed"]
    assert shown(played(table, "end", "end"), "Orc")["conditions"] == []


def test_beside_its_heroes_but_never_beside_a_dead_members_double(party, encounter):
    own = ("name: Zed, side: heroes, hp: 5, at: A1", f"{BOB}, at: C1", f"{ORC}, at: A2")
    found = summary(party.enter(encounter("aubaine", *own), beside=True))["combatants"]
    assert {name: c["at"] for name, c in found.items()} == {"Zed": "A1", "Orc": "A2", "Ada": "B1"}


def test_an_encounter_of_foes_says_where_the_party_starts(party, encounter):
    with pytest.raises(InputError, match="party_at"):
        party.enter(encounter("aubaine", f"{ORC}, at: A1"))
    entered = party.enter(encounter("aubaine", f"{ORC}, at: A1", more="party_at: [E5]"))
    assert summary(entered)["combatants"]["Ada"]["at"] == "E5"


@pytest.mark.parametrize(
    ("system", "foe", "words"),
    [("nx", ORC, "plays aubaine"), ("aubaine", "name: ADA, side: foes, hp: 1", "Rename one")],
)
def test_a_fight_that_the_party_cannot_enter(party, encounter, system, foe, words):
    with pytest.raises(InputError, match=words):
        party.enter(encounter(system, foe))


def test_coming_back_is_one_step_that_can_be_undone(party, encounter):
    table = Table(party.enter(encounter("aubaine", ORC)), seed=1)
    played(table, "damage Ada 2", "add {name: Cid, hp: 6} as heroes", "remove Ada")
    assert party.welcome(table) == ["Ada", "Cid"]
    heroes = Party.open("Lanterns").state["combatants"]
    assert [(name, c["hp"], c["status"]) for name, c in heroes.items()] == [
        ("Ada", 7, "up"),
        ("Bob", 0, "dead"),
        ("Cid", 6, "up"),
    ]
    party.undo()
    assert [c["hp"] for c in party.state["combatants"].values()] == [9, 0]


def test_a_summoned_creature_stays_behind(encounter):
    call = "abilities: [{name: Call, summon: {creature: {name: Imp, hp: 1}}}]"
    table = played(Table(encounter("aubaine", f"{BOB}, {call}", ORC), seed=1), "use Call")
    assert "Imp" in table.state["combatants"]
    assert list(Party.form("P", table).state["combatants"]) == ["Bob"]


def test_nobody_leaves_in_the_middle_of_an_action(encounter):
    table = Table(encounter("aubaine", f"{ADA}, at: A1", f"{ORC}, at: B1"), seed=1)
    with pytest.raises(InputError, match="question is waiting"):
        Party.form("P", played(table, "move A5"))


def test_no_time_passes_for_the_dying_at_camp(encounter):
    table = played(Table(encounter("aubaine", ADA, BOB, ORC), seed=1), "damage Bob 10")
    party = played(Party.form("P", table), "award 1 xp", "award 1 xp")
    bob = shown(Table(party.enter(encounter("aubaine", ORC)), seed=1), "Bob")
    assert (bob["status"], bob["counters"]["agonie"]) == ("down", 3)
    bob = shown(played(party, "Ada: use Mend on Bob", "Ada: use Mend on Bob"), "Bob")
    assert (bob["status"], bob["hp"], shown(party, "Ada")["counters"]["energy"]) == ("up", 8, 2)


def test_aubaines_short_rests_are_counted_from_fight_to_fight(party, encounter):
    assert shown(played(party, "rest short"), "Ada")["hp"] == 19
    party.do("rest short")
    party.welcome(Table(party.enter(encounter("aubaine", ORC)), seed=1))
    with pytest.raises(RefusedError):
        party.do("rest short")
    ada = shown(played(party, "rest long"), "Ada")
    assert (ada["hp"], ada["counters"]["energy"], ada["stock"]["Mend"]) == (20, 8, 2)


def test_nxs_days_fees_and_recall(encounter):
    heroes = ("name: Ada, side: heroes, hp: 9, money: 100, xp: 2", f"{BOB}, money: 10, xp: 5")
    party = Party.form("P", played(Table(encounter("nx", *heroes, ORC), seed=1), "kill Bob"))
    party.do("day")
    assert [shown(party, name)["counters"]["money"] for name in ("Ada", "Bob")] == [70, 0]
    party.welcome(Table(party.enter(encounter("nx", ORC)), seed=1))
    party.do("recall Bob by Ada")
    table = Table(party.enter(encounter("nx", ORC)), seed=1)
    assert [(shown(table, n)["hp"], shown(table, n)["counters"]["xp"]) for n in ("Ada", "Bob")] == [
        (9, 1),
        (10, 0),
    ]


def test_plaies_scars_training_and_the_pause(encounter):
    ada = """name: Ada, side: heroes, hp: 20, current_hp: 5, stats: {CON: 2},
      skills: {Endurance: 4}, counters: {wounds: 2}, scars: [Nez cassé]"""
    party = Party.form("P", Table(encounter("plaies", ada, ORC), seed=1))
    played(party, "train Ada Endurance", "dice 6", "Ada: pause 1", "edit Ada {notes: tired}")
    ada = shown(Table(party.enter(encounter("plaies", ORC)), seed=1), "Ada")
    assert (ada["stats"]["endurance"], ada["counters"]["wounds"]) == (5, 2)
    assert ada["hp"] == 5 + 6 + 2
    assert [effect["id"] for effect in ada["effects"]] == ["Nez cassé"]
    assert shown(played(party, "rest"), "Ada")["counters"]["wounds"] == 1


def test_cardenveils_fatigue_follows_a_hero(encounter):
    table = played(Table(encounter("cardenveil", BOB, ORC), seed=1), "damage Bob 10", "heal Bob 3")
    party = Party.form("P", table)
    bob = shown(Table(party.enter(encounter("cardenveil", ORC)), seed=1), "Bob")
    assert (bob["hp"], bob["counters"]["fatigue"], len(bob["hand"])) == (3, 1, 3)
    assert shown(played(party, "rest long"), "Bob")["counters"]["fatigue"] == 0


def test_awards_go_to_those_named_or_to_all_the_living(party):
    played(party, "award 50 xp", "accorder Ada, Bob 5 argent", "award Ada -20 money")
    played(party, "award Ada 1 potion", "award Ada 2 Rope", "award Ada -1 rope")
    ada, bob = shown(party, "Ada"), shown(party, "Bob")
    assert (ada["counters"]["xp"], ada["counters"]["money"]) == (50, 15)
    assert (bob["counters"].get("xp", 0), bob["counters"]["money"]) == (0, 5)
    assert ada["stock"] == {"Mend": 1, "Healing potion": 3, "Rope": 1}


def test_an_item_written_out_can_be_used(party):
    played(party, "award Ada 1 {name: Elixir, heal: 7}", "use Elixir on Ada")
    assert (shown(party, "Ada")["hp"], shown(party, "Ada")["stock"]["Elixir"]) == (16, 0)


def test_an_item_that_one_hero_carries_is_the_same_in_another_s_hands(party):
    played(party, "award Bob 1 {name: Elixir, heal: 7}", "award Ada 1 elixir")
    played(party, "Ada: use Elixir on Ada")
    assert shown(party, "Ada")["hp"] == 16


def test_an_award_says_when_it_is_a_plain_object(party):
    assert party.do("award Ada 1 Rope")[-1].startswith("“Rope” is kept as a plain object")
    assert party.do("award Ada 5 xp")[-1] == "Ada gains 5 XP."


def test_an_edit_keeps_what_was_lost_and_spent(party):
    party.do("edit Ada {pv: 30, énergie: 10, stats: {Force: 3}, name: Adèle}")
    ada = shown(party, "Adèle")
    assert (ada["hp"], ada["max_hp"], ada["counters"]["energy"]) == (19, 30, 7)
    assert (ada["stats"]["strength"], ada["held"], ada["conditions"]) == (3, ["Axe"], ["Curse"])
    assert ada["stock"] == {"Mend": 1, "Healing potion": 2}
    assert shown(played(party, "edit Adèle hp: 5"), "Adèle")["hp"] == 1
    assert shown(played(party, "edit Bob hp: 50"), "Bob")["status"] == "dead"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("award Ada, Bob -20 money", "Bob: there is not that much"),
        ("award Ada 1 Healing potoin", "Did you mean “Healing potion”"),
        ("award Adda 1 xp", "Adda"),
        ("award Ada 1 Mend", "given twice"),
        ("edit Ada {hp: 30, wepons: []}", "Did you mean “weapons”"),
        ("edit Ada {hp: lots}", "not a whole number"),
        ("edit Ada {name: bob}", "two creatures"),
        ("edit Ada {current_hp: 20}", "not part of the sheet"),
        ("edit Ada stronger", "keys and values"),
    ],
)
def test_a_ruling_that_is_refused_changes_nothing(party, line, words):
    before = party.state
    with pytest.raises(RefusedError, match=words) as caught:
        party.do(line)
    assert caught.value.say("fr") != caught.value.say("en")
    assert party.state == before


def test_a_whole_sheet_is_edited_as_text(party):
    party.do("edit Ada stats: {strength: 2, spirit: 1}")
    assert party.edit("ada", party.sheet_of("ada")) == []
    party.edit("Ada", "nom: Ada\npv: 25\ncaracs: {Force: 4}\n")
    ada = shown(party, "Ada")
    assert (ada["hp"], ada["held"], ada["stock"]) == (14, [], {})
    assert (ada["stats"]["strength"], ada["stats"]["spirit"]) == (4, 0)


def test_a_new_spreadsheet_levels_the_party_up(party):
    party.recruit(read_upload({"h.csv": b"Nom;PV;Force\nAda;26;2\nCid;8;0"}, "aubaine"))
    ada = shown(party, "Ada")
    assert (ada["hp"], ada["max_hp"], ada["counters"]["money"]) == (15, 26, 30)
    assert (ada["stock"], shown(party, "Cid")["hp"]) == ({"Healing potion": 2}, 8)


def test_a_party_exported_as_yaml_is_the_same_party(party):
    twin = Party.form("Twin", read_upload({"p.yaml": party.export(".yaml")}))
    assert twin.summary()["combatants"] == party.summary()["combatants"]
    assert shown(twin, "Ada")["effects"] == shown(party, "Ada")["effects"]


def test_a_lasting_condition_keeps_its_damage_through_an_export(encounter):
    rotting = f"{BOB}, conditions: [{{condition: Rot, damage: 3, type: poison}}]"
    fight = encounter(
        "aubaine",
        f"{rotting}, resistances: poison",
        more="conditions: [{name: Rot, lasting: true}]",
    )
    back = read_upload({"p.yaml": Party.form("P", fight).export(".yaml")})
    assert shown(Table(back), "Bob")["hp"] == 10 - 3 // 2


@pytest.mark.parametrize("system", game_ids())
@pytest.mark.parametrize(("suffix", "language"), [(".yaml", "en"), (".csv", "fr"), (".xlsx", "en")])
def test_each_games_battered_heroes_survive_an_export(system, suffix, language):
    table = Table(fracas.example(system), seed=3)
    first, second, *_ = (n for n, c in table.state["combatants"].items() if c["side"] == "heroes")
    for line in (f"damage {first} 3", f"kill {second}", "award 7 money", f"award {first} 2 Key"):
        table.do(line)
        while question := table.state["question"]:
            table.do(question["options"][-1])
    party = Party.form("P", table)
    back = read_upload({f"p{suffix}": party.export(suffix, language)}, system)
    assert summary(back)["combatants"] == party.summary()["combatants"]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_formula_as_a_name_stays_text(party, suffix):
    data = played(party, "edit Ada {name: '=1+1'}").export(suffix)
    assert read_rows(data, "p")[1].cells[0].text == "=1+1"
    assert b"\n=1+1" not in data
    assert suffix != ".csv" or b"\n'=1+1," in data


def test_a_party_is_simulated_as_it_is(encounter):
    """Zap always deals 9, which fells Ada before her first turn unless she has rested."""
    ada = "name: Ada, side: heroes, hp: 20, current_hp: 9, abilities: [{name: Swat, damage: 1}]"
    imp = "name: Imp, side: foes, hp: 1, initiative: 99, abilities: [{name: Zap, damage: 9}]"
    party, ambush = Party.form("P", encounter("nx", ada)), encounter("nx", imp)
    assert fracas.simulate(party.enter(ambush), fights=9, seed=1).rate == 0
    party.do("rest long")
    assert fracas.simulate(party.enter(ambush), fights=9, seed=1).rate > 0.5


def test_a_file_balanced_for_a_party_holds_the_party(party, encounter):
    entered = party.enter(encounter("aubaine", f"{BOB}, at: A1", f"{ORC}, at: C1"))
    written = read_upload({"fight.yaml": write_yaml(entered.tree).encode()})
    assert summary(written) == summary(entered)


def test_foes_prepared_without_heroes_face_the_party_that_comes(tmp_path):
    (file := tmp_path / "ambush.yaml").write_text("""
        system: nx
        party_at: [A2]
        combatants:
          - {name: Orc, side: foes, hp: 9, at: E2}
          - {name: Sleeper, side: foes, hp: 9, at: F2, facing: S}
    """)
    party = Party.form("Lanterns", fracas.example("nx"))
    hero = next(iter(party.state["combatants"]))
    seen = fracas.Table(party.enter(fracas.load(file), heroes=[hero])).state["combatants"]
    assert (seen["Orc"]["facing"], seen["Sleeper"]["facing"]) == ("W", "S")
