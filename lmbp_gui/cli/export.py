"""`lmbp export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from lmbp_gui.api.options import OUTPUT, Overwrite, Refit
from lmbp_gui.cli.common import Json, ModelFile
from lmbp_gui.cli.console import note, print_json
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import check_not_read
from lmbp_gui.storage import export as exporting

if TYPE_CHECKING:
    from lmbp_gui.model.model import Model

_FORMATS = ", ".join(exporting.FORMATS)


@command
def export(
    model: ModelFile,
    /,
    *,
    out: Annotated[Path, flag(OUTPUT, "PATH", "The file to write.")],
    format: Annotated[
        str | None, flag(OUTPUT, "NAME", f"{_FORMATS}. Default: as the name of --out ends.")
    ] = None,
    precision: Annotated[
        Literal["double", "single"],
        flag(OUTPUT, "NAME", "For c and onnx: single suits small machines. Default: double."),
    ] = "double",
    prefix: Annotated[
        str, flag(OUTPUT, "NAME", "For c: what every name starts with. Default: lmbp.")
    ] = "lmbp",
    header: Annotated[bool, flag(OUTPUT, None, "For c: write a .h file beside it.")] = False,
    refit: Refit = False,
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """Write a model in a form that works on raw rows without LMBP Studio."""
    from lmbp_gui.storage.project import load

    format = format or _format_of(out)
    check_not_read(out, model)
    options = exporting.checked_options(format, out, overwrite, precision, prefix, header)
    written = [out, exporting.header_path(out)] if header else [out]
    check_not_read(written[-1], model)
    made = _refitted(model) if refit else load(model)
    remark = exporting.export(made, format, out, overwrite, **options.model_dump())
    note(" ".join([*(tr("Wrote {path}.", path=path) for path in written), remark]).strip())
    if json:
        print_json({"format": format, "out": out, "notes": [remark] if remark else []})


def _refitted(path: Path) -> "Model":
    from lmbp_gui.storage.project import open_project
    from lmbp_gui.studies.refit import refit

    project = open_project(path)
    if (result := project.chosen or project.run) is None:
        raise UserError(tr("The project “{path}” has no model yet. Train it first.", path=path))
    model = refit(result)
    note(model.remark)
    return model


def _format_of(path: Path) -> str:
    for name, about in exporting.FORMATS.items():
        if about.suffix == path.suffix.lower():
            return name
    raise UserError(tr("Choose a --format: {known}.", known=_FORMATS))
