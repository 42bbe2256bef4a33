"""The page for cross-validation."""

from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.studies.page import StudyPage
from lmbp_gui.gui.widgets import Dropdown, Label, SettingsForm, column, tip
from lmbp_gui.model.metrics import Headline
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
        self.which = Dropdown(
            [("model", tr("The current model")), ("sidebar", tr("The sidebar's settings"))],
            help=tr("What to cross-validate."),
        )
        self.checking = Label("", "muted", wrap=True)
        super().__init__(studio, column(self.which, self.checking, spacing=5), self.form)
        self.legend.set_entries((tr(PART_TITLES[part]), part) for part in _PARTS)
        self.apply_button.setText(tr("Train on all the rows"))
        self.apply_button.setToolTip(
            tip(tr("Make the model that this score speaks for, with no rows kept back for test."))
        )
        self.final = Task(self)
        self.final.done.connect(self._use)
        self.final.failed.connect(studio.notices.report)
        studio.document.table_changed.connect(self.final.cancel)
        self.which.chosen.connect(self._say_what_is_checked)
        studio.document.setup_changed.connect(self._say_what_is_checked)
        studio.model_changed.connect(self._follow_model)
        self._follow_model()

    @property
    def _chosen(self) -> TrainedModel | None:
        """The model on screen, where it is not the run's and is the one to check."""
        chosen = self.studio.document.chosen
        return chosen if chosen and chosen.setup and self.which.value == "model" else None

    def subject(self) -> Setup | None:
        return self._chosen.setup if self._chosen else self.studio.setup

    def make_study(self, setup: Setup) -> CrossValidation:
        limits = (chosen.auto_seconds, chosen.most_weights) if (chosen := self._chosen) else ()
        study = CrossValidation(setup, self.form.settings, *limits)
        # The result keeps its name when the current model becomes another.
        self.chart_card.title.setText(tr("On unseen rows: {name}", name=self._name(setup)))
        return study

    def apply(self) -> None:
        if study := self.study:
            self.final.start(lambda job: study.train_on_all(Executor(progress=job.progress)))
            self.studio.notices.show_progress(self.final, tr("Training on all the rows"))

    def draw(self) -> None:
        assert self.study
        plot, study, key = self.plot, self.study, self.study.keys[0]
        trials, target, scale = study.trials, study.target, 100 if "accuracy" in key else 1
        plot.set_labels(tr("Fold"), Headline(key, None, target).title + " %" * (scale > 1))
        self.label_places([str(fold + 1) for fold in range(study.plan.folds)])
        mean = scale * (study.mean(key, target) or 0)
        deviation = scale * (study.deviation(key, target) or 0)
        across, seen = (-0.5, study.plan.folds - 0.5), [mean - deviation, mean + deviation]
        plot.band("spread", across, seen[0], seen[1], "test", alpha=0.12)
        plot.rule("mean", y=mean, colour="test", text=tr("mean"), along=0.97)
        for part in _PARTS:
            each = (trial.metrics[part] for trial in trials.values())
            scores = [
                scale * ((its["targets"][target] if target else its)[key] or 0) for its in each
            ]
            plot.dots(part, list(trials), scores, part, 11 if part == "test" else 7, outlined=True)
            seen += scores
        margin = 0.15 * (max(seen) - min(seen)) or 1.0
        plot.set_ranges(across, (min(seen) - margin if scale > 1 else 0.0, max(seen) + margin))

    def _follow_model(self) -> None:
        self.which.set_value("model")
        self.which.setVisible(self._chosen is not None)
        self._say_what_is_checked()

    def _name(self, setup: Setup) -> str:
        if self._chosen:
            return self._chosen.title
        return f"{setup.network} · {tr(setup.experiment.algorithm.title)}"

    def _say_what_is_checked(self) -> None:
        if (setup := self.subject()) is None:
            self.checking.setText("")
            return
        chosen, name = self.studio.document.chosen, self._name(setup)
        if self._chosen and (seconds := self._chosen.auto_seconds):
            what = tr(
                "Checks Auto-fit: each fold gets a new one of {seconds:g} s.", seconds=seconds
            )
        elif self._chosen:
            what = tr("Checks {name}, with the settings that made it.", name=name)
        else:
            what = tr("Checks the sidebar's settings: {name}.", name=name)
        sentences = [what]
        if chosen and chosen.setup is None:
            sentences.append(tr("The model from a file has no rows to be checked on."))
        if setup.usable.in_time:
            sentences.append(tr("Each fold is a stretch of time."))
        elif setup.usable.groups is not None:
            sentences.append(tr("Rows that belong together stay in one fold."))
        self.checking.setText(" ".join(sentences))

    def _use(self, trained: TrainedModel) -> None:
        self.studio.set_model(trained)
        self.studio.notices.notify(
            tr("The network trained on all the rows is now the current model.")
        )
