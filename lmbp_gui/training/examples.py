"""Ready experiments on the generated tables."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from lmbp_gui.core.arguments import given
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data import examples as tables
from lmbp_gui.data.sample import Sample
from lmbp_gui.data.table import Table
from lmbp_gui.training.experiment import Experiment


@dataclass(frozen=True)
class Example:
    title: str
    make_table: Callable[..., Table]  # from a `Sample`, if it has one
    values: dict[str, Any]  # by the paths of `Experiment.with_value`
    weights: dict[str, tuple[float, ...]] = field(default_factory=dict)  # Design's start and frozen
    targets: tuple[int, ...] = ()
    to_draw_on: bool = False
    usual: tuple[int, float] | None = None  # the rows and the noise, where they may be chosen
    dynamics: dict[str, Any] | None = None

    def table(self, **changes: Any) -> Table:
        """With any changes to its usual `Sample`."""
        if self.usual:
            rows, noise = self.usual
            sample = Sample(rows=rows, noise=noise).changed(**changes)
            return replace(self.make_table(sample), sample=sample)
        if changes:
            raise UserError(tr("This example's rows are fixed. It takes no rows, noise or seed."))
        return self.make_table()


_ALL_ROWS = {"split.shares": (100, 0, 0)}
_AS_IN_THE_BOOK = {"scale": False, **_ALL_ROWS}

EXAMPLES = {
    "sine": Example(
        phrase("Noisy sine (generated)"), tables.sine, {"design.sizes": (8,)}, usual=(120, 0.1)
    ),
    "surface": Example(
        phrase("2-D surface (generated)"),
        tables.surface,
        {"design.sizes": (12,)},
        usual=(500, 0.03),
    ),
    "blobs": Example(
        phrase("Two blobs (generated)"),
        tables.blobs,
        {"design.sizes": (2,), "rules.goal": 0.001},
        usual=(200, 0.25),
    ),
    "circles": Example(
        phrase("Two circles (generated)"),
        tables.circles,
        {"design.sizes": (4,), "rules.goal": 0.001},
        usual=(240, 0.08),
    ),
    "moons": Example(
        phrase("Two moons (generated)"),
        tables.moons,
        {"design.sizes": (5,), "rules.goal": 0.001},
        usual=(240, 0.12),
    ),
    "xor": Example(
        phrase("XOR (generated)"),
        tables.xor,
        {"design.sizes": (5, 3), "rules.goal": 0.001},
        usual=(240, 0),
    ),
    "spirals": Example(
        phrase("Two spirals (generated)"),
        tables.spirals,
        {"design.sizes": (14, 10), "rules.goal": 0.001, "rules.patience": 40},
        usual=(400, 0.018),
    ),
    "engine": Example(
        phrase("Engine faults, after Wang and Xu (generated)"),
        tables.engine,
        {
            "design.sizes": (9, 15),
            "design.transfer": "logistic",
            "design.output": "linear",
            "rules.goal": 0.1,
        },
        usual=(200, 1),
    ),
    "catalyst": Example(
        phrase("Catalyst yields, after Tao and Fang (generated)"),
        tables.catalyst,
        {
            "design.sizes": (6,),
            "design.transfer": "logistic",
            "rules.goal": 0.001,
            "split.shares": (80, 0, 20),
        },
        targets=(5, 6, 7),
        usual=(25, 0),
    ),
    "tank": Example(
        phrase("Water tank, with delays (generated)"),
        tables.tank,
        {"design.sizes": (4,)},
        usual=(1200, 0.03),
        dynamics={"delays": (1, 2), "input_delays": (1, 2)},
    ),
    "sales": Example(
        phrase("Daily sales, to forecast (generated)"),
        tables.sales,
        {"design.sizes": (2,), "algorithm": "bayes", "rules.epochs": 60},
        usual=(365, 5),
        dynamics={"delays": (1, 7, 8), "horizon": 14, "season": 7, "trend": True},
    ),
    "drawing": Example(
        phrase("Draw your own curve"),
        tables.drawing,
        {"design.sizes": (10,), "algorithm": "bayes", "rules.epochs": 150, **_ALL_ROWS},
        to_draw_on=True,
    ),
    "drawing-classes": Example(
        phrase("Draw your own classes"),
        tables.drawing_classes,
        {"design.sizes": (8,), "rules.goal": 0.01, "rules.epochs": 150, **_ALL_ROWS},
        to_draw_on=True,
    ),
    "textbook-bp": Example(
        phrase("Textbook: one backpropagation step (generated)"),
        tables.textbook_bp,
        {
            "design.sizes": (2,),
            "design.transfer": "logistic",
            "algorithm": "bp",
            "algorithm.rate": 0.1,
            **_AS_IN_THE_BOOK,
        },
        {"start": (-0.27, -0.41, -0.48, -0.13, 0.09, -0.17, 0.48)},
    ),
    "textbook-lm": Example(
        phrase("Textbook: one LM epoch (generated)"),
        tables.textbook_lm,
        {"design.sizes": (1,), "design.transfer": "square", **_AS_IN_THE_BOOK},
        {"start": (1, 0, 2, 1)},
    ),
    "textbook-surface": Example(
        phrase("Textbook: an error surface of two weights (generated)"),
        tables.textbook_surface,
        {
            "design.sizes": (2,),
            "design.transfer": "logistic",
            "design.output": "logistic",
            **_AS_IN_THE_BOOK,
        },
        {"start": (-2, 10, -5, 5, -3, 1, -1), "frozen": (1, 2, 3, 5, 6)},
    ),
}


def example(
    name: str, rows: int | None = None, noise: float | None = None, seed: int | None = None
) -> tuple[Table, Experiment]:
    """One of the generated tables, with an experiment that suits it.

    `noise` is a standard deviation, and each `seed` gives a new sample of the same kind.
    """
    if name not in EXAMPLES:
        known = ", ".join(EXAMPLES)
        raise UserError(
            tr("There is no example “{name}”. Choose from: {known}.", name=name, known=known)
        )
    chosen = EXAMPLES[name]
    table = chosen.table(**given(rows=rows, noise=noise, seed=seed))
    experiment = Experiment.for_table(table, chosen.targets)
    if chosen.dynamics:
        experiment = experiment.with_dynamics(table, **chosen.dynamics)
    for path, value in chosen.values.items():
        experiment = experiment.with_value(path, value)
    return table, experiment.changed(design=experiment.design.changed(**chosen.weights))
