"""The live prediction, with its interval or class scores, and any doubts."""

import numpy as np
from PySide6.QtWidgets import QFrame

from lmbp_gui.core.text import tr
from lmbp_gui.gui.tabs.predict.answer import Answer
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, ElidedLabel, Label, column, row
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable, figure
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Prediction

_MOST_LINES = 5


class PredictionCard(Card):
    def __init__(self) -> None:
        self.name, self.value = ElidedLabel("", "muted"), ElidedLabel("", "figure")
        self.interval, self.warning = Label("", "muted"), Label("", "warning", wrap=True)
        self.grid = TextTable(tr("Prediction"), headed=False)
        self._caution = QFrame()
        self._caution.setProperty("role", "caution")
        self._caution.setLayout(row(self.warning, margin=7))
        headline = column(self.name, self.value, self.interval, spacing=0)
        super().__init__(tr("Prediction"), headline, self.grid, self._caution)
        theme.follow(self, self._fit_grid)

    def show_refusal(self, cause: str) -> None:
        """No number is left standing that the inputs on show do not give."""
        self.value.setText("–")
        self.interval.setText("")
        self.grid.fill_rows([], [])
        self._warn(cause)

    def show_answer(self, model: Model, answer: Answer) -> None:
        prediction, names = answer.prediction, model.target_names
        first = prediction.values[0, 0]
        self.name.setText(names[0])
        self.value.setText(first if isinstance(first, str) else figure(first, 5))
        several = tr("Each with its 90% interval")
        self.interval.setText(several if len(names) > 1 else _interval(prediction, 0))
        self.name.setVisible(len(names) == 1)
        self.value.setVisible(len(names) == 1)
        self.interval.setVisible(bool(prediction.interval))
        lines = self._show_classes(model, prediction) or self._show_targets(model, prediction)
        self.grid.setVisible(lines > 1)
        self._fit_grid()
        self._warn(" ".join(answer.warnings))

    def _fit_grid(self) -> None:
        lines = min(self.grid.model().rowCount(), _MOST_LINES)
        self.grid.setFixedHeight(lines * self.grid.verticalHeader().defaultSectionSize() + 2)

    def _show_classes(self, model: Model, prediction: Prediction) -> int:
        if prediction.class_scores is None:
            return 0
        scores, classes = prediction.class_scores[0], model.encoding.classes
        chances = model.gives_probabilities
        help = "" if chances else tr("A score near 1 or 0. A softmax output gives probabilities.")
        rows = [
            [
                Cell(classes[at], bold=bool(at == scores.argmax())),
                Cell(colour=at, bar=scores[at]),
                Cell(f"{scores[at]:.1%}" if chances else f"{scores[at]:z.2f}", "muted", help=help),
            ]
            for at in (
                np.argsort(-scores).tolist() if len(scores) > _MOST_LINES else range(len(scores))
            )
        ]
        self.grid.fill_rows([("", LEFT), ("", LEFT), ("", RIGHT)], rows)
        self.grid.fix_width(1, "0" * 10)
        self.grid.fix_width(2, "100.0%")
        return len(rows)

    def _show_targets(self, model: Model, prediction: Prediction) -> int:
        rows = []
        for at, target in enumerate(model.encoding.targets):
            value = prediction.values[0, at]
            share = (value - target.low) / (target.high - target.low or 1)
            help = tr("Training range: {low:g} to {high:g}", low=target.low, high=target.high)
            last = Cell(colour="accent", bar=share, help=help)
            if prediction.interval:
                # Both ends, as a bound on the target makes the interval lopsided.
                low, high = (figure(end[0, at]) for end in prediction.interval)
                ends = tr("{low} to {high}", low=low, high=high)
                last = Cell(ends, "muted", help=_interval(prediction, at))
            rows.append([Cell(target.name), Cell(figure(value, 5), bold=True), last])
        self.grid.fill_rows([("", LEFT), ("", RIGHT), ("", RIGHT)], rows)
        self.grid.fix_width(1, "0" * 9)
        self.grid.fix_width(2, max(["0" * 15, *(line[2].text for line in rows)], key=len))
        return len(rows)

    def _warn(self, text: str) -> None:
        self.warning.setText(text)
        self._caution.setVisible(bool(text))


def _interval(prediction: Prediction, target: int) -> str:
    if not prediction.interval:
        return ""
    low, high = (figure(end[0, target]) for end in prediction.interval)
    return tr("90% interval: {low} to {high}", low=low, high=high)
