"""What the reader decided about a file, each in a control that overrules it."""

import re
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import ReadOptions, Source
from lmbp_gui.data.reading.decoding import ENCODING_TITLES
from lmbp_gui.gui.widgets import Dropdown, Label, tip


class ReadingForm(QWidget):
    edited = Signal(object)  # the ReadOptions to read with

    def __init__(self) -> None:
        super().__init__()
        self._asked = ReadOptions()
        self.sheet, self.separator, self.decimal, self.encoding = (Dropdown() for _ in range(4))
        self.header = QSpinBox(maximum=999_999)
        self.header.setKeyboardTracking(False)
        self.header.setSpecialValueText(tr("No header"))
        self.missing = QLineEdit(placeholderText=tr("such as -999; n.d."))
        self.skip_uneven = QCheckBox()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name in (
            "sheet",
            "header",
            "separator",
            "decimal",
            "encoding",
            "missing",
            "skip_uneven",
        ):
            field, editor = ReadOptions.model_fields[name], getattr(self, name)
            editor.setToolTip(tip(tr(field.description or "")))
            editor.setAccessibleName(title := tr(field.title or ""))
            if isinstance(editor, QCheckBox):
                editor.setText(title)
                self._form.addRow(editor)
            else:
                self._form.addRow(Label(title, "muted"), editor)
        for name in ("separator", "decimal", "encoding"):
            getattr(self, name).chosen.connect(lambda value, n=name: self._edit(**{n: value}))
        self.sheet.chosen.connect(self._choose_sheet)
        self.header.valueChanged.connect(lambda line: self._edit(header=line))
        self.missing.editingFinished.connect(self._edit_missing)
        self.skip_uneven.clicked.connect(
            lambda: self._edit(skip_uneven=self.skip_uneven.isChecked())
        )

    def set_source(self, source: Source) -> None:
        self._asked, decided = source.asked, source.decided
        separators = {
            ",": tr("Comma"),
            ";": tr("Semicolon"),
            "\t": tr("Tab"),
            " ": tr("Spaces"),
            "|": tr("Vertical bar"),
        }
        _offer(self.sheet, {name: name for name in source.sheets}, decided.sheet)
        _offer(self.separator, separators, decided.separator)
        _offer(self.decimal, {".": tr("Point: 1.5"), ",": tr("Comma: 1,5")}, decided.decimal)
        _offer(
            self.encoding, {k: tr(title) for k, title in ENCODING_TITLES.items()}, decided.encoding
        )
        self.header.blockSignals(True)
        self.header.setValue(decided.header or 0)
        self.header.blockSignals(False)
        self.missing.setText("; ".join(self._marks()))
        self.skip_uneven.setChecked(decided.skip_uneven)
        self._form.setRowVisible(self.sheet, bool(source.sheets))
        self._form.setRowVisible(self.separator, not source.sheets)
        self._form.setRowVisible(self.encoding, bool(source.path) and not source.sheets)
        self._form.setRowVisible(self.skip_uneven, decided.skip_uneven)

    def _marks(self) -> list[str]:
        by_column = (mark for marks in self._asked.missing_in.values() for mark in marks)
        return list(dict.fromkeys((*self._asked.missing, *by_column)))

    def _edit_missing(self) -> None:
        """A mark that was declared for some columns only stays with those."""
        if self.missing.text() == "; ".join(self._marks()):
            return
        typed = [mark.strip() for mark in re.split("[;；]", self.missing.text()) if mark.strip()]
        local = set(self._marks()).difference(self._asked.missing)
        by_column = {
            name: kept
            for name, marks in self._asked.missing_in.items()
            if (kept := tuple(mark for mark in marks if mark in typed))
        }
        self._edit(missing=tuple(mark for mark in typed if mark not in local), missing_in=by_column)

    def _choose_sheet(self, name: str) -> None:
        self.edited.emit(ReadOptions(sheet=name))  # what was said of another sheet does not hold

    def _edit(self, **changes: Any) -> None:
        if changes.keys() & {"header", "separator", "encoding"}:
            changes |= {"kinds": {}, "missing_in": {}}  # they name columns that may be gone
        self._asked = self._asked.changed(**changes)
        self.edited.emit(self._asked)


def _offer(choice: Dropdown, titles: dict[Any, str], value: Any) -> None:
    extra = {} if value is None or value in titles else {value: str(value)}
    choice.set_options((titles | extra).items())
    choice.set_value(value)
