"""What training asks of NumPy and of BLAS, which the whole process shares."""

import ctypes
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import repeat

import numpy as np
from threadpoolctl import OpenBLASController, ThreadpoolController, register

_ACCELERATE = "/System/Library/Frameworks/Accelerate.framework/Accelerate"
_MANY_THREADS, _ONE_THREAD = 0, 1  # Accelerate's BLAS_THREADING


class _NumPyOpenBLAS(OpenBLASController):
    """On Windows, NumPy 2.6 ships it under a name that threadpoolctl does not know."""

    filename_prefixes = ("scipy_openblas",)


register(_NumPyOpenBLAS)


@cache
def _accelerate() -> ctypes.CDLL | None:
    """Apple's BLAS, which threadpoolctl cannot steer. It has had a switch since macOS 15."""
    library = ctypes.CDLL(_ACCELERATE) if sys.platform == "darwin" else None
    return library if hasattr(library, "BLASSetThreading") else None


def _switch_accelerate(mode: int) -> int:
    """For the calling thread alone. Gives the mode that it had."""
    if (library := _accelerate()) is None:
        return mode
    before = library.BLASGetThreading()
    library.BLASSetThreading(mode)
    return before


def tune_numpy() -> None:
    """For the calling thread."""
    _switch_accelerate(_ONE_THREAD)
    np.seterr(all="ignore")
    # With its default buffer, NumPy copies rows together before a broadcast product, at a loss.
    np.setbufsize(256)


@cache
def blas_libraries() -> ThreadpoolController:
    # SciPy brings a second BLAS, which has to be loaded to be found.
    import scipy.linalg  # noqa: F401

    # glibc hands blocks back to the system until it has seen a larger one freed (mallopt(3)). That
    # would make every epoch fault its working arrays in again, at up to a third of its time.
    np.empty(31 << 20, np.uint8)
    return ThreadpoolController().select(user_api="blas")


class _BlasThreads:
    """BLAS has one thread count for the whole process, which all the runs in it must share."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.runs = 0
        self.original: list[int] = []

    def enter(self) -> None:
        with self.lock:
            if not self.runs:
                self.original = [blas.num_threads for blas in blas_libraries().lib_controllers]
                self.set(repeat(1))
            self.runs += 1

    def leave(self) -> None:
        with self.lock:
            self.runs -= 1
            if not self.runs:
                self.set(self.original)

    def set(self, counts: Iterable[int]) -> None:
        # threadpoolctl ignores all but the first thread to set a count. Here the lock decides.
        OpenBLASController.clear_controlling_thread(force=True)
        for blas, count in zip(blas_libraries().lib_controllers, counts, strict=False):
            blas.set_num_threads(count)
        OpenBLASController.clear_controlling_thread()


_blas_threads = _BlasThreads()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Keep BLAS to one thread while any run computes, and let overflow show as inf or NaN.

    NumPy's and SciPy's BLAS each have a pool, and the two slow each other several times over.
    """
    _blas_threads.enter()
    mode = _switch_accelerate(_ONE_THREAD)
    try:
        with np.errstate():  # restores both settings
            tune_numpy()
            yield
    finally:
        _switch_accelerate(mode)
        _blas_threads.leave()


@contextmanager
def several_blas_threads(count: int) -> Iterator[None]:
    """For one long call that cannot be cut into pieces."""
    with one_blas_thread():
        _switch_accelerate(_MANY_THREADS if count > 1 else _ONE_THREAD)
        with _blas_threads.lock:
            _blas_threads.set(repeat(count))
        try:
            yield
        finally:
            with _blas_threads.lock:
                _blas_threads.set(repeat(1))
