"""The kept models, to tick, rename, remove or make current."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, button, tip
from lmbp_gui.gui.widgets.copying import offer_copy
from lmbp_gui.model.model import Model
from lmbp_gui.studies.same_rows import comparable
from lmbp_gui.training.kept import HEADINGS, KeptModels, described
from lmbp_gui.training.trained import TrainedModel

_Flag, _Tick = Qt.ItemFlag, Qt.CheckState
_MARGINS = 40  # with a scroll bar
_MOST_TICKED = 8  # until the user chooses


class ListCard(Card):
    changed = Signal()  # the ticks or the selection

    def __init__(self, studio: Studio) -> None:
        self.table = table = QTableWidget(0, len(HEADINGS))
        help = tr("Tick the models to compare. Each score here is on that model's own split.")
        super().__init__(tr("Kept models"), (table, 1), help=help)
        self._studio = studio
        self._listed: list[TrainedModel] = []
        self._ticks: WeakKeyDictionary[Model, bool] = WeakKeyDictionary()  # the user's own
        help = tr("Use it for Results, Predict and Export, and put its settings in the panel.")
        self.use = button(tr("Make current"), self._use, "check", help=help)
        self.rename = button(tr("Rename"), self._start_renaming, "pencil-outline")
        self.remove = button(tr("Remove"), self._remove, "delete-outline")
        for each in (self.use, self.rename, self.remove):
            self.header.addWidget(each)
        table.setAccessibleName(tr("Kept models"))
        table.setHorizontalHeaderLabels([tr(heading) for heading in HEADINGS])
        table.setSelectionBehavior(table.SelectionBehavior.SelectRows)
        table.setSelectionMode(table.SelectionMode.SingleSelection)
        table.setEditTriggers(table.EditTrigger.DoubleClicked | table.EditTrigger.EditKeyPressed)
        table.setProperty("role", "roomy")
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        offer_copy(table)
        table.itemChanged.connect(self._take_edit)
        table.itemSelectionChanged.connect(self._follow_selection)
        self._describing = Task(self)
        self._describing.done.connect(self._fill)
        theme.follow(self, self.refresh)

    @property
    def selected(self) -> TrainedModel | None:
        rows = self.table.selectionModel().selectedRows()
        return self._listed[rows[0].row()] if rows else None

    @property
    def ticked(self) -> list[TrainedModel]:
        """At first, the newest that can be compared with the current one and have test rows."""
        like = self._studio.trained or next(reversed(self._listed), None)
        tested = (each for each in self._listed if each.setup and "test" in each.setup.division)
        usual = [each for each in tested if like and comparable(each, like)][-_MOST_TICKED:]
        return [each for each in self._listed if self._ticks.get(each.model, each in usual)]

    def refresh(self) -> None:
        kept = self._studio.document.kept
        self._describing.start(lambda job: {each: described(each) for each in kept})

    def _fill(self, rows: dict[TrainedModel, list[str]]) -> None:
        table, current, before = self.table, self._studio.trained, self.selected
        fresh = not before or not {it.model for it in rows} <= {it.model for it in self._listed}
        table.blockSignals(True)
        table.clearSelection()
        self._listed = list(rows)
        ticked = self.ticked
        table.setRowCount(len(rows))
        table.verticalHeader().setDefaultSectionSize(round(1.9 * self.fontInfo().pixelSize()))
        for at, (trained, cells) in enumerate(rows.items()):
            for place, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setToolTip(tip(f"{text}\n{trained.kept_at}" if place == 0 else text))
                item.setFont(theme.font(bold=trained is current))
                if place:
                    item.setFlags(item.flags() & ~_Flag.ItemIsEditable)
                else:
                    item.setCheckState(_Tick.Checked if trained in ticked else _Tick.Unchecked)
                    if trained is current:
                        item.setIcon(theme.icon("star", "accent"))
                        item.setToolTip(tip(tr("Current model: {title}", title=text)))
                table.setItem(at, place, item)
        wanted = current if fresh else before
        places = {each.model: at for at, each in enumerate(rows)}
        table.selectRow(places.get(wanted.model, len(rows) - 1) if wanted else len(rows) - 1)
        table.blockSignals(False)
        self._fit_columns()
        self._follow_selection()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        """The name and the score stay, and the columns between them go as room runs out."""
        table, last = self.table, len(HEADINGS) - 1
        name = min(table.sizeHintForColumn(0), 30 * self.fontInfo().pixelSize())
        room = self.width() - _MARGINS - name - table.columnWidth(last)
        for place in range(1, last):
            table.showColumn(place)
            table.resizeColumnToContents(place)
            room -= table.columnWidth(place)
            table.setColumnHidden(place, room < 0)

    def _follow_selection(self) -> None:
        selected = self.selected
        self.use.setEnabled(selected not in (None, self._studio.trained))
        self.rename.setEnabled(selected is not None)
        self.remove.setEnabled(selected is not None)
        self.changed.emit()

    def _take_edit(self, item: QTableWidgetItem) -> None:
        trained, studio = self._listed[item.row()], self._studio
        if item.text() == trained.title:
            self._ticks[trained.model] = item.checkState() == _Tick.Checked
            self.changed.emit()
            return
        try:
            studio.keep(studio.document.kept.renaming(trained.title, item.text()))
        except UserError as error:
            studio.notices.report(error)
            self.refresh()

    def _use(self) -> None:
        if selected := self.selected:
            self._studio.when_ready(partial(self._studio.set_model, selected))

    def _start_renaming(self) -> None:
        if (selected := self.selected) and (
            item := self.table.item(self._listed.index(selected), 0)
        ):
            self.table.editItem(item)

    def _remove(self) -> None:
        studio, gone = self._studio, self.selected
        if gone is None or gone not in (kept := studio.document.kept):
            return
        studio.keep(rest := kept.without(gone.title))
        studio.notices.notify(
            tr("Removed “{name}”.", name=gone.title),
            (tr("Put it back"), partial(self._put_back, gone, kept, rest)),
        )

    def _put_back(self, gone: TrainedModel, before: KeptModels, after: KeptModels) -> None:
        kept = self._studio.document.kept
        self._studio.keep(before if kept is after else kept.adding(gone))
