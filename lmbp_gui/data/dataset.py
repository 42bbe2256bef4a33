"""A table made ready to train on: rows divided, columns encoded and scaled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding, target_columns
from lmbp_gui.data.memory import check_rows_fit
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import Column, Table


@dataclass(frozen=True, eq=False)
class Samples:
    """Scaled arrays with one row per sample, and where in the table each came from."""

    inputs: Floats
    targets: Floats
    rows: Indices
    classes: Indices | None  # places in Encoding.classes; -1 for a class that training never saw

    def take(self, places: Indices | slice) -> "Samples":
        classes = None if self.classes is None else self.classes[places]
        return Samples(self.inputs[places], self.targets[places], self.rows[places], classes)


@dataclass(frozen=True, eq=False)
class Dataset:
    encoding: Encoding
    parts: dict[Part, Samples]  # only those that have rows

    @property
    def train(self) -> Samples:
        return self.parts["train"]


def prepare(
    table: Table,
    roles: Roles,
    division: Mapping[Part, Indices],
    target_range: tuple[float, float] = (-1.0, 1.0),
    scale: bool = True,
) -> Dataset:
    encoding = Encoding.learn(table, roles, division["train"], target_range, scale)
    if len(encoding.classes) == 1:
        name = encoding.targets[0].name
        raise UserError(tr("“{name}” has only one class, so there is nothing to learn.", name=name))
    check_rows_fit(encoding, sum(map(len, division.values())))
    inputs, targets = [table.column(name) for name in roles.inputs], target_columns(table, roles)

    def samples(rows: Indices) -> Samples:
        wanted = _take(targets, rows)
        classes = encoding.targets[0].codes(wanted[0]) if encoding.classes else None
        scaled = encoding.encode_inputs(_take(inputs, rows))
        return Samples(scaled, encoding.encode_targets(wanted), rows, classes)

    return Dataset(encoding, {part: samples(rows) for part, rows in division.items() if len(rows)})


def _take(columns: Sequence[Column], rows: Indices) -> list[Column]:
    return [replace(column, values=column.values[rows]) for column in columns]
