"""Training on from the weights of a model that was made elsewhere."""

from collections.abc import Sequence
from dataclasses import replace

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Column, Table, names_text
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.training.design import Design
from lmbp_gui.training.experiment import Experiment


def can_be_inherited(model: Model) -> bool:
    """The signals of a category would depend on the new table's rows."""
    if isinstance(model, DynamicModel):
        return False
    encoding = model.encoding
    shaped = not encoding.is_linear or any(t.scale or t.formula for t in encoding.targets)
    return len(model.members) == 1 and not (shaped or any(v.categories for v in encoding.inputs))


def inheriting(
    model: Model, table: Table, targets: Sequence[str] = (), ignored: Sequence[str] = ()
) -> Experiment:
    """The table's defaults, with the model's network and its weights to start from.

    Columns match by name, or else by position: the inputs in order, and then the targets.
    """
    if not can_be_inherited(model):
        raise UserError(
            tr("Only a single network on plain numbers, with no delays, can be trained on.")
        )
    roles = _roles(model, table, targets, ignored)
    design = Design.starting_as(*model.members[0], model.encoding)
    return Experiment.for_table(table, roles.targets).changed(roles=roles, design=design)


def caution() -> str:
    return tr("If the network has learnt from these rows before, the test scores flatter it.")


def with_caution(table: Table) -> Table:
    return replace(table, notes=tuple(dict.fromkeys((*table.notes, caution()))))


def _roles(model: Model, table: Table, named: Sequence[str], ignored: Sequence[str]) -> Roles:
    encoding, sizes = model.encoding, model.members[0].network.sizes
    usable = [
        column
        for column in table.columns
        if column.kind in ("number", "category") and column.name not in ignored
    ]
    names = [column.name for column in usable]
    own = encoding.classes if encoding.class_columns else model.target_names
    if not named and set(own) <= set(names):
        named = own
    elif not named and usable:
        named = names[-1:] if _holds_classes(usable[-1], model) else names[-sizes[-1] :]
    targets = [table.column(name) for name in named]
    inputs = [column for column in usable if column.name not in named]
    if set(model.input_names) <= {column.name for column in inputs}:
        inputs = [table.column(name) for name in model.input_names]
    elif len(inputs) > sizes[0]:
        inputs = [column for column in inputs if not column.unused_because]
    labelled = len(targets) == 1 and _holds_classes(targets[0], model)
    if len(inputs) != sizes[0] or not (labelled or len(targets) == sizes[-1]):
        raise UserError(
            tr(
                "The network has {inputs} inputs and {outputs} outputs. Give it a table with a "
                "column for each, in that order. This one has {names}.",
                inputs=sizes[0],
                outputs=sizes[-1],
                names=names_text(table.names),
            )
        )
    for column in inputs if labelled else inputs + targets:
        column.check_numbers()
    return Roles(inputs=tuple(c.name for c in inputs), targets=tuple(named), task=encoding.task)


def _holds_classes(column: Column, model: Model) -> bool:
    """The model's own, or numbers that count its outputs from 1, as MATLAB's vec2ind gives."""
    classes = model.encoding.classes
    counted = tuple(str(at + 1) for at in range(len(classes)))
    return bool(classes) and column.as_category().labels in (classes, counted)
