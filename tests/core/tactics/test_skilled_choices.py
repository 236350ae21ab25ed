"""What skilled tactics do in any game, shown in Aubaine. Ada always plays first."""

import pytest

ADA = "name: Ada, side: heroes, hp: 30, initiative: 20, energy: 9"
SWORD = "weapons: [{name: Sword, damage: 1d8}]"
BOW = "weapons: [{name: Bow, damage: 1d8, range: 30 m}]"
FIELD = "............ " * 7


def foe(name, more=""):
    return f"name: {name}, side: foes, hp: 30, initiative: 1, {SWORD}, {more}"


def friend(name, more=""):
    return f"name: {name}, side: heroes, hp: 30, initiative: 2, {SWORD}, {more}"


def test_it_attacks_the_foe_that_is_nearest_to_falling(scene):
    fight = scene("aubaine", f"{ADA}, {BOW}", foe("Orc"), foe("Imp", "current_hp: 6"))
    assert fight.turn().attacked == ["Imp"]


def test_it_attacks_the_more_dangerous_of_two_equals(scene):
    ogre = "name: Ogre, side: foes, hp: 30, initiative: 1, weapons: [{name: Tree, damage: 4d8}]"
    assert scene("aubaine", f"{ADA}, {BOW}", foe("Orc"), ogre).turn().attacked == ["Ogre"]


def test_it_picks_the_weapon_that_the_foe_does_not_resist(scene):
    arms = "weapons: [{name: Axe, damage: 1d10, type: slashing}, {name: Club, damage: 1d8}]"
    fight = scene("aubaine", f"{ADA}, {arms}", foe("Orc", "resistances: [slashing]"))
    assert [event.what for event in fight.turn().seen("attack")] == ["Club"]


def test_abilities_are_judged_by_their_steps_and_not_by_their_names(scene):
    skills = "abilities: [{name: Doom, damage: 1}, {name: Tickle, damage: 6d6}]"
    assert scene("aubaine", f"{ADA}, {SWORD}, {skills}", foe("Orc")).turn().used == ["Tickle"]


def test_it_keeps_what_runs_out_when_a_weapon_does_as_well(scene):
    skills = "abilities: [{name: Flourish, energy: 3, with_weapon: true}]"
    fight = scene("aubaine", f"{ADA}, {SWORD}, {skills}", foe("Orc")).turn()
    assert (fight.used, fight.attacked) == ([], ["Orc"])


def test_a_hidden_foe_changes_nothing(scene):
    blast = "abilities: [{name: Blast, range: 15 m, area: circle 1.5 m, damage: 1d2}]"
    crowd = "name: Spy, side: foes, hp: 1, hidden: true, initiative: 0, count: 3, at: [G3, G5, H4]"
    cast = (f"{ADA}, at: A4, {BOW}, {blast}", foe("Orc", "at: G4"))
    fight = scene("aubaine", *cast, crowd, map=FIELD).turn()
    assert (fight.used, fight.attacked) == ([], ["Orc"])
    seen = scene("aubaine", *cast, crowd.replace("hidden: true,", ""), map=FIELD).turn()
    assert seen.used == ["Blast"]


@pytest.mark.parametrize(
    ("prefers", "victim"),
    [
        ("Orc", "Orc"),
        ("géant", "Geant"),
        ("undead", "Ghoul"),
        ("strongest", "Geant"),
        ("le plus faible", "Imp"),
        ("nearest", "Orc"),
        ("le plus éloigné", "Ghoul"),
        ("Nobody here", "Imp"),
    ],
)
def test_it_goes_for_whom_its_sheet_prefers(scene, prefers, victim):
    fight = scene(
        "aubaine",
        f"{ADA}, at: A1, prefers: {prefers}, {BOW}",
        foe("Orc", "at: D1"),
        foe("Imp", "at: F1, current_hp: 5"),
        "name: Geant, side: foes, hp: 90, at: H1, initiative: 1",
        foe("Ghoul", "at: L1, tags: [undead]"),
        map=FIELD,
    )
    assert fight.turn().attacked == [victim]


@pytest.mark.parametrize(("finishes", "victim"), [("true", "Imp"), ("false", "Orc")])
def test_only_a_finisher_turns_on_the_dying(scene, finishes, victim):
    ada = f"{ADA}, {SWORD}, finishes: {finishes}"
    fight = scene("aubaine", ada, foe("Orc"), foe("Imp", "current_hp: 0"))
    assert fight.turn().attacked == [victim]


def test_it_does_not_leave_melee_for_a_slightly_better_target(scene):
    fight = scene(
        "aubaine",
        f"{ADA}, at: B2, {SWORD}",
        foe("Orc", "at: A2"),
        foe("Imp", "at: F2, current_hp: 20"),
        map=FIELD,
    )
    assert fight.turn().attacked == ["Orc"]


def test_an_archer_shoots_and_steps_out_of_a_swordsmans_range(scene):
    fight = scene("aubaine", f"{ADA}, at: F4, {BOW}", foe("Orc", "at: I4"), map=FIELD).turn()
    assert fight.attacked == ["Orc"]
    assert fight.apart("Ada", "Orc") == 8  # six squares of Speed and one of reach fall short


def test_an_area_is_laid_so_as_to_spare_an_ally(scene):
    blast = "abilities: [{name: Blast, range: 15 m, area: circle 1.5 m, damage: 3d6}]"
    fight = scene(
        "aubaine",
        f"{ADA}, at: A4, {blast}",
        friend("Bo", "at: F4"),
        foe("Orc", "at: G4"),
        map=FIELD,
    )
    assert [event.whom for event in fight.turn().seen("damage")] == ["Orc"]


@pytest.mark.parametrize(("hp", "used"), [(0, ["Mend"]), (4, ["Mend"]), (25, [])])
def test_it_heals_only_an_ally_who_needs_it(scene, hp, used):
    mend = "abilities: [{name: Mend, energy: 2, heal: 2d6}]"
    fight = scene(
        "aubaine", f"{ADA}, {SWORD}, {mend}", friend("Bo", f"current_hp: {hp}"), foe("Orc")
    )
    assert fight.turn().used == used


@pytest.mark.parametrize("target", ["self", "ally"])
def test_it_drinks_a_potion_when_badly_hurt(scene, target):
    flask = f"items: [{{name: Flask, heal: 3d6, target: {target}}}]"
    fight = scene("aubaine", f"{ADA}, current_hp: 3, {SWORD}, {flask}", foe("Orc"))
    assert fight.turn().used == ["Flask"]


def test_a_boon_that_costs_a_bonus_action_comes_before_the_attack(scene):
    aim = "{name: Aim, cost: bonus action, target: self, modifiers: [{to: attack, bonus: 4}]}"
    fight = scene("aubaine", f"{ADA}, {SWORD}, abilities: [{aim}]", foe("Orc")).turn()
    assert [event.kind for event in fight.seen("uses", "attack")] == ["uses", "attack"]


def test_it_stuns_a_foe_that_is_deadlier_than_itself_and_only_once(scene):
    hex = "abilities: [{name: Hex, inflicts: {condition: stunned, turns: 3}}]"
    ogre = "name: Ogre, side: foes, hp: 90, initiative: 1, weapons: [{name: Tree, damage: 4d8}]"
    fight = scene("aubaine", f"{ADA}, {SWORD}, {hex}", ogre)
    assert fight.turn().used == ["Hex"]
    assert fight.turn().turn().attacked == ["Ogre"]


def test_it_summons_help(scene):
    call = "abilities: [{name: Call, uses: 1, summon: Tracking hound}]"
    assert scene("aubaine", f"{ADA}, {SWORD}, {call}", foe("Orc")).turn().used == ["Call"]


def test_it_lays_a_zone_and_its_victim_walks_out(scene):
    coals = "{name: Coals, range: 15 m, area: circle 1.5 m, zone: {damage: 2d6, turns: 3}}"
    archer = f"name: Orc, side: foes, hp: 30, initiative: 1, at: H4, {BOW}"
    fight = scene("aubaine", f"{ADA}, at: A4, abilities: [{coals}]", archer, map=FIELD)
    assert fight.turn().used == ["Coals"]
    fight.turn()
    assert fight["Orc"].square not in fight.fight.zones[0].squares


def test_it_lays_no_zone_over_the_same_one(scene):
    coals = "{name: Coals, range: 15 m, area: circle 1.5 m, zone: {damage: 4d6, turns: 5}}"
    post = "name: Orc, side: foes, hp: 300, initiative: 1, at: H4, speed: 0 m"
    fight = scene("aubaine", f"{ADA}, at: A4, {BOW}, abilities: [{coals}]", post, map=FIELD)
    assert fight.turn().used == ["Coals"]
    assert (fight.turn().turn().used, fight.attacked) == ([], ["Orc"])


def test_it_teleports_to_a_foe_that_it_cannot_walk_to(scene):
    blink = "abilities: [{name: Blink, cost: bonus action, teleport: 18 m}]"
    fight = scene("aubaine", f"{ADA}, at: A4, {SWORD}, {blink}", foe("Orc", "at: L4"), map=FIELD)
    assert (fight.turn().used, fight.attacked) == (["Blink"], ["Orc"])


def test_it_opens_a_door_on_its_way(scene):
    fight = scene(
        "aubaine", f"{ADA}, at: A2, {SWORD}", foe("Orc", "at: F2"), map="..#... ..+... ..#..."
    )
    assert fight.turn().attacked == ["Orc"]


def test_it_takes_its_opportunity_attack(scene):
    fight = scene(
        "aubaine",
        f"{ADA}, at: B2, prefers: Imp, weapons: [{{name: Maul, damage: 9d8}}]",
        foe("Orc", "at: A2"),
        foe("Imp", "at: F2"),
        map=FIELD,
    )
    assert fight.turn().attacked == ["Ada", "Imp"]


def test_a_free_ability_is_not_used_for_ever(scene):
    zap = "abilities: [{name: Zap, cost: free, damage: 1}]"
    assert scene("aubaine", f"{ADA}, {SWORD}, {zap}", foe("Orc")).turn().used == ["Zap"]


def test_dice_too_many_to_work_out_are_still_used(scene):
    storm = "abilities: [{name: Storm, damage: 400d100kh200}]"
    assert scene("aubaine", f"{ADA}, {SWORD}, {storm}", foe("Orc")).turn().used == ["Storm"]


def test_a_cornered_archer_teleports_away(scene):
    blink = "abilities: [{name: Blink, cost: bonus action, teleport: 6 m}]"
    fight = scene("aubaine", f"{ADA}, at: F4, {BOW}, {blink}", foe("Orc", "at: G4"), map=FIELD)
    assert (fight.turn().attacked, fight.apart("Ada", "Orc")) == (["Orc"], 5)


def test_it_passes_over_a_nearer_foe_that_is_walled_in(scene):
    fight = scene(
        "aubaine",
        f"{ADA}, at: C1, {SWORD}",
        foe("Imp", "at: A1"),
        foe("Orc", "at: L1"),
        map=".#.......... ##..........",
    )
    assert fight.turn().apart("Ada", "Orc") == 3


def test_it_leaves_a_foe_that_it_cannot_hurt(scene):
    fight = scene(
        "aubaine",
        f"{ADA}, at: B1, weapons: [{{name: Torch, damage: 1d8, type: fire}}]",
        foe("Imp", "at: A1, immunities: [fire]"),
        foe("Orc", "at: L1"),
        map=FIELD,
    )
    assert fight.turn().apart("Ada", "Orc") == 4
