"""What every panel views and edits: a document, its run, and notices about them."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QObject, Signal

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Job, Task, end_jobs_of
from lmbp_gui.gui.document.document import Document
from lmbp_gui.gui.document.keeping import RunKeeper
from lmbp_gui.gui.document.notices import Notices
from lmbp_gui.gui.document.refits import Refits
from lmbp_gui.gui.document.run_controller import RunController
from lmbp_gui.gui.document.scorer import Scorer
from lmbp_gui.gui.document.selection import Selection
from lmbp_gui.gui.document.work import (
    Work,
    fitted_to_shape,
    prepared,
    with_head_start,
    with_rows_of,
)
from lmbp_gui.model.metrics import Scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.estimate import Estimate
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.history import History
from lmbp_gui.training.kept import KeptModels
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.data.checks import Fix

_HEAD_START_SECONDS = 0.04
_LIFTABLE_STOPS = ("user", "epochs", "time", "validation")

Status = Literal["empty", "preparing", "refused", "ready", "running", "paused", "stopped"]


class Studio(QObject):
    """It keeps the `runner` in step with edits to the `document`, and knows the current model."""

    cost_foreseen = Signal(object)  # the Estimate of a run that is still being made
    status_changed = Signal()
    model_changed = Signal()  # at rest only: not for each epoch of a run under way
    scores_changed = Signal()
    closing = Signal()
    closed = Signal()  # once its threads have ended

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document, self.notices = Document(self), Notices(self)
        self.selection, self.refits = Selection(self), Refits()
        self.document.table_replaced.connect(self.selection.clear)
        self.runner = RunController(self.notices, self)
        self._keeper = RunKeeper(self.document, self.runner, self.notices)
        self._replaced: Work | None = None  # the last trained run that an edit ended, for undo
        self._unseated: tuple[Table, Experiment | None, TrainedModel] | None = None  # likewise
        self._status: Status = "empty"
        self._stopped_under: Experiment | None = None
        self._when_ready: list[Callable[[], object]] = []
        self.opening, self._preparing, self._scorer = Task(self), Task(self), Scorer(self)
        self.opening.done.connect(self._take_opened)
        self.opening.failed.connect(lambda error: self._when_ready.clear())
        self.opening.ended.connect(self._act_when_ready)
        self._preparing.done.connect(self._take_prepared)
        self._preparing.published.connect(self.cost_foreseen)
        self._preparing.ended.connect(self._settle)
        self._scorer.model_changed.connect(self.model_changed)
        self._scorer.scores_changed.connect(self.scores_changed)
        self.runner.heard.connect(self._settle)

    @property
    def table(self) -> Table | None:
        """As the experiment shapes it."""
        work, experiment = self.document.work, self.document.experiment
        return experiment.shaped(work.table) if work and experiment else None

    @property
    def experiment(self) -> Experiment | None:
        return self.document.experiment

    @property
    def setup(self) -> Setup | None:
        return self.document.work.setup if self.document.work else None

    @property
    def run(self) -> Run | None:
        """Another thread changes it. Read `snapshot`, or go through `call`."""
        return self.document.work.run if self.document.work else None

    @property
    def model(self) -> Model | None:
        """The model to judge, predict with and export. None until something is trained."""
        if trained := self.trained:
            return trained.model
        snapshot = self.runner.snapshot
        return snapshot.model if snapshot and snapshot.epoch else None

    @property
    def model_setup(self) -> Setup | None:
        """The rows to judge `model` on. A model from a file has none."""
        if trained := self.trained:
            return trained.setup
        return self.setup if self.model else None

    @property
    def scores(self) -> dict[Part, Scores] | None:
        return self._scorer.scores

    @property
    def trained(self) -> TrainedModel | None:
        """The current model with how it was made, under its name. None while it is training."""
        return self.document.chosen or self._keeper.at_rest

    @property
    def model_title(self) -> str:
        return self.trained.full_title if self.trained else ""

    @property
    def status(self) -> Status:
        if self.document.work is None:
            return "empty"
        if self._preparing.running:
            return "preparing"
        if self.runner.snapshot is None:
            return "refused"
        if self.runner.running:
            return "running"
        return (
            "stopped"
            if self.runner.snapshot.stop
            else "paused"
            if self.runner.snapshot.epoch
            else "ready"
        )

    @property
    def spent(self) -> bool:
        """Whether the run has stopped in such a way that continuing would get nowhere."""
        stop = (
            self.runner.snapshot.stop if self.runner.snapshot and self.status == "stopped" else None
        )
        if stop is None or self.runner.viewed_epoch is not None or stop.code in _LIFTABLE_STOPS:
            return False
        return stop.code == "diverged" or self.document.experiment == self._stopped_under

    # Editing

    def edit(self, experiment: Experiment) -> None:
        """The one door for settings. The run carries on where it can, and otherwise starts anew."""
        if self.document.work is None or (before := self.document.experiment) is None:
            return
        if (experiment := self.suited(experiment)) == before:
            return
        self._unseat()
        if self.run and not self._preparing.running and experiment.continues(before):
            self._carry_on_with(experiment)
            if (
                experiment.algorithm.name != before.algorithm.name
                and self.document.work.has_trained
            ):
                title = tr(experiment.algorithm.title)
                self.notices.notify(
                    tr("{algorithm} carries on from the present weights.", algorithm=title),
                    (tr("Start afresh"), self.reset),
                )
        else:
            self._prepare(self.document.work.table, experiment)
        self.document.edit(experiment)

    def suited(self, edited: Experiment) -> Experiment:
        """With what follows from the edit: the task's output, and no aid that has lost its use."""
        before = self.document.experiment or edited
        wanted = fitted_to_shape(edited.following_task(before), before)
        experiment = wanted.suited()
        if dropped := [aid for aid in wanted.aids if aid not in experiment.aids]:
            titles = ", ".join(tr(aid.title) for aid in dropped)
            text = tr("Turned off, as it does not suit these settings: {aids}.", aids=titles)
            self.notices.notify(" ".join([text, *dict.fromkeys(map(wanted.objection, dropped))]))
        return experiment

    def change(self, **fields: Any) -> None:
        """Edit some fields of the experiment, and report a value that it refuses."""
        try:
            if self.document.experiment:
                self.edit(self.document.experiment.changed(**fields))
        except UserError as error:
            self.notices.report(error)
            self.document.experiment_changed.emit()

    def change_table(self, table: Table, experiment: Experiment, follow: bool = False) -> None:
        """The same document with other rows. With `follow`, train on them at once and quickly."""
        self._unseat()
        self._prepare(table, experiment, follow)
        self.document.mark_unsaved()

    def apply_fix(self, fix: "Fix") -> None:
        from lmbp_gui.training.reshaping import fixed

        if self.document.work and self.document.experiment:
            table, experiment = fixed(self.document.work.table, self.document.experiment, fix)
            if table is self.document.work.table:
                self.edit(experiment)
            else:
                self.change_table(table, experiment)

    def open(self, make: Callable[[Job], Work | TrainedModel], text: str) -> None:
        """Make new work off this thread. Until that succeeds, the present work stays as it is."""
        self.opening.start(make)
        self.notices.show_progress(self.opening, text)

    def install(self, work: Work) -> None:
        """Replace the whole document with work that is ready."""
        another = not self.document.work or work.table.raw is not self.document.work.table.raw
        kept = work.kept.adding(work.chosen) if work.chosen else work.kept
        chosen = work.chosen and kept.holding(work.chosen)
        self._preparing.cancel()
        self._keeper.forget()
        self._replaced = self._unseated = None
        self._swap(replace(work, table=work.table.raw, chosen=chosen, kept=kept))
        self.document.mark_unsaved(False)
        if another:
            self.document.table_replaced.emit()

    def return_to(self, table: Table, experiment: Experiment) -> None:
        """Go back to these rows and settings, and to the last model that went with them."""

        def made_so(setup: Setup | None) -> bool:
            return bool(setup and setup.table.raw is table and setup.experiment == experiment)

        present, ended, unseated = self.document.work, self._replaced, self._unseated
        assert present and self.experiment
        made = [each for each in present.kept if each.by_its_settings and made_so(each.setup)]
        if table is present.table and experiment.continues(self.experiment):
            self.edit(experiment)
            made = [] if present.has_trained else made
        elif ended and ended.run and made_so(setup := ended.run.setup):
            self._preparing.cancel()
            self._go_on_with(replace(ended, setup=setup, experiment=experiment), None)
            made = []
        else:
            follow = self.document.following and table is not present.table
            self.change_table(table, experiment, follow)
        if unseated and unseated[:2] == (table, experiment) and unseated[2] in present.kept:
            made = [unseated[2]]
        if made:
            self.document.update(chosen=made[-1])
        self.document.mark_unsaved()
        self._settle()

    # Models

    def set_model(self, trained: TrainedModel) -> None:
        """Keep this model and make it the current one, with its settings if it has these rows."""
        if self.document.work is None or (experiment := self.experiment) is None:
            return
        self.pause()
        self._keeper.add(trained)
        chosen, table = self.document.kept.holding(trained), self.document.work.table
        if (setup := chosen.setup) and setup.table.raw is table and "train" in setup.dataset.parts:
            its = setup.experiment
            if not chosen.by_its_settings:
                its = self.suited(with_rows_of(experiment, its, chosen.model))
            if its.shaping != experiment.shaping:
                said = tr("The table is shaped as it was for this model. Undo takes that back.")
                rescaled = experiment.shaping.changed(scales=its.shaping.scales) == its.shaping
                if rescaled and chosen.auto_seconds:
                    said = tr("Auto-fit chose the columns' scales. The Data tab lists them.")
                self.notices.notify(said)
            if its != experiment:
                self._prepare(table, its)
                self.document.edit(its)
        its_own_run = chosen is self._keeper.at_rest and not self._preparing.running
        self.document.update(chosen=None if its_own_run else chosen)
        self.document.mark_unsaved()
        self._settle()

    def put_model_aside(self) -> None:
        """Make way for the settings and their run. The model stays among the kept."""
        if self.document.chosen:
            self.document.update(chosen=None)
            self.document.mark_unsaved()
            self._settle()

    def keep(self, kept: KeptModels) -> None:
        """The list after a model was renamed or removed. A run goes with its model."""
        live = self._keeper.at_rest
        self.document.keep(kept)
        self._replaced = None
        if live and not kept.twin_of(live):
            self.reset()
        self._settle()

    def when_ready(self, act: Callable[[], object]) -> None:
        """Act now, or as soon as `setup` and `run` have caught up with the edits."""
        if self._busy:
            self._when_ready.append(act)
        else:
            act()

    # Training

    def train(self, epochs: float = math.inf, gently: bool = True) -> None:
        """Start or continue. While the timeline looks back, branch from there."""
        if self._busy:
            self._when_ready.append(lambda: self.train(epochs, gently))
        elif self.run is None or self.document.work is None:
            if self.document.refusal:
                self.notices.report(self.document.refusal)
        else:
            if self.document.chosen:
                self._say_it_stays(self.document.chosen)
                self.document.update(chosen=None)
            self._unseated = None
            self.runner.train(epochs, gently)
            self.document.mark_unsaved()
            self._settle()

    def step(self) -> None:
        self.train(1)

    def pause(self) -> None:
        self._when_ready.clear()
        self.runner.pause()

    def stop(self) -> None:
        self._when_ready.clear()
        if self.status in ("running", "paused"):
            self.runner.stop()

    def reset(self) -> None:
        """Back to the starting weights."""
        if self.document.work and self.document.experiment:
            self._when_ready.clear()
            self._prepare(self.document.work.table, self.document.experiment)

    def close(self, *panels: QObject) -> None:
        """End its threads, and those of the tasks within `panels`."""
        self.closing.emit()
        for task in self.findChildren(Task):
            task.cancel()
        self.runner.close()
        end_jobs_of(self, *panels)
        self.closed.emit()

    # Behind the scenes

    @property
    def _busy(self) -> bool:
        return self.opening.running or self._preparing.running

    def _take_opened(self, opened: Work | TrainedModel) -> None:
        if isinstance(opened, Work):
            self.install(opened)
        else:
            self.set_model(opened)

    def _act_when_ready(self) -> None:
        waiting, self._when_ready = self._when_ready, []
        for act in waiting:
            self.when_ready(act)

    def _carry_on_with(self, experiment: Experiment) -> None:
        carried = self.run

        def adopt(run: Run) -> tuple[Setup, Estimate]:
            run.adopt(experiment)
            return run.setup, run.setup.estimate()

        def adopted(result: tuple[Setup, Estimate]) -> None:
            if self.document.work and self.document.work.run is carried:
                setup, cost = result
                self.document.update(experiment=experiment, setup=setup, estimate=cost)
                self.document.setup_changed.emit()

        def refused(error: UserError) -> None:
            self.notices.report(error)
            self.document.take_back(experiment)

        self.runner.branch()
        self.runner.call(adopt, adopted, refused)

    def _prepare(self, table: Table, experiment: Experiment, follow: bool = False) -> None:
        self.runner.pause()
        blank, like = Work(table.raw, experiment), self.setup
        seconds = _HEAD_START_SECONDS if follow else 0.0

        def prepare(job: Job) -> tuple[Work, bool]:
            work = prepared(blank, job.progress, like, job.publish)
            return with_head_start(work, seconds), follow

        self._preparing.start(prepare)
        self.notices.show_progress(self._preparing, "")
        self._settle()

    def _take_prepared(self, result: tuple[Work, bool]) -> None:
        assert self.document.work
        (work, follow), before = result, self.document.work
        same_table = work.table is before.table
        previous_history = (
            self.runner.snapshot.history
            if self.runner.snapshot and self.runner.snapshot.epoch
            else self.runner.previous_history
        )
        if before.has_trained and not ((follow and self.document.following) or before.chosen):
            self._say_it_stays(self._keeper.at_rest)
        same_task = same_table and work.experiment.roles == before.experiment.roles
        chosen = before.chosen if same_table or not follow else None
        self._go_on_with(work, chosen, previous_history if same_task else None, follow)
        if follow and work.run and not work.run.stop:
            self.train(gently=False)
        self._act_when_ready()

    def _go_on_with(
        self,
        work: Work,
        chosen: TrainedModel | None,
        previous_history: History | None = None,
        following: bool = False,
    ) -> None:
        """Another run in the same document."""
        before = self.document.work
        assert before
        if before.has_trained and not (following and self.document.following):
            self._replaced = before
            self._keeper.note_before_ending()
        work = replace(work, path=before.path, coursework=before.coursework, kept=before.kept)
        self._swap(replace(work, chosen=chosen), previous_history, following)

    def _unseat(self) -> None:
        """Edited settings no longer describe a chosen model. One from a file never had any."""
        if (work := self.document.work) and (chosen := work.chosen) and chosen.setup:
            self._unseated = work.table, self.experiment, chosen
            self._say_it_stays(chosen)
            self.put_model_aside()

    def _say_it_stays(self, trained: TrainedModel | None) -> None:
        if trained and self.document.kept.twin_of(trained):
            self.notices.notify(tr("The last model stays on the Models tab."))

    def _swap(
        self, work: Work, previous_history: History | None = None, following: bool = False
    ) -> None:
        self.runner.attach(work.run, previous_history)
        self._stopped_under = work.experiment
        self.document.take(work, following)
        self._settle()

    def _settle(self) -> None:
        """Announce the status and the model, where they differ from what was last announced."""
        self._keeper.note()
        if (status := self.status) != self._status:
            self._status, self._stopped_under = status, self.document.experiment
            self.status_changed.emit()
        if self.runner.running:
            self._scorer.withdraw()
        else:
            self._scorer.follow(self.model, self.model_setup, self.trained)
