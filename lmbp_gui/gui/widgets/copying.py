"""Tables to the clipboard, as cells for a spreadsheet and as a table for a word processor."""

import csv
import html
import io
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QMimeData, QPoint, QStringListModel, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QTableView, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.files.csv_text import csv_cell
from lmbp_gui.gui.widgets.dialogs import tell

_MOST_CELLS = 200_000


def copy_rows(rows: Iterable[Sequence[str]]) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    cells = [[_harmless(cell.strip()) for cell in row] for row in rows]
    csv.writer(text := io.StringIO(), "excel-tab", lineterminator="\n").writerows(cells)
    lines = ("".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in cells)
    contents = _empty_contents()
    contents.setText(text.getvalue())
    contents.setHtml(f"<meta charset='utf-8'><table><tr>{'</tr><tr>'.join(lines)}</tr></table>")
    QGuiApplication.clipboard().setMimeData(contents)


def _empty_contents() -> QMimeData:
    """Made by Qt. One that Python made crashes an offscreen process if it is still held at exit."""
    maker = QStringListModel([""])
    contents = maker.mimeData([maker.index(0)])
    contents.clear()
    return contents


def may_copy(view: QWidget, cells: int) -> bool:
    """Whether so many can be copied. If not, the user is told."""
    if cells > _MOST_CELLS:
        text = tr("At most {count:,} cells can be copied at once. Select fewer.", count=_MOST_CELLS)
        tell(view.window(), tr("Copy"), text)
    return cells <= _MOST_CELLS


def copy_table(view: QTableView, whole: bool = False) -> None:
    """With its headings: the rows and columns that hold a selected cell, or else all of it."""
    model, selected = view.model(), view.selectionModel().selection()
    spans = [] if whole else [selected.at(at) for at in range(selected.size())]
    rows = sorted({at for span in spans for at in range(span.top(), span.bottom() + 1)})
    columns = sorted({at for span in spans for at in range(span.left(), span.right() + 1)})
    down = rows or range(model.rowCount())
    across = [at for at in columns or range(model.columnCount()) if not view.isColumnHidden(at)]
    if not may_copy(view, len(down) * len(across)):
        return
    sides = not view.verticalHeader().isHidden()
    heads = [model.headerData(at, Qt.Orientation.Horizontal) for at in across]
    heads = [str(head or "").replace("\n", " ") for head in heads]
    lines = [[None] * sides + heads] if any(heads) else []
    for at in down:
        side = [model.headerData(at, Qt.Orientation.Vertical)] * sides
        lines.append(side + [model.index(at, column).data() for column in across])
    copy_rows([["" if cell is None else str(cell) for cell in line] for line in lines])


def offer_copy(view: QTableView) -> None:
    """Ctrl+C copies what is selected, and a right-click offers the whole table."""
    keys = QShortcut(QKeySequence.StandardKey.Copy, view)
    keys.setContext(Qt.ShortcutContext.WidgetShortcut)
    keys.activated.connect(lambda: copy_table(view))
    view.addAction(tr("Copy the table")).triggered.connect(lambda: copy_table(view, whole=True))
    offer_actions(view)


def offer_actions(widget: QWidget) -> None:
    """A right-click lists the widget's actions."""

    def show_menu(place: QPoint) -> None:
        menu = QMenu(widget)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(widget.actions())
        menu.popup(QCursor.pos() if widget.underMouse() else widget.mapToGlobal(place))

    if widget.contextMenuPolicy() != Qt.ContextMenuPolicy.CustomContextMenu:
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        widget.customContextMenuRequested.connect(show_menu)


def _harmless(text: str) -> str:
    return next(csv.reader([csv_cell(text)]), [""])[0] if text[:1] in tuple("=+-@") else text
