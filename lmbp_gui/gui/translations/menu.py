"""The Language menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.gui.translations import language
from lmbp_gui.gui.translations.catalogue import CONTEXT

_RESTART = phrase("LMBP Studio will be in English the next time you start it.")
_NOW = phrase("Switch now, and keep the work")


def language_menu(
    parent: QWidget, notify: Callable[..., object], restart: Callable[[], object]
) -> QMenu:
    """Its actions are named language_system, language_en, language_zh_CN and so on."""
    menu, chosen = QMenu(tr("Language"), parent), language.choice()
    group = QActionGroup(menu)
    for name in (language.SYSTEM, *language.languages()):
        action = group.addAction(
            menu.addAction(_title(name), partial(_choose, name, notify, restart))
        )
        action.setObjectName(f"language_{name}")
        action.setCheckable(True)
        action.setChecked(name == chosen)
    return menu


def _title(name: str) -> str:
    if name == language.SYSTEM:
        return tr("Language of the system")
    return "English" if name == language.ENGLISH else QLocale(name).nativeLanguageName()


def _choose(name: str, notify: Callable[..., object], restart: Callable[[], object]) -> None:
    language.choose(name)
    if (chosen := language.resolved(name)) != language.spoken():
        # In the language that was chosen, as the user may not read the present one.
        its = language.translator(chosen)
        text, now = (its.translate(CONTEXT, each) or each for each in (_RESTART, _NOW))
        notify(text, (now, restart))
