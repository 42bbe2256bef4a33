"""`lmbp models`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, Overwrite
from lmbp_gui.cli.common import Json
from lmbp_gui.cli.console import note, print_json, print_table, say
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr


@command
def models(
    project: Annotated[Path, Parameter(help="A saved project (.lmbp).")],
    /,
    *names: Annotated[str, Parameter(help="Models, by name or number. Default: all.")],
    compare: Annotated[
        bool, flag(OUTPUT, None, "Compare them on the rows that none has learnt from.")
    ] = False,
    methods: Annotated[bool, flag(OUTPUT, None, "Print each one's methods paragraph.")] = False,
    out: Annotated[
        Path | None, flag(OUTPUT, "PATH", "Write the one that is named as a model file.")
    ] = None,
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """List the models that a project keeps, compare them, or take one out to use."""
    from lmbp_gui.api.models import compare_models
    from lmbp_gui.files.atomic import check_not_read
    from lmbp_gui.storage.methods import methods as paragraph
    from lmbp_gui.storage.project import open_project
    from lmbp_gui.training.kept import HEADINGS, described

    opened = open_project(project)
    kept, current = opened.kept, opened.current
    if not kept:
        raise UserError(tr("The project “{path}” has no model yet. Train it first.", path=project))
    numbers = {name: at for at, name in enumerate(kept.names, 1)}
    by_number = {str(at): name for name, at in numbers.items() if str(at) not in numbers}
    picked = [kept[by_number.get(name, name)] for name in names] or list(kept)
    comparison = compare_models(opened, *(each.title for each in picked)) if compare else None
    if out:
        if len(picked) != 1:
            raise UserError(tr("Name the one model to write."))
        check_not_read(out, project)
        picked[0].model.save(out, overwrite)
        note(tr("Saved the model as {path}.", path=out))
    if json:
        listed = [
            {
                "number": numbers[each.title],
                "name": each.title,
                "current": each is current,
                "made_by": each.maker,
                "kept_at": each.kept_at,
                "networks": each.networks,
                "metrics": each.metrics,
                "methods": paragraph(each),
            }
            for each in picked
        ]
        print_json({"models": listed, "comparison": comparison and comparison.to_json()})
        return
    print_table(
        ["", *map(tr, HEADINGS)],
        [[f"{numbers[it.title]}{' *' * (it is current)}", *described(it)] for it in picked],
    )
    if comparison:
        say()
        print_table(*comparison.table())
        say("\n".join(["", comparison.verdict, *comparison.notes]))
    for each in picked if methods else ():
        say(f"\n{each.title}\n{paragraph(each)}")
