"""From the options for delays to an experiment that has them."""

from collections.abc import Mapping
from typing import Any

from lmbp_gui.core.arguments import argument, several
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.training.experiment import Experiment

_SETTINGS = ("delays", "input_delays", "horizon", "season", "trend", "calendar")


def with_delays(table: Table, experiment: Experiment, options: Mapping[str, Any]) -> Experiment:
    """Any of those options turns delays on, but `time` and `group` only tell of the table."""
    given = {
        name: value for name, value in options.items() if value is not None and value is not False
    }
    settings = {name: given[name] for name in _SETTINGS if name in given}
    if "one_step" in given:
        settings["train_on"] = "one step"
    wanted = bool(settings or "dynamic" in given or experiment.dynamics)
    if "input_delays" in given and "delays" not in given and not experiment.dynamics:
        settings["delays"] = ()
    if time := several(given.get("time", ())):
        settings["time"] = tuple(table.column(key).name for key in time)
    if "group" in given:
        settings["group"] = table.column(given["group"]).name
    if settings and not wanted:
        facts = {"option": argument(min(settings)), "delays": argument("delays")}
        raise UserError(tr("“{option}” is for a network with delays. Add “{delays}”.", **facts))
    return experiment.with_dynamics(table, **settings) if wanted else experiment
