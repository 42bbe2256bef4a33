"""`lmbp import`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, STUDY, Overwrite
from lmbp_gui.cli.common import Json
from lmbp_gui.cli.console import note, print_json
from lmbp_gui.cli.flags import command, flag, repeatable
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

_TRAINING_ON = "Training on"


@command
def import_network(
    file: Annotated[Path, Parameter(help="A .mat file that holds a network object.")],
    /,
    *,
    variable: Annotated[
        tuple[str, ...],
        repeatable(STUDY, "NAME", "The network, if there are several; then the table's variables."),
    ] = (),
    out: Annotated[Path | None, flag(OUTPUT, "PATH", "Save the model (.lmbp).")] = None,
    project: Annotated[
        Path | None,
        flag(_TRAINING_ON, "PATH", "Save a project, which `lmbp train` starts from these weights."),
    ] = None,
    data: Annotated[
        Path | None, flag(_TRAINING_ON, "FILE", "The project's table. Default: the .mat file's.")
    ] = None,
    target: Annotated[
        tuple[str, ...], repeatable(_TRAINING_ON, "COLUMN", "A target. Default: the last columns.")
    ] = (),
    ignore: Annotated[
        tuple[str, ...], repeatable(_TRAINING_ON, "COLUMN", "A column that is no input.")
    ] = (),
    overwrite: Overwrite = False,
    json: Json = False,
) -> None:
    """Turn a network that MATLAB saved into a model, with inputs x1, x2… and targets y1, y2…"""
    from lmbp_gui.api.outputs import check_outputs
    from lmbp_gui.api.sources import open_source
    from lmbp_gui.storage.matlab_network import MatNetworks
    from lmbp_gui.storage.project import Project, save_project
    from lmbp_gui.training.inheriting import with_caution
    from lmbp_gui.training.trained import TrainedModel

    if not project and (data or target or ignore or not out):
        raise UserError(tr("Add --out for a model, or --project to train on from its weights."))
    check_outputs({"out": out, "project": project, "overwrite": overwrite}, file, data)
    networks = MatNetworks(file)
    of_table = [each for each in variable if project and each not in networks.names]
    name = networks.pick(next((each for each in variable if each not in of_table), None))
    model = networks.model(name)
    network = model.members[0].network
    note(tr("Imported “{name}”, with the layers {network}.", name=name, network=network))
    if project:
        options = {"start_from": model, "target": target, "ignore": ignore, "variable": of_table}
        table, experiment, _ = open_source(data or file, options)
        table, chosen = with_caution(table), TrainedModel(model, None, f"{file.name}: {name}")
        for text in table.notes:
            note(text)
        save_project(project, Project(table, experiment, None, chosen), overwrite)
        note(tr("Saved the project as {path}.", path=project))
    if out:
        model.save(out, overwrite)
        note(tr("Saved the model as {path}.", path=out))
    if json:
        print_json(
            {"variable": name, "network": network.sizes, "transfers": network.transfers}
            | {"out": out, "project": project}
        )
