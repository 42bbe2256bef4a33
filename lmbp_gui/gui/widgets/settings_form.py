"""A form for any settings model, made from its fields' types, titles, help and limits."""

from collections.abc import Collection, Iterator, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets.basics import Dropdown, Label, column, set_role, tip
from lmbp_gui.gui.widgets.cards import Fold


def number_text(value: float) -> str:
    """Short, and exact when read back: 1e-7, 0.01, 1000, 1e10."""
    if isinstance(value, int):
        return str(value)
    short = f"{value:g}"
    digits, _, power = (short if float(short) == value else repr(value)).partition("e")
    return f"{digits}e{int(power)}" if power else digits


def read_number(text: str, title: str) -> float:
    """A whole number comes back as an int. A comma is refused, as 1,000 has two readings."""
    text = text.strip().replace("−", "-")
    if "," in text:
        raise UserError(tr("Write “{name}” without commas, with a point for decimals.", name=title))
    try:
        number = int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise UserError(
            tr("“{name}” needs a number, such as 10, 0.5 or 1e-7.", name=title)
        ) from None
    return int(number) if abs(number) < 1e15 and number == int(number) else number


class SettingsForm(QWidget):
    """Shows the titled fields that hold a number, text, a flag or one of a few words.

    `edited` carries the new settings, and is sent only for a valid change by the user. A value
    that is refused stays in its box, with the reason beneath. `labels` renames Literal choices.
    """

    edited = Signal(object)

    def __init__(
        self,
        settings: Settings | None = None,
        only: Collection[str] = (),
        skip: Collection[str] = (),
        labels: Mapping[Any, str] | None = None,
        fold_rare: bool = True,
    ) -> None:
        super().__init__()
        self._only, self._skip, self._labels, self._fold_rare = only, skip, labels or {}, fold_rare
        self.settings: Any = None
        self.editors: dict[str, Any] = {}
        self.error = Label("", "error", wrap=True)
        self._fields = QWidget()
        self._layout = column(self._fields, self.error, spacing=4)
        self.setLayout(self._layout)
        self.error.hide()
        if settings is not None:
            self.set_settings(settings)

    def set_settings(self, settings: Settings) -> None:
        rebuild, self.settings = type(settings) is not type(self.settings), settings
        if rebuild:
            self._build()
        for name, editor in self.editors.items():
            value = getattr(settings, name)
            if isinstance(editor, QCheckBox):
                editor.setChecked(value)
            elif isinstance(editor, Dropdown):
                editor.set_value(value)
            elif not (editor.hasFocus() and editor.isModified()):
                is_number = isinstance(value, int | float)
                editor.setText(number_text(value) if is_number else value or "")
                set_role(editor, False, "invalid")
        self.error.hide()

    def enter(self, name: str, value: Any) -> None:
        """Set one field, as the user does by leaving its box."""
        editor, field = self.editors[name], type(self.settings).model_fields[name]
        title, kinds = _title(name, field), _kinds(field)
        try:
            if isinstance(editor, QLineEdit) and isinstance(value, str):
                editor.setModified(False)
                if not value.strip() and NoneType in kinds:
                    value = None
                elif str not in kinds:
                    value = read_number(value, title)
            before, settings = self.settings, self.settings.changed(**{name: value})
        except UserError as error:
            self.error.setText(str(error).replace(f"“{name}”", f"“{title}”"))
            self.error.show()
            set_role(editor, True, "invalid")
            return
        self.set_settings(settings)
        if settings != before:
            self.edited.emit(settings)

    def _shown_fields(self) -> Iterator[tuple[str, FieldInfo]]:
        for name, field in type(self.settings).model_fields.items():
            if field.title and name not in self._skip and (not self._only or name in self._only):
                yield name, field

    def _build(self) -> None:
        self.editors, usual, rare = {}, form_grid(), form_grid()
        for name, field in self._shown_fields():
            if (editor := self._editor(name, field)) is None:
                continue
            self.editors[name] = editor
            grid = rare if self._fold_rare and _marked(field, "rare") else usual
            title = _title(name, field)
            at, help = grid.rowCount(), tip(tr(field.description or ""))
            editor.setObjectName(name)
            editor.setAccessibleName(title)
            editor.setToolTip(help)
            if isinstance(editor, QCheckBox):
                editor.setText(title)
                grid.addWidget(editor, at, 0, 1, 2)
            else:
                label = Label(title, "muted", wrap=True)
                label.setToolTip(help)
                grid.addWidget(label, at, 0)
                grid.addWidget(editor, at, 1)
        fields = QWidget()
        folded = [Fold(tr("More"), rare)] if rare.count() else []
        fields.setLayout(column(usual, *folded, spacing=3))
        self._layout.replaceWidget(self._fields, fields)
        self._fields.hide()
        self._fields.deleteLater()
        self._fields = fields

    def _editor(self, name: str, field: FieldInfo) -> QWidget | None:
        kinds = _kinds(field)
        if words := [
            word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)
        ]:
            options = [(None, self._labels.get(None, tr("none")))] if NoneType in kinds else []
            choice = Dropdown(options + [(w, self._labels.get(w, tr(str(w)))) for w in words])
            choice.chosen.connect(lambda value: self.enter(name, value))
            return choice
        if bool in kinds:
            box = QCheckBox()
            box.clicked.connect(lambda: self.enter(name, box.isChecked()))
            return box
        if not {int, float, str}.intersection(kinds):
            return None
        line = QLineEdit()
        line.setMinimumWidth(56)
        line.setAlignment(Qt.AlignmentFlag.AlignLeft)
        if NoneType in kinds:
            line.setPlaceholderText(self._labels.get(None, tr("none")))
        line.editingFinished.connect(lambda: self._leave(name, line))
        return line

    def _leave(self, name: str, line: QLineEdit) -> None:
        if self.editors.get(name) is line:
            self.enter(name, line.text())


def _marked(field: FieldInfo, mark: str) -> bool:
    return isinstance(field.json_schema_extra, dict) and bool(field.json_schema_extra.get(mark))


def _title(name: str, field: FieldInfo) -> str:
    """One that is the user's own word, such as a class, is not translated."""
    title = field.title or name
    return title if _marked(field, "own_words") else tr(title)


def _kinds(field: FieldInfo) -> tuple[Any, ...]:
    kind = field.annotation
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def form_grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid
