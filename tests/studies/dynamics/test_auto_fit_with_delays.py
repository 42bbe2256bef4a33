from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.signal import lfilter

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.model.dynamics.simulator import middle_mean
from lmbp_gui.studies.auto import Recipe, auto_fit, fit
from lmbp_gui.studies.dynamics import rows as series_rows
from lmbp_gui.studies.dynamics import search, training

AMPLE = 200


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    """So that the search ends by itself, whatever the machine's speed."""
    monkeypatch.setattr(search, "_MOST_TRIALS", 1)
    monkeypatch.setattr(search, "_TRIAL_EPOCHS", 8)
    monkeypatch.setattr(search, "_FINAL_EPOCHS", 4)
    monkeypatch.setattr(search, "_MOST_MEMBERS", 4)


def plant(seed, rows=400, noise=0.01):
    """Two inputs, which act after 2 and 9 steps."""
    random = np.random.default_rng(seed)
    fast, slow = random.uniform(-1, 1, (2, rows // 2)).repeat(2, axis=1)
    drive = lfilter([0, 0, 1], 1, np.tanh(2 * fast)) + lfilter([0] * 9 + [1], 1, slow)
    level = lfilter([0.3], [1, -0.7], drive) + random.normal(0, noise, rows)
    return {"fast": fast, "slow": slow, "level": level}


def months(count, first=0):
    return np.datetime_as_string(np.arange(first, first + count).astype("M8[M]")).tolist()


def test_it_finds_each_dead_time_and_beats_a_linear_model_on_a_new_record():
    result = lmbp.auto(plant(0), dynamic=True, seconds=AMPLE, jobs=1)
    assert "fast 2, slow 9" in result.summary[-1] or "fast 1, slow 8" in result.summary[-1]
    linear = lmbp.train(plant(0), delays=1, input_delays="0:12", hidden=0).model
    later = plant(1, noise=0)
    own, straight = (model.score(later)["rmse"] for model in (result.model, linear))
    assert own < 0.6 * straight
    assert result.cross_validated["r2"] > 0.95


def test_a_lone_series_gets_delays_unasked_and_a_log_scale_where_its_seasons_grow():
    steps = np.arange(132)
    truth = 100 * np.exp(0.012 * steps + 0.2 * np.sin(steps * np.pi / 6))
    sales = (truth * np.random.default_rng(0).lognormal(0, 0.01, 132))[:120]
    rows = {"month": months(120), "sales": sales}
    model = lmbp.auto(rows, seconds=AMPLE, jobs=1, split=(100, 0, 0)).model
    forecast = model.forecast(rows, 12)
    assert model.encoding.targets[0].scale == "log"
    assert list(forecast["month"]) == months(12, 120)
    assert forecast["sales"] == pytest.approx(truth[120:], rel=0.03)


def test_a_year_column_is_the_time_unless_it_is_named_as_an_input():
    rows = {"year": np.arange(1900, 2000), "count": np.sin(np.arange(100) * 0.7)}
    assert lmbp.auto(rows, seconds=AMPLE, jobs=1).model.input_names == ()
    assert lmbp.auto(rows, seconds=0.1, jobs=1, input="year").model.input_names == ("year",)


def test_the_test_rows_have_no_say_in_the_model():
    first, second = plant(0, 200), plant(0, 200)
    second["level"][-25:] = second["level"][-25:][::-1]
    one, other = (
        lmbp.auto(rows, dynamic=True, seconds=AMPLE, jobs=1).model for rows in (first, second)
    )
    assert np.array_equal(one.simulate(plant(2, 60)), other.simulate(plant(2, 60)))


def test_it_keeps_to_a_limit_on_weights_and_gives_a_model_however_short_the_time():
    small = lmbp.auto(plant(0, 200), dynamic=True, seconds=AMPLE, jobs=1, most_weights=40).model
    assert sum(network.weight_count for network, _ in small.members) <= 40
    hurried = lmbp.auto(plant(0, 200), dynamic=True, seconds=1e-3, jobs=1)
    assert hurried.metrics["test"]["r2"] > 0.8


def growing(count=108):
    steps = np.arange(count)
    noise = np.random.default_rng(0).lognormal(0, 0.01, count)
    sales = 100 * np.exp(0.015 * steps + 0.2 * np.sin(steps * np.pi / 6)) * noise
    return {"month": months(count), "sales": sales}


def fake_clock(monkeypatch, step):
    """Each look at it takes `step` seconds."""
    looks = count()
    for module in (fit, search, training):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: next(looks) * step))


def same_model(one, other, rows):
    pairs = zip(one.simulation(rows, 30)[1:4], other.simulation(rows, 30)[1:4], strict=True)
    return one.recipe == other.recipe and all(np.array_equal(*pair) for pair in pairs)


@pytest.mark.parametrize(
    ("rows", "many"), [(plant(0, 160), False), (plant(0, 160), True), (growing(), False)]
)
def test_a_recipe_makes_the_same_model_wherever_the_clock_cut_the_search(
    rows, many, tmp_path, monkeypatch
):
    if many:
        monkeypatch.setattr(series_rows, "_MANY_ROWS", 100)
    cuts = set()
    for looks in (1, 12, 25, 60, 250):
        fake_clock(monkeypatch, 1 / looks)
        path = tmp_path / f"{looks}.lmbp"
        first = lmbp.auto(rows, dynamic=True, seconds=1, jobs=1, seed=3, out=path)
        members = Recipe.of(first.model).series.members
        cuts |= {spell.cut for plan in members for spell in plan.spells}
        assert looks > 1 or "Tried one kind" in first.summary[0]
        fake_clock(monkeypatch, 1e6)
        again = lmbp.auto(rows, recipe=path, jobs=1)
        assert "rows that it was made on" in again.stop_reason
        assert same_model(again.model, first.model, rows)
        assert again.cross_validated == first.cross_validated
    assert cuts > {None, 0}  # some ran out of time in mid-training


def test_the_command_follows_a_projects_recipe_on_every_core(tmp_path):
    project, out = tmp_path / "p.lmbp", tmp_path / "again.lmbp"
    first = lmbp.auto(growing(), seconds=AMPLE, jobs=1)
    table = first.setup.table.raw
    assert first.model.encoding.targets[0].scale == "log"
    lmbp.save_project(project, lmbp.Project(table, lmbp.build_experiment(table), None, first))
    assert not main(["auto", str(project), "--recipe", str(project), "--out", str(out)])
    assert same_model(lmbp.load(out), first.model, growing())


def test_a_refit_needs_no_clock_and_learns_from_the_last_rows_though_time_once_ran_out(monkeypatch):
    rows = plant(0, 160)
    rows["level"][-24:] *= 3
    fake_clock(monkeypatch, 1)
    first = lmbp.auto(rows, dynamic=True, seconds=1, jobs=1)
    one = lmbp.refit(first, jobs=1)
    fake_clock(monkeypatch, 1e-6)
    assert same_model(one, lmbp.refit(first, jobs=1), rows) and one.loop == first.model.loop
    assert one.score(rows)["rmse"] < first.model.score(rows)["rmse"]
    again = lmbp.auto(rows, recipe=one, jobs=1)
    assert "rows that it was made on" in again.stop_reason and again.metrics == first.metrics


def test_a_reopened_project_has_the_same_scores(tmp_path):
    path = tmp_path / "sales.lmbp"
    first = lmbp.auto(growing(), seconds=AMPLE, jobs=1, project=path)
    assert first.model.loop.reach > 1
    for _ in range(2):
        project = lmbp.open_project(path)
        assert project.chosen.setup.dataset.encoding == first.model.encoding
        assert project.chosen.metrics == first.metrics
        lmbp.save_project(path, project)


def test_on_other_rows_a_recipe_keeps_its_delays_and_its_limit_or_is_refused():
    first = lmbp.auto(plant(0, 300), dynamic=True, seconds=AMPLE, jobs=1, most_weights=200)
    model, other = first.model, plant(1, 100)
    again = lmbp.auto(other, recipe=model, jobs=1)
    assert "a new one" in again.stop_reason and again.model.loop == model.loop
    assert again.model.weight_count <= 200
    with pytest.raises(lmbp.UserError, match="too few"):
        lmbp.auto({name: its[:16] for name, its in other.items()}, recipe=model, jobs=1)
    for sound, broken in (('"fold":0', '"fold":7'), ('"order":', '"order":99')):
        with pytest.raises(lmbp.UserError, match="damaged"):
            lmbp.auto(other, recipe=replace(model, recipe=model.recipe.replace(sound, broken)))


def test_it_can_be_cancelled():
    run = lmbp.train(plant(0), delays=1, epochs=0)

    def stop(share=None):
        raise Interrupted

    with pytest.raises(Interrupted):
        auto_fit(run.setup.table, run.setup.experiment, AMPLE, 1, stop)


@pytest.mark.parametrize("count", [3, 4, 9])
def test_a_member_that_runs_away_does_not_move_the_ensemble(count):
    assert middle_mean([np.full(2, 1000.0), *[np.ones(2)] * (count - 1)]).tolist() == [1, 1]


def test_a_frames_index_is_its_time_and_a_plain_run_is_fed_the_last_season():
    import pandas as pd

    months = pd.date_range("2010-01", periods=96, freq="MS")
    frame = pd.DataFrame({"demand": np.tile(np.random.default_rng(0).normal(size=12), 8)}, months)
    model = lmbp.train(frame, hidden=0).model
    forecast = model.forecast(frame, 12)
    assert model.loop.delays == (1, 12, 13) and forecast["date"][0] == "2018-01"
    assert forecast["demand"] == pytest.approx(frame["demand"][:12], abs=1e-3)
