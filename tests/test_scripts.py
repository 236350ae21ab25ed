"""What scripts/start and scripts/install ask of pip, which a shell script stands in for."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYTHON = """#!/bin/sh
[ "$3" = install ] || exit 0
shift 5
echo "${FRACAS_COMPILE:+compile }$*" >>asked
[ -z "${FRACAS_COMPILE:-}" ] || [ ! -e no-compiler ]
"""
FRACAS = '#!/bin/sh\nprintf "%s\\n" "$PWD" "$@"\n'


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        files = dict.fromkeys(("pyproject.toml", "setup.py", "src/a.py", "build_backend/b.py"), "")
        for name, text in (
            files | {".venv/bin/python": PYTHON, ".venv/bin/fracas": FRACAS}
        ).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
            (folder / name).chmod(0o755)

    def run(self, script, *arguments):
        """From the folder above. Gives what pip was asked to install."""
        asked = self.folder / "asked"
        asked.write_text("")
        self.last = subprocess.run(
            [self.folder / "scripts" / script, *arguments],
            cwd=self.folder.parent,
            env=os.environ | {"FRACAS_COMPILE": ""},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        return asked.read_text().splitlines()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "jeux de rôle")


def test_start_installs_once_and_again_when_the_dependencies_change(checkout):
    assert checkout.run("start") == ["--editable ."]
    (checkout.folder / "src/a.py").write_text("changed")
    assert checkout.run("start") == []
    (checkout.folder / "pyproject.toml").write_text("changed")
    assert checkout.run("start") == ["--editable ."]


def test_start_serves_from_the_folder_it_was_called_in(checkout, tmp_path):
    checkout.run("start", "my fight.yaml", "--compile", "--lan")
    assert checkout.last.stdout.splitlines() == [str(tmp_path), "serve", "my fight.yaml", "--lan"]


def test_a_compiled_install_lasts_and_follows_the_source(checkout):
    checkout.run("start")
    assert checkout.run("start", "--compile") == ["compile ."]
    assert checkout.run("start", "--compile") == checkout.run("start") == []
    (checkout.folder / "src/a.py").write_text("changed")
    assert checkout.run("start") == ["compile ."]


def test_the_tests_never_run_on_a_compiled_copy(checkout):
    checkout.run("install", "dev")
    checkout.run("start", "--compile")
    assert checkout.run("install", "dev") == ["--editable .[dev]"]
    assert checkout.run("start") == []


@pytest.mark.parametrize(("language", "word"), [("en", "C compiler"), ("fr", "compilateur C")])
def test_with_no_compiler_the_table_opens_all_the_same(checkout, monkeypatch, language, word):
    monkeypatch.setenv("FRACAS_LANG", language)
    (checkout.folder / "no-compiler").touch()
    assert checkout.run("start", "--compile") == ["compile .", "--editable ."]
    assert word in checkout.last.stderr
    assert "serve" in checkout.last.stdout
    assert checkout.run("start") == []


@pytest.mark.parametrize(("setting", "tries"), [("", ["", "0"]), ("1", ["1"])])
def test_a_compile_that_fails_after_the_probe_gives_a_pure_wheel(monkeypatch, setting, tries):
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.setenv("FRACAS_COMPILE", setting)
    backend, tried = import_module("build_backend"), []

    def build(*_):
        tried.append(os.environ["FRACAS_COMPILE"])
        return "pure.whl" if tried[-1] == "0" else sys.exit("error: out of memory")

    monkeypatch.setattr(backend.build_meta, "build_wheel", build)
    with suppress(SystemExit):
        backend.build_wheel("dist")
    assert tried == tries
