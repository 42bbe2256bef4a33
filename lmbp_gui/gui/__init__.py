"""The window. This is the only package that imports Qt, and it does so only once `main` runs."""

import gc
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Open the window. In a QApplication that exists already, return once it is shown."""
    from lmbp_gui.gui.app.command import read_arguments

    request = read_arguments(sys.argv[1:] if argv is None else list(map(str, argv)))
    if isinstance(request, int):
        return request
    if "PySide6" not in sys.modules:  # so the process is our own, and has no garbage as yet
        gc.disable()
    from lmbp_gui.gui.app.launch import launch

    return launch(request)
