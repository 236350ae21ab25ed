import pytest

from fracas.files.encounters.uploads import read_upload


@pytest.fixture
def encounter():
    """Each creature is an entry of `combatants`, without its outer braces."""

    def read(system, *creatures, more=""):
        listed = "".join(f"- {{{creature}}}\n" for creature in creatures)
        return read_upload(
            {"fight.yaml": f"system: {system}\n{more}\ncombatants:\n{listed}".encode()}
        )

    return read
