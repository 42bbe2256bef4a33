"""Messages that float over the top of the tabs, and never stop the work."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QPushButton, QTabWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.notices import Notice
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, column, row, set_role, tool_button

_SHORT_TEXT, _LONGEST_TEXT, _LEAST_WIDTH, _TRIM = 100, 1200, 420, 96
_READING_MS, _MS_A_LETTER = 6000, 60


class Banner(QFrame):
    """An error or a question stays until dismissed or replaced. Other news leaves by itself."""

    def __init__(self, over: QTabWidget) -> None:
        super().__init__(over)
        self._over = over
        self.notice: Notice | None = None
        self._covered: Notice | None = None  # a question that passing news has hidden
        self.buttons: list[QPushButton] = []
        self._icon, self.text = QLabel(), Label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._beside, self._beneath = row(spacing=2), row(spacing=2)
        dismiss = tool_button("close", tr("Dismiss"), self.hide)
        words = column(self.text, row(self._beneath, None, spacing=0), spacing=4)
        layout = row(self._icon, (words, 1), self._beside, dismiss)
        layout.setContentsMargins(10, 2, 4, 2)
        self.setLayout(layout)
        self._leaving = QTimer(self, singleShot=True)
        self._leaving.timeout.connect(self._leave)
        over.installEventFilter(self)
        theme.changed.connect(self._dress)
        self.hide()

    def show_notice(self, notice: Notice) -> None:
        if not self.isVisible():
            self._covered = None
        elif self.notice and self.notice.kind == "question":
            self._covered = self.notice
        self.notice = notice
        self.text.setText(notice.text[:_LONGEST_TEXT])
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = [self._button(*action) for action in notice.actions]
        for made in self.buttons:
            place = self._beneath if self._stacked else self._beside
            place.addWidget(made, alignment=Qt.AlignmentFlag.AlignLeft)
            made.show()
        self._leaving.stop()
        if notice.kind == "info":
            self._leaving.start(_READING_MS + _MS_A_LETTER * len(notice.text))
        self.show()
        self._dress()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.notice:
            self._place()
        return False

    @property
    def _stacked(self) -> bool:
        """A button beside a long text would squeeze it into a tall strip."""
        return len(self.buttons) > 1 or len(self.text.text()) > _SHORT_TEXT

    def _button(self, label: str, act: Callable[[], object]) -> QPushButton:
        def clicked() -> None:
            self.hide()
            act()

        return button(label, clicked, role="link")

    def _leave(self) -> None:
        if self.underMouse():
            self._leaving.start(1000)
        elif self._covered and self.isVisible():
            self.show_notice(self._covered)
        else:
            self.hide()

    def _dress(self) -> None:
        if self.notice:
            failed = self.notice.kind == "error"
            set_role(self, "alert" if failed else "info")
            icon = ("alert-circle", "error") if failed else ("information", "accent")
            self._icon.setPixmap(theme.icon(*icon).pixmap(18, 18))
            self._place()

    def _place(self) -> None:
        metrics, layout = self.text.fontMetrics(), self.layout()
        assert layout is not None
        free = max(self._over.width() - self._over.tabBar().sizeHint().width() - 8, _LEAST_WIDTH)
        in_a_row = sum(each.sizeHint().width() + 2 for each in self.buttons) + _TRIM <= free
        ways = QBoxLayout.Direction
        self._beneath.setDirection(ways.LeftToRight if in_a_row else ways.TopToBottom)
        for each in self.findChildren(QLayout):
            each.invalidate()
        words = max(map(metrics.horizontalAdvance, self.text.text().split("\n")))
        words = max(words, self._beneath.sizeHint().width())
        wanted = words + self._beside.sizeHint().width() + _TRIM
        width = min(wanted, free)
        wraps = width < wanted or self._stacked
        layout.setContentsMargins(10, 7 if wraps else 2, 4, 7 if wraps else 2)
        self.setGeometry(self._over.width() - width, 0, width, layout.totalHeightForWidth(width))
