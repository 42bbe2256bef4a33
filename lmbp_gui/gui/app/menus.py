"""Where the actions go: the menu bar and the toolbar."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.app.actions import Actions
from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.document.auto_fit import LONGER_SECONDS
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.recent import RecentMenu
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations.menu import language_menu
from lmbp_gui.gui.widgets import set_role
from lmbp_gui.gui.widgets.tool_row import shed_labels

_Style = Qt.ToolButtonStyle
_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}
# The buttons that lose their labels, turn by turn, until the toolbar fits.
_SHEDDING = ("open save step stop reset", "examples lessons", "race auto export")


def build_menus(
    window: QMainWindow,
    studio: Studio,
    files: Files,
    actions: Actions,
    recovery: QMenu,
    lessons: QMenu,
    restart: Callable[[], object],
) -> dict[str, QMenu]:
    longer = " ".join(f"auto_{seconds:g}" for seconds in LONGER_SECONDS)
    tabs = " ".join(f"show_{name}" for name in TITLES)
    contents = {
        "file": (tr("&File"), "open | reload add_rows | save save_as | quit"),
        "edit": (tr("&Edit"), "undo redo | paste"),
        "run": (tr("&Run"), "train step stop reset reseed | slower faster |"),
        "tools": (tr("&Tools"), f"race | auto {longer} auto_again | plan_experiments"),
        "view": (tr("&View"), f"{tabs} | system light dark | sidebar present full_screen"),
        "help": (tr("&Help"), "help manual | about"),
    }
    menus = {}
    for key, (title, names) in contents.items():
        menu = menus[key] = window.menuBar().addMenu(title)
        for name in names.split():
            menu.addSeparator() if name == "|" else menu.addAction(actions[name])
    actions["train"].setIconVisibleInMenu(False)  # it is coloured for the blue button
    menus["view"].addSeparator()
    menus["view"].addMenu(language_menu(window, studio.notices.notify, restart))
    file, recent = menus["file"], RecentMenu(window, files.open_after_asking)
    after_open = file.actions()[1]
    for menu in (recent, actions.examples, recovery):
        file.insertMenu(after_open, menu)
    file.aboutToShow.connect(recent.refresh)
    before_quit = file.actions()[-2]
    file.aboutToShow.connect(lambda: file.insertMenu(before_quit, actions.export_menu))
    window.menuBar().insertMenu(menus["view"].menuAction(), lessons)
    # Left to guess, macOS moves any item that starts like "Settings" to the application's menu.
    for menu in (*menus.values(), lessons):
        for action in menu.actions():
            action.setMenuRole(_ROLES.get(action.objectName(), QAction.MenuRole.NoRole))
    return menus


class Toolbar(QToolBar):
    def __init__(self, actions: Actions, speed: QWidget, lessons: QAction) -> None:
        super().__init__(tr("Toolbar"), movable=False)
        self.setObjectName("toolbar")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setToolButtonStyle(_Style.ToolButtonTextBesideIcon)
        self._actions, self._racing, space = actions, False, QWidget()
        space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        examples = actions.examples.menuAction()
        self.addActions([actions["open"], examples, actions["save"]])
        self.addSeparator()
        self.addActions([actions[name] for name in ("train", "step", "stop", "reset")])
        self.addWidget(speed)
        self.addSeparator()
        self.addActions([actions["race"], actions["auto"]])
        self.addSeparator()
        self.addAction(actions["export"])
        self.addWidget(space)
        self.addActions([lessons, actions["present"], actions["flip"]])
        actions["save"].setIconText(tr("Save"))
        actions["open"].setIconText(tr("Open"))
        self._menus = {"examples": examples, "lessons": lessons}
        for name in self._menus:
            self.button(name).setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        for name in ("present", "flip"):
            self.button(name).setToolButtonStyle(_Style.ToolButtonIconOnly)
        theme.follow(self, self._fit)
        self._fit()

    def button(self, name: str) -> QToolButton:
        button = self.widgetForAction(self._menus.get(name) or self._actions[name])
        assert isinstance(button, QToolButton)
        return button

    def follow_tab(self, name: str) -> None:
        """On the Race tab, that tab's own Start is the one button that starts it."""
        self._racing = name == "race"
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        scale = theme.type_scale
        self.setIconSize(QSize(18, 18) * scale)
        self.button("train").setMinimumWidth(int(108 * scale))
        self.button("race").setEnabled(not self._racing)
        set_role(self.button("train"), "" if self._racing else "primary")
        shed_labels(self, [[*map(self.button, names.split())] for names in _SHEDDING])
