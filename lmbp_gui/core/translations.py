"""The user's language in worker processes, which have no Qt to translate with."""

from collections.abc import Callable

from lmbp_gui.core.text import translate_with

_read: Callable[[], dict[str, str]] = dict


def offer_translations(read: Callable[[], dict[str, str]]) -> None:
    global _read
    _read = read


def translations() -> dict[str, str]:
    """Each English text with its translation, to send to a new process. Empty for English."""
    return _read()


def use_translations(book: dict[str, str]) -> None:
    translate_with(lambda text: book.get(text, text))
