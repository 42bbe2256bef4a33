"""Planning experiments: which to run, so that few rows cover the factors' ranges evenly."""

import csv
import math
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.table import Table, loosely
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.files.csv_text import csv_text

MOST_FACTORS = 100
MOST_RUNS = 10_000
_MOST_BYTES = 30 * MOST_FACTORS * MOST_RUNS
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[-+][0-9]+)?")
_CANDIDATE_CELLS = 200_000  # spent on drawing Latin hypercubes to choose from
# Multiplication in the field of four elements, where addition is exclusive or.
_TIMES_IN_FOUR = np.array([[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]])


class Factor(NamedTuple):
    """A range of numbers, or else `categories`."""

    name: str
    low: float = 0.0
    high: float = 1.0
    categories: tuple[str, ...] = ()


def categories_in(text: str) -> tuple[str, ...]:
    """Separated by commas, a Chinese keyboard's too. One that holds a comma is in quotes."""
    text = text if "," in text else text.replace("，", ",")
    cells = next(csv.reader([" ".join(text.splitlines())], skipinitialspace=True), [])
    return tuple(dict.fromkeys(filter(None, map(str.strip, cells))))


class Sampling(Settings):
    method: Literal["orthogonal", "latin"] = setting(
        "orthogonal",
        "Method",
        "An orthogonal array has a few levels of each factor, and every pair of levels equally "
        "often. A Latin hypercube gives each run a value of its own, which suits a network better.",
    )
    levels: Literal[2, 3, 4, 5, 7] = setting(3, "Levels", "How many values each factor takes.")
    runs: int = setting(20, "Runs", "How many experiments to plan.", ge=2, le=MOST_RUNS)
    result: str = setting("result", "Result column", "An empty column for what you measure.")
    seed: int = setting(0, "Seed", "Decides the order of the runs, and the hypercube.", ge=0)


def plan_experiments(factors: Sequence[Factor], sampling: Sampling) -> Table:
    """One row for each run, in a random order, so that drift over time favours no level."""
    _check(factors, result := sampling.result.strip())
    random = np.random.default_rng(sampling.seed)
    if sampling.method == "orthogonal":
        steps = random.permutation(_array_for(factors, sampling.levels))
    else:
        steps = _hypercube_for(factors, sampling.runs, random)
    columns = {
        factor.name.strip(): _values(factor, column)
        for factor, column in zip(factors, steps.T, strict=True)
    }
    return Table.of(columns | ({result: np.full(len(steps), np.nan)} if result else {}))


def _array_for(factors: Sequence[Factor], levels: int) -> Indices:
    """Fewer categories than levels share them. With more, the array is repeated for each."""
    counts = np.array([len(factor.categories) or levels for factor in factors])
    crossed = counts > levels
    array: Any = orthogonal_array(int((~crossed).sum()), levels) if not crossed.all() else [[]]
    if (runs := len(array) * math.prod(counts[crossed].tolist())) > MOST_RUNS:
        raise UserError(
            tr("So many categories need {runs:,} runs. Use a Latin hypercube.", runs=runs)
        )
    steps = np.empty((runs, len(factors)), int)
    steps[:, np.argsort(crossed, kind="stable")] = [
        [*row, *rest] for row, *rest in product(array, *map(range, counts[crossed]))
    ]
    return steps % counts


def _hypercube_for(factors: Sequence[Factor], runs: int, random: np.random.Generator) -> Indices:
    counts = [len(factor.categories) or runs for factor in factors]
    if max(counts) > runs:
        raise UserError(tr("It takes {count} runs to try every category.", count=max(counts)))
    ranks = np.rint(latin_hypercube(len(factors), runs, random) * (runs - 1)).astype(int)
    return ranks * counts // runs


def save_plan(plan: Table, path: PathLike, overwrite: bool = False) -> None:
    """It replaces an earlier plan, until that has been edited or has a measurement in it."""
    with replacing(path, OutputKind(phrase("untouched plan"), _is_plan), overwrite) as file:
        file.write(csv_text(plan.text_rows()).encode("utf-8-sig"))


def _is_plan(path: Path) -> bool:
    """In a plan as it was written, each number takes evenly spaced levels equally often."""
    with path.open("rb") as file:
        text = file.read(_MOST_BYTES).decode(errors="replace")
    if not text.startswith("\ufeff") or not text.endswith("\n") or "\r" in text:
        return False
    try:
        columns = list(zip(*csv.reader(text.splitlines()[1:]), strict=True))
    except (csv.Error, ValueError):
        return False
    unmeasured = bool(columns) and not any(columns[-1])
    numbers = [cells for cells in columns if all(map(_NUMBER.fullmatch, cells))]
    if not numbers or (len(numbers) < len(columns) and not unmeasured):
        return False
    for factor in np.array(numbers, float):
        levels, counts = np.unique(factor, return_counts=True)
        if len(levels) < 2 or np.ptp(counts) or np.ptp(steps := np.diff(levels)) > 0.05 * steps[0]:
            return False
    return True


def orthogonal_array(factors: int, levels: int) -> Indices:
    """Rao and Hamming's array of strength 2, for a prime number of levels or 4.

    Runs are all the vectors of k digits, and each factor is one linear form of them, no two in
    proportion. The k is the least that gives enough forms.
    """
    digits = 1
    while (levels**digits - 1) // (levels - 1) < factors:
        digits += 1
    runs = np.array(list(product(range(levels), repeat=digits)))
    forms = [form for form in runs[1:] if form[np.flatnonzero(form)[0]] == 1]
    # The digits themselves first. Then the longest forms, which mimic the fewest interactions.
    forms.sort(key=lambda form: (np.count_nonzero(form) > 1, -np.count_nonzero(form)))
    chosen = np.array(forms[:factors])
    if levels == 4:
        return np.bitwise_xor.reduce(_TIMES_IN_FOUR[runs[:, None], chosen], axis=2)
    return runs @ chosen.T % levels


def latin_hypercube(factors: int, runs: int, random: np.random.Generator) -> Floats:
    """Evenly spaced values from 0 to 1 in each column: the least correlated of many pairings."""
    steps = np.tile(np.linspace(0, 1, runs)[:, None], factors)
    tries = min(max(_CANDIDATE_CELLS // steps.size, 1), 300)

    def worst_correlation(shares: Floats) -> float:
        return float(np.abs(np.corrcoef(shares.T) - np.eye(factors)).max())

    return min((random.permuted(steps, axis=0) for _ in range(tries)), key=worst_correlation)


def _values(factor: Factor, steps: Indices) -> ArrayLike:
    """Rounded to what somebody could set, but finely enough to keep the values apart."""
    if factor.categories:
        return np.array(factor.categories)[steps]
    span, shares = factor.high - factor.low, steps / steps.max()
    decimals = 2 - int(np.floor(np.log10(span / len(np.unique(shares)))))
    values = np.array([round(factor.low + span * share, decimals) for share in shares.tolist()])
    return np.select([shares == 0, shares == 1], [factor.low, factor.high], values + 0.0)


def _check(factors: Sequence[Factor], result: str) -> None:
    if not 1 <= len(factors) <= MOST_FACTORS:
        raise UserError(tr("A design needs from 1 to {most} factors.", most=MOST_FACTORS))
    seen = {loosely(result)}
    for name, low, high, _ in factors:
        if not name.strip():
            raise UserError(tr("Every factor needs a name."))
        if loosely(name) in seen:
            raise UserError(tr("Two columns are called “{name}”.", name=name))
        seen.add(loosely(name))
        if not 1e-300 < high - low < np.inf:
            raise UserError(tr("The range of “{name}” must run from low to high.", name=name))
