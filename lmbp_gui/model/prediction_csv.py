"""Predictions as CSV or a workbook. Column names stay in English, since programs read them."""

import csv
import io
import re
from codecs import iterencode
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Flags
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.table import Column, Table, lines_text, loosely, number_label
from lmbp_gui.files.atomic import OutputKind, PathLike, check_not_read, replacing
from lmbp_gui.files.csv_text import csv_cell, csv_encoding, csv_line
from lmbp_gui.files.workbook import check_sheet_size, names_workbook, write_workbook
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Prediction

_DOUBT_COLUMNS = ("outside_range", "unseen_category", "filled_gap", "unfamiliar")
_MOST_NAMED = 5
_WORKBOOK_MARK = b"Predicted by LMBP Studio"
_Cells = np.ndarray | list[str]  # a column of numbers, or of texts


def predictions_kind(out: PathLike, further: Sequence[str] = ()) -> OutputKind:
    """An earlier file of predictions, unless it has a column that this one will not: that may be
    the user's measurements. One that a spreadsheet has saved has other line ends."""
    title = phrase("file of predictions")
    if names_workbook(out):
        return OutputKind.marked(title, end=_WORKBOOK_MARK)

    def recognises(path: Path) -> bool:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            start = file.read(1 << 20)
        try:
            header = next(csv.reader(io.StringIO(start, newline="")), [])
        except csv.Error:
            return False
        names = [re.sub(r"^'|(_given)+$", "", name) for name in header]
        ours = [at for at in range(len(names)) if tuple(names[at : at + 3]) == _DOUBT_COLUMNS[:3]]
        if not ours or "\r\n" in start.partition("\n")[0] + "\n":
            return False
        return set(names[ours[0] :]) <= {*_DOUBT_COLUMNS, "error", *further}

    return OutputKind(title, recognises)


def column_names(model: Model, further: Sequence[str] = (), marked: bool = False) -> list[str]:
    """If `marked`, neither a prediction nor a copied measurement has the target's bare name."""
    encoding, measured = model.encoding, _measurements(model, further) if marked else []
    names = [name + "_predicted" * marked for name in _answers(model)]
    if model.gives_interval:
        names += [f"{name}_{end}" for name in model.target_names for end in ("low", "high")]
    if model.gives_probabilities:
        names += [f"p({label})" for label in encoding.classes]
    kept = [f"{name}_given" if name in measured else name for name in further]
    taken: dict[str, None] = {}
    for name in [*names, *_DOUBT_COLUMNS, *kept]:
        while name in taken:
            name += "_given"
        taken[name] = None
    return list(taken)


def _answers(model: Model) -> list[str]:
    encoding = model.encoding
    return [*(encoding.classes if encoding.class_columns else ()), *model.target_names]


def _measurements(model: Model, names: Sequence[str]) -> list[str]:
    answers = set(map(loosely, _answers(model)))
    return [name for name in names if loosely(name) in answers]


def header_line(model: Model, further: Sequence[str] = ()) -> str:
    return csv_line(column_names(model, further))


def encoding_for(model: Model, kept: Sequence[Column] = ()) -> str:
    """Decided ahead of the first row, from every text that may come."""
    texts = [*column_names(model), *model.input_names, *model.encoding.classes]
    for column in kept:
        texts += [column.name, *column.labels]
    return csv_encoding("".join(texts))


def csv_lines(model: Model, prediction: Prediction, further: Sequence[list[str]] = ()) -> str:
    """`further` holds more columns, whose cells are ready for CSV."""
    quoted = cache(csv_cell)
    columns = [
        map(quoted, cells) if isinstance(cells, list) else map(repr, cells.tolist())
        for cells in _columns(model, prediction)
    ]
    return "".join([",".join(cells) + "\n" for cells in zip(*columns, *further, strict=True)])


def _columns(model: Model, prediction: Prediction) -> list[_Cells]:
    columns: list[_Cells] = []
    if (scores := prediction.class_scores) is not None:
        classes, winners = model.encoding.classes, scores.argmax(axis=1)
        if model.encoding.class_columns:
            columns += [(winners == at).astype(int) for at in range(len(classes))]
        columns.append(_chosen(list(classes), winners))
        if model.gives_probabilities:
            columns += list(scores.T)
    else:
        columns += list(prediction.values.T)
    if prediction.interval:
        low, high = prediction.interval
        columns += [end for ends in zip(low.T, high.T, strict=True) for end in ends]
    return [*columns, *(_named(flags, model.input_names) for flags in prediction.doubts)]


def _chosen(labels: list[str], places: np.ndarray) -> list[str]:
    return [labels[place] for place in places.tolist()]


def _named(flags: Flags, names: Sequence[str]) -> list[str]:
    """For each row, the inputs that are flagged."""
    cells, known = [""] * len(flags), dict[bytes, str]()
    for row in np.flatnonzero(flags.any(axis=1)).tolist():
        if (pattern := flags[row].tobytes()) not in known:
            places = np.flatnonzero(flags[row])
            more = [f"{len(places) - _MOST_NAMED} more"] * (len(places) > _MOST_NAMED)
            known[pattern] = " | ".join([names[at] for at in places[:_MOST_NAMED]] + more)
        cells[row] = known[pattern]
    return cells


@dataclass
class PredictionCsv:
    """One pass over a table. `keep` names the columns to copy beside the predictions."""

    model: Model
    table: Table
    keep: Sequence[str | int] = ()
    progress: Progress = no_progress
    marked: bool = False  # as `column_names` has it. Keeping a target implies it
    found: Iterable[Prediction] | None = None  # in place of the model's plain predictions
    _doubted: dict[str, list[Any]] = field(default_factory=dict, init=False)

    def blocks(self) -> Iterator[str]:
        """Nothing is given out before the table has been matched to the model."""
        copiers = list(map(_copier, self._kept))
        header = csv_line(self._header)
        for prediction, rows in self._predictions():
            yield header + csv_lines(self.model, prediction, [copy(rows) for copy in copiers])
            header = ""

    def write(self, path: PathLike, overwrite: bool = False) -> None:
        """A workbook if the name ends in .xlsx, and otherwise CSV."""
        check_not_read(path, self.table.path)
        further = [column.name for column in self._kept]
        with replacing(path, predictions_kind(path, further), overwrite) as file:
            if names_workbook(path):
                header = self._header
                check_sheet_size(self.table.rows, len(header))
                write_workbook(file, chain([header], self._rows()), _WORKBOOK_MARK)
            else:
                file.writelines(iterencode(self.blocks(), encoding_for(self.model, self._kept)))

    @property
    def _kept(self) -> list[Column]:
        return [self.table.column(key) for key in self.keep]

    @property
    def _header(self) -> list[str]:
        kept = [column.name for column in self._kept]
        return column_names(self.model, kept, self.marked or bool(_measurements(self.model, kept)))

    def _rows(self) -> Iterator[Sequence[str | float]]:
        kept = [
            column.values
            if column.kind == "number"
            else _chosen([*column.labels, ""], column.values)
            for column in self._kept
        ]
        for prediction, rows in self._predictions():
            columns = [*_columns(self.model, prediction), *(cells[rows] for cells in kept)]
            yield from zip(*columns, strict=True)

    def _predictions(self) -> Iterator[tuple[Prediction, slice]]:
        self._doubted, done = {kind: [] for kind in _DOUBT_COLUMNS}, 0
        for prediction in self.found or self.model.predictions(self.table):
            for kind, flags in zip(_DOUBT_COLUMNS, prediction.doubts, strict=True):
                self._doubted[kind].append(np.flatnonzero(flags.any(axis=1)) + done)
            yield prediction, slice(done, done + len(prediction.values))
            done += len(prediction.values)
            self.progress(done / max(self.table.rows, 1))

    def warnings(self) -> list[str]:
        """What the pass found, in sentences."""
        sentences = []
        for kind, found in self._doubted.items():
            rows = np.concatenate(found)
            if not len(rows):
                continue
            lines = lines_text(self.table.lines_of(rows))
            if kind == "outside_range":
                sentences.append(
                    tr("Outside the training range, so less sure: {lines}.", lines=lines)
                )
            elif kind == "unseen_category":
                sentences.append(tr("A category that training never saw: {lines}.", lines=lines))
            elif kind == "unfamiliar":
                sentences.append(tr("Unlike any training row, so a guess: {lines}.", lines=lines))
            elif isinstance(self.model, DynamicModel):
                sentences.append(tr("A gap repeats the value before it: {lines}.", lines=lines))
            else:
                sentences.append(tr("A gap is filled with a typical value: {lines}.", lines=lines))
        return sentences


def _copier(column: Column) -> Callable[[slice], list[str]]:
    if column.kind == "number":
        return lambda rows: [
            "" if v != v else number_label(v) for v in column.values[rows].tolist()
        ]
    labels = [*map(csv_cell, column.labels), ""]
    return lambda rows: _chosen(labels, column.values[rows])
