import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QWidget

from lmbp_gui import UserError
from lmbp_gui.gui.plots import Plot, ask_for_figure
from lmbp_gui.gui.plots.figure import Figure
from lmbp_gui.gui.plots.full_window import FullWindow
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.theme.colours import DARK, LIGHT
from lmbp_gui.gui.widgets.text_table import LEFT, Cell, TextTable

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def plot(application, qtbot):
    plot = Plot("<b>x</b> & more", "y", log_y=True)
    qtbot.addWidget(plot)
    plot.show()
    plot.set_ranges((0, 10), (1, 100))
    return plot


def texts(figure):
    return [text.text for text in ElementTree.fromstring(figure.svg()).iter(f"{SVG}text")]


def action(widget, text):
    return next(each for each in widget.actions() if each.text() == text)


def test_a_dot_lies_where_the_frame_says_on_white_from_the_dark_theme(plot, tmp_path):
    theme.choose("dark")
    plot.dots("a", [7], [10], "test", 12)
    Figure(plot, 100, 50, dpi=254).save(tmp_path / "p.png")
    with Image.open(tmp_path / "p.png") as image:
        assert image.size == (1000, 500) and image.info["dpi"] == pytest.approx((254, 254))
        pixels = np.array(image)
    assert pixels[0, 0].tolist() == [255] * 3
    black = pixels.max(axis=2) < 100
    top, *_, bottom = np.flatnonzero(black.mean(axis=1) > 0.6)
    left, *_, right = np.flatnonzero(black.mean(axis=0) > 0.6)
    y, x = np.argwhere((pixels == list(bytes.fromhex(LIGHT.test[1:]))).all(axis=2)).mean(axis=0)
    shares = (x - left) / (right - left), (bottom - y) / (bottom - top)
    assert shares == pytest.approx((0.7, 0.5), abs=0.005)
    assert theme.colours is DARK and plot.backgroundBrush().color().name() == DARK.card


def test_svg_and_pdf_are_vectors_of_the_size_asked_for(plot):
    plot.dots("a", np.arange(80) / 8, np.full(80, 10))
    plot.line("b", [0, 10], [1, 100], "test")
    plot.legend_entries = [("a < b", "test")]
    figure = Figure(plot, 140, 60, points=9)
    svg = ElementTree.fromstring(figure.svg())
    assert (svg.get("width"), svg.get("height")) == ("140mm", "60mm")
    assert len(list(svg.iter(f"{SVG}circle"))) == 80 and not list(svg.iter(f"{SVG}image"))
    assert b"non-scaling-stroke" not in figure.svg()
    assert {"<b>x</b> & more", "y", "a < b", "100"} <= set(texts(figure))
    box = re.search(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf := figure.pdf())
    assert [float(side) * 25.4 / 72 for side in box.groups()] == pytest.approx([140, 60], abs=0.2)
    assert b"/Subtype /Image" not in pdf


@pytest.mark.parametrize(("name", "size"), [("p.jpg", 90), ("p.png", 500)])
def test_what_cannot_be_saved_is_refused(plot, tmp_path, name, size):
    with pytest.raises(UserError):
        Figure(plot, size, size).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("example", ["surface", "engine"])
def test_every_chart_gives_a_figure_and_fills_the_window(window, drive, qtbot, example):
    drive.load(example, epochs=3)
    drive.train()
    for name in ("train", "results", "predict"):
        tab = window.tab(name)
        drive.until(lambda tab=tab: not getattr(tab, "outdated", False))
        drive.until_idle()
        charts = [c for c in tab.findChildren(QWidget) if c.property("offers_picture")]
        charts = [chart for chart in charts if chart.isVisible()]
        assert charts
        for chart in charts:
            before = chart.mapTo(window, chart.rect().center()), chart.size()
            assert len(texts(Figure(chart))) > 3, chart.objectName()
            action(chart, "Fill the window").trigger()
            qtbot.waitUntil(lambda chart=chart: chart.width() > 0.8 * window.width())
            qtbot.keyClick(window.findChildren(FullWindow)[-1], Qt.Key.Key_Escape)
            qtbot.waitUntil(
                lambda chart=chart, before=before: (
                    (chart.mapTo(window, chart.rect().center()), chart.size()) == before
                )
            )


def test_a_change_of_tab_puts_a_large_chart_back(window, qtbot):
    tab = window.tab("train")
    action(tab.errors, "Fill the window").trigger()
    window.tab("data")
    qtbot.waitUntil(lambda: tab.isAncestorOf(tab.errors))
    assert window.tab("train").errors.isVisible()


def test_the_dialog_saves_with_units_and_own_titles_and_keeps_the_size(
    window, drive, opened, tmp_path
):
    lines = (
        f"{x} s,{x % 7},{x % 5},{x * x / 9:.2f} kg"
        for x in np.random.default_rng(0).permutation(60)
    )
    (tmp_path / "t.csv").write_text("\n".join(["time,a,b,mass", *lines]))
    opened(tmp_path / "t.csv")
    drive.train()
    tab = window.tab("results")
    drive.until(lambda: tab.judgement and not tab.busy)
    dialog = ask_for_figure(plot := tab.parity.view.plot)
    assert dialog.titles[0].text() == "Actual mass (kg)"
    dialog.titles[1].setText("Modelled")
    dialog.numbers[0].setValue(127)
    dialog.savers["svg"].click()
    asking = dialog.findChild(QFileDialog)
    asking.selectFile(str(tmp_path / "f.svg"))
    QDialog.accept(asking)
    drive.until(lambda: "f.svg" in dialog.saved.text())
    saved = (tmp_path / "f.svg").read_text("utf-8")
    assert all(text in saved for text in ('"127mm"', ">Modelled<", "mass (kg)<", ">Test, R"))
    dialog.close()
    action(plot, "Copy as a figure").trigger()
    assert QApplication.clipboard().image().width() == 1500


def test_a_copied_table_has_its_headings_and_no_formula(application, qtbot):
    qtbot.addWidget(table := TextTable(""))
    rows = [[Cell("=1+1"), Cell("-2.5")], [Cell("a\tb"), Cell("<i>")]]
    table.fill_rows([("name", LEFT), ("value", LEFT)], rows)
    action(table, "Copy the table").trigger()
    copied = QApplication.clipboard().mimeData()
    assert copied.text() == 'name\tvalue\n\'=1+1\t-2.5\n"a\tb"\t<i>\n'
    assert "<td>&lt;i&gt;</td>" in copied.html()
    table.setSelectionMode(table.SelectionMode.SingleSelection)
    table.setCurrentIndex(table.model().index(0, 1))
    with qtbot.waitActive(table):
        table.show()
    table.setFocus()
    qtbot.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "value\n-2.5\n"
