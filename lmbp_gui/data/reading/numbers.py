"""Columns of numbers, however they are written, and the questions that they raise."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.question import Choice, Question
from lmbp_gui.data.reading.spelling import FRACTIONS, SIGNS, Number, has_uncertainty, parse_number
from lmbp_gui.data.source import Kind, Mark
from lmbp_gui.data.table import Column, shortened
from lmbp_gui.data.variable import MOST_CATEGORIES

_CODE = r"^(0[0-9]|[0-9]{16})"  # digits that a number would lose
_MOST_STRAYS = 1000  # that one answer declares missing


def plain_numbers(raw: ColumnText, table_mark: Mark | None) -> Column | None:
    """The column if it holds only bare numbers and gaps. Any thread may call this."""
    if raw.kind not in (None, "number"):
        return None
    mark = raw.context.options.decimal or raw.mark or table_mark or raw.usual_mark
    values = raw.cells.plain_numbers(mark, raw.missing.among_numbers)
    if values is None or np.isinf(values).any():
        return None
    if raw.spare and not (values % 1 > 0).any() and raw.cells.any_match(_CODE):
        return None
    return _as_numbers(raw, values)


def spelled_numbers(raw: ColumnText, table_mark: Mark | None) -> Column:
    """`table_mark` settles cells such as 1,234 where the column itself does not."""
    texts, codes = raw.distinct
    missing = raw.missing.among_numbers
    numbers = {at: parse_number(t) for at, t in enumerate(texts) if t.lower() not in missing}
    found = {at: n for at, n in numbers.items() if n and math.isfinite(n.by_point)}
    units: Counter[str] = Counter()
    for at, number in found.items():
        units[number.unit] += int(raw.counts[at])
    unit = _usual_unit(units)
    # A sum of money often goes without its sign, but 0.5 among percentages is in doubt.
    bare = bool(SIGNS.fullmatch(unit)) and unit not in FRACTIONS
    strays = [
        at
        for at, number in numbers.items()
        if not number
        or at not in found
        or (number.unit != unit and (number.unit or not (bare or number.by_point == 0)))
    ]
    if strays:
        raise _ask_about_strays(raw, strays)
    mark = _settle_mark(raw, found, table_mark)
    values = np.full(len(texts), np.nan)
    values[list(found)] = [number.value(mark) for number in found.values()]
    odd = (at for at, n in found.items() if n.unit or n.ambiguous or has_uncertainty(texts[at]))
    shown = next(odd, None)
    if shown is not None and (unit or values[shown] != _plainly(texts[shown])):
        raw.context.notes.append(
            tr(
                "In “{name}”, “{text}” is read as {value:.15g}.",
                name=raw.name,
                text=texts[shown],
                value=values[shown],
            )
        )
    return replace(_as_numbers(raw, values[codes]), unit=unit)


def _as_numbers(raw: ColumnText, values: np.ndarray) -> Column:
    if raw.missing.values:
        values[np.isin(values, raw.missing.values)] = np.nan
    return Column(raw.name, "number", values, missing_marks=raw.missing.marks)


def _settle_mark(
    raw: ColumnText, numbers: dict[int, Number], table_mark: Mark | None
) -> Mark | None:
    texts, options = raw.distinct[0], raw.context.options
    proved = {number.mark for number in numbers.values() if number.mark}
    doubtful = [at for at, number in numbers.items() if number.ambiguous]
    if options.decimal or not doubtful:
        return options.decimal
    if len(proved) == 1:
        return proved.pop()
    if table_mark and not proved:
        return table_mark
    commas = [at for at in doubtful if "," in texts[at]]
    if raw.usual_mark and not proved and not commas:
        return raw.usual_mark
    at = (commas or doubtful)[0]
    raise Question(
        tr(
            "Line {line}, column “{name}”: “{text}” could be {small:.15g} or {large:.15g}.",
            line=raw.line_of(at),
            name=raw.name,
            text=texts[at],
            small=min(numbers[at][:2], key=abs),
            large=max(numbers[at][:2], key=abs),
        ),
        [
            Choice(label, options.changed(decimal=mark), "decimal", mark)
            for mark, label in (
                (".", tr("The decimal mark is a point: {value:.15g}", value=numbers[at][0])),
                (",", tr("The decimal mark is a comma: {value:.15g}", value=numbers[at][1])),
            )
        ],
    )


def _ask_about_strays(raw: ColumnText, strays: Sequence[int]) -> Question:
    texts, options, name = raw.distinct[0], raw.context.options, raw.name
    cause = tr(
        "Line {line}, column “{name}”: “{text}” is not a number like the others.",
        line=raw.line_of(strays[0]),
        name=name,
        text=shortened(texts[strays[0]]),
    )
    if (more := int(raw.counts[strays].sum()) - 1) > 0:
        cause += " " + tr("Such cells further down: {count:,}.", count=more)
    words = [texts[at] for at in strays[:_MOST_STRAYS]]
    marks = options.missing_in | {name: (*options.missing_in.get(name, ()), *words)}
    choices = [
        Choice(
            tr("Count “{text}” as missing", text=shortened("”, “".join(words))),
            options.changed(missing_in=marks),
            "missing",
            words[:5],
        )
    ]
    if raw.context.decided.get("header") == 0 and raw.line_of(strays[0]) == raw.lines[0]:
        line = int(raw.lines[0])
        label = tr("Line {line} is the header", line=line)
        choices.append(Choice(label, options.changed(header=line), "header", line))
    others: list[tuple[Kind, str]] = [("text", tr("Leave the column out"))]
    if len(texts) <= MOST_CATEGORIES:
        others.insert(0, ("category", tr("Make each value a category")))
    for kind, label in [] if raw.context.expected else others:
        changed = options.changed(kinds=options.kinds | {name: kind})
        choices.append(Choice(label, changed, "kind", {name: kind}))
    return Question(cause, choices)


def _usual_unit(units: Counter[str]) -> str:
    money = [
        unit for unit, _ in units.most_common() if SIGNS.fullmatch(unit) and unit not in FRACTIONS
    ]
    return money[0] if money else max(units, key=lambda unit: units[unit], default="")


def _plainly(text: str) -> float | None:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None
