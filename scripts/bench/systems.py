"""Auto-fit on dynamic systems and forecasts: the median RMSE of three seeds, on all the cores."""

import warnings
from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
from bench import _series as series
from bench._series import SERIES, WARM_UP, rmse
from bench._workloads import Row

import lmbp_gui as lmbp
from lmbp_gui.core.arrays import Floats

# The budget in seconds, the unit and its size, and the target.
SYSTEMS = {
    "Silverbox multisine / arrow": (series.silverbox, 30, "mV", 1e-3, "0.20 / 0.40"),
    "Wiener-Hammerstein": (series.wiener_hammerstein, 120, "mV", 1e-3, "0.6"),
    "Cascaded tanks": (series.tanks, 10, "V", 1.0, "0.30"),
    "Magnetic levitation": (series.maglev, 10, "", 1.0, ""),
}
_SUNSPOT_YEARS = 221  # to 1920


def _fits(rows: Any, seconds: float, seeds: int) -> Iterator[tuple[Any, float]]:
    for seed in range(seeds):
        started = perf_counter()
        result = lmbp.auto(rows, dynamic=True, seconds=seconds, split=(100, 0, 0), seed=seed)
        yield result.model, perf_counter() - started


def _classical(values: Floats, season: int | None) -> dict[str, Callable[[Floats, int], Floats]]:
    """Each of statsmodels' usual models, fitted to these values, as a forecaster from any."""
    from statsmodels.tsa.arima.model import ARIMA
    from statsmodels.tsa.holtwinters import ExponentialSmoothing

    def arima(scale: Any = np.asarray, back: Any = np.asarray, **orders: Any) -> Any:
        fitted = ARIMA(scale(values), **orders).fit()
        return lambda past, steps: back(fitted.apply(scale(past)).forecast(steps))

    def smoothing(**parts: Any) -> Any:
        return lambda past, steps: ExponentialSmoothing(past, **parts).fit().forecast(steps)

    if not season:
        found = {f"ARIMA{order}": arima(order=order) for order in ((2, 0, 1), (9, 0, 0))}
        return found | {"ETS": smoothing(trend="add", damped_trend=True)}
    airline = {"order": (0, 1, 1), "seasonal_order": (0, 1, 1, season)}
    return {
        "seasonal ARIMA": arima(**airline),
        "seasonal ARIMA of logs": arima(np.log, np.exp, **airline),
        "additive ETS": smoothing(trend="add", seasonal="add", seasonal_periods=season),
        "multiplicative ETS": smoothing(trend="add", seasonal="mul", seasonal_periods=season),
    }


def _forecasts(
    what: str, table: Any, known: int, steps: int, season: int | None, seeds: int
) -> Row:
    """From the end of the training rows, and from each later row that leaves `steps` to score."""
    name, values = table.columns[-1], table.iloc[:, -1].to_numpy(float)
    origins = range(known, len(values) - steps + 1)
    actual = np.array([values[at : at + steps] for at in origins])

    def error(forecast: Callable[[int], Floats]) -> float:
        return rmse(np.array(list(map(forecast, origins))), actual)

    own, seconds = zip(
        *(
            (error(lambda at, model=model: model.forecast(table[:at], steps)[name]), taken)
            for model, taken in _fits(table[:known], 10, seeds)
        ),
        strict=True,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        peers = {
            peer: error(lambda at, forecast=forecast: forecast(values[:at], steps))
            for peer, forecast in _classical(values[:known], season).items()
        }
    best = min(peers, key=peers.get)
    return what, f"{median(own):.4g} in {max(seconds):.0f} s", f"{peers[best]:.4g} ({best})"


def measure(quick: bool) -> Iterator[Row]:
    import pandas as pd
    from statsmodels import datasets

    if not SERIES.is_dir():
        yield "Dynamic systems", "skipped: ../shared/data is absent", ""
        return
    seeds = 1 if quick else 3
    for name, (load, seconds, unit, size, target) in SYSTEMS.items():
        train, *tests = load()
        each = [
            [*(rmse(model.simulate(t, WARM_UP), t["y"], WARM_UP) / size for t in tests), taken]
            for model, taken in _fits(train, seconds, seeds)
        ]
        errors = " / ".join(f"{error:.3g}" for error in np.median(each, axis=0)[:-1])
        yield (
            name,
            f"{errors} {unit} in {max(row[-1] for row in each):.0f} s",
            f"{target} in {seconds} s",
        )
    airline, sunspots = (
        pd.read_csv(SERIES / f"{n}.csv") for n in ("airline-passengers", "sunspots")
    )
    yield _forecasts("Airline, last 24 months", airline, len(airline) - 24, 24, 12, seeds)
    yield _forecasts("Sunspots, 1 to 5 years ahead", sunspots, _SUNSPOT_YEARS, 5, None, seeds)
    # No default was chosen on these.
    nile = datasets.nile.load_pandas().data
    yield _forecasts("The Nile, 1 to 3 years ahead", nile, 70, 3, None, seeds)
    economy = datasets.macrodata.load_pandas().data
    quarters = [
        f"{year:.0f}Q{quarter:.0f}" for year, quarter in economy[["year", "quarter"]].values
    ]
    for column in ("realgdp", "m1"):
        table = pd.DataFrame({"quarter": quarters, column: economy[column]})
        yield _forecasts(f"US {column}, 1 to 4 quarters ahead", table, 180, 4, 4, seeds)
