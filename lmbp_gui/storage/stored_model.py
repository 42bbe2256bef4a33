"""A model from a `.lmbp` file, checked so that whatever loads can also predict."""

import numpy as np
from pydantic import Field, NonNegativeFloat

from lmbp_gui.core.network import Network
from lmbp_gui.core.settings import Settings
from lmbp_gui.data.encoding import MOST_CATEGORIES, Encoding
from lmbp_gui.files.archive import Archive
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.checking import require, vector
from lmbp_gui.training.design import MOST_HIDDEN_LAYERS


class _Shape(Settings):
    sizes: tuple[int, ...] = Field(max_length=MOST_HIDDEN_LAYERS + 2)
    transfers: tuple[str, ...] = Field(fail_fast=True)


class _Stored(Settings):
    encoding: Encoding
    members: tuple[_Shape, ...] = Field(min_length=1, fail_fast=True)
    interval_base: tuple[NonNegativeFloat, ...] = Field((), fail_fast=True)
    interval_gain: tuple[NonNegativeFloat, ...] = Field((), fail_fast=True)


def model_from(archive: Archive) -> Model:
    stored = _Stored.model_validate(archive.document["model"])
    encoding = stored.encoding
    ends = _signal_counts(encoding)
    members = []
    for at, shape in enumerate(stored.members):
        network = Network(shape.sizes, shape.transfers)
        require((network.sizes[0], network.sizes[-1]) == ends, "sizes")
        weights = vector(archive.arrays, f"model/{at}", np.float64, network.weight_count)
        members.append(Member(network, network.check_weights(weights)))
    lengths = {len(stored.interval_base), len(stored.interval_gain)}
    require(lengths == {0} or (lengths == {ends[1]} and not encoding.classes), "interval_base")
    return Model(encoding, tuple(members), stored.interval_base, stored.interval_gain)


def _signal_counts(encoding: Encoding) -> tuple[int, int]:
    """How many inputs and outputs a sound encoding gives a network."""
    require(encoding.inputs and encoding.targets, "encoding")
    for side in (encoding.inputs, encoding.targets):
        require(len({variable.name for variable in side}) == len(side), "encoding")
        for variable in side:
            count = len(set(variable.categories))
            require(count == len(variable.categories) == len(variable.shares), variable.name)
            require(count <= MOST_CATEGORIES and variable.low <= variable.high, variable.name)
    if any(target.categories for target in encoding.targets):
        require(len(encoding.targets) == 1, "targets")
    if encoding.table_names:
        targets = encoding.classes if encoding.class_columns else [t.name for t in encoding.targets]
        used = [*(variable.name for variable in encoding.inputs), *targets]
        require(len(set(used).intersection(encoding.table_names)) == len(used), "table_names")
    numbers = {variable.name for variable in encoding.inputs if not variable.categories}
    require(all(mixture and numbers >= set(mixture) for mixture in encoding.mixtures), "mixtures")
    require(all(target.gain for target in encoding.targets), "gain")
    return encoding.signal_count, sum(target.width for target in encoding.targets)
