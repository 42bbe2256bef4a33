"""A table made ready to train on: rows divided, columns encoded and scaled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding, target_columns
from lmbp_gui.data.memory import check_rows_fit
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.splits import Division, Part
from lmbp_gui.data.table import Column, Table


@dataclass(frozen=True, eq=False)
class Samples:
    """Scaled arrays with one row per sample, and where in the table each came from."""

    inputs: Floats
    targets: Floats
    rows: Indices
    classes: Indices | None  # places in Encoding.classes; -1 for a class that training never saw
    raw: Floats | None = None  # the points, where they cannot be had back from `inputs`

    def points(self, encoding: Encoding) -> Floats:
        """The raw inputs' signals, in the user's units."""
        return encoding.unscale_inputs(self.inputs) if self.raw is None else self.raw

    def take(self, places: Indices | slice) -> "Samples":
        classes = None if self.classes is None else self.classes[places]
        raw = None if self.raw is None else self.raw[places]
        return Samples(self.inputs[places], self.targets[places], self.rows[places], classes, raw)


@dataclass(frozen=True, eq=False)
class Dataset:
    encoding: Encoding
    parts: dict[Part, Samples]  # only those that have rows
    recording: Recording | None = None  # for a network with delays

    @property
    def train(self) -> Samples:
        return self.parts["train"]

    @property
    def main(self) -> Samples:
        """The training rows, or the only rows of a file that is scored."""
        return next(iter(self.parts.values()))

    @property
    def series(self) -> Recording:
        assert self.recording
        return self.recording

    def places(self, part: Part) -> Indices:
        """Where a part lies in the recording, oldest first."""
        return np.sort(self.series.places[self.parts[part].rows])

    def by_row(self, part: Part, values: Floats) -> Floats:
        """From the order of a part's `places` to that of its samples."""
        return values[np.argsort(np.argsort(self.series.places[self.parts[part].rows]))]


def prepare(table: Table, roles: Roles, division: Division, encoding: Encoding) -> Dataset:
    if len(encoding.classes) == 1:
        name = encoding.targets[0].name
        raise UserError(tr("“{name}” has only one class, so there is nothing to learn.", name=name))
    check_rows_fit(encoding, sum(map(len, division.values())))
    each = ((part, rows) for part, rows in division.items() if len(rows))
    return Dataset(
        encoding, {part: samples_of(table, roles, encoding, rows) for part, rows in each}
    )


def samples_of(table: Table, roles: Roles, encoding: Encoding, rows: Indices) -> Samples:
    inputs = _take([table.column(variable.name) for variable in encoding.inputs], rows)
    wanted = _take(target_columns(table, roles), rows)
    classes = encoding.targets[0].codes(wanted[0]) if encoding.classes else None
    raw = encoding.points(inputs) if encoding.derived else None
    scaled = encoding.encode_inputs(inputs, len(rows)), encoding.encode_targets(wanted)
    return Samples(*scaled, rows, classes, raw)


def _take(columns: Sequence[Column], rows: Indices) -> list[Column]:
    return [column.take(rows) for column in columns]
