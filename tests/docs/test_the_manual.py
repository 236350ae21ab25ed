"""Every `pycon`, `yaml` and `console` block of the manual is run. `sh` is for setting up."""

import doctest
import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import fracas

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
# Stands for any file of the reader's own that an example names.
THEIR_FIGHT = """\
system: nx
combatants:
  - {name: Ada, side: heroes, hp: 12, weapons: [{name: Sword, damage: 1d8}]}
  - {name: Wolf, side: foes, hp: 9, weapons: [{name: Bite, damage: 1d6}]}
"""


def blocks(page, language):
    text = page.read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def provide_files(text):
    for name in re.findall(r"[\w-]+\.yaml", text):
        if not Path(name).exists() and not re.search(rf"-o {name}", text):
            Path(name).write_text(THEIR_FIGHT, encoding="utf-8")


@pages_with("pycon")
def test_the_python_sessions_give_what_they_show(page):
    text = "\n".join(blocks(page, "pycon"))
    provide_files(text)
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pages_with("yaml")
def test_the_encounters_open_at_the_table(page):
    for text in blocks(page, "yaml"):
        Path("example.yaml").write_text(text, encoding="utf-8")
        assert fracas.Table("example.yaml").state["round"] == 1


@pages_with("console")
def test_the_commands_succeed(page):
    text = "\n".join(blocks(page, "console"))
    provide_files(text)
    for line in re.findall(r"^\$ (.*)", text, re.MULTILINE):
        program, *arguments = shlex.split(line, comments=True)
        command = [sys.executable, "-m", program, *arguments]
        done = subprocess.run(command, input="", capture_output=True, encoding="utf-8")
        assert done.returncode == 0, f"{line}\n{done.stderr}"


def test_the_docstrings_give_what_they_show():
    homes = {getattr(fracas, name).__module__ for name in fracas.__all__}
    modules = [import_module(name) for name in {"fracas", "fracas.testing.skirmish", *homes}]
    results = [doctest.testmod(module, optionflags=FLAGS) for module in modules]
    assert (sum(r.failed for r in results), sum(r.attempted for r in results) > 10) == (0, True)


def test_every_link_leads_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_the_reference_is_up_to_date():
    for name, text in runpy.run_path(str(ROOT / "scripts" / "reference.py"))["pages"]().items():
        written = (ROOT / "docs" / "reference" / name).read_text("utf-8")
        assert written == text, "run: python scripts/reference.py"
