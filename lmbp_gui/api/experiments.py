"""From options to an `Experiment`."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any, Unpack

from lmbp_gui.api.dynamics import with_delays
from lmbp_gui.api.options import RunOptions, declared
from lmbp_gui.api.pairs import named_values
from lmbp_gui.api.shaping import with_shaping
from lmbp_gui.api.signatures import with_options
from lmbp_gui.core.arguments import argument, listed, several
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor, usable_cores
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Role, Roles
from lmbp_gui.data.table import Table
from lmbp_gui.training.aids import Aid, aid
from lmbp_gui.training.aids.row_weights import RowWeights
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.inheriting import inheriting

Given = Mapping[str, Any]  # options by name, as one of the classes in `options` declares them
_NO_ROLES = Roles(inputs=(), targets=())


@with_options
def build_experiment(
    table: Table, base: Experiment | None = None, **options: Unpack[RunOptions]
) -> Experiment:
    """`base`, or the defaults for this table, with each option that is given."""
    return experiment_for(table, base, options)


def experiment_for(table: Table, base: Experiment | None, options: Given) -> Experiment:
    shaping = with_shaping(
        table, base or Experiment(roles=_NO_ROLES, shaping=table.shaping), options
    )
    table, base = shaping.shaped(table), base and shaping
    aids, ignored = aids_for(base, options), _names(table, options, "ignore")
    if isinstance(weighing := aids.get(RowWeights.name), RowWeights) and weighing.column:
        ignored.append(table.column(weighing.column).name)
        aids[weighing.name] = weighing.changed(column=ignored[-1])
    key = str(options.get("split_by") or "").partition("=")[2].strip()
    if key:
        ignored.append(table.column(key).name)
        options = {**options, "split_by": f"{options['split_by'].partition('=')[0]}={ignored[-1]}"}
    targets, task = _names(table, options, "target"), options.get("task")
    if (model := options.get("start_from")) is not None:
        experiment = base = inheriting(model, table, targets, ignored)
    elif base is None:
        experiment = Experiment.for_table(table, targets, ignored, task)
    else:
        roles = _moved(table, base.roles, targets, ignored)
        experiment = base.changed(roles=roles.changed(task=task or roles.task))
        experiment = experiment.following_task(base)
    if added := _names(table, options, "input"):
        if clash := set(added).intersection([*experiment.roles.targets, *ignored]):
            raise UserError(
                tr("“{name}” cannot be an input, as it is a target or ignored.", name=min(clash))
            )
        roles = experiment.roles.with_roles(table, dict.fromkeys(added, "input"))
        experiment = experiment.changed(roles=roles.changed(confirmed=(*roles.confirmed, *added)))
    experiment = _with_values(experiment, options).changed(aids=tuple(aids.values()))
    experiment = with_delays(table, experiment, options)
    if base is None and "output" not in options and experiment.suited() != experiment:
        # An aid for squared errors on classes asks for the output that has those.
        linear = experiment.with_value("design.output", "linear")
        experiment = linear if linear.suited() == linear else experiment
    experiment.check_aids()
    return experiment


def check_options(options: Given) -> None:
    """Refuse what is wrong whatever the table, before a large file is read."""
    executor_for(options)
    aids_for(None, options)
    _with_values(Experiment(roles=_NO_ROLES), options)


def executor_for(options: Given) -> Executor:
    if (jobs := options.get("jobs")) is None:
        return Executor()
    if not isinstance(jobs, Integral) or jobs < 1:
        raise UserError(tr("“{option}” must be a whole number from 1.", option=argument("jobs")))
    return Executor(min(int(jobs), usable_cores()))


def _with_values(experiment: Experiment, options: Given) -> Experiment:
    for name, option in declared(RunOptions).items():
        if not option.field or (value := options.get(name)) is None:
            continue
        if option.many:
            value = several(listed(value))
        if name == "hidden" and value in ((0,), ("0",)):
            value = ()
        try:
            experiment = experiment.with_value(option.field, value)
        except UserError as error:
            said, named = str(error), f"“{argument(name)}”"
            field = f"“{option.field.rpartition('.')[2]}”"
            raise UserError(
                said.replace(field, named) if field in said else f"{named}: {said}"
            ) from None
    own = {key: value for key, value in named_values("set", options.get("set")) if "." not in key}
    return experiment.changed(algorithm=experiment.algorithm.changed(**own))


def _names(table: Table, options: Given, option: str) -> list[str]:
    keys = options.get(option)
    return [] if keys is None else [table.column(key).name for key in several(keys)]


def _moved(table: Table, roles: Roles, targets: list[str], ignored: list[str]) -> Roles:
    """No column becomes an input: what a project left out may give the answer away."""
    moves: dict[str, Role] = dict.fromkeys(
        [*(roles.targets if targets else ()), *ignored], "ignored"
    )
    moves.update(dict.fromkeys(targets, "target"))
    return roles.with_roles(table, moves) if moves else roles


def aids_for(base: Experiment | None, options: Given) -> dict[str, Aid]:
    """A setting such as "jitter.size" turns its aid on."""
    found = {each.name: each for each in (base.aids if base else ())}
    asked = options.get("aid") or ()
    changes: list[tuple[str, Mapping[str, Any]]] = []
    for each in several(asked):
        if isinstance(each, Aid):
            found[each.name] = each
        else:
            changes.append((aid(each).name, asked[each] if isinstance(asked, Mapping) else {}))
    for key, value in named_values("set", options.get("set")):
        name, dot, setting = key.partition(".")
        if dot:
            changes.append((aid(name).name, {setting: value}))
    for name, settings in changes:
        found[name] = (found.get(name) or aid(name)).changed(**settings)
    for name, settings in changes:
        for setting in settings:
            found[name].check_in_use(setting)
    return found
