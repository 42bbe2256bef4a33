"""The help window: a list of pages to search, and the page."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QKeySequence,
    QShortcut,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.help import manual
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, column, row, tool_button

_USUAL_SIZE, _LIST_WIDTH, _PICTURE_WIDTH = QSize(1120, 720), 250, 780
_Key = QKeySequence.StandardKey
_STYLE = """
p, li {{ line-height: 125%; }}
p.picture {{ line-height: 100%; }}
img {{ max-width: 100%; }}
h2, h3 {{ margin-top: 20px; }}
a[href] {{ color: {accent}; text-decoration: none; }}
table {{ border-collapse: collapse; margin-top: 6px; margin-bottom: 6px; }}
th, td {{ border-bottom: 1px solid {border}; padding: 5px 8px; }}
th {{ text-align: left; color: {muted}; }}
td.code {{ background-color: {field}; border: none; padding: 9px; }}
pre {{ white-space: pre-wrap; }}
"""


class Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Manual"))
        self.setProperty("role", "page")
        self.anchorClicked.connect(self.follow)
        theme.follow(self, self._restyle)
        self._restyle()

    def follow(self, link: QUrl) -> None:
        url = self.source().resolved(link)
        if not url.isLocalFile():
            QDesktopServices.openUrl(url)
        elif Path(url.toLocalFile()).is_file():
            self.setSource(url, QTextDocument.ResourceType.HtmlResource)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind == QTextDocument.ResourceType.HtmlResource:
            return manual.as_html(Path(QUrl(name).toLocalFile()))
        picture = QImage(QUrl(name).toLocalFile())
        # Qt's own scaling would drop the strokes of letters.
        width = min(picture.width(), round(_PICTURE_WIDTH * self.devicePixelRatioF()))
        return picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)

    def _restyle(self) -> None:
        self.document().setDefaultStyleSheet(_STYLE.format_map(vars(theme.colours)))
        if not self.source().isEmpty():
            place = self.verticalScrollBar().value()
            self.reload()
            self.verticalScrollBar().setValue(place)


class HelpWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("LMBP Studio manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.pages, self.reader, self.contents = manual.pages(), Reader(), QListWidget()
        self.contents.setAccessibleName(tr("Pages"))
        self.contents.setSpacing(2)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([page.title for page in self.pages])
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.back = tool_button("arrow-left", tr("Back"), self.reader.backward)
        side = Card("", row(self.back, self.search, spacing=4), self.contents)
        theme.keep_sized(side, lambda _: side.setFixedWidth(int(_LIST_WIDTH * theme.type_scale)))
        self.setLayout(row(side, (column(Card("", self.reader)), 1), margin=8))
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize()))
        self.contents.currentRowChanged.connect(self._turn_to)
        self.reader.sourceChanged.connect(self._mark_page)
        self.reader.backwardAvailable.connect(self.back.setEnabled)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)
        for key, act in (
            (_Key.Find, self.search.setFocus),
            (_Key.Close, self.close),
            (_Key.Cancel, self.close),
        ):
            QShortcut(key, self).activated.connect(act)

    def open_page(self, name: str) -> None:
        """The name of a file in docs/, without its suffix."""
        self.search.clear()
        self._turn_to(next((at for at, it in enumerate(self.pages) if it.path.stem == name), 0))
        self.show()
        self.raise_()
        self.activateWindow()
        self.reader.setFocus()

    def _turn_to(self, at: int) -> None:
        self.reader.follow(QUrl.fromLocalFile(self.pages[at].path))
        self._find_next()

    def _mark_page(self, url: QUrl) -> None:
        paths, shown = [page.path for page in self.pages], Path(url.toLocalFile())
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(paths.index(shown) if shown in paths else -1)
        self.contents.blockSignals(False)

    def _filter(self, words: str) -> None:
        found = [words.casefold() in " ".join(page.text.casefold().split()) for page in self.pages]
        for at, holds in enumerate(found):
            self.contents.setRowHidden(at, not holds)
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)
        if any(found) and not found[self.contents.currentRow()]:
            self.contents.setCurrentRow(found.index(True))
        else:
            self._find_next()

    def _find_next(self) -> None:
        if (words := self.search.text()) and not self.reader.find(words):
            self.reader.moveCursor(QTextCursor.MoveOperation.Start)
            self.reader.find(words)
