"""The Tab key goes through controls as the eye does, whatever the order in which they were made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QComboBox, QWidget

_WHOLE_CONTROLS = QAbstractItemView, QAbstractSpinBox, QComboBox


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    children = [child for child in widget.children() if isinstance(child, QWidget)]
    usable = [c for c in children if c.isVisible() and c.isEnabled() and not c.isWindow()]
    for child in _in_reading_order(usable):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.focusProxy() is None:
            yield child
        if not isinstance(child, _WHOLE_CONTROLS):
            yield from tab_stops(child)


def move_focus(window: QWidget, forwards: bool) -> bool:
    stops, present = list(tab_stops(window))[:: 1 if forwards else -1], window.focusWidget()
    if not stops:
        return False
    at = stops.index(present) + 1 if present in stops else 0
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[at % len(stops)].setFocus(reason)
    return True


def _in_reading_order(widgets: list[QWidget]) -> list[QWidget]:
    """Cut into rows wherever a gap runs right across, or failing that into columns, and so on."""
    for start, length in ((QWidget.y, QWidget.height), (QWidget.x, QWidget.width)):
        groups: list[list[QWidget]] = []
        end = 0
        for widget in sorted(widgets, key=start):
            if not groups or start(widget) >= end:
                groups.append([])
                end = start(widget)
            groups[-1].append(widget)
            end = max(end, start(widget) + length(widget))
        if len(groups) > 1:
            return [widget for group in groups for widget in _in_reading_order(group)]
    return sorted(widgets, key=lambda widget: (widget.y(), widget.x()))
