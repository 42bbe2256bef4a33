"""The app's loose matching of categories, for languages that cannot normalise Unicode.

A label's *key* is its characters folded one by one, with single spaces between its words. Accents
are split off, so that no character depends on its neighbour.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from lmbp_gui.data.reading.spelling import MissingMarks
from lmbp_gui.data.table import Column
from lmbp_gui.data.variable import Variable

NUMERAL = r"[-+]?[0-9]{1,15}(\.[0-9]*)?"  # such a label is compared as a number
_LAST_FOLDED = 0x2FFFF  # Unicode has neither cases nor variants beyond it
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)} | {32: 0x3000}


def key(label: str) -> str:
    """Empty for a numeral."""
    return "" if re.fullmatch(NUMERAL, label.strip()) else " ".join(_folded(label).split())


def folds(labels: Iterable[str]) -> dict[str, str]:
    """For each text that is part of these labels' keys, the other characters that fold to it."""
    keys = "\n".join(f" {key(label)} " for label in labels)
    return {text: characters for text, characters in _all_folds().items() if text in keys}


def respelt(variable: Variable, label: str, way: int) -> str:
    """The label as someone else might type it, provided that the app takes it for the same."""
    if key(label):
        spaced = f" {label.swapcase().replace(' ', ' _')} "
        split = unicodedata.normalize("NFKD", label)
        others = label.translate(_FULL_WIDTH), split.swapcase().translate(_FULL_WIDTH), spaced
    else:
        others = f" {label} ", label + ("0" if "." in label else ".0"), label
    other = others[way % len(others)]
    (code,) = variable.codes(Column.of(variable.name, [other]))
    is_gap = MissingMarks(variable.missing_marks).among_words(other.strip())
    return other if code == variable.categories.index(label) and not is_gap else label


def _folded(text: str) -> str:
    lower = unicodedata.normalize("NFKD", text).casefold()
    return re.sub(r"[\s_]", " ", unicodedata.normalize("NFKD", lower))


@cache
def _all_folds() -> dict[str, str]:
    found: dict[str, str] = defaultdict(str)
    for character in map(chr, range(_LAST_FOLDED + 1)):
        plain = unicodedata.is_normalized("NFKD", character) and character == character.casefold()
        if character != " " and (not plain or character.isspace() or character == "_"):
            found[_folded(character)] += character
    return dict(found)
