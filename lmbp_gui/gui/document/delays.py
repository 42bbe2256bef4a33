"""Turning an experiment's delays on and off."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from lmbp_gui.data.roles import choose_roles
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.training.experiment import Experiment


def with_delays(table: Table, experiment: Experiment) -> Experiment:
    """And without the settings that a network with delays would refuse."""
    design, split = experiment.design, experiment.split
    return experiment.with_dynamics(table).changed(
        design=design.changed(output="linear", frozen=(), start=None),
        split=split.changed(by="auto") if split.by == "random" else split,
    )


def without_delays(table: Table, experiment: Experiment) -> Experiment:
    """The columns of times and of records are inputs again, if they would be by default."""
    roles, dynamics = experiment.roles, experiment.dynamics
    keys = {*dynamics.time, dynamics.group} - {experiment.split.column} if dynamics else set()
    again = keys.intersection(choose_roles(table, roles.targets).inputs)
    return experiment.changed(
        dynamics=None, roles=roles.with_roles(table, dict.fromkeys(again, "input"))
    )


def lacks_inputs(experiment: Experiment | None) -> bool:
    """Whether only its earlier values could tell anything of the target."""
    if experiment is None or experiment.dynamics:
        return False
    roles = experiment.roles
    return bool(roles.targets and roles.task == "fit" and not roles.inputs)


class DelaySwitch(QObject):
    """Finding the columns of times takes a while in a large table, so it is a task."""

    def __init__(self, studio: Studio, parent: QObject) -> None:
        super().__init__(parent)
        self._studio, self.task = studio, Task(self)
        self.task.done.connect(studio.edit)
        self.task.failed.connect(studio.notices.report)
        studio.document.table_changed.connect(self.task.cancel)
        studio.document.experiment_changed.connect(self.task.cancel)

    def turn(self, on: bool = True) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        change: Callable[[Table, Experiment], Experiment] = with_delays if on else without_delays
        if table and experiment:
            self._studio.notices.dismiss()  # it may hold the offer that is now answered
            self.task.start(lambda job: change(table, experiment))
            self._studio.notices.show_progress(self.task, "")
