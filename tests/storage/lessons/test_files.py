import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example as case
from hypothesis import given, settings
from hypothesis import strategies as st

from lmbp_gui import cli
from lmbp_gui.algorithms import registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.table import Column, Table
from lmbp_gui.storage.lessons import (
    Lesson,
    Rows,
    course,
    course_number,
    in_language,
    read_lesson,
    save_lesson,
)
from lmbp_gui.storage.lessons.words import as_html
from lmbp_gui.training.examples import EXAMPLES, example

HEAD = 'format = "lmbp-lesson"\nversion = 1\ntitle = "Mine"\n'
SINE = HEAD + 'example = "sine"\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_lesson(path)

    return read


def saved_and_read(path, table, experiment, **words):
    fields = {"rows": Rows.of(table), "experiment": experiment.model_dump(mode="json")}
    save_lesson(path, Lesson.checked(title="Mine", **fields, **words))
    return read_lesson(path)


def assert_same_table(first, second):
    assert first.names == second.names
    for one, other in zip(first.columns, second.columns, strict=True):
        assert one.kind == other.kind
        assert list(map(one.cell, range(first.rows))) == list(map(other.cell, range(second.rows)))
        assert one.kind != "category" or one.labels == other.labels


def test_the_command_lists_the_course(capsys):
    assert cli.main(["lessons", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [each["name"] for each in listed] == list(course())
    assert {"number": "3", "name": "momentum", "title": "Momentum"} in listed
    assert cli.main(["lessons"]) == 0
    assert re.search("lm-epoch +Inside an LM epoch", capsys.readouterr().out)


def test_the_manual_lists_the_course_and_its_own_lesson_opens(read):
    page = (Path(__file__).parents[3] / "docs" / "teaching.md").read_text("utf-8")
    assert re.findall(r"^\| (\d+\w?) \| `(.+?)`", page, re.M) == [
        (course_number(name), name) for name in course()
    ]
    lesson = read(re.search("```toml\n(.*?)```", page, re.S)[1])
    assert lesson.experiment_for().roles.targets == ("length",)
    assert [lesson.experiment_for(step).design.sizes for step in lesson.steps] == [(), (8,)]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_saved_example_comes_back_exactly(name, tmp_path):
    table, experiment = example(name)
    lesson = saved_and_read(tmp_path / "mine.toml", table, experiment)
    assert_same_table(lesson.table, table)
    assert lesson.experiment_for() == experiment and lesson.table.generated


def test_every_algorithm_and_aids_come_back(tmp_path):
    table, base = example("drawing")
    for name in registry():
        aids = {"restarts": {"tries": 2}} if name == "lm" else ()
        experiment = build_experiment(table, base, algorithm=name, aids=aids, seconds=3)
        assert saved_and_read(tmp_path / "a.toml", table, experiment).experiment_for() == experiment


CELLS = st.text(
    st.characters(codec="utf-8") | st.sampled_from("\",\n\r\\' "), min_size=1, max_size=6
).filter(lambda text: "\r\n" not in text)  # which a text file cannot tell from a plain line end


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    labels=st.lists(CELLS, min_size=2, max_size=2, unique=True),
    numbers=st.lists(st.floats(allow_infinity=False), min_size=3, max_size=3),
    text=CELLS,
)
@case(labels=["a\rb", '"""'], numbers=[-0.0, 1e-320, float("nan")], text="a\r")
def test_any_cells_and_text_survive(tmp_path_factory, labels, numbers, text):
    kind = Column(f"{text}!", "category", np.array([1, -1, 0], np.int32), tuple(labels))
    table = Table((Column.of("x", numbers), kind, Column.of("y", [1, 2, 3])))
    path = tmp_path_factory.getbasetemp() / "any.toml"
    lesson = saved_and_read(path, table, build_experiment(table), text=text)
    assert_same_table(lesson.table, table)
    assert lesson.text == text


def test_exclusions_and_a_test_file_keep_their_rows(tmp_path):
    lines, tested = np.array([2, 3, 5, 6, 7, 2, 3]), np.arange(7) >= 5
    table = Table.of({"x": range(7), "y": [1, 3, 2, 5, 4, 7, 6]})
    table = replace(table, lines=lines, test_rows=tested)
    experiment = build_experiment(table, exclude="3,6", derive="z=x*x")
    lesson = saved_and_read(tmp_path / "mine.toml", table, experiment)
    shaped = lesson.experiment_for().shaped(lesson.table)
    assert list(shaped.column("z").values[shaped.excluded]) == [1, 9]
    assert list(shaped.test_rows) == list(tested)


def test_a_lesson_can_ask_for_another_sample(read):
    lesson = read(SINE + "sample = { rows = 30, noise = 0 }")
    x, y = (column.values for column in lesson.table.columns)
    assert len(x) == 30 and y == pytest.approx(np.sin(2 * x), abs=1e-3)


def test_changes_keep_what_they_do_not_name(read):
    lesson = read(
        SINE + 'experiment.algorithm = { name = "momentum", rate = 2, momentum = 0.5 }\n'
        '[[try]]\ntext = "a"\nexperiment.algorithm.rate = 3\n'
        '[[try]]\ntext = "b"\nexperiment.algorithm.name = "gd"\n'
    )
    faster, other = (lesson.experiment_for(step) for step in lesson.steps)
    assert (faster.algorithm.rate, faster.algorithm.momentum) == (3, 0.5)
    assert (other.algorithm.name, other.algorithm.rate, other.design.sizes) == ("gd", 0.01, (8,))


def test_a_file_as_notepad_saves_it_opens(read):
    table = '[table]\ncsv = """\nx\ty\n1\t2.5\n2\t3.5\n3\t5\n"""\n'
    lesson = read((HEAD + table).replace("\n", "\r\n").encode("utf-8-sig"))
    assert list(lesson.table.column("y").values) == [2.5, 3.5, 5]


COLUMNS = '[table]\ncolumns = [{ name = "x" }, { name = "y" }]\n'
FAULTS = {
    "lmbp-lesson": '[project]\nname = "x"\n',
    "newer": SINE.replace("= 1", "= 3"),
    "line 5": SINE + "text = oops\n",
    "UTF-8": (SINE + 'text = "动量"').encode("gb18030"),
    "no key “txet”": SINE + 'txet = "a"',
    "no key “try.1.buton”": SINE + '[[try]]\ntext = "a"\nbuton = "b"',
    "no key “rules.epoch”": SINE + "experiment.rules.epoch = 5",
    "text.en: .*string": SINE + "text.en = 5",
    "“rate” cannot be -1": SINE + '[[try]]\ntext = ""\nexperiment.algorithm = {name="gd", rate=-1}',
    "no algorithm “best”": SINE + 'experiment.algorithm = "best"',
    "no example “cosine”": HEAD + 'example = "cosine"',
    "either an example or a table": HEAD,
    "no page “surface”": SINE + 'view.page = "surface"',
    "largest": SINE + 'view = { tab = "studies", study.largest = 0 }',
    "another column": SINE + 'experiment.roles.inputs = ["z"]',
    "“a” in the column “y”": HEAD + COLUMNS + 'csv = "x,y\\n1,a"',
    "“inf” in the column": HEAD + COLUMNS + 'csv = "x,y\\n1,inf"',
    "Row 2 ": HEAD + COLUMNS + 'csv = "x,y\\n1,2\\n3"',
    "need a question": SINE + "correct = 1",
    "one of 1 to 2": SINE + 'question = "?"\nchoices = ["a", "b"]\ncorrect = 3',
    "2 MB": SINE + "#" * 2_000_000,
    "20000 characters": SINE + f'text = "{"a" * 20_001}"',
    "far more keys": SINE + "a." * 100_000 + "a = 1",
    "or values": SINE + f"view.race.racers = [{'0,' * 100_001}]",
    "cannot be opened": SINE + "text = " + "[" * 5000,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named(cause, read):
    with pytest.raises(UserError, match=cause) as refusal:
        read(FAULTS[cause])
    assert "mine.toml" in str(refusal.value) and len(str(refusal.value)) < 500


def test_an_unknown_name_gets_the_list():
    with pytest.raises(UserError, match="one-neuron, backpropagation"):
        read_lesson("momentun")


def test_saving_costs_no_other_file_and_refuses_a_table_too_large(tmp_path):
    table, experiment = example("sine")
    (data := tmp_path / "data.csv").write_text("x,y\n1,2\n")
    with pytest.raises(UserError, match="not overwritten"):
        saved_and_read(data, table, experiment)
    assert data.read_text() == "x,y\n1,2\n"
    saved_and_read(path := tmp_path / "mine.toml", table, experiment)
    with pytest.raises(UserError, match="2 MB"):
        saved_and_read(path, table, experiment, text={f"l{n}": "字" * 20_000 for n in range(40)})
    assert read_lesson(path).table.rows == 120
    assert saved_and_read(path, replace(table, name="new"), experiment).table.name == "new"


@pytest.mark.parametrize(
    ("locale", "expected"), [("zh_CN", "中"), ("zh_SG", "中"), ("de_DE", "E"), ("C", "E")]
)
def test_the_nearest_language_is_chosen(locale, expected):
    assert in_language({"fr": "F", "zh_CN": "中", "en": "E"}, locale) == expected
    assert in_language({"fr": "F"}, locale) == in_language("F", locale) == "F"


def test_markup_gives_emphasis_and_lists_and_nothing_that_loads():
    text = '**b** *i* `c` <img src="a.png"> ![x](a.png) [y](z) <a href="z">&lt;\n\n- one\n- two'
    assert set(re.findall(r"<(\w+)", as_html(text))) == {"p", "strong", "em", "code", "ul", "li"}
    assert (
        as_html("误差\n**下降**，\nLM。\n\n二")
        == "<p>误差<strong>下降</strong>，LM。</p>\n<p>二</p>\n"
    )


@pytest.mark.parametrize("name", course())
def test_all_the_markup_of_the_course_takes_effect(name):
    lesson = read_lesson(name)
    for part in (lesson, *lesson.steps):
        for words in filter(None, (part.text, part.question, part.answer, *part.choices)):
            assert not any(set("*$\\") & set(as_html(text)) for text in words.values())


@pytest.mark.parametrize(
    "text", ["w_1*x*w_2", "a**2 + b**2", "2 * x * y", "(a+b)*(c+d)*e", "w*-1*x", "$5 or $6"]
)
def test_arithmetic_and_prices_stay_as_typed(text):
    assert as_html(f"{text} is **so**") == f"<p>{text} is <strong>so</strong></p>\n"


def test_a_formula_is_typeset_and_brings_no_tags_of_its_own():
    shown = as_html(r"**S**o *$w_1*x^2*\mu <img>$*")
    assert "<strong>S</strong>" in shown and "<sub>1</sub>" in shown and "<sup>2</sup>" in shown
    assert shown.count("*") == 2 and "μ" in shown and "<img" not in shown


def test_a_lesson_saved_in_version_1_still_opens():
    lesson = read_lesson(Path(__file__).with_name("version-1.toml"))
    experiment = lesson.experiment_for()
    assert lesson.table.column("group").labels == ("A", "B") and lesson.table.rows == 6
    assert (experiment.algorithm.rate, experiment.aids[0].name) == (0.5, "jitter")
    assert (lesson.view.race.racers[1].hidden, lesson.answer) == ((3,), "Because.")
