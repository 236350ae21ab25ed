import os
import subprocess
import sys

import pytest

from fracas.errors import InputError
from fracas.files.encounters.check_summary import summary
from fracas.files.encounters.uploads import read_upload


def _bytes(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


@pytest.fixture
def understood():
    """What `fracas check` makes of these files, by name."""
    return lambda files, system=None: summary(read_upload(_bytes(files), system))


@pytest.fixture
def complaint():
    """The lines of the error that these files get. It must have words in both languages."""

    def lines(files, system=None):
        with pytest.raises(InputError) as caught:
            read_upload(_bytes(files), system)
        assert caught.value.say("fr") != caught.value.say("en")
        return caught.value.say("en").splitlines()

    return lines


@pytest.fixture
def command(tmp_path):
    def run(*arguments, **options):
        return subprocess.run(
            [sys.executable, "-c", "from fracas.cli import main; main()", *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ,
            **options,
        )

    return run
