"""What the tab's lists offer."""

from collections.abc import Sequence
from typing import Any

from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.gui.widgets import Dropdown


def offer(choice: Dropdown, options: Sequence[tuple[Any, str]], usual: int = 0) -> None:
    """What was chosen stays so if it can."""
    before = choice.value
    choice.set_options(options)
    choice.set_value(before if before in choice.values else options[usual][0])


def directions(encoding: Encoding) -> list[tuple[str, str]]:
    if encoding.classes:
        return [("maximise", tr("Get")), ("minimise", tr("Avoid"))]
    return [("maximise", tr("Maximise")), ("minimise", tr("Minimise"))]
