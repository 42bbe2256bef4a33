"""Where each row of a table lies in time, and where the record breaks."""

from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.clock import UNEVEN_SHARE, Clock, off_beat
from lmbp_gui.data.table import Table, lines_text, shortened

LONGEST_BRIDGE = 3  # missing steps; after more, the record starts afresh


@dataclass(frozen=True, eq=False)
class Timeline:
    """Record after record, each oldest first. A missing step has a place, but no row."""

    places: Indices  # of each row of the table
    times: Floats  # of each place; without a clock, the places themselves
    origins: Indices  # the first place of each unbroken stretch
    ends: Indices  # the last row of each record
    notes: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, table: Table, clock: Clock | None, group: str = "", unknown: Flags | None = None
    ) -> "Timeline":
        """Many `unknown` rows in a row are a break too, as missing ones are."""
        records = _records(table, group)
        times = _times(table, clock)
        order, notes = _ordered(times, records, table.test_rows)
        times, records = times[order], records[order]
        step = clock.step if clock else 0.0
        ratios = np.diff(times) / step if step else np.where(np.diff(times) < 0, -9.0, 1.0)
        fresh = np.diff(records) != 0
        off = ~fresh & (ratios > -0.5) & off_beat(ratios)
        uneven = bool((clock and clock.uneven) or off.sum() > UNEVEN_SHARE * len(ratios))
        breaks = ~fresh & ((ratios < 0) | (ratios > LONGEST_BRIDGE + 1.5))
        steps = np.where(fresh | breaks | uneven, 1, np.rint(ratios).clip(1)).astype(int)
        if table.test_rows is not None and not step:
            fresh |= np.diff(table.test_rows[order])
        if unknown is not None:
            lost = in_long_runs(unknown[order], LONGEST_BRIDGE)
            breaks |= lost[:-1] & ~lost[1:] & ~fresh
        at = np.append(0, steps.cumsum())
        places = np.empty(table.rows, int)
        places[order] = at

        def lines(flags: Flags) -> str:
            return lines_text(np.sort(table.lines_of(order[1:][flags])))

        # Where the times are too coarse to give a step, it is their repeats that need naming.
        odd = off & ~breaks & (steps == 1) if step else ~fresh & (np.diff(times) == 0)
        if clock and odd.any():
            notes.append(
                tr(
                    "The steps of “{name}” are uneven, as at {lines}, but each row counts as one "
                    "step.",
                    name=shortened(clock.columns[0]),
                    lines=lines(odd),
                )
            )
        if (steps > 1).any():
            said = tr(
                "A few steps are missing, and the simulation runs through them: {lines}.",
                lines=lines(steps > 1),
            )
            notes.append(said)
        if breaks.any():
            notes.append(
                tr("No delay reaches across the break before {lines}.", lines=lines(breaks))
            )
        every = np.arange(at[-1] + 1.0)
        return cls(
            places,
            np.interp(every, at, times) if clock else every,
            at[np.append(True, fresh | breaks)],
            order[np.append(np.diff(records) != 0, True)],
            tuple(notes),
        )

    @property
    def ages(self) -> Indices:
        """How many steps each row is into its stretch."""
        return self.places - self.origins[np.searchsorted(self.origins, self.places, "right") - 1]

    def time_of(self, rows: Indices | int) -> Floats:
        return np.asarray(self.times[self.places[rows]])

    def extended(self, steps: int, step: float) -> "Timeline":
        """With rows after the table's own: `steps` more for each record in turn."""
        lasts, ahead = self.places[self.ends], np.arange(1, steps + 1)

        def moved(places: Indices) -> Indices:
            return places + steps * np.searchsorted(lasts, places)

        later = (self.times[lasts, None] + step * ahead).ravel()
        return replace(
            self,
            places=np.append(moved(self.places), moved(lasts)[:, None] + ahead),
            times=np.insert(self.times, (lasts + 1).repeat(steps), later),
            origins=moved(self.origins),
        )


def _records(table: Table, group: str) -> Indices:
    """Numbered as they are first met. A row without a label goes with the row above."""
    if not group:
        return np.zeros(table.rows, int)
    column = table.column(group)
    above = np.maximum.accumulate(np.where(column.missing, 0, np.arange(table.rows)))
    _, first, codes = np.unique(column.values[above], return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[codes]


def _times(table: Table, clock: Clock | None) -> Floats:
    """A row without one lies evenly between its neighbours."""
    rows = np.arange(table.rows, dtype=float)
    if clock is None:
        return rows
    times = clock.times(table)
    if (known := np.flatnonzero(np.isfinite(times))).size == 0:
        raise UserError(tr("“{name}” holds no times.", name=clock.columns[0]))
    if len(known) == len(times):
        return times
    step = clock.step * (-1 if times[known[-1]] < times[known[0]] else 1)
    return np.interp(rows, known, times[known]) + step * (rows - rows.clip(known[0], known[-1]))


def _ordered(times: Floats, records: Indices, later: Flags | None) -> tuple[Indices, list[str]]:
    """The rows in order. Where nearly all go forwards they stay so: a step back is then a break."""
    order = np.argsort(records, kind="stable")
    inner = np.diff(records[order]) == 0
    signs = np.sign(np.diff(times[order]))[inner]
    ahead, back = np.sum(signs > 0), np.sum(signs < 0)
    if not back:
        return order, []
    by_time = np.lexsort((times, records))
    distinct = not np.any((np.diff(times[by_time]) == 0) & inner)
    if back > 4 * ahead:
        rows = np.arange(len(times))
        turned = (
            by_time
            if distinct
            else np.lexsort((-rows, later if later is not None else 0 * rows, records))
        )
        return turned, [tr("The newest rows come first, so they are read from the end.")]
    if distinct or 4 * back > ahead:
        return by_time, [tr("The rows are not in order of time, so they are sorted.")]
    return order, []


def in_long_runs(flags: Flags, longest: int) -> Flags:
    """Those that are among more than `longest` in a row."""
    runs = np.append(0, np.diff(flags).cumsum())
    return np.asarray(flags & (np.bincount(runs)[runs] > longest))
