"""The page for cross-validation."""

from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.studies.page import StudyPage
from lmbp_gui.gui.widgets import SettingsForm, tip
from lmbp_gui.model.metrics import SCORE_TITLES
from lmbp_gui.studies import CrossValidation, FoldPlan
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_PARTS: tuple[Part, ...] = "train", "test"


class FoldsPage(StudyPage):
    title = phrase("Cross-validation")
    icon = "view-week-outline"
    question = phrase("How good is this set-up on unseen rows?")
    about = phrase(
        "One test set can be lucky. This tests on each part of the table in turn, after training "
        "on the others, and gives the mean score with its spread."
    )
    study: CrossValidation | None

    def __init__(self, studio: Studio) -> None:
        self.form = SettingsForm(FoldPlan())
        super().__init__(studio, self.form)
        self.legend.set_entries((tr(PART_TITLES[part]), part) for part in _PARTS)
        self.apply_button.setText(tr("Train on all the rows"))
        self.apply_button.setToolTip(
            tip(tr("Make the model that this score speaks for, with no rows kept back for test."))
        )
        self.final = Task(self)
        self.final.done.connect(self._use)
        self.final.failed.connect(studio.notices.report)
        studio.document.table_changed.connect(self.final.cancel)

    def make_study(self, setup: Setup) -> CrossValidation:
        return CrossValidation(setup, self.form.settings)

    def apply(self) -> None:
        if study := self.study:
            self.final.start(lambda job: study.train_on_all(Executor(progress=job.progress)))
            self.studio.notices.show_progress(self.final, tr("Training on all the rows"))

    def draw(self) -> None:
        assert self.study
        plot, study, key = self.plot, self.study, self.study.keys[0]
        trials, scale = study.trials, 100 if key == "accuracy" else 1
        plot.set_labels(tr("Fold"), tr(SCORE_TITLES[key]) + (" %" if key == "accuracy" else ""))
        self.label_places([str(fold + 1) for fold in range(study.plan.folds)])
        mean, deviation = scale * (study.mean(key) or 0), scale * (study.deviation(key) or 0)
        across, seen = (-0.5, study.plan.folds - 0.5), [mean - deviation, mean + deviation]
        plot.band("spread", across, seen[0], seen[1], "test", alpha=0.12)
        plot.rule("mean", y=mean, colour="test", text=tr("mean"), along=0.97)
        for part in _PARTS:
            scores = [scale * trial.metrics[part][key] for trial in trials.values()]
            plot.dots(part, list(trials), scores, part, 11 if part == "test" else 7, outlined=True)
            seen += scores
        margin = 0.15 * (max(seen) - min(seen)) or 1.0
        plot.set_ranges(across, (min(seen) - margin if scale > 1 else 0.0, max(seen) + margin))

    def _use(self, trained: TrainedModel) -> None:
        self.studio.set_model(trained)
        self.studio.notices.notify(
            tr("The network trained on all the rows is now the current model.")
        )
