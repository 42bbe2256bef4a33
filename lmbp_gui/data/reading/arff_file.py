"""Weka's ARFF files, through liac-arff."""

import io
import re
from collections.abc import Iterable, Iterator

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.cells import CellRows, Cells, ListedCells, NumberCells
from lmbp_gui.data.source import Kind
from lmbp_gui.data.table import shortened

_START = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\s", re.IGNORECASE)
_DECLARATION = re.compile(r"^\s*(@\w+)\s+")
_TYPE = re.compile(r"""\s(?:(integer)|date(?:\s+["'].*["']|\s+\S*[-/:]\S*)?)\s*$""", re.IGNORECASE)


def is_arff(start: str) -> bool:
    return bool(_START.match(start))


def read_arff(blocks: Iterable[str]) -> CellRows:
    import arff

    line, text = 0, ""

    def lines() -> Iterator[str]:
        nonlocal line, text
        for line, text in enumerate((each for b in blocks for each in io.StringIO(b)), 1):  # noqa: B007
            yield _plain_declaration(text) if text.lstrip().startswith("@") else text

    rows, places = [], []
    try:
        content = arff.load(lines(), return_type=arff.DENSE_GEN)
        limits.check_columns(len(content["attributes"]))
        for row in content["data"]:
            rows.append(row)
            places.append(line)
            limits.check_rows(len(rows))
            limits.check_bytes(8 * len(row) * len(rows))
    except UserError:
        raise
    except (arff.ArffException, ValueError, IndexError):
        message = tr(
            "Line {line} (“{text}”) does not fit the ARFF format, or the declared attributes.",
            line=line,
            text=shortened(text),
        )
        raise UserError(message) from None
    if not rows:
        raise UserError(tr("The table has no rows below its header."))
    columns: list[Cells] = []
    kinds: dict[str, Kind] = {}
    for (name, declared), values in zip(
        content["attributes"], zip(*rows, strict=True), strict=True
    ):
        if declared in ("NUMERIC", "REAL"):
            columns.append(NumberCells(np.array(values, dtype=float)))
        else:
            columns.append(ListedCells([(value or "").strip() for value in values]))
        if isinstance(declared, list):
            kinds[name] = "category"
    names = [name for name, _ in content["attributes"]]
    return CellRows(names, columns, np.array(places, dtype=np.int32), kinds=kinds)


def _plain_declaration(text: str) -> str:
    """The library wants a space after the keyword, has no dates, and cuts integers short."""
    text = _DECLARATION.sub(r"\1 ", text)
    if not text.lower().startswith("@attribute"):
        return text
    return _TYPE.sub(lambda found: " numeric" if found[1] else " string", text)
