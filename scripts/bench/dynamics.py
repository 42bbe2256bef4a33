"""LM through time, with set delays. Each side runs in a process of its own."""

import contextlib
import io
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from resource import RUSAGE_SELF, getrusage
from time import perf_counter
from typing import Any

import numpy as np
from bench._series import SERIES, WARM_UP, Columns, rmse, silverbox
from bench._workloads import Row

_NETWORK = {"delays": "1:5", "input_delays": "0:4", "hidden": 12, "split": (100, 0, 0)}
_ROWS = 30_000
_PYRENN_ROWS = 3000
_SETTLED = 300  # rows, by which jax-sysid's state has forgotten its start at 0


def _apart(work: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def _first(columns: Columns, rows: int) -> Columns:
    return {name: values[:rows] for name, values in columns.items()}


def _own_epoch(rows: int) -> float:
    """At the full horizon."""
    import lmbp_gui as lmbp

    history = lmbp.train(_first(silverbox()[0], rows), epochs=45, **_NETWORK).history
    return float(
        np.diff(history["seconds"])[history["horizon"][1:] == history["horizon"][-1]].mean()
    )


def _pyrenn_epoch(rows: int) -> float:
    import pyrenn

    u, y = ((each - each.mean()) / each.std() for each in _first(silverbox()[0], rows).values())
    network, epochs = pyrenn.CreateNN([1, 12, 1], dIn=[0, 1, 2, 3, 4], dOut=[1, 2, 3, 4, 5]), 4
    started = perf_counter()
    with contextlib.redirect_stdout(io.StringIO()):
        pyrenn.train_LM(u, y, network, k_max=epochs)
    return (perf_counter() - started) / (epochs + 1)  # it takes one more Jacobian


def _jax_sysid() -> tuple[float, float]:
    """A linear model of 4 states with 16 neurons beside it, by Adam and then L-BFGS."""
    import jax.numpy as jnp
    from jax_sysid.models import Model

    train, test, _ = silverbox()
    train, random = _first(train, _ROWS), np.random.default_rng(0)

    def scaled(columns: Columns, name: str) -> Any:
        return (columns[name][:, None] - train[name].mean()) / train[name].std()

    def following(x: Any, u: Any, p: Any) -> Any:
        return p[0] @ x + p[1] @ u + p[5] @ jnp.tanh(p[3] @ jnp.concatenate([x, u]) + p[4])

    def output(x: Any, u: Any, p: Any) -> Any:
        return p[2] @ x + p[6] @ u

    drawn = [
        0.1 * random.normal(size=shape) for shape in ((4, 1), (1, 4), (16, 5), 16, (4, 16), (1, 1))
    ]
    started = perf_counter()
    model = Model(4, 1, 1, state_fcn=following, output_fcn=output)
    model.init(params=[0.5 * np.eye(4), *drawn])
    model.loss(rho_x0=1e-6, rho_th=1e-9)
    model.optimization(adam_epochs=1000, lbfgs_epochs=4000, iprint=-1, memory=50)
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        model.fit(scaled(train, "y"), scaled(train, "u"))
    seconds = perf_counter() - started
    simulated = np.asarray(model.predict(np.zeros(4), scaled(test, "u"))[0])
    return rmse(simulated * train["y"].std() + train["y"].mean(), test["y"], _SETTLED), seconds


def _seconds_to(error: float) -> float:
    """Preparing and training, up to the first epoch whose test error is that low."""
    import lmbp_gui as lmbp

    train, test, _ = silverbox()
    lmbp.train(_first(train, 500), epochs=1, **_NETWORK)  # imports, which the peer has had too
    started = perf_counter()
    run = lmbp.train(_first(train, _ROWS), epochs=100, **_NETWORK)
    preparing = perf_counter() - started - run.seconds
    for epoch, weights in run.history.weights.items():
        if rmse(run.setup.model(weights).simulate(test, WARM_UP), test["y"], _SETTLED) <= error:
            return preparing + float(run.history["seconds"][epoch])
    return np.inf


def _long_record(rows: int) -> tuple[float, float]:
    """Seconds for 40 epochs on a generated plant, and the process's peak memory."""
    from scipy.signal import lfilter

    import lmbp_gui as lmbp

    random = np.random.default_rng(0)
    u = random.normal(size=rows // 10).repeat(10)
    y = np.tanh(lfilter([0, 0.1, 0.05], [1, -1.5, 0.7], u)) + random.normal(0, 0.01, rows)
    started = perf_counter()
    lmbp.train({"u": u, "y": y}, delays="1:4", input_delays="0:3", epochs=40, patience=0).model  # noqa: B018
    return perf_counter() - started, getrusage(RUSAGE_SELF).ru_maxrss * 1024


def measure(quick: bool) -> Iterator[Row]:
    (short, _), (long, memory) = (_apart(_long_record, rows) for rows in (100_000, 1_000_000))
    measured = f"{long / short:.1f}× the time ({long:.0f} s); {memory / 1e6:.0f} MB in all"
    yield "A million rows against 100,000", measured, "10×; under 500 MB"
    if not SERIES.is_dir():
        yield "Peers", "skipped: ../shared/data is absent", ""
        return
    for rows in (_PYRENN_ROWS,) if quick else (_PYRENN_ROWS, _ROWS):
        own, theirs = _apart(_own_epoch, rows), _apart(_pyrenn_epoch, rows)
        measured = f"{theirs / own:.0f}× ({own * 1e3:.1f} ms against {theirs:.1f} s)"
        yield f"An epoch on {rows:,} Silverbox rows, against pyrenn", measured, "200×"
    error, theirs = _apart(_jax_sysid)
    own = _apart(_seconds_to, error)
    measured = f"{theirs / own:.0f}× ({own:.1f} s against {theirs:.0f} s, for {error * 1e3:.3f} mV)"
    yield "To jax-sysid's Silverbox error", measured, "10×"
