"""Files that release 0.1.0 saved. They hold generated data, and are never made again."""

import json
from pathlib import Path

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.storage.lessons import read_lesson

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("name", ["dated", "linear-classes", "ensemble"])
def test_a_project_keeps_its_split_scores_and_predictions(name, tmp_path):
    """Today's defaults would split these by date, drop a cell, clip at 0 and use softmax."""
    expected = json.loads((FIXTURES / f"version-1-{name}.json").read_text())
    old = lmbp.open_project(FIXTURES / f"version-1-{name}.lmbp")
    lmbp.save_project(tmp_path / "again.lmbp", old)
    for project in (old, lmbp.open_project(tmp_path / "again.lmbp")):
        trained, rows = project.chosen or project.run.trained, expected["rows"]
        assert {part: its.tolist() for part, its in trained.setup.division.items()} == expected[
            "split"
        ]
        scores = {k: its.get("rmse", its.get("accuracy")) for k, its in trained.metrics.items()}
        assert scores == pytest.approx(expected["scores"], rel=1e-9)
        predictions = np.ravel(expected["predictions"]).tolist()
        same = predictions if "classes" in name else pytest.approx(predictions, rel=1e-9)
        assert project.model.predict(rows).ravel().tolist() == same
        if "interval" in expected:
            np.testing.assert_allclose(project.model.interval(rows), expected["interval"], 1e-9)


@pytest.mark.parametrize("name", ["dated", "linear-classes", "lm-fast"])
def test_training_it_afresh_gives_the_same_run(name):
    path = FIXTURES / f"version-1-{name}.lmbp"
    np.testing.assert_allclose(lmbp.train(path).weights, lmbp.open_project(path).run.weights, 1e-6)


def test_a_lesson_keeps_its_output_and_each_steps_split(tmp_path):
    (path := tmp_path / "old.toml").write_text(
        'format = "lmbp-lesson"\nversion = 1\ntitle = "T"\nexample = "xor"\n'
        "[experiment]\nseed = 2\nsplit = { train = 50, validation = 25, test = 25 }\n"
        '[[try]]\ntext = "Again"\nexperiment = { seed = 5 }\n'
    )
    lesson = read_lesson(path)
    first, second = lesson.experiment_for(), lesson.experiment_for(lesson.steps[0])
    assert (first.design.output, first.bounded, first.roles.wild_cells) == ("linear", False, "keep")
    splits = [(each.split.by, each.split.seed, each.split.test) for each in (first, second)]
    assert splits == [("random", 2, 25), ("random", 5, 25)]


def test_a_lesson_keeps_the_path_of_lm_fast(tmp_path):
    (path := tmp_path / "old.toml").write_text(
        'format = "lmbp-lesson"\nversion = 1\ntitle = "T"\nexample = "xor"\n'
        '[experiment]\nalgorithm = { name = "lm-fast" }\n'
        '[[try]]\ntext = "Again"\nexperiment = { algorithm = "lm-fast" }\n'
    )
    lesson = read_lesson(path)
    assert [lesson.experiment_for(at).algorithm.shrink for at in (None, *lesson.steps)] == [0, 0]
