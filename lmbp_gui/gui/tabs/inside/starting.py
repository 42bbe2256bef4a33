"""Ways to give the run another start: a textbook's set-up, or weights of the user's choice."""

from collections.abc import Iterable

from PySide6.QtWidgets import QPushButton

from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, prepared
from lmbp_gui.gui.widgets import button
from lmbp_gui.training.examples import example


def textbook_button(studio: Studio, name: str, text: str) -> QPushButton:
    """These examples have a few rows, so they are ready at once."""
    return button(text, lambda: studio.install(prepared(Work(*example(name)))), "book-open-variant")


def start_run_from(studio: Studio, weights: Iterable[float]) -> None:
    if experiment := studio.experiment:
        design = experiment.design.changed(start=tuple(map(float, weights)))
        if design == experiment.design:
            studio.reset()
        else:
            studio.change(design=design)
