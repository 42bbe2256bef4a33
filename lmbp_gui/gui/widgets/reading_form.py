"""What the reader decided about a file, each in a control that overrules it."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import ReadOptions, Source
from lmbp_gui.data.reading.decoding import ENCODING_TITLES
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.widgets import Dropdown, Label, button, row, tip
from lmbp_gui.gui.widgets.variable_picker import VariablePicker


class ReadingForm(QWidget):
    edited = Signal(object)  # the ReadOptions to read with

    def __init__(self, in_dialog: bool = False) -> None:
        super().__init__()
        self._asked = ReadOptions()
        self._source = Source(None, "", self._asked, self._asked)
        self.variables = VariablePicker(at_once=in_dialog)
        self.sheet, self.separator, self.decimal, self.encoding = (Dropdown() for _ in range(4))
        self.header = QSpinBox(maximum=999_999)
        self.header.setKeyboardTracking(False)
        self.header.setSpecialValueText(tr("No header"))
        self.missing = QLineEdit(placeholderText=tr("such as -999; n.d."))
        self.skip_uneven, self.transpose, self.not_missing = (QCheckBox() for _ in range(3))
        self.beside = button("", self._change_beside, role="link")
        self.beside.setAutoDefault(False)
        self.beside.setToolTip(tip(tr(ReadOptions.model_fields["beside"].description or "")))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.addRow(self.variables)
        for name in (
            "sheet",
            "header",
            "separator",
            "decimal",
            "encoding",
            "missing",
            "not_missing",
            "skip_uneven",
            "transpose",
        ):
            field, editor = ReadOptions.model_fields[name], getattr(self, name)
            editor.setToolTip(tip(tr(field.description or "")))
            editor.setAccessibleName(title := tr(field.title or ""))
            if isinstance(editor, QCheckBox):
                editor.setText(title)
                self._form.addRow(editor)
            else:
                self._form.addRow(Label(title, "muted"), editor)
        self._form.addRow(row(self.beside, None))
        self._connect()

    def _connect(self) -> None:
        for name in ("separator", "decimal", "encoding"):
            getattr(self, name).chosen.connect(lambda value, n=name: self._edit(**{n: value}))
        self.sheet.chosen.connect(self._choose_sheet)
        self.header.valueChanged.connect(self._edit_header)
        self.missing.editingFinished.connect(self._edit_missing)
        self.skip_uneven.clicked.connect(
            lambda: self._edit(skip_uneven=self.skip_uneven.isChecked())
        )
        self.transpose.clicked.connect(
            lambda: self._edit(transpose=self.transpose.isChecked(), header=None)
        )
        self.not_missing.clicked.connect(
            lambda: self._edit(not_missing=self._gap_words() * self.not_missing.isChecked())
        )
        self.variables.chosen.connect(lambda names: self._edit(variables=names, transpose=None))

    def set_source(self, source: Source) -> None:
        self._source, self._asked, decided = source, source.asked, source.decided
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
        self.transpose.setChecked(bool(decided.transpose))
        self.not_missing.setChecked(bool(decided.not_missing))
        words = shortened("”, “".join(self._gap_words()), 16).replace("&", "&&")
        self.not_missing.setText(tr("“{text}” is a label", text=words))
        self.variables.set_variables(source.variables, decided.variables)
        name = shortened(Path(decided.beside or "").name, 20).replace("&", "&&")
        self.beside.setText(
            tr("Remove the columns of {name}", name=name)
            if decided.beside
            else tr("Add another file's columns…")
        )
        is_text = bool(source.pasted or decided.encoding or decided.separator)
        for editor, shown in (
            (self.variables, len(source.variables) > 1),
            (self.sheet, source.sheets),
            (self.header, not source.variables),
            (self.separator, is_text),
            (self.decimal, not source.variables),
            (self.encoding, is_text and source.path),
            (self.not_missing, self._gap_words()),
            (self.skip_uneven, decided.skip_uneven),
        ):
            self._form.setRowVisible(editor, bool(shown))

    def _gap_words(self) -> tuple[str, ...]:
        return (*self._source.asked.not_missing, *self._source.gap_words)

    def _edit_header(self, line: int) -> None:
        """In a table that the reader transposed, the header is one of the file's columns."""
        turned = self.transpose.isChecked() or self._asked.transpose
        self._edit(header=line, transpose=turned)

    def _change_beside(self) -> None:
        if self._asked.beside:
            self._edit(beside=None, variables=())
            return
        folder = str(self._source.path.parent) if self._source.path else ""
        if name := QFileDialog.getOpenFileName(self, tr("Columns to add"), folder)[0]:
            self._edit(beside=name)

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
        if changes.keys() & {"header", "separator", "encoding", "variables", "beside"}:
            changes |= {"kinds": {}, "missing_in": {}}  # they name columns that may be gone
        self._asked = self._asked.changed(**changes)
        self.edited.emit(self._asked)


def _offer(choice: Dropdown, titles: dict[Any, str], value: Any) -> None:
    extra = {} if value is None or value in titles else {value: str(value)}
    choice.set_options((titles | extra).items())
    choice.set_value(value)
