"""Which variables make the table, and which way their samples run."""

import re
from collections.abc import Sequence
from string import digits

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.matlab.variables import MatVariable
from lmbp_gui.data.table import shortened

_INPUTS = {"x", "p", "in", "input", "inputs", "predictors", "features"}
_TARGETS = {"t", "target", "targets", "response", "responses", "labels"}
_OUTPUTS = {"y", "out", "output", "outputs"}  # beside targets, these are a network's answers
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|\.")


def within(variables: Sequence[MatVariable], name: str) -> list[MatVariable]:
    """A struct's name stands for its fields."""
    return [each for each in variables if f"{each.name}.".startswith(f"{name}.")]


def named(variables: Sequence[MatVariable], names: Sequence[str]) -> list[MatVariable]:
    chosen: list[MatVariable] = []
    for name in names:
        if not (found := within(variables, name)):
            raise UserError(
                tr(
                    "The file has no variable “{name}” that can be columns. It has: {names}.",
                    name=shortened(name),
                    names=listed(variables),
                )
            )
        chosen += found
    return list(dict.fromkeys(chosen))


def likeliest(variables: Sequence[MatVariable]) -> list[MatVariable]:
    """Inputs before targets."""
    if len(variables) == 1:
        return list(variables)
    if len(tables := [each for each in variables if each.is_table]) == 1:
        return tables
    if len({each.name.rstrip(digits) for each in variables}) == 1:  # V1, V2… in any order
        variables = sorted(variables, key=lambda each: (len(each.name), each.name))
    matrices = [each for each in variables if not each.is_vector]
    pairs = _pairs(variables, _TARGETS) or _pairs(variables, _OUTPUTS)
    if not matrices and _shared_lengths(variables) and (len(variables) > 2 or not pairs):
        # One variable for each column, unless they are the workspace of a training.
        last = [target for _, target in _pairs(variables, _OUTPUTS)]
        if not (last and _pairs(variables, _TARGETS)):
            return sorted(variables, key=lambda each: any(each is pair[1] for pair in pairs))
    if len(pairs) == 1:
        return list(pairs[0])
    if len(variables) == 2 and len(matrices) == 1 and _shared_lengths(variables):
        return sorted(variables, key=lambda each: each.is_vector)
    raise UserError(
        tr(
            "The file has several variables. Choose those that make the table, inputs first: "
            "{names}.",
            names=listed(variables),
        )
    )


def _pairs(
    variables: Sequence[MatVariable], targets: set[str]
) -> list[tuple[MatVariable, MatVariable]]:
    """Such as x and t, or TrainInputs and TrainTargets. Those outside structs come first."""
    by_rest = {_rest(each, targets): each for each in variables}
    pairs = [
        (each, by_rest[rest])
        for each in variables
        if (rest := _rest(each, _INPUTS)) in by_rest
        and rest is not None
        and _shared_lengths([each, by_rest[rest]])
    ]
    return [pair for pair in pairs if "." not in pair[0].name] or pairs


def _rest(variable: MatVariable, role: set[str]) -> tuple[str, ...] | None:
    """The other words of a name that has one of `role`."""
    words = [word.lower() for word in _WORD.findall(variable.name)]
    return None if role.isdisjoint(words) else tuple(word for word in words if word not in role)


def is_target(variable: MatVariable) -> bool:
    return _rest(variable, _TARGETS | _OUTPUTS) is not None


def _shared_lengths(variables: Sequence[MatVariable]) -> set[int]:
    lengths = [set(each.cells.shape[: 1 if each.is_table else 2]) for each in variables]
    return set.intersection(*lengths) - {1}


def samples_in_columns(variables: Sequence[MatVariable], transpose: bool | None) -> list[bool]:
    """Whether each has its samples in columns. `transpose` says so of the first; the rest fit it.

    Left open, the samples run along the longest side that all have in common.
    """
    shapes = [each.cells.shape for each in variables]
    if transpose is None:
        samples = max(_shared_lengths(variables), default=0)
        transpose = next((rows != samples for rows, columns in shapes if rows != columns), False)
    else:
        samples = shapes[0][transpose]
    if not all(samples in shape for shape in shapes):
        raise unequal(variables)
    return [
        transpose if rows == columns and not each.is_table else rows != samples
        for each, (rows, columns) in zip(variables, shapes, strict=True)
    ]


def unequal(variables: Sequence[MatVariable]) -> UserError:
    names = listed(variables)
    return UserError(
        tr("These variables do not hold the same number of samples: {names}.", names=names)
    )


def listed(variables: Sequence[MatVariable]) -> str:
    shown = ", ".join(f"{shortened(each.name, 80)} ({each.shape})" for each in variables[:40])
    return shown + (", …" if len(variables) > 40 else "")
