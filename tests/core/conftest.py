import pytest

from fracas.testing import Skirmish


@pytest.fixture
def fight_with():
    """Ada, who has these abilities, acts before an Orc. Both have 22 HP and AC 12."""

    def build(abilities, ada="", orc="", *others, **encounter):
        return Skirmish(
            "aubaine",
            f"name: Ada, side: heroes, initiative: 20, abilities: [{abilities}], hp: 22, {ada}",
            f"name: Orc, side: foes, initiative: 10, hp: 22, {orc}",
            *others,
            **encounter,
        )

    return build
