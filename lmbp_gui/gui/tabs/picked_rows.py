"""What can be done with the picked rows. It shows only while there are some."""

from PySide6.QtWidgets import QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Label, button, row, tool_button


class PickedRows(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self.count = studio, Label("", "badge")
        help = tr("Train without these rows. The file is not changed, and Undo brings them back.")
        self.leave_out = button(tr("Leave out"), self._leave_out, role="link", help=help)
        self.reveal = button(tr("Show"), self._reveal, role="link", help=tr("Show in the table"))
        self.clear = tool_button("close", tr("Pick no rows"), studio.selection.clear)
        self._parts = self.count, self.leave_out, self.reveal, self.clear
        self.setLayout(row(*self._parts, spacing=2))
        studio.selection.changed.connect(self._show)
        studio.document.table_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        table = self._studio.table
        count = len(self._studio.selection.rows(table)) if table else 0
        self.count.setText(tr("{count:,} rows", count=count) if count > 1 else tr("1 row"))
        for part in self._parts:
            part.setVisible(count > 0)

    def _reveal(self) -> None:
        self._studio.notices.show_tab("data")
        self._studio.selection.showing_wanted.emit()

    def _leave_out(self) -> None:
        from lmbp_gui.training.reshaping import without_rows

        studio = self._studio
        if (table := studio.table) and studio.experiment:
            studio.edit(without_rows(table, studio.experiment, studio.selection.rows(table)))
            studio.selection.clear()
