import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

DUEL = """\
system: aubaine
name: Duel
map: |
  ......
  ......
combatants:
  - {name: Éloi, side: heroes, at: A1, hp: 10, weapons: [{name: Club, damage: 1d6}]}
  - {name: Orc, side: foes, at: B1, hp: 5, dies_at_zero: true}
"""


@pytest.fixture
def duel(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(DUEL, encoding="utf-8")
    return str(path)


@pytest.fixture
def run():
    """Run `fracas` as a user's script would. `states` is each line of output, as JSON."""

    def run(*arguments, lines=()):
        done = subprocess.run(
            [sys.executable, "-m", "fracas", *arguments],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert "Traceback" not in done.stderr, done.stderr
        states = (
            [json.loads(line) for line in done.stdout.splitlines()] if "--json" in arguments else []
        )
        return SimpleNamespace(
            code=done.returncode, out=done.stdout, err=done.stderr, states=states
        )

    return run
