"""Choosing a grid's columns by name, and putting a second file's columns beside them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import part_of
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.cells import CellRows
from lmbp_gui.data.reading.context import SPLITTING, ReadContext
from lmbp_gui.data.reading.formats import grid_of_file
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import find_name


def grid_beside(path: Path, rows: int, context: ReadContext) -> tuple[CellRows, ReadContext]:
    """The second file, turned whichever way gives it as many rows as the first."""
    asked = context.options
    variables = tuple(name for name in asked.variables if name not in context.taken)
    options = ReadOptions(variables=variables, missing=asked.missing)
    turn = bool(context.decided.get("transpose"))
    faults: list[str] = []
    for transpose in (turn, not turn):
        own = ReadContext(
            options.changed(transpose=transpose),
            progress=part_of(context.progress, SPLITTING, SPLITTING),
            shared=True,
        )
        try:
            grid = grid_of_file(path, own)
        except UserError as error:
            faults.append(getattr(error, "cause", str(error)))
            continue
        if len(grid.lines) == rows:
            context.taken += own.taken
            context.targets = own.targets
            if "variables" in context.decided:
                context.decided["variables"] += own.taken
            context.notes.append(tr("The columns of “{name}” are added.", name=path.name))
            context.notes += [tr("In “{name}”: {text}", name=path.name, text=n) for n in own.notes]
            return grid, replace(context, decided={"separator": own.decided.get("separator")})
        faults.append(
            tr(
                "It has {count:,} rows, and the table has {rows:,}.",
                count=len(grid.lines),
                rows=rows,
            )
        )
    raise UserError(
        tr("“{name}” cannot go beside the table. {cause}", name=path.name, cause=faults[0])
    )


def side_by_side(grids: Sequence[CellRows]) -> CellRows:
    names = [name for grid in grids for name in grid.names or [""] * len(grid.columns)]
    return CellRows(
        names if any(grid.names is not None for grid in grids) else None,
        [cells for grid in grids for cells in grid.columns],
        grids[0].lines,
        all(grid.names is None or grid.made_up for grid in grids),
        {name: kind for grid in grids for name, kind in grid.kinds.items()},
        {name: why for grid in grids for name, why in grid.unused.items()},
        frozenset().union(*(grid.unread for grid in grids)),
    )


def chosen_places(names: Sequence[str], context: ReadContext) -> list[int]:
    """Outside a .mat file, a variable is a column."""
    keys = [name for name in context.options.variables if name not in context.taken]
    if not keys:
        return list(range(len(names)))
    if context.taken:
        raise UserError(tr("Neither file has a variable “{name}”.", name=keys[0]))
    return list(dict.fromkeys(find_name(names, key) for key in keys))
