"""How well a model fits, in whichever picture suits the table."""

import math
from typing import Literal, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.background.tasks import LatestTask
from lmbp_gui.gui.plots.input_grid import InputGrid
from lmbp_gui.gui.plots.paper import on_paper
from lmbp_gui.gui.plots.plot import Plot
from lmbp_gui.gui.plots.ranges import Span, padded
from lmbp_gui.gui.plots.shades import by_class, diverging
from lmbp_gui.gui.plots.thinning import spread
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.marks import PART_SHAPES, Colour, LegendEntry
from lmbp_gui.model.model import Model

Kind = Literal["curve", "surface", "map", "scatter", "lanes"]
TITLES: dict[Kind, str] = {
    "curve": phrase("Fitted curve"),
    "surface": phrase("Fitted surface"),
    "map": phrase("Decision map"),
    "scatter": phrase("Predicted against actual"),
    "lanes": phrase("Rows by class"),
}
HELP: dict[Kind, str] = {
    "curve": phrase("The line is the network's output. The dots are the table's rows."),
    "surface": phrase(
        "The background is the network's output, and each dot has its row's true value. "
        "Where they have the same colour, the fit is good."
    ),
    "map": phrase(
        "The background is the class that the network picks, pale where it is unsure. "
        "Each dot has its row's true class."
    ),
    "scatter": phrase("Each dot is a row. The nearer it is to the line, the better it is fitted."),
    "lanes": phrase(
        "Each dot is a row, placed by how far the score of its true class leads the best other. "
        "Rows to the right of the line are classified correctly."
    ),
}
MOST_DOTS = 1200
_SHADES = 11
_MOST_NAMED_LANES = 12
_SLOW_MULTIPLICATIONS, _MOST_MULTIPLICATIONS = 3e7, 5e8
_NEURON_MULTIPLICATIONS = 80  # what a transfer function costs beside one weight


class _Rows(NamedTuple):
    inputs: Floats
    targets: Floats  # in the user's units
    classes: Indices
    parts: Indices
    rows: Indices  # in the table
    points: Floats  # the inputs in the user's units


class FitView(Plot):
    """Of a large table, an even sample of the rows is drawn. `compact` leaves out the axes."""

    def __init__(self, compact: bool = False) -> None:
        super().__init__(name="fit")
        self.compact = compact
        self.kind: Kind = "curve"
        self.dataset: Dataset | None = None
        self.grid: InputGrid | None = None
        self.target = self.rows_shown = 0
        self._model: Model | None = None
        self._outputs: Floats | None = None
        self.busy = False  # whether the last model's picture is still to come
        self._also: Indices = np.empty(0, int)
        self._relay = LatestTask(self)
        self._relay.done.connect(self._draw_outputs)
        if compact:
            self.hide_axes()

    @property
    def legend(self) -> list[LegendEntry]:
        if self.dataset is None:
            return []
        encoding, coloured = self.dataset.encoding, self.kind in ("map", "surface")
        colours: list[LegendEntry] = []
        if self.kind == "map":
            classes = encoding.classes[: len(theme.colours.classes)]
            colours = [(shortened(name, 16), at, "circle") for at, name in enumerate(classes)]
        elif self.kind == "surface":
            name = shortened(encoding.targets[self.target].name, 16)
            ends = zip(self._heights, ("negative", "positive"), strict=True)
            colours = [(f"{name} = {end:.3g}", colour, "circle") for end, colour in ends]
        parts: list[LegendEntry] = [
            (tr(PART_TITLES[part]), "muted" if coloured else part, PART_SHAPES[part])
            for part in self.dataset.parts
        ]
        return colours + parts if len(parts) > 1 or not coloured else colours

    def set_dataset(
        self,
        dataset: Dataset | None,
        target: int = 0,
        window: tuple[Span, Span] | None = None,
        table: Table | None = None,
    ) -> None:
        """`window` fixes the ranges of a curve or a map, which otherwise suit the rows.

        With the dataset's `table`, the dots lead to its rows.
        """
        self._relay.cancel()
        self._table, self._outputs, self.busy = table, None, False
        self.dataset, self.target, self._window, self._model = dataset, target, window, None
        self.keep_only()
        if dataset is None:
            self.grid = None
            return
        encoding = dataset.encoding
        self._rows = _sample(dataset, MOST_DOTS // 4 if self.compact else MOST_DOTS, self._also)
        self.rows_shown = len(self._rows.inputs)
        self._raw = self._rows.points
        spans = (window or tuple(map(padded, self._raw.T[:2])))[: len(encoding.inputs)]
        self.grid = InputGrid.over(encoding, spans)
        inputs = len(self.grid.spans) if self.grid else 0
        if encoding.classes:
            self.kind = "map" if inputs == 2 else "lanes"
        else:
            self.kind = ("scatter", "curve", "surface")[inputs]
        self._lay_out()

    def include(self, rows: Indices) -> None:
        """Keep these rows of the table in the sample."""
        self._also, model = rows[spread(len(rows), MOST_DOTS)], self._model
        if self.dataset and self.rows_shown < sum(len(s.rows) for s in self.dataset.parts.values()):
            self.set_dataset(self.dataset, self.target, self._window, self._table)
            self.show_model(model)

    def show_model(self, model: Model | None) -> None:
        """A model in the dataset's encoding."""
        self._model = model
        if model is None or self.dataset is None:
            return
        cost = sum(
            network.weight_count + _NEURON_MULTIPLICATIONS * sum(network.sizes[1:])
            for network, _ in model.members
        )
        if self.kind in ("surface", "map"):
            affordable = int((_MOST_MULTIPLICATIONS / cost) ** 0.5)
            self._use_grid(min(max(affordable, 16), 40 if self.compact else 64))
        inputs = self._inputs

        def outputs() -> Floats:
            with np.errstate(all="ignore"):
                return model.encoding.unscale(model.outputs(inputs))

        self.busy = True
        self._relay.request(outputs, slow=cost * len(inputs) > _SLOW_MULTIPLICATIONS)

    def restyle(self) -> None:
        super().restyle()
        if self.dataset:
            self._lay_out()
            if self._outputs is not None:
                self._draw_outputs(self._outputs)

    def _lay_out(self) -> None:
        assert self.dataset
        encoding, actual = self.dataset.encoding, self._rows.targets[:, self.target]
        names = list(map(variable_title, encoding.inputs[:2]))
        self._size = (3.5 if self.compact else 7.0) * (1 if self.rows_shown <= 300 else 0.75)
        self._inputs = self._rows.inputs
        self.y_axis.setTicks(None)
        if self.kind == "lanes":
            labels = tr("Lead of the true class"), ""
            self._lay_out_lanes(encoding.classes)
        elif self.kind == "scatter":
            target = variable_title(encoding.targets[self.target])
            labels = tr("Actual {name}", name=target), tr("Predicted {name}", name=target)
            span = padded(actual)
            self.set_ranges(span, span)
            self.line("ideal", span, span, "faint", 1)
        else:
            assert self.grid
            if self.kind == "curve":
                self._use_grid(160)
                labels = names[0], variable_title(encoding.targets[self.target])
                heights = self._window[1] if self._window else padded(actual, 0.12)
                self.set_ranges(self.grid.spans[0], heights)
                self._dots_by_part(self._raw[:, 0], actual)
            else:
                labels = names[0], names[1]
                self.set_ranges(self.grid.spans[0], self.grid.spans[1])
                self._dots_by_colour(actual)
        self.spare_titles = labels[0], labels[1] or tr("Actual class")
        self.legend_entries = self.legend
        if self.kind == "curve":
            self.legend_entries.append((tr("Network"), "text", "line"))
        if not self.compact:
            self.set_labels(*labels)

    def _use_grid(self, side: int) -> None:
        assert self.grid
        self._points = self.grid.points(side)
        self._inputs = self.grid.encoding.scale_inputs(self._points)

    def _lay_out_lanes(self, classes: tuple[str, ...]) -> None:
        scatter = np.random.default_rng(0).uniform(-0.33, 0.33, self.rows_shown)
        self._lanes = scatter - self._rows.classes
        lanes = 0.5 - len(classes), 0.5
        self.set_ranges((-1.25, 1.25), lanes)
        self.band("wrong", (-2, 0), lanes[0], lanes[1], "error", 0.06)
        self.rule("tie", x=0, dashed=False, colour="faint")
        named = spread(len(classes), _MOST_NAMED_LANES)
        self.y_axis.setTicks([[(-at, shortened(classes[at], 16)) for at in named]])
        if not self.compact:
            self.text("wrong word", -1.25, lanes[0], tr("wrong"), "error")

    def _dots_by_part(self, x: Floats, y: Floats) -> None:
        assert self.dataset
        for at, part in enumerate(self.dataset.parts):
            its = self._rows.parts == at
            self.dots(part, x[its], y[its], part, self._size, 0.75, shape=PART_SHAPES[part])
        self._place_rows(x, y)

    def _place_rows(self, x: Floats, y: Floats) -> None:
        if self._table:
            self.set_rows(self._table, self._rows.rows, x, y)

    def _dots_by_colour(self, actual: Floats) -> None:
        assert self.dataset
        colours: list[Colour]
        if self.kind == "map":
            colours = list(range(len(theme.colours.classes)))
            groups = np.where(self._rows.classes < 0, -1, self._rows.classes % len(colours))
        else:
            self._heights = float(actual.min()), float(actual.max())
            shades = diverging(np.linspace(-1, 1, _SHADES))
            colours = ["#" + shade.tobytes().hex() for shade in shades]
            groups = ((self._levels(actual) + 1) / 2 * (_SHADES - 1)).round().astype(int)
        usual: bool | str = "faint" if on_paper() else not self.compact
        for at, part in enumerate(self.dataset.parts):
            its, outline = self._rows.parts == at, "text" if part == "test" else usual
            for group in np.unique(groups[its & (groups >= 0)]).tolist():
                x, y = self._raw[its & (groups == group)].T
                self.dots(
                    (group, part), x, y, colours[group], self._size, 1, outline, PART_SHAPES[part]
                )
        self._place_rows(*self._raw.T)

    def _levels(self, heights: Floats) -> Floats:
        low, high = self._heights
        return 2 * (heights - low) / (high - low or 1.0) - 1

    def _draw_outputs(self, outputs: Floats) -> None:
        self._outputs, self.busy, predicted = outputs, False, outputs[:, self.target]
        if self.kind == "scatter":
            self._dots_by_part(self._rows.targets[:, self.target], predicted)
        elif self.kind == "lanes":
            own = np.arange(outputs.shape[1]) == self._rows.classes[:, None]
            lead = (outputs * own).sum(axis=1) - np.where(own, -np.inf, outputs).max(axis=1)
            # Squeezed, so that rows with a large lead stay in view without piling up.
            self._dots_by_part(
                lead.clip(-1, 1) + 0.2 * np.tanh(lead - lead.clip(-1, 1)), self._lanes
            )
        elif self.kind == "curve":
            self.line("fit", self._points[:, 0], predicted, "text", 1.6 if self.compact else 2.2)
        else:
            assert self.grid
            if self.kind == "map":
                pixels = by_class(outputs, 0.5)
            else:
                pixels = diverging(self._levels(predicted), 0.9)
            side = math.isqrt(len(pixels))
            x, y = self.grid.spans
            self.image("fit", pixels.reshape(side, side, 3), x, y)


def _sample(dataset: Dataset, most: int, also: Indices) -> _Rows:
    total, pieces = sum(len(samples.rows) for samples in dataset.parts.values()), []
    for at, samples in enumerate(dataset.parts.values()):
        count = len(samples.rows)
        rows = spread(count, max(count * most // total, 1))
        rows = np.union1d(rows, np.flatnonzero(np.isin(samples.rows, also)))
        classes = np.zeros_like(rows) if samples.classes is None else samples.classes[rows]
        targets = dataset.encoding.unscale(samples.targets[rows])
        taken, parts = samples.take(rows), np.full(len(rows), at)
        points = taken.points(dataset.encoding)
        pieces.append((taken.inputs, targets, classes, parts, taken.rows, points))
    return _Rows(*map(np.concatenate, zip(*pieces, strict=True)))
