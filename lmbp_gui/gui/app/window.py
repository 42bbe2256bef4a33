"""The main window: it puts the parts together, and takes drops, keys and the request to close."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget
from shiboken6 import isValid

from lmbp_gui.gui.app.actions import Actions
from lmbp_gui.gui.app.banner import Banner
from lmbp_gui.gui.app.focus import move_focus
from lmbp_gui.gui.app.menus import Toolbar, build_menus
from lmbp_gui.gui.app.speed import SpeedControl
from lmbp_gui.gui.app.status_line import StatusLine
from lmbp_gui.gui.app.tab_widget import Tabs
from lmbp_gui.gui.app.tried_kinds import TriedKinds
from lmbp_gui.gui.document.autosave import Autosave
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.undo import Undo
from lmbp_gui.gui.lessons import Lessons
from lmbp_gui.gui.sidebar import Sidebar
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import column, row

NAME = "LMBP Studio"
_RESTING_MS = 150
_LEAST_SIZE = QSize(900, 480)
# Keys that act only where the widget with the focus has no use for them.
_PLAIN_KEYS = {
    Qt.Key.Key_Space: "train",
    Qt.Key.Key_PageDown: "step",
    Qt.Key.Key_Escape: "stop",
}


class Window(QMainWindow):
    restart_wanted = Signal()  # in another language
    replaced = Signal(object)  # by this window, after a restart

    def __init__(
        self, studio: Studio | None = None, sidebar: Sidebar | None = None, tabs: Tabs | None = None
    ) -> None:
        """It makes the parts that it is not given."""
        super().__init__()
        self.studio = studio = studio or Studio(self)
        self.files, self.speed = Files(studio, self), SpeedControl(studio)
        self.sidebar, self.tabs = sidebar or Sidebar(studio), tabs or Tabs(studio)
        self.tab = self.tabs.show_tab
        self.banner, self.status = Banner(self.tabs), StatusLine(studio)
        self.undo, self.autosave = Undo(studio, self), Autosave(studio, self.files, self)
        self.commands = commands = Actions(
            self, studio, self.files, self.undo, self.tabs, self.speed
        )
        self.lessons = Lessons(studio, self.files, commands, self.tabs, self.sidebar, self)
        self.menus = build_menus(
            self,
            studio,
            self.files,
            commands,
            self.autosave.menu,
            self.lessons.menu,
            self.restart_wanted.emit,
        )
        self.toolbar = Toolbar(commands, self.speed, self.lessons.opener)

        # Restyling is too slow to follow a drag, so the type waits until the size has come to rest.
        self.resizing = QTimer(self, singleShot=True, interval=_RESTING_MS)
        self.resizing.timeout.connect(lambda: theme.fit(self.size()))
        # Larger type must not hold the window open: it shrinks once the window has.
        self.setMinimumSize(_LEAST_SIZE)

        self.tried_kinds = TriedKinds(commands.auto_fitter.task)
        work = column((self.banner.room, 1), self.tried_kinds, spacing=6)
        centre = QWidget()
        centre.setLayout(row(self.lessons.side, (work, 1), spacing=1))
        centre.setContentsMargins(8, 6, 8, 6)
        centre.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCentralWidget(centre)
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        centre.setFocus()
        self.tabs.currentChanged.connect(lambda: self.toolbar.follow_tab(self.tabs.current))
        studio.notices.noticed.connect(self.banner.show_notice)
        commands["sidebar"].toggled.connect(self.lessons.side.setVisible)
        studio.notices.dismissed.connect(self.banner.hide)
        studio.notices.withdrawn.connect(self.banner.withdraw)
        studio.opening.started.connect(self.banner.hide)
        studio.document.saved_changed.connect(self._show_title)
        studio.document.table_changed.connect(self._show_title)
        self.files.drawing_opened.connect(lambda: self.tab("train").fit.start_drawing())
        self.files.lesson_wanted.connect(self.lessons.open)
        studio.document.table_changed.connect(self._wake)
        self._show_title()
        self._wake()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Only a person can answer the question, so a close that a program asks for just closes.
        if event.spontaneous() and not self.isEnabled():  # its work is moving to a new window
            event.ignore()
        elif event.spontaneous() and self.files.at_risk:
            event.ignore()
            self.commands["quit"].trigger()
        elif isValid(self.studio):  # a host's window is emptied when it first closes
            self.studio.close(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resizing.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if name := _PLAIN_KEYS.get(Qt.Key(event.key())):
            self.commands[name].trigger()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
        event.accept()
        self.files.take(event.mimeData())

    def _wake(self) -> None:
        """While the first table is being read, there is nothing to edit."""
        for panel in (self.sidebar, self.tabs):
            panel.setEnabled(self.studio.document.work is not None)

    def _show_title(self) -> None:
        work = self.studio.document.work
        name = "" if work is None else work.path.name if work.path else work.table.name
        self.setWindowTitle(f"{name}[*] – {NAME}" if name else f"{NAME}[*]")
        self.setWindowModified(self.files.at_risk)
