import os
import socket
import subprocess
import sys
import time

import psutil
import pytest
import threadpoolctl

import lmbp_gui as lmbp
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import usable_cores
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.parallel.jobs import Jobs

two_cores = pytest.mark.skipif(usable_cores() < 2, reason="needs two cores")
PATIENCE = 60


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def work():
    """Nested, so that they are sent whole: workers cannot import this module."""

    class Work:
        def hold(folder, item, executor):
            """Leaves its process's id, then runs until the file "go" exists."""
            (folder / f"{item}-{os.getpid()}.began").touch()
            try:
                while not (folder / "go").exists():
                    executor.progress()
                    time.sleep(0.01)
            except Interrupted:
                (folder / f"{item}.stopped").touch()
                raise
            return item * item, os.getpid()

    return Work


def holders(folder):
    return {int(path.stem.split("-")[1]) for path in folder.glob("*.began")}


def cancel_once(holds):
    def progress():
        if holds():
            raise Interrupted

    return progress


def test_tiny_work_starts_no_process_and_has_one_thread(monkeypatch):
    monkeypatch.setattr("lmbp_gui.parallel.local.SECONDS_BEFORE_PROCESSES", PATIENCE)

    def look(shared, item, executor):
        blas = {
            info["num_threads"]
            for info in threadpoolctl.threadpool_info()
            if info["user_api"] == "blas"
        }
        return shared + item, os.getpid(), executor.threads, blas

    with one_blas_thread():
        pass  # the limit must work on other threads after this one has used it
    with Jobs(100) as jobs:
        assert dict(jobs.map(look, range(5))) == {
            n: (100 + n, os.getpid(), 1, {1}) for n in range(5)
        }


def test_a_jobs_error_reaches_the_caller_after_the_results_before_it():
    def refuse(shared, item, executor):
        if item == 2:
            raise UserError("no twos")
        return item

    seen = []
    with pytest.raises(UserError, match="no twos"), Jobs(None, 1) as jobs:
        for _, result in jobs.map(refuse, range(9)):
            seen.append(result)
    assert seen == [0, 1]


@two_cores
def test_workers_join_long_work_get_the_table_once_and_end(tmp_path, work):
    sent = []

    class Counted:
        def __truediv__(self, name):
            return tmp_path / name

        def __reduce__(self):
            sent.append(1)
            return type(tmp_path), (str(tmp_path),)

    def release():
        if len(holders(tmp_path)) == 2:
            (tmp_path / "go").touch()

    with Jobs(Counted(), 2, progress=release) as jobs:
        results = dict(jobs.map(work.hold, range(20))) | dict(jobs.map(work.hold, range(20, 40)))
        (worker,) = holders(tmp_path) - {os.getpid()}
        assert not [c for c in psutil.Process(worker).net_connections() if c.status == "LISTEN"]
    assert {item: square for item, (square, _) in results.items()} == {n: n * n for n in range(40)}
    assert len(sent) == 1 and not alive(worker)


@two_cores
def test_cancelling_stops_jobs_under_way_and_the_workers_serve_again(tmp_path, work):
    cancel = cancel_once(lambda: len(holders(tmp_path)) == 2 and not (tmp_path / "go").exists())
    with Jobs(tmp_path, 2, progress=cancel) as jobs:
        with pytest.raises(Interrupted):
            list(jobs.map(work.hold, range(2)))
        until(lambda: len(list(tmp_path.glob("*.stopped"))) == 2)
        (tmp_path / "go").touch()
        assert len(list(jobs.map(work.hold, range(8)))) == 8


@two_cores
def test_a_dead_worker_is_a_clear_error(tmp_path, work):
    def kill_worker():
        for pid in holders(tmp_path) - {os.getpid()}:
            if alive(pid):
                psutil.Process(pid).kill()

    with pytest.raises(UserError, match="died"), Jobs(tmp_path, 2, progress=kill_worker) as jobs:
        list(jobs.map(work.hold, range(2)))


@two_cores
def test_workers_end_when_their_parent_is_killed(tmp_path):
    script = """if True:
        import os, pathlib, sys, time
        from lmbp_gui.parallel.jobs import Jobs
        def hold(folder, item, pace):
            (folder / f"{item}-{os.getpid()}.began").touch()
            time.sleep(100)
        with Jobs(pathlib.Path(sys.argv[1]), 2) as jobs:
            list(jobs.map(hold, range(2)))
    """
    with subprocess.Popen(
        [sys.executable, "-c", script, tmp_path], stderr=subprocess.DEVNULL
    ) as parent:
        try:
            until(lambda: len(holders(tmp_path)) == 2)
        finally:
            parent.kill()
    until(lambda: not any(map(alive, holders(tmp_path))))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A real scheduler and two workers on loopback. Gives the address."""
    distributed = pytest.importorskip("distributed")
    folder = tmp_path_factory.mktemp("dask")
    where = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    where += ["--scheduler-file", folder / "scheduler.json"]

    def start(*words):
        command = [sys.executable, "-m", "dask", *words, *where]
        return subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)

    started = [start("scheduler", "--port", "0")]
    try:
        worker = "worker", "--nthreads", "1", "--no-nanny", "--local-directory", folder
        started += [start(*worker) for _ in range(2)]
        until((folder / "scheduler.json").exists)
        with distributed.Client(scheduler_file=str(folder / "scheduler.json")) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
            address = client.scheduler.address
        yield address
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_a_cluster_gives_this_machines_results(cluster):
    table, _ = lmbp.example("sine")
    here, there = (lmbp.cross_validate(table, 4, cluster=address) for address in (None, cluster))
    assert there.scores("rmse") == here.scores("rmse") and len(here.trials) == 4
    races = [lmbp.race(table, "lm,cg", seeds=2, cluster=address) for address in (None, cluster)]
    assert len({frozenset((s.label, s.epochs, s.mse) for s in r.standings()) for r in races}) == 1


def test_cancelling_stops_the_jobs_that_a_cluster_is_running(cluster, tmp_path, work):
    cancel = cancel_once(lambda: len(holders(tmp_path)) == 2)
    with pytest.raises(Interrupted), Jobs(tmp_path, cluster=cluster, progress=cancel) as jobs:
        list(jobs.map(work.hold, range(6)))
    until(lambda: len(list(tmp_path.glob("*.stopped"))) >= 2)
    until(lambda: len(list(tmp_path.glob("*.stopped"))) == len(list(tmp_path.glob("*.began"))))


def test_a_cluster_loses_no_result_when_a_worker_is_killed(cluster, tmp_path, work):
    """This and the next test use the cluster up, so they come last."""
    killed, deadline = [], time.monotonic() + PATIENCE

    def kill_one():
        assert killed or time.monotonic() < deadline
        if len(busy := holders(tmp_path)) == 2 and not killed:
            killed.append(min(busy))
            psutil.Process(killed[0]).kill()
            (tmp_path / "go").touch()

    with Jobs(tmp_path, cluster=cluster, progress=kill_one) as jobs:
        assert not [c for c in psutil.Process().net_connections() if c.status == "LISTEN"]
        results = dict(jobs.map(work.hold, range(12)))
    assert {item: square for item, (square, _) in results.items()} == {n: n * n for n in range(12)}
    assert killed and len(list(tmp_path.glob("*.began"))) > 12  # its job ran again


def test_a_study_ends_when_no_worker_is_left(cluster, tmp_path, work, monkeypatch):
    def kill_all():
        assert time.monotonic() < deadline
        for pid in filter(alive, holders(tmp_path)):
            psutil.Process(pid).kill()

    deadline = time.monotonic() + PATIENCE
    with Jobs(tmp_path, cluster=cluster, progress=kill_all) as jobs:
        monkeypatch.setattr("lmbp_gui.parallel.cluster.SECONDS_TO_FIND_A_WORKER", 0.2)
        with pytest.raises(UserError, match="has no workers"):
            list(jobs.map(work.hold, range(2)))


def test_a_closed_port_and_a_bad_address_get_clear_errors(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("lmbp_gui.parallel.cluster.SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(UserError, match="No Dask scheduler answers"):
            Jobs(None, cluster=f"tcp://127.0.0.1:{reserved.getsockname()[1]}")
    with pytest.raises(UserError, match="looks like tcp://"):
        Jobs(None, cluster="no address")
