"""A progress bar on standard error, which appears only once the work proves long."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

SECONDS_BEFORE_SHOWING = 0.4
_SECONDS_BETWEEN_UPDATES = 0.1
_SECONDS_BETWEEN_LINES = 5.0  # where standard error goes to a log, which cannot show a bar


class Bar:
    """Call it with the share done, or None if that is unknown, often and from any thread."""

    def __init__(self, label: str, shown: bool) -> None:
        self._label = label
        self._due = time.monotonic() + SECONDS_BEFORE_SHOWING if shown else float("inf")
        self._display: Progress | None = None
        self._showing = threading.Lock()

    @property
    def due(self) -> bool:
        """Whether a call would show now, for callers whose detail takes time to write."""
        return time.monotonic() >= self._due

    def __call__(self, share: float | None = None, detail: str = "") -> None:
        with self._showing:
            if self.due:
                self._show(share, detail)

    def _show(self, share: float | None, detail: str) -> None:
        first = self._display is None
        display = self._display = self._display or _display(self._label)
        if display.disable:
            if not first:
                done = "" if share is None else f" {share:.0%}"
                print(f"{self._label}{done} {detail}".rstrip(), file=sys.stderr, flush=True)
            self._due = time.monotonic() + _SECONDS_BETWEEN_LINES
            return
        total = None if share is None else 1.0
        display.update(display.task_ids[0], total=total, completed=share, detail=detail)
        if first:
            display.start()
        self._due = time.monotonic() + _SECONDS_BETWEEN_UPDATES

    def close(self) -> None:
        if self._display and not self._display.disable:
            self._display.stop()


@contextmanager
def progress_bar(label: str, shown: bool = True) -> Iterator[Bar]:
    bar = Bar(label, shown)
    try:
        yield bar
    finally:
        bar.close()


def _display(label: str) -> "Progress":
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    display = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(24),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.fields[detail]}", markup=False),
        console=console,
        transient=True,
        refresh_per_second=5,
        redirect_stdout=False,
        disable=not (console.is_interactive or console.is_jupyter),
    )
    display.add_task(label, total=None, detail="")
    return display
