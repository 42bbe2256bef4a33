import csv
import json

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui import cli
from lmbp_gui.storage.lessons import Lesson, Step, course, read_lesson, save_lesson
from lmbp_gui.storage.lessons.coursework import Coursework, StudentReply
from lmbp_gui.storage.lessons.files import lesson_content, parse_lesson
from lmbp_gui.storage.lessons.lesson import step_changes
from lmbp_gui.storage.lessons.question import Asking, number_in

NUMBERS = {
    " −0.5 ": -0.5, "0,25": 0.25, "1,000": 1000, "0,125": 0.125, "1/4": 0.25, "2e-3": 0.002,
    "2×10^-3": 0.002, "75 %": 75, "０。５": 0.5,
    **dict.fromkeys(["", "a", "nan", "inf", "1/0", "10²", "1/2/3"]),
}  # fmt: skip


@pytest.mark.parametrize("typed", NUMBERS)
def test_a_number_is_read_as_people_type_it(typed):
    assert number_in(typed) == NUMBERS[typed]


def test_a_reply_is_right_up_to_the_edge_of_its_margin():
    near = Asking(question="?", correct=0.13, within=0.04)
    assert list(map(near.is_right, ["0.09", "0.17", "0.171", ""])) == [True, True, False, False]
    usual = Asking(question="?", correct=-200)
    assert usual.is_right("-202") and not usual.is_right("-203")
    assert Asking(question="?").is_right("1") is None


@pytest.mark.parametrize("name", course())
def test_a_lesson_is_the_same_when_it_is_written_again(name):
    lesson = read_lesson(name)
    assert parse_lesson(lesson_content(lesson)).model_dump() == lesson.model_dump()


def test_a_saved_step_leads_from_any_settings_to_any_other():
    opening = read_lesson("damping").experiment_for()
    others = {"rules.seconds": 3, "design.sizes": (4,), "algorithm": "gd", "algorithm.mu": 2}
    experiments = [opening, *(opening.with_value(*pair) for pair in others.items())]
    for before in experiments:
        steps = [Step(**step_changes(before, after)) for after in experiments]
        fields = {"example": "textbook-surface", "experiment": before.model_dump(mode="json")}
        if before.design.start is None:  # the example's own would show through
            fields["example"], fields["rows"] = None, {"csv": "p,t\n1,2\n2,3\n3,5"}
        lesson = parse_lesson(lesson_content(Lesson(title="a", steps=steps, **fields)))
        assert list(map(lesson.experiment_for, lesson.steps)) == experiments


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    """A folder of projects, the hidden rows, and the RMSE that the good project has on them."""
    home, lesson = tmp_path_factory.mktemp("class"), read_lesson("learning-rate")
    (folder := home / "handed-in" / "late").mkdir(parents=True)
    table, experiment = lesson.table, lesson.experiment_for()
    (run := lmbp.Run(lmbp.Setup.of(table, experiment))).run()
    typed = {1: "2", 2: "0.5", 0: '=HYPERLINK("x"),\n曲率'}
    work = Coursework(lesson, "", {at: StudentReply(text=text) for at, text in typed.items()})
    lmbp.save_project(folder / "=ann.lmbp", lmbp.Project(table, experiment, run, coursework=work))
    folder = folder.parent
    lmbp.save_project(folder / "=bo.lmbp", lmbp.Project(table, experiment, coursework=work))
    (folder / "cut.lmbp").write_bytes((folder / "=bo.lmbp").read_bytes()[:-40])
    lmbp.Run(lmbp.Setup.of(*lmbp.example("xor"))).model.save(folder / "other.lmbp")
    x = np.linspace(-2, 2, 9)
    np.savetxt(
        hidden := home / "hidden.csv", np.c_[x, np.sin(2 * x)], "%.17g", ",", "\n", "x,y", "", ""
    )
    return folder, hidden, np.sqrt(np.mean((np.ravel(run.model.predict(x)) - np.sin(2 * x)) ** 2))


def test_every_project_gets_a_row(handed_in):
    folder, hidden, rmse = handed_in
    untrained, cut, good, other = rows = lmbp.mark(folder, hidden).rows
    assert [row["status"] for row in rows] == ["untrained", "damaged", "scored", "unscored"]
    assert good["project"] == "late/=ann.lmbp" and good["rmse"] == pytest.approx(rmse)
    assert (good["right"], good["of"], good["reply_1"], good["reply_3"]) == (1, 3, "No", "")
    assert untrained["right"] == 1 and untrained["rmse"] is None
    assert "no model yet" in untrained["note"] and "cut.lmbp" in cut["note"]
    assert "signs" in other["note"]


def test_the_teachers_own_lesson_decides_what_is_right(handed_in, tmp_path):
    folder, hidden, _ = handed_in
    lesson = read_lesson("learning-rate")
    steps = [step.changed(within=1) for step in lesson.steps]
    save_lesson(key := tmp_path / "key.toml", lesson.changed(steps=steps))
    assert lmbp.mark(folder, hidden, key).rows[2]["right"] == 2
    row = lmbp.mark(folder, hidden, "momentum").rows[2]
    assert "another lesson" in row["note"] and "right" not in row and row["status"] == "scored"


def test_the_command_writes_marks_in_which_students_text_stays_text(handed_in, tmp_path, capsys):
    folder, hidden, rmse = handed_in
    command, out = ["score", str(folder), str(hidden)], tmp_path / "marks.csv"
    for _ in range(2):
        assert cli.main([*command, "--out", str(out)]) == 0
    assert f"{rmse:.5g}" in capsys.readouterr().out
    with out.open(encoding="utf-8-sig", newline="") as file:
        first = next(csv.DictReader(file))
    assert (first["project"], first["reply_closing"]) == ("'=bo.lmbp", '\'=HYPERLINK("x"),\n曲率')
    assert cli.main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == lmbp.mark(folder, hidden).rows
    before = hidden.read_bytes()
    for mistake in (
        [*command, "--out", str(hidden), "--overwrite"],
        ["score", str(tmp_path), str(hidden)],
        ["score", str(folder), "none.csv"],
        ["score", str(folder / "other.lmbp"), str(hidden), "--out", str(out)],
    ):
        assert cli.main(mistake) == 2
    assert hidden.read_bytes() == before


def test_training_a_project_again_keeps_its_lesson_and_replies(handed_in, tmp_path):
    path = tmp_path / "mine.lmbp"
    path.write_bytes((handed_in[0] / "=bo.lmbp").read_bytes())
    before = lmbp.open_project(path).coursework
    assert cli.main(["train", str(path), "--epochs", "1", "--project", str(path)]) == 0
    lmbp.train(path, epochs=1, project=path)
    after = lmbp.open_project(path).coursework
    assert after.lesson == before.lesson and after.reply(2).text == "0.5"
