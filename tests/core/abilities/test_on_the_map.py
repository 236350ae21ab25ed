"""Moves, auras, terrain and origins. A square is 1.5 m, and Ada stands at A2."""

import pytest

YARD = " ".join(["." * 10] * 3)


@pytest.fixture
def yard(fight_with):
    def build(abilities, ada="", orc="at: E2", bram="at: B1", **encounter):
        other = f"name: Bram, side: heroes, initiative: 5, hp: 22, {bram}"
        return fight_with(abilities, f"at: A2, {ada}", orc, other, map=YARD, **encounter)

    return build


def test_a_leap_ends_beside_its_target(yard):
    fight = yard("{name: Pounce, range: 9 m, leap: 9 m, to: target, damage: 2}")
    assert (fight.do("use Pounce on Orc")["Ada"].at, fight["Orc"].hp) == ("D2", 20)


def test_who_cannot_move_teleports_but_does_not_leap(yard):
    abilities = "{name: Hop, leap: 3 m}, {name: Blink, teleport: 3 m}"
    fight = yard(abilities, "conditions: [immobilised]")
    assert fight.refuses("use Hop toward C2")
    assert fight.do("use Blink toward C2")["Ada"].at == "C2"


def test_a_dash_goes_through_creatures_and_provokes_nothing(yard):
    fight = yard("{name: Ram, steps: [{dash: 9 m}, {damage: 3, who: crossed}]}")
    fight.do("use Ram toward G2")
    assert (fight["Ada"].at, fight["Orc"].hp, fight["Bram"].hp) == ("G2", 19, 22)


def test_two_creatures_trade_squares(yard):
    fight = yard("{name: Trade, range: 3 m, swap: true}").do("use Trade on Bram")
    assert (fight["Ada"].at, fight["Bram"].at) == ("B1", "A2")


def test_a_slide_goes_where_its_user_says(yard):
    fight = yard("{name: Nudge, range: 9 m, slide: 3 m}").do("use Nudge on Orc")
    assert fight.question["options"][0] == "E"
    assert fight.do("N")["Orc"].at == "E1"


def test_a_line_carries_to_its_end(yard):
    fight = yard("{name: Flood, area: line 12 m, slide: 12 m, to: area end}")
    assert fight.do("use Flood toward E2")["Orc"].at == "I2"


def test_a_push_is_refused_by_a_trigger(yard):
    rooted = "at: E2, abilities: [{name: Roots, when: being pushed, cancel: true}]"
    fight = yard("{name: Gale, range: 9 m, push: 3 m}", orc=rooted).do("use Gale on Orc")
    assert fight["Orc"].at == "E2"


def test_being_pushed_is_a_move(yard):
    more = "conditions: [{name: Braced up, ends_on: moved}]"
    fight = yard(
        "{name: Gale, range: 9 m, push: 3 m}", orc="at: E2, conditions: Braced up", more=more
    )
    assert fight.do("use Gale on Orc")["Orc"].marks == []


def test_an_aura_follows_its_owner_while_it_stands(yard):
    fight = yard("", "traits: [{name: Drum, aura: 3 m, resistances: [fire]}]")
    assert fight.do("damage Bram 4 fire")["Bram"].hp == 20
    assert fight.do("move E3", "damage Bram 4 fire")["Bram"].hp == 16
    assert fight.do("place Bram D3")["Bram"].marks == ["Drum"]
    assert fight.do("damage Ada 22")["Bram"].marks == []


def test_an_aura_slows_foes_alone(yard):
    briars = "traits: [{name: Briars, aura: {within: 3 m, affects: foes, difficult: true}}]"
    fight = yard("", briars).do("move A3", "end", "move B3")
    assert (fight["Ada"].movement, fight["Orc"].movement) == (5, 1)


def test_the_sure_footed_pay_nothing_more(yard):
    mire = "{name: Mire, area: around 6 m, affects: anyone, terrain: {difficult: true}}"
    assert yard(mire).do("use Mire", "move C2")["Ada"].movement == 2
    sure = "traits: [{name: Goat, flags: [sure footed]}]"
    assert yard(mire, sure).do("use Mire", "move C2")["Ada"].movement == 4


def test_a_wall_stops_moves_and_aiming_until_it_ends(yard):
    wall = "area: line 4.5 m, from: chosen, range: 9 m, terrain: {wall: true, opaque: true}"
    dart = "{name: Dart, cost: free, range: 9 m, damage: 1}"
    fight = yard(f"{{name: Wall, {wall}}}, {dart}")
    assert fight.refuses("use Wall toward C3")
    fight.do("use Wall from C1 toward C3")
    assert (fight.refuses("move D2"), fight.refuses("use Dart on Orc")) == (
        "core.grid",
        "core.sight",
    )
    assert fight.do(*["end"] * 6, "move D2")["Ada"].at == "D2"


def test_a_terrain_gives_an_effect_only_within_it(yard):
    road = "terrain: {effect: {modifiers: [{to: speed, times: 2}]}}"
    fight = yard(f"{{name: Road, area: around 1.5 m, affects: self, {road}}}").do("use Road")
    assert fight["Ada"].movement == 12
    assert fight.do("move C3")["Ada"].movement == 4


def test_an_area_spreads_from_a_marker(yard):
    drop = "{name: Drop, cost: free, range: 9 m, marker: Keg}"
    blow = "{name: Blow, area: around 1.5 m, from: {marker: Keg}, damage: 5}"
    fight = yard(f"{drop}, {blow}")
    assert fight.refuses("use Blow")
    fight.do("use Drop toward F2", "use Blow")
    assert (fight["Orc"].hp, fight["Bram"].hp) == (17, 22)


def test_a_summons_is_commanded_cast_from_and_spent(yard):
    imp = "{name: Imp, hp: 3, weapons: [{name: Claw, damage: 2}]}"
    abilities = f"""
        {{name: Call, cost: free, range: 9 m, summon: {{creature: {imp}, acts: false}}}},
        {{name: Sic, cost: free, range: 9 m, strikes: 1, by: summons}},
        {{name: Touch, cost: free, from: summons, damage: 1}},
        {{name: Reap, consumes: {{summons: all}}, temporary_hp: 4 * spent}}"""
    fight = yard(abilities).do("use Call toward F2")
    assert fight.do("use Sic on Orc", dice="9 9").do("use Touch on Orc")["Orc"].hp == 19
    assert fight.do("end").state["active"] == "Orc"
    fight.do("end", "end", "use Reap")
    assert (fight["Ada"].counters["temporary_hp"], len(fight.state["combatants"])) == (4, 3)


def test_a_foe_who_comes_near_is_met_once(yard):
    spear = "{name: Set, when: {event: entering, who: foes, within: 3 m}, damage: 2}"
    assert yard(spear).do("end", "move B3", "move B2")["Orc"].hp == 20


@pytest.mark.parametrize(
    ("keys", "line", "healed"),
    [
        ("", "", ["Orc", "Bram"]),
        ("target: ally", "", ["Bram"]),
        ("target: foe", "", ["Orc"]),
        ("affects: [self, allies]", "", ["Ada", "Bram"]),
        ("affects: chosen", "on Orc, Ada", ["Ada", "Orc"]),
    ],
)
def test_an_area_affects_whom_it_says(yard, keys, line, healed):
    fight = yard(f"{{name: Dew, area: around 9 m, heal: 1, {keys}}}").do(f"use Dew {line}")
    assert [e["whom"] for e in fight.events if e["kind"] == "heal"] == healed


def test_a_reaction_that_needs_aiming_offers_whole_lines(yard):
    blink = "{name: Blink, cost: reaction, when: being hit, teleport: 3 m}"
    fight = yard(blink, orc="at: B2").do("end").do("attack Ada", dice="9 9 1")
    assert "use Blink toward A1" in fight.table.legal()
    assert fight.do("use Blink toward C3")["Ada"].at == "C3"


@pytest.mark.parametrize("lines", [["use Blink toward C3"], ["use Blink", "use Blink toward C3"]])
def test_among_several_it_is_aimed_at_once_or_next(yard, lines):
    blink = "{name: Blink, cost: reaction, when: being hit, teleport: 3 m}"
    sigh = "{name: Sigh, cost: reaction, when: being hit, heal: 1}"
    fight = yard(f"{blink}, {sigh}", orc="at: B2").do("end").do("attack Ada", dice="9 9 1")
    assert (fight.do(*lines)["Ada"].at, fight.question) == ("C3", None)


def test_an_attack_with_the_weapon_keeps_its_own_range(yard):
    fight = yard("{name: Lash, with_weapon: true, range: 6 m}")
    assert fight.do("use Lash on Orc", dice="9 9 3")["Orc"].hp == 19


def test_the_square_that_a_wall_starts_from_counts_in_its_length(yard):
    fight = yard("{name: Wall, area: line 3 m, from: chosen, range: 9 m, terrain: {wall: true}}")
    (wall,) = fight.do("use Wall from C1 toward C3").state["zones"]
    assert (wall["squares"], wall["wall"]) == (["C1", "C2"], True)
