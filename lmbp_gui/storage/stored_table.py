"""A table within a `.lmbp` file: its description in the document, and its cells in arrays."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from lmbp_gui.core.settings import Settings
from lmbp_gui.data.sample import Sample
from lmbp_gui.data.source import Kind, TableFile
from lmbp_gui.data.table import Column, Table
from lmbp_gui.files.archive import Archive
from lmbp_gui.storage.checking import require, vector

_TEXT = ("utf-8", "surrogatepass")


class _Column(Settings):
    name: str
    kind: Kind
    unused_because: str = ""
    missing_marks: tuple[str, ...] = Field((), fail_fast=True)
    unit: str = ""
    declared: bool = False


class _Table(Settings):
    columns: tuple[_Column, ...] = Field(min_length=1, fail_fast=True)
    name: str = ""
    notes: tuple[str, ...] = Field((), fail_fast=True)
    has_header: bool = True
    generated: bool = False
    test_name: str = ""
    sample: Sample | None = None
    added: int = Field(0, ge=0)
    file: TableFile | None = None


def table_archive(table: Table) -> Archive:
    """Its shaping is stored with the experiment."""
    table = table.raw
    arrays: dict[str, NDArray[Any]] = {}
    if table.lines is not None:
        arrays["table/lines"] = np.asarray(table.lines, np.int64)
    if table.test_rows is not None:
        arrays["table/test_rows"] = table.test_rows
    for at, column in enumerate(table.columns):
        if column.kind == "number":
            arrays[f"table/{at}"] = np.asarray(column.values, np.float64)
            continue
        arrays[f"table/{at}"] = np.asarray(column.values, np.int32)
        arrays[f"table/{at}_text"] = np.frombuffer("".join(column.labels).encode(*_TEXT), np.uint8)
        arrays[f"table/{at}_lengths"] = np.fromiter(map(len, column.labels), np.int32)
    described = _Table.model_validate(table, from_attributes=True)
    return Archive({"table": described.model_dump()}, arrays)


def table_from(archive: Archive) -> Table:
    described, arrays = _Table.model_validate(archive.document["table"]), archive.arrays
    rows = arrays["table/0"].size
    require(rows, "table/0")
    require(len({column.name for column in described.columns}) == len(described.columns), "columns")
    columns = tuple(
        _column(column, arrays, f"table/{at}", rows) for at, column in enumerate(described.columns)
    )
    lines = vector(arrays, "table/lines", np.int64, rows) if "table/lines" in arrays else None
    tested = vector(arrays, "table/test_rows", bool, rows) if "table/test_rows" in arrays else None
    facts: dict[str, Any] = dict(described) | {"columns": columns}
    facts["stored_file"] = facts.pop("file")
    return Table(**facts, lines=lines, test_rows=tested)


def _column(described: _Column, arrays: dict[str, NDArray[Any]], name: str, rows: int) -> Column:
    if described.kind == "number":
        numbers = vector(arrays, name, np.float64, rows)
        require(not np.isinf(numbers).any(), name)
        return Column(values=numbers, **dict(described))
    codes = vector(arrays, name, np.int32, rows)
    text = vector(arrays, f"{name}_text", np.uint8).tobytes().decode(*_TEXT)
    lengths = vector(arrays, f"{name}_lengths", np.int32)
    require(lengths.sum(dtype=np.int64) == len(text) and (lengths >= 0).all(), name)
    require(codes.min() >= -1 and codes.max() < len(lengths), name)
    ends = [0, *np.cumsum(lengths, dtype=np.int64).tolist()]
    labels = tuple(text[start:end] for start, end in pairwise(ends))
    return Column(values=codes, labels=labels, **dict(described))
