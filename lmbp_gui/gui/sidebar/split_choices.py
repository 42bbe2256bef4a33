"""The ways in which a table's rows can be divided, for a person to choose from."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.keys import part_labels
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Column, Table, shortened

# The list is made on the window's thread, so it looks at only so much of a large table.
_ROWS_LOOKED_AT, _COLUMNS_LOOKED_AT = 2000, 100
_MOST_GROUPINGS, _LEAST_GROUPS = 12, 3


class Way(NamedTuple):
    """As in a `Split`."""

    by: str
    column: str = ""

    @property
    def title(self) -> str:
        name = shortened(self.column, 24)
        return {
            "auto": tr("automatic"),
            "random": tr("at random"),
            "time": tr("last rows"),
            "group": tr("by “{name}”", name=name),
            "column": tr("labels in “{name}”", name=name),
            "file": tr("test file"),
        }[self.by]


def ways_to_split(table: Table, roles: Roles) -> list[Way]:
    needed = {*roles.targets, *(roles.inputs if len(roles.inputs) == 1 else ())}
    inputs = set(roles.inputs)
    spare = [column for column in table.columns if column.name not in needed]
    spare = sorted(spare, key=lambda column: column.name in inputs)[:_COLUMNS_LOOKED_AT]
    labels = [column for column in spare if part_labels(column) is not None]
    groups = [c for c in spare if c not in labels and _may_name_groups(c, c.name in inputs)]
    return [
        *map(Way, ("auto", "random", "time")),
        *(Way("group", column.name) for column in groups[:_MOST_GROUPINGS]),
        *(Way("column", column.name) for column in labels if table.test_rows is None),
    ]


def _may_name_groups(column: Column, is_input: bool) -> bool:
    values = column.values[:_ROWS_LOOKED_AT]
    if column.kind == "number":
        values = values[~np.isnan(values)]
        if (values != np.rint(values)).any():
            return False
        # Whole measurements repeat too, but seldom in a row as an ID does.
        if is_input and 2 * np.sum(np.diff(values) == 0) < len(values) - 1:
            return False
    spread = column.values[:: len(column.values) // _ROWS_LOOKED_AT + 1]
    return len(np.unique(spread)) >= _LEAST_GROUPS and len(np.unique(values)) < 0.8 * len(values)
