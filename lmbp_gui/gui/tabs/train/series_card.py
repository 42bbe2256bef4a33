"""The picture of the fit, for a network with delays."""

from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import horizon_text
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots import series_view
from lmbp_gui.gui.plots.series_plot import ZOOM_HELP
from lmbp_gui.gui.tabs.row_picker import RowPicker
from lmbp_gui.gui.widgets import Card, Dropdown, ElidedLabel, Legend, tip
from lmbp_gui.model.model import Model
from lmbp_gui.training.setup import Setup


class SeriesCard(Card):
    def __init__(self, studio: Studio) -> None:
        self.view, self.legend = series_view.SeriesView(), Legend()
        super().__init__(tr(series_view.TITLE), (self.view, 1), self.legend)
        self.title.setToolTip(tip(f"{tr(series_view.HELP)} {tr(ZOOM_HELP)}"))
        self.title.setMinimumWidth(self.title.sizeHint().width())
        self.manner = ElidedLabel("", "small")
        self.target = Dropdown(help=tr("The target to show."))
        self.header.insertWidget(1, self.manner)
        self.header.addWidget(self.target)
        self.body.setSpacing(0)
        self._setup: Setup | None = None
        self._model: Model | None = None
        RowPicker(self.view, studio)
        self.target.chosen.connect(self._lay_out)

    def show_model(self, setup: Setup, model: Model | None) -> None:
        before, self._setup, self._model = self._setup, setup, model
        if before is None or before.dataset is not setup.dataset:
            names = [shortened(target.name) for target in setup.dataset.encoding.targets]
            shown = self.target.currentIndex()
            self.target.set_options(enumerate(names))
            self.target.setCurrentIndex(shown if 0 <= shown < len(names) else 0)
            self.target.setVisible(len(names) > 1)
            self._lay_out()
        self.view.show_model(model)

    def _lay_out(self) -> None:
        assert self._setup and self._setup.delayed
        self.view.set_setup(self._setup, self.target.value)
        self.view.show_model(self._model)
        self.legend.set_entries(self.view.legend)
        self.manner.setText(horizon_text(self._setup.delayed.dynamics.horizon))
