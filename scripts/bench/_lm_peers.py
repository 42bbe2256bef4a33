"""Ways to take epochs of LM. Each is made ready once, and gives a function that is timed."""

import runpy
from collections.abc import Callable
from typing import Any

from bench._workloads import SHARED, Workload

Train = Callable[[], float]  # gives the final mean squared error
TEXTBOOK = SHARED / "lm" / "textbook.py"


def ours(work: Workload, epochs: int, jobs: int = 1) -> Train:
    import lmbp_gui as lmbp

    def train() -> float:
        run = lmbp.fit(*work[:3], weights=work.start, epochs=epochs, jobs=jobs)
        return float(run.history["train_mse"][-1])

    return train


def two_cores(work: Workload, epochs: int) -> Train:
    return ours(work, epochs, 2)


def textbook(work: Workload, epochs: int) -> Train:
    train, network = runpy.run_path(str(TEXTBOOK))["train"], work.network
    return lambda: train(network.sizes, network.transfers, work.start, *work[1:3], epochs)[1][-1]


def torch(work: Workload, epochs: int) -> Train:
    import torch
    import torch_levenberg_marquardt as peer

    torch.set_num_threads(1)
    inputs, targets = torch.tensor(work.inputs), torch.tensor(work.targets)

    def train() -> float:
        model = torch.nn.Sequential()
        for matrix, bias in work.network.layers(work.start):
            layer = torch.nn.Linear(matrix.shape[1], len(bias), dtype=torch.float64)
            layer.load_state_dict({"weight": torch.tensor(matrix), "bias": torch.tensor(bias)})
            model.extend([layer, torch.nn.Tanh()])
        del model[-1]
        # The peer divides JᵀJ by the number of rows, so its damping starts that much lower.
        damping = peer.damping.StandardDampingStrategy(starting_value=0.01 / len(inputs))
        trainer = peer.training.LevenbergMarquardtModule(
            model, peer.loss.MSELoss(), damping, learning_rate=1.0, solve_method="solve"
        )
        for _ in range(epochs):
            trainer.training_step(inputs, targets)
        return float(torch.nn.functional.mse_loss(model(inputs), targets).detach())

    return train


def _jax_errors(work: Workload) -> Callable[..., Any]:
    """Of one row or of many, in float64."""
    import jax

    jax.config.update("jax_enable_x64", True)

    def errors(weights: Any, inputs: Any, targets: Any) -> Any:
        *hidden, (last, last_bias) = work.network.layers(weights)
        for matrix, bias in hidden:
            inputs = jax.numpy.tanh(inputs @ matrix.T + bias)
        return targets - inputs @ last.T - last_bias

    return errors


def jax_jit(work: Workload, epochs: int) -> Train:
    """The textbook's steps, compiled whole."""
    import jax
    from jax import numpy as jnp
    from jax.scipy.linalg import cho_factor, cho_solve

    errors = _jax_errors(work)

    @jax.jit
    def run(start: Any, *rows: Any) -> Any:
        def mse(weights: Any) -> Any:
            return jnp.mean(errors(weights, *rows) ** 2)

        def epoch(_: int, state: Any) -> Any:
            weights, error, mu = state
            slopes = jax.vmap(jax.jacrev(errors), (None, 0, 0))(weights, *rows).reshape(
                -1, len(start)
            )
            gram, descent = slopes.T @ slopes, -errors(weights, *rows).ravel() @ slopes

            def attempt(last: Any) -> Any:
                damping = 10 * last[2]
                trial = weights + cho_solve(
                    cho_factor(gram + damping * jnp.eye(len(start))), descent
                )
                return trial, mse(trial), damping

            def rejected(last: Any) -> Any:
                return ~(last[1] < error) & (last[2] < 1e10)

            trial, lower, mu = jax.lax.while_loop(rejected, attempt, (weights, error, mu / 10))
            return trial, lower, mu / 10

        return jax.lax.fori_loop(0, epochs, epoch, (start, mse(start), 0.01))[1]

    arrays = [jnp.asarray(each) for each in (work.start, work.inputs, work.targets)]
    return lambda: float(run(*arrays))


def optimistix(work: Workload, epochs: int) -> Train:
    """As many of its own steps. It counts a rejected step as one, so it does less work."""
    import lineax
    import optimistix as optx
    from jax import numpy as jnp

    errors = _jax_errors(work)
    solver = optx.LevenbergMarquardt(rtol=0.0, atol=0.0, linear_solver=lineax.QR())
    start, *rows = (jnp.asarray(each) for each in (work.start, work.inputs, work.targets))

    def residuals(weights: Any, rows: Any) -> Any:
        return errors(weights, *rows)

    def train() -> float:
        found = optx.least_squares(
            residuals, solver, start, rows, max_steps=epochs + 1, throw=False
        )
        return float(jnp.mean(errors(found.value, *rows) ** 2))

    return train
