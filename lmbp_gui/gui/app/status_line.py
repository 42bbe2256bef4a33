"""The line along the bottom: how far the run is, why it stopped, its score, and work under way."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar, QWidget

from lmbp_gui.algorithms.base import Phase
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots.curves import tries_its_control
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, row, set_role, tip
from lmbp_gui.model.metrics import Scores, headline, score_text
from lmbp_gui.training.estimate import time_text

_SHOWN_AFTER_SECONDS = 0.25
_PHASES = {
    "gradient": phrase("Working out the slope of the error…"),
    "jacobian": phrase("Working out how each error depends on each weight (the Jacobian)…"),
    "trial": phrase("Trying a step…"),
    "rejected": phrase("That step did not lower the error, so it is rejected."),
    "accepted": phrase("The step is taken."),
}


def _headline(scores: dict[Part, Scores]) -> str:
    """On the rows that training has seen least."""
    part = next(part for part in reversed(PART_TITLES) if part in scores)
    its, rows = scores[part], tr(PART_TITLES[part])
    lead = headline(its)
    if lead.key == "accuracy":
        return tr("{rows} accuracy {share:.1%}", rows=rows, share=lead.value)
    if lead.key == "balanced_accuracy":
        return tr("{rows} mean recall {share:.1%}", rows=rows, share=lead.value)
    if len(its["targets"]) > 1:  # their errors are in different units
        return f"{rows} {lead}"
    if lead.value is None:
        return tr("{rows} RMSE {rmse:.3g}", rows=rows, rmse=its["rmse"])
    r2 = score_text("r2", lead.value, 3)
    return tr("{rows} R² {r2} · RMSE {rmse:.3g}", rows=rows, r2=r2, rmse=its["rmse"])


class _Message(Label):
    """What does not fit gets smaller type, and then loses its end to the tooltip."""

    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.whole = self._role = ""

    def say(self, text: str, role: str) -> None:
        if (text, role) != (self.whole, self._role):
            self.whole, self._role = text, role
            self.setToolTip(tip(text))
            self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        def fits(text: str, scale: float) -> bool:
            metrics = QFontMetrics(theme.font(scale))
            needed = metrics.boundingRect(self.rect(), Qt.TextFlag.TextWordWrap, text)
            return needed.height() <= self.height()

        text, role = self.whole, self._role or ("" if fits(self.whole, 1.0) else "long")
        scale, length = 0.9 if role == "long" else 1.0, min(len(text), 1000)
        while length > 20 and not fits(text, scale):
            text = shortened(self.whole, length := int(0.93 * length))
        set_role(self, role)
        self.setText(text)


class StatusLine(QStatusBar):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._tasks: dict[Task, tuple[str, float]] = {}
        self._tab_says = ""
        self.epoch, self.clock = Label("", "heading"), Label("", "muted")
        self.message = _Message()
        self.score = button("", lambda: studio.notices.show_tab("results"), role="score")
        self.score.setToolTip(tip(tr("The current model's score. Click for the full results.")))
        self.doing, self.bar = Label("", "muted"), QProgressBar(maximum=1000)
        self.bar.setFixedWidth(130)
        self.cancel = button(tr("Cancel"), self._cancel, role="link")
        self.progress, self._line = QWidget(), QWidget()
        self.progress.setLayout(row(self.doing, self.bar, self.cancel))
        items = self.epoch, self.clock, (self.message, 1), self.progress, self.score
        self._line.setLayout(row(*items, spacing=12))
        self._line.setContentsMargins(12, 0, 6, 0)
        self.addPermanentWidget(self._line, 1)
        self.setSizeGripEnabled(False)
        self.progress.hide()
        for signal in (
            studio.runner.advanced,
            studio.status_changed,
            studio.document.setup_changed,
        ):
            signal.connect(self._show_run)
        studio.scores_changed.connect(self._show_run)
        studio.notices.tab_spoke.connect(self._hear_tab)
        studio.notices.task_shown.connect(self._follow)
        studio.runner.frame.connect(self._show_progress)
        theme.follow(self, self._make_room)
        self._make_room()

    def _make_room(self) -> None:
        # Fixed sizes, so that a new figure does not lay the whole window out again.
        height = 2 * self.fontMetrics().height() + 2
        self._line.setFixedHeight(height)
        self.epoch.setFixedHeight(height)
        self.clock.setFixedSize(int(56 * theme.type_scale), height)
        self.message.fit()
        self._show_run()

    def _hear_tab(self, text: str) -> None:
        self._tab_says = text
        self._show_run()

    def _show_run(self) -> None:
        studio, snapshot = self._studio, self._studio.runner.snapshot
        self.epoch.setText(tr("Epoch {epoch:,}", epoch=snapshot.epoch if snapshot else 0))
        needed = self.epoch.fontMetrics().horizontalAdvance(self.epoch.text())
        self.epoch.setFixedWidth(max(needed + 20 - needed % 16, int(112 * theme.type_scale)))
        self.clock.setText(time_text(snapshot.seconds) if snapshot and snapshot.epoch else "")
        for about_the_run in (self.epoch, self.clock):
            about_the_run.setVisible(studio.document.chosen is None and not self._tab_says)
        self.message.say(self._message(), "error" if studio.document.refusal else "")
        self.score.setText(_headline(studio.scores).replace("&", "&&") if studio.scores else "")
        self.score.setVisible(bool(studio.scores) and not self._tab_says)

    def _message(self) -> str:
        studio, status = self._studio, self._studio.status
        if self._tab_says:
            return self._tab_says
        if status == "refused":
            return studio.document.refusal
        if chosen := studio.document.chosen:
            if chosen.summary:
                return f"{chosen.title}: {' '.join(chosen.summary)}"
            return tr("Current model: {title}", title=chosen.title)
        if status == "running":
            phase = studio.runner.shown_phase
            return self._phase_text(phase) if phase else tr("Training…")
        if status == "stopped" and studio.runner.snapshot:
            return studio.runner.snapshot.stop_reason
        if status == "paused":
            return tr("Paused. You can change the algorithm or its settings, and carry on.")
        idle = status == "ready" and not self.progress.isVisible()
        return tr("Press Train to watch the network learn.") if idle else ""

    def _phase_text(self, phase: Phase) -> str:
        assert self._studio.experiment
        text = tr(_PHASES.get(phase.kind, "Training…"))
        if phase.control is None:
            return text
        algorithm = self._studio.experiment.algorithm
        name = tr(algorithm.control.title) if tries_its_control(algorithm) else "μ"
        return f"{name} = {phase.control:.3g} · {text}"

    def _follow(self, task: Task, text: str) -> None:
        self._tasks.pop(task, None)
        self._tasks[task] = text, time.monotonic()

    def _cancel(self) -> None:
        if self._tasks:
            next(reversed(self._tasks)).cancel()

    def _show_progress(self) -> None:
        shown = self.progress.isVisible()
        self._show_task()
        if shown != self.progress.isVisible():
            self._show_run()

    def _show_task(self) -> None:
        self._tasks = {task: about for task, about in self._tasks.items() if task.running}
        if not self._tasks:
            self.progress.hide()
            return
        task, (text, started) = next(reversed(self._tasks.items()))
        if time.monotonic() - started > _SHOWN_AFTER_SECONDS:
            self.doing.setText(text[:60])
            self.cancel.setVisible(bool(text))
            self.bar.setMaximum(0 if task.fraction is None else 1000)
            self.bar.setValue(round(1000 * (task.fraction or 0)))
            self.progress.show()
