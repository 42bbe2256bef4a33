"""Aids with every algorithm, with each other, and with what can happen to a run."""

from itertools import count

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui import algorithms
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.storage.stored_run import run_archive, run_from
from lmbp_gui.training.aids import aid, registry
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

RANDOM = np.random.default_rng(0)
A, B = RANDOM.uniform(-1, 1, (2, 60))
KINDS = np.where(A * B + RANDOM.normal(0, 0.1, 60) > 0.1, "in", "out")
TABLE = lmbp.Table.of({"a": A, "b": B, "kind": KINDS, "weight": RANDOM.uniform(0.5, 2, 60)})
BASE = build_experiment(
    TABLE, target="kind", ignore="weight", hidden=4, output="logistic", epochs=12, patience=1
)
# Settings under which each acts within a few epochs.
LIVELY = {
    "balance": {"mode": "error"},
    "row-weights": {"column": "weight"},
    "presentation": {"blocks": 2, "epochs": 2},
    "tolerance": {"mode": "shrinking", "epochs": 3},
    "widening": {"epochs": 5},
    "jitter": {"tries": 1},
}
ALL = {name: LIVELY.get(name, {}) for name in registry()}


def new_run(**options):
    return Run(Setup.of(TABLE, build_experiment(TABLE, BASE, **options)))


def finished(run):
    run.run()
    return run


def assert_shows_the_plain_error(run):
    train = run.setup.dataset.train
    outputs = run.setup.network.predict(run.state.point.weights, train.inputs)
    assert run.history["train_mse"][-1] == pytest.approx(np.mean((outputs - train.targets) ** 2))


@pytest.mark.parametrize("name", algorithms.registry())
def test_all_the_aids_together_work_with_each_algorithm_and_survive_a_save(name):
    settings = {"local_epochs": 1} if name in ("annealing", "genetic") else {}
    run = new_run(algorithm=name, aids=ALL, settings=settings)
    for _ in range(3):
        run.step()
    back = run_from(run.setup, run_archive(run))
    assert_shows_the_plain_error(finished(run))
    np.testing.assert_array_equal(finished(back).history["train_mse"], run.history["train_mse"])
    assert run.epoch >= 3 or name == "gauss-newton"


@pytest.mark.parametrize("names", [*([name] for name in ALL), list(ALL)], ids="+".join)
def test_saves_forks_and_interruptions_at_any_epoch_change_nothing(names):
    options = {"aids": {name: ALL[name] for name in names}, "epochs": 30, "patience": 2}
    straight, run, calls = finished(new_run(**options)), new_run(**options), count()

    def progress():
        if next(calls) == 1 + run.epoch % 4:
            raise Interrupted

    while run.stop is None:
        run = run_from(run.setup, run_archive(run)) if run.epoch % 2 else run.fork()
        run.problem.executor.progress, calls = progress, count()
        try:
            run.step()
        except Interrupted:
            run.step()
        assert_shows_the_plain_error(run)
    assert (run.stop, run.history.events) == (straight.stop, straight.history.events)
    np.testing.assert_array_equal(run.weights, straight.weights)


@pytest.mark.parametrize("name", [name for name, kind in registry().items() if not kind.from_start])
def test_an_aid_can_be_turned_on_and_off_in_mid_run(name):
    run = new_run(patience=0)
    run.step()
    plain = run.setup.experiment
    for experiment in (build_experiment(TABLE, plain, aids={name: ALL[name]}), plain):
        weights = run.weights
        assert experiment.continues(run.setup.experiment)
        run.adopt(experiment)
        np.testing.assert_array_equal(run.weights, weights)
        assert (run.problem.row_weights is None) == (run.setup.row_weights("train") is None)
        run.step()
        assert_shows_the_plain_error(run)
    assert (run.epoch, run.aided_state) == (3, None)
    assert [event.kind for event in run.history.events] == ["change", "change"]


def test_a_refused_change_leaves_the_run_as_it_was():
    run = new_run(aids="widening")
    with pytest.raises(lmbp.UserError, match="mid-run"):
        run.change(lmbp.algorithm("cg"), run.rules, aids=())
    assert (run.algorithm.name, len(run.aids), run.history.events) == ("lm", 1, [])


@pytest.mark.parametrize("epoch", [0, 3, 6, 9])
def test_rewinding_goes_back_to_the_width_and_tolerance_of_that_epoch(epoch):
    aids = {"widening": {"epochs": 6}, "tolerance": ALL["tolerance"]}
    run = finished(new_run(algorithm="gd", aids=aids, patience=0))
    old = run.history
    run.rewind(epoch)
    working = run.aided_state.state.point.problem
    assert working.network.sizes[1] == (1 if epoch <= 6 else 4)
    assert working.loss_function.tolerance == old["tolerance"][epoch]
    assert [event.epoch for event in finished(run).history.events if event.kind == "widen"] == [6]


@pytest.mark.parametrize("name", ["jitter", "restarts"])
def test_frozen_weights_stay_through_a_jump(name):
    experiment = build_experiment(TABLE, BASE, aids=name, epochs=40)
    run = Run(Setup.of(TABLE, experiment.changed(design=BASE.design.changed(frozen=(0, 9)))))
    assert finished(run).history.events
    assert len({(weights[0], weights[9]) for weights in run.history.weights.values()}) == 1


def test_bayes_picks_among_restarts_by_validation_error():
    run = finished(new_run(algorithm="bayes", aids="restarts", epochs=60))
    assert run.kept_epoch == run.history["validation_mse"].argmin()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"settings": {"presentation.mode": "sample"}}, "lm judges each step"),
        ({"algorithm": "bp", "settings": {"presentation.mode": "batch"}}, "it is gd"),
        ({"aids": "balance", "target": "a"}, "no classes"),
        ({"aids": "tolerance", "output": "softmax"}, "cross-entropy"),
        ({"aids": "soft-targets", "output": "linear"}, "logistic or tanh"),
        ({"aids": "widening", "hidden": 1}, "neurons to spare"),
        ({"aids": "jitter", "algorithm": "bayes", "split": (100, 0, 0)}, "validation rows"),
        ({"aids": "jiter"}, "Choose from: decay"),
        ({"aids": "row-weights"}, "Name the column"),
        ({"settings": {"jitter.sise": 1}}, "size, tries"),
        ({"settings": {"jitter.size": 0}}, "above 0"),
        ({"settings": {"balance.prior": "in=2"}}, "balance.mode"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(options, reason):
    with pytest.raises(lmbp.UserError, match=reason):
        new_run(**options)


def test_an_experiment_drops_or_refuses_the_aids_that_no_longer_suit():
    sampled = aid("presentation", mode="sample")
    experiment = BASE.with_aid(aid("noise")).with_aid(sampled)
    assert experiment.suited().aids == (aid("noise"),)
    with pytest.raises(lmbp.UserError, match="presentation"):
        Run(Setup.of(TABLE, experiment))


def test_aids_are_stored_with_the_experiment():
    experiment = build_experiment(TABLE, BASE, aids=ALL)
    assert Experiment.model_validate_json(experiment.model_dump_json()) == experiment
