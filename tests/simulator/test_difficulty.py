"""Mistakes, verdicts, stalls, weights and calibration, on fights small enough to work out."""

import pytest

import fracas
from fracas import InputError, Party, Table
from fracas.campaign.calibration import calibration_of
from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, hp: 20, initiative: 20"
ORC = "name: Orc, side: foes, hp: 20, initiative: 10, dies_at_zero: true"
SURE = "{name: %s, damage: %d, range: 9 m}"  # with no roll
CLUB = "weapons: [{name: Club, damage: 1d8}]"


def duel(ada="", orc="", **keys):
    return Skirmish("aubaine", f"{ADA}, {ada}", f"{ORC}, {orc}", **keys).encounter


def bolts(*damages):
    return f"abilities: [{', '.join(SURE % (f'Bolt of {n}', n) for n in damages)}]"


def simulate(encounter, fights=20, **options):
    return fracas.simulate(encounter, fights=fights, seed=1, language="en", **options)


def uses(result, name):
    return result.as_dict()["creatures"][0]["used"].get(name, 0)


def test_mistakes_are_the_share_of_choices_that_are_not_the_best():
    encounter = duel(bolts(20, 19), "immunities: [bludgeoning]")
    assert uses(simulate(encounter), "Bolt of 20") == 1
    result = simulate(encounter, 400, mistakes=0.3)
    others = uses(result, "Bolt of 19") + result.rows()[0]["attacks"]
    assert others / (others + uses(result, "Bolt of 20")) == pytest.approx(0.3, abs=0.07)
    assert "Mistakes, for Ada: 30% of choices." in result.assumptions


def test_no_mistakes_change_nothing():
    fight = fracas.example("nx")
    assert simulate(fight, 5).rows() == simulate(fight, 5, mistakes=0).rows()


def test_a_file_s_mistakes_are_played_at_the_table_too():
    table = Table(duel(f"{bolts(20, 19)}, mistakes: 100%"), seed=1)
    table.do("auto")
    assert table.state["combatants"]["Orc"]["hp"] > 0


@pytest.mark.parametrize("share", [-0.1, 1.5, float("nan")])
def test_mistakes_are_a_share(share):
    with pytest.raises(InputError, match="0 to 1"):
        simulate(duel(), mistakes=share)
    with pytest.raises(InputError, match="not a share"):
        duel(f"mistakes: {share}")


def test_the_report_plots_the_wins_against_the_mistakes():
    result = simulate(duel(bolts(20, 1), bolts(40)), 50, curve=True)
    assert [(share, each.rate) for share, each in result.curve][::4] == [(0, 1), (1, 0)]
    assert "If the players make mistakes" in result.html()


@pytest.mark.parametrize(
    ("blow", "verdict"), [(0, "trivial"), (2, "easy"), (5, "fair"), (10, "hard"), (40, "hopeless")]
)
def test_the_verdict_follows_what_the_fight_costs(blow, verdict):
    """The Orc strikes once, between Ada's two bolts."""
    orc = f"{bolts(blow)}, weapons: []" if blow else "conditions: [stunned]"
    ada = f"{bolts(10)}, dies_at_zero: true, immunities: [bludgeoning]"
    result = simulate(duel(ada, orc), 5)
    assert (result.verdict, result.hp_lost.rate) == (verdict, min(1, blow / 20))
    assert str(result).splitlines()[1].lower().startswith(verdict)


def test_the_share_of_resources_is_that_of_what_the_heroes_set_out_with():
    ada = "energy: 8, abilities: [{name: Bolt, damage: 20, range: 9 m, energy: 2}]"
    assert simulate(duel(ada)).resources_spent.rate == 0.25


def test_balance_aims_at_the_share_of_hp_lost():
    result = fracas.balance(
        duel(f"{bolts(5)}, immunities: [bludgeoning]", bolts(1)),
        target=0.4,
        measure="hp",
        change="hp",
        tolerance=0.05,
        seed=1,
    )
    assert result.reached
    assert result.rate == result.simulation.hp_lost.rate == pytest.approx(0.4, abs=0.051)


@pytest.mark.parametrize(
    ("encounter", "reason", "rounds"),
    [
        (lambda: duel("hidden: true", "hidden: true"), "Orc cannot be seen", 7),
        (lambda: duel("at: A1", "at: C1", map=".#."), "Orc cannot be reached", 7),
        (lambda: duel(*["immunities: [bludgeoning]"] * 2), "Orc cannot be hurt", 7),
        (
            lambda: duel(
                f"{bolts(4)}, immunities: [bludgeoning]",
                "abilities: [{name: Regrowth, when: turn start, heal: 9}]",
            ),
            "Orc heals faster than it is hurt",
            25,
        ),
    ],
)
def test_a_fight_that_cannot_end_is_stopped_and_explained(encounter, reason, rounds):
    result = simulate(encounter(), 3)
    assert [(each["reason"], each["count"]) for each in result.as_dict()["stalled"]] == [
        (reason, 3)
    ]
    assert (max(result.rounds) <= rounds, result.verdict) == (True, "undecided")


def test_a_stun_without_end_gives_way_to_blows():
    hold = "abilities: [{name: Hold, inflicts: {condition: stunned, turns: 1}}]"
    assert simulate(duel(f"{CLUB}, {hold}", CLUB), 5).draws == 0


def test_a_hero_runs_to_climb_to_an_archer():
    bow = "at: D1, weapons: [{name: Bow, damage: 1, range: 18 m}]"
    assert simulate(duel(f"at: A1, {CLUB}", bow, map="..99"), 5).rate == 1


def test_a_faster_archer_backs_off_after_shooting():
    archer = "at: N1, speed: 18 m, weapons: [{name: Bow, damage: 1d8, range: 18 m}]"
    fight = Skirmish("aubaine", f"{ADA}, {archer}", f"{ORC}, {CLUB}, at: V1", map="." * 22)
    assert fight.do("auto", dice=None).table.state["combatants"]["Ada"]["at"] == "J1"


def test_an_imp_steps_away_from_the_ally_that_its_halo_would_burn():
    halo = "abilities: [{name: Halo, when: turn end, area: around 1 m, damage: 3}]"
    imp = f"name: Imp, side: foes, hp: 9, initiative: 30, at: B1, {halo}"
    fight = Skirmish("nx", imp, f"{ADA}, at: B2", f"{ORC}, at: A1", map="... ... ...")
    assert fight.do("auto", dice=None)["Orc"].hp == 20


def test_a_strong_one_with_no_weapon_holds_a_foe_for_its_allies():
    axe = "name: Bo, side: heroes, hp: 9, initiative: 1, weapons: [{name: Axe, damage: 99d12}]"
    table = Skirmish("aubaine", f"{ADA}, stats: {{strength: 30}}", axe, ORC).table
    table.do("auto Ada")
    assert "restrained" in table.state["combatants"]["Orc"]["conditions"]


def test_a_stealthy_one_hides_from_an_archer_that_it_cannot_get_at():
    bow = f"{ORC}, at: C1, weapons: [{{name: Bow, damage: 1d8, range: 18 m}}]"
    fight = Skirmish("aubaine", f"{ADA}, at: A1, stats: {{dexterity: 30}}", bow, map=".=.")
    ada, orc = fight.do("auto", dice=None).table.live.fight.fighters
    assert not fight.table.live.fight.perceives(orc, ada)


def test_a_strong_shooter_shoves_a_foe_off_before_it_shoots():
    ada = f"{ADA}, at: A1, stats: {{strength: 99}}, weapons: [Longbow]"
    fight = Skirmish("cardenveil", ada, f"{ORC}, at: B1, {CLUB}", map=".......")
    assert fight.do("end", "auto Ada", dice=None).table.state["combatants"]["Orc"]["at"] != "B1"


def test_a_hero_intervenes_against_a_foe_that_would_finish_a_friend():
    fallen = "name: Bo, side: heroes, hp: 9, current_hp: 0"
    orc = f"{ORC.replace('10', '-9')}, finishes: true"
    encounter = Skirmish("cardenveil", f"{ADA}, {bolts(20)}", fallen, orc).encounter
    assert simulate(encounter, 5).rows()[2]["attacks"] == 0


@pytest.mark.parametrize(
    ("keys", "told"), [("morale: 50%", "takes flight"), ("yields: true", "yields")]
)
def test_a_foe_with_morale_gives_up_as_its_turn_starts(keys, told):
    fight = Skirmish("aubaine", ADA, f"{ORC}, {keys}").do("damage Orc 9", "end", "end")
    assert fight.table.state["winner"] is None
    fight.do("damage Orc 6", "end")
    assert (fight.table.state["winner"], f"Orc {told}." in fight.table.log()) == ("heroes", True)


def test_one_that_flees_may_be_struck_as_it_goes():
    fight = Skirmish(
        "aubaine", f"{ADA}, at: A1, {CLUB}", f"{ORC}, at: B1, morale: 100%", map="....."
    )
    assert fight.do("end").table.state["question"]["kind"] == "opportunity"


def test_weigh_finds_what_wins_the_fight_and_what_is_never_used():
    result = fracas.weigh(duel(bolts(20, 1), bolts(40)), fights=20, seed=1, language="en")
    found = {(w["who"], w["name"]): w["difference"] for w in result.as_dict()["abilities"]}
    assert found == {("Ada", "Bolt of 20"): 1, ("Ada", "Bolt of 1"): 0, ("Orc", "Bolt of 40"): 0}
    assert "Ada · Bolt of 20" in result.html()


@pytest.mark.parametrize("true", [0.1, 0.6])
def test_calibrate_finds_the_mistakes_of_simulated_players(true):
    played = simulate(fracas.example("aubaine"), 1, mistakes=true)
    low, high = fracas.calibrate(*(fracas.replay(played, n) for n in range(1, 6))).interval
    assert low <= true <= high < low + 0.35


def test_a_party_remembers_what_its_players_chose():
    encounter = duel(bolts(6, 1), "conditions: [stunned]")
    party = Party.form("Lanterns", encounter)
    table = Table(party.enter(encounter), save=True)
    for line in ("use Bolt of 6 on Orc", "use Bolt of 1 on Orc") * 2:
        for each in (line, "end", "end"):
            table.do(each)
    found = fracas.calibrate(party)
    assert (found.mistakes, found.choices) == (0.5, 4)
    assert calibration_of(Party.open("Lanterns")) == found
    assert "not against real tables" in found.say("en")


def test_calibrate_needs_choices():
    with pytest.raises(InputError, match="No hero had a real choice"):
        fracas.calibrate(Table(duel()))
