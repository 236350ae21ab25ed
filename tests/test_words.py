import pytest

import fracas
from fracas.locales import Words


@pytest.mark.parametrize(
    ("name", "said"),
    [("Eudes", "d’Eudes"), ("Élise", "d’Élise"), ("Ysolde", "d’Ysolde"), ("Yann", "de Yann")],
)
def test_french_elides_before_a_vowel(name, said):
    assert Words("fr")("event.turn", who=name) == f"Au tour {said}."


def test_zero_is_singular_in_french_only():
    assert Words("fr")("prompt.movement", count=0) == "0 case"
    assert Words("en")("prompt.movement", count=0) == "0 squares"


def test_braces_in_a_name_stay_text():
    assert Words("en")("event.turn", who="{who.__class__}") == "{who.__class__}’s turn."


@pytest.mark.parametrize(("wish", "spoken"), [("FR", "fr"), ("fr_CA", "fr"), ("de", "en")])
def test_any_language_can_be_asked_for(wish, spoken):
    def opening(language):
        return fracas.Table(fracas.example("nx", language), seed=1, language=language).log()

    assert opening(wish) == opening(spoken)
    assert opening("fr") != opening("en")
