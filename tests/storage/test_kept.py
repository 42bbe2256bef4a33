import json
from dataclasses import replace

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.files.archive import Archive
from lmbp_gui.training.kept import MOST_KEPT

TABLE = lmbp.example("surface")[0]


def weights(trained):
    return trained.model.members[0].weights


def test_models_come_back_with_their_own_rows_and_stories(tmp_path):
    shorter = TABLE.take(np.arange(80))
    run = lmbp.train(TABLE, hidden=2, epochs=4, derive="r=x*y", exclude="3-9")
    again = lmbp.Run(run.setup, seed=3)
    again.run()
    others = [lmbp.train(shorter, hidden=size, epochs=2) for size in (1, 2)]
    kept = lmbp.KeptModels()
    for each in (run, again, *others, lmbp.auto(TABLE, seconds=0.3, jobs=1)):
        kept = kept.adding(each)
    kept = kept.adding(run, "名字").adding(lmbp.TrainedModel(run.model, None, "file"))
    project = lmbp.Project(TABLE, run.setup.experiment, run, kept[2], kept=kept)
    lmbp.save_project(tmp_path / "p.lmbp", project)
    read = lmbp.open_project(tmp_path / "p.lmbp")
    assert read.kept.names == kept.names and len(kept) == 6 and read.current is read.kept[2]
    for got, each in zip(read.kept, kept, strict=True):
        assert (got.metrics, lmbp.methods(got)) == (each.metrics, lmbp.methods(each))
    assert np.array_equal(
        lmbp.load(tmp_path / "p.lmbp").predict(TABLE), kept[2].model.predict(TABLE)
    )
    assert np.array_equal(read.kept["名字"].history["test_mse"], run.history["test_mse"])
    assert read.kept[0].setup.dataset is read.kept[1].setup.dataset
    stored = Archive.read(tmp_path / "p.lmbp").arrays
    assert sum(name.endswith("table/0") for name in stored) == 2


def test_a_full_list_loses_its_oldest_model_with_no_name():
    setup = lmbp.train(TABLE, hidden=0, epochs=0).setup
    each = [lmbp.TrainedModel(lmbp.Run(setup, seed=n).bare_model, setup, "m") for n in range(101)]
    kept = lmbp.KeptModels().adding(each[0], "first")
    for trained in each[1:]:
        kept = kept.adding(trained)
    assert len(set(kept.names)) == MOST_KEPT and kept.twin_of(each[0]) and not kept.twin_of(each[1])
    with pytest.raises(lmbp.UserError, match="No model is called"):
        kept["absent"]


def test_the_command_gathers_lists_compares_and_takes_out(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    first = lmbp.train(TABLE, hidden=6, epochs=20, project="p.lmbp")
    assert main(["train", "p.lmbp", "--hidden", "0", "--project", "p.lmbp"]) == 0
    capsys.readouterr()
    assert main(["models", "p.lmbp", "--compare", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [each["current"] for each in printed["models"]] == [False, True]
    assert printed["comparison"]["models"][0]["metrics"]["r2"] == first.metrics["test"]["r2"]
    assert main(["models", "p.lmbp", "1", "--out", "m.lmbp", "--methods"]) == 0
    assert np.array_equal(lmbp.load("m.lmbp").predict(TABLE), first.model.predict(TABLE))
    for words in (["--out", "m.lmbp"], ["3"], ["1", "--compare"], ["1", "--out", "p.lmbp"]):
        assert main(["models", "p.lmbp", *words]) == 2


def test_the_methods_name_every_choice():
    options = {"derive": "r=x*y", "transform": {"x": "sqrt"}, "exclude": "3-9", "seed": 71}
    table = lmbp.Table.of({c.name: c.values - c.values.min() for c in TABLE.columns}, "runs.csv")
    run = lmbp.train(table, hidden=(3, 2), epochs=7, split_seed=93, aid="jitter", **options)
    text = lmbp.methods(run)
    r2 = f"R² {run.metrics['test']['r2']:.4f}"
    for fact in (
        "runs.csv",
        "“x”",
        "3-9",
        "seed 71",
        "seed 93",
        "3-3-2-1",
        "Epochs = 7",
        "“r”",
        r2,
    ):
        assert fact in text


def test_a_study_and_a_race_give_the_settings_that_repeat_their_model():
    searched = lmbp.search(TABLE, largest=3, starts=3, epochs=8, jobs=1).trained
    repeated = lmbp.Run(searched.setup)
    repeated.run()
    assert np.allclose(repeated.weights, weights(searched))
    raced = lmbp.race(TABLE, algorithms=["lm", "cg"], seeds=2, hidden=3, jobs=1).trained
    assert f"trained for {raced.kept_epoch} epochs" in lmbp.methods(raced)
    rules = raced.setup.experiment.rules.changed(epochs=raced.kept_epoch, patience=0)
    repeated = lmbp.Run(
        replace(raced.setup, experiment=raced.setup.experiment.changed(rules=rules))
    )
    repeated.run()
    assert np.allclose(repeated.weights, weights(raced))


def test_auto_fit_joins_a_project_which_a_fresh_one_then_does_not_replace(tmp_path):
    run = lmbp.train(TABLE, hidden=2, epochs=2, project=(path := tmp_path / "p.lmbp"))
    fit = lmbp.auto(path, seconds=0.3, jobs=1, project=path)
    with pytest.raises(lmbp.UserError, match="several models"):
        lmbp.train(TABLE, epochs=1, project=path)
    project = lmbp.open_project(path)
    assert [each.maker for each in project.kept] == ["run", "auto"]
    assert project.experiment == run.setup.experiment
    assert np.array_equal(lmbp.load(path).predict(TABLE), fit.model.predict(TABLE))
    lmbp.train(TABLE, epochs=1, project=path, overwrite=True)


def test_a_fit_that_is_repeated_and_used_is_kept_once():
    first, second = (lmbp.train(TABLE, epochs=2) for _ in range(2))
    np.testing.assert_array_equal(first.model.predict(TABLE), second.model.predict(TABLE))
    assert len(lmbp.Project(TABLE, None).kept.adding(first).adding(second)) == 1
