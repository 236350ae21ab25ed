"""Labels, explosions and warnings reach the commands, the table, files and saves."""

from fractions import Fraction

import pytest

import fracas
from fracas.dice import parse
from fracas.errors import InputError
from fracas.locales import Words
from fracas.table.seats import Seat
from fracas.table.wording import dice_in_words
from fracas.testing import Skirmish

ORC = "name: Orc, side: foes, hp: 40, initiative: 1, react: never"


def armed(damage):
    ada = f"name: Ada, side: heroes, hp: 9, weapons: [{{name: Rod, damage: '{damage}'}}]"
    return Skirmish("nx", ada, ORC)


def test_a_d6_that_explodes_on_five_and_six():
    odds = fracas.dice_odds("1d6!>=5")
    # 7 is 5 + 2 or 6 + 1. 12 is 5 + 5 + 2 or 5 + 6 + 1 or 6 + 5 + 1. The mean is 3.5 / (2 / 3).
    chances = [odds.outcomes.get(total, 0) for total in (4, 5, 6, 7, 12)]
    assert chances == [Fraction(1, 6), 0, Fraction(1, 36), Fraction(2, 36), Fraction(3, 216)]
    assert float(odds.mean) == pytest.approx(5.25)
    assert 0 < odds.unresolved < 1e-9


def test_odds_that_would_explode_for_too_long_are_refused():
    with pytest.raises(InputError, match="exact odds"):
        parse("1d100!>=2").outcomes()


@pytest.mark.parametrize("answer", [fracas.roll, fracas.dice_odds])
def test_an_answer_repeats_labels_and_gives_warnings(answer):
    assert answer("8d6 [fire] # ouch").say("en").startswith("8d6 [fire] # ouch")
    assert "counts successes" in answer("5d10>=8").say("en")
    assert "« 4d6ro1kh3 »" in answer("4d6kh3ro1").say("fr")


def test_the_table_keeps_a_label_as_it_was_typed():
    fight = armed("1d6").do("roll 2d6 [strength] + 1 # why: 2d6kh1, please", dice="3 4")
    assert (fight.events[0]["what"], fight.events[0]["amount"]) == (
        "2d6 [strength] + 1 # why: 2d6kh1, please",
        8,
    )
    assert dice_in_words("2d6 [strength] # strength", Words("fr")) == "2d6 [strength] # strength"


def test_the_table_warns_whoever_typed_the_dice():
    fight = armed("1d6").do("Orc: roll 2d10>=8 openly", dice="4 4")
    assert (fight.happened, fight.events[0]["amount"]) == (["rolls", "dice_totalled"], 1)
    assert [event["kind"] for event in fight.table.live.latest_events(Seat(0))] == ["rolls"]
    rod = "weapons: [{name: Rod, damage: 4d6kh3ro1}]"
    assert "dice_reordered" in fight.do(f"edit Ada {rod}").happened
    assert "dice_reordered" in fight.do(f"add {{name: Imp, hp: 3, {rod}}}").happened


@pytest.mark.parametrize(
    ("damage", "warning"),
    [("5d10>=8", "counts successes"), ("4d6kh3ro1", "4d6ro1kh3"), ("8d6 [feu]", "only a label")],
)
def test_a_file_warns_and_names_the_creature(damage, warning):
    (said,) = armed(damage).encounter.warnings
    assert said.startswith("Ada: ")
    assert warning in said


def test_an_abilitys_dice_and_a_conditions_are_looked_over_too():
    bolt = "abilities: [{name: Bolt, steps: [{damage: '4d6kh3ro1 [twice]'}]}]"
    hexed = "conditions: [{name: Hexed, modifiers: [{to: damage, bonus: 3d6>=5}]}]"
    warnings = Skirmish("nx", f"{ORC}, {bolt}", more=hexed).encounter.warnings
    assert [said.partition(":")[0] for said in warnings] == ["Hexed", "Orc"]


def test_explosions_and_labels_survive_a_save(tmp_path):
    path = tmp_path / "fight.fracas"
    fracas.Table(armed("1d6!>=5 [sparks]").encounter, seed=1, save=path).do("roll 3 # luck")
    table = fracas.Table.resume(path, language="en")
    assert table.live.journal.last.events[0]["what"] == "3 # luck"
    assert "[sparks]" in table.live.fight.fighters[0].sheet.source
    table.do("dice 15 5 6 2")
    table.do("attack Orc")
    assert table.state["combatants"]["Orc"]["hp"] == 40 - 13
