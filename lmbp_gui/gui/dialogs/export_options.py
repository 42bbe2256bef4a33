"""The choices for a C or an ONNX export, and the size of the C in flash."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.gui.widgets import Card, Label, SettingsForm, button, column, row
from lmbp_gui.model.model import Model
from lmbp_gui.storage.export import FORMATS
from lmbp_gui.storage.export.flash import MOST_AVR_WEIGHTS, flash_bytes, weight_count
from lmbp_gui.storage.export.options import ExportOptions
from lmbp_gui.storage.export.series import spec_of


class ExportOptionsDialog(QDialog):
    def __init__(
        self, model: Model, name: str, options: ExportOptions, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export"))
        self._spec, self._name = spec_of(model), name
        labels = {"double": tr("Double (64 bits)"), "single": tr("Single (32 bits)")}
        self.form = SettingsForm(options, only=FORMATS[name].options, labels=labels)
        self.form.edited.connect(self._show_size)
        self.sizes = Label("", "muted", wrap=True)
        cancel = button(tr("Cancel"), self.reject)
        save = button(tr("Export…"), self.accept, role="primary")
        card = Card(tr(FORMATS[name].title), self.form, self.sizes)
        self.setLayout(column(card, None, row(None, cancel, save), margin=12))
        save.setDefault(True)
        self.setMinimumWidth(420)
        self._show_size()

    def accept(self) -> None:
        if prefix := self.form.editors.get("prefix"):  # a click need not take the focus from it
            self.form.enter("prefix", prefix.text())
        if self.form.error.isHidden():
            super().accept()

    def _show_size(self) -> None:
        count, each = weight_count(self._spec), 4 if self.form.settings.single else 8
        words = phrase("{count:,} weights take {size:,.1f} kB.")
        if self._spec.noise:
            words = phrase("{count:,} weights, with the interval's, take {size:,.1f} kB.")
        said = [tr(words, count=count, size=count * each / 1024)]
        if self._name == "onnx":
            said.append(tr("For OpenCV, choose single: it can give wrong answers in double."))
        elif count > MOST_AVR_WEIGHTS:
            said.append(
                tr("That is too many for an 8-bit AVR. Auto-fit can take a limit on weights.")
            )
        else:
            size = flash_bytes(self._spec) / 1024
            said.append(
                tr(
                    "With the code, it needs about {size:.1f} kB of flash on an 8-bit AVR.",
                    size=size,
                )
            )
        self.sizes.setText("\n".join(said))
