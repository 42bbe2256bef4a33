"""Ready experiments on the generated tables."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data import examples as tables
from lmbp_gui.data.table import Table
from lmbp_gui.training.experiment import Experiment


@dataclass(frozen=True)
class Example:
    title: str
    make_table: Callable[[], Table]
    values: dict[str, Any]  # by the paths of `Experiment.with_value`
    weights: dict[str, tuple[float, ...]] = field(default_factory=dict)  # Design's start and frozen
    targets: tuple[int, ...] = ()
    to_draw_on: bool = False


_ALL_ROWS = {"split.shares": (100, 0, 0)}
_AS_IN_THE_BOOK = {"scale": False, **_ALL_ROWS}

EXAMPLES = {
    "sine": Example(phrase("Noisy sine (generated)"), tables.sine, {"design.sizes": (8,)}),
    "surface": Example(phrase("2-D surface (generated)"), tables.surface, {"design.sizes": (12,)}),
    "xor": Example(
        phrase("XOR (generated)"), tables.xor, {"design.sizes": (5, 3), "rules.goal": 0.001}
    ),
    "spirals": Example(
        phrase("Two spirals (generated)"),
        tables.spirals,
        {"design.sizes": (14, 10), "rules.goal": 0.001, "rules.patience": 40},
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


def example(name: str) -> tuple[Table, Experiment]:
    """One of the generated tables, with an experiment that suits it."""
    if name not in EXAMPLES:
        known = ", ".join(EXAMPLES)
        raise UserError(
            tr("There is no example “{name}”. Choose from: {known}.", name=name, known=known)
        )
    chosen = EXAMPLES[name]
    table = chosen.make_table()
    experiment = Experiment.for_table(table, chosen.targets)
    for path, value in chosen.values.items():
        experiment = experiment.with_value(path, value)
    return table, experiment.changed(design=experiment.design.changed(**chosen.weights))
