"""A trained model. It holds none of the rows that it learnt from."""

from typing import Any

from numpy.typing import NDArray

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.labelled import labelled_samples, labelled_table
from lmbp_gui.data.rows import read_rows
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.model import profiles
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.optimiser import goal, trade_off
from lmbp_gui.model.predictor import Predictor


class Model(Predictor):
    """One network or an ensemble, with its scaling. It takes raw rows, and answers in raw units.

    `rows` may be a file's path, a Table, a data frame, a dict or a list of dicts, all matched by
    name; or one raw row or a sequence of them, in the order of `input_names`. None and NaN stand
    for a missing value.
    """

    optimise = goal.optimise
    trade_off = trade_off.trade_off
    profile = profiles.profile

    def read(
        self, path: Any, options: ReadOptions | None = None, progress: Progress = no_progress
    ) -> Table:
        """A file to predict from, read in the light of what the model expects."""
        return read_rows(self.encoding, path, options, progress)

    def read_labelled(
        self, rows: Any, options: ReadOptions | None = None, progress: Progress = no_progress
    ) -> Table:
        """The same for rows that hold the targets too."""
        return labelled_table(self.encoding, rows, options, progress)

    def score(self, rows: Any) -> Scores:
        """The scores on rows that hold the targets too, shaped as one part of a run's `metrics`."""
        samples = labelled_samples(self.encoding, rows)[1]
        return scores(self.encoding, samples, self.outputs(samples.inputs))

    def simulate(self, rows: Any, warm_up: int | None = None) -> Floats:
        """A free run of a model with delays, shaped as `predict`'s answer.

        Only the targets of the first `warm_up` rows are read: by default, as many as the longest
        delay.
        """
        raise no_delays()

    def forecast(self, rows: Any, steps: int, future: Any = None) -> dict[str, NDArray[Any]]:
        """The steps after the rows' end, as columns: times, each target, its `_low` and `_high`.

        `future` holds the inputs to come, or is "hold" to keep the last ones.
        """
        raise no_delays()

    def save(self, path: PathLike, overwrite: bool = False) -> None:
        """Write a `.lmbp` file, which `load` reads."""
        self.to_archive().write(path, overwrite)

    def to_archive(self) -> Archive:
        document: dict[str, Any] = {
            "encoding": self.encoding.model_dump(mode="json"),
            "members": [
                {"sizes": network.sizes, "transfers": network.transfers}
                for network, _ in self.members
            ],
            "remark": self.remark,
            "origin": self.origin and self.origin.model_dump(mode="json"),
        }
        arrays = {f"model/{at}": member.weights for at, member in enumerate(self.members)}
        if self.recipe:
            document["recipe"] = self.recipe
        if margins := self.margins:
            document["interval"] = {
                "sources": margins.sources,
                "sizes": margins.network.sizes,
                "transfers": margins.network.transfers,
                "spread_gain": margins.spread_gain,
            }
            arrays["model/noise"] = margins.weights
        if known := self.familiarity:
            document["familiarity"] = {"signals": known.signals, "limit": known.limit}
            arrays |= {"model/centres": known.centres, "model/whitening": known.whitening}
        return Archive({"model": document}, arrays)


def no_delays() -> UserError:
    return UserError(
        tr("This model has no delays. Train one with “{option}”.", option=argument("delays"))
    )
