"""Cholesky factors from SciPy's LAPACK, called so that other threads keep running.

SciPy's Python wrappers hold the interpreter lock, which would freeze the window for a whole
factorisation. The same routines are published for Cython, and ctypes calls those without the lock.
"""

import ctypes
from collections.abc import Callable
from functools import cache

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import several_blas_threads

_SIDE_WORTH_THREADS = 900
_ONE = ctypes.byref(ctypes.c_int(1))


@cache
def _routine(name: str, precision: str) -> Callable[..., None]:
    from scipy.linalg import cython_blas, cython_lapack

    published = cython_blas.__pyx_capi__ | cython_lapack.__pyx_capi__
    capsule = published[{"d": "d", "f": "s"}[precision] + name]
    get_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)
    get_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    signature = get_name(("PyCapsule_GetName", ctypes.pythonapi))(capsule)
    address = get_pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, signature)
    return ctypes.CFUNCTYPE(None)(address)


def _pointer(array: Floats) -> object:
    return ctypes.byref(ctypes.c_char.from_buffer(array.data))


class Cholesky:
    """The factor of a symmetric matrix plus λI, of which only the upper triangle is read.

    λ may differ along the diagonal.
    """

    def __init__(self, matrix: Floats, damping: Floats | float, threads: int = 1) -> None:
        self.damping = damping
        # LAPACK goes by columns, so to it this is a lower triangle.
        self._factor = matrix.copy(order="C")
        self._factor.ravel()[:: len(matrix) + 1] += damping
        self._side = ctypes.byref(ctypes.c_int(len(matrix)))
        self._matrix = _pointer(self._factor), self._side
        failure = ctypes.c_int()
        factorise = _routine("potrf", matrix.dtype.char)
        if threads > 1 and len(matrix) >= _SIDE_WORTH_THREADS:
            with several_blas_threads(threads):
                factorise(b"L", self._side, *self._matrix, ctypes.byref(failure))
        else:
            factorise(b"L", self._side, *self._matrix, ctypes.byref(failure))
        self.succeeded = failure.value == 0

    def solve(self, right: Floats) -> Floats:
        solution = np.array(right, dtype=self._factor.dtype)
        substitute, address = _routine("trsv", solution.dtype.char), _pointer(solution)
        substitute(b"L", b"N", b"N", self._side, *self._matrix, address, _ONE)
        substitute(b"L", b"T", b"N", self._side, *self._matrix, address, _ONE)
        return solution.astype(float, copy=False)

    def effective_rank(self) -> float:
        """tr(M(M + λI)⁻¹), which is the side less λ times the squared entries of L⁻¹."""
        inverse = np.triu(self._factor)
        invert, failure = _routine("trtri", inverse.dtype.char), ctypes.c_int()
        invert(b"L", b"N", self._side, _pointer(inverse), self._side, ctypes.byref(failure))
        if isinstance(self.damping, np.ndarray):
            return len(inverse) - float(self.damping @ np.einsum("ij,ij->i", inverse, inverse))
        return len(inverse) - self.damping * float(np.vdot(inverse, inverse))
