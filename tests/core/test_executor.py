from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from threadpoolctl import threadpool_limits

from lmbp_gui.core import blas
from lmbp_gui.core.blas import blas_libraries, one_blas_thread, several_blas_threads
from lmbp_gui.core.executor import Executor


def blas_threads():
    return {library.num_threads for library in blas_libraries().lib_controllers}


@pytest.mark.skipif(psutil.MACOS, reason="Accelerate has no count of threads")
def test_any_thread_can_limit_blas_and_the_last_to_leave_restores_it():
    def limited():
        with one_blas_thread():
            with one_blas_thread():
                pass
            return blas_threads()

    blas_libraries()
    with threadpool_limits(2), ThreadPoolExecutor(1) as pool:
        before = blas_threads()
        assert limited() == pool.submit(limited).result() == {1}
        assert blas_threads() == before


@pytest.mark.skipif(psutil.MACOS, reason="macOS does not list what is loaded")
def test_every_openblas_that_is_loaded_is_steered():
    steered = {Path(library.filepath).name for library in blas_libraries().lib_controllers}
    loaded = {Path(part.path).name for part in psutil.Process().memory_maps()}
    assert {name for name in loaded if "openblas" in name} <= steered


def test_accelerate_is_held_to_one_thread_but_for_a_long_call(monkeypatch):
    modes = [0]  # as in Apple's thread_api.h: 0 is many threads, and 1 is one
    library = SimpleNamespace(BLASGetThreading=lambda: modes[-1], BLASSetThreading=modes.append)
    monkeypatch.setattr(blas, "_accelerate", lambda: library)
    with one_blas_thread():
        assert modes[-1] == 1
        with several_blas_threads(4):
            assert modes[-1] == 0
        assert modes[-1] == 1
    assert modes[-1] == 0


def test_results_come_in_order_from_threads():
    assert list(Executor(threads=2).map(abs, range(0, -50, -1), seconds_each=1)) == list(range(50))
