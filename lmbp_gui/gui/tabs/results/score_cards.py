"""The table of scores, and the worst rows."""

from collections.abc import Mapping, Sequence

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.data.table import Table
from lmbp_gui.gui.document.selection import Selection
from lmbp_gui.gui.widgets import Card, ElidedLabel, Label, button
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable, figure
from lmbp_gui.model.metrics import SCORE_TITLES, Scores, has_rare_classes, score_text
from lmbp_gui.training.judging import Judgement, Miss


class ScoresCard(Card):
    def __init__(self) -> None:
        self.grid = TextTable(tr("Scores"), line_height=1.7, tightest=1.1)
        # Where the lines do not fit, the test rows' matter most.
        bar = self.grid.verticalScrollBar()
        bar.rangeChanged.connect(lambda low, high: bar.setValue(high))
        self.coverage = ElidedLabel("", "small")
        self.caption = ElidedLabel("", "small")
        help = tr(
            "RMSE and MAE are typical errors in the target's own units, and MAPE in percent of the "
            "actual value. R² is the share of its variation that is explained, and R the "
            "correlation of actual and predicted. Under each score is that of a linear model."
        )
        super().__init__(tr("Scores"), (self.grid, 1), self.coverage, self.caption, help=help)
        self.body.setSpacing(3)
        self.compare = button(
            tr("Compare with RBF"),
            role="link",
            help=tr("Fit a radial-basis-function network to the same rows, and add its scores."),
        )
        self.header.addWidget(self.compare)

    def show_caption(self, title: str, judgement: Judgement) -> None:
        counts = " / ".join(f"{scores['rows']:,}" for scores in judgement.scores.values())
        title = f"{judgement.baselines.manner} · {title}" if judgement.baselines else title
        self.caption.setText(tr("{counts} rows · {model}", counts=counts, model=title))

    def show_scores(
        self, judgement: Judgement, target: str, rbf: Mapping[Part, Scores] | None
    ) -> None:
        keys, rows = _keys(judgement, target), []
        rivals = [(tr("linear"), judgement.linear), (tr("RBF"), rbf)]
        for part, scores in judgement.scores.items():
            fill = (part, 0.1) if part == judgement.judged_on else None
            rows.append(
                score_line(Cell(tr(PART_TITLES[part]), part, True, fill), scores, keys, target)
            )
            rows += [
                score_line(Cell("   " + name, "muted", fill=fill), theirs[part], keys, target)
                for name, theirs in rivals
                if theirs
            ]
        self._fill(keys, rows)
        self.compare.setVisible(not (rbf or judgement.baselines))
        sentence = tr(
            "The 90% interval holds {share:.0%} of the held-out rows.",
            share=judgement.coverage.get(target, 0),
        )
        self._show_coverage(sentence, target in judgement.coverage)

    def show_file_scores(self, judgement: Judgement, target: str, own: Judgement | None) -> None:
        """A second file's, above what the model's `own` test rows had foretold."""
        keys, head = _keys(judgement, target), Cell(tr("This file"), "test", True, ("test", 0.1))
        rows = [score_line(head, judgement.scores["test"], keys, target)]
        if own and own.judged_on == "test":
            help = tr("The scores on the test rows of the model's own table.")
            head = Cell(tr("Own test"), "muted", help=help)
            rows.append(score_line(head, own.scores["test"], keys, target))
        self._fill(keys, rows)
        self.compare.hide()
        sentence = tr(
            "The 90% interval holds {share:.0%} of this file's rows.",
            share=judgement.coverage.get(target, 0),
        )
        self._show_coverage(sentence, target in judgement.coverage)

    def _fill(self, keys: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
        heads = [tr("Wrong") if key == "wrong" else tr(SCORE_TITLES[key]) for key in keys]
        self.grid.fill_rows([("", LEFT), *((head, RIGHT) for head in heads)], rows)
        self.grid.fix_width(0, tr(PART_TITLES["validation"]) + "  ")
        self.grid.keep_whole()

    def _show_coverage(self, sentence: str, known: bool) -> None:
        self.coverage.setText(sentence)
        self.coverage.setVisible(known)


def _keys(judgement: Judgement, target: str) -> tuple[str, ...]:
    if not judgement.model.encoding.classes:
        own = judgement.model.encoding.targets[judgement.model.target_names.index(target)]
        # A share of a value that passes through 0 says nothing.
        return "rmse", "mae", "r2", "r", *["mape"] * (not own.low <= 0 <= own.high)
    # The verdict goes by the mean recall in just this case.
    rare = has_rare_classes(next(iter(judgement.scores.values())))
    return ("accuracy", "balanced_accuracy") if rare else ("wrong", "accuracy")


def score_line(head: Cell, scores: Scores, keys: Sequence[str], target: str) -> list[Cell]:
    head = head._replace(help=head.help or tr("{count:,} rows", count=scores["rows"]))
    like = head._replace(colour="text" if head.bold else "muted")
    return [head, *(like._replace(text=_text(scores, key, target)) for key in keys)]


def _text(scores: Scores, key: str, target: str) -> str:
    if key == "wrong":
        return f"{round(scores['rows'] * (1 - scores['accuracy'])):,}"
    if "accuracy" in scores:
        return score_text(key, scores[key])
    value = scores["targets"][target][key]  # never pooled, as targets differ in their units
    if key == "mape":
        return "–" if value is None else figure(100 * value, 3 if value >= 0.1 else 2, True) + "%"
    if key not in ("r", "r2"):
        return figure(value, 3, padded=True)
    return f"{value:.3f}" if value is not None and value > -10 else figure(value, 2)


class WorstCard(Card):
    def __init__(self, selection: Selection) -> None:
        self.grid = TextTable(tr("Worst rows"), line_height=1.3)
        self.none = Label(tr("None of these rows is wrong."), "good")
        self.none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        help = tr("The largest errors, by their line in the file. Check them for typing mistakes.")
        super().__init__(tr("Worst rows"), (self.grid, 1), (self.none, 1), help=help)
        self.turn = button(tr("Baselines"), role="link")
        self.header.addWidget(self.turn)
        self.grid.setSelectionMode(self.grid.SelectionMode.ExtendedSelection)
        self.grid.setSelectionBehavior(self.grid.SelectionBehavior.SelectRows)
        self.grid.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.grid.selectionModel().selectionChanged.connect(self._pick)
        self._selection, self._lighting = selection, False
        self._table: Table | None = None
        self._rows = np.empty(0, int)
        selection.changed.connect(self._light)

    def follow(self, selection: Selection) -> None:
        self._selection.changed.disconnect(self._light)
        self._selection = selection
        selection.changed.connect(self._light)

    def _pick(self) -> None:
        if self._table and not self._lighting:
            places = [index.row() for index in self.grid.selectionModel().selectedRows()]
            self._selection.pick(self._table, self._rows[places])

    def _light(self) -> None:
        if self._table:
            lit, cells = QItemSelection(), self.grid.cells
            picked = np.isin(self._rows, self._selection.rows(self._table))
            for at in np.flatnonzero(picked).tolist():
                lit.select(cells.index(at, 0), cells.index(at, cells.columnCount() - 1))
            self._lighting = True
            self.grid.selectionModel().select(lit, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self._lighting = False

    def show_misses(self, misses: Sequence[Miss], classes: bool, judgement: Judgement) -> None:
        rows, table = [], judgement.setup.table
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
        first = tr("Line") if table.lines is not None else tr("Row")
        self.grid.fill_rows([(first, LEFT), *((head, side) for head in heads)], rows)
        self.grid.fix_width(0, max([first + " ", *(row[0].text for row in rows)], key=len))
        self._table, self._rows = table, _rows_of(misses, judgement)
        self._light()
        self.none.setVisible(not misses)
        self.grid.setVisible(bool(misses))


def _rows_of(misses: Sequence[Miss], judgement: Judgement) -> Indices:
    rows = {part: outcome.rows for part, outcome in judgement.parts.items()}
    lines = {part: judgement.setup.table.lines_of(its) for part, its in rows.items()}
    return np.array([rows[m.part][np.argmax(lines[m.part] == m.line)] for m in misses], int)
