"""`lmbp example`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, Overwrite
from lmbp_gui.cli.common import Json
from lmbp_gui.cli.console import note, print_json, print_table
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import OutputKind, replacing
from lmbp_gui.files.csv_text import csv_text, write_csv
from lmbp_gui.files.workbook import check_csv_name

if TYPE_CHECKING:
    from lmbp_gui.data.table import Table

_SAMPLE = "Sample"
_LARGEST = 1 << 24  # bytes, far beyond any example


@command
def example(
    name: Annotated[str | None, Parameter(help="Leave it out to list the examples.")] = None,
    /,
    *,
    rows: Annotated[int | None, flag(_SAMPLE, "N", "How many rows to generate.")] = None,
    noise: Annotated[float | None, flag(_SAMPLE, "SIZE", "The noise's standard deviation.")] = None,
    seed: Annotated[int | None, flag(_SAMPLE, "N", "Each seed gives a new sample.")] = None,
    out: Annotated[Path | None, flag(OUTPUT, "FILE.csv", "Default: standard output.")] = None,
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """Write a generated example table as CSV."""
    from lmbp_gui.training import examples

    if name is None:
        if out or (rows, noise, seed) != (None, None, None):
            known = ", ".join(examples.EXAMPLES)
            raise UserError(tr("Name the example to write: {known}.", known=known))
        titles = {key: tr(listed.title) for key, listed in examples.EXAMPLES.items()}
        if json:
            print_json([{"name": key, "title": title} for key, title in titles.items()])
        else:
            print_table([tr("Name"), tr("Example")], titles.items())
        return
    table, experiment = examples.example(name, rows, noise, seed)
    targets = experiment.roles.targets
    if out:
        check_csv_name(out)
        with replacing(out, OutputKind("example", partial(_is_example, table)), overwrite) as file:
            write_csv(file, table.text_rows())
        note(
            tr(
                "Wrote {rows} generated rows to {path}. To predict: {targets}.",
                rows=table.rows,
                path=out,
                targets=", ".join(targets),
            )
        )
    if json:
        about = {"name": name, "rows": table.rows, "columns": table.names, "targets": targets}
        print_json({**about, "generated": True, "out": out})
    elif not out:
        sys.stdout.write(csv_text(table.text_rows()))


def _is_example(wanted: "Table", path: Path) -> bool:
    """Another sample cannot be told from a user's edited copy, so it is not replaced."""
    from lmbp_gui.training.examples import EXAMPLES

    if path.stat().st_size > _LARGEST:
        return False
    text = path.read_bytes().decode("utf-8-sig", errors="replace")
    tables = [wanted, *(listed.table() for listed in EXAMPLES.values())]
    return any(text == csv_text(table.text_rows()) for table in tables)
