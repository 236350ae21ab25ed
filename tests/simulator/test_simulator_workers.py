"""A seed gives one result, however the fights are shared out."""

import multiprocessing
import os
import subprocess
import sys
import time
from importlib.metadata import PackageNotFoundError, version

import pytest

import fracas
from fracas.simulator.confidence_intervals import margin
from fracas.simulator.parallel import dask_cluster
from fracas.systems import game_ids


@pytest.mark.parametrize("game", game_ids())
def test_workers_change_nothing(game, findings):
    encounter, seen = fracas.example(game), []
    alone = fracas.simulate(encounter, fights=100, seed=5)
    shared = fracas.simulate(
        encounter,
        fights=100,
        seed=5,
        workers=2,
        progress=lambda *_: seen.append(len(multiprocessing.active_children())),
    )
    assert set(seen) == {2}
    assert findings(shared) == findings(alone)


def test_another_seed_gives_other_fights(brawl):
    assert len({fracas.simulate(brawl, fights=50, seed=seed).attacks for seed in (1, 2)}) == 2


def test_a_precision_is_reached_after_the_same_fights_on_any_workers(brawl, findings):
    one, three = (fracas.simulate(brawl, precision=0.04, seed=2, workers=n) for n in (1, 3))
    assert findings(one) == findings(three)
    assert max(margin(c.interval) for c in (*one.sides.values(), one.death, one.wipe)) <= 0.04
    assert 400 < one.fights < 700  # an even chance needs (1.96 × 0.5 / 0.04)², or 600


def test_a_small_run_starts_no_process(brawl):
    seen = []
    for workers in (None, 8):
        fracas.simulate(
            brawl,
            fights=20,
            workers=workers,
            progress=lambda *_: seen.append(multiprocessing.active_children()),
        )
    assert seen
    assert not any(seen)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_stopped_run_is_a_shorter_run(brawl, findings, workers):
    done = [0]
    stopped = fracas.simulate(
        brawl,
        fights=10**8,
        seed=3,
        workers=workers,
        progress=lambda so_far, total: done.append(so_far),
        stop=lambda: done[-1] >= 30,
    )
    assert stopped.fights == done[-1] >= 30
    shorter = fracas.simulate(brawl, fights=stopped.fights, seed=3)
    assert findings(stopped) == findings(shorter) | {"stopped": True}


def test_a_run_outlives_its_workers(brawl, findings):
    def kill_one(done, total):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    result = fracas.simulate(brawl, fights=300, seed=4, workers=2, progress=kill_one)
    assert findings(result) == findings(fracas.simulate(brawl, fights=300, seed=4))


@pytest.fixture
def cluster():
    """A scheduler on loopback, and two worker processes that nothing restarts."""
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=0,
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as local:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address]
        command += ["--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0"]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            while len(local.scheduler.workers) < 2:
                assert all(worker.poll() is None for worker in workers)
                time.sleep(0.05)
            yield local, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_that_loses_a_worker_gives_the_local_result(brawl, findings, cluster):
    local, workers = cluster
    killed_at = []

    def kill_one(done, total):
        both_busy = all(each.processing for each in list(local.scheduler.workers.values()))
        if both_busy and not killed_at:
            workers[0].kill()
            killed_at.append(done)

    result = fracas.simulate(
        brawl, fights=2000, seed=6, cluster=local.scheduler_address, progress=kill_one
    )
    assert killed_at[0] < 2000
    assert len(local.scheduler.workers) == 1
    assert findings(result) == findings(fracas.simulate(brawl, fights=2000, seed=6))


def test_a_cluster_that_differs_is_refused_before_the_run(brawl, cluster, monkeypatch):
    local, workers = cluster
    odd_one = workers[0].pid

    def but_on_one_worker(package):
        if os.getpid() == odd_one:
            raise PackageNotFoundError(package)
        return version(package)

    for stand_in, said in ((but_on_one_worker, "needs Fracas"), (lambda _: "1.0", "has Dask 1.0")):
        monkeypatch.setattr(dask_cluster, "version", stand_in)
        with pytest.raises(fracas.InputError, match=said):
            fracas.simulate(brawl, fights=1, cluster=local.scheduler_address)


def test_a_cluster_without_dask_says_how_to_get_it(brawl, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(fracas.InputError, match=r"\[cluster\]"):
        fracas.simulate(brawl, cluster="unused")
