"""Sleep, sight, Specialities, Glyphs, and damage of several types."""

import pytest

from fracas.errors import InputError

DOMAINS = ("fire", "water", "wind", "earth", "lightning")
RUNES = ", ".join(
    f"{{name: {each}, cost: free, target: self, tags: [spell, {each}], inflicts: glyph}}"
    for each in DOMAINS
)


def domains(fight):
    effects = fight.table.live.fight.fighters[0].effects
    return [each.note for each in effects if each.condition.id == "glyph_of"]


@pytest.mark.rule("aubaine.sleepless")
@pytest.mark.parametrize("tag", ["undead", "artificial", "mort-vivant"])
def test_the_sleepless(duel, tag):
    fight = duel("abilities: [{name: Lull, inflicts: asleep}]", f"tags: [{tag}]")
    assert fight.do("use Lull on Orc")["Orc"].conditions == []


@pytest.mark.rule("aubaine.blind")
def test_the_blinded_fail_a_roll_that_rests_on_sight(duel):
    fight = duel("conditions: [blinded]").do("check spirit + perception against 10", "yes")
    assert fight.happened[-2:] == ["cannot_succeed", "fails"]
    assert "succeeds" in fight.do("check strength + athletics against 10", dice="9 9 9").happened


@pytest.mark.rule("aubaine.speciality")
def test_a_speciality_has_an_advantage(duel, total):
    fight = duel("speciality: [Knots], aptitudes: {Knots: 2}")
    assert total(fight.do("check dexterity + knots", dice="2 5 11")) == 5 + 11 + 2
    assert total(fight.do("check dexterity + stealth", dice="2 5")) == 7


def test_a_speciality_is_invented(duel):
    with pytest.raises(InputError, match="expertise"):
        duel("speciality: [stealth]")


@pytest.mark.rule("aubaine.glyphs")
def test_one_glyph_for_each_domain_and_a_fifth_replaces_one(duel, stacks):
    fight = duel(f"abilities: [{RUNES}]").do("use fire", "use fire")
    assert stacks(fight["Ada"]) == {"glyph": 1}
    fight.do("use water", "use wind", "use earth", "use lightning", "water")
    assert stacks(fight["Ada"]) == {"glyph": 4}
    assert domains(fight) == ["fire", "wind", "earth", "lightning"]
    assert domains(fight.do("end", "end", "end")) == []


@pytest.mark.rule("aubaine.glyphs")
def test_the_oldest_glyph_is_spent_first(duel):
    burn = "{name: Burn, consumes: {glyph: 1}, damage: 1}"
    fight = duel(f"abilities: [{RUNES}, {burn}]").do("use fire", "use wind", "use Burn on Orc")
    assert domains(fight) == ["wind"]


@pytest.mark.rule("aubaine.mixed-damage")
@pytest.mark.parametrize(
    ("change", "lost"),
    [("bonus: -1", 6 - 1 + 2), ("bonus: -2, when: fire", 6 + 1), ("bonus: -9, when: fire", 6)],
)
def test_six_slashing_and_four_fire_on_the_fire_resistant(duel, change, lost):
    ada = """weapons: [{name: Axe, damage: 1d6, type: slashing}],
        abilities: [{name: Brand, with_weapon: true, damage: 1d4, type: fire}]"""
    orc = f"resistances: [fire], traits: [{{name: Hide, modifiers: [{{to: damaged, {change}}}]}}]"
    fight = duel(ada, orc).do("use Brand on Orc", dice="9 9 6 4")
    assert fight["Orc"].hp == 30 - lost
    assert fight.happened.count("damage") == 1
