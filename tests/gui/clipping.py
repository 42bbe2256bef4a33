"""Finds text that is cut off, shortened or written over, from what each widget really paints."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFontMetricsF, QPaintDevice, QPaintEngine, QRegion
from PySide6.QtWidgets import QAbstractScrollArea, QHeaderView, QLabel, QScrollArea, QWidget

from lmbp_gui.gui.translations.catalogue import FOLDER, read_catalogue

SLACK = 2  # pixels
FAR = 100_000
EVERYWHERE = QRectF(-FAR, -FAR, 2 * FAR, 2 * FAR)
_OVERFLOWS = "qt_toolbar_ext_button", "ScrollLeftButton"


class Ink(NamedTuple):
    text: str
    box: QRectF
    clip: QRectF | None


class TextEngine(QPaintEngine):
    """Draws nothing, and notes where each piece of text would go."""

    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.inks = defaultdict(list)

    def drawTextItem(self, at, item):
        if text := item.text().strip():
            painter = self.painter()
            box = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(at)
            place = painter.combinedTransform().mapRect
            clip = place(painter.clipBoundingRect()) if painter.hasClipping() else None
            self.inks[painter.device()].append(Ink(text, place(box), clip))

    def type(self):
        return QPaintEngine.Type.User

    def skip(self, *_):
        return True

    begin = end = updateState = drawPixmap = drawTiledPixmap = drawImage = skip
    drawPath = drawPolygon = drawLines = drawRects = drawPoints = drawEllipse = skip


class Tracing(QPaintDevice):
    def __init__(self, widget):
        super().__init__()
        self.widget, self.engine = widget, TextEngine()

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        return self.widget.metric(metric)


def _inks(window):
    """By the widget that paints them. Pages that scroll are painted whole."""
    inks = {}
    pages = [area.widget() for area in window.findChildren(QScrollArea) if area.isVisible()]
    for root in window, *pages:
        tracing = Tracing(root)
        root.render(tracing, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        inks |= tracing.engine.inks
    return inks


def faults(window):
    """A sentence for each."""
    found, seen, inks = [], [], _inks(window)
    for widget, area, room, view in _places(window, QPoint(), EVERYWHERE, EVERYWHERE):
        name = f"{type(widget.parent()).__name__}/{type(widget).__name__}"
        if isinstance(widget, QLabel) and widget.wordWrap():
            if widget.text() and widget.heightForWidth(widget.width()) > widget.height() + 3:
                found.append(f"{name} lacks a line: {widget.text()[-60:]}")
        elif widget.objectName() in _OVERFLOWS:
            found.append(f"{name} hides some of its row")
        for text, box, clip in inks.get(widget, ()):
            box = box.translated(area.topLeft())
            limit = room & _freed(clip.translated(area.topLeft()), widget) if clip else room
            if not limit.adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(box):
                found.append(f"{name} cuts off: {text}")
            elif "…" in text and not _is_written_so(text):
                found.append(f"{name} shortens: {text}")
            seen.append((text, (box & view).getCoords()))
    for (one, a), (other, b) in _on_one_level(seen):
        down = min(a[3], b[3]) - max(a[1], b[1])
        across = min(a[2], b[2]) - max(a[0], b[0])
        # The boxes of a formula's neighbouring italics share a little.
        if down > SLACK and across > max(SLACK, down / 2) and len(one + other) > 2:
            found.append(f"overlap: {one} | {other}")
    return found


def _on_one_level(seen):
    seen = sorted(seen, key=lambda each: each[1][1])
    for at, first in enumerate(seen):
        for second in seen[at + 1 :]:
            if second[1][1] >= first[1][3]:
                break
            yield first, second


def _places(widget, corner, room, view):
    """Each visible widget with its area, the part that scrolling can show, and the part on show."""
    area = QRectF(corner, widget.size())
    view = view & area
    room = _freed(room & area, widget)
    yield widget, area, room, view
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            yield from _places(child, corner + child.pos(), room, view)


def _scroller(widget):
    owner = widget.parent()
    if isinstance(owner, QAbstractScrollArea) and owner.viewport() is widget:
        return owner.parent() if isinstance(owner, QHeaderView) else owner
    return None


def _freed(room, widget):
    """What a scroll bar can bring into view is not cut off."""
    if owner := _scroller(widget):
        bars = owner.horizontalScrollBar(), owner.verticalScrollBar()
        across, down = (FAR * bar.isVisible() * (bar.maximum() > 0) for bar in bars)
        return room.adjusted(-across, -down, across, down)
    return room


@cache
def _endings():
    book = read_catalogue(FOLDER / "zh_CN.ts")
    return "\n".join(text for text in (*book, *book.values()) if "…" in text)


def _is_written_so(text):
    return text[: text.index("…") + 1][-5:] in _endings() or text == "…"
