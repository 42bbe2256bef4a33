"""Putting the live run's model among the project's kept models, whenever the run comes to rest."""

from weakref import WeakKeyDictionary

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.document import Document
from lmbp_gui.gui.document.notices import Notices
from lmbp_gui.gui.document.run_controller import RunController
from lmbp_gui.training.kept import MOST_KEPT
from lmbp_gui.training.run import Run
from lmbp_gui.training.trained import TrainedModel


class RunKeeper:
    """A run that goes on as it was takes the place of its earlier self, unless that has a name."""

    def __init__(self, document: Document, runner: RunController, notices: Notices) -> None:
        self._document, self._runner, self._notices = document, runner, notices
        self._noted: WeakKeyDictionary[Run, TrainedModel] = WeakKeyDictionary()
        self._seen: tuple[object, ...] = ()  # the snapshot and the list that gave `_at_rest`
        self._at_rest: TrainedModel | None = None

    @property
    def at_rest(self) -> TrainedModel | None:
        """The run's model, unless it is training or has not begun."""
        return None if self._runner.running else self._at_rest

    def add(self, trained: TrainedModel, in_place_of: TrainedModel | None = None) -> None:
        kept = self._document.kept
        if in_place_of and (old := kept.twin_of(in_place_of)) and not old.named:
            kept = kept.without(old.title)
        more = kept.adding(trained)
        self._document.keep(more)
        if gone := [each for each in kept if each not in more]:
            text = tr(
                "A project keeps {most} models, so “{name}” was removed. Name a model to keep it "
                "for good.",
                most=MOST_KEPT,
                name=gone[0].title,
            )
            self._notices.notify(text)

    def note(self) -> None:
        work, snapshot = self._document.work, self._runner.snapshot
        if self._runner.running or not work or _alike(self._seen, (snapshot, work.kept)):
            return
        self._seen, self._at_rest = (snapshot, work.kept), None
        if work.run and snapshot and snapshot.trained:
            if not _describes(self._noted.get(work.run), snapshot.trained):
                self._take(work.run, snapshot.trained)
            self._at_rest = self._document.kept.holding(self._noted[work.run])

    def note_before_ending(self) -> None:
        """A run that is replaced in mid-epoch is kept too, once its thread has let go of it."""
        noted = self._noted

        def take(result: tuple[Run, TrainedModel]) -> None:
            if self._noted is noted:
                self._take(*result)

        if self._runner.running:
            self._runner.call(lambda run: (run, run.trained), take)

    def forget(self) -> None:
        """Another document is open."""
        self._noted = WeakKeyDictionary()

    def _take(self, run: Run, trained: TrainedModel) -> None:
        earlier, self._noted[run] = self._noted.get(run), trained
        if not self._document.following:  # or each stroke of a drawing would leave a model
            self.add(trained, earlier if earlier and _went_on(earlier, trained) else None)


def _alike(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    return list(map(id, these)) == list(map(id, those))


def _describes(noted: TrainedModel | None, now: TrainedModel) -> bool:
    """Settings that were edited since have had no effect yet."""
    if noted is None or noted.epochs_run != now.epochs_run:
        return False
    same = noted.model.members[0].weights is now.model.members[0].weights
    return not _went_on(noted, now) or (same and now.stop_code in ("", noted.stop_code))


def _went_on(earlier: TrainedModel, later: TrainedModel) -> bool:
    assert earlier.setup and later.setup
    before, after = earlier.setup.experiment, later.setup.experiment
    return later.epochs_run >= earlier.epochs_run and before.changed(rules=after.rules) == after
