"""A model as plain steps and tables, which every format writes out in its own way."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.formulas.tree import Tree
from lmbp_gui.data.reading.spelling import MissingMarks
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export.options import ExportOptions
from lmbp_gui.storage.export.spellings import respelt
from lmbp_gui.storage.export.steps import steps_of

PRECISION = 1e-9
CHECK_ROWS = 5

STEPS = (
    "1. Each input gives signals: a number gives itself, and a category gives 1 for its own signal "
    "and 0 for its others. A missing number, a missing mark or an unknown category gives the fill.",
    "2. a = (signals - signal centre) * signal gain.",
    "3. In each network, layer by layer: a = transfer(W a + b).",
    "4. Transfers of n: tanh(n), logistic 1 / (1 + exp(-n)), linear n, relu max(n, 0), "
    "gaussian exp(-n^2), square n^2, softmax exp(n) / sum(exp(n)).",
    "5. outputs = mean of the networks' last a / output gain + output centre. "
    "An output below its floor becomes the floor, and one above its ceiling the ceiling.",
    "6. With classes, each output is the score of one class, and the first highest wins.",
    "7. With a noise network there is a 90 % interval. Join the a of step 2 and the mean of the "
    "networks' last a, and feed the noise network the values at its sources, which are places "
    "from 0. It gives n for each output, as in step 3.",
    "8. margin = hypot(exp(n), spread gain * s) / output gain, where s is the standard deviation "
    "of the networks' last a, dividing by their count. The interval's ends are the outputs of "
    "step 5 minus and plus the margin, again kept within floor and ceiling.",
    "A label that is neither a category nor a gap, such as NA, is compared as a number if it is a "
    "plain decimal, or else in Unicode NFKC, case-folded, with underscores as spaces and single "
    "spaces between words. Of several categories that then match, the last counts.",
    "A column's low and high are its training range. Predictions outside it are guesses.",
    "The check rows are made up. They are not from the training table.",
)

SHAPING_STEPS = (
    "Before step 1, each missing number takes its input's fill. Then each formula in turn adds a "
    "number to the row, in which x0, x1... are places. It takes its own fill if any part of it has "
    "no finite value. A signal's input is a place in that longer row. log is to base e.",
    "Where an output has an answer, steps 5 and 8 give values on its scale. The answer is the "
    "formula that turns each of them, as x, into the target's own units.",
)

Cell = float | str | None


class Field(NamedTuple):
    """A raw column. Where only numbers can be passed, a category goes by its code."""

    name: str
    low: float
    high: float
    categories: tuple[str, ...]
    codes: tuple[float, ...]
    numbered: bool  # every category is a number, and so is its own code
    missing_numbers: tuple[float, ...]  # declared stand-ins, such as -999
    missing_words: frozenset[str]  # in lower case
    fill: float  # of a number

    @classmethod
    def of(cls, variable: Variable) -> "Field":
        numbers = [label_number(label) for label in variable.categories]
        numbered = bool(numbers) and len(set(numbers) - {None}) == len(numbers)
        codes = [n for n in numbers if n is not None] if numbered else range(len(numbers))
        marks = MissingMarks(variable.missing_marks)
        return cls(
            variable.name,
            float(min(codes, default=variable.low)),
            float(max(codes, default=variable.high)),
            variable.categories,
            tuple(map(float, codes)),
            numbered,
            () if numbers else tuple(sorted(v for v in marks.values if v is not None)),
            marks.words,
            variable.typical,
        )

    def number(self, cell: Cell) -> float:
        if isinstance(cell, str):
            return self.codes[self.categories.index(cell)]
        return math.nan if cell is None else cell


class Signal(NamedTuple):
    """One number that the networks receive."""

    name: str
    input: int  # a place among the inputs, followed by the steps
    category: str | None
    code: float  # NaN for a number
    fill: float
    centre: float
    gain: float


class Output(NamedTuple):
    """A target, or the score of one class."""

    name: str
    centre: float
    gain: float
    floor: float  # infinite where there is no such bound
    ceiling: float
    answer: Tree | None  # from its scale, as x, to its own units

    @classmethod
    def of(cls, name: str, target: Variable) -> "Output":
        floor = -math.inf if target.floor is None else target.floor
        ceiling = math.inf if target.ceiling is None else target.ceiling
        return cls(
            name,
            target.centre,
            target.gain,
            floor,
            ceiling,
            target.answer("x") if target.scale else None,
        )


class LayerSpec(NamedTuple):
    weights: Floats  # one row per neuron
    biases: Floats
    transfer: str


class NoiseSpec(NamedTuple):
    """What the 90 % interval is made from, as steps 7 and 8 say."""

    sources: tuple[int, ...]
    layers: list[LayerSpec]
    spread_gain: tuple[float, ...]


class Checks(NamedTuple):
    """Made-up rows, and what the app gives for them."""

    rows: list[list[Cell]]
    respelt: list[list[Cell]]  # the same rows with categories in other cases, spacing and widths
    numbers: Floats  # the same rows with codes for categories and NaN for gaps
    outputs: Floats
    predictions: list[list[float | str]]
    ends: dict[str, Floats]  # "low" and "high", if there is an interval
    sizes: Floats  # one per output, for its ends too

    @property
    def tolerances(self) -> Floats:
        return PRECISION * self.sizes


class ModelSpec:
    def __init__(
        self,
        model: Model,
        progress: Progress = no_progress,
        options: ExportOptions | None = None,
        encoding: Encoding | None = None,
    ) -> None:
        self.options = options or ExportOptions()
        self.algorithm = model.origin.algorithm if model.origin else ""
        self.progress = progress  # for slow formats to call as they go
        self.model = model
        self.encoding = encoding = encoding or model.encoding
        self.inputs = [Field.of(variable) for variable in encoding.inputs]
        self.targets = [Field.of(variable) for variable in encoding.targets]
        self.given = self.inputs  # all that a caller passes
        self.classes = encoding.classes
        self.steps, places = steps_of(encoding)
        self.signals = list(self._signals(places))
        self.outputs = [
            Output.of(name, target)
            for target in encoding.targets
            for name in target.categories or (target.name,)
        ]
        self.networks = [_layers(*member) for member in model.members]
        self.noise: NoiseSpec | None = None
        if margins := model.margins:
            layers = _layers(margins.network, margins.weights)
            self.noise = NoiseSpec(margins.sources, layers, margins.spread_gain)

    def _signals(self, places: dict[str, int]) -> Iterator[Signal]:
        for variable in self.encoding.fed:
            scaling, at = (variable.centre, variable.gain), places[variable.name]
            if at >= len(self.inputs):
                step = self.steps[at - len(self.inputs)]
                yield Signal(step.name, at, None, math.nan, step.fill, *scaling)
                continue
            for name, category, code, fill in zip(
                variable.signal_names,
                self.inputs[at].categories or (None,),
                self.inputs[at].codes or (math.nan,),
                variable.shares or (variable.typical,),
                strict=True,
            ):
                yield Signal(name, at, category, code, float(fill), *scaling)

    def signals_of(self, place: int) -> list[int]:
        """Those that come straight from this input or step."""
        return self._signals_by_place.get(place, [])

    @cached_property
    def _signals_by_place(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for at, signal in enumerate(self.signals):
            found.setdefault(signal.input, []).append(at)
        return found

    @property
    def formula_count(self) -> int:
        """The first steps are formula columns, and the rest are scales."""
        return len(self.encoding.derived)

    @property
    def step_inputs(self) -> list[int]:
        """The places of the inputs that steps use."""
        return sorted({at for step in self.steps for at in step.places if at < len(self.inputs)})

    @property
    def answers(self) -> dict[int, Tree]:
        return {at: each.answer for at, each in enumerate(self.outputs) if each.answer}

    @property
    def shaped(self) -> bool:
        return bool(self.steps or self.answers)

    @property
    def version(self) -> int:
        """Of the layouts of json, csv and npz. A reader of 1 would miss the formulas and scales."""
        return 2 if self.shaped else 1

    @property
    def about(self) -> tuple[str, ...]:
        return STEPS + SHAPING_STEPS * self.shaped

    @property
    def all_networks(self) -> list[list[LayerSpec]]:
        """The members, and then any noise network."""
        return [*self.networks, self.noise.layers] if self.noise else self.networks

    @property
    def transfers(self) -> list[str]:
        """Those in use."""
        return sorted({layer.transfer for network in self.all_networks for layer in network})

    @property
    def check_count(self) -> int:
        return CHECK_ROWS

    @cached_property
    def check_rows(self) -> list[list[Cell]]:
        """Four rows within the training range, and a fifth with every other input missing."""
        dice = np.random.default_rng(0)
        columns = [made_up(field, dice, CHECK_ROWS) for field in self.inputs]
        for column in columns[::2]:
            column[-1] = None
        return [list(row) for row in zip(*columns, strict=True)]

    @cached_property
    def filled_rows(self) -> list[list[Cell]]:
        """The check rows, with a gap only where an input takes its fill."""
        return self.check_rows

    @cached_property
    def check_signals(self) -> Floats:
        return self.model.encode(self.check_rows)

    def numbers(self, rows: list[list[Cell]]) -> Floats:
        return np.array([list(map(Field.number, self.inputs, row)) for row in rows])

    def _check_outputs(self) -> tuple[Floats, tuple[Floats, ...]]:
        """The scaled outputs, and any interval's ends."""
        inputs = self.check_signals
        return self.model.outputs(inputs), self.model.interval_of(inputs)[1:] if self.noise else ()

    def disturbed(self, members: Sequence[Member], inputs: Floats, shares: Floats) -> Floats:
        """Each member's outputs for these signals. Any measured targets are off by `shares`."""
        return replace(self.model, members=tuple(members)).member_outputs(inputs)

    @cached_property
    def checks(self) -> Checks:
        rows, encoding = self.check_rows, self.encoding
        with np.errstate(all="ignore"):
            scaled, pair = self._check_outputs()
            outputs = encoding.predicted(scaled)
        ends = dict(zip(("low", "high"), pair, strict=False))
        results = np.vstack([outputs, *ends.values()])
        # A bound would hide an overflow of the networks.
        if not (np.isfinite(scaled).all() and np.isfinite(results).all()):
            raise UserError(tr("This model's outputs overflow. Train it again before exporting."))
        sizes = np.maximum(np.abs(results).max(axis=0), encoding.unscale_errors(np.ones(1)))
        predictions = encoding.decode(scaled).tolist()
        others = [
            [
                respelt(variable, cell, at - 1) if at and isinstance(cell, str) else cell
                for variable, cell in zip(encoding.inputs, row, strict=True)
            ]
            for at, row in enumerate(rows)
        ]
        return Checks(rows, others, self.numbers(rows), outputs, predictions, ends, sizes)


def label_number(label: str) -> float | None:
    try:
        number = float(label)
    except ValueError:
        return None
    return number if math.isfinite(number) and label.isascii() and "_" not in label else None


def _layers(network: Network, weights: Floats) -> list[LayerSpec]:
    pairs = zip(network.layers(weights), network.transfers, strict=True)
    return [LayerSpec(*arrays, transfer) for arrays, transfer in pairs]


def made_up(field: Field, dice: np.random.Generator, count: int, edge: float = 0.1) -> list[Cell]:
    """Numbers keep this share of the range away from its `edge`s."""
    if field.categories:
        labels = [field.categories[place] for place in dice.permutation(len(field.categories))]
        labels.sort(key=lambda label: not re.search("[A-Za-z]", label))  # these can be respelt
        return list(islice(cycle(labels), count))
    if field.low == field.high:
        return [field.low] * count
    decimals = 3 - math.floor(math.log10(field.high - field.low))
    shares = dice.uniform(edge, 1 - edge, count).tolist()
    values = (round(field.low + share * (field.high - field.low), decimals) for share in shares)
    return [None if value in field.missing_numbers else value for value in values]
