import csv
import re
from html.parser import HTMLParser

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lmbp_gui as lmbp
from lmbp_gui.model.model import Model
from lmbp_gui.storage.report import charts, write_history, write_report
from lmbp_gui.storage.report.findings import MOST_POINTS_A_PART
from lmbp_gui.training.history import Event, History
from lmbp_gui.training.judging import judge

NAMES = '<script>alert("x")</script>', "温度 & {0}", "</style><img src=x>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.source = path.read_text("utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def table(rows=200, classes=False):
    a, b = np.random.default_rng(0).uniform(-1, 1, (2, rows))
    target = np.where(a * b > 0, NAMES[0], "no") if classes else np.sin(3 * a) + 0.1 * b
    return lmbp.Table.of(dict(zip(NAMES, (a, b, target), strict=True)), name="<i>file</i>")


def report(result, tmp_path):
    write_report(result, tmp_path / "report.html")
    return Page(tmp_path / "report.html")


def test_a_report_tells_the_run(tmp_path):
    run = lmbp.train(table(), seed=4711, epochs=15, settings={"mu": 0.25})
    page = report(run, tmp_path)
    verdict = judge(run.model, run.setup).verdict.sentence
    expected = run.stop_reason, verdict, "4711", "0.25", f"{run.metrics['test']['rmse']:.4g}"
    assert set(expected) <= set(page.texts)
    assert [len(line["points"].split()) for line in page.all("polyline")] == [run.epoch + 1] * 3
    first_bar = page.texts[page.texts.index("Which inputs matter") + 1]
    assert first_bar == NAMES[0]


@pytest.mark.parametrize("classes", [False, True])
def test_a_report_stands_alone_and_names_stay_text(classes, tmp_path):
    page = report(lmbp.train(table(classes=classes), epochs=5), tmp_path)
    assert set(NAMES) <= set(page.texts)
    assert not {"script", "img", "link"} & {tag for tag, _ in page.tags}
    assert not any({"src", "href"} & set(attributes) for _, attributes in page.tags)
    assert not re.search(r"https?:|url\(|@import|<i>", page.source)


def test_the_confusion_matrix_counts_the_test_rows(tmp_path):
    run = lmbp.train(table(classes=True), epochs=1)
    cells = re.findall(r'<td class="(right|wrong)"[^>]*>(\d+)<', report(run, tmp_path).source)
    right, test = sum(int(n) for kind, n in cells if kind == "right"), run.metrics["test"]
    assert sum(int(n) for _, n in cells) == test["rows"]
    assert right / test["rows"] == test["accuracy"]


def test_a_large_table_shows_only_a_sample_to_the_pixel(tmp_path):
    page = report(lmbp.train(table(10_000), epochs=2), tmp_path)
    assert 100 < len(page.all("circle")) <= 3 * MOST_POINTS_A_PART
    assert all(spot["cx"].isdigit() and spot["cy"].isdigit() for spot in page.all("circle"))
    assert len(page.source) < 80_000


def test_an_ensemble_has_its_summary_and_no_curves(tmp_path):
    runs = [lmbp.train(table(), hidden=size, epochs=3) for size in (2, 2, 5)]
    model = Model(runs[0].model.encoding, tuple(run.model.members[0] for run in runs))
    page = report(lmbp.TrainedModel(model, runs[0].setup, summary=("Three.",)), tmp_path)
    assert {"Three.", "2 × 2-2-1 (tanh, linear)"} <= set(page.texts)
    assert not page.all("polyline")
    assert "Algorithm" not in page.texts


@pytest.mark.parametrize(
    ("target", "options"),
    [
        ([5.0] * 12, {"split": (100, 0, 0)}),
        (range(12), {"epochs": 0}),
        (range(12), {"algorithm": "gd", "settings": {"rate": 1e6}}),
    ],
    ids=["constant", "untrained", "diverged"],
)
def test_odd_runs_draw_within_the_frame(target, options, tmp_path):
    run = lmbp.train(lmbp.Table.of({"x": np.arange(12.0), "y": list(target)}), **options)
    page = report(run, tmp_path)
    assert not re.search(r"\b(nan|inf)\b", page.source)
    assert all(0 < int(s["cx"]) < 460 and 0 < int(s["cy"]) < 310 for s in page.all("circle"))


@given(st.floats(-1e30, 1e30), st.one_of(st.just(0.0), st.floats(1e-30, 1e30)))
def test_an_axis_has_a_few_distinct_ticks(low, span):
    axis = charts.Scale.linear("", low, low + span)
    assert 2 <= len(set(axis.ticks.values())) == len(axis.ticks) <= 8


def test_a_long_curve_is_thinned_but_keeps_its_spike():
    errors = np.full(1_000_000, 1e-3)
    errors[777_777] = 10.0
    points = re.search(r'points="(.*?)"', charts.error_curves({"train": errors}, 0))[1].split()
    assert len(points) < 700
    assert len({point.split(",")[1] for point in points}) == 2


def test_the_history_has_every_figure_exactly(tmp_path):
    run = lmbp.train(table(), epochs=12)
    write_history(run.history, tmp_path / "history.csv")
    lines = list(csv.DictReader((tmp_path / "history.csv").read_text("utf-8").splitlines()))
    assert [int(line["epoch"]) for line in lines] == list(range(run.epoch + 1))
    for key in ("train_mse", "validation_mse", "test_mse", "mu"):
        assert [float(line[key]) for line in lines] == run.history[key].tolist()
    assert sum(int(line["rejected_steps"]) for line in lines) == run.history.rejected.count > 0


def test_the_history_leaves_gaps_empty_and_names_events(tmp_path):
    history = History({"mu": np.array([0.5, np.nan])})
    history.events.append(Event(1, "change", "cg"))
    write_history(history, tmp_path / "history.csv")
    lines = (tmp_path / "history.csv").read_text("utf-8").splitlines()
    assert lines == ["epoch,mu,rejected_steps,events", "0,0.5,0,", "1,,0,change: cg"]
