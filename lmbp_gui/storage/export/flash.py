"""How much flash the C export takes on an 8-bit AVR, where every real number has four bytes."""

from lmbp_gui.data.formulas.tree import parts
from lmbp_gui.storage.export.arrays import missing_marks
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.spec import ModelSpec
from lmbp_gui.storage.export.steps import operations

MOST_AVR_WEIGHTS = 8191  # avr-gcc takes no array beyond 32,767 bytes
# With the library's arithmetic, as avr-gcc 5.4 -Os links it for an ATmega328P.
_CODE, _EXPONENTIALS, _INTERVAL, _CLASSES = 3200, 900, 1700, 400
_BAND, _INPUTS, _LOOP = 1050, 500, 600  # with delays
_A_PART, _A_FUNCTION = 20, 200  # of formulas and scales


def weight_count(spec: ModelSpec) -> int:
    """With those of the interval's network."""
    return sum(w.size + b.size for network in spec.all_networks for w, b, _ in network)


def table_bytes(spec: ModelSpec) -> int:
    inputs, outputs = len(spec.inputs), len(spec.outputs)
    size = 4 * weight_count(spec) + 12 * sum(map(len, spec.all_networks))
    size += 12 * inputs + 6 * (len(missing_marks(spec)) + 1) + 16 * len(spec.signals) + 28 * outputs
    size += spec.check_count * (5 * inputs + (12 if spec.model.gives_interval else 4) * outputs)
    if spec.noise:
        size += 2 * len(spec.noise.sources) + 4 * outputs
    if isinstance(spec, SeriesSpec):
        size += 2 * len(spec.taps) + (12 + 5 * spec.check_count) * outputs
        size += 4 * (spec.band.margins.size + outputs) if spec.band else 0
    return size


def flash_bytes(spec: ModelSpec) -> int:
    """The tables and the code, to within a kilobyte."""
    curved = bool(set(spec.transfers) - {"linear", "relu", "square"})
    extra = _EXPONENTIALS * curved + _INTERVAL * bool(spec.noise) + _CLASSES * bool(spec.classes)
    trees = [*(step.tree for step in spec.steps), *spec.answers.values()]
    if isinstance(spec, SeriesSpec):
        extra += _BAND * bool(spec.band) + _INPUTS * bool(spec.inputs)
        # The compiler leaves out the loops that run only once.
        extra += _LOOP * sum(len(each) > 1 for each in (spec.inputs, spec.outputs, spec.networks))
        trees += spec.readings.values()
    extra += _A_PART * sum(len(list(parts(tree))) for tree in trees)
    extra += _A_FUNCTION * len(operations(*trees) & {"log", "log10", "sin", "cos", "tan", "^"})
    return table_bytes(spec) + _CODE + extra
