"""A condition that the game lacks is answered with those that it has."""

import pytest

from fracas import InputError
from fracas.testing import Skirmish


def refusal(system, condition):
    howl = f"abilities: [{{name: Howl, inflicts: {condition}}}]"
    with pytest.raises(InputError) as raised:
        Skirmish(system, f"name: Ada, side: heroes, hp: 9, {howl}")
    return raised.value.say("en")


def test_the_list_is_in_one_language_without_marks_and_says_how_to_write_one():
    said = refusal("aubaine", "poison")
    assert all(word in said for word in ("prone", "“effect”"))
    assert not any(word in said for word in ("fading HP", "Poisse", "à terre"))


def test_a_slip_is_put_right():
    assert "Did you mean “stunned”?" in refusal("aubaine", "stuned")
