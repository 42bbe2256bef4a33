"""The few questions and messages that need a window of their own."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import check_not_read, has_content


def ask_where_to_save(
    parent: QWidget | None,
    title: str,
    offered: Path,
    kinds: str,
    save: Callable[[Path], object],
    in_use: Sequence[Path] = (),
) -> None:
    """`save` may overwrite the path that it is given. A file `in_use` is never given to it."""

    def chosen(name: str) -> None:
        try:
            check_not_read(name, *in_use)
        except UserError as error:
            tell(parent, title, str(error))
            return
        if has_content(name):
            _ask_to_replace(parent, title, Path(name), save)
        else:
            save(Path(name))

    dialog = QFileDialog(parent, title, str(offered), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(offered.suffix)
    # A system's dialog would ask about the name as typed, before Qt adds the suffix to it.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
    dialog.open()


def _ask_to_replace(
    parent: QWidget | None, title: str, path: Path, save: Callable[[Path], object]
) -> None:
    buttons = QMessageBox.StandardButton
    box = _message(parent, title, tr("“{name}” exists already. Replace it?", name=path.name))
    box.setInformativeText(tr("What it holds now will be lost."))
    box.setStandardButtons(buttons.Yes | buttons.Cancel)
    box.button(buttons.Yes).setText(tr("Replace"))
    box.button(buttons.Cancel).setText(tr("Cancel"))
    box.setDefaultButton(buttons.Cancel)
    box.finished.connect(lambda answer: answer == buttons.Yes and save(path))
    box.open()


def tell(window: QWidget | None, title: str, text: str, details: str = "") -> QMessageBox:
    box = _message(window, title, text)
    box.setDetailedText(details)
    box.open()
    return box


def _message(window: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
