import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtWidgets import QMessageBox

from lmbp_gui.data.table import Table
from lmbp_gui.gui.app.command import read_arguments
from lmbp_gui.gui.app.launch import open_window
from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.tabs.train.drawing import with_row
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations import language
from lmbp_gui.storage.lessons import View, course, read_lesson
from lmbp_gui.studies.races import RacePlan
from lmbp_gui.training.teaching import surface

ALT = Qt.KeyboardModifier.AltModifier


def guess_and_press(lessons, place):
    panel = lessons.panel
    box = panel.boxes[lessons.lesson.steps.index(panel.steps[place]) + 1]
    if first := box.choices.button(1):
        first.click()
    else:
        box.line.setText("1")
    panel.buttons[place].click()


@pytest.fixture
def lessons(window, qtbot, monkeypatch):
    monkeypatch.setattr(surface, "_MOST_SIDE", 28)
    with qtbot.waitActive(window):
        window.activateWindow()
    return window.lessons


@pytest.fixture
def rest(window, studio, drive):
    def calm():
        if studio.opening.running or studio.status in ("preparing", "running"):
            return False
        tab = window.tab(name := window.tabs.current)
        if name == "inside":
            return tab.surface.drawn if tab.view == "surface" else getattr(tab, tab.view).settled
        if name == "studies":
            return not any(page.task.running for page in tab._pages.values())
        return not (name == "race" and tab.busy)

    return lambda: drive.until(calm)


def test_the_buttons_of_the_whole_course_do_what_they_say(window, lessons, studio, drive, rest):
    window.commands["lesson_side"].trigger()
    for name in course():
        rest()
        lesson = lessons.lesson
        assert lessons.path == course()[name] and window.tabs.current == lesson.view.tab
        assert studio.status == "ready" and studio.experiment == lesson.experiment_for()
        # One button of each lesson: the others differ only in their data, which is tested apart.
        place = -2 if lesson.view.tab == "race" else -1  # the last race is a long one
        step = lessons.panel.steps[place]
        guess_and_press(lessons, place)
        rest()
        view, tab = lesson.view_for(step), window.tab(window.tabs.current)
        assert window.tabs.current == view.tab and studio.experiment == lesson.experiment_for(step)
        if view.tab == "race":
            assert tab.race.plan == view.race and tab.race.stage == "done"
        elif view.page == "surface":
            assert [path.algorithm for path in tab.surface.plot.paths.values()] == [
                studio.experiment.algorithm,
                *view.algorithms,
            ]
        elif view.page == "epoch":
            assert tab.epoch.stage.kind == view.phase and tab.epoch.hasFocus()
        else:
            assert studio.status == "stopped"
        assert not window.banner.isVisible() and window.width() == 1366
        studio.document.mark_unsaved(False)  # as if the guess had been saved
        window.commands["lesson_next"].trigger()
    assert not window.commands["lesson_next"].isEnabled()
    assert not [notice for notice in drive.notices if notice.kind == "error"]
    assert window.tabs.built["race"].plan == RacePlan()


def test_the_keys_run_a_lesson_on_a_projector(window, lessons, studio, qtbot, rest):
    theme.choose(presenting=True)
    lessons.open("hidden-size")
    rest()
    panel = lessons.panel
    assert panel.isVisible() and not window.sidebar.isVisible() and window.tabs.width() > 950
    qtbot.keyClick(window, Qt.Key.Key_2, ALT)
    rest()
    assert window.tab("studies").page("search").study.choice.label == "4"
    assert not panel.boxes[0].answer.isVisible()
    qtbot.keyClick(window, Qt.Key.Key_F3)
    qtbot.waitUntil(lambda: not panel.boxes[0].answer.visibleRegion().isEmpty())
    qtbot.keyClick(window, Qt.Key.Key_F2)
    assert window.sidebar.isVisible() and not panel.isVisible()
    qtbot.keyClick(window, Qt.Key.Key_Left, ALT)
    rest()
    assert panel.isVisible() and panel.title.text() == "Overfitting and two cures"
    assert not panel.boxes[0].answer.isVisible()
    window.files.open_example("xor")
    rest()
    assert lessons.lesson is None and window.sidebar.isVisible() and not panel.isVisible()


def test_the_menu_and_the_page_follow_the_language(window, lessons, rest):
    language.install("zh_CN")
    try:
        menu = lessons.menu.actions()[0].menu()
        menu.aboutToShow.emit()
        assert menu.actions()[3].text() == "2. 学习率与发散"
        menu.actions()[3].trigger()
        rest()
    finally:
        language.install("en")
    assert lessons.panel.buttons[0].text() == "以 0.01 训练"


def test_a_teacher_saves_drawn_points_and_a_student_opens_them(
    window, lessons, studio, drive, rest, tmp_path
):
    drive.load("drawing", hidden=2)
    studio.change_table(with_row(studio.table, {"x": 0.123, "y": 1 / 3}), studio.experiment)
    window.tab("inside").show_view("surface", None, (0, 2), ["gd"], (0.5, 1.0), 20)
    rest()
    experiment, drawn = studio.experiment, window.tab("inside").surface.plot.paths["gd"]
    window.commands["lesson_save"].trigger()
    author = lessons.author
    assert "6 rows" in author.columns.holds.text()
    author.save_button.click()
    assert author.error.text() == "Give the lesson a title."
    author.page.name.setText("<b>Mine</b>")
    author.page.text.setPlainText('See <img src="x.png"> **this**.')
    author.save_to(path := tmp_path / "mine.toml")
    drive.until(lambda: not author.isVisible())
    drive.load("xor")
    window.tab("train")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    window.files.take(dropped)
    rest()
    assert studio.experiment == experiment and studio.table.column("y").values[-1] == 1 / 3
    assert (window.tab("inside").surface.plot.paths["gd"].places == drawn.places).all()
    assert lessons.panel.title.text() == "<b>Mine</b>" and "<img" not in lessons.panel.text.text()
    assert not window.commands["lesson_next"].isEnabled()


@pytest.mark.parametrize("tab", ["race", "studies"])
def test_a_race_and_a_sweep_are_saved_with_their_plans(tab, window, lessons, drive, rest, tmp_path):
    plan = RacePlan(seeds=3, racers=[{"algorithm": "lm", "hidden": [2]}, {"algorithm": "adam"}])
    if tab == "race":
        window.tab(tab).set_plan(plan)
    else:
        (page := window.tab(tab).page("sweep")).setting.choose("hidden")
        page.values.setText("2, 3-3")
    lessons.author.page.name.setText("Mine")
    lessons.author.save_to(path := tmp_path / "mine.toml")
    drive.until(lambda: path.exists() and not lessons.author.task.running)
    if tab == "race":
        window.tab(tab).set_plan(RacePlan())
    else:
        page.setting.choose("seed")
    lessons.open(path)
    rest()
    if tab == "race":
        assert window.tab(tab).plan == plan
    else:
        assert (page.setting.value, page.values.text()) == ("hidden", "2, 3-3")


def test_drawn_points_stay_through_a_button_and_are_asked_about(
    window, lessons, studio, drive, rest
):
    lessons.open("overfitting")
    rest()
    studio.change_table(with_row(studio.table, {"x": 0.0, "y": 2.0}), studio.experiment)
    rest()
    guess_and_press(lessons, 1)
    rest()
    assert studio.table.rows == 121 and studio.status == "stopped"
    assert "figures may differ" in drive.notices[-1].text
    lessons.turn(1)
    box = window.findChild(QMessageBox)
    assert box.isVisible() and not studio.opening.running
    box.button(QMessageBox.StandardButton.Cancel).click()
    drive.notices[-1].actions[0][1]()
    rest()
    assert studio.table.rows == 120 and studio.status == "stopped"


def test_a_guess_comes_before_the_result_and_cannot_be_changed_after(lessons, studio, qtbot, rest):
    lessons.open("learning-rate")
    rest()
    box, press = lessons.panel.boxes[2], lessons.panel.buttons[1].click
    for typed, reminder in ("", "Make a guess"), ("small", "Type a number"):
        box.line.setText(typed)
        press()
        assert reminder in box.reminder.text() and box.reminder.isVisible()
        assert studio.status == "ready" and not box.answer.isVisible()
    box.line.clear()
    qtbot.keyClicks(box.line, "0,15\r")
    rest()
    assert studio.status == "stopped" and box.answer.isVisible() and "Right" in box.verdict.text()
    qtbot.keyClicks(box.line, "9")
    assert lessons.coursework.reply(2).text == "0,15"
    for _ in range(2):
        lessons.panel.buttons[2].click()
    skipped = lessons.panel.boxes[3]
    assert skipped.answer.isVisible() and not skipped.choices.button(3).isEnabled()


def test_a_project_keeps_the_lesson_and_the_replies(window, lessons, studio, drive, rest, tmp_path):
    lessons.open("learning-rate")
    rest()
    assert not window.files.at_risk
    guess_and_press(lessons, 0)
    rest()
    studio.change(seed=5)
    rest()
    lessons.panel.boxes[0].essay.setPlainText("=The curvature\n曲率")
    window.commands["undo"].trigger()  # the last model comes back, and takes no reply back
    rest()
    assert window.files.at_risk
    window.files.save_to(path := tmp_path / "mine.lmbp")
    drive.until(lambda: not studio.document.unsaved)
    drive.load("xor")
    assert lessons.lesson is None
    window.files.open(path)
    rest()
    boxes = lessons.panel.boxes
    assert lessons.panel.isVisible() and lessons.panel.place.text() == "Lesson 2"
    assert not lessons.panel.writing.isVisible()
    assert boxes[1].choices.checkedId() == 1 and "Not quite" in boxes[1].verdict.text()
    assert [box.answer.isVisible() for box in boxes.values()] == [True, False, False, False]
    assert boxes[0].essay.toPlainText() == "=The curvature\n曲率" and studio.run.epoch == 300
    lessons.close()
    drive.notices[-1].actions[0][1]()
    assert lessons.coursework.answered
    window.commands["lesson_again"].trigger()
    window.findChild(QMessageBox).button(QMessageBox.StandardButton.Discard).click()
    rest()
    assert not lessons.coursework.answered and studio.run.epoch == 0


def test_a_teacher_adds_buttons_previews_and_leaves_a_column_out(
    window, lessons, studio, drive, rest, tmp_path
):
    x = [1, 2, 3, 4, 5, 6, 7, 8]
    drive.load(
        Table.of({"secret": [91, 17, 45, 3, 88, 20, 64, 39], "x": x, "y": x}), ignore="secret"
    )
    plain = studio.experiment
    studio.change(shaping=plain.shaping.changed(corrections=[(1, "secret", "77")]))
    rest()
    table, opening = studio.table, studio.experiment
    window.commands["lesson_save"].trigger()
    author = lessons.author
    author.page.name.setText("Mine")
    author.add_button.click()
    studio.change(algorithm="cg", seed=3)
    window.tab("results")
    rest()
    wanted, page = studio.experiment.changed(shaping=plain.shaping), author.page
    page.name.setText("Go")
    page.question.setPlainText("How many?")
    page.correct.setText("many")
    author.preview_button.click()
    assert author.error.text() == "Step 1: “many” is not a number."
    page.correct.setText("200")
    page.within.setText("5 %")
    author.columns.unused.item(0).setCheckState(Qt.CheckState.Unchecked)
    author.book.setCurrentIndex(0)
    rest()
    assert (studio.experiment, window.tabs.current) == (opening, "train")
    author.preview_button.click()
    drive.until(lambda: not author.isVisible())
    rest()
    assert studio.table.names == ("x", "y") and lessons.panel.title.text() == "Mine"
    guess_and_press(lessons, 0)
    rest()
    assert (studio.experiment, window.tabs.current, studio.status) == (wanted, "results", "stopped")
    assert lessons.panel.boxes[1].verdict.text() == "✗ Not quite. The answer is 200."
    assert lessons.panel.writing.isVisible()
    lessons.panel.writing.click()
    rest()
    assert studio.table.raw is table.raw and studio.experiment == opening and lessons.lesson is None
    author.save_to(path := tmp_path / "mine.toml")
    drive.until(lambda: not author.isVisible())
    lesson, text = read_lesson(path), path.read_text("utf-8")
    assert "secret" not in text and "91" not in text and lesson.steps[0].within == 10
    assert (lesson.experiment_for(), lesson.experiment_for(lesson.steps[0])) == (plain, wanted)


def test_a_teacher_starts_from_a_lesson_and_keeps_its_languages(
    window, lessons, drive, rest, tmp_path
):
    lessons.open("overfitting")
    rest()
    window.commands["lesson_save"].trigger()
    author, theirs = lessons.author, lessons.lesson
    author.copy_button.click()
    author.book.setCurrentIndex(2)
    rest()
    author.remove_button.click()
    rest()
    author.page.answer.setPlainText("Mine.")
    author.save_to(path := tmp_path / "mine.toml")
    drive.until(lambda: not author.isVisible())
    mine = read_lesson(path)
    assert mine.title == theirs.title and mine.steps[0].choices == theirs.steps[0].choices
    assert list(map(mine.experiment_for, mine.steps)) == list(
        map(theirs.experiment_for, theirs.steps[::2])
    )
    assert mine.steps[1].answer == "Mine."
    lessons.open(path)  # trying it out, and then saving again, loses no button's settings
    rest()
    window.commands["lesson_save"].trigger()
    rest()
    author.save_to(path)
    drive.until(lambda: not author.isVisible())
    assert [step.experiment for step in read_lesson(path).steps] == [
        step.experiment for step in mine.steps
    ]


def test_a_lesson_can_show_every_tab():
    assert [View(tab=name).tab for name in TITLES] == list(TITLES)


def test_a_broken_file_leaves_the_work_alone(lessons, studio, drive, rest, tmp_path):
    (path := tmp_path / "broken.toml").write_text("title = ")
    lessons.open("learning-rate")
    rest()
    work = studio.document.work
    lessons.open(path)
    rest()
    assert "broken.toml" in drive.notices[-1].text and studio.document.work is work
    assert lessons.panel.title.text() == "Learning rate and divergence"


def test_the_command_line_opens_a_lesson(application, qtbot, capsys):
    assert read_arguments(["--lesson", "nothing"]) == 2 and "momentum" in capsys.readouterr().err
    qtbot.addWidget(window := open_window(read_arguments(["--lesson", "overfitting"])))
    qtbot.waitUntil(lambda: window.lessons.lesson is not None, timeout=30_000)
    assert window.studio.experiment == read_lesson("overfitting").experiment_for()


def test_a_broken_lesson_at_the_start_leaves_an_example_and_the_reason(
    application, qtbot, tmp_path
):
    (path := tmp_path / "broken.toml").write_text("title = ")
    qtbot.addWidget(window := open_window(read_arguments(["--lesson", str(path)])))
    qtbot.waitUntil(lambda: window.studio.status == "ready", timeout=15_000)
    assert window.banner.isVisible() and "broken.toml" in window.banner.text.text()
