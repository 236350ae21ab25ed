"""Coming back from a fight merges with what changed at camp, and happens once."""

import random

import pytest

import fracas
from fracas import InputError, Party, Table
from fracas.campaign import export_save, find_save, import_save
from fracas.campaign.party import go_on_without, homecoming
from fracas.systems import game_ids

ADA = """name: Ada, side: heroes, hp: 20, energy: 8, initiative: 9, items: {Healing potion: 2},
  abilities: [{name: Mend, energy: 3, heal: 4}], weapons: [{name: Axe, damage: 1d8}]"""
BOB = "name: Bob, side: heroes, hp: 10, initiative: 8"
ORC = "name: Orc, side: foes, hp: 10, initiative: 1"


def played(table, *lines):
    for line in lines:
        table.do(line)
    return table


def hero(party, name="Ada"):
    return party.state["combatants"][name]


@pytest.fixture
def party(encounter):
    return Party.form("Lanterns", encounter("aubaine", ADA, BOB))


@pytest.fixture
def fight(party, encounter):
    return Table(party.enter(encounter("aubaine", ORC)), seed=1, save=True)


def test_what_was_given_at_camp_meanwhile_adds_to_what_the_fight_gave_and_took(party, fight):
    played(fight, "damage Ada 9", "award Ada 30 xp", "award Ada -1 Healing potion")
    played(party, "award Ada 100 xp", "award Ada 3 Healing potion", "award Ada 1 Rope")
    party.do("edit Ada {hp: 30, name: Adèle}")
    assert homecoming(party, fight).conflicts == []
    assert party.welcome(fight) == ["Adèle", "Bob"]
    ada = hero(party, "Adèle")
    assert (ada["hp"], ada["max_hp"], ada["counters"]["xp"]) == (21, 30, 130)
    assert ada["stock"] == {"Healing potion": 4, "Rope": 1}
    assert list(party.state["combatants"]) == ["Adèle", "Bob"]


def test_coming_back_twice_erases_nothing_and_doubles_nothing(party, fight):
    party.welcome(
        played(fight, "damage Ada 9", "award Ada 30 xp", "add {name: Cid, hp: 6} as heroes")
    )
    played(party, "rest long", "award 5 xp", "edit Cid {name: Cyd}")
    before = party.state
    copy = import_save(export_save(find_save(fight.path.stem)), "copy")
    for again in (fight, Table.resume(copy.path)):
        assert party.welcome(again) == []
        assert party.state == before
    assert "already back" in party.warnings[0]


def test_a_fight_that_goes_on_brings_only_its_news(party, fight):
    party.welcome(played(fight, "award Ada 30 xp"))
    assert party.outings() == []
    fight.do("award Ada 4 xp")
    assert party.outings() == [fight.path.stem]
    party.welcome(fight)
    assert hero(party)["counters"]["xp"] == 34


def test_changes_to_different_parts_of_a_sheet_both_stay(party, fight):
    fight.do("edit Ada {stats: {Force: 3}, weapons: [{name: Axe, damage: 1d12}]}")
    weapons = "[{name: Axe, damage: 1d8}, {name: Awl, damage: 1d4}]"
    party.do(f"edit Ada {{stats: {{spirit: 2}}, weapons: {weapons}}}")
    party.welcome(fight)
    ada = party.summary()["combatants"]["Ada"]
    assert (ada["stats"]["strength"], ada["stats"]["spirit"]) == (3, 2)
    assert [(w["name"], w["damage"]) for w in ada["weapons"]] == [("Axe", "1d12"), ("Awl", "1d4")]


@pytest.mark.parametrize(("keep", "hp", "energy"), [("fight", 4, 5), ("camp", 20, 8)])
def test_a_rest_taken_while_out_is_a_conflict_over_wounds_alone(party, encounter, keep, hp, energy):
    party.do("damage Ada 10")
    fight = Table(party.enter(encounter("aubaine", ORC)), seed=1)
    played(fight, "set Ada energy 5", "damage Ada 6", "award Ada 7 money")
    party.do("rest long")
    (conflict,) = homecoming(party, fight).conflicts
    assert (conflict.in_the_fight, conflict.at_camp) == ("HP 4/20, Energy 5", "HP 20/20, Energy 8")
    party.welcome(fight, keep={conflict.id: keep})
    ada = hero(party)
    assert (ada["hp"], ada["counters"]["energy"], ada["counters"]["money"]) == (hp, energy, 7)


def test_the_plan_says_what_will_change_and_changes_nothing(party, fight):
    plan = homecoming(party, played(fight, "damage Ada 9", "award Ada 1 Healing potion"))
    said = [each.said(party.live.words) for each in plan.heroes]
    assert said == ["HP 20/20 → 11/20 · Healing potion ×2 → ×3", "no change"]
    assert hero(party)["hp"] == 20


def test_one_dismissed_meanwhile_stays_out_unless_the_fight_changed_it(party, fight):
    played(party, "remove Ada", "remove Bob")
    party.welcome(played(fight, "award Bob 5 xp"))
    assert list(party.state["combatants"]) == ["Bob"]
    assert "Bob changed on both sides" in party.warnings[0]


def test_two_heroes_who_swap_names_keep_their_own_wounds(party, fight):
    played(party, "edit Ada {name: X}", "edit Bob {name: Ada}", "edit X {name: Bob}")
    party.welcome(played(fight, "damage Ada 9"))
    assert (hero(party, "Bob")["hp"], hero(party, "Ada")["hp"]) == (11, 10)


def test_a_party_is_out_until_it_comes_back_or_goes_on(party, fight, encounter):
    fight.do("damage Ada 9")
    assert Party.open("Lanterns").outings() == [fight.path.stem]
    party.enter(encounter("aubaine", ORC))
    assert "has not come back from “fight”" in party.warnings[0]
    go_on_without(party, find_save(fight.path.stem))
    assert party.outings() == []
    party.welcome(fight)
    assert hero(party)["hp"] == 11


def test_a_fight_of_other_heroes_is_refused(party, fight, encounter):
    strangers = Table(encounter("aubaine", "name: Zed, side: heroes, hp: 5", ORC))
    twins = Party.form("Twins", encounter("aubaine", ADA, BOB))
    for heroes, table in ((party, strangers), (twins, fight)):
        with pytest.raises(InputError, match="is not a fight of"):
            heroes.welcome(table)
    assert party.welcome(strangers, anyway=True) == ["Zed"]


def test_a_simulated_fight_has_its_own_name_and_sends_no_party_out(party, encounter):
    simulation = fracas.simulate(party.enter(encounter("aubaine", ORC)), fights=1, seed=1)
    assert fracas.replay(simulation, 1, save=True).state["name"] == "fight (simulated fight 1)"
    assert party.outings() == []


@pytest.mark.parametrize(
    "prepared",
    [
        (f"{ORC}, at: E5", "party_at: {at: [A1], surprised: true}"),
        (f"{ORC}", "party_at: {surprised: true}"),
        (f"{ORC}}}\n- {{name: Zed, side: heroes, hp: 5, surprised: true", ""),
    ],
)
def test_the_whole_party_walks_into_the_ambush(party, encounter, prepared):
    entered = party.enter(encounter("aubaine", prepared[0], more=prepared[1]))
    assert {each.name for each in entered.fight.fighters if each.surprised} == {"Ada", "Bob"}


@pytest.mark.parametrize("system", game_ids())
@pytest.mark.parametrize("seed", range(2))
def test_fights_awards_edits_renames_and_returns_in_any_order(system, seed, encounter):
    """Each hero is known by the number in its name. Its totals are kept by hand, on the side."""
    chance = random.Random(seed)
    sheets = [f"name: H{n}x, side: heroes, hp: 500, items: {{Rope: 90}}" for n in range(3)]
    party = Party.form("P", encounter(system, *sheets))
    totals = [{"xp": 0, "money": 0, "Rope": 90, "hp": 500, "lost": 0} for _ in sheets]
    fights = []

    def named(table, n):
        return next(name for name in table.state["combatants"] if name.startswith(f"H{n}"))

    for step in range(45):
        n, amount = chance.randrange(3), chance.randint(1, 5)
        table = chance.choice([party, *fights[-2:]])
        match chance.choice(["enter", "return", "award", "award", "rename", "edit", "wound"]):
            case "enter":
                fights.append(Table(party.enter(encounter(system, ORC)), seed=step))
            case "return" if fights:
                party.welcome(chance.choice(fights))
            case "award":
                what = chance.choice(["xp", "money", "Rope"])
                amount *= chance.choice([1, -1]) if what == "Rope" else 1
                table.do(f"award {named(table, n)} {amount} {what}")
                totals[n][what] += amount
            case "rename":
                table.do(f"edit {named(table, n)} {{name: H{n}x{step}y}}")
            case "edit":
                totals[n]["hp"] += amount
                party.do(f"edit {named(party, n)} {{hp: {totals[n]['hp']}}}")
            case "wound" if len(fights) == n + 1 and not totals[n]["lost"]:
                name = named(fights[-1], n)
                fights[-1].do(f"set {name} hp {hero(fights[-1], name)['hp'] - amount}")
                totals[n]["lost"] = amount
    for table in chance.sample(fights * 2, len(fights) * 2):
        party.welcome(table)

    party = Party.open("P")
    assert len(party.state["combatants"]) == 3
    for n, total in enumerate(totals):
        now = hero(party, named(party, n))
        goods = {key: now["counters"].get(key, 0) for key in ("xp", "money")} | now["stock"]
        assert goods | {"hp": now["max_hp"], "lost": now["max_hp"] - now["hp"]} == total
