import copy
import html
import re
from dataclasses import replace

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.files.archive import Archive
from lmbp_gui.model.metrics import score_text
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
    for key, value in document.items():
        yield (*path, key)
        if isinstance(value, dict):
            yield from leaves(value, (*path, key))


@pytest.mark.filterwarnings("error")
def test_a_damaged_model_is_refused_or_still_answers(run, tmp_path):
    whole, refused = run.model.to_archive(), 0
    for *parents, key in leaves(whole.document["model"]["dynamics"], ("model", "dynamics")):
        for value in (None, -1, 0, 1e300, 10**12, "x", "month", [], [0], [1e-320], [1, 1], ["y"]):
            inner = document = copy.deepcopy(whole.document)
            for parent in parents:
                inner = inner[parent]
            inner[key] = value
            Archive(document, whole.arrays).write(tmp_path / "m.lmbp", True)
            try:
                ahead = lmbp.load(tmp_path / "m.lmbp").forecast(ROWS, 2, "hold")
            except lmbp.UserError:
                refused += 1
            else:
                assert np.isfinite(ahead["y"]).all(), (key, value)
    assert refused > 100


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
