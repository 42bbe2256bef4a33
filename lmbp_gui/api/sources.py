"""A table from whatever the caller has: a file, a saved project, a data frame or a dict."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from lmbp_gui.api.experiments import Given, check_options, experiment_for
from lmbp_gui.api.options import ReadingOptions, declared
from lmbp_gui.api.pairs import named_values
from lmbp_gui.core.arguments import argument, given, several
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.added_rows import read_rows_for, with_added_rows
from lmbp_gui.data.arrangement import subject_of
from lmbp_gui.data.labelled import labelled_table, with_test_rows
from lmbp_gui.data.reading import ReadOptions, read_table
from lmbp_gui.data.roles import unread_result
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import is_archive
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.storage.project import Project, open_project
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.reloading import reloaded
from lmbp_gui.training.setup import Setup


class Opened(NamedTuple):
    table: Table
    experiment: Experiment
    project: Project | None  # where the source was a saved project


def open_source(
    source: Any, options: Given, progress: Progress = no_progress, needs_target: bool = True
) -> Opened:
    """The table, and the experiment that the options make on it."""
    # A project may bring another algorithm, with other settings.
    if not (saved := isinstance(source, str | os.PathLike) and is_archive(source)):
        check_options(options)
    reading, newer, more = read_options(options), options.get("reload"), options.get("add_rows")
    for_others = saved and (newer is not None or more is not None)
    table, project = read_source(source, ReadOptions() if for_others else reading, progress)
    base = project.experiment if project else None
    if (recipe := options.get("recipe")) is not None:
        base = recipe.experiment_after(base)
    if newer is not None:
        table, base = _reloaded(table, base, newer, reading, progress)
    if more is not None:
        # The other options say which columns the rows must have, but these may name their lines.
        others = {key: its for key, its in options.items() if key not in ("correct", "exclude")}
        known = experiment_for(table, base, others)
        table = _with_added(table, known, more, _for_second_file(reading), progress)
    experiment = experiment_for(table, base, options)
    if needs_target and not experiment.roles.targets and (unread := unread_result(table)):
        raise UserError(
            tr(
                "“{name}” cannot be the target: {reason}. To predict another column, name it "
                "with “{option}”.",
                name=unread.name,
                reason=unread.unused_because,
                option=argument("target"),
            )
        )
    if (test := options.get("test")) is not None:
        table = _with_test(table, experiment, test, reading)
    return Opened(experiment.shaped(table), experiment, project)


def _reloaded(
    table: Table, base: Experiment | None, newer: Any, options: ReadOptions, progress: Progress
) -> tuple[Table, Experiment]:
    if base is None:
        raise UserError(tr("“{option}” needs a saved project.", option=argument("reload")))
    if _is_table_file(newer):
        options = table.options_for(Path(newer)).changed(
            **options.model_dump(exclude_defaults=True)
        )
    table, base, losses = reloaded(table, base, read_source(newer, options, progress)[0])
    return replace(table, notes=table.notes + losses), base


def _with_added(
    table: Table, experiment: Experiment, more: Any, options: ReadOptions, progress: Progress
) -> Table:
    if _is_table_file(more):
        rows = read_rows_for(table, more, options, progress)
    else:
        rows = read_source(more, options, progress)[0]
    return with_added_rows(experiment.shaped(table), experiment.roles, rows)


def _with_test(table: Table, experiment: Experiment, test: Any, options: ReadOptions) -> Table:
    setup = Setup.of(table, experiment)
    encoding, options = setup.dataset.encoding, _for_second_file(options)
    if setup.delayed:
        return with_test_rows(setup.table, setup.delayed.timing.table(encoding, test, options))
    table, split = setup.table, experiment.split
    subject = subject_of(table, experiment.roles, split.by, split.column)
    others = [subject] if subject else []
    return with_test_rows(table, labelled_table(encoding, test, options, others=others))


def _for_second_file(options: ReadOptions) -> ReadOptions:
    """The first file's sheet and header line say nothing of the second's."""
    options = options.changed(sheet=None, header=None, missing_in={}, kinds={})
    return options.changed(beside=None, variables=()) if options.beside else options


def read_options(options: Given) -> ReadOptions:
    values = given(**{name: options.get(name) for name in declared(ReadingOptions)})
    missing_in: dict[str, list[str]] = {}
    for column, marks in named_values("missing_in", values.get("missing_in"), columns=True):
        missing_in.setdefault(column, []).extend(map(str, several(marks)))
    values["kinds"] = dict(named_values("kind", values.pop("kind", None), columns=True))
    values["missing"] = [str(mark) for mark in several(values.get("missing", ()))]
    values["not_missing"] = several(values.get("not_missing", ()))
    values["variables"] = [str(name) for name in several(values.pop("variable", ()))]
    return ReadOptions.checked(**values | {"missing_in": missing_in})


def _is_table_file(source: Any) -> bool:
    return isinstance(source, str | os.PathLike) and not is_archive(source)


def path_of(source: Any) -> PathLike | None:
    """The file that a source is read from, or was."""
    if isinstance(source, Table):
        return source.path
    return source if isinstance(source, str | os.PathLike) else None


def read_source(
    source: Any, options: ReadOptions, progress: Progress
) -> tuple[Table, Project | None]:
    if _is_table_file(source):
        return read_table(source, options, progress), None
    if not isinstance(source, Table) and (
        isinstance(source, Mapping) or hasattr(source, "columns")
    ):
        from lmbp_gui.data.reading.frames import frame_table

        options.check_without_file()
        return frame_table(source, options), None
    if not isinstance(source, str | os.PathLike | Table):
        raise UserError(
            tr(
                "Give a file's path, a Table, a data frame or a dict of columns, not a {kind}. "
                "To train on bare arrays, use `fit`.",
                kind=type(source).__name__,
            )
        )
    if options != ReadOptions():
        raise UserError(tr("This table is already read, so the options for reading do not apply."))
    if isinstance(source, Table):
        return source, None
    project = open_project(source)
    if project.table is None:
        raise UserError(
            tr("“{path}” holds a model but no data. Give a table or a saved project.", path=source)
        )
    return project.table, project
