"""Whatever befalls the process, the disk or the file, no acknowledged command is lost."""

import os
import random
import resource
import runpy
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from fracas import Table, example
from fracas.campaign import list_saves
from fracas.errors import StorageError
from fracas.storage.database import _hostless
from fracas.table.history import store

VICTIM = Path(__file__).parent / "saves" / "victim.py"
KILLS = 200
DUEL = """
system: nx
combatants:
  - {name: Ada, side: heroes, hp: 90, initiative: 2, weapons: [{name: Axe, damage: 1d8}]}
  - {name: Orc, side: foes, hp: 90, initiative: 1, weapons: [{name: Club, damage: 1d8}]}
"""


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "duel.yaml").write_text(DUEL)
    return tmp_path / "duel.yaml"


@pytest.fixture
def saved(duel):
    table = Table(duel, seed=1, save=True)
    table.do("damage Orc 7")
    return table


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def orc(table):
    return table.state["combatants"]["Orc"]["hp"]


def test_every_acknowledged_command_survives_a_kill(duel):
    next_line, chance = runpy.run_path(str(VICTIM))["next_line"], random.Random(6)
    path, twin = Table(duel, seed=1, save=True).path, Table(duel, seed=1)
    command = [sys.executable, VICTIM, path, duel]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as host:
        for kill in range(KILLS):
            acknowledged = twin.state["revision"]
            print(file=host.stdin, flush=True)
            pid = int(host.stdout.readline())
            if kill % 2:  # however slow the machine, the fight goes forward
                acknowledged = int(host.stdout.readline())
            time.sleep(chance.uniform(0, 0.012))
            os.kill(pid, signal.SIGKILL)
            while not (said := host.stdout.readline()).startswith("dead"):
                acknowledged = int(said)
            assert said == f"dead {signal.SIGKILL:d}\n"
            found = Table.resume(path).state
            assert found["revision"] in (acknowledged, acknowledged + 1)
            while twin.state["revision"] < found["revision"]:
                twin.do(next_line(twin.state))
            assert found == twin.state
    assert Table.resume(path).log() == twin.log()


def full(connect, address, **options):
    database = connect(address, **options)
    database.execute("PRAGMA max_page_count = 1")  # which stands for the size that it has
    return database


def read_only(connect, address, **options):
    return connect(address.split("?")[0] + "?mode=ro", **options)


@pytest.mark.parametrize(("disk", "reason"), [(full, "full"), (read_only, "readonly")])
def test_a_disk_that_takes_nothing_refuses_the_command(saved, monkeypatch, disk, reason):
    before, line, connect = saved.state, "note " + "long " * 3000, sqlite3.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", lambda *args, **options: disk(connect, *args, **options))
        with pytest.raises(StorageError, match=rf"nothing could be saved \(.*{reason}"):
            saved.do(line)
        assert saved.state == before == Table.resume(saved.path).state
    saved.do(line)
    assert Table.resume(saved.path).state["revision"] == before["revision"] + 1


def test_the_prompt_says_that_the_disk_is_full(saved):
    size = saved.path.stat().st_size
    done = subprocess.run(
        [sys.executable, "-c", "from fracas.cli import main; main()", "play", "--resume", "--json"],
        input="note " + "long " * 3900 + "\n",
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)
    assert "nothing could be saved" in done.stderr
    assert Table.resume().state == saved.state


def test_a_data_folder_that_cannot_be_made_is_reported(duel, monkeypatch):
    monkeypatch.setenv("FRACAS_DATA", str(duel / "data"))
    with pytest.raises(StorageError, match="nothing could be saved"):
        Table(duel, save=True)
    assert list_saves() == []


def test_a_new_fight_never_takes_the_file_of_another(saved, duel):
    with pytest.raises(StorageError, match="this file exists"):
        Table(duel, save=saved.path)
    assert orc(Table.resume()) == 83
    assert list(saved.path.parent.iterdir()) == [saved.path]


@pytest.mark.parametrize("line", ["damage Orc 50", "undo"])
def test_the_slower_of_two_tables_is_refused(saved, line):
    other = Table.resume(saved.path)
    saved.do("damage Orc 3")
    with pytest.raises(StorageError, match="another Fracas has moved this fight on"):
        other.do(line)
    assert (orc(other), orc(Table.resume(saved.path))) == (83, 80)


def test_racing_tables_lose_no_blow(saved):
    def strike(_):
        while True:
            try:
                return Table.resume(saved.path).do("damage Orc 1")
            except StorageError as error:
                if error.message.key not in ("store.overtaken", "store.busy"):
                    raise

    with ThreadPoolExecutor(4) as tables:
        list(tables.map(strike, range(20)))
    assert orc(Table.resume(saved.path)) == 63


DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "one digit": lambda data: data.replace(b'"hp":["=",83]', b'"hp":["=",33]'),
    "zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "empty": lambda data: b"",
    "text": lambda data: b"system: nx\n" * 500,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_reported_and_left_alone(saved, duel, damage):
    healthy = Table(duel, save=True)
    damaged = DAMAGE[damage](saved.path.read_bytes())
    saved.path.write_bytes(damaged)
    with pytest.raises(StorageError, match=f"{saved.path.name}.*left untouched"):
        Table.resume(saved.path)
    listed = {save.path: save for save in list_saves()}
    assert (len(listed), listed[healthy.path].problem) == (2, None)
    assert saved.path.read_bytes() == damaged


def test_a_save_that_lost_its_last_command_does_not_pass_for_whole(saved):
    sql(saved.path, "DELETE FROM entries WHERE number = 1")
    with pytest.raises(StorageError, match="damaged"):
        Table.resume()


def test_sqlite_opens_a_save_whose_address_has_a_host(saved):
    # As in a Windows network folder. Here, the first folder of the path stands for the host.
    shared = saved.path.as_uri().replace("file:///", "file://")
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect(shared, uri=True)
    with closing(sqlite3.connect(_hostless(shared), uri=True)) as database:
        assert database.execute("SELECT system FROM fight").fetchall() == [("nx",)]


def test_a_deleted_save_is_not_written_again(saved):
    saved.path.unlink()
    with pytest.raises(StorageError, match="no such saved fight"):
        saved.do("end")
    assert not saved.path.exists()


def test_a_newer_save_is_refused_plainly(saved):
    sql(saved.path, f"PRAGMA user_version = {len(store.MIGRATIONS) + 1}")
    before = saved.path.read_bytes()
    for attempt in (Table.resume, lambda: saved.do("end")):
        with pytest.raises(StorageError, match="comes from a newer Fracas"):
            attempt()
    assert saved.path.read_bytes() == before


def test_an_older_save_is_migrated_by_its_first_command_and_not_by_reading(saved, monkeypatch):
    def later(database):
        database.execute("UPDATE fight SET name = name || ' II'")

    monkeypatch.setattr(store, "MIGRATIONS", [*store.MIGRATIONS, later])
    before = saved.path.read_bytes()
    table = Table.resume()
    assert (table.state["name"], saved.path.read_bytes()) == ("duel II", before)
    table.do("end")
    assert sql(saved.path, "PRAGMA user_version") == [(len(store.MIGRATIONS),)]
    assert Table.resume().state["name"] == "duel II"


def test_a_save_that_brings_its_own_sql_is_not_opened(saved):
    sql(saved.path, "DROP TABLE opening", "CREATE VIEW opening AS SELECT 1, 2")
    with pytest.raises(StorageError, match="not a Fracas save"):
        Table.resume()


def test_a_fight_cannot_be_saved_as_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StorageError):
        Table(example("nx"), save=".")
    assert not list(tmp_path.iterdir())


def test_a_synced_copy_of_the_same_revision_is_not_played_over(saved, tmp_path):
    copy = Table.resume(shutil.copy(saved.path, tmp_path / "copy.fracas"))
    copy.do("damage Orc 1")
    saved.do("damage Ada 1")
    shutil.copy(copy.path, saved.path)
    with pytest.raises(StorageError, match="moved this fight on"):
        saved.do("end")
    assert orc(Table.resume(saved.path)) == 90 - 7 - 1
