"""The files that training can leave."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations

from lmbp_gui.api.experiments import Given
from lmbp_gui.api.sources import path_of
from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.archive import MODEL, PROJECT, holds_table, keeps_several_models
from lmbp_gui.files.atomic import (
    KeptElsewhere,
    OutputKind,
    PathLike,
    check_not_read,
    check_output,
    same_file,
)
from lmbp_gui.files.workbook import check_csv_name
from lmbp_gui.storage.project import Project, save_project
from lmbp_gui.storage.report import HISTORY, REPORT, write_history, write_report
from lmbp_gui.studies.refit import refit
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.trained import TrainedModel

_KINDS = {"out": MODEL, "project": PROJECT, "history": HISTORY, "report": REPORT}


def check_outputs(
    options: Given, *read: PathLike | None, others: dict[PathLike, OutputKind] | None = None
) -> None:
    """Call it before long work. No output may be a file that is read, or another output."""
    outputs = [(path, kind) for name, kind in _KINDS.items() if (path := options.get(name))]
    outputs += (others or {}).items()
    if options.get("refit") and not options.get("out"):
        raise UserError(
            tr(
                "“{option}” needs a model to write: add “{out}”.",
                option=argument("refit"),
                out=argument("out"),
            )
        )
    if path := options.get("history"):
        check_csv_name(path)
    for (first, _), (second, _) in combinations(outputs, 2):
        if same_file(first, second):
            raise UserError(tr("Two outputs cannot both go to “{path}”.", path=first))
    for path, kind in outputs:
        if not (kind is PROJECT and holds_table(path)):  # saved over itself, it keeps its table
            tables = (path_of(options.get(name)) for name in ("test", "reload", "add_rows"))
            check_not_read(path, *read, *tables)
        check_output(path, kind, overwrite := options.get("overwrite", False))
        own = any(each and same_file(path, each) for each in read)
        if kind is PROJECT and not (overwrite or own) and keeps_several_models(path):
            text = tr(
                "“{path}” keeps several models, which would be lost. Train that project into "
                "itself, or add “{option}”.",
                path=path,
                option=argument("overwrite"),
            )
            raise UserError(text)


def write_outputs(
    options: Given,
    result: Run | TrainedModel,
    tell: Callable[[str], None] | None = None,
    source: Project | None = None,
    experiment: Experiment | None = None,
) -> None:
    """One output that fails does not cost the others. A project keeps what its `source` held.

    Without `tell` the caller is the library, whose result an error would lose. A file that had to
    take another name is then only a warning.
    """
    failures = []
    for name in filter(options.get, _KINDS):
        try:
            for sentence in _write(name, options, result, source, experiment):
                if tell:
                    tell(sentence)
        except UserError as error:
            if isinstance(error, KeptElsewhere) and not tell:
                warnings.warn(str(error), stacklevel=3)
            else:
                failures.append(error)
    if failures:
        raise UserError("\n".join(map(str, failures))) from failures[0]


def _write(
    name: str,
    options: Given,
    result: Run | TrainedModel,
    source: Project | None,
    experiment: Experiment | None,
) -> Iterator[str]:
    path, overwrite = options[name], options.get("overwrite", False)
    if name == "out":
        model = result.model
        if options.get("refit"):
            model = refit(result, options.get("jobs"))
            yield model.remark
        model.save(path, overwrite)
        yield tr("Saved the model as {path}.", path=path)
        if not options.get("refit") and result.setup and result.setup.usable.by == "time":
            yield tr(
                "It has not learnt from the latest rows. Add “{option}” to include them.",
                option=argument("refit"),
            )
    elif name == "project" and (setup := result.setup):
        if isinstance(result, Run):
            project = Project(setup.table, setup.experiment, result)
        else:  # Auto-fit's settings are no network that the user could train
            project = Project(setup.table, experiment or setup.experiment, chosen=result)
        if source:
            project = replace(project, kept=source.kept, coursework=source.coursework)
        save_project(path, project, overwrite)
        yield tr("Saved the project as {path}.", path=path)
    elif name == "history" and result.history is not None:
        write_history(result.history, path, overwrite)
        yield tr("Wrote {path}.", path=path)
    elif name == "report":
        write_report(result, path, overwrite)
        yield tr("Wrote {path}.", path=path)
