"""Every block of the manual is run, or else checked as `Terminal.do` says."""

import doctest
import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import textwrap
import time
import tomllib
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
import xlsxwriter

import fracas

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/*.md")])
BLOCK = re.compile(r"^( *)(```|~~~)(.*?)\n(.*?)^\1\2$", re.DOTALL | re.MULTILINE)
COMMANDS, ENCOUNTERS = ("console", "sh", "bat"), ("yaml", "yml")
KINDS = {"pycon", "csv", "text", "nginx", *COMMANDS, *ENCOUNTERS}  # tests/web runs nginx

# These stand for the reader's own files, where an example names one.
THEIR_FIGHT = """\
system: nx
combatants:
  - {name: Ada, side: heroes, hp: 12, weapons: [{name: Sword, damage: 1d8}]}
  - {name: Wolf, side: foes, hp: 9, weapons: [{name: Bite, damage: 1d6}]}
"""
AROUND_A_RECIPE = """\
system: aubaine
combatants:
  - {base: Smuggler}
  - base: Bertille
    abilities:
"""
THEIR_SKILL = {
    "id": "GLASXX-001",
    "title": "Glas",
    "activation": "1 Action",
    "range": "9 m",
    "description": "Elle subit 1d6 dégâts de Tonnerre.",
    "upgrades": [{"level": 2, "title": "Bourdon"}],
}
THEIR_FOES = [("Name", "HP", "Weapon", "Damage"), ("Marsh troll", 55, "Claw", "2d6")]

# The `fracas` command, listening on a free port of loopback whatever it is asked.
FRACAS_ON_LOOPBACK = """
import socket
from fracas.cli import main
bind = socket.socket.bind
socket.socket.bind = lambda listener, address: bind(listener, ("127.0.0.1", 0))
main()
"""
DASK_ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
MOST_FIGHTS, MOST_DAYS = 200, 4


def blocks(page, *kinds):
    found = BLOCK.findall(page.read_text("utf-8"))
    return [re.sub(f"(?m)^{indent}", "", text) for indent, _, kind, text in found if kind in kinds]


def pages_with(*kinds):
    pages = [page for page in PAGES if blocks(page, *kinds)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def provide_files(page, text):
    for name in re.findall(r"content: (\w+)", text):
        Path(name, "skills").mkdir(parents=True, exist_ok=True)
        Path(name, "skills", "GLASXX-001.json").write_text(json.dumps(THEIR_SKILL), "utf-8")
    if "examples/day" in text:
        shutil.copytree(ROOT / "examples" / "day", "examples/day")
    for name in re.findall(r"[\w-]+\.yaml", text):
        if not re.search(rf"-o {name}", text):
            Path(name).write_text(THEIR_FIGHT, encoding="utf-8")
    for name, sheet in zip(re.findall(r"[\w-]+\.csv", text), blocks(page, "csv"), strict=False):
        Path(name).write_text(sheet, encoding="utf-8")
    for name, sheet in re.findall(r"([\w-]+\.xlsx)#(\w+)", text):
        with xlsxwriter.Workbook(name) as workbook:
            foes = workbook.add_worksheet(sheet)
            for number, row in enumerate(THEIR_FOES):
                foes.write_row(number, 0, row)


def succeed(*command):
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{shlex.join(map(str, command))}\n{done.stdout}{done.stderr}"
    return done.stdout


def write_script(name, text):
    script = Path(name)
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    script.chmod(0o755)
    return script.absolute()


def written_by(process, name):
    """The file's text, once a process that stays in the background has written it."""
    file = Path(name)
    for _ in range(2400):
        if file.exists() and (text := file.read_text("utf-8")):
            file.unlink()
            return text
        assert process.poll() is None, process.args
        time.sleep(0.05)
    pytest.fail(f"{process.args} did not write {name}")


class Terminal(ExitStack):
    """Types a page's commands in order. What they leave running is stopped at the end."""

    def __init__(self, monkeypatch):
        super().__init__()
        self.monkeypatch = monkeypatch
        self.addresses = {}  # as the manual writes them, and as they are here
        self.table = self.enter_context(ExitStack())
        self.fracas = write_script(
            ".venv/bin/fracas",
            f'exec {shlex.join([sys.executable, "-c", FRACAS_ON_LOOPBACK])} "$@"',
        )
        monkeypatch.setenv("BROWSER", str(write_script("browser", 'printf %s "$1" >opened')))
        monkeypatch.setenv("no_proxy", "127.0.0.1")

    def do(self, line):
        for written, real in self.addresses.items():
            line = line.replace(written, real)
        match shlex.split(line.replace(".venv\\Scripts\\", ""), comments=True):
            case ["fracas", "serve", *arguments]:
                self.serve(self.fracas, "serve", *arguments)
            case ["fracas", *arguments]:
                succeed(sys.executable, "-m", "fracas", *with_few_fights(expanded(arguments)))
            case ["curl", *_]:
                assert json.loads(succeed("sh", "-c", f"{line} --fail-with-body"))
            case ["dask", "scheduler", *arguments]:
                where = ["--port", "0", "--scheduler-file", "scheduler.json"]
                scheduler = self.dask("scheduler", *arguments, *where)
                found = json.loads(written_by(scheduler, "scheduler.json"))
                self.addresses["tcp://HOST:8786"] = found["address"]
            case ["dask", "worker", *arguments]:
                self.dask("worker", *arguments)
            case [".venv/bin/python", script, *arguments] if script.startswith("tests/"):
                self.script_with_two_fights(script, arguments)

            # These would install or compile, which scripts/test does once for them all.
            case ["./scripts/start", *arguments]:  # in full, but for pip
                shutil.copytree(ROOT / "scripts", "scripts", dirs_exist_ok=True)
                shutil.copy(ROOT / "pyproject.toml", ".")
                write_script(".venv/bin/python", "")
                self.serve("./scripts/start", *arguments)
            case ["./scripts/test"]:  # it is what CI runs
                assert "/scripts/test" in (ROOT / ".ci" / "run").read_text("utf-8")
            case ["pip", "install", project]:  # the extra exists, and this run has what it brings
                check_installed(project)
            case ["py", "-m", "venv", _]:  # Windows' name for Python
                succeed(sys.executable, "-m", "venv", "--without-pip", "elsewhere")
            case [".venv/bin/python", "benchmarks/speed.py", *arguments]:  # one short part of it
                shortly = "--build uncompiled --only memory --game nx --tactics simple --fights 100"
                succeed(sys.executable, ROOT / "benchmarks/speed.py", *arguments, *shortly.split())
            case words:
                assert not words, f"Terminal.do cannot run this yet: {line}"

    def serve(self, *command):
        """In place of the last table. The browser must be sent to a page that answers."""
        self.table.close()
        server = background(self.table, *command)
        opened = urlsplit(written_by(server, "opened"))
        assert httpx.get(opened.geturl(), follow_redirects=True, timeout=60).is_success
        self.addresses["127.0.0.1:8420"] = opened.netloc
        self.monkeypatch.setenv("TOKEN", opened.path.rpartition("/")[2])

    def dask(self, *arguments):
        return background(self, sys.executable, "-m", "dask", *arguments, *DASK_ON_LOOPBACK)

    def script_with_two_fights(self, script, arguments):
        simulate = fracas.simulate
        with self.monkeypatch.context() as patch:
            patch.setattr(fracas, "simulate", lambda *a, **k: simulate(*a, **k | {"fights": 2}))
            patch.setattr(sys, "argv", [script, *arguments])
            runpy.run_path(str(ROOT / script), run_name="__main__")


def background(stack, *command):
    process = stack.enter_context(subprocess.Popen(command, stdin=subprocess.DEVNULL))
    stack.callback(process.terminate)
    return process


def expanded(arguments):
    return [
        str(each)
        for word in arguments
        for each in (sorted(Path().glob(word)) if word.endswith("*.yaml") else [word])
    ]


def with_few_fights(arguments):
    most = MOST_DAYS if "--against" in arguments else MOST_FIGHTS
    return [
        str(min(int(word), most)) if before in ("-n", "--fights") else word
        for before, word in zip(["", *arguments], arguments, strict=False)
    ]


def check_installed(what):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extra = re.fullmatch(r"\.(?:\[(\w+)\])?", what)[1]
    for wanted in project["optional-dependencies"][extra] if extra else project["dependencies"]:
        assert version(re.match(r"[\w.-]+", wanted)[0])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_block_is_of_a_kind_that_is_run(page):
    text = page.read_text("utf-8")
    assert {kind for _, _, kind, _ in BLOCK.findall(text)} <= KINDS
    assert "```" not in BLOCK.sub("", text)


@pages_with("pycon")
def test_the_python_sessions_give_what_they_show(page):
    text = "\n".join(blocks(page, "pycon"))
    provide_files(page, text)
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert test.examples
    assert runner.run(test).failed == 0


@pages_with(*ENCOUNTERS)
def test_the_encounters_open_at_the_table(page):
    for text in blocks(page, *ENCOUNTERS):
        provide_files(page, text)
        whole = AROUND_A_RECIPE + textwrap.indent(text, " " * 6) if text[0] == "-" else text
        Path("example.yaml").write_text(whole, encoding="utf-8")
        assert fracas.Table("example.yaml").state["round"] == 1


@pages_with("csv")
def test_each_row_of_the_sheets_is_a_creature(page):
    for text in blocks(page, "csv"):
        Path("sheet.csv").write_text(text, encoding="utf-8")
        told = succeed(sys.executable, "-m", "fracas", "check", "sheet.csv", "--system", "aubaine")
        assert all(re.match(r"[^;,]+", row)[0] in told for row in text.splitlines()[1:])


@pages_with(*COMMANDS)
def test_the_commands_succeed(page, monkeypatch):
    lines = []
    for _, _, kind, text in BLOCK.findall(page.read_text("utf-8")):
        if kind in COMMANDS:
            lines += re.findall(r"(?m)^ *\$ (.*)", text) if kind == "console" else text.splitlines()
    assert lines
    provide_files(page, "\n".join(lines))
    with Terminal(monkeypatch) as terminal:
        for line in lines:
            terminal.do(line)


@pages_with("text")
def test_the_synopses_name_flags_that_exist(page):
    for line in "".join(blocks(page, "text")).splitlines():
        synopsis = re.match(r"fracas((?: [a-z]+)+)", line)
        assert synopsis, f"A `text` block holds a command's synopsis, which this is not: {line}"
        usage = succeed(sys.executable, "-m", "fracas", *synopsis[1].split(), "--help")
        assert set(re.findall(r"--[\w-]+", line)) <= set(re.findall(r"--[\w-]+", usage))
