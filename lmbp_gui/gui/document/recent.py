"""The files that were opened or saved last."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.preferences import preferences
from lmbp_gui.gui.widgets import tip

MOST_RECENT = 9
_KEY = "recent"


def recent_files() -> list[Path]:
    """Newest first. They are read afresh each time, as another window may have added one."""
    names = preferences().value(_KEY, [], list)
    return [Path(name) for name in names if isinstance(name, str) and name]  # type: ignore[attr-defined]


def note_recent(path: Path) -> None:
    paths = dict.fromkeys([path, *recent_files()])
    preferences().setValue(_KEY, list(map(str, paths))[:MOST_RECENT])


class RecentMenu(QMenu):
    def __init__(self, parent: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__(tr("Open recent"), parent, toolTipsVisible=True)
        self._open_file = open_file

    def refresh(self) -> None:
        self.clear()
        paths = recent_files()
        self.setEnabled(bool(paths))
        for number, path in enumerate(paths, 1):
            name = f"{shortened(path.name, 50)} – {shortened(path.parent.name, 24)}"
            text = f"&{number}  {name.replace('&', '&&')}"
            self.addAction(text, partial(self._open_file, path)).setToolTip(tip(str(path)))
        self.addSeparator()
        self.addAction(tr("Clear this list"), lambda: preferences().remove(_KEY))
