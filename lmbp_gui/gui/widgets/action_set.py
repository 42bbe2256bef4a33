"""A window's actions, by name."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction, QCursor, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QToolButton, QWidget

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import tip


class ActionSet(QObject):
    """`actions[name]` is the QAction with that object name."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._named: dict[str, QAction] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._named[name]

    def add(
        self,
        name: str,
        text: str,
        act: Callable[[], object],
        icon: str = "",
        keys: Sequence[str | QKeySequence.StandardKey] = (),
        help: str = "",
    ) -> QAction:
        def triggered() -> None:
            # A toolbar takes no focus, so a value that is still being typed would be missed.
            box = self._window.focusWidget()
            if isinstance(box, QLineEdit) and box.isModified():
                box.editingFinished.emit()
            elif isinstance(box, QAbstractSpinBox):
                box.interpretText()
            act()

        action = self._named[name] = QAction(text, self._window)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(tip(f"{help or text} ({key})" if key else help))
        action.triggered.connect(triggered)
        if icon:
            theme.give_icon(action, icon)
        self._window.addAction(action)
        return action


def below_button(action: QAction) -> QPoint:
    """Where to show a menu that belongs to the action: under its button, or at the pointer."""
    for button in action.associatedObjects():
        if isinstance(button, QToolButton) and button.isVisible():
            return button.mapToGlobal(button.rect().bottomLeft())
    return QCursor.pos()
