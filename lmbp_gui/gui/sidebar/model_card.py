"""The current model, where the Network and Training cards did not make it."""

from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import taps_text
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, Label, button
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.training.trained import TrainedModel


class ModelCard(Card):
    def __init__(self, studio: Studio) -> None:
        self.name, self.story = Label("", wrap=True), Label("", "small", wrap=True)
        help = tr("Show the settings of a network to train. This model stays on the Models tab.")
        self.leave = button(tr("Set up another network"), studio.put_model_aside, "tune", help=help)
        super().__init__(tr("Current model"), self.name, self.story, self.leave)
        self._studio = studio

    def describe(self, chosen: TrainedModel) -> bool:
        """False if the other cards describe it, so that its name is enough."""
        table, experiment, setup = self._studio.table, self._studio.experiment, chosen.setup
        older = bool(setup and table and setup.table.raw is not table.raw)
        imported = setup is None and experiment is not None and experiment.design.start_unscaled
        alone = (older or not chosen.by_its_settings) and not imported
        story = [] if chosen.auto_seconds else ["; ".join(chosen.networks)]
        if isinstance(chosen.model, DynamicModel):
            story.append(taps_text(chosen.model.loop.delays, chosen.model.loop.input_delays))
        if setup and chosen.by_its_settings:
            story.append(tr(setup.experiment.algorithm.title))
        if setup and older:
            text = tr(
                "It was trained on an earlier version of the table, with {rows:,} rows, and its "
                "results are on those.",
                rows=setup.table.rows,
            )
            story.append(text)
        self.name.setText(chosen.title)
        self.story.setText(
            "\n\n".join(shortened(each, 400) for each in (*story, *chosen.summary) if each)
        )
        for widget in (self.story, self.leave):
            widget.setVisible(alone)
        return alone
