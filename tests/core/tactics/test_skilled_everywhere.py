"""What skilled tactics promise in every game, shown in each."""

import gc

import pytest

from fracas import attack_odds, example
from fracas.core.play.actions import actor_refusal, aim_refusal, refusal
from fracas.core.tactics.estimating.matchups import Matchup
from fracas.kit import NEAR, SkilledTactics
from fracas.systems import find_game
from fracas.testing import Skirmish

GAMES = ["aubaine", "cardenveil", "nx", "plaies"]
ADA = "name: Ada, side: heroes, hp: 30, initiative: 20"
SWORD = "weapons: [{name: Sword, damage: 1d8}]"
BOW = "weapons: [{name: Bow, damage: 1d8, range: 45 m}]"
BLAST = "abilities: [{name: Blast, range: 15 m, area: circle 1.5 m, damage: %s}]"
FIELD = "................ " * 7

every_game = pytest.mark.parametrize("game", GAMES)


def foe(name, more=""):
    return f"name: {name}, side: foes, hp: 30, initiative: 1, react: never, {SWORD}, {more}"


def friend(name, more=""):
    return f"name: {name}, side: heroes, hp: 30, initiative: 2, {SWORD}, {more}"


@every_game
def test_it_focuses_on_the_wounded(scene, game):
    fight = scene(game, f"{ADA}, {BOW}", foe("Orc"), foe("Imp", "current_hp: 9"), face=3)
    assert fight.turn_of("Ada").attacked[0] == "Imp"


@every_game
def test_its_sheet_can_prefer_another(scene, game):
    cast = (f"{ADA}, {BOW}, prefers: strongest", foe("Imp", "current_hp: 9"), foe("Orc"))
    assert set(scene(game, *cast, face=3).turn_of("Ada").attacked) == {"Orc"}


@every_game
@pytest.mark.parametrize(("finishes", "victim"), [("true", "Imp"), ("false", "Orc")])
def test_its_sheet_says_whether_it_finishes_the_dying(scene, game, finishes, victim):
    imp = foe("Imp", "current_hp: 0, dies_at_zero: false")
    fight = scene(game, f"{ADA}, {SWORD}, finishes: {finishes}", imp, foe("Orc"), face=3)
    assert fight.turn_of("Ada").attacked[0] == victim


@every_game
def test_a_shooter_keeps_its_range(scene, game):
    """It is on the foes' side, whose move costs no attack in any game."""
    archer = f"name: Imp, side: foes, hp: 30, initiative: 20, at: H4, {BOW}"
    fight = scene(game, archer, friend("Bo", "at: M4, speed: 6 m"), map=FIELD, face=3)
    assert fight.turn_of("Imp").attacked[0] == "Bo"
    assert fight.apart("Imp", "Bo") > fight.fight.squares(6) + 1


@pytest.mark.parametrize("game", ["aubaine", "cardenveil", "nx"])  # nothing provokes in Plaies
def test_it_risks_no_opportunity_attack_for_a_slightly_better_target(scene, game):
    cast = (
        f"{ADA}, at: B2, {SWORD}",
        f"name: Orc, side: foes, hp: 30, initiative: 1, at: A2, {SWORD}",
        foe("Imp", "at: E2, current_hp: 20"),
    )
    fight = scene(game, *cast, map=FIELD, face=3).turn_of("Ada")
    assert (set(fight.attacked), fight.seen("opportunity")) == ({"Orc"}, [])


@pytest.mark.parametrize("game", ["aubaine", "cardenveil", "nx"])
def test_it_walks_round_a_foe_that_guards_the_way(scene, game):
    cast = (
        f"{ADA}, at: A4, speed: 24 m, prefers: Imp, weapons: [{{name: Maul, damage: 1d8}}]",
        f"name: Orc, side: foes, hp: 30, initiative: 1, at: F4, facing: E, {SWORD}",
        foe("Imp", "at: L4"),
    )
    fight = scene(game, *cast, map=FIELD, face=3).turn_of("Ada")
    assert (set(fight.attacked), fight.seen("opportunity")) == ({"Imp"}, [])


@pytest.mark.parametrize("game", ["nx", "plaies"])  # where an attack can be traded for a move
def test_it_keeps_an_attack_rather_than_run_to_its_favourite(scene, game):
    ada = (
        f"{ADA}, at: A4, speed: 6 m, actions: 2"
        if game == "plaies"
        else f"{ADA}, at: A4, speed: 4 m"
    )
    cast = (f"{ada}, prefers: Imp, {SWORD}", foe("Orc", "at: A1"), foe("Imp", "at: H4"))
    assert scene(game, *cast, map=FIELD, face=3).turn_of("Ada").attacked == ["Orc"]


@every_game
def test_an_area_spares_an_ally(scene, game):
    cast = (f"{ADA}, at: A4, {BLAST % '3d6'}", friend("Bo", "at: F4"), foe("Orc", "at: G4"))
    fight = scene(game, *cast, map=FIELD, face=3).turn_of("Ada")
    assert fight.used[0] == "Blast"
    assert {event.whom for event in fight.seen("damage")} == {"Orc"}


@every_game
@pytest.mark.parametrize(("hp", "heals"), [(3, True), (25, False)])
def test_it_heals_an_ally_in_need(scene, game, hp, heals):
    ada = f"{ADA}, {SWORD}, abilities: [{{name: Mend, uses: 1, heal: 3d6}}]"
    fight = scene(game, ada, friend("Bo", f"current_hp: {hp}"), foe("Orc"), face=3)
    assert (fight.turn_of("Ada")["Bo"].hp > hp) == heals


@pytest.mark.parametrize(
    ("game", "gift"),
    [
        ("aubaine", "aptitudes: {medicine: 9}"),
        ("cardenveil", ""),
        ("nx", "stats: {WIS: 9}"),
        ("plaies", ""),
    ],
)
def test_it_walks_over_to_rescue_the_dying(scene, game, gift):
    cast = (f"{ADA}, at: A4, {SWORD}, {gift}", friend("Bo", "at: D4, current_hp: 0"))
    fight = scene(game, *cast, foe("Orc", "at: P4"), map=FIELD, face=7)
    assert fight.turn_of("Ada")["Bo"].hp == 1


@every_game
@pytest.mark.parametrize(("weak", "strong"), [("Doom", "Tickle"), ("Tickle", "Doom")])
def test_an_ability_is_judged_by_its_steps(scene, game, weak, strong):
    skills = f"abilities: [{{name: {weak}, damage: 1}}, {{name: {strong}, damage: 6d6}}]"
    fight = scene(game, f"{ADA}, {SWORD}, {skills}", foe("Orc"), face=3)
    assert fight.turn_of("Ada").used[0] == strong


@every_game
@pytest.mark.parametrize(("hidden", "used"), [("true", []), ("false", ["Blast"])])
def test_it_does_not_count_hidden_foes(scene, game, hidden, used):
    crowd = f"name: Spy, side: foes, hp: 1, hidden: {hidden}, count: 3, at: [G3, G5, H4]"
    cast = (f"{ADA}, at: A4, {BOW}, {BLAST % '1'}", foe("Orc", "at: G4"), crowd)
    assert scene(game, *cast, map=FIELD, face=3).turn_of("Ada").used[:1] == used


@every_game
def test_it_gives_only_legal_orders(scene, game):
    class Watched(scene):
        orders = 0

        def takes(self, order):
            self.orders += 1
            if not self.depth:
                assert refusal(self.fight, order) is None

        def command(self, who, question, actions):
            order = super().command(who, question, actions)
            if order is not None:
                assert order.action in actions
                assert (actor_refusal(self.fight, order) or aim_refusal(self.fight, order)) is None
            return order

    fight = Watched(game, encounter=example(game, "en"))
    while fight.fight.winner() is None:
        fight.turn()
    assert fight.orders > 10


@every_game
def test_it_asks_the_rules_what_it_can_pay_for(game):
    """It has a turn to spend, until it is stunned."""

    def can_pay(more=""):
        stun = "conditions: [{name: Numb, flags: [no_action]}]"
        fight = Skirmish(game, f"{ADA}, {SWORD}, {more}", foe("Orc"), more=stun).table.live.fight
        tactics = find_game(game).tactics["skilled"]
        turn = tactics.turn_state(fight, fight.fighters[0], True)
        return tactics.can_pay(turn, turn.repertoire.candidates[0])

    assert (can_pay(), can_pay("conditions: [Numb]")) == (True, False)


def test_a_taunt_does_not_rule_out_an_area_before_it_is_aimed():
    ada = f"{ADA}, at: A4, react: never, abilities: [Taunt]"
    fight = Skirmish("nx", ada, foe("Orc", f"at: D4, {BLAST % '20'}"), map=FIELD)
    assert fight.do("use Taunt on Orc", "end").do("auto", dice=None)["Ada"].hp == 10


@every_game
def test_its_expected_values_are_those_of_the_odds_and_are_kept(game):
    encounter = Skirmish(game, f"{ADA}, {SWORD}", "name: Orc, side: foes, hp: 900").encounter
    tactics, (ada, orc) = find_game(game).tactics["skilled"], encounter.fight.fighters

    def expected():
        turn = tactics.turn_state(encounter.fight, ada)
        return turn.estimates.estimate(turn.situation(orc), turn.repertoire.candidates[0], NEAR)

    exact = float(attack_odds(encounter, "Ada", "Orc").mean)
    assert expected().damage == pytest.approx(exact, rel=0.1)  # they follow fewer outcomes
    assert expected() is expected()


def test_each_condition_changes_an_expected_value_by_itself_and_several_multiply():
    def harm(ada="", orc=""):
        orc = f"name: Orc, side: foes, hp: 900, {orc}"
        fight = Skirmish("cardenveil", f"{ADA}, {SWORD}, {ada}", orc).encounter.fight
        turn = find_game("cardenveil").tactics["skilled"].turn_state(fight, fight.fighters[0])
        sword = turn.repertoire.candidates[0]
        return turn.estimates.estimate(turn.situation(fight.fighters[1]), sword, NEAR).damage

    weakened, exposed = "conditions: [weakened]", "conditions: [exposed]"
    plain, worse, better = harm(), harm(ada=weakened), harm(orc=exposed)
    assert worse < plain < better
    assert harm(weakened, exposed) == pytest.approx(worse * better / plain)
    assert harm(orc=weakened) == plain


def test_what_tactics_have_worked_out_is_freed_with_them():
    def matchups():
        gc.collect()
        return sum(isinstance(each, Matchup) for each in gc.get_objects())

    fight = Skirmish("nx", f"{ADA}, {SWORD}", foe("Orc")).encounter.fight
    before, turn = matchups(), SkilledTactics().turn_state(fight, fight.fighters[0])
    turn.situation(fight.fighters[1])
    assert matchups() > before
    del turn
    assert matchups() == before


@every_game
def test_the_gm_has_a_foe_play_its_turn_and_undoes_it(game):
    fight = Skirmish(
        game,
        f"name: Orc, side: foes, hp: 30, initiative: 20, at: A1, {SWORD}",
        "name: Ada, side: heroes, hp: 90, initiative: 1, at: E1, react: never",
        map="......",
    )
    if fight.state["active"] == "Ada":  # in Plaies, heroes come first
        fight.do("end")
    before = fight.state["combatants"]
    assert fight.do("auto", dice=None)["Orc"].at in ("C1", "D1")  # as far as its sword needs
    assert fight.do("undo").state["combatants"] == before
