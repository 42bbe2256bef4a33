"""`lmbp design`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import Group, Parameter

from lmbp_gui.api.options import OUTPUT, Overwrite
from lmbp_gui.cli.common import Json
from lmbp_gui.cli.console import note, print_json
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.arguments import given
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.data.planning import Factor


PLAN = Group("The plan", sort_key=1)


@command
def design(
    factors: Annotated[
        list[str], Parameter(help="Each as NAME=LOW:HIGH, or NAME=A,B,C for categories.")
    ],
    /,
    *,
    method: Annotated[
        Literal["orthogonal", "latin"] | None,
        flag(PLAN, None, "Default: an orthogonal array, or with --runs a Latin hypercube."),
    ] = None,
    levels: Annotated[
        int | None, flag(PLAN, "N", "Values of each factor in an array: 2, 3 (default), 4, 5 or 7.")
    ] = None,
    runs: Annotated[int | None, flag(PLAN, "N", "Rows of a hypercube. Default: 20.")] = None,
    result: Annotated[str, flag(PLAN, "NAME", "The empty column for what you measure.")] = "result",
    seed: Annotated[int, flag(PLAN, "N", "Decides the order of the runs.")] = 0,
    out: Annotated[Path | None, flag(OUTPUT, "FILE.csv", "Default: standard output.")] = None,
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """Plan the experiments to run: an orthogonal array or a Latin hypercube, as CSV."""
    from lmbp_gui.data.planning import Sampling, plan_experiments, save_plan
    from lmbp_gui.files.csv_text import csv_text
    from lmbp_gui.files.workbook import check_csv_name

    method = method or ("orthogonal" if runs is None else "latin")
    if (runs if method == "orthogonal" else levels) is not None:
        raise UserError(tr("--levels sizes an orthogonal array, and --runs a Latin hypercube."))
    sizes = given(levels=levels, runs=runs)
    sampling = Sampling.checked(method=method, result=result, seed=seed, **sizes)
    table = plan_experiments([_factor(text) for text in factors], sampling)
    if out:
        check_csv_name(out)
        save_plan(table, out, overwrite)
        note(tr("Wrote {runs} runs to {path}.", runs=table.rows, path=out))
    if json:
        columns = {
            column.name: [column.labels[code] for code in column.values]
            if column.labels
            else column.values
            for column in table.columns
        }
        print_json({"method": method, "runs": table.rows, "columns": columns, "out": out})
    elif not out:
        sys.stdout.write(csv_text(table.text_rows()))


def _factor(text: str) -> "Factor":
    from lmbp_gui.data.planning import Factor, categories_in

    name, _, span = text.rpartition("=")
    if ":" not in span and len(categories := categories_in(span)) > 1:
        return Factor(name, categories=categories)
    try:
        low, high = map(float, span.split(":"))
    except ValueError:
        raise UserError(
            tr("Write a factor as NAME=LOW:HIGH or NAME=A,B,C, not “{text}”.", text=text)
        ) from None
    return Factor(name, low, high)
