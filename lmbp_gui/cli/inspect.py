"""`lmbp inspect`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Unpack

from cyclopts import Parameter

from lmbp_gui.api.options import ColumnOptions
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import Json, finding_text
from lmbp_gui.cli.console import print_json, print_table, say
from lmbp_gui.cli.flags import command
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.data.roles import Roles
    from lmbp_gui.data.table import Column
    from lmbp_gui.model.model import Model

_LEVELS_SHOWN = 20


@command
def inspect(
    file: Annotated[Path, Parameter(help="A table, a saved project or a model.")],
    /,
    *,
    json: Json = False,
    **options: Unpack[ColumnOptions],
) -> None:
    """Show how a file is read, each column's role, and what to check before training."""
    from lmbp_gui.files.archive import holds_table, is_archive
    from lmbp_gui.storage.project import load

    if is_archive(file) and not holds_table(file):
        _inspect_model(load(file), json)
    else:
        _inspect_table(file, options, json)


def _inspect_table(file: Path, options: ColumnOptions, json: bool) -> None:
    from lmbp_gui.api.sources import open_source
    from lmbp_gui.data.checks import check_table

    with progress_bar(tr("Reading")) as bar:
        table, experiment, _ = open_source(file, options, bar, needs_target=False)
    roles = experiment.roles
    findings = check_table(table, roles, delays=experiment.dynamics is not None)
    if experiment.dynamics and not roles.inputs:
        text = tr("No other column is an input, so the target's earlier values are used.")
        table = replace(table, notes=(*table.notes, text))
    columns = [_described(column, roles) for column in table.columns]
    if json:
        print_json(
            {
                "rows": table.rows,
                "columns": columns,
                "task": roles.task,
                "notes": [*table.notes, *(finding.text for finding in findings)],
                "checks": [finding.to_json() for finding in findings],
                "read_as": table.source.decided.model_dump() if table.source else None,
            }
        )
        return
    say(tr("{rows:,} rows, {columns:,} columns\n", rows=table.rows, columns=len(columns)))
    titles = {"name": tr("Column"), "kind": tr("Kind"), "role": tr("Role")}
    titles |= {"missing": tr("Missing"), "min": tr("Least"), "mean": tr("Mean"), "max": tr("Most")}
    titles |= {"distinct": tr("Labels")}
    print_table(
        ["", *titles.values()],
        [[at, *(column.get(key, "") for key in titles)] for at, column in enumerate(columns, 1)],
    )
    if remarks := [*table.notes, *map(finding_text, findings)]:
        say("\n".join(["", *remarks]))


def _described(column: "Column", roles: "Roles") -> dict[str, Any]:
    present = column.values[~column.missing]
    about = {
        "name": column.name,
        "kind": column.kind,
        "role": roles.role(column.name),
        "missing": len(column.values) - len(present),
    }
    if column.kind != "number":
        return {**about, "distinct": len(column.labels), "labels": column.labels[:_LEVELS_SHOWN]}
    if not len(present):
        return {**about, "min": None, "mean": None, "max": None}
    return {**about, "min": present.min(), "mean": present.mean(), "max": present.max()}


def _inspect_model(model: "Model", json: bool) -> None:
    networks = [member.network for member in model.members]
    sides = {"input": model.encoding.inputs, "target": model.encoding.targets}
    columns: list[dict[str, Any]] = [
        {"name": variable.name, "role": role}
        | (
            {"kind": "category", "labels": variable.categories}
            if variable.categories
            else {"kind": "number", "min": variable.low, "max": variable.high}
        )
        for role, variables in sides.items()
        for variable in variables
    ]
    if json:
        shapes = [{"sizes": net.sizes, "transfers": net.transfers} for net in networks]
        task = model.encoding.task
        print_json(
            {
                "rows": 0,
                "columns": columns,
                "task": task,
                "notes": [model.remark] * bool(model.remark),
                "networks": shapes,
            }
        )
        return
    shown = ", ".join(f"{net} ({' '.join(net.transfers)})" for net in dict.fromkeys(networks))
    say(tr("A model, with no rows. Networks: {count}, {shown}\n", count=len(networks), shown=shown))
    if model.remark:
        say(f"{model.remark}\n")
    print_table(
        [tr("Column"), tr("Role"), tr("Least"), tr("Most"), tr("Labels")],
        [
            [
                c["name"],
                c["role"],
                c.get("min", ""),
                c.get("max", ""),
                ", ".join(c.get("labels", ())),
            ]
            for c in columns
        ],
    )
