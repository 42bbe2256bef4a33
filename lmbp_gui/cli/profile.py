"""`lmbp profile`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from cyclopts import Group

from lmbp_gui.cli.common import ModelFile
from lmbp_gui.cli.flags import flag, repeatable
from lmbp_gui.cli.goals import Texts, named_value

if TYPE_CHECKING:
    from lmbp_gui.model.profiles import Profile

GRID = Group("The grid", sort_key=1)


def profile(
    model: ModelFile,
    /,
    *,
    over: Annotated[
        Texts, repeatable(GRID, "INPUT", "One to vary, or two for a grid. Default: each in turn.")
    ] = (),
    at: Annotated[
        Texts, repeatable(GRID, "INPUT=VALUE", "Where another stays. Default: its typical value.")
    ] = (),
    steps: Annotated[int, flag(GRID, "N", "Values of each number. Default: 41.")] = 41,
) -> None:
    """Print, as CSV, the predictions as inputs run over their training ranges."""
    from lmbp_gui.files.csv_text import csv_line
    from lmbp_gui.storage.project import load

    loaded = load(model)
    others = dict(named_value("--at", text, loaded.input_names) for text in at)
    grids: list[Texts] = [(name,) for name in loaded.input_names if not over] or [over]
    found = [loaded.profile(each, others, steps) for each in grids]
    heads = [variable.name for variable in found[0].variables] if over else ["input", "value"]
    ends = ("", "_low", "_high") if loaded.margins else ("",)
    heads += [name + end for name in loaded.encoding.output_names for end in ends]
    sys.stdout.write(csv_line([*heads, "unfamiliar"]))
    for each in found:
        name = [] if over else [each.variables[0].name]
        sys.stdout.writelines(csv_line([*name, *cells]) for cells in _lines(each, len(ends)))


def _lines(found: "Profile", ends: int) -> Iterator[list[object]]:
    import numpy as np

    outputs = np.stack([found.values, found.low, found.high][:ends], axis=-1)
    for place in np.ndindex(found.familiar.shape):
        if not np.isnan(outputs[place]).all():
            steps = zip(found.variables, found.axes, place, strict=True)
            inputs = [v.categories[at] if v.categories else f"{x[at]:.12g}" for v, x, at in steps]
            yield [
                *inputs,
                *outputs[place].ravel().tolist(),
                "" if found.familiar[place] else "yes",
            ]
