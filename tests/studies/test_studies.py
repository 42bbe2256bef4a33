from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lmbp_gui as lmbp
from lmbp_gui.algorithms import registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.data.table import Table
from lmbp_gui.studies import CrossValidation, FoldPlan, SearchPlan, SizeSearch, Sweep, SweepPlan
from lmbp_gui.studies.search import growing_sizes
from lmbp_gui.studies.sweep import sweepable_settings
from lmbp_gui.training.setup import Setup

SINE, _ = lmbp.example("sine")


def errors(study):
    return [(candidate.label, candidate.errors("validation")) for candidate in study.candidates]


def test_ladder():
    assert growing_sizes(32) == [1, 2, 3, 4, 6, 8, 12, 16, 24, 32]
    assert (growing_sizes(1), growing_sizes(10)) == ([1], [1, 2, 3, 4, 6, 8, 10])


def test_a_line_needs_a_tiny_network_and_no_second_layer():
    x = np.linspace(-1, 1, 300)
    study = lmbp.search({"x": x, "y": x + np.random.default_rng(0).normal(0, 0.2, 300)})
    assert study.choice.label == "1"
    assert [candidate.label for candidate in study.candidates] == [
        "1",
        "2",
        "3",
        "4",
        "6",
        "8",
        "12",
    ]


def test_a_hard_table_gets_two_layers_tried():
    study = lmbp.search(lmbp.example("surface")[0], largest=16, starts=1, epochs=15)
    assert study.candidates[-1].value == [8, 8] and study.choice.weights > 20
    assert study.model.members[0].network.sizes[1:-1] == tuple(study.choice.value)


def test_test_rows_have_no_say_even_without_validation_rows():
    options = {"largest": 6, "starts": 2, "split": (80, 0, 20)}
    rows = lmbp.train(SINE, split=(80, 0, 20), epochs=0).setup.dataset.parts["test"].rows
    x, y = SINE.columns
    spoilt = y.values.copy()
    spoilt[rows] = 1000
    first, second = (
        lmbp.search(table, **options) for table in (SINE, Table((x, replace(y, values=spoilt))))
    )
    assert errors(first) == errors(second) and "a fifth" in first.summary
    assert np.array_equal(first.setup.dataset.parts["test"].rows, rows)


def test_results_past_the_stop_change_nothing_in_whatever_order_they_arrive():
    class Backwards:
        def map(self, work, items):
            return ((item, work(late.setup, item, Executor(1))) for item in items[::-1])

    plan = SearchPlan(starts=1, largest=24)
    usual, late = (SizeSearch(Setup.of(*lmbp.example("sine")), plan) for _ in range(2))
    usual.run(jobs=1)
    late._carry_out(Backwards())
    assert errors(late) == errors(usual) and "24" not in dict(errors(late))


def test_a_sweep_gives_what_single_runs_give():
    study = lmbp.sweep(SINE, "rate", [0.001, 0.1, 100], algorithm="gd", epochs=40, starts=1)
    alone = lmbp.train(SINE, algorithm="gd", set={"rate": 0.1}, epochs=40)
    assert study.choice.value == 0.1
    assert study.choice.error() == pytest.approx(alone.history["validation_mse"][alone.kept_epoch])
    assert study.table()[1][2][0] == "100 (diverged)"


def test_output_layers_with_other_target_ranges_compare_on_one_scale():
    study = lmbp.sweep(SINE, "output", "linear,logistic", starts=1, epochs=10)
    ratios = [c.error() / c.best.metrics["validation"]["rmse"] ** 2 for c in study.candidates]
    assert ratios[0] == pytest.approx(ratios[1])


@pytest.mark.parametrize("name", registry())
def test_every_setting_has_values_to_sweep(name):
    setup = Setup.of(SINE, build_experiment(SINE, algorithm=name, aids="jitter"))
    for setting in sweepable_settings(setup.experiment):
        candidates = Sweep(setup, SweepPlan(name=setting)).candidates
        assert len({candidate.experiment for candidate in candidates}) >= 2, setting


def test_cancelling_keeps_what_is_done():
    study = Sweep(Setup.of(*lmbp.example("sine")), SweepPlan(name="seed", starts=100))

    def progress():
        if study.tried:
            raise Interrupted

    with pytest.raises(Interrupted):
        study.run(jobs=1, progress=progress)
    assert 0 < study.fraction < 1 and study.to_json()["choice"]["value"] == 0


@given(st.lists(st.integers(2, 30), min_size=2, max_size=4), st.integers(2, 4), st.integers(0, 9))
def test_folds_test_every_row_once_with_classes_in_proportion(sizes, folds, seed):
    classes = np.repeat(list("abcd")[: len(sizes)], sizes)
    table = Table.of({"x": np.arange(len(classes)) / 7, "class": classes})
    experiment = build_experiment(table, seed=seed)
    divisions = CrossValidation(Setup.of(table, experiment), FoldPlan(folds=folds)).divisions()
    every = list(range(table.rows))
    assert sorted(np.concatenate([division["test"] for division in divisions])) == every
    for division in divisions:
        assert sorted(np.concatenate(list(division.values()))) == every
        for name, size in zip("abcd", sizes, strict=False):
            assert abs((classes[division["test"]] == name).sum() - size / folds) < 1


def test_cross_validation_of_a_linear_network_is_that_of_least_squares():
    random = np.random.default_rng(0)
    x = random.normal(size=40)
    y = 3 * x + random.normal(size=40)
    study = lmbp.cross_validate({"x": x, "y": y}, 4, hidden=0, split=(100, 0, 0))
    for fold, trial in study.trials.items():
        rows = study.divisions()[fold]
        train, test = rows["train"], rows["test"]
        misses = np.polyval(np.polyfit(x[train], y[train], 1), x[test]) - y[test]
        assert trial.metrics["test"]["rmse"] == pytest.approx(np.sqrt(np.mean(misses**2)), 1e-5)
        assert trial.model.encoding.inputs[0].centre == (x[train].min() + x[train].max()) / 2
    assert study.deviation("rmse") == pytest.approx(np.std(study.scores("rmse"), ddof=1))
    assert len(study.train_on_all().setup.dataset.train.rows) == 40


def test_leave_one_out_and_a_class_with_one_row():
    study = lmbp.cross_validate({"x": np.arange(8) / 3, "y": np.arange(8.0) ** 2}, 8, epochs=3)
    assert study.mean("r2") is None and len(study.scores("rmse")) == 8
    rare = {"x": np.arange(13) / 3, "y": list("aaaaaabbbbbbc")}
    assert lmbp.cross_validate(rare, 3, epochs=5).mean("accuracy") < 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lmbp.sweep(SINE, "rate"), "no setting called “rate”"),
        (lambda: lmbp.sweep(SINE, "mu", [1, -1]), "above 0"),
        (lambda: lmbp.sweep(SINE, "hidden", "4,x"), "neurons"),
        (lambda: lmbp.search(SINE, hidden=4), "with “largest”"),
        (lambda: lmbp.search({"x": [0.5, 1], "y": [2.5, 3]}), "too few rows"),
        (lambda: lmbp.cross_validate(SINE, 121), "120 rows"),
        (lambda: lmbp.cross_validate(SINE, 1), "at least 2"),
    ],
)
def test_mistakes(call, cause):
    with pytest.raises(UserError, match=cause):
        call()
