"""From the options that shape a table to an experiment's `shaping`."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from numbers import Integral
from typing import Any

from lmbp_gui.api.pairs import named_values
from lmbp_gui.core.arguments import argument, several
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.training import reshaping
from lmbp_gui.training.experiment import Experiment

_Edit = Callable[[Table, Experiment], Experiment]


def with_shaping(table: Table, experiment: Experiment, options: Mapping[str, Any]) -> Experiment:
    for option, edit in _edits(options):
        try:
            experiment = edit(table, experiment)
        except UserError as error:
            raise UserError(f"“{argument(option)}”: {error}") from None
    return experiment


def _edits(options: Mapping[str, Any]) -> Iterator[tuple[str, _Edit]]:
    def pairs(option: str, columns: bool = True) -> list[tuple[str, Any]]:
        return named_values(option, options.get(option), columns)

    for old, new in pairs("rename"):
        yield "rename", partial(reshaping.with_name, key=old, name=str(new))
    for place, value in pairs("correct"):
        yield "correct", partial(_corrected, place=place, text="" if value is None else str(value))
    for name, formula in pairs("derive", columns=False):
        yield "derive", partial(_derived, name=name, formula=str(formula))
    for name, scale in pairs("transform"):
        yield "transform", partial(reshaping.with_scale, key=name, scale=str(scale).lower())
    wanted = () if options.get("exclude") is None else several(options["exclude"])
    lines = ",".join(str(each) for each in wanted if isinstance(each, Integral))
    for text in filter(None, (lines, *(each for each in wanted if not isinstance(each, Integral)))):
        yield "exclude", partial(reshaping.with_exclusion, text=str(text))


def _corrected(table: Table, experiment: Experiment, place: str, text: str) -> Experiment:
    line, _, column = place.partition(":")
    if not (line.strip().isdecimal() and len(line) < 16 and column):
        raise UserError(tr("Give a cell as LINE:COLUMN, not “{text}”.", text=place))
    return reshaping.with_cell(table, experiment, int(line), column.strip(), text)


def _derived(table: Table, experiment: Experiment, name: str, formula: str) -> Experiment:
    """A project's formula of that name is replaced."""
    replacing = name if name in dict(experiment.shaping.formulas) else ""
    return reshaping.with_formula(table, experiment, name, formula, replacing)
