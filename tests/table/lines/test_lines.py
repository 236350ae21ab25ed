import pytest

from fracas import RefusedError
from fracas.testing import Skirmish


@pytest.fixture
def fight():
    return Skirmish(
        "aubaine",
        """name: Maëlle, side: heroes, at: A1, initiative: 9,
           weapons: [{name: Épée +1, damage: 1d8}, {name: Arc, damage: 1d6, range: 9 m}]""",
        "name: Bandit, side: foes, count: 2, at: [B1, F1], hp: 10, initiative: 1",
        "name: 'Man with axe: elder', side: foes, at: A2, hp: 10, initiative: 1",
    )


@pytest.mark.parametrize(
    "line",
    [
        "attack Bandit 1",
        "  ATTACK   bandit 1 WITH epee +1 ",
        "maelle : attaquer Bandit 1 avec Épée +1",
        "attack with Épée +1 Bandit 1",
    ],
)
def test_a_line_reads_in_any_case_accent_order_or_language(fight, line):
    assert fight.do(line, dice="6 6 8")["Bandit 1"].hp == 2


def test_a_name_can_hold_the_words_and_signs_of_commands(fight):
    fight.do("attack Man with axe: elder with Arc", dice="6 6 6")
    assert fight["Man with axe: elder"].hp == 4
    fight.do("force Man with axe: elder: dodge")
    assert fight["Man with axe: elder"].marks == ["dodging"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("atack Bandit 1", "Did you mean “attack”"),
        ("attack Bandt 2", "Did you mean “Bandit 2”"),
        ("attack Bandit 1 with Ark", "Did you mean “Arc”"),
        ("Mael: end", "Did you mean “Maëlle”"),
        ("attack", r"Write: attack CREATURE \[with WEAPON\]"),
        ("condition Bandit 1 proan", "Did you mean “prone”"),
        ("damage Bandit 1 -3", "not a whole number from 0"),
        ("move ZZ99", "The map runs from A1 to"),
        ("end now", "“now” is not understood"),
        ("note \x1b[2J", "printable characters"),
        ("note " + "a" * 20_000, "at most 20000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_that_cannot_be_read_says_how_to_mend_it(fight, line, said):
    with pytest.raises(RefusedError, match=said):
        fight.do(line)


def test_a_refusal_names_the_rule_and_what_would_be_legal(fight):
    with pytest.raises(RefusedError) as refusal:
        fight.do("attack Bandit 2")
    assert refusal.value.rule == "aubaine.attack"
    assert "attack Bandit 2 with Arc" in str(refusal.value)
    assert "est à plus d’une case" in refusal.value.say("fr")


def test_every_legal_line_is_listed_and_no_other(fight):
    legal = fight.table.legal()
    assert "Maëlle: attack Bandit 2 with Arc" in legal
    assert "Maëlle: attack Bandit 2 with Épée +1" not in legal
