"""A model from a `.lmbp` file, checked so that whatever loads can also predict."""

import numpy as np
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat

from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.network import Network
from lmbp_gui.core.settings import Settings
from lmbp_gui.data.dynamics.delays import LONGEST_DELAY
from lmbp_gui.data.dynamics.settings import Delays
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.formulas.parsing import stored_tree
from lmbp_gui.data.formulas.tree import columns_in
from lmbp_gui.data.origin import Origin
from lmbp_gui.data.variable import MOST_CATEGORIES
from lmbp_gui.files.archive import Archive
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.familiarity import Familiarity
from lmbp_gui.model.interval import Interval
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.checking import require, vector
from lmbp_gui.training.design import MOST_HIDDEN_LAYERS


class _Shape(Settings):
    sizes: tuple[int, ...] = Field(max_length=MOST_HIDDEN_LAYERS + 2)
    transfers: tuple[str, ...] = Field(fail_fast=True)


class _Interval(_Shape):
    sources: tuple[NonNegativeInt, ...] = Field(fail_fast=True)
    spread_gain: tuple[NonNegativeFloat, ...] = Field(fail_fast=True)


class _Familiarity(Settings):
    signals: tuple[NonNegativeInt, ...] = Field(min_length=1, fail_fast=True)
    limit: PositiveFloat


class _Dynamics(Settings):
    delays: Delays
    input_delays: Delays
    timing: Timing
    horizon: int | None = Field(None, ge=1, le=LONGEST_DELAY)


class _Stored(Settings):
    encoding: Encoding
    members: tuple[_Shape, ...] = Field(min_length=1, fail_fast=True)
    interval: _Interval | None = None
    familiarity: _Familiarity | None = None
    remark: str = ""
    origin: Origin | None = None
    recipe: str = ""
    dynamics: _Dynamics | None = None


def model_from(archive: Archive) -> Model:
    stored = _Stored.model_validate(archive.document["model"])
    inputs, outputs = ends = _signal_counts(stored.encoding)
    if stored.dynamics:
        return _with_delays(stored, stored.dynamics, archive)
    require(inputs, "encoding")
    members = [
        _member(shape, archive, f"model/{at}", ends) for at, shape in enumerate(stored.members)
    ]
    margins = familiarity = None
    if its := stored.interval:
        noise = _member(its, archive, "model/noise", (len(its.sources), outputs))
        sound = max(its.sources) < inputs + outputs and len(its.spread_gain) == outputs
        require(sound and not stored.encoding.classes, "interval")
        margins = Interval(its.sources, *noise, its.spread_gain)
    if known := stored.familiarity:
        centres, whitening = (archive.arrays[f"model/{name}"] for name in ("centres", "whitening"))
        count, width = len(centres), len(known.signals)
        shaped = (centres.shape, whitening.shape) == ((count, width), (count, width, width))
        require(count and shaped and max(known.signals) < inputs, "familiarity")
        require(np.isfinite([centres.sum(), *np.linalg.slogdet(whitening)[1]]).all(), "familiarity")
        familiarity = Familiarity(known.signals, centres, whitening, known.limit)
    about = stored.remark, stored.origin, stored.recipe
    return Model(stored.encoding, tuple(members), margins, familiarity, *about)


def _with_delays(stored: _Stored, its: _Dynamics, archive: Archive) -> DynamicModel:
    encoding, band = stored.encoding, None
    loop = its.timing.loop(encoding, its.delays, its.input_delays)
    linear = all(shape.transfers[-1:] == ("linear",) for shape in stored.members)
    require(linear and not encoding.classes and 0 not in its.delays, "dynamics")
    require(bool(loop.input_delays) == bool(encoding.inputs), "dynamics")
    members = tuple(
        _member(shape, archive, f"model/{at}", (loop.width, loop.outputs), ShortcutNetwork)
        for at, shape in enumerate(stored.members)
    )
    if (margins := archive.arrays.get("model/band")) is not None:
        shaped = margins.dtype == np.float64 and margins.shape[1:] == (loop.outputs,)
        require(shaped and margins.size and (margins > 0).all() and margins.max() < np.inf, "band")
        band = Band(margins)
    return DynamicModel(
        encoding,
        members,
        remark=stored.remark,
        origin=stored.origin,
        recipe=stored.recipe,
        loop=loop,
        timing=its.timing,
        horizon=its.horizon,
        band=band,
    )


def _member(
    shape: _Shape, archive: Archive, name: str, ends: tuple[int, int], kind: type[Network] = Network
) -> Member:
    network = kind(shape.sizes, shape.transfers)
    require((network.sizes[0], network.sizes[-1]) == ends, "sizes")
    weights = vector(archive.arrays, name, np.float64, network.weight_count)
    return Member(network, network.check_weights(weights))


def _signal_counts(encoding: Encoding) -> tuple[int, int]:
    """How many inputs and outputs a sound encoding gives a network."""
    require(encoding.targets, "encoding")
    for side in (encoding.inputs + encoding.derived, encoding.targets):
        require(len({variable.name for variable in side}) == len(side), "encoding")
        for variable in side:
            count = len(set(variable.categories))
            require(count == len(variable.categories) == len(variable.shares), variable.name)
            require(count <= MOST_CATEGORIES and variable.low <= variable.high, variable.name)
            ends = variable.on_scale(np.array([variable.low, variable.high]))
            require(np.isfinite(ends).all() and not (count and variable.scale), variable.name)
    if any(target.categories for target in encoding.targets):
        require(len(encoding.targets) == 1, "targets")
    if encoding.table_names:
        raw_targets = [target for target in encoding.targets if not target.formula]
        targets = encoding.classes if encoding.class_columns else [t.name for t in raw_targets]
        used = [*(variable.name for variable in encoding.inputs), *targets]
        require(len(set(used).intersection(encoding.table_names)) == len(used), "table_names")
    numbers = {variable.name for variable in encoding.inputs if not variable.categories}
    require(all(mixture and numbers >= set(mixture) for mixture in encoding.mixtures), "mixtures")
    used_up = {name for each in encoding.derived for name in columns_in(stored_tree(each.formula))}
    unfed = {variable.name for variable in encoding.inputs if variable.only_in_formulas}
    require(numbers >= used_up >= unfed and not any(v.formula for v in encoding.inputs), "derived")
    require(all(columns_in(v.expression) and not v.categories for v in encoding.derived), "derived")
    for relation in encoding.relations:
        named = numbers >= set(relation.names) and len(relation.names) == len(relation.factors) > 0
        require(named, "relations")
    require(all(target.gain for target in encoding.targets), "gain")
    return encoding.signal_count, sum(target.width for target in encoding.targets)
