"""Columns of categories, dates and free text, and how they are told from numbers."""

import math
import unicodedata
from collections import Counter, defaultdict

import numpy as np

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.spelling import parse_number, shape_of
from lmbp_gui.data.source import Kind
from lmbp_gui.data.table import Column, shortened
from lmbp_gui.data.variable import MOST_CATEGORIES

_FEW_LEVELS = 12  # as in 2, 3, 4, "5 or more"
_PERHAPS_LABELS = ("NA", "null", "NULL")
_SENTENCE = 30  # the mean length from which labels are free text


def kind_of_words(raw: ColumnText) -> Kind | None:
    """The kind of a column that is plainly not numbers, judged on its distinct texts."""
    texts = raw.distinct[0]
    step = max(len(texts) // 500, 1)
    shapes: Counter[str] = Counter()
    cells: Counter[str] = Counter()
    units: Counter[str] = Counter()
    for text, count in zip(texts[::step], raw.counts[::step].tolist(), strict=True):
        shape = "missing" if raw.missing.among_words(text) else shape_of(text)
        if shape == "word" and (number := parse_number(text)):
            units[number.unit] += 1
        shapes[shape] += 1
        cells[shape] += count
    numbers, words = shapes["number"], shapes["word"] + shapes["date"]
    alike = max(units.values(), default=0)
    measured = units.total() == words and " " in texts[0]  # as in "5 kg"
    if (
        not words
        or alike > max(0.8 * words, 2)
        or (measured and (alike == words or words > _FEW_LEVELS))
    ):
        return None
    if cells["date"] > cells["word"] + cells["number"]:
        return "date"
    worded = cells["word"] + cells["date"]
    mostly_numbers = cells["number"] >= max(worded, 3) or numbers > max(2 * words, _FEW_LEVELS)
    levels = (
        numbers + words <= _FEW_LEVELS
        and worded >= max(3 * words, len(raw.lines) / 50)
        and not any("." in text or "," in text for text in texts)
    )
    codes = words > _FEW_LEVELS and 5 * words > numbers
    if mostly_numbers and not levels and not codes:
        return None
    if numbers and not codes:
        first_word = next(at for at, t in enumerate(texts) if shape_of(t) in ("word", "date"))
        raw.context.notes.append(
            tr(
                "“{name}” mixes numbers with words (“{text}” on line {line}), "
                "so each value is a category.",
                name=raw.name,
                text=shortened(texts[first_word]),
                line=raw.line_of(first_word),
            )
        )
    if numbers + words > MOST_CATEGORIES or step > 1:
        return "text"
    filled, count = worded + cells["number"], numbers + words
    unrepeated = count >= 8 and count > (0.5 if count > 20 else 0.9) * filled
    wordy = count > _FEW_LEVELS and sum(map(len, texts)) > _SENTENCE * len(texts)
    return "text" if unrepeated or wordy else "category"


def as_words(raw: ColumnText, kind: Kind) -> Column:
    texts, codes = raw.distinct
    gaps = raw.missing.places_among(texts)
    present = np.delete(np.arange(len(texts)), gaps)
    places = np.full(len(texts), -1, dtype=np.int32)
    if kind == "category":
        _tell_of_gap_words(raw, gaps)
        spelled = _one_spelling(raw)
        labels = sorted({spelled[at] for at in present}, key=_natural_order)
        order = {label: at for at, label in enumerate(labels)}
        places[present] = [order[spelled[at]] for at in present]
    else:
        labels = [texts[at] for at in present.tolist()] if gaps else texts
        places[present] = np.arange(len(present))
    return Column(raw.name, kind, places[codes], tuple(labels), missing_marks=raw.missing.marks)


def _tell_of_gap_words(raw: ColumnText, gaps: list[int]) -> None:
    """Among labels, NA may be North America."""
    texts = raw.distinct[0]
    for at in [] if raw.context.expected else gaps:
        if texts[at] in _PERHAPS_LABELS and texts[at].lower() not in raw.missing.words:
            raw.context.gap_words.append(texts[at])
            note = tr(
                "In “{name}”, “{text}” counts as missing. Rows with it: {count:,}.",
                name=raw.name,
                text=texts[at],
                count=int(raw.counts[at]),
            )
            option = argument("not_missing", texts[at])
            hint = tr("If it is a label, keep it with {option}.", option=option)
            raw.context.notes.append(raw.context.with_hint(note, hint))


def _one_spelling(raw: ColumnText) -> list[str]:
    """Male, male and MALE become the commonest of them. Co and CO, or Aa and aa, stay apart."""
    texts = [" ".join(unicodedata.normalize("NFC", text).split()) for text in raw.distinct[0]]
    if raw.kind:
        return texts
    groups = defaultdict(list)
    for at, text in enumerate(texts):
        text = unicodedata.normalize("NFKC", text).removesuffix(".")
        cased = text in (text.lower(), text.upper(), text.title(), text.capitalize())
        word = len(text) > 2 or text.lower() in ("no", "ok")
        if cased and word and not raw.missing.among_words(texts[at]):
            groups[text.lower()].append(at)
    merged = []
    for group in groups.values():
        usual = texts[max(group, key=lambda at: raw.counts[at])]
        merged += [(texts[at], usual) for at in group if texts[at] != usual]
        for at in group:
            texts[at] = usual
    if merged:
        raw.context.notes.append(
            tr(
                "In “{name}”, “{text}” counts as “{usual}”.",
                name=raw.name,
                text=shortened(merged[0][0]),
                usual=shortened(merged[0][1]),
            )
        )
    return texts


def _natural_order(label: str) -> tuple[float, str]:
    number = parse_number(label)
    return number.by_point if number else math.inf, label
