"""A formula as a tree, and its value for each row."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats


class Call(NamedTuple):
    operation: str
    arguments: tuple["Tree", ...]


Tree = float | str | Call  # a number, a column's name, or an operation

FUNCTIONS: dict[str, np.ufunc] = {
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "log10": np.log10,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "tanh": np.tanh,
    "abs": np.abs,
    "min": np.minimum,
    "max": np.maximum,
}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **FUNCTIONS,
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": lambda base, power: np.power(base, power) + 0 * base * power,  # or NaN^0 would be 1
    "negative": np.negative,
    "above": lambda a, b, yes, no: np.where(a > b, yes, no),  # for scales; users cannot type it
}


def call(operation: str, *arguments: Tree) -> Call:
    return Call(operation, arguments)


@np.errstate(all="ignore")
def evaluate(tree: Tree, columns: Mapping[str, Floats]) -> Floats:
    """NaN wherever any step has no finite value, as in a spreadsheet."""
    if isinstance(tree, str):
        return columns[tree]
    if not isinstance(tree, Call):
        return np.array(tree)
    values = _OPERATIONS[tree.operation](*(evaluate(each, columns) for each in tree.arguments))
    return np.where(np.isinf(values), np.nan, values)


def parts(tree: Tree) -> Iterator[Tree]:
    waiting = [tree]
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(part.arguments) if isinstance(part, Call) else ()


def columns_in(tree: Tree) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part for part in parts(tree) if isinstance(part, str)))


def depth(tree: Tree) -> int:
    """A long sum or product is no deeper than a short one."""
    if not isinstance(tree, Call):
        return 0
    first, *others = map(depth, tree.arguments)
    return max([first + (tree.operation not in ("+", "-", "*")), *(1 + each for each in others)])


def substituted(tree: Tree, trees: Mapping[str, Tree]) -> Tree:
    """With these in place of the columns that they are named for."""
    if isinstance(tree, Call):
        return Call(tree.operation, tuple(substituted(each, trees) for each in tree.arguments))
    return trees.get(tree, tree) if isinstance(tree, str) else tree
