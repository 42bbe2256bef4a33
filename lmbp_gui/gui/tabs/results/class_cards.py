"""The confusion matrix, the scores of each class, and the ROC curves."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.plots import offer_picture
from lmbp_gui.gui.plots.holder import PlotHolder
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Label, button, row
from lmbp_gui.gui.widgets.text_table import CENTRE, LEFT, RIGHT, Cell, TextTable
from lmbp_gui.model.metrics import CLASS_SCORE_TITLES, Scores, score_text
from lmbp_gui.training.judging import Roc

_MOST_CURVES = 10
_MOST_NAMED_COLUMNS = 3
_MOST_STRETCHED = 8
_MOST_IN_OWN_ORDER = 6  # of more classes, the worst must not hide below the fold


class ConfusionCard(Card):
    def __init__(self) -> None:
        self.grid = TextTable(tr("Confusion matrix"))
        self.grid.setShowGrid(True)
        self.grid.cells.two_lines = True
        sides = self.grid.verticalHeader()
        theme.keep_sized(self.grid, lambda _: sides.setMaximumWidth(int(120 * theme.type_scale)))
        key = Label(tr("Actual class down, predicted across"), "small")
        key.setAlignment(Qt.AlignmentFlag.AlignCenter)
        help = tr("How many rows of each class got each answer. The diagonal is right.")
        super().__init__(tr("Confusion matrix"), (self.grid, 1), key, help=help)
        self.grid.titles = tr("Predicted class"), tr("Actual class")
        offer_picture(self.grid, "confusion-matrix")

    def show_counts(self, counts: Indices, classes: Sequence[str]) -> None:
        totals = counts.sum(axis=1)

        def cell(actual: int, predicted: int) -> Cell:
            count, right = int(counts[actual, predicted]), actual == predicted
            help = tr(
                "“{actual}” taken for “{predicted}”: {count:,} of {total:,}",
                actual=classes[actual],
                predicted=classes[predicted],
                count=count,
                total=totals[actual],
            )
            if not count:
                return Cell("0", "faint", help=help)
            fill = "accent" if right else "error", 0.12 + 0.4 * count / totals[actual]
            return Cell(str(count), bold=right, fill=fill, help=help)

        heads, sides = list(classes), list(classes)
        if len(classes) > _MOST_NAMED_COLUMNS and max(map(len, classes)) > 3:
            heads = [str(at + 1) for at in range(len(classes))]
            sides = [f"{shortened(name, 12)}  {at + 1}" for at, name in enumerate(classes)]
        modes = QHeaderView.ResizeMode
        mode = modes.Stretch if len(classes) <= _MOST_STRETCHED else modes.Fixed
        for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
            header.setSectionResizeMode(mode)
        width = self.fontMetrics().horizontalAdvance(f"{max(counts.max(), 100)}0") + 8
        self.grid.horizontalHeader().setDefaultSectionSize(width)
        self.grid.fill([(head, CENTRE) for head in heads], len(classes), cell, sides)
        if mode == modes.Fixed:  # or they keep the sizes to which fewer classes stretched them
            for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
                for at in range(len(classes)):
                    header.resizeSection(at, header.defaultSectionSize())


class ClassScoresCard(Card):
    def __init__(self) -> None:
        self.grid = TextTable(tr("Each class"))
        self.note = Label(tr("The lowest F1 comes first."), "small")
        help = tr(
            "Recall is the share of a class's rows that are found. Precision is the share of the "
            "rows given that class that really have it. F1 is high only when both are."
        )
        super().__init__(tr("Each class"), (self.grid, 1), self.note, help=help)
        self.turn = button(tr("ROC curves"), role="link")
        self.header.addWidget(self.turn)

    def show_classes(self, classes: Mapping[str, Scores]) -> None:
        labels, many = list(classes), len(classes) > _MOST_IN_OWN_ORDER
        if many:
            labels.sort(key=lambda label: 2 if (f1 := classes[label]["f1"]) is None else f1)
        rows = [_class_line(label, classes[label]) for label in labels]
        titles = [tr("Rows"), *map(tr, CLASS_SCORE_TITLES.values())]
        self.grid.fill_rows([(tr("Class"), LEFT), *((title, RIGHT) for title in titles)], rows)
        for at, title in enumerate(titles, 1):
            texts = [title, *(line[at].text for line in rows)]
            self.grid.fix_width(at, max(texts, key=self.fontMetrics().horizontalAdvance))
        self.note.setVisible(many)


def _class_line(label: str, scores: Scores) -> list[Cell]:
    line = [Cell(label), Cell(f"{scores['rows']:,}", "muted")]
    for key in CLASS_SCORE_TITLES:
        value = scores[key]
        poor = value is not None and value < 0.5
        text = "–" if value is None else f"{value:.0%}" if value == 1 else score_text(key, value)
        unsaid = key == "precision" and value is None
        help = tr("None of these rows was given this class.") if unsaid else ""
        line.append(Cell(text, "warning" if poor else "text", poor, help=help))
    return line


class RocCard(Card):
    def __init__(self) -> None:
        self.view = PlotHolder(tr("False alarms"), tr("Found"), "roc")
        self.areas = TextTable(tr("Area under each curve"), line_height=1.25)
        help = tr(
            "For each class: the share of its rows that are found, against the share of other rows "
            "that raise a false alarm. An area (AUC) of 1 is perfect, and 0.5 is guessing."
        )
        super().__init__(
            tr("ROC curves"), row((self.view, 3), (self.areas, 2), spacing=2), help=help
        )
        self.turn = button(tr("Each class"), role="link")
        self.header.addWidget(self.turn)

    def show_curves(self, rocs: Sequence[Roc], classes: Sequence[str]) -> None:
        colours = {label: at for at, label in enumerate(classes)}
        plot = self.view.plot
        plot.keep_only()
        plot.spare_titles = tr("False positive rate"), tr("True positive rate")
        plot.set_ranges((0, 1), (0, 1), pad=0.03)
        plot.line("guess", (0, 1), (0, 1), "faint", 1.0, dashed=True)
        drawn = sorted(rocs, key=lambda roc: roc.auc)[:_MOST_CURVES]
        for roc in drawn:
            plot.line(("roc", roc.label), roc.false_rate, roc.true_rate, colours[roc.label])
        plot.legend_entries = [
            (f"{roc.label}, AUC = {roc.auc:.3f}", colours[roc.label]) for roc in drawn
        ]
        rows = [[Cell(roc.label, colours[roc.label]), Cell(f"{roc.auc:.3f}")] for roc in rocs]
        self.areas.fill_rows([(tr("Class"), LEFT), (tr("AUC"), RIGHT)], rows)
        self.areas.fix_width(1, "0.000")
