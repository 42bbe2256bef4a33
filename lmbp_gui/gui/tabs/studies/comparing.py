"""The pages for the size search and the sweep."""

from itertools import groupby

import numpy as np
from PySide6.QtWidgets import QLineEdit

from lmbp_gui.core.arguments import listed
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.studies.page import StudyPage
from lmbp_gui.gui.widgets import Dropdown, Label, SettingsForm, column, tip
from lmbp_gui.gui.widgets.basics import Item
from lmbp_gui.studies import SearchPlan, SizeSearch, Sweep, SweepPlan
from lmbp_gui.studies.comparison import Candidate, Comparison
from lmbp_gui.studies.sweep import sweepable_settings, usual_values
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_PARTS: tuple[Part, ...] = "train", "validation"
_WORTH_A_LOG_AXIS = 8


class ComparisonPage(StudyPage):
    study: Comparison | None

    def __init__(self, studio: Studio, *form: Item) -> None:
        self._picked: Candidate | None = None  # by the user, in place of the study's choice
        self._listed: list[Candidate] = []
        super().__init__(studio, *form)
        self.legend.set_entries((tr(PART_TITLES[part]), part) for part in _PARTS)
        self.apply_button.setToolTip(
            tip(tr("Take this setting, and its best network as the current model."))
        )
        self._applying = Task(self)
        self._applying.done.connect(self._use)
        self._applying.failed.connect(studio.notices.report)
        studio.document.table_changed.connect(self._applying.cancel)
        self.table.cellClicked.connect(self._pick)
        self.table.cellActivated.connect(self._pick)

    @property
    def selected(self) -> Candidate | None:
        if self._picked in self._listed:
            return self._picked
        return self.study.choice if self.study else None

    def apply(self) -> None:
        study, candidate, studio = self.study, self.selected, self.studio
        if study is None or candidate is None:
            return
        try:
            studio.edit(study.applied_to(studio.setup or study.setup, candidate))
        except UserError as error:  # the sidebar has moved on to where the setting has no place
            studio.notices.report(error)
            return
        # Giving the network its interval takes a while on a large table.
        self._applying.start(lambda job: study.trained_of(candidate))

    def _use(self, trained: TrainedModel) -> None:
        self.studio.when_ready(lambda: self.studio.set_model(trained))

    def draw(self) -> None:
        assert self.study
        plot, candidates, self._listed = self.plot, self.study.candidates, self.study.tried
        places = {candidate: at for at, candidate in enumerate(candidates)}
        tried = [candidate for candidate in self._listed if candidate in places]
        errors = [error for each in tried for part in _PARTS for error in each.errors(part)]
        low, high = max(min(errors), 1e-30), max(*errors, 1e-30)
        plot.set_log(y=high > _WORTH_A_LOG_AXIS * low)
        plot.set_labels(self.study.subject, tr("Mean squared error (scaled)"))
        self.label_places([candidate.label for candidate in candidates])
        span = (low / 1.2, high * 1.2) if plot.log_y else (0.0, high * 1.1)
        plot.set_ranges((-0.5, len(candidates) - 0.5), span)
        keys: list[object] = ["selected"]
        for part in _PARTS:
            x, y = np.array([(places[c], error) for c in tried for error in c.errors(part)]).T
            plot.dots((part, "starts"), x, y, part, 5, alpha=0.4)
            x, y = np.array([(places[each], each.error(part)) for each in tried]).T
            plot.dots(part, x, y, part, 9, outlined=True)
            keys += [part, (part, "starts")]
            for run, (_, group) in enumerate(groupby(tried, _family)):
                x, y = np.array([(places[each], each.error(part)) for each in group]).T
                plot.line((part, run), x, y, part).setZValue(-1)
                keys.append((part, run))
        plot.keep_only(*keys)
        if (selected := self.selected) in tried:
            text = tr("chosen") if selected is self.study.choice else tr("selected")
            plot.rule("selected", x=places[selected], colour="good", text=text)
            self.table.selectRow(self._listed.index(selected))
            self.apply_button.setText(tr("Apply {value}", value=selected.label))

    def _pick(self, row: int) -> None:
        self._picked = self._listed[row]
        self.draw()


def _family(candidate: Candidate) -> object:
    """Neighbours in one family are joined by a line: numbers, or networks of one depth."""
    if isinstance(candidate.value, str):
        return candidate.value
    return len(candidate.experiment.design.hidden)


class SearchPage(ComparisonPage):
    title = phrase("Hidden size")
    icon = "arrow-expand-horizontal"
    question = phrase("How many neurons does this table need?")
    about = phrase(
        "Grows one hidden layer from small until that stops helping, and tries two layers when "
        "one gets large, as Tao and Fang advise. The validation rows choose; the test rows have "
        "no say."
    )

    def __init__(self, studio: Studio) -> None:
        self.form = SettingsForm(SearchPlan())
        super().__init__(studio, self.form)

    def make_study(self, setup: Setup) -> SizeSearch:
        return SizeSearch(setup, self.form.settings)


class SweepPage(ComparisonPage):
    title = phrase("Sweep a setting")
    icon = "tune-variant"
    question = phrase("Which value works best?")
    about = phrase(
        "Trains with each value of one setting, all else being as in the sidebar. The validation "
        "rows choose; the test rows have no say."
    )

    def __init__(self, studio: Studio) -> None:
        self.setting = Dropdown(help=tr("The setting to vary."))
        self.values = QLineEdit()
        self.values.setToolTip(tip(tr("Separated by commas. Write two hidden layers as 8-4.")))
        self.form = SettingsForm(SweepPlan(), only=["starts"])
        fields = []
        for title, editor in ((tr("Setting"), self.setting), (tr("Values"), self.values)):
            editor.setAccessibleName(title)
            fields.append(column(Label(title, "muted"), editor, spacing=3))
        super().__init__(studio, *fields, self.form)
        self.setting.chosen.connect(self._suggest_values)
        studio.document.setup_changed.connect(self._list_settings)
        self._list_settings()

    def make_study(self, setup: Setup) -> Sweep:
        values = listed(self.values.text())
        return Sweep(setup, self.form.settings.changed(name=self.setting.value, values=values))

    def _list_settings(self) -> None:
        if (setup := self.studio.setup) is None:
            return
        before, known = self.setting.value, sweepable_settings(setup.experiment)
        self.setting.set_options((name, tr(sweepable.title)) for name, sweepable in known.items())
        if before in known:
            self.setting.set_value(before)
        else:
            own = (name for name, sweepable in known.items() if not sweepable.is_general)
            self.setting.choose(next(own, "hidden"))

    def _suggest_values(self, name: str) -> None:
        if self.studio.setup:
            self.values.setText(", ".join(usual_values(self.studio.setup, name)))
            self.values.setCursorPosition(0)
