import json
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import onnxruntime
import pytest
from scipy import optimize

import lmbp_gui as lmbp
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.cli import main
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export import export
from lmbp_gui.studies.auto import (
    auto_fit,
    fit,
    kernel,
    kinds,
    likelihood,
    search,
    selection,
    training,
)
from lmbp_gui.studies.auto.knots import KnotLayer
from lmbp_gui.studies.auto.rules import boosted_rules
from lmbp_gui.studies.refit import refit

AMPLE = 600  # seconds; the ensemble is complete long before, so no result hangs on the clock


@pytest.fixture(autouse=True)
def small_search(monkeypatch):
    monkeypatch.setattr(search, "_MOST_MEMBERS", 8)
    monkeypatch.setattr(fit, "_ENOUGH_UNSEEN_ROWS", 100)
    sized = kinds.kinds_for
    monkeypatch.setattr(search, "kinds_for", lambda problem, _, most: sized(problem, 0.8, most))


def no_limit():
    pass


def curved(rows, seed=0):
    random = np.random.default_rng(seed)
    a, b = random.lognormal(0, 1, rows), random.uniform(-1, 1, rows)
    return {"a": a, "b": b, "y": np.log(a) + np.sin(3 * b) + random.normal(0, 0.1, rows)}


def test_it_fits_to_the_noise_and_its_interval_holds_on_new_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(fit, "_ENOUGH_UNSEEN_ROWS", 400)
    result, fresh = lmbp.auto(curved(400, seed=2), seconds=AMPLE, jobs=1), curved(2000, seed=1)
    predicted = result.model.predict(fresh)[:, 0]
    assert np.median(np.abs(predicted - fresh["y"])) < 0.085  # the noise alone gives 0.067
    low, high = result.model.interval(fresh)
    assert 0.85 < np.mean((low[:, 0] <= fresh["y"]) & (fresh["y"] <= high[:, 0])) < 0.97
    assert f"{len(result.model.members)} networks" in " ".join(result.summary)
    result.model.save(tmp_path / "model.lmbp")
    assert np.array_equal(lmbp.load(tmp_path / "model.lmbp").predict(fresh)[:, 0], predicted)


def test_the_test_rows_have_no_say_in_the_model():
    columns = curved(80)
    first = lmbp.auto(columns, seconds=AMPLE, jobs=1)
    held = first.setup.dataset.parts["test"].rows
    spoilt = {name: values.copy() for name, values in columns.items()}
    for values in spoilt.values():
        values[held] *= 1.7
    second = lmbp.auto(spoilt, seconds=AMPLE, jobs=1)
    assert np.array_equal(first.model.predict(columns), second.model.predict(columns))


@pytest.mark.parametrize(("most", "rmse"), [(3, 1.0), (30, 0.15), (200, 0.115)])  # noise: 0.1
def test_it_keeps_within_a_limit_on_weights_and_gains_from_a_higher_one(most, rmse):
    table, fresh = lmbp.Table.of(curved(300)), curved(3000, seed=1)
    result = auto_fit(table, build_experiment(table), AMPLE, 1, most_weights=most)
    total = result.model.weight_count
    assert total <= most and f"It has {total} weights" in result.summary[-1]
    assert np.mean((result.model.predict(fresh)[:, 0] - fresh["y"]) ** 2) < rmse**2
    assert "complete" in result.stop_reason


def test_the_only_place_goes_to_neither_a_poor_fit_nor_one_that_strays_between_the_rows():
    network, kind = lmbp.Network([1, 2, 1], ["relu", "linear"]), kinds.Kind(hidden=(2,))
    inputs = np.tile([[-1.0], [1.0]], (20, 1))

    def tent(height, offset):
        """It is `offset` at the rows, and `height` more halfway between them."""
        member = Member(network, np.array([1.0, -1, 0, 0, -height, -height, height + offset]))
        assert np.allclose(network.predict(member.weights, inputs), offset)
        return training.TrainedMember(training.MemberPlan(kind=kind, number=0), None, member)

    overfit, good, poor = tent(5, 0), tent(0, 0.01), [tent(0, -0.2)] * 3 + [tent(0, 9)] * 9
    data = training.TrainingRows(network, inputs, 0 * inputs, None, (np.arange(40),), 0)
    assert search._best_for([kind], [*poor, overfit, good], data)[0] is good


def trial(kind, *weights):
    """Of a linear network, whose every input is an independent part of its error."""
    member = Member(lmbp.Network([4, 1], ["linear"]), np.r_[weights, 0.0])
    trained = training.TrainedMember(training.MemberPlan(kind=kind, number=0), None, member)
    return [trained] * len(training.LENGTHS)


@pytest.fixture
def scores():
    network, rows = (
        lmbp.Network([4, 1], ["linear"]),
        np.random.default_rng(0).normal(size=(9000, 4)),
    )
    data = training.TrainingRows(network, rows, 0 * rows[:, :1], None, (np.arange(9000),), 0)
    return selection.KindScores(data)


def test_spare_room_under_a_limit_is_not_filled_with_poor_kinds(scores):
    good, other, poor = (kinds.Kind(hidden=(width,)) for width in (3, 2, 1))
    for kind, weights in zip((good, other, poor), np.diag([1, 1.2, 5, 0]), strict=False):
        scores.add(trial(kind, *weights))
    assert scores.worth_keeping([good, other, *[poor] * 20]) == [good, other]
    assert scores.worth_keeping([good, good, poor]) == [good, good]


def test_a_kind_whose_errors_cancel_gets_more_than_its_single_network_earns(scores):
    steady, lucky = kinds.Kind(family="bumps", hidden=(1,)), kinds.Kind(hidden=(1,))
    scores.add(trial(steady, 1, 0.5, 0, 0))
    scores.add(trial(lucky, 1, 0, 1, 0))
    alone = scores.shares([steady, lucky])[lucky]
    scores.add_twin(trial(lucky, 1, 0, 0, 1))
    assert scores.shares([steady, lucky])[lucky] > 1.3 * alone


def test_a_saved_limit_holds_for_a_refit_and_too_low_a_one_is_refused(tmp_path):
    table = lmbp.Table.of(curved(60))
    experiment = build_experiment(table)
    result = auto_fit(table, experiment, AMPLE, 1, most_weights=20)
    lmbp.save_project(tmp_path / "p.lmbp", lmbp.Project(table, experiment, None, result))
    model = refit(lmbp.open_project(tmp_path / "p.lmbp").chosen, jobs=1)
    assert sum(len(weights) for _, weights in model.members) <= 20
    for most, cause in ((2, "has 3 weights"), (0, "whole number"), (9.5, "whole number")):
        with pytest.raises(lmbp.UserError, match=cause):
            auto_fit(table, experiment, AMPLE, 1, most_weights=most)


def test_classes_get_probabilities():
    table, _ = lmbp.example("xor")
    result = lmbp.auto(table, seconds=AMPLE, jobs=1)
    assert result.metrics["test"]["accuracy"] > 0.95
    np.testing.assert_allclose(result.model.class_scores(table).sum(axis=1), 1)


def test_with_no_time_there_is_still_a_model_and_it_says_so():
    x = np.linspace(0, 1, 50)
    result = lmbp.auto({"x": x, "y": 3 * x}, seconds=1e-6, jobs=1)
    assert result.metrics["test"]["r2"] > 0.99
    assert "Allow more time" in result.stop_reason


def test_it_can_be_cancelled_and_refuses_what_it_cannot_do():
    table = lmbp.Table.of(curved(50))

    def cancel(share):
        raise Interrupted

    with pytest.raises(Interrupted):
        auto_fit(table, build_experiment(table), progress=cancel)
    with pytest.raises(lmbp.UserError, match="time above 0"):
        lmbp.auto(table, seconds=0)
    with pytest.raises(lmbp.UserError, match="at least 10 rows"):
        lmbp.auto(curved(6))


@pytest.mark.parametrize("logs", [False, True])
@pytest.mark.parametrize("knots", [1, 3, 14])
def test_a_knot_layer_folds_into_an_ordinary_network(knots, logs):
    random = np.random.default_rng(0)
    inputs = np.column_stack([random.lognormal(size=90), np.arange(90) % 2, np.zeros(90)])
    layer = KnotLayer.place(inputs, knots, 0.3, logs, random)
    inner = lmbp.Network([len(layer.sources), 4, 2], ["tanh", "linear"])
    member = Member(inner, random.normal(size=inner.weight_count))
    whole, weights = layer.before(member)
    expected = inner.predict(member.weights, layer.values(inputs))
    np.testing.assert_allclose(whole.predict(weights, inputs), expected, atol=1e-12)


@pytest.mark.parametrize("spread", [0.5, 1, 1.5])
def test_only_an_input_with_a_long_tail_is_put_on_a_log_scale(spread):
    random = np.random.default_rng(0)
    logs = random.normal(0, spread, 500)
    inputs = np.c_[np.exp(logs), logs, logs > 2 * spread]
    inputs /= inputs.max(axis=0)
    layer = KnotLayer.place(inputs, 0, 1.0, True, random)
    values = layer.values(inputs)
    assert np.corrcoef(values[:, 0], logs)[0, 1] > 0.98
    np.testing.assert_allclose(values[:, 1:], inputs[:, 1:], atol=0.01)
    assert layer.values(inputs.max(axis=0)[None] * 2)[0, 0] > 1.1  # it rises beyond the rows


def test_no_step_parts_the_jitter_around_one_setting():
    random = np.random.default_rng(0)
    settings = random.choice([-1, 0, 1], (200, 1))
    inputs = settings + random.normal(0, 0.003, (200, 1))
    values = KnotLayer.steps(inputs, 20, 2.0, np.ones(1), random).values(inputs)
    assert all(np.ptp(values[settings[:, 0] == each], axis=0).max() < 0.02 for each in (-1, 0, 1))


@pytest.mark.parametrize(
    ("shares", "expected"),
    [([1, 1, 1, 1], [6, 6, 6, 1]), ([1, 0.5, 0, 1], [12, 6, 0, 1]), ([0, 0, 1, 0], [0, 0, 19, 0])],
)
def test_steps_are_dealt_out_by_the_shares_and_a_flag_takes_one(shares, expected):
    random = np.random.default_rng(0)
    inputs = np.c_[random.uniform(-1, 1, (500, 3)), random.choice([-1, 1], 500)]
    layer = KnotLayer.steps(inputs, 6, 2.0, np.array(shares, float), random)
    assert np.bincount(layer.sources, minlength=4).tolist() == expected


def test_a_power_law_holds_in_its_tail():
    def rows(seed, most=np.inf):
        a, b, c = np.random.default_rng(seed).lognormal(0, 1, (3, 200)).clip(max=most)
        return {"a": a, "b": b, "c": c, "y": a * b**0.8}

    model, fresh = lmbp.auto(rows(0), seconds=AMPLE, jobs=1).model, rows(1, most=7)
    assert np.std(model.predict(fresh)[:, 0] - fresh["y"]) < 0.05 * fresh["y"].std()


def test_more_time_buys_larger_networks_and_a_huge_table_is_sampled():
    def layered(problem, effort):
        return [k for k in kinds.kinds_for(problem, effort).values() if k.family == "layers"]

    random = np.random.default_rng(0)
    rows = np.broadcast_to(random.uniform(-1, 1, (1, 5)), (2_000_000, 5))
    problem = Problem(lmbp.Network([5, 1], ["linear"]), rows, rows[:, :1])
    short, long = (layered(problem, seconds) for seconds in (10, 300))
    assert max(r.hidden for r in long) > max(r.hidden for r in short)
    assert max(r.rows for r in short) < 50_000
    few = replace(problem, inputs=rows[:40], targets=rows[:40, :1])
    assert max(sum(r.hidden) for r in layered(few, 300)) < 20


def test_the_command_gives_the_keys_of_train(tmp_path, capsys):
    table = tmp_path / "sine.csv"
    assert not main(["example", "sine", "--out", str(table)])
    capsys.readouterr()
    assert not main(["auto", str(table), "--seconds", str(AMPLE), "--jobs", "1", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert {"algorithm", "epochs", "stop_reason", "seconds"} <= set(result)
    assert all(result["metrics"][part]["r2"] > 0.9 for part in ("train", "validation", "test"))


def test_every_fold_holds_every_class():
    table = lmbp.Table.of({"x": np.arange(200.0) % 17, "kind": np.tile(list("abcde"), 40)})
    material = fit._training_rows(fit.auto_setup(table, build_experiment(table)))
    assert all(material.targets[fold].any(axis=0).all() for fold in material.folds)


@pytest.mark.parametrize("ticks", [1, 150, 4000, 10**9])
def test_a_recipe_makes_the_same_model_wherever_the_clock_cut_the_search(
    ticks, tmp_path, monkeypatch
):
    readings = count()
    clock = SimpleNamespace(time=lambda: next(readings) / ticks)
    for module in (fit, search, training):
        monkeypatch.setattr(module, "time", clock)
    columns, path = curved(70), tmp_path / "model.lmbp"
    first = lmbp.auto(columns, seconds=1, jobs=1, seed=5, target="a", out=path)
    assert ("complete" in first.stop_reason) == (ticks == 10**9)
    monkeypatch.setattr(clock, "time", lambda: 1e6 * next(readings))
    again = lmbp.auto(columns, recipe=path, jobs=1)
    assert "rows that it was made on" in again.stop_reason
    assert np.array_equal(again.model.predict(columns), first.model.predict(columns))
    assert np.array_equal(again.model.interval(columns), first.model.interval(columns))
    assert again.model.recipe == first.model.recipe
    assert "a new one" in lmbp.auto(curved(40, seed=1), recipe=first.model, jobs=1).stop_reason


def test_a_recipe_that_cannot_be_followed_is_refused():
    columns = curved(30)
    model = lmbp.auto(columns, seconds=1e-6, jobs=1).model
    for options, cause in (
        ({"recipe": model, "seconds": 3}, "does not apply"),
        ({"recipe": replace(model, recipe="")}, "no recipe"),
        (
            {"recipe": replace(model, recipe=model.recipe.replace('"fold":0', '"fold":null'))},
            "damaged",
        ),
    ):
        with pytest.raises(lmbp.UserError, match=cause):
            lmbp.auto(columns, **options)


def test_the_command_lists_its_candidates_and_follows_a_projects_recipe(tmp_path, capsys):
    table, project = lmbp.Table.of(curved(60)), tmp_path / "p.lmbp"
    experiment = build_experiment(table)
    first = lmbp.auto(table, seconds=AMPLE, jobs=1, progress=True)
    assert "%  no hidden layer" in capsys.readouterr().err
    lmbp.save_project(project, lmbp.Project(table, experiment, None, first))
    out = tmp_path / "again.lmbp"
    assert not main(["auto", str(project), "--recipe", str(project), "--out", str(out)])
    assert np.array_equal(lmbp.load(out).predict(table), first.model.predict(table))


@pytest.mark.parametrize("narrow", [False, True])
def test_the_bumps_are_a_gaussian_processs_mean(narrow, monkeypatch):
    random = np.random.default_rng(0)
    inputs, fresh = random.uniform(-1, 1, (2, 60, 3))
    targets, weights = np.sin(3 * inputs[:, :2]), random.uniform(0.5, 2, 60)
    bumps = [likelihood.Bump(2.0, np.ones(3)), likelihood.Bump(0.5, np.array([9, 1, 2]))][
        : 1 + narrow
    ]
    monkeypatch.setattr(kernel, "likeliest", lambda *_: (bumps, 0.1, 0.3))
    monkeypatch.setattr(kernel, "_OFFSET", 20.0)  # so that the bumps are Gaussian
    monkeypatch.setattr(kernel, "_BLENDED_ROWS", 1)  # and centred on the rows
    layer = KnotLayer.place(inputs, 0, 1.0, False, random)
    network, flat = layer.before(
        kernel.kernel_network(layer, inputs, targets, weights, 60, narrow, False, random, no_limit)
    )
    seen = layer.values(inputs)
    old, new = ((layer.values(x) - seen.mean(0)) / seen.std(0) / 6**0.5 for x in (inputs, fresh))

    def covariance(rows):
        apart = rows[:, None] - old
        each = (height * np.exp(-np.square(apart * scales).sum(axis=2)) for height, scales in bumps)
        return sum(each) + 0.3 * rows @ old.T + 1

    level = np.average(targets, axis=0, weights=weights)
    solved = np.linalg.solve(covariance(old) + np.diag(0.1 / weights), targets - level)
    expected = level + covariance(new) @ solved
    np.testing.assert_allclose(network.predict(flat, fresh), expected, atol=0.01)


def test_the_likelihoods_gradient_is_its_slope(monkeypatch):
    def checked(cost, start, **_):
        at = start + random.normal(0, 0.3, len(start))
        slopes = optimize.approx_fprime(at, lambda logs: cost(logs)[0], 1e-6)
        np.testing.assert_allclose(cost(at)[1], slopes, atol=1e-3)
        return SimpleNamespace(x=at)

    random = np.random.default_rng(0)
    inputs, targets = random.uniform(-1, 1, (2, 40, 3))
    layer, weights = KnotLayer.place(inputs, 2, 1.0, False, random), random.uniform(0.5, 2, 40)
    monkeypatch.setattr(optimize, "minimize", checked)
    found = likelihood.likeliest(
        layer, layer.values(inputs), targets, weights, True, False, no_limit
    )
    assert len(found[0]) == 2


def test_a_narrow_bump_finds_what_the_rows_of_a_batch_share():
    random = np.random.default_rng(0)
    batch, other = random.integers(0, 40, 800), random.uniform(-1, 1, (2, 800))
    inputs = np.c_[batch / 20 - 1, other.T]
    targets = (np.sin(3 * other[0]) + random.normal(0, 0.2, 40)[batch])[:, None]
    layer, errors = KnotLayer.place(inputs, 0, 1.0, False, random), []
    for narrow in (False, True):
        seen = inputs[:400], targets[:400], np.ones(400)
        with one_blas_thread():
            inner = kernel.kernel_network(layer, *seen, 400, narrow, False, random, no_limit)
        network, flat = layer.before(inner)
        errors.append(np.std(network.predict(flat, inputs[400:]) - targets[400:]))
    assert errors[1] < 0.05 and errors[1] < errors[0] / 2


def test_screening_finds_the_two_inputs_that_matter_among_forty():
    random = np.random.default_rng(0)
    inputs, fresh = random.uniform(-1, 1, (2, 200, 40))
    targets, actual = (np.sin(3 * x[:, [7]]) * x[:, [30]] + x[:, [30]] for x in (inputs, fresh))
    targets = targets + random.normal(0, 0.05, targets.shape)
    data = training.TrainingRows(lmbp.Network([40, 1], ["linear"]), inputs, targets, None, (), 0)
    errors = []
    for screening in (0, 2):
        kind = kinds.Kind(hidden=(8,), start=0.4, epochs=60, screening=screening)
        job = training.MemberJob(training.MemberPlan(kind=kind, number=0))
        with one_blas_thread():
            trained = training.train_member(data, job, Executor(1))[-1]
        network, weights = trained.member
        errors.append(np.std(network.predict(weights, fresh) - actual))
    assert len(trained.layer.features) == kinds.MOST_SCREENED
    assert errors[1] < 0.06 and errors[1] < errors[0] / 3


def test_one_row_with_a_huge_error_does_not_decide_the_shares():
    errors = np.random.default_rng(0).normal(0, [[1], [2]], (2, 400))
    errors[:, 0] = 500, 450
    good, poor = kinds.Kind(family="bumps"), kinds.Kind(family="rules")
    scores = selection.KindScores(SimpleNamespace(folds=[np.arange(400)], row_weights=None))
    for kind, its in zip((good, poor), errors, strict=True):
        scores._errors[kind, 0] = np.tile(its[:, None], (len(training.LENGTHS), 1, 1))
    assert scores.shares([good, poor])[good] > 0.5


def test_rules_find_a_box_among_many_inputs():
    random = np.random.default_rng(0)
    inputs, fresh = random.uniform(-1, 1, (2, 500, 12))
    inside = [(x[:, 3] > 0) & (x[:, 7] < 0.3) for x in (inputs, fresh)]
    layer, targets = KnotLayer.steps(inputs, 12, 2.0, np.ones(12), random), np.eye(2)[1 * inside[0]]
    ((used, inner),) = boosted_rules(
        layer, inputs, targets, np.ones(500), [60], True, random, no_limit
    )
    network, flat = used.before(inner)
    assert np.mean(network.predict(flat, fresh).argmax(axis=1) == inside[1]) > 0.96


@pytest.mark.parametrize("family", ["bumps", "rules"])
def test_the_wide_families_survive_an_export_in_single_precision(family, monkeypatch, tmp_path):
    wide = kinds.Kind(family=family, hidden=(120,), knots=6, logs=True, roots=2, narrow=True)
    wide = wide.changed(only_steps=family == "rules")
    monkeypatch.setattr(search, "kinds_for", lambda *_: {0: wide})
    columns = curved(150)
    model = lmbp.auto(columns | {"y": np.exp(columns["b"])}, seconds=AMPLE, jobs=1).model
    export(model, "onnx", path := tmp_path / "m.onnx", precision="single")
    session, rows = onnxruntime.InferenceSession(path), np.c_[columns["a"], columns["b"]]
    found = session.run(None, {session.get_inputs()[0].name: rows.astype(np.float32)})[0]
    np.testing.assert_allclose(found, model.predict(rows), atol=1e-3)
    np.testing.assert_allclose(found[:, 0], np.exp(columns["b"]), atol=0.3)


def test_no_bump_is_centred_on_a_row():
    rows = np.repeat(np.random.default_rng(0).normal(size=(30, 4)), 6, axis=0)
    rows, targets, weights = kernel._merged(rows, np.arange(180.0)[:, None], np.ones(180))
    assert targets[:, 0].tolist() == list(np.arange(2.5, 180, 6)) and set(weights) == {6}
    centres = kernel._between(rows, np.ones(4), len(rows), np.random.default_rng(1))
    assert np.linalg.norm(centres[:, None] - rows, axis=2).min() > 0.05
    # Of each row, in each centre.
    shares = kernel._between(np.eye(40), np.ones(40), 40, np.random.default_rng(1))
    assert shares.max() < 0.43
