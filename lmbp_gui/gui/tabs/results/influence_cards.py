"""Which inputs matter, and the response to the one that is picked."""

from PySide6.QtCore import QModelIndex, Qt, Signal

from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import offer_picture
from lmbp_gui.gui.plots.response_view import ResponseView
from lmbp_gui.gui.widgets import Card, Label
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable
from lmbp_gui.training.judging import Importance


class ImportanceCard(Card):
    picked = Signal(int)  # an input's place

    def __init__(self) -> None:
        self.grid = TextTable(tr("Which inputs matter"), headed=False)
        self.note = Label("", "small", wrap=True)
        help = tr(
            "How much the prediction moves when one input is shuffled between rows. This shows "
            "what the model leans on, not what causes what."
        )
        super().__init__(tr("Which inputs matter"), (self.grid, 1), self.note, help=help)
        self.grid.titles = tr("Share of the change when an input is shuffled"), ""
        offer_picture(self.grid, "importance")
        self._order: list[int] = []
        self.grid.setSelectionMode(self.grid.SelectionMode.SingleSelection)
        self.grid.setSelectionBehavior(self.grid.SelectionBehavior.SelectRows)
        self.grid.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.grid.selectionModel().currentRowChanged.connect(self._announce)

    def hasHeightForWidth(self) -> bool:
        return False  # or its wrapped note would let it take height from the cards above

    def show_importance(self, importance: Importance | None, output: int | None = None) -> None:
        if importance is None:
            self.grid.fill_rows([], [])
            self.note.setText(tr("Measuring…"))
            return
        order, shares = importance.order(output), importance.overall(output)
        top, self._order = shares.max() or 1.0, order

        def cell(row: int, column: int) -> Cell:
            share = shares[order[row]]
            if column == 1:
                return Cell(colour="accent", bar=share / top)
            if column == 2:
                return Cell(f"{share:.0%}" if share >= 0.0995 else f"{share:.1%}", "muted")
            return Cell(importance.names[order[row]])

        self.grid.fill([("", LEFT), ("", LEFT), ("", RIGHT)], len(order), cell)
        self.grid.fix_width(1, "0" * 10)
        self.grid.fix_width(2, "100%")
        self.note.setText(f"{tr('Pick an input to see its response.')} {importance.note}".strip())
        self.grid.selectRow(0)

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self._order[index.row()])


class ResponseCard(Card):
    def __init__(self) -> None:
        self.view = ResponseView()
        policy = self.view.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.view.setSizePolicy(policy)
        help = tr(
            "The average prediction as this input runs over its training range, while the others "
            "stay as they are in a sample of real rows. The band holds the middle 80% of them."
        )
        super().__init__(tr("Response"), (self.view, 1), help=help)
