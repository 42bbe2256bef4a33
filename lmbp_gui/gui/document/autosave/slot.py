"""One window's private folder of autosaved work. Its lock says whether that window still lives.

The table has a file of its own, so that it is not written again for each epoch or setting.
"""

import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import ref

from PySide6.QtCore import QLockFile

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive

if TYPE_CHECKING:
    from lmbp_gui.storage.project import Project

_WORK, _TABLE = "work.lmbp", "table/"
_PRIVATE = 0o700


class Leftover(NamedTuple):
    folder: Path
    name: str
    time: datetime


class Slot:
    """Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = QLockFile(str(folder.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # age alone never frees it
        self._busy = threading.RLock()
        self._table: ref[Table] | None = None
        self._table_file = ""
        self._closed = False

    @classmethod
    def within(cls, root: Path) -> "Slot":
        return cls(root / secrets.token_hex(8))

    def take(self) -> bool:
        """False while another window has it."""
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, archive: Archive, table: Table, name: str) -> None:
        """A crash at any point leaves the earlier work or this one, each with its own table."""
        with self._busy:
            if self._closed:
                return
            self._make_folder()
            cells = {key: array for key, array in archive.arrays.items() if key.startswith(_TABLE)}
            rest = {key: array for key, array in archive.arrays.items() if key not in cells}
            kept = self._table and self._table() is table
            if not (kept and (self.folder / self._table_file).exists()):
                self._table, self._table_file = None, f"{secrets.token_hex(4)}.lmbp"
                Archive({}, cells).write(self.folder / self._table_file)
                self._table = ref(table)
            notes = {"autosave": {"table": self._table_file, "name": name}}
            Archive(archive.document | notes, rest).write(self.folder / _WORK, overwrite=True)
            for path in self.folder.iterdir():
                if path.name not in (_WORK, self._table_file):
                    with suppress(OSError):
                        path.unlink()

    def read(self) -> "Project":
        from lmbp_gui.storage.checking import as_damage
        from lmbp_gui.storage.project import open_project

        work, whole = Archive.read(self.folder / _WORK), self.folder / "whole.lmbp"
        with as_damage(self.folder / _WORK):
            cells = Archive.read(self.folder / Path(work.document["autosave"]["table"]).name)
        Archive(work.document, cells.arrays | work.arrays, work.version).write(
            whole, overwrite=True
        )
        return open_project(whole)

    def clear(self, for_good: bool = False) -> None:
        """With `for_good`, a write that is still waiting comes to nothing."""
        self._closed = self._closed or for_good
        with self._busy:
            if self._lock.isLocked():
                shutil.rmtree(self.folder, ignore_errors=True)
                self.release()

    def _make_folder(self) -> None:
        try:
            self.folder.parent.mkdir(_PRIVATE, parents=True, exist_ok=True)
            if not self.take():
                raise PermissionError(0, tr("it is read-only"))
            self.folder.mkdir(_PRIVATE, exist_ok=True)
        except OSError as error:
            raise UserError(
                tr("Could not write {path}: {cause}.", path=self.folder, cause=error.strerror)
            ) from error


def leftovers(root: Path) -> list[Leftover]:
    """The work of windows that did not close properly, newest first."""
    return sorted(_leftovers(root), key=lambda leftover: leftover.time, reverse=True)


def _leftovers(root: Path) -> Iterator[Leftover]:
    for lock_or_folder in {path.with_suffix("") for path in root.glob("[0-9a-f]" * 16 + "*")}:
        if not (slot := Slot(lock_or_folder)).take():
            continue
        work = slot.folder / _WORK
        # A file that this version cannot read stays for one that can.
        with suppress(UserError, OSError, LookupError, TypeError):
            if work.exists():
                name = Archive.read(work, under=_TABLE).document["autosave"]["name"]
                yield Leftover(slot.folder, str(name), datetime.fromtimestamp(work.stat().st_mtime))
            else:
                slot.clear()
        slot.release()
