"""What skilled tactics make of each game's own rules. Ada always plays first."""

import pytest

from fracas.kit import Order, attempt

FIELD = "........................ " * 3
SWORD = "weapons: [{name: Sword, damage: 1d8}]"
ADA = "name: Ada, side: heroes, hp: 30, initiative: 20"
ORC = f"name: Orc, side: foes, hp: 60, initiative: 1, {SWORD}"


def conditions(fighter):
    return [effect.condition.id for effect in fighter.effects]


def test_aubaine_stands_up_before_it_attacks(scene):
    fight = scene("aubaine", f"{ADA}, {SWORD}, conditions: [prone]", ORC).turn()
    assert [event.kind for event in fight.seen("loses", "attack")] == ["loses", "attack"]


def test_aubaine_draws_two_light_weapons_for_two_attacks(scene):
    knives = ", ".join(f"{{name: {n}, damage: 1d6, properties: [light]}}" for n in ("Dirk", "Awl"))
    fight = scene("aubaine", f"{ADA}, weapons: [{{name: Club, damage: 1d6}}, {knives}]", ORC)
    assert [event.what for event in fight.turn().seen("attack")] == ["Dirk", "Awl"]


def test_aubaine_dodges_when_the_foe_will_reach_it_first(scene):
    fight = scene("aubaine", f"{ADA}, at: A2, {SWORD}", f"{ORC}, at: K2", map=FIELD).turn()
    assert conditions(fight["Ada"]) == ["dodging"]


def test_aubaine_runs_at_an_archer(scene):
    archer = (
        "name: Orc, side: foes, hp: 9, at: X2, weapons: [{name: Bow, damage: 1d8, range: 45 m}]"
    )
    fight = scene("aubaine", f"{ADA}, at: A2, {SWORD}", archer, map=FIELD).turn()
    assert fight.apart("Ada", "Orc") == 23 - 12


@pytest.mark.parametrize(("medicine", "attacks"), [(9, []), (-3, ["Orc"])])
def test_aubaine_tries_medicine_only_with_a_fair_chance(scene, medicine, attacks):
    ada = f"{ADA}, {SWORD}, aptitudes: {{medicine: {medicine}}}"
    bo = f"name: Bo, side: heroes, hp: 30, current_hp: 0, initiative: 2, {SWORD}"
    assert scene("aubaine", ada, bo, ORC).turn().attacked == attacks


@pytest.mark.parametrize(("count", "attacks"), [(3, ["Orc"]), (1, [])])
def test_aubaine_tries_a_long_shot_at_medicine_on_the_last_count(scene, count, attacks):
    bo = f"name: Bo, side: heroes, hp: 30, current_hp: 0, initiative: 2, {SWORD}"
    fight = scene("aubaine", f"{ADA}, {SWORD}, aptitudes: {{medicine: 3}}", bo, ORC)
    fight["Bo"].counters["agonie"] = count
    assert fight.turn().attacked == attacks


def test_aubaine_searches_for_a_foe_that_hides(scene):
    fight = scene("aubaine", f"{ADA}, {SWORD}", f"{ORC}, conditions: [hidden]", face=5).turn()
    assert (fight.attacked, fight.seen("total")[0].what) == ([], "perception")


def test_aubaine_lays_no_area_for_foes_that_hide(scene):
    blast = "abilities: [{name: Blast, range: 15 m, area: circle 1.5 m, damage: 1}]"
    bow = "weapons: [{name: Bow, damage: 1d8, range: 45 m}]"
    spies = "name: Spy, side: foes, hp: 1, initiative: 0, count: 3, at: [G1, G3, H2]"
    cast = (f"{ADA}, at: A2, {bow}, {blast}", f"{ORC}, at: G2")
    assert scene("aubaine", *cast, spies, map=FIELD).turn().used == ["Blast"]
    assert scene("aubaine", *cast, f"{spies}, conditions: [hidden]", map=FIELD).turn().used == []


def test_aubaine_wakes_an_ally_when_it_has_nobody_to_strike(scene):
    """Held fast, it does not spend its Action on running."""
    bo = "name: Bo, side: heroes, hp: 30, initiative: 2, at: A1, conditions: [asleep]"
    ada = f"{ADA}, at: A2, {SWORD}, conditions: [immobilised]"
    fight = scene("aubaine", ada, bo, f"{ORC}, at: X2", map=FIELD).turn()
    assert "asleep" not in conditions(fight["Bo"])


NX_ORC = f"name: Orc, side: foes, hp: 60, initiative: 30, phys_def: 10, mag_def: 10, {SWORD}"


@pytest.mark.parametrize(
    ("numbers", "reactions"),
    [
        ("phys_def: 19, stats: {DEX: 1}", []),  # 19 beats the 12.5 of d20 + level + DEX
        ("phys_def: 8, stats: {DEX: 6}", ["dodge"]),
        ("phys_def: 8, stats: {STR: 6}", ["parry"]),
    ],
)
def test_nx_reacts_only_when_that_beats_its_defence(scene, numbers, reactions):
    fight = scene("nx", f"{ADA}, level: 1, mag_def: 10, {numbers}", NX_ORC, face=10).turn()
    assert [event.kind for event in fight.seen("dodge", "parry")] == reactions


def test_nx_takes_a_stance_against_a_foe_on_its_way(scene):
    ada = f"{ADA}, at: A2, phys_def: 10, mag_def: 10, {SWORD}"
    fight = scene("nx", ada, f"{NX_ORC}, at: X2".replace("30", "1"), map=FIELD).turn()
    assert conditions(fight["Ada"]) == ["stance"]
    assert fight.apart("Ada", "Orc") == 13


def test_nx_takes_a_double_stance_when_it_can_do_nothing_else(scene):
    archer = "name: Orc, side: foes, hp: 9, at: X2, weapons: [{name: Bow, damage: 1, range: 45 m}]"
    fight = scene("nx", f"{ADA}, at: A2, speed: 0 m, {SWORD}", archer, map=FIELD).turn()
    assert [(each.condition.id, each.level) for each in fight["Ada"].effects] == [("stance", 2)]


def test_nx_coats_its_blade_while_the_foe_is_far(scene):
    blade = "weapons: [{name: Sword, damage: 1d8, type: slashing}]"
    ada = f"{ADA}, at: A2, {blade}, items: [{{name: Vial, poison: slowing}}]"
    fight = scene("nx", ada, f"{ORC}, at: X2", map=FIELD, face=12).turn()
    assert conditions(fight["Ada"]) == ["slowing_coat"]


def test_nx_attacks_with_both_weapons_when_it_need_not_move(scene):
    arms = "weapons: [{name: Axe, damage: 1d8}, {name: Pick, damage: 1d8}]"
    fight = scene("nx", f"{ADA}, phys_def: 10, mag_def: 10, {arms}", NX_ORC.replace("30", "1"))
    assert [e.what for e in fight.turn().seen("attack") if e.who == "Ada"] == ["Axe", "Pick"]


def test_plaies_spends_all_three_actions(scene):
    assert scene("plaies", f"{ADA}, {SWORD}", ORC).turn().attacked == ["Orc"] * 3


def test_plaies_gives_up_no_attack_to_reach_a_slightly_better_target(scene):
    imp = f"name: Imp, side: foes, hp: 60, current_hp: 45, at: F2, {SWORD}"
    fight = scene("plaies", f"{ADA}, at: B2, {SWORD}", f"{ORC}, at: A2", imp, map=FIELD, face=3)
    assert fight.turn().attacked == ["Orc"] * 3


@pytest.mark.parametrize(("wounds", "attacks"), [(3, ["Orc"]), (4, [])])
def test_plaies_keeps_still_when_an_effort_could_kill_it(scene, wounds, attacks):
    """A fifth Plaie for the effort, and the sixth as its turn ends."""
    ada = f"{ADA}, current_hp: 0, counters: {{wounds: {wounds}}}, {SWORD}"
    bo = "name: Bo, side: heroes, hp: 30, initiative: 2"
    assert scene("plaies", ada, bo, ORC, face=3).turn().attacked == attacks


def test_plaies_rescues_the_dying(scene):
    bo = f"name: Bo, side: heroes, hp: 30, current_hp: 0, initiative: 2, {SWORD}"
    assert scene("plaies", f"{ADA}, {SWORD}", bo, ORC).turn()["Bo"].hp == 1


@pytest.mark.parametrize(("shield", "parries"), [(1, 0), (7, 1)])
def test_plaies_parries_only_when_that_is_worth_an_attack(scene, shield, parries):
    ada = f"{ADA}, {SWORD}, armour: {{stat: CON, shield: {shield}}}"
    fight = scene("plaies", ada, ORC, face=7)
    assert len(fight.turn().turn().seen("parry")) == parries


def test_plaies_interposes_for_an_ally_who_would_fall(scene):
    ada = f"{ADA}, {SWORD}, armour: {{stat: CON, shield: 3}}"
    bo = f"name: Bo, side: heroes, hp: 9, current_hp: 5, initiative: 2, {SWORD}"
    fight = scene("plaies", ada, bo, f"{ORC}, prefers: Bo", face=6).turn().turn().turn()
    assert (fight["Bo"].hp, fight["Ada"].hp) == (5, 27)


@pytest.mark.parametrize(("dies", "interposes"), [("true", 1), ("false", 0)])
def test_plaies_gives_up_more_to_prevent_a_death_than_a_fall(scene, dies, interposes):
    """The guard's one attack, of 6d8, is worth more than a fall and less than a life."""
    guard = "name: Orc, side: foes, hp: 60, armour: CON, weapons: [{name: Tree, damage: 6d8}]"
    imp = f"name: Imp, side: foes, hp: 2, dies_at_zero: {dies}"
    ada = f"name: Ada, side: heroes, hp: 900, actions: 1, prefers: Imp, {SWORD}"
    assert len(scene("plaies", ada, guard, imp, face=4).turn().seen("interpose")) == interposes


FALLEN = "name: Bo, side: heroes, hp: 30, current_hp: 0, initiative: 2, at: C2"
SLING = "weapons: [{name: Sling, damage: 1d8, range: 9 m}]"


def test_plaies_ends_its_turn_out_of_reach_of_the_dying(scene):
    archer = (
        "name: Orc, side: foes, hp: 60, at: F2, weapons: [{name: Bow, damage: 1d4, range: 45 m}]"
    )
    fight = scene("plaies", f"{ADA}, at: A1, {SLING}", f"{FALLEN}, {SLING}", archer, map=FIELD)
    assert fight.turn_of("Orc").attacked == ["Ada"]
    assert fight.apart("Orc", "Bo") == 7  # the sling carries six squares


def test_plaies_does_not_cross_a_zone_to_elude_the_dying(scene):
    embers = "{name: Embers, range: 30 m, area: circle 1.5 m, zone: {damage: 9d6, turns: 3}}"
    cast = (
        f"{ADA}, at: A1, actions: 1, abilities: [{embers}]",
        f"{FALLEN.replace('C2', 'C1')}, {SLING}",
        "name: Orc, side: foes, hp: 900, at: E1, weapons: [{name: Bow, damage: 1, range: 45 m}]",
        "name: Imp, side: foes, hp: 900, at: H1, speed: 0 m",
    )
    fight = scene("plaies", *cast, map="." * 16, face=1)
    order = Order(fight.game.actions["use"], fight["Ada"], square=fight["Imp"].square)
    order.ability = fight["Ada"].sheet.abilities[0]
    assert attempt(fight, order)
    assert fight.turn_of("Orc").apart("Orc", "Bo") == 2


def test_plaies_counts_a_zone_for_one_turn(scene):
    """Its 1d6 would beat the sword's 4.5 or so if the foe stayed for two."""
    embers = "{name: Embers, range: 9 m, area: circle 1.5 m, zone: {damage: 1d6, turns: 3}}"
    fight = scene("plaies", f"{ADA}, actions: 1, {SWORD}, abilities: [{embers}]", ORC).turn()
    assert (fight.used, fight.attacked) == ([], ["Orc"])


def test_plaies_strikes_with_its_last_action(scene):
    fight = scene(
        "plaies", f"{ADA}, current_hp: 0, counters: {{wounds: 5}}, {SWORD}", ORC, face=7
    ).turn()
    assert [event.kind for event in fight.seen("dead", "critical")] == ["dead", "critical"]


THUG = "name: Orc, side: foes, hp: 90, weapons: [Greatsword]"
KNIGHT = "name: Ada, side: heroes, hp: 90, stats: {Force: 16}, weapons: [Longsword], react: never"
SPARK = "{name: Spark, suit: clubs, card_cost: 12, stat: Esprit, range: 9 m, damage: 9d6}"


def test_cardenveil_follows_a_melee_attack_with_a_second(scene):
    knight = f"{KNIGHT}, tokens: {{STR: 0}}"
    assert scene("cardenveil", knight, THUG, face=3).turn().turn().attacked == ["Orc", "Orc"]


def test_cardenveil_parries_with_its_reaction_but_not_with_its_action(scene):
    """Three blows come: the Bonus Action and the Action are worth more as attacks."""
    ada = "name: Ada, side: heroes, hp: 200, stats: {Force: 16}, weapons: [Greataxe]"
    rats = "name: Rat, side: foes, count: 3, hp: 9, weapons: [Dagger]"
    fight = scene("cardenveil", ada, rats, face=3)
    assert [len(fight.turn().seen("parries")) for _ in range(3)] == [1, 0, 0]


@pytest.mark.parametrize(("hand", "used"), [((12, 0, 1), ["Spark"]), ((13, 14, 15), [])])
def test_cardenveil_casts_only_what_its_cards_pay_for(scene, hand, used):
    """The ace of clubs pays 12; three low diamonds are worth 3."""
    ada = f"name: Ada, side: heroes, hp: 90, abilities: [{SPARK}]"
    fight = scene("cardenveil", ada, THUG, face=3).turn()
    fight["Ada"].cards = hand
    assert fight.turn().used == used


@pytest.mark.parametrize(("marks", "used"), [("", ["Burst"]), ("hidden", [])])
def test_cardenveil_lays_no_area_for_the_sake_of_a_hidden_foe(scene, marks, used):
    """On one foe, 7 is less than 1d10 + 3; on two, it is more."""
    burst = "abilities: [{name: Burst, area: around, damage: 7, type: arcane}]"
    ada = f"{KNIGHT}, at: B2, bonus_action: false, {burst}"
    imp = f"name: Imp, side: foes, hp: 90, at: A2, stats: {{agility: 20}}, conditions: [{marks}]"
    fight = scene("cardenveil", ada, f"{THUG}, at: C2", imp, map=FIELD, face=3)
    assert fight.turn_of("Ada").used == used


def test_cardenveil_channels_before_it_shoots(scene):
    ada = "name: Ada, side: heroes, hp: 90, weapons: [{name: Rod, base: Bâton, suit: clubs}]"
    fight = scene("cardenveil", ada, THUG, face=3).turn().turn()
    assert [e.what for e in fight.seen("gains", "attack") if e.who == "Ada"][:2] == [
        "channelling",
        "Rod",
    ]


def test_cardenveil_gets_an_ally_up(scene):
    bo = "name: Bo, side: heroes, hp: 30, current_hp: 0, weapons: [Greatsword]"
    assert scene("cardenveil", KNIGHT, bo, THUG, face=3).turn().turn()["Bo"].hp == 1


def test_a_cardenveil_boss_takes_its_lair_and_legendary_actions(scene):
    extras = (
        "legendary: {actions: 1}, abilities: [{name: Lash, cost: legendary action, damage: 1d6},"
        " {name: Quake, cost: lair action, damage: 1d4}]"
    )
    fight = scene("cardenveil", KNIGHT, f"{THUG}, initiative: 25, {extras}", face=3)
    assert (fight.turn().used, fight.turn().used) == (["Quake"], ["Lash"])


def test_a_cardenveil_boss_breaks_a_stun_at_once(scene):
    daze = "{name: Daze, range: 9 m, inflicts: {condition: stunned, turns: 3}}"
    ada = f"name: Ada, side: heroes, hp: 90, abilities: [{daze}]"
    fight = scene("cardenveil", ada, f"{THUG}, legendary: {{actions: 1, breaks: 1}}", face=3)
    assert [event.what for event in fight.turn().turn().seen("breaks")] == ["stunned"]
