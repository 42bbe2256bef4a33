import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.training import rbf
from lmbp_gui.training.setup import Setup


@pytest.mark.parametrize(("name", "score"), [("surface", "r2"), ("spirals", "accuracy")])
def test_it_scores_well_on_the_same_split(name, score):
    setup = Setup.of(*lmbp.example(name))
    metrics = rbf.rbf_baseline(setup).metrics
    assert metrics["test"][score] > 0.97
    assert {part: scores["rows"] for part, scores in metrics.items()} == {
        part: len(samples.rows) for part, samples in setup.dataset.parts.items()
    }


def test_the_leave_one_out_error_is_that_of_refitting_without_each_row():
    random = np.random.default_rng(0)
    responses, targets = random.random((12, 4)), random.random((12, 2))
    error, ridge = rbf._best_ridge(responses, targets)
    total = 0.0
    for row in range(12):
        rest, aims = np.delete(responses, row, 0), np.delete(targets, row, 0)
        weights = np.linalg.solve(rest.T @ rest + 12 * ridge * np.eye(4), rest.T @ aims)
        total += np.sum((targets[row] - responses[row] @ weights) ** 2)
    assert error == pytest.approx(total)


def test_rows_beyond_one_chunk_are_fitted_too(monkeypatch):
    monkeypatch.setattr(rbf, "_ROWS_AT_ONCE", 60)
    setup = Setup.of(*lmbp.example("surface"))
    baseline, train = rbf.rbf_baseline(setup), setup.dataset.train
    responses = baseline.units.respond(train.inputs)
    few = responses[:60] @ baseline.weights - train.targets[:60]
    assert baseline.metrics["train"]["r2"] > 0.95 and np.abs(few.mean()) < 0.02


def test_a_single_row_works_and_progress_can_cancel():
    setup = Setup.of(*lmbp.example("textbook-bp"))
    assert rbf.rbf_baseline(setup).centres == 1

    def cancel(share):
        raise Interrupted

    with pytest.raises(Interrupted):
        rbf.rbf_baseline(setup, cancel)
