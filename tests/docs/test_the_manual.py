"""The manual's links and generated pages, and the docstrings of the public names."""

import doctest
import re
import runpy
from importlib import import_module
from pathlib import Path

import pytest

import fracas

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def test_the_docstrings_give_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    homes = {getattr(fracas, name).__module__ for name in fracas.__all__}
    modules = [import_module(name) for name in {"fracas", "fracas.testing.skirmish", *homes}]
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    results = [doctest.testmod(module, optionflags=flags) for module in modules]
    assert (sum(r.failed for r in results), sum(r.attempted for r in results) > 10) == (0, True)


@pytest.mark.parametrize("name", [name for name in fracas.__all__ if not name.endswith("Error")])
def test_every_public_name_has_an_example(name):
    assert ">>>" in getattr(fracas, name).__doc__


def test_the_package_introduces_every_public_name_and_knows_its_version():
    assert all(f"`{name}`" in fracas.__doc__ for name in fracas.__all__)
    assert f'version = "{fracas.__version__}"' in (ROOT / "pyproject.toml").read_text("utf-8")


def test_every_link_leads_somewhere():
    for page in PAGES:
        for link in re.findall(r"(?:\]\(|src=\")(?!https?:)([^)#\"]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_the_reference_is_up_to_date():
    for name, text in runpy.run_path(str(ROOT / "scripts" / "reference.py"))["pages"]().items():
        written = (ROOT / "docs" / "reference" / name).read_text("utf-8")
        assert written == text, "run: python scripts/reference.py"
