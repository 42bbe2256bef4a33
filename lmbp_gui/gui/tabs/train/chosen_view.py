"""A model that stands in for the run's: Auto-fit's, a racer's, or one from a file."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.diagram import Diagram
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots import fit_view
from lmbp_gui.gui.plots.histograms import WeightHistograms
from lmbp_gui.gui.tabs.row_picker import link_fit_view
from lmbp_gui.gui.tabs.train.series_card import SeriesCard
from lmbp_gui.gui.widgets import Card, Dropdown, Label, Legend, button, column, row, tip
from lmbp_gui.training.trained import TrainedModel


class ChosenModelView(QWidget):
    def __init__(self, studio: Studio, show_run: Callable[[], object]) -> None:
        super().__init__()
        self.chosen: TrainedModel | None = None
        self.diagram, self.fit, self.histograms = Diagram(), fit_view.FitView(), WeightHistograms()
        self.about, self.count, self._legend = Label(wrap=True), Label("", "small"), Legend()
        self.target = Dropdown(help=tr("The target to show."))
        self.back = button(tr("Show the run"), show_run, role="link")
        note = tr("Results, Predict and Export use this model until you train again.")
        self.use_table, self.use_file = button(""), button(tr("Train on with a file…"))
        offers = row(self.use_table, self.use_file, None)
        self.heading = Card(" ", self.about, Label(note, "muted", wrap=True), offers, None)
        self.heading.header.addWidget(self.back)
        network = Card(tr("Network"), (self.diagram, 1))
        network.header.insertWidget(1, self.count)
        self._fit_card = Card(" ", (self.fit, 1), row(self._legend, None))
        self._fit_card.header.addWidget(self.target)
        bottom = row((self.heading, 58), (Card(tr("Weights"), self.histograms), 42))
        self.series = SeriesCard(studio)
        top = row((network, 58), (self._fit_card, 42), (self.series, 62))
        self.setLayout(column((top, 70), (bottom, 30)))
        link_fit_view(self.fit, studio)
        self.target.chosen.connect(self._show_fit)

    def show_chosen(self, chosen: TrainedModel) -> None:
        self.chosen, members, encoding = chosen, chosen.model.members, chosen.model.encoding
        network, weights = members[0]
        self.heading.title.setText(tr("Current model: {title}", title=chosen.title))
        self.about.setText(" ".join(chosen.summary))
        self.about.setVisible(bool(chosen.summary))
        count = tr("{count:,} weights", count=network.weight_count)
        share = tr("the first of {count} networks, which are averaged", count=len(members))
        self.count.setText(f"{network} · {share if len(members) > 1 else count}")
        self.target.set_options(enumerate(chosen.model.target_names))
        self.target.setVisible(len(encoding.targets) > 1)
        self.diagram.set_model(chosen.model)
        self.histograms.show_weights(network, weights)
        self._show_fit()

    def offer_training_on(self, possible: bool, table_name: str | None) -> None:
        """`table_name` is that of the open table, if it suits the network."""
        self.use_file.setVisible(possible)
        self.use_table.setVisible(possible and table_name is not None)
        name = shortened(table_name or "", 30).replace("&", "&&")
        self.use_table.setText(tr("Train on with {table}", table=name))

    def _show_fit(self) -> None:
        assert self.chosen
        setup = self.chosen.setup
        self.series.setVisible(bool(setup and setup.delayed))
        if setup and setup.delayed:
            self.series.show_model(setup, self.chosen.model)
            setup = None
        self._fit_card.setVisible(setup is not None)
        dataset, table = (setup.dataset, setup.table) if setup else (None, None)
        self.fit.set_dataset(dataset, self.target.value, table=table)
        self.fit.show_model(self.chosen.model)
        self._fit_card.title.setText(tr(fit_view.TITLES[self.fit.kind]))
        self._fit_card.title.setToolTip(tip(tr(fit_view.HELP[self.fit.kind])))
        self._legend.set_entries(self.fit.legend)
