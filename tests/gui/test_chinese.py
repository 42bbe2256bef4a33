import os
import re
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QGraphicsScene,
    QGraphicsTextItem,
    QGraphicsView,
    QTabBar,
    QTableView,
    QWidget,
)

import lmbp_gui as lmbp
from lmbp_gui.algorithms import registry
from lmbp_gui.core.executor import usable_cores
from lmbp_gui.core.text import tr, translate_with
from lmbp_gui.core.translations import translations
from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.tabs.race.playback import AT_ONCE
from lmbp_gui.gui.translations import language
from lmbp_gui.gui.translations.catalogue import CONTEXT
from lmbp_gui.gui.widgets import Fold
from lmbp_gui.model.prediction_csv import header_line
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.storage.export import export
from lmbp_gui.studies.races import RacePlan, Racer
from lmbp_gui.training.examples import example

NAMES = """
    lmbp studio levenberg marquardt wang tao fang polak ribi fletcher reeves english language
    tanh logistic relu softmax rmse mae auc roc rbf bom utf gbk big shift jis mac roman
    csv html png svg json onnx markdown excel python matlab octave numpy xlsx npz float
    huber gif latex tex txt mape sin predict rows load result ctrl alt enter
"""
_PROPERTIES = "text", "title", "toolTip", "windowTitle", "placeholderText", "accessibleName"


@pytest.fixture
def use_translations(application):
    font, locale = application.font(), QLocale()
    yield language.install
    language.install(language.ENGLISH)
    application.setFont(font)
    QLocale.setDefault(locale)


@pytest.fixture
def unknown(use_translations):
    """Chinese is spoken, and this gathers what `tr` is asked for that the catalogue lacks."""
    use_translations("zh_CN")
    book, asked = translations(), set()

    def translate(text):
        if text not in book:
            asked.add(text)
        return QCoreApplication.translate(CONTEXT, text)

    translate_with(translate)
    return asked


def shown_texts(window):
    for thing in (*window.findChildren(QWidget), *window.findChildren(QAction)):
        if isinstance(thing.parent(), QGraphicsScene):
            continue  # pyqtgraph's own menu, which is never shown
        yield from map(thing.property, _PROPERTIES)
        if isinstance(thing, QComboBox):
            yield from map(thing.itemText, range(thing.count()))
        elif isinstance(thing, QTabBar):
            yield from map(thing.tabText, range(thing.count()))
        elif isinstance(thing, QGraphicsView):
            items = thing.scene().items()
            yield from (item.toPlainText() for item in items if isinstance(item, QGraphicsTextItem))
        elif isinstance(thing, QTableView) and (model := thing.model()):
            for column in range(model.columnCount()):
                yield model.headerData(column, Qt.Orientation.Horizontal)
                yield model.index(0, column).data()
        elif isinstance(thing, QAbstractItemView) and (model := thing.model()):
            yield model.index(0, 0).data()


def words(text):
    if text.startswith("<"):
        text = QTextDocumentFragment.fromHtml(text).toPlainText()
    return set(re.findall("[a-z]{3,}", text.lower()))


def english_in(texts, table):
    data = [table.name, *table.names, *(label for c in table.columns for label in c.labels)]
    allowed = words(" ".join([NAMES, *registry(), *data]))
    return {text for text in texts if isinstance(text, str) and words(text) - allowed}


@pytest.mark.parametrize("name", ["surface", "engine"])
def test_no_english_is_left_in_any_tab(unknown, window, drive, studio, name):
    drive.load(name, epochs=3)
    drive.train()
    for tab in map(window.tab, TITLES):
        drive.until(lambda tab=tab: not getattr(tab, "busy", False))
    inside = window.tab("inside")
    for view, done in (("epoch", "settled"), ("worksheet", "settled"), ("surface", "drawn")):
        inside.show_view(view)
        drive.until(lambda view=view, done=done: getattr(getattr(inside, view), done))
    race = window.tab("race")
    race.pace.choose(AT_ONCE)
    race.set_plan(RacePlan(racers=(Racer.parse("lm"), Racer.parse("gd")), goal=1e-9, epochs=2))
    race.start()
    drive.until(lambda: race.playback.over and not race.busy and race.leaderboard.standings)
    for page in map(window.tab("studies").page, ("search", "sweep", "folds")):
        page.start()
        drive.until(lambda page=page: page.study)
        page.task.cancel()
    for fold in window.findChildren(Fold):
        fold.set_open(True)
    window.commands["plan_experiments"].trigger()
    for menu in window.menus.values():
        menu.aboutToShow.emit()
    texts = list(shown_texts(window))
    assert {"文件(&F)", "混淆矩阵" if name == "engine" else "残差", "权值扰动"} <= set(texts)
    left = english_in([*texts, *unknown], studio.table)
    assert not left, "\n".join(left)


@pytest.mark.parametrize(
    "wanted, spoken",
    [
        (["zh-Hans-CN", "en-US"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["de-DE", "zh-CN"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["ja-JP"], "en"),
        (["C"], "en"),
    ],
)
def test_the_first_language_that_is_spoken_wins(wanted, spoken):
    assert language.best_for(wanted) == spoken


@pytest.mark.skipif(sys.platform != "linux", reason="the language is set as Linux sets it")
@pytest.mark.parametrize(
    "system, expected",
    [("zh_CN", "文件(&F) 取消 zh_CN 1234.50"), ("de_DE", "&File Cancel en_US 1234.50")],
)
def test_the_window_follows_the_system(system, expected):
    script = """
import lmbp_gui.gui
from PySide6.QtWidgets import QApplication, QDialogButtonBox as Box, QDoubleSpinBox, QMainWindow

app = QApplication([])
lmbp_gui.gui.main([])
(window,) = (each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
box, number = Box(Box.StandardButton.Cancel), QDoubleSpinBox(window, maximum=1e4, value=1234.5)
print(window.menus["file"].title(), box.buttons()[0].text(), window.locale().name(), number.text())
window.close()
"""
    environment = os.environ | {"LC_ALL": f"{system}.UTF-8", "LANGUAGE": system, "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, timeout=90
    )
    assert done.stdout.decode().strip() == expected, done.stderr.decode()


def test_the_menu_remembers_and_says_when_it_takes_effect(use_translations, window, drive):
    window.findChild(QAction, "language_zh_CN").trigger()
    assert drive.notices[-1].text == "LMBP Studio 将在下次启动时使用简体中文。"
    assert tr("Train") == "Train"
    use_translations()
    assert tr("Train") == "训练"
    window.findChild(QAction, "language_en").trigger()
    assert "English the next time" in drive.notices[-1].text
    use_translations()
    assert tr("Train") == "Train" and not translations()


@pytest.mark.skipif(usable_cores() < 2, reason="needs two cores")
def test_worker_processes_speak_it_too(use_translations, tmp_path):
    def work(shared, item, executor):
        folder, parent = shared
        if os.getpid() != parent:
            (folder / "started").touch()
        deadline = time.monotonic() + 60
        while not (folder / "started").exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        return os.getpid(), tr("Block {number}", number=1), "PySide6" in sys.modules

    use_translations("zh_CN")
    with Jobs((tmp_path, os.getpid()), cores=2) as jobs:
        answers = [answer for _, answer in jobs.map(work, range(2))]
    assert [answer[1:] for answer in answers if answer[0] != os.getpid()] == [("第 1 块", False)]


def test_what_programs_read_is_the_same_in_every_language(use_translations, tmp_path):
    data = tmp_path / "no header.csv"
    data.write_text("".join(f"{x},{'ab'[x % 2]},{x * x % 7},{x * x}\n" for x in range(30)))

    def made(name):
        use_translations(name)
        (folder := tmp_path / name).mkdir()
        run = lmbp.train(data, hidden=2, epochs=2)
        for kind in ("python", "c", "matlab", "json", "csv"):
            export(run.model, kind, folder / f"model_{kind}")
        lmbp.write_history(run.history, history := tmp_path / "history.csv")
        run.model.save(folder / "model.lmbp")
        return (
            {path.name: path.read_bytes() for path in folder.iterdir()},
            history.read_text("utf-8").splitlines()[0],
            header_line(run.model),
            example("engine")[0].names,
        )

    assert made("zh_CN") == made("en")
