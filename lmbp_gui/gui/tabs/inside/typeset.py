"""Formulas laid out and painted: italics, bold, scripts and fractions."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lmbp_gui.training.teaching.notation import Face, Fraction, Glyphs, Node, Scripts, parse, pieces

_FAMILIES = ["Cambria", "STIX Two Text", "DejaVu Serif", "Times New Roman"]
_SCRIPT_SIZE, _FRACTION_SIZE, _LEAST_PIXELS = 0.68, 0.92, 8


@dataclass(frozen=True)
class Typeset:
    """Places are from the left end of the baseline."""

    width: float
    above: float
    below: float
    glyphs: tuple[tuple[float, float, str, QFont], ...] = ()
    rules: tuple[QRectF, ...] = ()

    @property
    def height(self) -> float:
        return self.above + self.below

    def paint(self, painter: QPainter, left: float, baseline: float, colour: QColor) -> None:
        painter.save()
        painter.setPen(colour)
        for x, y, text, font in self.glyphs:
            painter.setFont(font)
            painter.drawText(QPointF(left + x, baseline + y), text)
        for rule in self.rules:
            painter.fillRect(rule.translated(left, baseline), colour)
        painter.restore()

    def paint_centred(self, painter: QPainter, x: float, baseline: float, colour: QColor) -> None:
        self.paint(painter, x - self.width / 2, baseline, colour)


@lru_cache(maxsize=4096)
def typeset(formula: str, pixels: int) -> Typeset:
    return _lay_out(parse(formula), pixels)


@lru_cache(maxsize=1024)
def wrapped(formula: str, pixels: int, width: int) -> Typeset:
    """On as many lines as it needs. The first line's baseline is the whole's."""
    lines: list[list[tuple[float, float, Typeset]]] = [[]]
    x = 0.0
    for piece in _pieces(formula, pixels):
        if lines[-1] and x + piece.width > width:
            lines.append([])
            x = float(pixels)
        lines[-1].append((x, 0.0, piece))
        x += piece.width
    placed = [(0.0, 0.0, _joined(lines[0]))]
    for line in map(_joined, lines[1:]):
        _, y, before = placed[-1]
        placed.append((0.0, y + before.below + 0.35 * pixels + line.above, line))
    return _joined(placed)


@lru_cache(maxsize=1024)
def _pieces(formula: str, pixels: int) -> list[Typeset]:
    return [_lay_out(piece, pixels) for piece in pieces(formula)]


def font_pixels(widget: QWidget) -> int:
    """The size of a widget's type, from which every length in these views follows."""
    return QFontInfo(widget.font()).pixelSize()


@lru_cache(maxsize=256)
def _font(face: Face, pixels: int) -> tuple[QFont, QFontMetricsF]:
    font = QFont(_FAMILIES)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setPixelSize(max(pixels, _LEAST_PIXELS))
    font.setItalic(face == "italic")
    font.setBold(face == "bold")
    return font, QFontMetricsF(font)


@lru_cache(maxsize=8192)
def _lay_out(node: Node, size: float) -> Typeset:
    match node:
        case Glyphs(text, face):
            font, metrics = _font(face, round(size))
            width = metrics.horizontalAdvance(text) + (0.04 * size if face == "italic" else 0)
            return Typeset(width, 0.8 * size, 0.25 * size, ((0, 0, text, font),))
        case Scripts(base, below, above):
            main = _lay_out(base, size)
            placed = [(0.0, 0.0, main)]
            for script, drop in (below, 0.3 if above else 0.22), (above, -0.42):
                if script is not None:
                    placed.append((main.width, drop * size, _lay_out(script, size * _SCRIPT_SIZE)))
            return _joined(placed)
        case Fraction(top, bottom):
            over, under = (_lay_out(part, size * _FRACTION_SIZE) for part in (top, bottom))
            width, bar, gap = max(over.width, under.width) + 0.3 * size, -0.3 * size, 0.14 * size
            rule = QRectF(0.05 * size, bar, width - 0.1 * size, max(size / 18, 1))
            return _joined(
                [
                    (0, 0, Typeset(width, 0, 0, rules=(rule,))),
                    ((width - over.width) / 2, bar - gap - over.below, over),
                    ((width - under.width) / 2, bar + gap + under.above, under),
                ]
            )
    placed, x = [], 0.0
    for part in node.parts:
        placed.append((x, 0.0, laid := _lay_out(part, size)))
        x += laid.width
    return _joined(placed)


def _joined(placed: list[tuple[float, float, Typeset]]) -> Typeset:
    return Typeset(
        max((x + part.width for x, _, part in placed), default=0),
        max((part.above - y for _, y, part in placed), default=0),
        max((part.below + y for _, y, part in placed), default=0),
        tuple((x + a, y + b, s, f) for x, y, part in placed for a, b, s, f in part.glyphs),
        tuple(rule.translated(x, y) for x, y, part in placed for rule in part.rules),
    )


class FormulaView(QWidget):
    """Lines of formulas, `scale` times the size of other text, or smaller if they would not fit."""

    def __init__(self, scale: float, panel: bool = False) -> None:
        super().__init__()
        self.lines: tuple[str, ...] = ()
        self._scale, self._panel = scale, panel
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_lines(self, lines: tuple[str, ...]) -> None:
        self.lines = lines
        self.setVisible(bool(lines))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        lines = self._fitted(width)
        gaps = self._gap * (len(lines) - 1)
        return round(sum(line.height for line in lines) + gaps + 2 * self._margin) + 2

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._panel:
                tint = self.palette().highlight().color()
                tint.setAlphaF(0.1)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint)
                painter.drawRoundedRect(self.rect(), 8, 8)
            y = self._margin + 1
            for line in self._fitted(self.width()):
                line.paint(painter, self._margin, y + line.above, self.palette().text().color())
                y += line.height + self._gap

    @property
    def _margin(self) -> float:
        return font_pixels(self) if self._panel else 0

    @property
    def _gap(self) -> float:
        return 0.55 * font_pixels(self) * self._scale

    def _fitted(self, width: int) -> list[Typeset]:
        """Formulas shrink to the size of other text, and only then go on to further lines."""
        usual, room = font_pixels(self), max(int(width - 2 * self._margin), 1)
        pixels = round(usual * self._scale)
        widest = max((typeset(line, pixels).width for line in self.lines), default=1)
        for size in range(min(pixels, max(int(pixels * room / widest), usual)), _LEAST_PIXELS, -1):
            lines = [wrapped(line, size, room) for line in self.lines]
            if all(line.width <= room for line in lines):
                return lines
        return [wrapped(line, _LEAST_PIXELS, room) for line in self.lines]
