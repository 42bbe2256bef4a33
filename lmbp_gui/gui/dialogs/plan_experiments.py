"""Plan experiments: factors and their ranges on the left, the runs that they give on the right."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.planning import (
    MOST_FACTORS,
    Factor,
    Sampling,
    categories_in,
    plan_experiments,
    save_plan,
)
from lmbp_gui.data.table import Table, names_text
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, Label, SettingsForm, button, column, row
from lmbp_gui.gui.widgets.basics import set_role
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.gui.widgets.settings_form import number_text, read_number
from lmbp_gui.gui.widgets.text_table import LEFT, Cell, TextTable


class PlanExperimentsDialog(QDialog):
    def __init__(self, studio: Studio, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.studio, self.sampling = studio, Sampling()
        self.setWindowTitle(tr("Plan Experiments"))
        self.factors = QTableWidget(0, 4)
        self.factors.setHorizontalHeaderLabels(
            [tr("Factor"), tr("Low"), tr("High"), tr("Or categories")]
        )
        self.factors.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for at in (1, 2):
            self.factors.horizontalHeader().setSectionResizeMode(at, QHeaderView.ResizeMode.Fixed)
            self.factors.setColumnWidth(at, 7 * self.fontMetrics().horizontalAdvance("0") + 12)
        self.factors.setWordWrap(False)
        self.factors.verticalHeader().hide()
        self.factors.setAccessibleName(tr("Factors"))
        self.hint = Label("", "small", wrap=True)
        for factor in self._first_factors():
            self.add_factor(factor)
        self.factors.itemChanged.connect(self._plan)
        labels = {"orthogonal": tr("Orthogonal array"), "latin": tr("Latin hypercube")}
        self.forms = {
            "orthogonal": SettingsForm(self.sampling, skip=["runs"], labels=labels),
            "latin": SettingsForm(self.sampling, skip=["levels"], labels=labels),
        }
        for form in self.forms.values():
            form.edited.connect(self._sample)
        self.runs: Table | None = None
        self.preview = preview = TextTable(tr("Runs"))
        preview.setShowGrid(True)
        preview.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        preview.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.factors.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.status = Label("", "muted", wrap=True)
        self.save = button(tr("Save as CSV…"), self._choose_file, "content-save-outline", "primary")
        add = button(tr("Add"), self._add_blank, "plus")
        remove = button(tr("Remove"), self._remove, "minus")
        close = button(tr("Close"), self.reject)
        for each in (add, remove, close, self.save):
            each.setAutoDefault(False)  # Enter ends the editing of a value
        asked = column(
            (
                Card(tr("What you can vary"), (self.factors, 1), self.hint, row(add, remove, None)),
                1,
            ),
            Card(tr("Design"), *self.forms.values()),
        )
        body = row((asked, 1), (Card(tr("Experiments to run, in this order"), (preview, 1)), 1))
        self.setLayout(column((body, 1), row((self.status, 1), close, self.save), margin=12))
        self.resize(1000, 600)
        self._planning, self._saving = Task(self), Task(self)
        self._planning.done.connect(self._show_runs)
        self._planning.failed.connect(self._refuse)
        self._saving.done.connect(lambda path: self._say(tr("Saved {path}.", path=path), "good"))
        self._saving.failed.connect(lambda error: self._say(str(error), "error"))
        self._sample(self.sampling)

    def add_factor(self, factor: Factor) -> None:
        at = self.factors.rowCount()
        self.factors.insertRow(at)
        texts = factor.name, number_text(factor.low), number_text(factor.high), ""
        if factor.categories:
            texts = factor.name, "", "", ", ".join(map(_quoted, factor.categories))
        for place, text in enumerate(texts):
            self.factors.setItem(at, place, QTableWidgetItem(text))

    def save_to(self, path: PathLike) -> None:
        runs = self.runs

        def write(job: object) -> PathLike:
            assert runs is not None
            save_plan(runs, path, overwrite=True)
            return path

        self._saving.start(write)

    def _first_factors(self) -> list[Factor]:
        """The open table's inputs, since the next experiments often extend it."""
        encoding = self.studio.setup.dataset.encoding if self.studio.setup else None
        inputs = encoding.inputs if encoding else ()
        known = [Factor(v.name, v.low, v.high, v.categories) for v in inputs if v.varies]
        offered = {factor.name for factor in known[:MOST_FACTORS]}
        hints = [tr("Separate categories with commas.")]
        if left := [each.name for each in inputs if each.name not in offered]:
            hints.append(tr("Left out, as constant or too many: {names}.", names=names_text(left)))
        if encoding and (encoding.mixtures or encoding.relations):
            hints.append(
                tr(
                    "This plan varies each factor on its own. To keep the table's sums and "
                    "relations, use Next runs in the Predict tab."
                )
            )
        self.hint.setText(" ".join(hints))
        return known[:MOST_FACTORS] or [_blank(1), _blank(2)]

    def _add_blank(self) -> None:
        self.factors.blockSignals(True)
        self.add_factor(_blank(self.factors.rowCount() + 1))
        self.factors.blockSignals(False)
        self.factors.setCurrentCell(self.factors.rowCount() - 1, 0)
        self.factors.edit(self.factors.currentIndex())
        self._plan()

    def _remove(self) -> None:
        chosen = self.factors.currentRow()
        self.factors.removeRow(chosen if chosen >= 0 else self.factors.rowCount() - 1)
        self._plan()

    def _sample(self, sampling: Sampling) -> None:
        self.sampling = sampling
        for method, form in self.forms.items():
            form.set_settings(sampling)
            form.setVisible(method == sampling.method)
        self._plan()

    def _plan(self) -> None:
        self._planning.cancel()
        self.save.setEnabled(False)
        try:
            factors = [self._factor(at) for at in range(self.factors.rowCount())]
        except UserError as error:
            self._refuse(error)
            return
        sampling = self.sampling
        self._planning.start(lambda job: plan_experiments(factors, sampling))

    def _factor(self, at: int) -> Factor:
        items = (self.factors.item(at, place) for place in range(4))
        name, low, high, words = (item.text() if item else "" for item in items)
        if categories := categories_in(words):
            return Factor(name, categories=categories)
        return Factor(name, read_number(low, name), read_number(high, name))

    def _show_runs(self, table: Table) -> None:
        self.runs = table
        self.preview.fill(
            [(name, LEFT) for name in table.names],
            table.rows,
            lambda run, at: Cell(table.columns[at].cell(run)),
            [str(run + 1) for run in range(table.rows)],
        )
        self.save.setEnabled(True)
        self._say(
            tr(
                "{runs:,} runs. Save them, fill in what you measure, and open the file to train.",
                runs=table.rows,
            ),
            "muted",
        )

    def _refuse(self, error: UserError) -> None:
        self.runs = None
        self.preview.fill_rows([], [])
        self._say(str(error), "error")

    def _say(self, text: str, role: str) -> None:
        self.status.setText(text)
        set_role(self.status, role)

    def _choose_file(self) -> None:
        title, kinds = tr("Save the Experiments"), tr("CSV files (*.csv)")
        in_use = self.studio.document.files_in_use
        ask_where_to_save(self, title, Path("experiments.csv"), kinds, self.save_to, in_use)


def _quoted(category: str) -> str:
    return '"{}"'.format(category.replace('"', '""')) if {",", '"'} & set(category) else category


def _blank(number: int) -> Factor:
    return Factor(tr("factor {number}", number=number), 0, 1)
