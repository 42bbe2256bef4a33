"""Step 2: the network's shape, for those who would rather type it than click it."""

import re

from PySide6.QtWidgets import QLineEdit

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar.fields import labelled
from lmbp_gui.gui.widgets import Card, Label, SettingsForm, button, set_role, tip
from lmbp_gui.gui.widgets.extra_inputs import ExtraInputs
from lmbp_gui.training.design import Design, Layer


def with_sizes(design: Design, sizes: list[int]) -> Design:
    """Each layer keeps its transfer, and a new one takes that of the last."""
    models = [*design.hidden, *(design.hidden[-1:] or (Layer(),)) * len(sizes)]
    hidden = [layer.changed(neurons=size) for layer, size in zip(models, sizes, strict=False)]
    return design.changed(hidden=hidden)


class NetworkCard(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Network"), badge="2")
        self._studio = studio
        self.shape = Label("", "muted")
        self.sizes = QLineEdit(placeholderText=tr("none"), maxLength=1000)
        self.sizes.setToolTip(tip(tr("The neurons in each hidden layer, such as 10 or 12, 6.")))
        self.error = Label("", "error", wrap=True)
        self.transfer, self.output = SettingsForm(only=["transfer"]), SettingsForm(only=["output"])
        help = tr("Free every weight, and start again from the seed's weights.")
        self.release = button("", self._release, "snowflake-off", "link", help)
        self.extras = ExtraInputs(counts=(2,), narrow=True)
        self.header.addWidget(self.shape)
        self.body.setSpacing(4)
        self.body.addLayout(labelled((tr("Hidden neurons"), self.sizes)))
        for widget in (self.error, self.transfer, self.output, self.extras, self.release):
            self.body.addWidget(widget)
        self.error.hide()
        self.release.hide()
        self.sizes.editingFinished.connect(self._resize)
        self.transfer.edited.connect(self._set_transfers)
        self.output.edited.connect(lambda design: studio.change(design=design))
        self.extras.edited.connect(studio.edit)
        self.extras.refused.connect(studio.notices.report)
        studio.document.table_changed.connect(self._show)
        studio.document.experiment_changed.connect(self._show)
        studio.document.setup_changed.connect(self._show_shape)
        self._show()

    @property
    def _design(self) -> Design:
        return self._studio.experiment.design if self._studio.experiment else Design()

    def _show(self) -> None:
        design = self._design
        self.sizes.setText(", ".join(map(str, design.sizes)))
        self.sizes.home(False)
        set_role(self.sizes, False, "invalid")
        self.error.hide()
        self.transfer.set_settings(design.hidden[0] if design.hidden else Layer())
        self.transfer.setEnabled(bool(design.hidden))
        self.output.set_settings(design)
        delays = bool(self._studio.experiment and self._studio.experiment.dynamics)
        self.output.setVisible(not delays or design.output != "linear")
        self.release.setVisible(bool(design.frozen or design.start))
        frozen = tr("Release frozen weights: {count}", count=len(design.frozen))
        imported, typed = tr("Forget the imported weights"), tr("Forget the typed weights")
        forget = imported if design.start_unscaled else typed
        self.release.setText(frozen if design.frozen else forget)
        if (table := self._studio.table) and (experiment := self._studio.experiment):
            self.extras.show_for(table, experiment)

    def _show_shape(self) -> None:
        setup = self._studio.setup
        sizes = list(setup.network.sizes) if setup else []
        if setup and setup.delayed:  # training merges taps that say the same
            sizes[0] = setup.delayed.loop.width
        self.shape.setText(shortened("-".join(map(str, sizes)), 20))

    def _resize(self) -> None:
        self.sizes.setModified(False)
        words = [word for word in re.split(r"[\s,;，、x×-]+", self.sizes.text()) if word]
        try:
            if self.sizes.text().lstrip().startswith("-") or not all(map(str.isdecimal, words)):
                raise UserError(tr("Write whole numbers of neurons, such as 10 or 12, 6."))
            design = with_sizes(self._design, [] if words == ["0"] else list(map(int, words)))
        except UserError as error:
            self.error.setText(str(error))
            self.error.show()
            set_role(self.sizes, True, "invalid")
        else:
            self._studio.change(design=design)
            self._show()

    def _set_transfers(self, first: Layer) -> None:
        hidden = [layer.changed(transfer=first.transfer) for layer in self._design.hidden]
        self._studio.change(design=self._design.changed(hidden=hidden))

    def _release(self) -> None:
        self._studio.change(design=self._design.changed(frozen=(), start=None))
