"""Each aid changes the outcome in the way that it claims."""

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

SINE = lmbp.example("sine")[0]
WHOLE = (100, 0, 0)


def new_run(table, weights=None, **options):
    return Run(Setup.of(table, build_experiment(table, **options)), weights=weights)


def trained(table, weights=None, **options):
    run = new_run(table, weights, **options)
    run.run()
    return run


def misses(run):
    return run.problem.targets - run.problem.network.predict(run.weights, run.problem.inputs)


def marked(run, kind):
    return [event.epoch for event in run.history.events if event.kind == kind]


def test_gradient_descent_by_sample_is_basic_backpropagation():
    by_sample = trained(SINE, algorithm="gd", settings={"presentation.mode": "sample"}, epochs=3)
    basic = trained(SINE, algorithm="bp", epochs=3)
    np.testing.assert_allclose(by_sample.weights, basic.weights, rtol=1e-9)


def test_small_batches_make_more_of_an_epoch_and_the_whole_batch_changes_nothing():
    def error(**settings):
        aids = {"presentation": settings} if settings else ()
        return trained(SINE, algorithm="adam", aids=aids, epochs=30).history["train_mse"][-1]

    assert error(mode="sample", rows=8) < 0.6 * error()
    assert error(mode="batch") == error()
    assert error(mode="sample", rows=1000) == pytest.approx(error())


def test_blocks_are_trained_in_turn_until_the_total_error_is_met():
    blocks = {"blocks": 3, "threshold": 0.006, "epochs": 4}
    run = new_run(SINE, hidden=6, aids={"presentation": blocks}, goal=0.0065, split=WHOLE)
    seen = []
    while run.stop is None:
        run.step()
        seen.append(run.aided_state.state.point)
    assert run.stop.code == "goal" and np.mean(misses(run) ** 2) <= 0.0065
    changes = marked(run, "block")
    first_cycle = [seen[epoch].problem.inputs[:, 0] for epoch in (0, *changes[:2])]
    np.testing.assert_array_equal(np.sort(np.concatenate(first_cycle)), run.problem.inputs[:, 0])
    spent = 0
    for epoch, point in enumerate(seen[:-1], 1):
        spent += 1
        assert (epoch in changes) == (point.mse <= 0.006 or spent == 4)
        spent *= epoch not in changes


@pytest.mark.parametrize("transfer", ["tanh", "logistic"])
def test_widening_keeps_the_function_and_wakes_distinct_neurons(transfer):
    aids = {"widening": {"share": 0.34, "epochs": 4}}
    run = new_run(SINE, hidden=(9, 6), transfer=transfer, aids=aids, patience=0)
    network, phases = run.problem.network, []

    def awake():
        return [int(matrix.any(axis=1).sum()) for matrix, _ in network.layers(run.weights)]

    for _ in range(4):
        run.step(phases.append)
    assert awake() == [3, 2, 1] and run.aided_state.state.point.problem.network.sizes == (
        1,
        3,
        2,
        1,
    )
    assert all(len(phase.point.weights) == network.weight_count for phase in phases)
    assert np.mean(misses(run) ** 2) == pytest.approx(run.history["train_mse"][-1])
    before, phases = network.predict(run.weights, run.problem.inputs), []
    run.step(phases.append)
    widened = phases[0].point.weights
    np.testing.assert_allclose(network.predict(widened, run.problem.inputs), before, atol=1e-12)
    assert marked(run, "widen") == [4] and awake() == [9, 6, 1]
    assert all(len(np.unique(m)) == m.size for m, _ in network.layers(run.weights)[1:])


@pytest.mark.parametrize(("aid", "kind"), [("jitter", "jitter"), ("restarts", "restart")])
def test_it_leaves_a_dead_start_and_keeps_the_best_weights(aid, kind):
    asleep = np.zeros(13)
    assert trained(SINE, asleep, hidden=4, split=WHOLE).best.mse > 0.3
    run = trained(SINE, asleep, hidden=4, split=WHOLE, aids=aid, epochs=300)
    assert len(marked(run, kind)) >= 2
    assert np.mean(misses(run) ** 2) == pytest.approx(run.history["train_mse"].min())
    assert run.best.mse < 0.02


def test_restarts_end_when_the_best_error_is_stable_and_each_try_has_its_own_patience():
    run = trained(SINE, aids={"restarts": {"tries": 3}})
    starts, errors = marked(run, "restart"), run.history["validation_mse"]
    assert run.stop.code == "restarts" and run.kept_epoch == errors.argmin()
    assert errors[starts[-3] + 1 :].min() >= 0.99 * 0.99 * errors[: starts[-3] + 1].min()
    for attempt in np.split(errors, np.add(starts, 1)):
        assert len(attempt) - 1 - attempt.argmin() == 6 or len(attempt) > 20
    run.resume()
    run.run()
    assert len(marked(run, "restart")) >= len(starts) + 3


@pytest.fixture(scope="module")
def lopsided():
    """Two overlapping classes, nine to one. With equal shares the border is at 0."""
    random = np.random.default_rng(0)
    rare = np.arange(2000) % 10 == 0
    x = random.normal(np.where(rare, 1, -1), 1.0)
    return lmbp.Table.of({"x": x, "kind": np.where(rare, "rare, very", "common")})


@pytest.mark.parametrize(
    ("balance", "odds"),
    [
        (None, 9),
        ({"mode": "equal"}, 1),
        ({"mode": "prior", "prior": "Rare, very = 3"}, 1 / 3),
        ({"mode": "prior", "prior": "common:80%, rare, very: 20%"}, 4),
    ],
)
def test_balance_moves_the_border_to_where_bayes_rule_puts_it(lopsided, balance, odds):
    aids = {"balance": balance} if balance else ()
    model = trained(lopsided, hidden=(), output="softmax", aids=aids, split=WHOLE).model
    grid = np.linspace(-2, 2, 401)
    border = grid[(model.predict(grid[:, None])[:, 0] != "common").argmax()]
    assert border == pytest.approx(np.log(odds) / 2, abs=0.12)


def test_balance_by_error_evens_out_the_classes_errors():
    random = np.random.default_rng(0)
    wide = np.arange(600) % 2 == 0
    x = np.where(wide, random.normal(1, 2, 600), random.normal(-1, 0.2, 600))
    table = lmbp.Table.of({"x": x, "kind": np.where(wide, "wide", "narrow")})

    def imbalance(mode):
        run = trained(
            table,
            hidden=(),
            algorithm="vlr",
            aids={"balance": {"mode": mode}},
            split=WHOLE,
            epochs=200,
        )
        return np.mean(misses(run)[wide] ** 2) / np.mean(misses(run)[~wide] ** 2)

    assert 1 < imbalance("error") < 0.8 * imbalance("equal")


@pytest.mark.parametrize(
    "prior", ["", "0.9, 0.1", "usual=2", "common=0", "common=-1", "common=2,x"]
)
def test_a_prior_that_cannot_be_read_is_refused(lopsided, prior):
    with pytest.raises(lmbp.UserError, match="The classes are: common"):
        new_run(lopsided, aids={"balance": {"mode": "prior", "prior": prior}})


def weighed(weights):
    random = np.random.default_rng(0)
    x = np.linspace(0, 1, len(weights))
    return lmbp.Table.of({"x": x, "y": 2 * x + random.normal(0, 1, len(x)), "count": weights})


def test_row_weights_give_weighted_least_squares():
    table = weighed(np.arange(40) % 4)
    run = trained(table, hidden=(), settings={"row-weights.column": "COUNT"}, split=WHOLE)
    x, y, weights = (column.values for column in table.columns)
    line = np.polyfit(x, y, 1, w=np.sqrt(weights))
    np.testing.assert_allclose(run.model.predict([[0], [1]])[:, 0], np.polyval(line, [0, 1]), 1e-5)


def test_early_stopping_weighs_the_validation_rows_too():
    x = np.linspace(-1, 1, 200)
    spoilt = np.arange(200) % 3 == 0
    table = lmbp.Table.of({"x": x, "y": np.where(spoilt, -3 * x, x), "trust": 1.0 - spoilt})
    run = trained(table, hidden=3, settings={"row-weights.column": "trust"})
    np.testing.assert_allclose(run.model.predict([[-0.8], [0.8]])[:, 0], [-0.8, 0.8], atol=0.01)


@pytest.mark.parametrize(
    ("weights", "message"),
    [([1, -1, 1], "negative on line 2"), ([1, 1, np.nan], "line 3"), ([0, 0, 0], "weight of 0")],
)
def test_bad_row_weights_are_refused(weights, message):
    with pytest.raises(lmbp.UserError, match=message):
        new_run(weighed(weights), settings={"row-weights.column": "count"}, split=WHOLE)


def test_noise_shrinks_a_slope_as_theory_says():
    x = np.linspace(-1, 1, 3000)
    run = trained(
        lmbp.Table.of({"x": x, "y": x}),
        hidden=(),
        aids={"noise": {"size": 0.5}},
        split=WHOLE,
        epochs=8,
    )
    slopes = [weights[0] for weights in run.history.weights.values()][2:]
    np.testing.assert_allclose(slopes, x.var() / (x.var() + 0.5**2), atol=0.03)
    assert len(set(slopes)) == len(slopes)
    assert run.history["train_mse"][-1] == pytest.approx(np.mean(misses(run) ** 2))


def test_small_starting_weights_serve_restarts_too():
    run, starts = new_run(SINE, hidden=30, aids=["small-start", "restarts"]), []
    while not marked(run, "restart"):
        starts.append([])
        run.step(starts[-1].append)
    for phases in (starts[0], starts[-1]):
        assert 0.27 < np.abs(phases[0].point.weights).max() <= 0.3


def test_soft_targets_keep_a_logistic_output_from_saturating():
    table = lmbp.example("xor")[0]
    options = {"hidden": 4, "output": "logistic", "split": WHOLE, "epochs": 40}
    hard, soft = trained(table, **options), trained(table, aids="soft-targets", **options)
    np.testing.assert_allclose(np.unique(soft.problem.targets), [0.1, 0.9])
    assert soft.metrics["train"]["accuracy"] == hard.metrics["train"]["accuracy"] == 1

    def reach(run):
        return np.median(np.abs(run.problem.network.predict(run.weights, run.problem.inputs) - 0.5))

    assert reach(soft) < 0.44 and reach(hard) > 0.49


def test_soft_targets_leave_predictions_in_the_users_units():
    run = trained(SINE, output="logistic", aids="soft-targets")
    assert run.metrics["test"]["r2"] > 0.95


def test_a_fixed_tolerance_ends_training_when_every_error_is_inside():
    run = trained(SINE, aids={"tolerance": {"size": 0.25}}, split=WHOLE)
    assert run.stop.code == "tolerance" and run.epoch < 40
    assert 0.2 < np.abs(misses(run)).max() <= 0.2525


def test_a_shrinking_tolerance_ends_at_the_least_squares_fit():
    table, options = weighed(np.ones(40)), {"target": "y", "hidden": (), "split": WHOLE}
    run = trained(table, aids={"tolerance": {"size": 0.8, "mode": "shrinking"}}, **options)
    sizes = run.history["tolerance"]
    assert (sizes[0], sizes[-1]) == (0.8, 0) and (np.diff(sizes) <= 0).all()
    assert len(marked(run, "tolerance")) == 7
    assert run.best.mse == pytest.approx(trained(table, **options).best.mse)
