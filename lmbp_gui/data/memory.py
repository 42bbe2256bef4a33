"""Refusing work that would not fit in memory, before the system ends the program for it."""

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.solvers.plan import usable_memory
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding


class NoRoom(UserError):
    """Nothing is wrong but the size, so a machine with more memory could do it."""


def check_rows_fit(encoding: Encoding, rows: int) -> None:
    """A category takes a signal for each of its values, so a small file can need very much."""
    signals = sum(variable.width for variable in encoding.fed + encoding.targets)
    if (size := 8 * rows * signals) > (free := usable_memory()):
        raise NoRoom(
            tr(
                "{rows:,} rows of {signals:,} signals need {size:.1f} GB of memory, and {free:.1f} "
                "GB is free. Use fewer rows, or leave out categories that have many values.",
                rows=rows,
                signals=signals,
                size=size / 1e9,
                free=free / 1e9,
            )
        )
