"""Opening a network that MATLAB saved, and training on from a model's weights."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.document.notices import Notices
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, prepared
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.inheriting import caution, inheriting, with_caution
from lmbp_gui.training.trained import TrainedModel

_MOST_OFFERED = 4


class NetworkSearch:
    """What came of looking for a network in a file. It is filled off the window's thread."""

    def __init__(self, path: Path) -> None:
        self._path, self._name, self._refusal = path, "", ""
        self._others: list[str] = []

    def find(self, name: str | None, progress: Progress) -> TrainedModel | None:
        """That network, or else the first that can be imported."""
        from lmbp_gui.data.reading.matlab import is_mat
        from lmbp_gui.storage.matlab_network import MatNetworks

        if not is_mat(self._path):
            return None
        networks, models = MatNetworks(self._path, progress), {}
        for each in networks.names:
            try:
                models[each] = networks.model(each)
            except UserError as error:
                self._refusal = self._refusal or str(error)
        if not models:
            return None
        self._name = name if name in models else next(iter(models))
        self._others = [each for each in models if each != self._name]
        model = models[self._name]
        return TrainedModel(model, None, f"{self._path.name}: {self._name}", (model.remark,))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Where the file gives no table either, it was its network that the user came for."""
        from lmbp_gui.data.reading.matlab import mat_variables

        try:
            yield
        except UserError:
            if self._refusal and not mat_variables(self._path):
                raise UserError(self._refusal) from None
            raise

    def tell(self, notices: Notices, open_other: Callable[[str], None]) -> None:
        if self._name:
            notices.show_tab("train")
        several = self._others and tr("This is “{name}”. The file has others.", name=self._name)
        if text := " ".join(filter(None, [several or "", self._refusal])):
            others = self._others[:_MOST_OFFERED]
            notices.notify(text, *((shortened(each), partial(open_other, each)) for each in others))


def work_for(
    chosen: TrainedModel,
    table: Table,
    progress: Progress,
    settle: Callable[[Table, Experiment], Experiment] = build_experiment,
) -> Work:
    """The model stays the current one until Train goes on from its weights."""
    experiment = settle(table, inheriting(chosen.model, table))
    return prepared(Work(with_caution(table), experiment, chosen=chosen), progress)


def announce_start(notices: Notices) -> None:
    notices.show_tab("train")
    notices.notify(tr("Train goes on from this network's weights."))


def experiment_to_train_on(studio: Studio) -> Experiment | None:
    """The open settings with the current model's network, if the open table suits that."""
    table, present, chosen = studio.table, studio.experiment, studio.document.chosen
    if not (table and present and chosen) or table.generated:
        return None
    ignored = [name for name in table.names if present.roles.role(name) == "ignored"]
    for columns in ((present.roles.targets, ignored), ((), ())):
        with suppress(UserError):
            its = inheriting(chosen.model, table, *columns)
            return present.changed(roles=its.roles, design=its.design)
    return None


def train_on(studio: Studio) -> None:
    if experiment := experiment_to_train_on(studio):
        studio.edit(experiment)
        studio.reset()
        studio.train()
        studio.notices.notify(caution())
