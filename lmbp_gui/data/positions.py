"""Where a model's inputs stand among a table's columns: by name, or else by position."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.table import loosely, shortened

_MADE_UP_NAME = re.compile(r"column \d+")


def input_places(encoding: Encoding, keys: Sequence[Any]) -> list[int]:
    """Where each input is among these column names. Keys 0, 1, 2… stand for no header."""
    variables, names = encoding.inputs, [str(key) for key in keys]
    exact: dict[str, list[int]] = {}
    alike: dict[str, list[int]] = {}
    for at, name in enumerate(names):
        exact.setdefault(name, []).append(at)
        alike.setdefault(loosely(name), []).append(at)
    # T and t may be two columns, so a name that training knew stands only for itself.
    known = {*encoding.table_names, *(variable.name for variable in variables)}
    spelled = Counter(map(loosely, known))
    found = [
        exact.get(v.name)
        or (alike.get(loosely(v.name), []) if spelled[loosely(v.name)] == 1 else [])
        or (exact.get(v.heading, []) if v.heading else [])
        for v in variables
    ]
    absent = [v.name for v, places in zip(variables, found, strict=True) if not places]
    nameless = len(absent) == len(variables) and all(map(_MADE_UP_NAME.fullmatch, absent))
    if isinstance(keys, range) or (absent and list(keys) == list(range(len(keys)))):
        return input_positions(encoding, len(keys))
    if nameless and len(keys) in (len(variables), len(encoding.table_names)):
        return input_positions(encoding, len(keys))
    if absent:
        raise UserError(
            tr(
                "The model needs these columns, which are absent: {names}. "
                "The columns given are: {given}.",
                names=shortened(", ".join(absent), 300),
                given=shortened(", ".join(names), 300),
            )
        )
    for variable, places in zip(variables, found, strict=True):
        if len(places) > 1:
            raise UserError(tr("More than one column is called “{name}”.", name=variable.name))
    return [places[0] for places in found]


def input_positions(encoding: Encoding, width: int) -> list[int]:
    """The table may hold the inputs alone, or the columns of the training table: all of them,
    all but the targets, or all but the ignored ones."""
    inputs = [variable.name for variable in encoding.inputs]
    if width == len(inputs):
        return list(range(width))
    targets = set(encoding.classes if encoding.class_columns else ())
    targets = targets or {variable.name for variable in encoding.targets}
    used, whole = targets.union(inputs), encoding.table_names
    layouts = [
        whole,
        [name for name in whole if name not in targets],
        [name for name in whole if name in used],
    ]
    places = [{name: at for at, name in enumerate(row)} for row in layouts if len(row) == width]
    readings = {tuple(place[name] for name in inputs) for place in places}
    if len(readings) == 1:
        return list(readings.pop())
    facts = {"width": width, "count": len(inputs), "names": shortened(", ".join(inputs), 300)}
    if readings:
        raise UserError(
            tr(
                "There is no header, and {width} columns can be matched to the model in two ways. "
                "Add a header, or keep only its {count} inputs: {names}.",
                **facts,
            )
        )
    raise UserError(
        tr(
            "There is no header, and {width} columns do not match the model. "
            "Add a header, or give its {count} inputs in this order: {names}.",
            **facts,
        )
    )
