"""Which build simulations get. A folder with the right name stands for a finished one."""

import sys

import pytest

from fracas import compiled_build


@pytest.fixture
def source(tmp_path, monkeypatch):
    (tmp_path / "src/fracas").mkdir(parents=True)
    (tmp_path / "setup.py").touch()
    monkeypatch.setattr(compiled_build, "CHECKOUT", tmp_path)
    monkeypatch.setattr(compiled_build, "HOME", tmp_path / "fast")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "src/fracas/rule.py").write_text("DAMAGE = 1")
    return tmp_path / "src/fracas/rule.py"


def pip(returncode):
    def run(command, **_):
        if not returncode:
            compiled_build.Path(command[command.index("--target") + 1]).mkdir()
        return compiled_build.subprocess.CompletedProcess(command, returncode)

    return run


def test_new_processes_use_the_build_until_the_source_changes(source, monkeypatch):
    before = sys.path.copy()
    monkeypatch.setenv("FRACAS_COMPILE", "")
    monkeypatch.setattr(compiled_build.subprocess, "run", pip(0))
    compiled_build.build()
    compiled_build.use_in_new_processes()
    assert (sys.path, compiled_build.in_use()) == (
        [str(compiled_build.ready()), *before],
        "compiled",
    )
    source.write_text("DAMAGE = 2")
    compiled_build.use_in_new_processes()
    assert (sys.path, compiled_build.ready()) == (before, None)


def test_a_build_that_fails_leaves_the_source_in_use(source, monkeypatch):
    assert compiled_build.in_use() == "source"
    monkeypatch.setenv("FRACAS_COMPILE", "")
    monkeypatch.setattr(compiled_build.subprocess, "run", pip(1))
    compiled_build.build()
    assert compiled_build.ready() is None
    assert compiled_build.in_use() == "compiling"  # until the process that built it ends
