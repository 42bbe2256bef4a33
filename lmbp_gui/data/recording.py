"""Scaled series, with one row for each step of time."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices


@dataclass(frozen=True, eq=False)
class Recording:
    """One or more unbroken stretches, end to end. A *place* is the number of a row here."""

    inputs: Floats
    targets: Floats  # NaN where nothing was measured
    filled: Floats  # there, the last value that was
    origins: Indices  # the first place of each stretch
    places: Indices  # of each of the table's rows

    def __len__(self) -> int:
        return len(self.targets)

    @cached_property
    def measured(self) -> Flags:
        return np.asarray(np.isfinite(self.targets).any(axis=1))

    @cached_property
    def _fresh(self) -> Indices:
        return np.append(0, np.flatnonzero(self.measured) + 1)

    @property
    def stretches(self) -> list[slice]:
        ends = [*self.origins.tolist(), len(self)]
        return list(map(slice, ends, ends[1:]))

    def origin(self, places: Indices) -> Indices:
        return self.origins[np.searchsorted(self.origins, places, "right") - 1]

    def settled(self, places: Indices, reach: int) -> Indices:
        """Those that have `reach` earlier rows in their own stretch."""
        return places[places - self.origin(places) >= reach]

    def spans(self, places: Indices, longest: int = 0) -> Indices:
        """The first place and the end of each run of these sorted places.

        A run goes on through rows that lack a measurement, but not through one that is left out.
        """
        passed = np.diff(self.measured.cumsum()[places]) > self.measured[places[1:]]
        cuts = np.flatnonzero(passed | (np.diff(self.origin(places)) != 0))
        firsts, ends = places[np.append(0, cuts + 1)], places[np.append(cuts, -1)] + 1
        if longest:
            pieces = zip(firsts, ends, -(-(ends - firsts) // longest), strict=True)
            edges = [np.linspace(first, end, count + 1).astype(int) for first, end, count in pieces]
            firsts, ends = (np.concatenate([each[at] for each in edges]) for at in np.s_[:-1, 1:])
        return np.column_stack([firsts, ends])

    def steps_in(self, places: Indices) -> int:
        """With those between them that lack a measurement."""
        return int(np.diff(self.spans(places)).sum())

    def starts(self, places: Indices, horizon: int | None, reach: int, longest: int = 0) -> Indices:
        """Where the simulation begins that predicts each of these sorted places."""
        if horizon is None:
            firsts = self.spans(places, longest)[:, 0]
            wanted = firsts[np.searchsorted(firsts, places, "right") - 1]
        else:
            wanted = places - horizon + 1
        earliest = np.minimum(self.origin(places) + reach, places)
        return self.freshly(np.maximum(wanted, earliest), reach)

    def freshly(self, starts: Indices, reach: int) -> Indices:
        """Each moved back to just after a measurement, as a value that is held is out of date."""
        moved = self._fresh[np.searchsorted(self._fresh, starts, "right") - 1]
        return np.maximum(moved, np.minimum(self.origin(starts) + reach, starts))

    def ahead(self, places: Indices, starts: Indices, steps: int) -> Floats:
        """The targets from each start on, as (steps, starts, outputs); NaN outside the places."""
        rows = starts + np.arange(steps)[:, None]
        inside = np.isin(rows, places) & (self.origin(rows) == self.origin(starts))
        return np.where(inside[..., None], self.targets[rows.clip(max=len(self) - 1)], np.nan)

    def repeated(self, places: Indices, starts: Indices, period: int) -> Floats:
        """The naive forecast: the last `period` rows before the start, again and again."""
        back = period * ((places - starts) // period + 1)
        return self.filled[np.maximum(places - back, self.origin(starts))]
