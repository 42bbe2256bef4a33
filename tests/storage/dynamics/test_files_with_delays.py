import copy
import html
import re
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import product
from operator import getitem

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.files.archive import Archive
from lmbp_gui.model.metrics import score_text
from lmbp_gui.storage.project import project_archive
from tests.series import plant

ROWS = {"date": (np.datetime64("2021-01-01") + np.arange(120)).astype(str), **plant(120, noise=0.1)}


@pytest.fixture(scope="module")
def run():
    return lmbp.train(ROWS, delays="1,7", trend=True, calendar=True, horizon=5, hidden=2, epochs=12)


def test_a_saved_model_forecasts_the_same(run, tmp_path):
    run.model.save(tmp_path / "m.lmbp")
    back = lmbp.load(tmp_path / "m.lmbp")
    np.testing.assert_equal(back.forecast(ROWS, 9, "hold"), run.model.forecast(ROWS, 9, "hold"))
    assert back.score(ROWS) == run.model.score(ROWS)


def leaves(document, path=()):
    for key, value in document.items() if isinstance(document, dict) else enumerate(document):
        yield (*path, key)
        if isinstance(value, dict) or (value and isinstance(value, list) and len(value) < 3):
            yield from leaves(value, (*path, key))


def write_damaged(whole, path, value, file):
    document = copy.deepcopy(whole.document)
    reduce(getitem, path[:-1], document)[path[-1]] = value
    Archive(document, whole.arrays).write(file, True)


@pytest.mark.filterwarnings("error")
def test_a_damaged_model_is_refused_or_still_answers(run, tmp_path):
    whole, refused = run.model.to_archive(), 0
    for path in leaves(whole.document["model"]["dynamics"], ("model", "dynamics")):
        for value in (None, -1, 0, 1e300, 10**12, "x", "month", [], [0], [1e-320], [1, 1], ["y"]):
            write_damaged(whole, path, value, tmp_path / "m.lmbp")
            try:
                ahead = lmbp.load(tmp_path / "m.lmbp").forecast(ROWS, 2, "hold")
            except lmbp.UserError:
                refused += 1
            else:
                assert np.isfinite(ahead["y"]).all(), (path, value)
    assert refused > 100


def test_a_damaged_project_is_refused_or_trains_on(run, tmp_path):
    whole = project_archive(lmbp.Project(run.setup.table, run.setup.experiment, run))
    paths, opened = leaves(whole.document["experiment"]["dynamics"], ("experiment", "dynamics")), 0
    for path, value in product(paths, (None, -9, 10**12, "x", ["y"], [99])):
        write_damaged(whole, path, value, tmp_path / "p.lmbp")
        with suppress(lmbp.UserError):
            if back := lmbp.open_project(tmp_path / "p.lmbp").run:
                back.resume()
                back.step()
                opened += back.epoch == run.epoch + 1
    assert opened  # such as with no horizon


@pytest.mark.parametrize("band", [np.ones(3), np.ones((0, 1)), np.ones((3, 2)), -np.ones((3, 1))])
def test_a_damaged_band_is_refused(run, tmp_path, band):
    whole = run.model.to_archive()
    Archive(whole.document, whole.arrays | {"model/band": band}).write(tmp_path / "m.lmbp", True)
    with pytest.raises(lmbp.UserError, match="damaged"):
        lmbp.load(tmp_path / "m.lmbp")


def test_the_report_has_the_series_and_the_simpler_forecasts(run, tmp_path):
    lmbp.write_report(run, tmp_path / "r.html")
    page = html.unescape((tmp_path / "r.html").read_text("utf-8"))
    test, y = run.setup.division["test"], ROWS["y"]
    naive = score_text("rmse", np.sqrt(np.mean((y[test] - y[test - 5]) ** 2)))
    assert f"<th>Same as last time</th><td>{naive}</td>" in page
    assert "Error by steps ahead: y" in page and "Which inputs matter" not in page
    heights = re.findall(r'points="([^"]*)" class="measured"', page)[-1].split()
    drawn = [float(point.split(",")[1]) for point in heights]
    assert np.corrcoef(drawn, y[test])[0, 1] < -0.999


def test_a_blow_up_stays_inside_the_reports_charts(run, tmp_path):
    (member,) = run.model.members
    wild = replace(run.model, members=(member._replace(weights=9 * member.weights),))
    lmbp.write_report(lmbp.TrainedModel(wild, run.setup), tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    points = " ".join(re.findall(r'points="([^"]*)"', page)).replace(",", " ").split()
    assert "blows up" in page and 0 < min(map(float, points)) < max(map(float, points)) < 460
