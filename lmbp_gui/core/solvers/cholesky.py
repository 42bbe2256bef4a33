"""Cholesky factors from SciPy's LAPACK, called so that other threads keep running.

SciPy's Python wrappers hold the interpreter lock, which would freeze the window for a whole
factorisation. The same routines are published for Cython, and ctypes calls those without the lock.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import several_blas_threads

_SIDE_WORTH_THREADS = 900
_SIDE_WORTH_CTYPES = 100
_PREFIXES = {"d": "d", "f": "s"}


@cache
def _routine(name: str, precision: str) -> Callable[..., None]:
    from scipy.linalg import cython_lapack

    capsule = cython_lapack.__pyx_capi__[_PREFIXES[precision] + name]
    get_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)
    get_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    signature = get_name(("PyCapsule_GetName", ctypes.pythonapi))(capsule)
    address = get_pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, signature)
    return ctypes.CFUNCTYPE(None)(address)


def _unlocked(name: str, matrix: Floats, *flags: bytes) -> int:
    """Run a LAPACK routine on the triangle, in place. Gives its `info`."""
    side, info = ctypes.byref(ctypes.c_int(len(matrix))), ctypes.c_int()
    start = ctypes.byref(ctypes.c_char.from_buffer(matrix.data))
    _routine(name, matrix.dtype.char)(b"L", *flags, side, start, side, ctypes.byref(info))
    return info.value


@cache
def _wrapper(name: str, precision: str) -> Callable[..., Any]:
    """SciPy's own, which is quicker to call, for work that is soon done."""
    from scipy.linalg import blas, lapack

    return getattr(blas if name == "trsv" else lapack, _PREFIXES[precision] + name)


class Cholesky:
    """The factor of a symmetric matrix plus λI, of which only the upper triangle is read.

    λ may differ along the diagonal.
    """

    def __init__(self, matrix: Floats, damping: Floats | float, threads: int = 1) -> None:
        self.damping = damping
        # LAPACK goes by columns, so to it this is a lower triangle.
        self._factor = factor = matrix.copy()
        side, precision = len(matrix), matrix.dtype.char
        diagonal = factor.ravel()[:: side + 1]
        diagonal += damping
        if side < _SIDE_WORTH_CTYPES:
            failure = _wrapper("potrf", precision)(factor.T, 1, 0, 1)[1]
        elif threads > 1 and side >= _SIDE_WORTH_THREADS:
            with several_blas_threads(threads):
                failure = _unlocked("potrf", factor)
        else:
            failure = _unlocked("potrf", factor)
        self.succeeded, self._substitute = failure == 0, _wrapper("trsv", precision)

    def solve(self, right: Floats) -> Floats:
        substitute, lower = self._substitute, self._factor.T
        return np.asarray(substitute(lower, substitute(lower, right, 1, 0, 1), 1, 0, 1, 1), float)

    def effective_rank(self) -> float:
        """tr(M(M + λI)⁻¹), which is the side less λ times the squared entries of L⁻¹."""
        inverse = np.triu(self._factor)
        _unlocked("trtri", inverse, b"N")
        if isinstance(self.damping, np.ndarray):
            return len(inverse) - float(self.damping @ np.einsum("ij,ij->i", inverse, inverse))
        return len(inverse) - self.damping * float(np.vdot(inverse, inverse))
