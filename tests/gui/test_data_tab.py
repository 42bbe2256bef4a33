import numpy as np
import pytest
import xlsxwriter
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog
from scipy.io import savemat

from lmbp_gui.data.histogram import histogram
from lmbp_gui.data.reading import ReadOptions, read_pasted, read_table
from lmbp_gui.data.table import Column, Table
from lmbp_gui.gui.tabs.data import DataTab, rows_model
from lmbp_gui.gui.widgets.question_dialog import QuestionDialog

ROWS = [
    f"{at},{at % 13 / 4},{'' if at == 3 else at % 7},{'ns'[at % 2]},{at % 17}" for at in range(60)
]
TEXT = "\n".join(["id,<b>x</b>,z,site,y", *ROWS])


@pytest.fixture
def tab(window, drive):
    drive.load(read_pasted(TEXT))
    tab = window.tab("data")
    settle(tab, drive)
    return tab


def settle(tab, drive):
    drive.settle()
    drive.until(lambda: tab.findings.findings is not None and tab.findings.isEnabled())
    drive.until(lambda: len(tab.view.rows.histograms) == len(drive.studio.table.columns))


def reread(tab, drive, act):
    before = drive.studio.table
    act()
    drive.until(lambda: drive.studio.table is not before)
    settle(tab, drive)


def pick(tab, qtbot, at, title):
    header = tab.view.header
    spot = QPoint(header.sectionViewportPosition(at) + 30, 30)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert tab.view.menu.isVisible()
    next(action for action in tab.view.menu.actions() if action.text() == title).trigger()
    tab.view.menu.close()


def test_rows_histograms_and_notes_are_shown(tab):
    rows = tab.view.rows
    assert [rows.index(3, at).data() for at in range(5)] == ["3", "0.75", "–", "s", "3"]
    assert rows.headerData(3, Qt.Orientation.Vertical) == "5"
    assert [each.missing for each in rows.histograms] == [0, 0, 1, 0, 0]
    assert rows.histograms[3].counts.tolist() == [30, 30]
    assert "“id” is not an input" in tab.notes.text()
    tooltip = rows.headerData(1, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;x&lt;/b&gt;" in tooltip
    assert not tab.grab().isNull()


def test_a_columns_menu_sets_its_role(tab, studio, drive, qtbot):
    pick(tab, qtbot, 2, "Target")
    assert studio.experiment.roles.targets == ("z", "y")
    pick(tab, qtbot, 3, "Target")
    drive.settle()
    assert (studio.experiment.roles.targets, studio.status) == (("site",), "ready")
    assert studio.setup.dataset.encoding.classes == ("n", "s")


def test_a_kind_is_overruled_and_other_roles_stay(tab, studio, drive, qtbot):
    pick(tab, qtbot, 3, "Ignored")
    reread(tab, drive, lambda: pick(tab, qtbot, 2, "Categories"))
    assert studio.table.column("z").kind == "category"
    assert studio.experiment.roles.inputs == ("<b>x</b>", "z")
    reread(tab, drive, tab.undo.click)
    assert studio.table.column("z").kind == "number"


def test_rows_with_gaps_can_be_left_out(tab, studio, drive):
    tab.gaps.choose("drop")
    drive.settle()
    assert sum(len(part.rows) for part in studio.setup.dataset.parts.values()) == 59


def show(tab, drive, **columns):
    lines = (",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])
    drive.load(read_pasted("\n".join(lines)))
    settle(tab, drive)


def test_wild_cells_are_marked_and_one_click_keeps_them(window, tab, studio, drive):
    a, b = np.random.default_rng(0).normal(size=(2, 300)).round(3)
    y = np.sin(a * b).round(3)
    a[200], b[250] = 1e4, -9999
    show(tab, drive, a=a, b=b, y=y)
    drive.until(lambda: "line 202" in window.banner.text.text())
    assert "line 252" in window.banner.text.text()
    rows = tab.view.rows
    assert rows.index(200, 0).data(Qt.ItemDataRole.FontRole).strikeOut()
    assert rows.index(200, 1).data(Qt.ItemDataRole.FontRole) is None
    assert "row is left out" in rows.index(200, 1).data(Qt.ItemDataRole.ToolTipRole)
    tab.findings.wild_cell_wanted.emit()
    assert tab.view.viewport().rect().contains(tab.view.visualRect(rows.index(200, 0)))
    (keep,) = tab.findings.buttons
    keep.click()
    settle(tab, drive)
    assert sum(map(len, studio.setup.division.values())) == 300
    assert rows.index(200, 0).data(Qt.ItemDataRole.FontRole) is None


def test_a_target_that_is_read_as_categories_gets_softmax(tab, studio, drive, qtbot):
    reread(tab, drive, lambda: pick(tab, qtbot, 4, "Categories"))
    assert (studio.experiment.design.output, studio.status) == ("softmax", "ready")
    reread(tab, drive, tab.undo.click)
    assert (studio.experiment.design.output, studio.status) == ("linear", "ready")


def test_one_click_declares_a_stand_in_and_the_form_takes_it_back(tab, studio, drive, qtbot):
    a, b, y = np.random.default_rng(0).uniform(20, 40, size=(3, 60)).round(2)
    b[::10] = -1
    show(tab, drive, a=a, b=b, y=y)
    assert tab.findings.buttons[0].text() == "Count -1 as missing"
    reread(tab, drive, tab.findings.buttons[0].click)
    assert tab.view.rows.histograms[1].missing == 6
    assert not any(finding.serious for finding in tab.findings.findings)
    assert tab.form.missing.text() == "-1"
    tab.form.missing.clear()
    reread(tab, drive, lambda: qtbot.keyClick(tab.form.missing, Qt.Key.Key_Return))
    assert tab.view.rows.histograms[1].missing == 0


def test_a_refused_override_changes_nothing(tab, studio, drive):
    table = studio.table
    tab.form.header.setValue(500)
    drive.until(lambda: tab.findChild(QuestionDialog))
    tab.findChild(QuestionDialog).reject()
    assert studio.table is table
    assert tab.form.header.value() == 1


def test_another_sheet_with_a_stray_word_is_asked_about(tab, studio, drive, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "two.xlsx") as book:
        for name, odd in (("First", 5), ("Second", "n.d.")):
            sheet = book.add_worksheet(name)
            sheet.write_column(0, 0, [f"x of {name}", 1, 2, odd, 4, 8, 9])
            sheet.write_column(0, 1, [f"y of {name}", 3, 1, 4, 1, 5, 9])
    drive.load(read_table(tmp_path / "two.xlsx"))
    assert tab.form.sheet.isVisible() and not tab.form.separator.isVisible()
    tab.form.sheet.choose("Second")
    drive.until(lambda: tab.findChild(QuestionDialog))
    reread(tab, drive, tab.findChild(QuestionDialog).choices[0].click)
    assert studio.experiment.roles.targets == ("y of Second",)
    assert studio.table.columns[0].missing.sum() == 1
    assert tab.form.sheet.value == "Second"


def test_a_question_without_ready_answers_offers_the_form(application, qtbot, tmp_path):
    (tmp_path / "a.csv").write_bytes("масса,y\n1,2\n".encode("cp1251"))
    with pytest.raises(ValueError, match="not utf-8") as asked:
        read_table(tmp_path / "a.csv", ReadOptions(encoding="utf-8"))
    dialog = QuestionDialog(asked.value)
    dialog.open()
    assert dialog.form.isVisible()
    dialog.form.encoding.choose("cp1251")
    with qtbot.waitSignal(dialog.answered) as answer:
        dialog.retry.click()
    assert read_table(tmp_path / "a.csv", answer.args[0]).names == ("масса", "y")


def test_a_million_rows_cost_only_the_cells_in_sight(tab, monkeypatch, qtbot):
    asked = set()
    monkeypatch.setattr(rows_model, "_is_gap", lambda column, row: asked.add(row))
    tab.view.set_table(Table.of({"x": np.arange(10**6), "y": np.ones(10**6)}))
    tab.view.scrollToBottom()
    qtbot.keyClick(tab.view, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    tab.view.grab()
    assert 999_999 in asked and len(asked) < 100


def test_without_a_table(studio, qtbot):
    qtbot.addWidget(tab := DataTab(studio))
    tab.show()
    assert not tab.view.isVisible()


@pytest.mark.parametrize(
    ("values", "counts"),
    [
        ([1, 1, 3], [2, 0, 1]),
        ([0.5, 0.5], [2] + [0] * 19),
        ([-1e308, 0.5, 1e308], [1] + [0] * 9 + [1] + [0] * 8 + [1]),
        ([np.nan], []),
    ],
)
def test_histogram_bars(values, counts):
    assert histogram(Column.of("x", values)).counts.tolist() == counts


def test_a_mat_files_variables_are_ticked_in_order(tab, studio, drive, tmp_path):
    values = np.random.default_rng(0).normal(size=(5, 40))
    savemat(tmp_path / "a.mat", {"x": values[:2], "t": values[2:3], "extra": values[3:]})
    drive.load(read_table(tmp_path / "a.mat"))
    picker = tab.form.variables
    assert picker.isVisible() and tab.form.transpose.isChecked()
    assert not picker.use.isVisible() and not tab.form.separator.isVisible()
    for at, state in ((1, "Unchecked"), (2, "Checked"), (1, "Checked")):
        picker.list.item(at).setCheckState(Qt.CheckState[state])
    reread(tab, drive, picker.use.click)
    assert studio.table.names == ("x1", "x2", "extra1", "extra2", "t")
    assert studio.experiment.roles.targets == ("t",)


def test_variables_in_doubt_are_asked_for(application, qtbot, tmp_path):
    savemat(tmp_path / "a.mat", dict.fromkeys("uvw", np.eye(9, 2)))
    with pytest.raises(ValueError, match="several variables") as asked:
        read_table(tmp_path / "a.mat")
    dialog = QuestionDialog(asked.value)
    dialog.open()
    for at in (2, 0):
        dialog.form.variables.list.item(at).setCheckState(Qt.CheckState.Checked)
    with qtbot.waitSignal(dialog.answered) as answer:
        dialog.retry.click()
    assert answer.args[0].variables == ("w", "u")


def test_a_second_file_a_label_and_transposing(tab, studio, drive, tmp_path, monkeypatch):
    (tmp_path / "b.csv").write_text("market\n" + "NA\nEU\nAPAC\n" * 20)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "b.csv"), ""))
    assert not tab.form.not_missing.isVisible() and not tab.form.variables.isVisible()
    reread(tab, drive, tab.form.beside.click)
    assert studio.table.column("market").missing.sum() == 20
    assert tab.notes.text().count("“NA” counts as missing") == 1
    assert "not_missing" not in tab.notes.text()
    reread(tab, drive, tab.form.not_missing.click)
    assert studio.table.column("market").labels == ("APAC", "EU", "NA")
    reread(tab, drive, tab.form.beside.click)
    assert "market" not in studio.table.names
    drive.load(read_pasted("a\t1\t5\t2\t7\t3\nb\t4\t1\t8\t2\t9\n"))
    reread(tab, drive, tab.form.transpose.click)
    assert (studio.table.names, studio.table.rows) == (("a", "b"), 5)
