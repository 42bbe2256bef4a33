"""The verdict, the table of scores, and the worst rows."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Dropdown, ElidedLabel, Label, button, column, row
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable, figure
from lmbp_gui.model.metrics import Scores
from lmbp_gui.training.judging import Judgement, Miss, Verdict

_LOOKS = {
    "good": ("check-circle", "good"),
    "linear": ("approximately-equal-box", "accent"),
    "unchecked": ("help-circle", "muted"),
}


class VerdictCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._icon, self._code = QLabel(), "unchecked"
        self.sentence, self.advice = Label("", "title", True), Label("", "muted", True)
        self.target = Dropdown(help=tr("The target that this tab shows."))
        self.part = Dropdown(help=tr("The rows that the plots and the worst rows show."))
        for choice in (self.target, self.part):
            choice.setMinimumContentsLength(11)
        words = column(None, self.sentence, self.advice, None, spacing=2)
        self.body.addLayout(row(self._icon, (words, 1), self.target, self.part, spacing=10))
        theme.changed.connect(self._draw_icon)

    def show_verdict(self, verdict: Verdict, notes: Sequence[str]) -> None:
        self._code = verdict.code
        self.sentence.setText(verdict.sentence)
        self.advice.setText(" ".join([verdict.advice, *notes]))
        self._draw_icon()

    def _draw_icon(self) -> None:
        self._icon.setPixmap(theme.icon(*_LOOKS.get(self._code, ("alert", "warning"))).pixmap(32))


class ScoresCard(Card):
    def __init__(self) -> None:
        self.grid = TextTable(tr("Scores"))
        self.coverage = ElidedLabel("", "small")
        self.caption = ElidedLabel("", "small")
        help = tr(
            "RMSE and MAE are typical errors in the target's own units. R² is the share of its "
            "variation that is explained. Under each score is that of a linear model."
        )
        super().__init__(tr("Scores"), (self.grid, 1), self.coverage, self.caption, help=help)
        self.compare = button(
            tr("Compare with RBF"),
            role="link",
            help=tr("Fit a radial-basis-function network to the same rows, and add its scores."),
        )
        self.header.addWidget(self.compare)

    def show_caption(self, title: str, judgement: Judgement) -> None:
        counts = " / ".join(f"{scores['rows']:,}" for scores in judgement.scores.values())
        self.caption.setText(tr("{counts} rows · {model}", counts=counts, model=title))

    def show_scores(
        self, judgement: Judgement, target: str, rbf: Mapping[Part, Scores] | None
    ) -> None:
        classes = bool(judgement.model.encoding.classes)

        def figures(scores: Scores) -> list[str]:
            if classes:
                wrong = round(scores["rows"] * (1 - scores["accuracy"]))
                return [f"{wrong:,}", f"{scores['accuracy']:.1%}"]
            own = scores["targets"][target]
            r2 = f"{own['r2']:.3f}" if own["r2"] is not None and own["r2"] > -10 else None
            return [
                *(figure(own[key], 3, padded=True) for key in ("rmse", "mae")),
                r2 or figure(own["r2"], 2),
            ]

        rows = []
        for part, scores in judgement.scores.items():
            help = tr("{count:,} rows", count=scores["rows"])
            fill = (part, 0.1) if part == judgement.judged_on else None
            rows.append(
                [Cell(tr(PART_TITLES[part]), part, True, fill, help=help)]
                + [Cell(text, bold=True, fill=fill, help=help) for text in figures(scores)]
            )
            rivals = [(tr("linear"), judgement.linear), *([(tr("RBF"), rbf)] if rbf else [])]
            for name, theirs in rivals:
                texts = ["   " + name, *figures(theirs[part])]
                rows.append([Cell(text, "muted", fill=fill) for text in texts])
        heads = [tr("Wrong"), tr("Accuracy")] if classes else [tr("RMSE"), tr("MAE"), tr("R²")]
        self.grid.fill_rows([("", LEFT), *((head, RIGHT) for head in heads)], rows)
        self.grid.fix_width(0, tr(PART_TITLES["validation"]) + "  ")
        self.grid.set_line_height(1.3 if rbf or theme.presenting else 1.7)
        self.compare.setVisible(not rbf)
        share = judgement.coverage.get(target)
        self.coverage.setVisible(share is not None)
        self.coverage.setText(
            tr("The 90% interval holds {share:.0%} of the held-out rows.", share=share or 0)
        )


class WorstCard(Card):
    def __init__(self) -> None:
        self.grid = TextTable(tr("Worst rows"), line_height=1.3)
        self.none = Label(tr("None of these rows is wrong."), "good")
        self.none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        help = tr("The largest errors, by their line in the file. Check them for typing mistakes.")
        super().__init__(tr("Worst rows"), (self.grid, 1), (self.none, 1), help=help)

    def show_misses(self, misses: Sequence[Miss], classes: bool, from_file: bool) -> None:
        rows = []
        for line, part, actual, predicted in misses:
            if isinstance(actual, str) or isinstance(predicted, str):
                texts = [str(actual), str(predicted)]
            else:
                texts = [figure(actual), figure(predicted), figure(actual - predicted, 3)]
            rows.append(
                [Cell(str(line), part, True, help=tr(PART_TITLES[part])), *map(Cell, texts)]
            )
        side = LEFT if classes else RIGHT
        heads = [tr("Actual"), tr("Predicted"), *([] if classes else [tr("Error")])]
        first = tr("Line") if from_file else tr("Row")
        self.grid.fill_rows([(first, LEFT), *((head, side) for head in heads)], rows)
        self.grid.fix_width(0, max([first + " ", *(row[0].text for row in rows)], key=len))
        self.none.setVisible(not misses)
        self.grid.setVisible(bool(misses))
