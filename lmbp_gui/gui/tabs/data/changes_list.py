"""What has been shaped, each with a button that takes it back."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QToolButton, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.shaped import sentences
from lmbp_gui.data.shaping import Shaping
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.widgets import Label, column, row, tool_button
from lmbp_gui.training import reshaping
from lmbp_gui.training.experiment import Experiment

Edit = Callable[[Table, Experiment], Experiment]
_MOST_LISTED, _MOST_CORRECTIONS = 40, 8


class ChangesList(QWidget):
    edit_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QToolButton] = []
        self._shaping, self._layout = Shaping(), column(spacing=4)
        self._entries: list[QWidget] = []
        self.setLayout(self._layout)

    def set_shaping(self, shaping: Shaping) -> None:
        if shaping == self._shaping:
            return
        for entry in self._entries:
            entry.hide()
            entry.deleteLater()
        self._shaping, self._entries, self.buttons = shaping, [], []
        for text, edit in _entries(shaping):
            entry, undo = QWidget(), partial(self.edit_chosen.emit, edit)
            self.buttons.append(tool_button("close", tr("Take this change back"), undo))
            self.buttons[-1].setMinimumSize(self.buttons[-1].sizeHint())
            entry.setLayout(row((Label(shortened(text, 120), wrap=True), 1), self.buttons[-1]))
            self._layout.addWidget(entry)
            self._entries.append(entry)


def _entries(shaping: Shaping) -> Iterator[tuple[str, Edit]]:
    def said(field: str, *items: object) -> str:
        return sentences(Shaping.checked(**{field: items}))[0]

    def dropping(field: str, *items: object) -> Edit:
        gone = set(items)
        kept = [each for each in getattr(shaping, field) if each not in gone]
        return lambda table, experiment: experiment.with_value(f"shaping.{field}", kept)

    for old, new in shaping.renames[-_MOST_LISTED:]:
        yield said("renames", (old, new)), partial(reshaping.with_name, key=new, name=old)
    for name, formula in shaping.formulas[-_MOST_LISTED:]:
        yield said("formulas", (name, formula)), partial(reshaping.without_formula, name=name)
    for field in ("scales", "corrections", "conditions"):
        items = getattr(shaping, field)
        if field == "corrections" and len(items) > _MOST_CORRECTIONS:
            yield tr("Corrected cells: {count:,}.", count=len(items)), dropping(field, *items)
        else:
            yield from ((said(field, each), dropping(field, each)) for each in items[:_MOST_LISTED])
    if shaping.excluded:
        yield (
            said("excluded", *shaping.spans[:_MOST_LISTED].tolist()),
            lambda table, experiment: experiment.with_value("shaping.excluded", ()),
        )
