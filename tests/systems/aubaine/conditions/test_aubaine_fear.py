import pytest

pytestmark = pytest.mark.rule("aubaine.more-states")


@pytest.mark.parametrize("move", ["teleport", "leap", "dash"])
def test_no_skill_carries_the_frightened_nearer(duel, move):
    fight = duel(f"at: C1, abilities: [{{name: Go, {move}: 6 m}}]", "at: H1")
    assert fight.do("condition Ada frightened from Orc").refuses("use Go at E1") == (
        "aubaine.more-states"
    )
    assert fight.do("use Go at A1")["Ada"].at == "A1"


def test_the_frightened_swap_places_with_nobody_who_is_nearer(duel):
    bo = "name: Bo, side: heroes, hp: 9, initiative: 1, at: E1"
    fight = duel("at: C1, abilities: [{name: Go, range: 6 m, swap: true}]", "at: H1", bo)
    fight.do("condition Ada frightened from Orc")
    assert fight.refuses("use Go on Bo") == "aubaine.more-states"
