"""A model's formulas and scales, as steps that each add one number to a raw row."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.formulas.parsing import stored_tree
from lmbp_gui.data.formulas.tree import Call, Tree, columns_in, evaluate, parts, substituted
from lmbp_gui.data.formulas.writing import written
from lmbp_gui.data.scales import choice_of


class FormulaStep(NamedTuple):
    name: str
    tree: Tree  # of x0, x1…, the places in the row so far
    fill: float  # where it has no finite value

    @property
    def places(self) -> list[int]:
        return [place_of(name) for name in columns_in(self.tree)]

    def written(
        self,
        forms: Mapping[str, str],
        cell: Callable[[int], str],
        number: Callable[[float], str] = repr,
    ) -> str:
        return written(self.tree, forms, lambda name: cell(place_of(name)), number)


def place_of(name: str) -> int:
    return int(name[1:])


def steps_of(encoding: Encoding) -> tuple[list[FormulaStep], dict[str, int]]:
    """The formulas and then the scales, and the place of each variable that is fed."""
    places = {each.name: at for at, each in enumerate(encoding.inputs + encoding.derived)}
    cells = {name: f"x{at}" for name, at in places.items()}
    steps = [
        FormulaStep(each.name, substituted(stored_tree(each.formula), cells), each.typical)
        for each in encoding.derived
    ]
    for each in (each for each in encoding.fed if each.scale):
        places[each.name] = len(encoding.inputs) + len(steps)
        fill = float(each.on_scale(np.array(each.typical)))
        name = f"{choice_of(each.scale)}({each.name})"
        steps.append(FormulaStep(name, each.scaling_of(cells[each.name]), fill))
    return steps, places


def step_values(steps: list[FormulaStep], filled: Floats) -> Floats:
    """For raw rows with no gaps, a column for each step: NaN where it takes its fill."""
    row = {f"x{at}": column for at, column in enumerate(filled.T)}
    values = np.empty((len(filled), len(steps)))
    for at, step in enumerate(steps):
        values[:, at] = evaluate(step.tree, row)
        row[f"x{len(row)}"] = np.nan_to_num(values[:, at], nan=step.fill)
    return values


def operations(*trees: Tree) -> set[str]:
    return {part.operation for tree in trees for part in parts(tree) if isinstance(part, Call)}
