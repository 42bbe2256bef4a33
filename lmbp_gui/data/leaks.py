"""Inputs that give the target away: a copy of it, or the parts that it was worked out from."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.correlations import unit_scores
from lmbp_gui.data.table import Column, names_text, shortened

ENOUGH_ROWS = 20  # below this, any relation may be chance
_COPY = 0.9995  # as a correlation
_MOST_COLUMNS = 100
_ROWS = 1000
_GLANCE = 12  # values that are enough to rule most columns out


class Leak(NamedTuple):
    names: tuple[str, ...]
    text: str


class Suspects:
    """Inputs on some rows. What is worked out of them serves every target."""

    def __init__(self, inputs: Sequence[Column], rows: Indices) -> None:
        self.inputs, self.rows = inputs, rows
        self.numbers = [column for column in inputs if column.kind == "number"]

    @cached_property
    def scores(self) -> Floats:
        return unit_scores(self.numbers, self.rows)

    @np.errstate(all="ignore")
    def leak(self, target: Column) -> Leak | None:
        if len(self.rows) < ENOUGH_ROWS or len(self.inputs) < 2:
            return None
        facts = {"target": shortened(target.name)}
        if names := self._copies(target):
            text = tr(
                "{names} gives “{target}” away by itself. If it is not known before the "
                "target is, the model will score well here and fail in use.",
                names=names_text(names),
                **facts,
            )
            return Leak(names, text)
        if target.kind != "number" or not 2 <= len(self.numbers) <= _MOST_COLUMNS:
            return None
        if names := self._terms(target):
            text = tr(
                "“{target}” is a weighted sum of {names}. If they are not known before the "
                "target is, they give it away; if they are, no network is needed.",
                names=names_text(names),
                **facts,
            )
            return Leak(names, text)
        if names := self._factors(target):
            text = tr(
                "“{target}” is a product or ratio of {names}. If they are not known before the "
                "target is, they give it away; if they are, no network is needed.",
                names=names_text(names),
                **facts,
            )
            return Leak(names, text)
        return None

    def _copies(self, target: Column) -> tuple[str, ...]:
        rows = self.rows
        settling = [column for column in self.inputs if _settles(column, target, rows)]
        if target.kind != "number":
            # Classes that several measurements each tell apart are merely easy.
            easy = sum(column.kind == "number" for column in settling) > 1
            return tuple(c.name for c in settling if not (easy and c.kind == "number"))
        close = np.abs(self.scores @ unit_scores([target], rows)[0]) > _COPY
        order = rows[by_target := np.argsort(target.values[rows])]
        starts = np.flatnonzero(np.diff(target.values[order], prepend=np.nan))
        # A glance at a few values rules most columns out.
        steps = np.diff(self.scores[:, by_target[starts[:_GLANCE]]])
        steady = (steps >= 0).all(axis=1) | (steps <= 0).all(axis=1)
        each = ((self.numbers[at], close[at]) for at in np.flatnonzero(close | steady))
        copies = (
            column for column, is_close in each if is_close or _in_step(column, order, starts)
        )
        return tuple(column.name for column in (*settling, *copies))

    @cached_property
    def _axes(self) -> tuple[Floats, Floats]:
        return np.linalg.eigh(self.scores @ self.scores.T)

    def _terms(self, target: Column) -> tuple[str, ...]:
        if len(self.numbers) > len(self.rows) // 4:
            return ()
        scores, score = self.scores, unit_scores([target], self.rows)[0]
        # Where no input nearly follows from the others, the normal equations can rule a sum out.
        variances, axes = self._axes
        if variances[0] > 1e-8 and np.square(scores @ score @ axes) @ (1 / variances) < 0.999:
            return ()
        factors = np.linalg.lstsq(scores.T, score, rcond=1e-9)[0]
        if np.linalg.norm(factors @ scores - score) >= 1e-3:
            return ()
        return tuple(self.numbers[at].name for at in np.flatnonzero(np.abs(factors) > 1e-3))

    @cached_property
    def _logs(self) -> tuple[Floats, Floats]:
        return _logs_and_blur(self.numbers, self.rows)

    def _factors(self, target: Column) -> tuple[str, ...]:
        """Two to four inputs whose powers give the target, to within the rounding of their cells.

        A measured target misses any such formula by more than that, however well it follows one.
        """
        both = zip(_logs_and_blur([target], self.rows), self._logs, strict=True)
        logs, blur = map(np.vstack, both)
        for places, powers in _guesses(logs, np.isfinite(logs) & (blur < 0.05)):
            chosen = [0, *places]
            good = np.isfinite(logs[chosen]).all(axis=0) & (blur[chosen] < 0.3).all(axis=0)
            if good.sum() < max(ENOUGH_ROWS, logs.shape[1] / 3):
                continue
            misses = logs[0, good] - powers @ logs[places][:, good]
            allowed = blur[0, good] + np.abs(powers) @ blur[places][:, good] + 1e-6
            misses -= np.average(misses, weights=allowed**-2)
            exact = np.mean(np.abs(misses) <= 1.2 * allowed) >= 0.85
            if exact and np.median(allowed) < 0.03 * logs[0, good].std():
                return tuple(self.numbers[at - 1].name for at in sorted(places))
        return ()


def _in_step(column: Column, order: Indices, starts: Indices) -> bool:
    """Whether it rises or falls with the target without exception, as its logarithm would.

    `order` sorts the rows by the target, and `starts` is where each of its values begins.
    """
    # Rows with one value of the target may come in any order, so compare their extremes.
    low, high = (end.reduceat(column.values[order], starts) for end in (np.minimum, np.maximum))
    return any(
        (steps >= 0).all() and np.count_nonzero(steps) > max(len(steps) / 2, ENOUGH_ROWS)
        for steps in (low[1:] - high[:-1], low[:-1] - high[1:])
    )


def _logs_and_blur(columns: Sequence[Column], rows: Indices) -> tuple[Floats, Floats]:
    """Of some of the rows. The blur is how far rounding may have moved each logarithm."""
    sizes = np.abs([column.values[rows[:: -(-len(rows) // _ROWS)]] for column in columns])
    return np.log(sizes), np.array([_rounding(each) for each in sizes])[:, None] / sizes


def _guesses(logs: Floats, sharp: np.ndarray) -> list[tuple[list[int], Floats]]:
    """The best product and ratio of two columns, and any whole powers that a regression finds."""
    means = np.where(sharp, logs, 0).sum(axis=1) / np.maximum(sharp.sum(axis=1), 1)
    guesses, usable = [], (both := sharp & sharp[0]).astype(float)
    # A pair's misses are one's `rest` less the other's `own`, so products sum them for all pairs.
    own = np.where(both, logs - means[:, None], 0)
    rest, count = own[0] * usable - own, usable @ usable.T
    squares = (rest * rest) @ usable.T + usable @ (own * own).T
    rests, owns, mixed = rest @ usable.T, usable @ own.T, rest @ own.T
    for second in (1.0, -1.0):
        spread = (squares - 2 * second * mixed) / count - ((rests - second * owns) / count) ** 2
        spread[count < 10] = spread[0] = spread[:, 0] = np.inf
        np.fill_diagonal(spread, np.inf)
        if np.isfinite(spread.min()):
            places = [int(at) for at in np.unravel_index(spread.argmin(), spread.shape)]
            guesses.append((places, np.array([1.0, second])))
    (whole,) = np.nonzero(sharp.mean(axis=1) > 0.9)
    centred = (logs - means[:, None])[whole][:, sharp[whole].all(axis=0)]
    if len(whole) > 2 and whole[0] == 0 and centred.shape[1] > 3 * len(whole):
        powers = np.rint(2 * np.linalg.lstsq(centred[1:].T, centred[0])[0]) / 2
        if 2 <= np.count_nonzero(powers) <= 4:
            guesses.append((whole[1:][powers != 0].tolist(), powers[powers != 0]))
    return guesses


def _rounding(values: Floats) -> float:
    """Half a unit in the last place that the cells were written to."""
    values = values[np.isfinite(values)]
    allowed = 1e-12 * np.abs(values)
    for decimals in range(10):
        if (np.abs(values - values.round(decimals)) <= allowed).all():
            return 0.5 * 10.0**-decimals
    return 0.0


def _settles(column: Column, target: Column, rows: Indices) -> bool:
    """Whether a category fixes the target, or cuts in a number column part the classes exactly."""
    if column.kind == target.kind == "number":
        return False
    rows = rows[~np.isnan(column.values[rows])] if column.kind == "number" else rows
    order = rows[np.argsort(column.values[rows], kind="stable")]
    steps, changes = np.diff(column.values[order]) != 0, np.diff(target.values[order]) != 0
    if len(rows) < ENOUGH_ROWS or (changes & ~steps).any() or not changes.any():
        return False
    if column.kind == "number":
        return changes.sum() < len(np.unique(target.values[rows])) <= len(rows) / 5
    return steps.sum() < len(rows) / 5
