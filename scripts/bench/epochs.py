"""Time for an `lm` epoch against others that take the same steps from the same start."""

import runpy
import time
from collections.abc import Callable, Iterator
from functools import partial
from math import isclose

from bench._workloads import SHARED, Row, Workload, generated, mean_ratio
from threadpoolctl import threadpool_limits

import lmbp_gui as lmbp
from lmbp_gui.core.blas import blas_libraries
from lmbp_gui.core.executor import usable_cores
from lmbp_gui.core.solvers import plan_for

# Layer sizes, rows, and epochs timed.
SIX = [
    ((1, 10, 1), 100, 30),
    ((7, 9, 15, 3), 200, 20),
    ((8, 50, 1), 1030, 10),
    ((4, 20, 20, 1), 9568, 5),
    ((10, 30, 3), 50_000, 2),
    ((64, 30, 10), 1797, 2),
]
OTHERS = [
    ((2, 4, 1), 40, 20),
    ((5, 12, 8, 2), 600, 10),
    ((20, 10, 1), 3000, 6),
    ((27, 20, 7), 1500, 3),
    ((7, 300, 300, 3), 200, 2),
]


def ours(work: Workload, epochs: int, jobs: int = 1) -> float:
    run = lmbp.fit(*work[:3], weights=work.start, epochs=epochs, jobs=jobs)
    return float(run.history["train_mse"][-1])


def torch_peer(work: Workload, epochs: int) -> float:
    import torch
    import torch_levenberg_marquardt as peer

    torch.set_num_threads(1)
    model = torch.nn.Sequential()
    for matrix, bias in work.network.layers(work.start):
        layer = torch.nn.Linear(matrix.shape[1], len(bias), dtype=torch.float64)
        layer.load_state_dict({"weight": torch.tensor(matrix), "bias": torch.tensor(bias)})
        model.extend([layer, torch.nn.Tanh()])
    del model[-1]
    inputs, targets = torch.tensor(work.inputs), torch.tensor(work.targets)
    # The peer divides JᵀJ by the number of rows, so its damping starts that much lower.
    damping = peer.damping.StandardDampingStrategy(starting_value=0.01 / len(inputs))
    trainer = peer.training.LevenbergMarquardtModule(
        model, peer.loss.MSELoss(), damping, learning_rate=1.0, solve_method="solve"
    )
    for _ in range(epochs):
        trainer.training_step(inputs, targets)
    return float(torch.nn.functional.mse_loss(model(inputs), targets).detach())


def best_seconds(trainers: dict[str, Callable[[], float]], patience: float) -> dict[str, float]:
    """Each one's best time. They take turns, and must all end at the same error."""
    best, spent = dict.fromkeys(trainers, float("inf")), dict.fromkeys(trainers, 0.0)
    errors = {}
    for _ in range(15):
        for name, train in trainers.items():
            if spent[name] < patience:
                start = time.perf_counter()
                errors[name] = train()
                seconds = time.perf_counter() - start
                best[name], spent[name] = min(best[name], seconds), spent[name] + seconds
    if not all(isclose(error, errors["ours"], rel_tol=1e-4) for error in errors.values()):
        raise SystemExit(f"The trainers took different steps: {errors}")
    return best


def measure(quick: bool) -> Iterator[Row]:
    source = SHARED / "lm" / "textbook.py"
    textbook = runpy.run_path(str(source))["train"] if source.exists() else None
    if textbook is None:
        yield "Against the textbook", "skipped: ../shared/lm is absent", ""
    blas_libraries()
    torch_peer(generated((1, 2, 1), 10), 2)
    over_peer, over_textbook = [], []
    for at, (sizes, rows, epochs) in enumerate(SIX + OTHERS):
        work = generated(sizes, rows)
        network = work.network
        trainers = {"ours": partial(ours, work, epochs), "torch": partial(torch_peer, work, epochs)}
        if usable_cores() > 1:
            trainers["two cores"] = partial(ours, work, epochs, 2)
        if textbook and network.weight_count < 5000:
            plain = partial(textbook, sizes, network.transfers, work.start, *work[1:3], epochs)
            trainers["textbook"] = lambda plain=plain: plain()[1][-1]
        with threadpool_limits(1):
            seconds = best_seconds(trainers, 0.5 if quick else 3.0)
        own = seconds.pop("ours")
        over_peer.append(seconds["torch"] / own)
        if "textbook" in seconds and at < len(SIX):
            over_textbook.append(seconds["textbook"] / own)
        gain = own / seconds.pop("two cores", own)
        ratios = ", ".join(f"{other / own:.1f}× {name}" for name, other in seconds.items())
        solver = plan_for(lmbp.fit(*work[:3], epochs=0).problem).solver
        measured = f"{1e3 * own / epochs:.3g} ms ({solver}); {ratios}; {gain:.2f}× on two cores"
        yield str(work), measured, "4× torch"
    yield "Geometric mean of the first six, over torch", mean_ratio(over_peer[: len(SIX)]), "10×"
    yield "Geometric mean of all, over torch", mean_ratio(over_peer), "10×"
    if over_textbook:
        yield "Geometric mean of the first six, over the textbook", mean_ratio(over_textbook), "2×"
