"""A trained model. It holds none of the rows that it learnt from."""

from lmbp_gui.files.archive import Archive
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.model.optimiser import goal
from lmbp_gui.model.predictor import Predictor


class Model(Predictor):
    """One network or an ensemble, with its scaling. It takes raw rows, and answers in raw units.

    `rows` may be a file's path, a Table, a data frame, a dict or a list of dicts, all matched by
    name; or one raw row or a sequence of them, in the order of `input_names`. None and NaN stand
    for a missing value.
    """

    optimise = goal.optimise

    def save(self, path: PathLike, overwrite: bool = False) -> None:
        """Write a `.lmbp` file, which `load` reads."""
        self.to_archive().write(path, overwrite)

    def to_archive(self) -> Archive:
        document = {
            "encoding": self.encoding.model_dump(mode="json"),
            "members": [
                {"sizes": network.sizes, "transfers": network.transfers}
                for network, _ in self.members
            ],
            "interval_base": self.interval_base,
            "interval_gain": self.interval_gain,
        }
        arrays = {f"model/{at}": member.weights for at, member in enumerate(self.members)}
        return Archive({"model": document}, arrays)
