"""Messages above the tabs, which cover nothing and never stop the work."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QPushButton, QTabWidget, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.notices import Notice
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, column, row, set_role, tool_button

_LONGEST_TEXT, _TRIM, _GAP = 1200, 96, 4
_READING_MS, _MS_A_LETTER = 6000, 60


class Banner(QFrame):
    """News leaves by itself. An error, or a notice with a button, stays until it is answered.

    It sits beside the tabs' names if it fits there, and otherwise moves the tabs down. Put `room`
    in the layout in place of the tabs.
    """

    def __init__(self, tabs: QTabWidget) -> None:
        self.room = room = QWidget()
        room.setLayout(column(tabs))
        super().__init__(room)
        self._tabs = tabs
        self.notice: Notice | None = None
        self._covered: Notice | None = None  # one with a button, which passing news has hidden
        self.buttons: list[QPushButton] = []
        self._icon, self.text = QLabel(), Label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offers = row(spacing=2)
        dismiss = tool_button("close", tr("Dismiss"), self._move_on)
        self._words = row((self.text, 1), row(self._offers, None, spacing=0), spacing=4)
        layout = row(self._icon, (self._words, 1), dismiss)
        layout.setContentsMargins(10, 2, 4, 2)
        self.setLayout(layout)
        self._leaving = QTimer(self, singleShot=True)
        self._leaving.timeout.connect(self._leave)
        for watched in (room, tabs.cornerWidget()):
            watched.installEventFilter(self)
        theme.follow(self, self._dress)
        self.hide()

    def show_notice(self, notice: Notice) -> None:
        if not self.isVisible():
            self._covered = None
        elif self.notice and self.notice.actions and not _is_question(self._covered):
            self._covered = self.notice if _passes(notice) or _is_question(self.notice) else None
        self.notice = notice
        self.text.setText(notice.text[:_LONGEST_TEXT])
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = [self._button(*action) for action in notice.actions]
        for made in self.buttons:
            self._offers.addWidget(made, alignment=Qt.AlignmentFlag.AlignLeft)
            made.show()
        self._leaving.stop()
        if _passes(notice):
            self._leaving.start(_READING_MS + _MS_A_LETTER * len(notice.text))
        self.show()
        self._dress()
        self.raise_()

    def withdraw(self, text: str) -> None:
        if self._covered and self._covered.text == text:
            self._covered = None
        if self.notice and self.notice.text == text:
            self._move_on()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        if not visible:
            self.room.setContentsMargins(0, 0, 0, 0)

    def _button(self, label: str, act: Callable[[], object]) -> QPushButton:
        def clicked() -> None:
            self._move_on()
            act()

        return button(label, clicked, role="link")

    def _leave(self) -> None:
        if self.underMouse():
            self._leaving.start(1000)
        else:
            self._move_on()

    def _move_on(self) -> None:
        covered = self._covered if self.isVisible() else None
        self.hide()
        if covered:
            self.show_notice(covered)

    def _dress(self) -> None:
        if self.notice and not self.isHidden():
            failed = self.notice.kind == "error"
            set_role(self, "alert" if failed else "info")
            icon = ("alert-circle", "error") if failed else ("information", "accent")
            self._icon.setPixmap(theme.icon(*icon).pixmap(18, 18))
            self._place()

    def _place(self) -> None:
        layout, bar, whole = self.layout(), self._tabs.tabBar().sizeHint(), self.room.width()
        assert layout is not None
        words = max(map(self.text.fontMetrics().horizontalAdvance, self.text.text().split("\n")))
        buttons = sum(each.sizeHint().width() + 2 for each in self.buttons)
        wanted = words + buttons + _TRIM
        free = 0 if self._tabs.cornerWidget().sizeHint().width() > 0 else whole - bar.width() - _GAP
        beside = wanted <= free and "\n" not in self.text.text()
        # Buttons beside a long text would squeeze it into a tall strip.
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._words.setDirection(across if wanted <= whole or 3 * buttons < whole else down)
        self._offers.setDirection(across if buttons + _TRIM <= whole else down)
        layout.setContentsMargins(10, 2 if beside else 4, 4, 2 if beside else 4)
        for each in self.findChildren(QLayout):
            each.invalidate()
        width = wanted if beside else whole
        height = layout.totalHeightForWidth(width)
        self.setGeometry(whole - width, 0, width, height)
        lowered = max(height - bar.height() - _GAP, 0) if beside else height + _GAP
        self.room.setContentsMargins(0, lowered, 0, 0)


def _passes(notice: Notice) -> bool:
    return notice.kind == "info" and not notice.actions


def _is_question(notice: Notice | None) -> bool:
    return notice is not None and notice.kind == "question"
