import runpy
import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox, QWidget

import lmbp_gui as lmbp
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.dialogs import exporting
from lmbp_gui.gui.dialogs.export_options import ExportOptionsDialog
from lmbp_gui.storage.export import FORMATS
from lmbp_gui.training.trained import TrainedModel

NAMES = [*FORMATS, "model", "report", "history"]


@pytest.fixture
def data(tmp_path):
    path = tmp_path / "pump tests-2.csv"
    path.write_text("speed,head\n" + "".join(f"{x},{x * x}\n" for x in range(30)))
    return path


@pytest.fixture
def menu(studio, drive, data, qtbot):
    qtbot.addWidget(parent := QWidget())
    drive.load(lmbp.read_table(data), hidden=2, epochs=3)
    yield exporting.export_menu(studio, parent)


def action(menu, name):
    return menu.findChild(QAction, f"export_{name}")


def options_dialog(menu):
    found = menu.parentWidget().findChildren(ExportOptionsDialog)
    return next((dialog for dialog in found if dialog.isVisible()), None)


def pick(menu, drive, name, typed=None):
    """Click an entry and accept its dialog. Returns any message that then opens."""
    drive.notices.clear()
    action(menu, name).trigger()
    if options := options_dialog(menu):
        options.accept()
    (dialog,) = (d for d in menu.parentWidget().findChildren(QFileDialog) if d.isVisible())
    if typed:
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(typed))
    dialog.accept()
    return next((b for b in menu.parentWidget().findChildren(QMessageBox) if b.isVisible()), None)


def choose(menu, drive, name, typed=None):
    """The same, with a yes to any question. Returns what the banner then says."""
    if question := pick(menu, drive, name, typed):
        question.button(QMessageBox.StandardButton.Yes).click()
    drive.until(lambda: drive.notices)
    return drive.notices[0]


def test_entries_say_why_they_wait_for_a_model(menu, drive):
    assert not any(action(menu, name).isEnabled() for name in NAMES)
    assert not menu.refit.isVisible()
    assert (menu.actions()[0].text(), menu.actions()[0].isVisible()) == (
        "Train a network first",
        True,
    )
    drive.train()
    assert all(action(menu, name).isEnabled() for name in NAMES)
    assert not menu.actions()[0].isVisible()


def test_every_entry_writes_beside_the_data_under_a_name_of_its_own(menu, drive, studio, data):
    drive.train()
    before = data.read_bytes()
    for name in NAMES:
        notice = choose(menu, drive, name)
        assert (notice.kind, notice.text[:13]) == ("info", "Exported pump")
    assert len(list(data.parent.iterdir())) == len(NAMES) + 1
    assert data.read_bytes() == before
    predict = runpy.run_path(data.with_name("pump_tests_2_model.py"))["predict"]
    np.testing.assert_allclose(predict([[7.5]]), studio.model.predict([[7.5]]), rtol=1e-9)
    assert data.with_name("pump tests-2_history.csv").read_text().count("\n") == 5
    lmbp.export(studio.model, "onnx", direct := data.with_name("direct.onnx"))
    assert data.with_name("pump tests-2_model.onnx").read_bytes() == direct.read_bytes()
    report = data.with_name("pump tests-2_report.html").read_text("utf-8")
    assert studio.runner.snapshot.stop_reason in report


@pytest.mark.parametrize("name", ["csv", "history", "model"])
def test_the_data_file_and_the_project_are_never_overwritten(menu, drive, studio, data, name):
    drive.train()
    (project := data.with_name("work.lmbp")).write_text("a project")
    studio.document.work = replace(studio.document.work, path=project)
    for path in (data, project):
        before = path.read_bytes()
        refusal = pick(menu, drive, name, path)
        assert "would overwrite" in refusal.text() and len(refusal.buttons()) == 1
        refusal.accept()
        assert path.read_bytes() == before


def test_another_file_is_replaced_only_after_a_yes(menu, drive, data):
    drive.train()
    (mine := data.with_name("mine.csv")).write_text("a,b\n1,2\n")
    pick(menu, drive, "history", "mine").button(QMessageBox.StandardButton.Cancel).click()
    drive.until_idle()
    assert mine.read_text() == "a,b\n1,2\n" and not drive.notices
    choose(menu, drive, "history", "mine")
    assert mine.read_text().startswith("epoch,")


def test_a_typed_name_gets_its_suffix_and_any_note_is_shown(menu, drive, data):
    drive.train()
    assert "rename it to my_net.m" in choose(menu, drive, "matlab", "my net").text
    assert data.with_name("my net.m").exists()


def test_c_has_options_and_a_size_and_spares_a_header_of_the_users(menu, drive, data):
    drive.train()
    action(menu, "c").trigger()
    dialog = options_dialog(menu)
    before = dialog.sizes.text()
    dialog.form.editors["precision"].choose("single")
    assert "kB of flash" in before and dialog.sizes.text() != before
    dialog.form.editors["header"].click()
    dialog.form.editors["prefix"].setText("my pump")
    dialog.accept()
    assert dialog.isVisible() and "A prefix is" in dialog.form.error.text()
    dialog.form.editors["prefix"].setText("pump")
    dialog.accept()
    menu.parentWidget().findChild(QFileDialog).reject()
    choose(menu, drive, "c", "pump.c")
    assert "void pump_predict(const float *in" in data.with_name("pump.h").read_text()
    data.with_name("mine.h").write_text("mine")
    assert "not an exported header" in choose(menu, drive, "c", "mine.c").text
    assert data.with_name("mine.h").read_text() == "mine"


def test_a_chosen_model_offers_what_it_has(menu, drive, studio, data):
    run = lmbp.train(data, hidden=4, epochs=2)
    studio.set_model(TrainedModel(run.model, None, "From a file"))
    assert [name for name in NAMES if not action(menu, name).isEnabled()] == ["report", "history"]
    assert "needs the table" in action(menu, "report").toolTip()
    studio.set_model(TrainedModel(run.model, run.setup, "A racer"))
    assert not action(menu, "history").isEnabled()
    choose(menu, drive, "report", "racer.html")
    assert "1-4-1" in data.with_name("racer.html").read_text("utf-8")
    studio.set_model(run.trained)
    choose(menu, drive, "history", "racer.csv")
    assert data.with_name("racer.csv").read_text().count("\n") == 4


def test_exports_run_aside_and_cancelling_one_leaves_no_file(
    menu, drive, studio, data, monkeypatch
):
    drive.train()
    go, threads, tasks = threading.Event(), [], []

    def slow_export(*arguments, **options):
        threads.append(threading.current_thread())
        go.wait(10)
        return lmbp.export(*arguments, **options)

    monkeypatch.setattr(exporting, "export", slow_export)
    studio.notices.task_shown.connect(lambda task, text: tasks.append(task))
    for name in ("json", "npz", "c"):
        menu.write(name, data.with_name(name))
    drive.until(lambda: len(tasks) == 3)
    assert all(isinstance(task, Task) and task.running for task in tasks)
    tasks[1].cancel()
    go.set()
    drive.until(lambda: len(drive.notices) == 2 and not any(t.is_alive() for t in threads))
    assert {path.name for path in data.parent.iterdir()} == {data.name, "json", "c"}


def log(rows=200):
    random = np.random.default_rng(0)
    x = np.cumsum(random.normal(size=rows))
    days = np.datetime64("2020-01-01") + np.arange(rows, dtype="m8[D]")
    return "day,x,y\n" + "".join(
        f"{day},{at:.3f},{np.sin(at / 4) + random.normal(0, 0.05):.3f}\n"
        for day, at in zip(days, x, strict=True)
    )


def test_a_tick_refits_once_for_every_format(menu, drive, studio, data, qtbot):
    drive.train()
    menu.popup(menu.pos())
    spot = menu.actionGeometry(menu.refit).center()
    qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
    assert menu.refit.isChecked() and menu.isVisible()
    menu.close()
    shown = studio.model
    assert "Refitted on all 30 rows" in choose(menu, drive, "model", "all.lmbp").text
    choose(menu, drive, "python", "all_rows.py")
    saved, rows = lmbp.load(data.with_name("all.lmbp")), [[7.5]]
    predict = runpy.run_path(data.with_name("all_rows.py"))["predict"]
    np.testing.assert_allclose(predict(rows), saved.predict(rows), rtol=1e-9)
    assert studio.model is shown and saved.predict(rows) != shown.predict(rows)
    drive.load(lmbp.read_table(data), split=(100, 0, 0), epochs=2)
    drive.train()
    assert not (menu.refit.isVisible() or menu.refit.isChecked())


def test_after_a_split_in_time_the_refit_is_one_click_away(menu, drive, data):
    data.write_text(log())
    drive.load(lmbp.read_table(data), hidden=2, epochs=5)
    drive.train()
    notice = choose(menu, drive, "model", "log.lmbp")
    assert "latest rows" in notice.text and not lmbp.load(data.with_name("log.lmbp")).remark
    notice.actions[0][1]()
    drive.until(lambda: "Refitted" in drive.notices[-1].text)
    assert "all 200 rows" in lmbp.load(data.with_name("log.lmbp")).remark


def test_a_model_has_its_interval_in_mid_run_and_once_at_rest(menu, drive, studio, data):
    drive.load(lmbp.read_table(data), algorithm="gd", epochs=10**7, patience=0)
    for rest in (studio.pause, studio.stop):
        studio.train()
        drive.until(lambda: studio.model and not studio.model.margins)
        menu.aboutToShow.emit()
        choose(menu, drive, "model", "early.lmbp")
        assert studio.status == "running" and lmbp.load(data.with_name("early.lmbp")).margins
        rest()
        drive.settle()
        assert studio.model.margins
