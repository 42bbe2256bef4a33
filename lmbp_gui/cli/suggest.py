"""`lmbp suggest`."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, Overwrite
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import Json
from lmbp_gui.cli.console import note, print_json
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.cli.goals import GOAL, NO_GOAL, GoalOptions
from lmbp_gui.core.text import tr


@command
def suggest(
    project: Annotated[Path, Parameter(help="A saved project (.lmbp), or with --rows a model.")],
    /,
    *,
    asked: GoalOptions = NO_GOAL,
    runs: Annotated[int, flag(GOAL, "N", "How many to propose. Default: 5.")] = 5,
    rows: Annotated[
        Path | None, flag(GOAL, "FILE", "All the runs so far, in place of the project's table.")
    ] = None,
    out: Annotated[Path | None, flag(OUTPUT, "FILE.csv", "Default: standard output.")] = None,
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """Propose the next experiments, as CSV with an empty column for each target."""
    from lmbp_gui.api.suggesting import runs_so_far
    from lmbp_gui.files.atomic import check_not_read
    from lmbp_gui.files.csv_text import csv_text
    from lmbp_gui.studies.next_runs.suggestions import next_runs

    setup, trained = runs_so_far(project, rows)
    if out:
        check_not_read(out, project, rows, setup.table.path)
    encoding = setup.dataset.encoding
    options = asked.one_goal(encoding) | asked.bounds(encoding)
    with progress_bar(tr("Searching")) as bar:
        found = next_runs(setup, trained, runs=runs, progress=bar, **options)
    if out:
        found.save(out, overwrite)
    if json:
        fields = "runs", "expected", "interval", "network_share", "notes"
        print_json({name: getattr(found, name) for name in fields} | {"out": out})
        return
    if not out:
        sys.stdout.write(csv_text(found.table.text_rows()))
    for number, (means, ends) in enumerate(zip(found.expected, found.interval, strict=True), 1):
        each = (f"{n} {x:.4g} ({ends[n][0]:.4g} to {ends[n][1]:.4g})" for n, x in means.items())
        note(tr("Run {number}: expect {values}.", number=number, values=", ".join(each)))
    for text in found.notes:
        note(text)
    if out:
        note(tr("Wrote {runs} runs to {path}.", runs=len(found.runs), path=out))
