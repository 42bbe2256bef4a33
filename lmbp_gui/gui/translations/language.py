"""Which language the window speaks, and installing it."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lmbp_gui.core.text import translate_with
from lmbp_gui.core.translations import offer_translations
from lmbp_gui.gui.preferences import preferences
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations.catalogue import (
    CONTEXT,
    FOLDER,
    read_catalogue,
    translated_languages,
)

ENGLISH, SYSTEM = "en", "system"
# Left to itself, a system in another language draws these characters in their Japanese shapes.
_FONTS = {"zh_CN": ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"]}
_installed: list[QTranslator] = []
_spoken = ENGLISH


def spoken() -> str:
    return _spoken


def languages() -> list[str]:
    return [ENGLISH, *translated_languages()]


def choice() -> str:
    """A language, or SYSTEM."""
    stored = preferences().value("language")
    return str(stored) if stored in languages() else SYSTEM


def choose(language: str) -> None:
    preferences().setValue("language", language)


def resolved(language: str) -> str:
    return best_for(QLocale.system().uiLanguages()) if language == SYSTEM else language


def best_for(wanted: list[str]) -> str:
    """The first of the user's languages that the window speaks, whatever the country."""
    known = {QLocale(name).language(): name for name in languages()}
    found = (known.get(QLocale(name).language()) for name in wanted)
    return next(filter(None, found), ENGLISH)


def install(language: str | None = None) -> None:
    """Speak the language, by default the user's. Widgets that exist already keep their text."""
    global _spoken
    language = _spoken = resolved(language or choice())
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    theme.fallback_fonts = _FONTS.get(language, ())
    if language == ENGLISH:
        translate_with(str)
        offer_translations(dict)
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    _installed.extend((translator(f"qtbase_{language}", qt_folder), translator(language)))
    for each in _installed:
        QCoreApplication.installTranslator(each)
    translate_with(partial(QCoreApplication.translate, CONTEXT))
    offer_translations(partial(read_catalogue, FOLDER / f"{language}.ts"))


def translator(name: str, folder: str = str(FOLDER)) -> QTranslator:
    """It is empty where there is no such catalogue, as for English."""
    made = QTranslator()
    made.load(name, folder)
    return made
