"""What commands print. Results go to standard output; notes and progress to standard error.

Text is always shown as it is: never as markup, and never as codes for the terminal.
"""

import json
import math
import os
import re
import signal
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from lmbp_gui.core.progress import Interrupted, Progress

MISTAKE = 2
INTERRUPTED = 130

# Windows cannot deliver SIGTERM. Its nearest match is Ctrl-Break.
_STOPS = signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGTERM)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NUMERIC = re.compile(r"[-+–]?[\d.,]*(?:e[-+]?\d+)?(?: ?%| m?s)?|")


def say(text: object = "") -> None:
    print(_harmless(text))


def note(text: object) -> None:
    print(_harmless(text), file=sys.stderr, flush=True)


def print_json(document: Any) -> None:
    """NumPy's values become plain ones, and NaN and infinity become null."""
    print(json.dumps(_plain(document), indent=2, ensure_ascii=False, allow_nan=False))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Floats get five figures, None is a dash, and columns of numbers align to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[figure(cell) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for at, header in enumerate(headers):
        numeric = all(_NUMERIC.fullmatch(row[at]) for row in cells)
        table.add_column(
            Text(_harmless(header)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*(Text(_harmless(cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as captured:
        console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def figure(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.5g}" if math.isfinite(value) else "–"
    if type(value) is int and value >= 1000:
        return f"{value:,}"
    return "–" if value is None else str(value)


@contextmanager
def stopping_on_ctrl_c() -> Iterator[Progress]:
    """Gives a function that raises Interrupted after Ctrl-C or a request to end.

    A second Ctrl-C quits at once. A second SIGTERM does not, since `timeout` sends two.
    """
    pressed = False

    def on_signal(number: int, _: object) -> None:
        nonlocal pressed
        if pressed and number == signal.SIGINT:
            raise KeyboardInterrupt
        pressed = True

    def progress(share: float | None = None) -> None:
        if pressed:
            raise Interrupted

    if threading.current_thread() is not threading.main_thread():
        yield progress
        return
    before = {number: signal.signal(number, on_signal) for number in _STOPS}
    try:
        yield progress
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _harmless(text: object) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], str(text))


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return os.fspath(value) if isinstance(value, os.PathLike) else value
