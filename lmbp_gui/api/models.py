"""Comparing a project's kept models from Python."""

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.storage.project import Project, open_project
from lmbp_gui.studies.same_rows import ModelComparison, compare_on_same_rows


def compare_models(project: Project | PathLike, *names: str) -> ModelComparison:
    """The kept models with these names, or all, on the rows that none of them has learnt from."""
    project = project if isinstance(project, Project) else open_project(project)
    if project.table is None or project.experiment is None:
        raise UserError(tr("A comparison needs at least two models."))
    picked = dict.fromkeys(project.kept[name] for name in names) or project.kept
    return compare_on_same_rows(list(picked), project.table, project.experiment)
