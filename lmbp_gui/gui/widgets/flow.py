"""A row that goes on to another line, where a plain one would squeeze its parts."""

from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QHBoxLayout


class _Part(NamedTuple):
    at: int
    least: int
    width: int  # 0 for a stretch
    height: int


class Flow(QHBoxLayout):
    """Its height is that for the width it last had. With Qt's own `heightForWidth`, every layout
    around it would take its charts' preferred heights for their least."""

    _width: int | None = None

    def invalidate(self) -> None:
        self._forget()
        super().invalidate()

    def sizeHint(self) -> QSize:
        return self._sizes[0]

    def minimumSize(self) -> QSize:
        return self._sizes[1]

    def maximumSize(self) -> QSize:
        return self._sizes[2]

    def setGeometry(self, area: QRect) -> None:
        before = self._height
        if area.width() != self._width:
            self._width = area.width()
            self._forget()
        super().setGeometry(area)
        top = area.top()
        for line in self._lines if self._height else ():
            self._place(line, QRect(area.left(), top, area.width(), _tallest(line)))
            top += _tallest(line) + self.spacing()
        if self._height != before:
            self.update()

    def _forget(self) -> None:
        for name in "_sizes", "_lines":
            vars(self).pop(name, None)

    @cached_property
    def _sizes(self) -> tuple[QSize, QSize, QSize]:
        """Qt asks for them dozens of times in laying a window out once."""
        widest = max((part.least for line in self._lines for part in line), default=0)
        least, tall = QSize(widest, super().minimumSize().height()), QSize(0, self._height)
        wanted, most = super().sizeHint(), super().maximumSize()
        return wanted.expandedTo(tall), least.expandedTo(tall), most.expandedTo(tall)

    @cached_property
    def _lines(self) -> list[list[_Part]]:
        lines: list[list[_Part]] = [[]]
        for at in range(self.count()):
            if (item := self.itemAt(at)) is None or (item.isEmpty() and not item.spacerItem()):
                continue
            least, wanted = item.minimumSize().width(), item.sizeHint()
            part = _Part(at, least, max(wanted.width(), least), wanted.height())
            over = self._width is not None and self._needed([*lines[-1], part]) > self._width
            if over and part.width and lines[-1]:
                lines.append([])
            lines[-1].append(part)
        return lines

    @property
    def _height(self) -> int:
        """0 while it is a plain row."""
        breaks = len(self._lines) - 1
        return breaks and sum(map(_tallest, self._lines)) + breaks * self.spacing()

    def _needed(self, line: list[_Part]) -> int:
        return sum(part.width + self.spacing() for part in line if part.width) - self.spacing()

    def _place(self, line: list[_Part], area: QRect) -> None:
        spare, left = max(area.width() - self._needed(line), 0), area.left()
        shares = sum(self.stretch(part.at) for part in line) or 1
        for part in line:
            width = min(part.width + spare * self.stretch(part.at) // shares, area.width())
            if item := self.itemAt(part.at):
                item.setGeometry(QRect(left, area.top(), width, area.height()))
            left += width + self.spacing() * bool(part.width)


def _tallest(line: list[_Part]) -> int:
    return max(part.height for part in line)
