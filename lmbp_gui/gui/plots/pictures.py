"""Any widget as a PNG or SVG file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import replacing
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save, tell

_PNG_SCALE = 2
_OFFERED = "offers_picture"


def save_picture(widget: QWidget, path: str | Path) -> None:
    """An SVG file if the name ends so, and otherwise a PNG file at twice the screen's size."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if Path(path).suffix.lower() == ".svg":
        from PySide6.QtSvg import QSvgGenerator

        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(widget.size())
        svg.setViewBox(widget.rect())
        svg.setResolution(widget.logicalDpiX())
        _render(widget, QPainter(svg))
    else:
        image = QImage(widget.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PNG_SCALE)
        _render(widget, QPainter(image))
        image.save(buffer, "PNG")  # type: ignore[call-overload]
    with replacing(path, overwrite=True) as file:
        file.write(bytes(buffer.data().data()))


def _render(widget: QWidget, painter: QPainter) -> None:
    with painter:
        painter.fillRect(widget.rect(), theme.colour("card"))
        # A graphics view hides this method with one of its own.
        QWidget.render(widget, painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)


def offer_picture(widget: QWidget, name: str) -> None:
    """Give the widget a right-click menu that saves it, with its card's title and legend."""
    widget.setProperty(_OFFERED, True)
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def show_menu(place: QPoint) -> None:
        menu = QMenu(widget)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Save as PNG…"), lambda: ask_and_save(_framed(widget), name, "png"))
        menu.addAction(tr("Save as SVG…"), lambda: ask_and_save(_framed(widget), name, "svg"))
        menu.popup(widget.mapToGlobal(place))

    widget.customContextMenuRequested.connect(show_menu)


def ask_and_save(widget: QWidget, name: str, suffix: str) -> None:
    def save(path: Path) -> None:
        try:
            save_picture(widget, path)
        except UserError as error:
            tell(widget.window(), tr("Save picture"), str(error))

    offered = Path(f"{name}.{suffix}")
    ask_where_to_save(widget.window(), tr("Save picture"), offered, f"*.{suffix}", save)


def _framed(widget: QWidget) -> QWidget:
    card = widget.parentWidget()
    while card is not None and not isinstance(card, Card):
        card = card.parentWidget()
    if card is None:
        return widget
    pictures = [c for c in card.findChildren(QWidget) if c.property(_OFFERED) and c.isVisible()]
    return card if len(pictures) == 1 else widget
