"""The files that were opened or saved last."""

import os
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.preferences import preferences
from lmbp_gui.gui.widgets import tip

MOST_RECENT = 9
_KEY, _TABLES = "recent", "tables"
_MOST_PROJECTS = 200


def recent_files() -> list[Path]:
    """Newest first. They are read afresh each time, as another window may have added one."""
    return list(map(Path, _texts(_KEY)))


def note_recent(path: Path) -> None:
    paths = dict.fromkeys([path, *recent_files()])
    preferences().setValue(_KEY, list(map(str, paths))[:MOST_RECENT])


def note_table(project: Path, table: Path) -> None:
    """Where a project's table is, which the project itself does not say."""
    known = {name: its for name, its in _tables().items() if name != str(project)}
    newest = [(str(project), str(table)), *known.items()][:_MOST_PROJECTS]
    preferences().setValue(_TABLES, [*chain.from_iterable(newest)])


def table_of(project: Path, name: str) -> Path | None:
    """The file of that name where it last was, or else beside the project."""
    places = Path(_tables().get(str(project), "")), project.parent / name
    files = filter(os.path.isfile, places)
    return next((path for path in files if path.name == name), None)


def _tables() -> dict[str, str]:
    names = _texts(_TABLES)
    return dict(zip(names[::2], names[1::2], strict=False))


def _texts(key: str) -> list[str]:
    texts = preferences().value(key, [], list)
    return [text for text in texts if isinstance(text, str) and text]  # type: ignore[attr-defined]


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
