"""A lesson's text on the screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from lmbp_gui.gui.translations.language import spoken
from lmbp_gui.storage.lessons.words import Words, as_html, in_language

_STYLE = "<style>p, li {line-height: 112%; margin-top: 0; margin-bottom: 7px}</style>"


def local(words: Words) -> str:
    """In the language of the interface."""
    return in_language(words, spoken())


class Prose(QLabel):
    def __init__(self, words: Words) -> None:
        super().__init__(wordWrap=True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setText(_STYLE + as_html(local(words)))
        if not local(words):
            self.hide()
        never_widening(self)


def never_widening(widget: QWidget) -> None:
    """A long word is cut off, and does not push the whole page out of sight."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
