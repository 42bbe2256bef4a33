from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import linear_model, metrics
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import lmbp_gui as lmbp
from lmbp_gui import Table
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.training.judging import judge
from lmbp_gui.training.judging.classes import roc
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup


def judged(table, **options):
    run = lmbp.train(table, **options)
    return judge(run.model, run.setup)


def made(formula, rows, noise, inputs=2, seed=0):
    random = np.random.default_rng(seed)
    x = random.uniform(-1, 1, (inputs, rows))
    columns = {f"x{at}": column for at, column in enumerate(x)}
    return Table.of(columns | {"y": formula(*x) + random.normal(0, noise, rows)})


def wave(x, y, *others):
    return np.sin(5 * x) + y


def test_scores_match_scikit_learn_for_the_network_and_the_linear_model():
    random = np.random.default_rng(0)
    x, kind = random.uniform(0, 5, 200), random.choice(["a", "b", "c"], 200)
    truth = np.column_stack([x**2 + (kind == "b"), 1e4 * np.cos(x)]) + random.normal(size=(200, 2))
    table = Table.of({"x": x, "twin": x, "kind": kind, "p": truth[:, 0], "q": truth[:, 1]})
    found = judged(table, target=("p", "q"), hidden=3, epochs=10)
    raw, train = np.column_stack([x, kind == "a", kind == "b"]), found.parts["train"].rows
    straight = linear_model.LinearRegression().fit(raw[train], truth[train]).predict(raw)
    for scores, predicted in ((found.scores, found.model.predict(table)), (found.linear, straight)):
        for part, outcome in found.parts.items():
            for at, name in enumerate("pq"):
                pair = truth[outcome.rows, at], predicted[outcome.rows, at]
                assert scores[part]["targets"][name] == pytest.approx(
                    {
                        "rmse": metrics.root_mean_squared_error(*pair),
                        "mae": metrics.mean_absolute_error(*pair),
                        "r2": metrics.r2_score(*pair),
                        "r": np.corrcoef(*pair)[0, 1],
                        "mape": metrics.mean_absolute_percentage_error(*pair),
                    }
                )


@pytest.mark.parametrize("output", ["linear", "softmax"])
def test_classes_match_scikit_learn(output):
    random = np.random.default_rng(1)
    codes = random.integers(3, size=400)
    x = random.normal(size=(400, 2)) + np.array([[0, 0], [1.5, 1], [3, 2]])[codes]
    table = Table.of({"a": x[:, 0], "b": x[:, 1], "c": np.array(["u", "v", "w"])[codes]})
    found = judged(table, hidden=2, output=output, epochs=10)
    train, test = found.parts["train"].rows, found.parts["test"].rows
    scores = found.model.class_scores(table)[test]
    expected = metrics.confusion_matrix(codes[test], scores.argmax(axis=1))
    np.testing.assert_array_equal(found.confusion(), expected)
    assert found.scores["test"]["accuracy"] == pytest.approx(expected.trace() / len(test))
    areas = [metrics.roc_auc_score(codes[test] == at, scores[:, at]) for at in range(3)]
    assert [curve.auc for curve in found.roc()] == pytest.approx(areas)
    peer = make_pipeline(StandardScaler(), linear_model.LogisticRegression(tol=1e-8))
    peer.fit(x[train], codes[train])
    for part, outcome in found.parts.items():
        accuracy = peer.score(x[outcome.rows], codes[outcome.rows])
        assert found.linear[part]["accuracy"] == pytest.approx(accuracy)
    misses = found.worst(count=500, part="test")
    assert {miss.line - 1 for miss in misses} == set(test[codes[test] != scores.argmax(axis=1)])


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4)), max_size=30))
def test_roc_with_tied_scores(pairs):
    positive, scores = map(np.array, zip((True, 2), (False, 2), *pairs, strict=True))
    curve = roc("a", positive, scores)
    false_rate, true_rate, _ = metrics.roc_curve(positive, scores, drop_intermediate=False)
    np.testing.assert_allclose([curve.false_rate, curve.true_rate], [false_rate, true_rate])
    assert curve.auc == pytest.approx(metrics.roc_auc_score(positive, scores))


def test_a_long_roc_curve_is_thinned_but_keeps_its_area():
    random = np.random.default_rng(0)
    positive = random.random(50_000) < 0.1
    curve = roc("a", positive, scores := random.normal(positive))
    assert len(curve.true_rate) <= 1000
    assert curve.auc == pytest.approx(metrics.roc_auc_score(positive, scores))
    assert np.trapezoid(curve.true_rate, curve.false_rate) == pytest.approx(curve.auc, abs=1e-3)


def test_the_worst_row_is_the_mistyped_one_by_its_line_in_the_file(tmp_path):
    lines = ["A title", "", "x,y", *(f"{x},{x * x}" for x in range(60))]
    lines[10], lines[40] = "7,", "37,3690"
    (path := tmp_path / "squares.csv").write_text("\n".join(lines))
    miss = judged(path, hidden=1, kind={"x": "number"}).worst()[0]
    assert (miss.line, miss.actual) == (41, 3690)
    assert miss.predicted == pytest.approx(37 * 37, rel=0.3)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("code", "formula", "rows", "noise", "options"),
    [
        ("good", wave, 400, 0.05, {"epochs": 40}),
        ("linear", lambda x, y: 3 * x - y, 400, 0.3, {"hidden": 3}),
        ("weak", lambda x, y: 0 * x, 1000, 1.0, {"hidden": 2}),
        ("weak", lambda x, y: 3 * x * y, 3000, 1.5, {"hidden": 4, "epochs": 30}),
        ("underfitting", wave, 400, 0.05, {"hidden": 1}),
        ("underfitting", lambda x, y: 3 * x - y, 400, 0.1, {"epochs": 0}),
        ("overfitting", wave, 120, 0.3, {"hidden": 25, "split": (50, 0, 50), "epochs": 100}),
        ("unchecked", wave, 200, 0.05, {"split": (100, 0, 0), "epochs": 40}),
        ("unchecked", lambda x, y: x + y, 30, 0.01, {"hidden": 2}),
        ("unchecked", lambda x, y: 0 * x, 100, 0.0, {"hidden": 2, "epochs": 3}),
    ],
)
def test_verdicts_on_problems_with_known_faults(code, formula, rows, noise, options, seed):
    verdict = judged(made(formula, rows, noise, seed=seed), seed=seed, **options).verdict
    assert verdict.code == code, verdict


def test_the_verdict_says_what_it_rests_on():
    assert "only 15 rows" in judged(made(wave, 100, 0.05), epochs=20).verdict.advice
    found = judged(made(wave, 300, 0.05), split=(80, 20, 0), epochs=30)
    assert "validation rows" in found.verdict.sentence
    assert "no test rows" in found.notes[0]


def test_the_worst_target_gives_the_verdict():
    table, noise = made(wave, 400, 0.05), Table.of({"z": np.random.default_rng(5).random(400)})
    found = judged(replace(table, columns=table.columns + noise.columns), target=("y", "z"))
    assert found.verdicts["y"].code == "good"
    assert found.verdict.code != "good" and "“z”" in found.verdict.sentence


def test_with_more_inputs_than_rows_the_linear_model_is_as_good_as_a_tuned_ridge():
    table = made(lambda *x: sum(x[:20]), 160, 1.5, inputs=120)
    found = judged(table, hidden=1, epochs=0)
    train, test = (found.setup.dataset.parts[part] for part in ("train", "test"))
    peer = linear_model.RidgeCV(np.logspace(-3, 4, 50)).fit(train.inputs, train.targets)
    assert found.linear["test"]["r2"] == pytest.approx(
        peer.score(test.inputs, test.targets), abs=0.05
    )
    assert "ridge" in found.notes[0]


def test_a_linear_model_that_only_memorises_does_not_make_a_network_underfit():
    table = made(lambda *x: x[0] + x[1], 300, 0.0, inputs=1500)
    assert judged(table, algorithm="cg", epochs=2).verdict.code in ("overfitting", "linear")


def test_a_class_that_training_never_saw_counts_as_wrong():
    table = Table.of({"x": np.arange(9.0), "c": list("aaabbbabc")})
    experiment = lmbp.train(table, epochs=0).setup.experiment
    run = Run(Setup.of(table, experiment, {"train": np.arange(6), "test": np.arange(6, 9)}))
    found = judge(run.model, run.setup)
    assert found.confusion().sum() == 2
    assert (9, "c") in [(miss.line, miss.actual) for miss in found.worst()]
    assert "never saw" in found.notes[-1]


def test_coverage_is_the_share_of_test_rows_inside_the_interval():
    run = lmbp.train(table := made(lambda x, y: x + y, 4000, 0.2), hidden=0)
    model = run.model
    found = judge(model, run.setup)
    (low, high), rows = model.interval(table), found.parts["test"].rows
    actual = table.column("y").values[:, None]
    assert found.coverage == {"y": pytest.approx(((low <= actual) & (actual <= high))[rows].mean())}
    assert found.coverage["y"] == pytest.approx(0.9, abs=0.04)


def test_judging_can_be_cancelled():
    def cancel():
        raise Interrupted

    run = lmbp.train(made(wave, 50, 0.1), epochs=1)
    with pytest.raises(Interrupted):
        judge(run.model, run.setup, cancel)


def test_a_score_that_stand_ins_inflate_is_not_called_good():
    x, y = (column.values for column in made(np.sin, 200, 0.01, inputs=1).columns)
    broken = np.arange(200) % 10 == 0
    table = Table.of({"x": np.where(broken, -200, x), "y": np.where(broken, -200, y)})
    found = judged(table, epochs=20, wild_cells="keep")
    assert found.scores["test"]["r2"] > 0.99
    assert found.verdict.code == "suspect" and "-200 lies far" in found.verdict.sentence
