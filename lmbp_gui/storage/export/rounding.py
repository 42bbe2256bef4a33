"""What single precision does to a model."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import parts
from lmbp_gui.data.rows import input_columns
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export.spec import Field, ModelSpec

_ROUNDING = 2.0**-24
_TRIALS = 8
_LEAST_TOLERANCE = 1e-5  # of a result's size
_SAFETY = 10
_NOTICEABLE = 1e-3  # of a target's range
# An input's range must square, or multiply by a weight, without leaving single precision.
_LARGEST = 1e30


def single_tolerances(spec: ModelSpec) -> Floats:
    """One for each output, and for its interval's ends."""
    return _LEAST_TOLERANCE * spec.checks.sizes + _SAFETY * _drift(spec, ends=True)


def single_note(spec: ModelSpec) -> str:
    """Refuses a model that single precision cannot hold, and warns of one that it blurs."""
    encoding = spec.encoding
    for variable in encoding.inputs + encoding.derived + encoding.targets:
        field = Field.of(variable)
        numbers = (abs(part) for part in parts(variable.expression) if isinstance(part, float))
        too_large = max(abs(field.low), abs(field.high), variable.gain, *numbers) > _LARGEST
        if too_large or len(np.unique(np.array(field.codes, np.float32))) < len(field.codes):
            raise UserError(
                tr(
                    "Single precision cannot hold the values of “{name}”. Export in double.",
                    name=field.name,
                )
            )
    spans = [1.0] * len(spec.classes) or [f.high - f.low or np.inf for f in spec.targets]
    drift = _drift(spec)
    if (shares := drift / spans).max() < _NOTICEABLE:
        return ""
    return tr(
        "Single precision keeps 7 digits, which can shift “{name}” by about {amount:.2g}. "
        "If that matters, export in double.",
        name=spec.outputs[int(shares.argmax())].name,
        amount=drift[shares.argmax()],
    )


def _drift(spec: ModelSpec, ends: bool = False) -> Floats:
    """How far each output moves on the check rows, when every number is off by a rounding."""
    encoding, inputs, dice = spec.encoding, spec.check_signals, np.random.default_rng(0)

    def error(values: Floats) -> Floats:
        return values * dice.choice((-_ROUNDING, _ROUNDING), values.shape)

    # An input is rounded before its centre is taken off, which costs a time stamp its digits.
    points = encoding.points(input_columns(encoding, spec.filled_rows)) if spec.inputs else inputs
    ones = np.ones_like(spec.checks.outputs)
    exact, shifts = spec.disturbed(spec.model.members, inputs, 0 * ones), []
    for _ in range(_TRIALS):
        members = [Member(net, weights + error(weights)) for net, weights in spec.model.members]
        rounded = encoding.scale_inputs(points + error(points)) if spec.inputs else inputs
        moved = spec.disturbed(members, rounded + error(inputs), error(ones))
        shifts.append(np.abs(moved - exact).mean(axis=0))
    largest = np.abs(spec.checks.outputs).max(axis=0)
    mean, shift = exact.mean(axis=0), np.max(shifts, axis=(0, 1))
    if ends and (margins := spec.model.margins):  # a width may depend steeply on the output
        moves = margins.noise(inputs, mean + shift) - margins.noise(inputs, mean)
        shift = shift + np.abs(moves)
    drift: Floats = (encoding.unscale(mean + shift) - encoding.unscale(mean)).max(axis=0)
    return drift + _ROUNDING * largest
