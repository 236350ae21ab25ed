"""Skilled tactics price an ability by running it, so each part of the format needs no code there.

Ada plays first. Her sword deals 4.5 a hit, and so does each foe's.
"""

import pytest

from fracas import simulate
from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, hp: 30, initiative: 20, energy: 9"
SWORD = "weapons: [{name: Sword, damage: 1d8, type: slashing}]"
FIELD = "............ " * 7
EMBERS = "conditions: [{name: Embers, harmful: false, stacks_to: 5}]"
FLARE = "{name: Flare, range: 9 m, consumes: {Embers: all}, damage: 2 * spent}"


def ada(*abilities, more=""):
    return f"{ADA}, {SWORD}, abilities: [{', '.join(abilities)}], {more}"


def foe(name, more=""):
    return f"name: {name}, side: foes, hp: 60, initiative: 1, {SWORD}, {more}"


def friend(name, more=""):
    return f"name: {name}, side: heroes, hp: 30, initiative: 2, {SWORD}, {more}"


def hurt(fight):
    return sorted(event.whom for event in fight.seen("damage"))


@pytest.mark.parametrize(("immune", "lost"), [("fire", 10), ("cold", 12)])
def test_it_picks_the_mode_that_tells(scene, immune, lost):
    modes = "[{name: Hot, damage: 12, type: fire}, {name: Cold, damage: 10, type: cold}]"
    fight = scene(
        "aubaine", ada(f"{{name: Ray, modes: {modes}}}"), foe("Orc", f"immunities: [{immune}]")
    )
    assert fight.turn()["Orc"].hp == 60 - lost


@pytest.mark.parametrize(("stacks", "used"), [(0, []), (1, []), (4, ["Flare"])])
def test_it_spends_stacks_once_they_beat_its_sword(scene, stacks, used):
    borne = f"conditions: [{{condition: Embers, level: {stacks}}}]" if stacks else ""
    fight = scene("aubaine", ada(FLARE, more=borne), foe("Orc"), more=EMBERS)
    assert fight.turn().used == used


@pytest.mark.parametrize(("abilities", "used"), [((FLARE,), ["Kindle", "Flare"]), ((), [])])
def test_it_pays_for_stacks_only_if_it_can_spend_them(scene, abilities, used):
    embers = "{condition: Embers, level: 4}"
    kindle = f"{{name: Kindle, cost: bonus action, energy: 1, target: self, inflicts: {embers}}}"
    fight = scene("aubaine", ada(kindle, *abilities), foe("Orc"), more=EMBERS)
    assert fight.turn().used == used


def test_it_takes_a_form_for_the_ability_that_it_grants(scene):
    form = "{abilities: [{name: Maul, damage: 15}]}"
    bear = f"{{name: Bear, cost: bonus action, uses: 1, target: self, effect: {form}, turns: 3}}"
    assert scene("aubaine", ada(bear), foe("Orc")).turn().used == ["Bear", "Maul"]


def test_it_arms_its_next_hit_after_the_walk_and_before_the_blow(scene):
    venom = "{abilities: [{name: Venom, when: hit, damage: 1d6}], ends_on: hit}"
    coat = f"{{name: Coat, cost: bonus action, energy: 1, target: self, effect: {venom}}}"
    fight = scene("aubaine", ada(coat, more="at: A1"), foe("Orc", "at: E1"), map=FIELD).turn()
    assert [event.kind for event in fight.seen("uses", "attack")][:2] == ["uses", "attack"]


@pytest.mark.parametrize(("type", "used"), [("slashing", ["Harden"]), ("fire", [])])
def test_a_resistance_is_worth_what_the_foe_would_deal(scene, type, used):
    skin = f"effect: {{resistances: [{type}]}}, turns: 3"
    harden = f"{{name: Harden, cost: bonus action, energy: 1, target: self, {skin}}}"
    assert scene("aubaine", ada(harden), foe("Orc")).turn().used == used


@pytest.mark.parametrize(("square", "used"), [("B2", ["Banner"]), ("A7", [])])
def test_an_aura_is_worth_what_it_gives_to_those_in_it(scene, square, used):
    aura = "{aura: {within: 3 m, affects: allies}, modifiers: [{to: damage, bonus: 3}]}"
    banner = f"{{name: Banner, cost: bonus action, energy: 1, target: self, effect: {aura}}}"
    cast = (ada(banner, more="at: A1"), friend("Bo", f"at: {square}"), foe("Orc", "at: B1"))
    assert scene("aubaine", *cast, map=FIELD).turn().used == used


def test_it_aims_where_the_ability_allows(scene):
    smite = "{name: Smite, if: {tag: undead}, damage: 12}"
    fight = scene("aubaine", ada(smite), foe("Orc"), foe("Ghoul", "tags: [undead]")).turn()
    assert (fight.used, hurt(fight)) == (["Smite"], ["Ghoul"])


@pytest.mark.parametrize(("hp", "used"), [(31, []), (30, ["Reap"])])
def test_a_step_counts_only_where_its_if_holds(scene, hp, used):
    reap = "{name: Reap, steps: [{damage: 12, if: {hp_at_most: 50%}}]}"
    assert scene("aubaine", ada(reap), foe("Orc", f"current_hp: {hp}")).turn().used == used


@pytest.mark.parametrize(("foes", "used"), [(1, []), (4, ["Defy"])])
def test_an_amount_is_counted_as_things_stand(scene, foes, used):
    defy = "{name: Defy, damage: 2 * count(foes) - 1}"
    assert scene("aubaine", ada(defy), foe("Orc", f"count: {foes}")).turn().used == used


def test_it_takes_the_gms_yes_for_granted(scene):
    roots = "{name: Roots, if: {ask: Is it on soil}, damage: 12}"
    assert scene("aubaine", ada(roots), foe("Orc")).turn().used == ["Roots"]


def test_uses_of_a_turn_are_all_taken_each_turn(scene):
    fight = scene(
        "aubaine", ada("{name: Jab, cost: free, uses: 2, per: turn, damage: 1}"), foe("Orc")
    )
    assert fight.turn().used == ["Jab", "Jab"]
    assert fight.turn_of("Ada").used == ["Jab", "Jab"]


def test_free_abilities_that_feed_each_other_come_to_an_end(scene):
    kindle = "{name: Kindle, cost: free, target: self, inflicts: Embers}"
    spark = "{name: Spark, cost: free, consumes: {Embers: 1}, damage: 3}"
    fight = scene("aubaine", ada(kindle, spark), foe("Orc"), more=EMBERS).turn()
    assert (fight.used, fight.attacked) == (["Kindle", "Spark"], ["Orc"])


def test_it_spends_the_action_that_an_ability_gives(scene):
    surge = "{name: Surge, cost: free, uses: 1, target: self, gives: {resource: action, amount: 1}}"
    assert scene("aubaine", ada(surge), foe("Orc")).turn().attacked == ["Orc", "Orc"]


@pytest.mark.parametrize(("affects", "used"), [("affects: foes,", ["Nova"]), ("", [])])
def test_an_area_counts_only_those_whom_it_affects(scene, affects, used):
    nova = f"{{name: Nova, area: around 3 m, {affects} damage: 9}}"
    cast = (ada(nova, more="at: B2"), friend("Bo", "at: A2"), foe("Orc", "at: C2"))
    assert scene("aubaine", *cast, map=FIELD).turn().used == used


def test_it_heals_itself_with_an_area_that_includes_it(scene):
    mercy = "{name: Mercy, area: around 3 m, affects: [self, allies], heal: 9}"
    cast = (ada(mercy, more="at: B2, current_hp: 5"), foe("Orc", "at: C2"))
    assert scene("aubaine", *cast, map=FIELD).turn()["Ada"].hp == 14


def test_it_strikes_from_where_an_ally_stands(scene):
    echo = "{name: Echo, area: around 1.5 m, from: allies, affects: foes, damage: 9}"
    cast = (ada(echo, more="at: A1"), friend("Bo", "at: K6"), foe("Orc", "at: L6"))
    assert hurt(scene("aubaine", *cast, map=FIELD).turn()) == ["Orc"]


def test_it_draws_a_line_through_two_foes(scene):
    fence = "{name: Fence, range: 18 m, area: line 6 m, from: chosen, damage: 9}"
    cast = (ada(fence, more="at: A4"), foe("Orc", "at: H2"), foe("Imp", "at: H5"))
    assert hurt(scene("aubaine", *cast, map=FIELD).turn()) == ["Imp", "Orc"]


def test_it_dashes_through_a_foe(scene):
    lunge = "{name: Lunge, steps: [{dash: 9 m}, {damage: 9, who: crossed}]}"
    fight = scene("aubaine", ada(lunge, more="at: A4"), foe("Orc", "at: D4"), map=FIELD).turn()
    assert (hurt(fight), fight.fight.grid.name(fight["Ada"].square)) == (["Orc"], "E4")


def test_it_leaps_among_foes_to_strike_around_it(scene):
    slam = "{name: Slam, steps: [{leap: 12 m}, {then: {area: around 3 m, damage: 9}}]}"
    cast = (ada(slam, more="at: A4"), foe("Orc", "at: H4"), foe("Imp", "at: I5"))
    assert hurt(scene("aubaine", *cast, map=FIELD).turn()) == ["Imp", "Orc"]


def test_it_has_its_summons_strike(scene):
    totem = "{name: Totem, hp: 5, weapons: [{name: Bolt, damage: 6d6, range: 18 m}]}"
    plant = f"{{name: Plant, cost: bonus action, summon: {{creature: {totem}, acts: false}}}}"
    command = "{name: Command, range: 18 m, strikes: 1, by: summons}"
    assert scene("aubaine", ada(plant, command), foe("Orc")).turn().used == ["Plant", "Command"]


@pytest.mark.parametrize(("borne", "used"), [("conditions: [Rage]", ["Hush"]), ("", [])])
def test_it_dispels_only_what_is_there(scene, borne, used):
    rage = "conditions: [{name: Rage, harmful: false, modifiers: [{to: damage, bonus: 9}]}]"
    hush = ada("{name: Hush, dispels: helpful}")
    assert scene("aubaine", hush, foe("Orc", borne), more=rage).turn().used == used


@pytest.mark.parametrize(("extra", "lost", "energy"), [(8, 17, 7), (0, 9, 9)])
def test_it_pays_for_an_optional_part_only_if_that_is_worth_it(scene, extra, lost, energy):
    part = f"{{damage: {extra}, optional: true, consumes: {{energy: 2}}}}"
    fight = scene("aubaine", ada(f"{{name: Bolt, steps: [{{damage: 9}}, {part}]}}"), foe("Orc"))
    assert (fight.turn()["Orc"].hp, fight["Ada"].count("energy")) == (60 - lost, energy)


def test_it_slides_a_foe_into_its_zone(scene):
    coals = "{name: Coals, range: 15 m, area: circle 1.5 m, zone: {damage: 5, turns: 3}}"
    gust = "{name: Gust, cost: free, range: 15 m, slide: 4.5 m}"
    table = Skirmish("aubaine", ada(coals, gust, more="at: A4"), foe("Orc", "at: F4"), map=FIELD)
    assert table.do("use Coals toward F7").do("auto", dice=None)["Orc"].at in ("F7", "F6")


@pytest.mark.parametrize("game", ["aubaine", "cardenveil", "nx", "plaies"])
def test_a_hero_wins_more_with_stacks_to_build_and_spend(game):
    def wins(*abilities):
        hero = f"name: Ada, side: heroes, hp: 30, {SWORD}, abilities: [{', '.join(abilities)}]"
        orc = "name: Orc, side: foes, hp: 90, weapons: [{name: Axe, damage: 3d8}]"
        duel = Skirmish(game, hero, orc, more=EMBERS).encounter
        return simulate(duel, fights=15, seed=1, workers=1).sides["heroes"].rate

    kindle = "{name: Kindle, cost: free, target: self, inflicts: {condition: Embers, level: 5}}"
    assert wins(kindle, FLARE.replace("2 *", "10 *").replace("range: 9 m,", "")) > wins() + 0.3
