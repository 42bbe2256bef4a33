"""A workbook of live formulas, with no macros: type or paste raw rows, and read the predictions."""

import math
from collections.abc import Sequence
from io import BytesIO
from itertools import zip_longest
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZipFile

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname, xl_range_abs
from xlsxwriter.worksheet import Worksheet

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.data.reading.spelling import MISSING_NUMBERS
from lmbp_gui.data.table import shortened
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.storage.export import spellings
from lmbp_gui.storage.export.earlier import WORKBOOK_MARK
from lmbp_gui.storage.export.formulas import (
    ABOVE,
    ROW,
    Constants,
    FormulaColumn,
    Formulas,
    Layers,
    Status,
    cell,
    text,
)
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.series_formulas import SeriesFormulas, time_format, typed_rows
from lmbp_gui.storage.export.spec import Cell, Field, ModelSpec, label_number

MOST_COLUMNS = 16_384  # Excel's own limit
MOST_WEIGHTS = 1_000_000
# As many rows are made ready as this many formulas allow, so that the workbook opens quickly.
_FORMULAS, _MOST_ROWS = 40_000, 1000
_HEADINGS, _FIRST = 4, 5  # rows, from 0

_HEADING = {"bold": True, "text_wrap": True, "valign": "vcenter"}
_LINES = {"border": 1, "border_color": "#D5DAE1", "align": "center"}
_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 15, "font_color": "#1F3A5F"},
    "remark": {"font_color": "#5B6573"},
    "hint": {"font_color": "#5B6573", "font_size": 9, "align": "center", "shrink": True},
    "input heading": _HEADING | _LINES | {"bg_color": "#1F3A5F", "font_color": "#FFFFFF"},
    "result heading": _HEADING | _LINES | {"bg_color": "#1B6B50", "font_color": "#FFFFFF"},
    "number": _LINES,
    "category": _LINES | {"num_format": "@"},  # or Excel would take 1-2 for a date
    "result": _LINES | {"bg_color": "#EAF5F0"},
    "note": _LINES | {"bg_color": "#EAF5F0", "align": "left", "indent": 1},
    "filled": {"bg_color": "#E4E8EE"},
    "outside": {"bg_color": "#FFE5B0"},
    "text": {"bg_color": "#FBCFCB"},
}


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    if (weights := spec.model.weight_count) > MOST_WEIGHTS:
        raise UserError(
            tr(
                "This model has {count:,} weights, and a workbook can take {most:,}. "
                "Export it as python, c or onnx instead.",
                count=weights,
                most=MOST_WEIGHTS,
            )
        )
    _Book(spec, content := BytesIO()).write()
    with ZipFile(content, "a") as archive:
        archive.comment = WORKBOOK_MARK
    file.write(content.getvalue())


class _Book:
    def __init__(self, spec: ModelSpec, file: BinaryIO) -> None:
        self.spec, self.book = spec, Workbook(file, {"in_memory": True})
        self.series = spec if isinstance(spec, SeriesSpec) else None
        self.book.set_properties({"author": "LMBP Studio"})  # unlike 0.1.0: see earlier.py
        self.styles = {name: self.book.add_format(style) for name, style in _STYLES.items()}

    def write(self) -> None:
        names = tr("Predict"), tr("Checks"), tr("Scaling"), tr("Weights")
        predict, checks, scaling, weights = map(self.book.add_worksheet, names)
        constants = self._scaling(scaling)._replace(neurons=self._weights(weights))
        formulas = (SeriesFormulas if self.series else Formulas)(
            self.spec, constants, _HEADINGS + 1
        )
        if (columns := formulas.first_working + len(formulas.working)) > MOST_COLUMNS:
            raise UserError(
                tr(
                    "This model needs {count:,} columns of formulas, and Excel has {most:,}. "
                    "Export it as python, c or onnx instead.",
                    count=columns,
                    most=MOST_COLUMNS,
                )
            )
        count = min(max(_FORMULAS // columns, 2 * self.spec.check_count), _MOST_ROWS)
        self._predict(predict, formulas, count)
        self._checks(checks, formulas)
        self.book.close()

    def _put(self, sheet: Worksheet, row: int, cells: Sequence[Cell], style: str = "") -> None:
        """Text is written as text, whatever it looks like."""
        for column, value in enumerate(cells):
            self._put_one(sheet, row, column, value, self.styles.get(style))

    def _put_one(self, sheet: Worksheet, row: int, column: int, value: Cell, style: Any) -> None:
        if isinstance(value, str):
            sheet.write_string(row, column, value, style)
        else:
            sheet.write(row, column, value, style)

    def _introduce(self, sheet: Worksheet, title: str, *remarks: str) -> None:
        sheet.hide_gridlines(2)
        sheet.set_row(0, 26)
        self._put(sheet, 0, [title], "title")
        for row, remark in enumerate(remarks, 1):
            self._put(sheet, row, [remark], "remark")

    def _predict(self, sheet: Worksheet, formulas: Formulas, count: int) -> None:
        self._introduce(
            sheet,
            tr("Predict"),
            tr(
                "Give a row for each step, oldest first. Later rows use a measured target where "
                "there is one, and else the prediction. An empty row starts a new series."
            )
            if self.series and self.series.inputs
            else tr("Give the measured values, oldest first. The rows below them are the forecast.")
            if self.series
            else tr(
                "Type or paste raw rows under the blue headings, over the made-up example. "
                "A cell left empty counts as typical of the training rows."
            ),
            tr(
                "{count:,} rows are ready; for more, copy a whole row downwards. "
                "Above each heading is its training range. Beyond it, predictions are guesses.",
                count=count,
            ),
        )
        made = self.spec.algorithm and tr("Trained by {algorithm}.", algorithm=self.spec.algorithm)
        if self.series and (reach := self.series.loop.reach):
            made += " " + tr(
                "Its longest delay is {count}, so trust it after that many rows.", count=reach
            )
        if remark := f"{made} {self.spec.model.remark}".strip():
            self._put_one(sheet, 0, 1, remark, self.styles["remark"])
        # In a series, what was left of an example would change the user's own rows.
        self._rows(sheet, formulas, [] if self.series else self.spec.checks.rows[:1], count)
        sheet.set_selection(_FIRST, 0, _FIRST, 0)
        last, width = _FIRST + count - 1, len(self.spec.given)
        own_status = cell(formulas.statuses[0]).replace("$", "")
        worst = f"MAX({cell(formulas.statuses[0], formulas.statuses[-1])})"
        note = width + len(formulas.results) - 1
        for left, right, status in ((0, width - 1, own_status), (note, note, worst)):
            for fault in (Status.FILLED, Status.OUTSIDE, Status.TEXT):
                rule = {
                    "type": "formula",
                    "criteria": f"={status}={fault}".replace(ROW, str(_FIRST + 1)),
                    "format": self.styles[fault.name.lower()],
                }
                sheet.conditional_format(_FIRST, left, last, right, rule)
        for at, known in enumerate(formulas.constants.inputs):
            if "labels" in known:
                choices = {"validate": "list", "source": f"={known['labels']}", "show_error": False}
                sheet.data_validation(_FIRST, at, last, at, choices)

    def _checks(self, sheet: Worksheet, formulas: Formulas) -> None:
        spec, checks = self.spec, self.spec.checks
        self._introduce(sheet, tr("Checks"), tr("These rows are made up to test the formulas."))
        # With one input, the last check row is wholly empty, and an empty row has no result.
        rows = [row for row in checks.respelt if any(value is not None for value in row)]
        count = len(rows := typed_rows(self.series) if self.series else rows)
        self._rows(sheet, formulas, rows, count)
        first, below = len(spec.given) + bool(spec.classes), _FIRST + count + 2
        self._put_one(sheet, below - 1, first, tr("What LMBP Studio gave"), self.styles["remark"])
        styles = self._result_styles()[bool(spec.classes) : -1]
        blocks = [(first, formulas.results[bool(spec.classes) : -1], styles, checks.tolerances)]
        if formulas.ends:
            limits = checks.tolerances.repeat(2)
            blocks.append((formulas.first_end, formulas.ends, _twice(styles), limits))
        misses = "+".join(self._expected(sheet, count, below, *block) for block in blocks)
        note = formulas.first_end - 1
        self._put_one(sheet, below + count, note, tr("Tolerance"), self.styles["remark"])
        good, bad = tr("Every check row matches."), tr("The checks FAIL: something was changed.")
        matches = f"IFERROR({misses}=0,FALSE)"
        bold = self.book.add_format({"bold": True})
        sheet.write_formula(2, 0, f"=IF({matches},{text(good)},{text(bad)})", bold, good)

    def _expected(
        self,
        sheet: Worksheet,
        count: int,
        below: int,
        first: int,
        steps: Sequence[FormulaColumn],
        styles: Sequence[Any],
        tolerances: Floats,
    ) -> str:
        """Writes the app's values below these columns. Returns a formula that counts the misses."""
        for at, (step, style) in enumerate(zip(steps, styles, strict=True), first):
            sheet.write_column(below, at, step.values[:count], style)
        sheet.write_row(below + count, first, tolerances.tolist(), self.styles["hint"])
        last = first + len(steps) - 1
        got, expected = (xl_range_abs(row, first, row + count - 1, last) for row in (_FIRST, below))
        limits = xl_range_abs(below + count, first, below + count, last)
        return f"SUMPRODUCT(--(ABS({got}-{expected})>{limits}))"

    def _rows(
        self, sheet: Worksheet, formulas: Formulas, rows: Sequence[Sequence[Cell]], count: int
    ) -> None:
        spec, width = self.spec, len(self.spec.given)
        hints = [*map(_range_hint, spec.given), *map(_range_hint, spec.targets)]
        names = [field.name for field in spec.inputs]
        names += [tr("{name}, measured", name=field.name) for field in spec.given[len(names) :]]
        looks = [self.styles["category" if field.categories else "number"] for field in spec.given]
        widths = [
            _width(name, *field.categories) for name, field in zip(names, spec.given, strict=True)
        ]
        if clock := self.series and self.series.clock:
            at, shown = len(spec.inputs) - 1, time_format(clock)
            hints[at] = tr("time") if clock.unit == "number" else shown
            looks[at] = self.book.add_format(_LINES | {"num_format": shown})
            widths[at] = _width(names[at], shown)
        self._put(sheet, _HEADINGS - 1, hints + [tr("score")] * len(spec.classes), "hint")
        self._put(sheet, _HEADINGS, names, "input heading")
        sheet.set_row(_HEADINGS, 32)
        sheet.freeze_panes(_FIRST, 0)
        for at, style in enumerate(looks):
            sheet.set_column(at, at, widths[at])
            for row in range(count):
                value = rows[row][at] if row < len(rows) else None
                self._put_one(sheet, _FIRST + row, at, value, style)
        styles = self._result_styles()
        if formulas.ends:
            styles += _twice(styles[:-1])
        for at in range(formulas.first_end, formulas.first_end + len(formulas.ends)):
            self._put_one(sheet, _HEADINGS - 1, at, tr("90 % interval"), self.styles["hint"])
        results = zip([*formulas.results, *formulas.ends], styles, strict=True)
        for at, (step, style) in enumerate(results, width):
            self._put_one(sheet, _HEADINGS, at, step.title, self.styles["result heading"])
            is_note = step is formulas.results[-1]
            sheet.set_column(at, at, 44 if is_note else _width(step.title, *spec.classes))
            _fill(sheet, at, step, len(rows), count, style)
        first, last = formulas.first_working, formulas.first_working + len(formulas.working) - 1
        sheet.set_column(first, last, 11, None, {"hidden": True, "level": 1})
        if last + 1 < MOST_COLUMNS:
            sheet.set_column(last + 1, last + 1, None, None, {"collapsed": True})
        for at, step in enumerate(formulas.working, first):
            spec.progress()
            self._put_one(sheet, _HEADINGS, at, step.title, self.styles["hint"])
            _fill(sheet, at, step, len(rows), count, None)

    def _result_styles(self) -> list[Any]:
        spec, note = self.spec, self.styles["note"]
        if spec.classes:
            bold = self.book.add_format(_STYLES["result"] | {"bold": True})
            score = self.book.add_format(_STYLES["result"] | {"num_format": "0.000"})
            return [bold, *[score] * len(spec.classes), note]
        shown = ({"bold": True, "num_format": _digits(field)} for field in spec.targets)
        return [*(self.book.add_format(_STYLES["result"] | style) for style in shown), note]

    def _scaling(self, sheet: Worksheet) -> Constants:
        spec = self.spec
        self._introduce(
            sheet,
            tr("Scaling"),
            tr("The networks receive (signal - centre) × gain. A gap takes the fill."),
            tr("A result is the trimmed mean of the networks' outputs ÷ gain + centre.")
            if self.series and self.series.trimmed
            else tr("A result is the mean of the networks' outputs ÷ gain + centre."),
            tr("A formula or a scale stands beside its name. In a result's, x is that value.")
            * spec.shaped,
        )
        keys = ["name", "labels", "numerals", "places", "low", "high", "fill", "centre", "gain"]
        titles = [tr("Column"), tr("Category"), tr("As a number"), tr("Place"), tr("Low")]
        titles += [tr("High"), tr("Fill"), tr("Centre"), tr("Gain")]
        titles += [tr("Compared as"), tr("Also missing")]
        self._put(sheet, _HEADINGS, titles, "input heading")
        sheet.set_column(0, 1, 26)
        sheet.set_column(2, len(keys) + 2, 14)

        def references(row: int, count: int = 1) -> dict[str, str]:
            return {key: _at(sheet, row, at, row + count - 1, at) for at, key in enumerate(keys)}

        inputs, signals, row = [], {}, _FIRST
        for at, field in enumerate(spec.given):
            known, words = references(row, len(field.categories) or 1), sorted(field.missing_words)
            inputs.append(
                known if field.categories else {k: known[k] for k in ("low", "high", "fill")}
            )
            if field.categories:
                known["keys"] = _at(
                    sheet, row, len(keys), row + len(field.categories) - 1, len(keys)
                )
            if words:
                inputs[-1]["words"] = _at(sheet, row, len(keys) + 1, row, len(keys) + len(words))
            kinds: list[list[Cell]] = [
                [label, label_number(label), place, None, None]
                for place, label in enumerate(field.categories, 1)
            ]
            kinds = kinds or [[None, None, None, field.low, field.high]]
            for kind, place in zip_longest(kinds, spec.signals_of(at) * (at < len(spec.inputs))):
                scaling = (field.fill, None, None) if place is None else spec.signals[place][-3:]
                key, signals[place] = spellings.key(str(kind[0] or "")), references(row)
                self._put(sheet, row, [field.name, *kind, *scaling, key or None, *words], "number")
                row += 1
        fed = (each for each in spec.encoding.fed for _ in range(each.width))
        for place, (signal, variable) in enumerate(zip(spec.signals, fed, strict=True)):
            if signal.input >= len(spec.inputs):
                about = [signal.name, as_text(variable.expression), *[None] * 5]
                self._put(sheet, row, [*about, signal.centre, signal.gain], "number")
                signals[place], row = references(row), row + 1
        first_output, target = row + 2, spec.targets[0]
        self._put(sheet, first_output - 1, [tr("Result"), *titles[1:-2]], "result heading")
        outputs = [references(first_output + at) for at in range(len(spec.outputs))]
        for column, (key, title, values) in enumerate(_further_columns(spec), len(keys)):
            self._put_one(sheet, first_output - 1, column, title, self.styles["result heading"])
            for row, (known, value) in enumerate(zip(outputs, values, strict=True), first_output):
                if math.isfinite(value):
                    sheet.write_number(row, column, value, self.styles["number"])
                    known[key] = _at(sheet, row, column, row, column)
        for at, output in enumerate(spec.outputs):
            if spec.classes:
                kind = [target.name, output.name, label_number(output.name), at + 1, None, None]
            else:
                answer = output.answer and as_text(output.answer)
                kind = [output.name, answer, None, None, *spec.targets[at][1:3]]
            self._put(sheet, first_output + at, [*kind, None, output.centre, output.gain], "number")
        first_word, words = first_output + len(spec.outputs) + 2, sorted(MISSING_NUMBERS - {""})
        self._put(sheet, first_word - 1, [tr("Words for a missing value")], "input heading")
        for at, word in enumerate(words):
            self._put(sheet, first_word + at, [word], "number")
        if band := self.series and self.series.band:
            self._band(sheet, first_word + len(words) + 1, band, outputs)
        classes = references(first_output, len(spec.outputs))
        return Constants(
            signals=[signals[at] for at in range(len(spec.signals))],
            inputs=inputs,
            outputs=outputs,
            classes=classes["numerals" if target.numbered else "labels"],
            missing_words=references(first_word, len(words))["name"],
            neurons=[],
        )

    def _band(self, sheet: Worksheet, row: int, band: Band, outputs: list[dict[str, str]]) -> None:
        """Adds where each target's margins stand to its `outputs`."""
        titles = [tr("Scaled margin, by steps ahead"), *self.spec.model.target_names]
        self._put(sheet, row, titles, "result heading")
        for ahead, margins in enumerate(band.margins.tolist(), 1):
            self._put(sheet, row + ahead, [ahead, *margins], "number")
        end = row + len(band.margins) + 1
        self._put(sheet, end, [tr("Power of its later growth"), *band.growth.tolist()], "number")
        for at, known in enumerate(outputs, 1):
            known["margins"] = _at(sheet, row + 1, at, end - 1, at)
            known["growth"] = _at(sheet, end, at, end, at)

    def _weights(self, sheet: Worksheet) -> list[Layers]:
        fed = self.series.tap_names if self.series else [each.name for each in self.spec.signals]
        names = ", ".join(fed)
        self._introduce(
            sheet,
            tr("Weights"),
            tr("A neuron gives transfer(bias + the sum of each weight × what its layer receives)."),
            tr("A first layer receives the scaled signals, in the order of the Scaling sheet.")
            if not (self.spec.steps or self.series)
            else tr("A first layer receives: {names}.", names=shortened(names, 2000)),
        )
        titles = tr("Network"), tr("Layer"), tr("Neuron"), tr("Transfer"), tr("Bias"), tr("Weights")
        self._put(sheet, _HEADINGS, titles, "input heading")
        sheet.freeze_panes(_FIRST, 0)
        places: list[Layers] = []
        row = _FIRST
        for number, network in enumerate(self.spec.all_networks, 1):
            extra = number - len(self.spec.networks)
            other = tr("Shortcut {number}", number=extra) if self.series else tr("Noise")
            name = other if extra > 0 else number
            places.append([[] for _ in network])
            for depth, layer in enumerate(network):
                for at, (bias, weights) in enumerate(zip(layer.biases, layer.weights, strict=True)):
                    self.spec.progress()
                    about = name, depth + 1, at + 1, layer.transfer, float(bias)
                    self._put(sheet, row, about)
                    for column, weight in enumerate(weights.tolist(), 5):
                        sheet.write_number(row, column, weight)
                    own = _at(sheet, row, 4, row, 4), _at(sheet, row, 5, row, 4 + len(weights))
                    places[-1][depth].append(own)
                    row += 1
        return places


def _further_columns(spec: ModelSpec) -> list[tuple[str, str, Sequence[float]]]:
    """The key, title and values of what only some models' outputs have."""
    *_, floors, ceilings, _ = zip(*spec.outputs, strict=True)
    columns: list[tuple[str, str, Sequence[float]]] = [
        ("floor", tr("Floor"), floors),
        ("ceiling", tr("Ceiling"), ceilings),
        ("spread_gain", tr("Spread gain"), spec.noise.spread_gain if spec.noise else ()),
    ]
    return [column for column in columns if any(map(math.isfinite, column[-1]))]


def _twice(styles: Sequence[Any]) -> list[Any]:
    """From one style for each target, one for each end of its interval."""
    return [style for style in styles for _ in range(2)]


def _fill(
    sheet: Worksheet, column: int, step: FormulaColumn, used: int, count: int, style: Any
) -> None:
    """A column of formulas with their values, for viewers that do not calculate."""
    for at in range(count):
        formula = step.formula.replace(ROW, str(_FIRST + at + 1)).replace(ABOVE, str(_FIRST + at))
        value = step.values[at] if at < used else step.otherwise
        sheet.write_formula(_FIRST + at, column, formula, style, value)


def _at(sheet: Worksheet, *corners: int) -> str:
    return f"{quote_sheetname(sheet.name)}!{xl_range_abs(*corners)}"


def _range_hint(field: Field) -> str:
    if field.categories:
        return tr("one of {count}", count=len(field.categories))
    return tr("{low:.6g} to {high:.6g}", low=field.low, high=field.high)


def _width(name: str, *labels: str) -> int:
    """Headings wrap over two lines."""
    return min(max(13, len(name) // 2 + 4, *(len(label) + 2 for label in labels)), 30)


def _digits(field: Field) -> str:
    """A number format that shows about four digits of the target's range."""
    decimals = 3 - math.floor(math.log10(field.high - field.low or 1.0))
    if decimals > 8 or max(abs(field.low), abs(field.high)) > 1e9:
        return "0.0000E+00"
    return "0." + "0" * decimals if decimals > 0 else "0"
