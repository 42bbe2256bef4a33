"""`lmbp export`."""

from pathlib import Path
from typing import Annotated

from lmbp_gui.api.options import OUTPUT, Overwrite
from lmbp_gui.cli.common import Json, ModelFile
from lmbp_gui.cli.console import note, print_json
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import check_not_read
from lmbp_gui.storage import export as exporting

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
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """Write a model in a form that works on raw rows without LMBP Studio."""
    from lmbp_gui.storage.project import load

    format = format or _format_of(out)
    check_not_read(out, model)
    remark = exporting.export(load(model), format, out, overwrite)
    note(" ".join([tr("Wrote {path}.", path=out), remark]).strip())
    if json:
        print_json({"format": format, "out": out, "notes": [remark] if remark else []})


def _format_of(path: Path) -> str:
    for name, about in exporting.FORMATS.items():
        if about.suffix == path.suffix.lower():
            return name
    raise UserError(tr("Choose a --format: {known}.", known=_FORMATS))
