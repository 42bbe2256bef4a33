"""What to know before training: a link to the checks, and one message in the banner."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import button, tip

if TYPE_CHECKING:
    from lmbp_gui.data.checks import Finding, Fix

_Action = tuple[str, Callable[[], object]]
_MOST_TOLD = 3


class TableNews(QObject):
    """The banner holds one message, so the first finding and the split's reason share it."""

    def __init__(
        self,
        studio: Studio,
        at_random: Callable[[], object],
        use_delays: Callable[[], object],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._studio, self._at_random, self._use_delays = studio, at_random, use_delays
        self._checked: tuple[Table, Roles, bool] | None = None
        self._told, self._said, self._just_opened = "", "", False
        self._offer = ""  # the message that may offer delays
        self.link = button("", self._review, role="link")
        theme.give_icon(self.link, "alert-outline", "warning")
        self.link.hide()
        self._checking = Task(self)
        self._checking.done.connect(self._tell)
        studio.document.setup_changed.connect(self._check)
        studio.document.table_replaced.connect(self._note_opening)

    def _note_opening(self) -> None:
        work = self._studio.document.work
        self._just_opened = bool(work and not (work.has_trained or work.chosen))

    def _check(self) -> None:
        setup = self._studio.setup
        subject = (setup.table, setup.experiment.roles, bool(setup.delayed)) if setup else None
        if subject == self._checked:
            return
        if setup is None or self._checked is None or self._checked[0] is not setup.table:
            self._told = ""
        if self._offer and setup and setup.delayed:  # Auto-fit, too, may have turned them on
            self._studio.notices.withdrawn.emit(self._offer)
            self._offer = ""
        self._checked = subject
        self._checking.cancel()
        self.link.hide()
        if setup is None or setup.table.generated or self._studio.document.following:
            return

        def check(job: Job) -> list["Finding"]:
            from lmbp_gui.data.checks import check_table

            job.progress()
            found = check_table(setup.table, setup.experiment.roles, delays=bool(setup.delayed))
            return [finding for finding in found if finding.serious or finding.choice]

        self._checking.start(check)

    def _tell(self, findings: list["Finding"]) -> None:
        self.link.setText(tr("To check before training: {count}", count=len(findings)))
        self.link.setToolTip(tip("\n\n".join(finding.text for finding in findings[:4])))
        self.link.setVisible(bool(findings))
        news = [each for each in (self._of_findings(findings), self._of_split()) if each]
        if self._said and self._told not in [finding.text for finding in findings]:
            self._studio.notices.withdrawn.emit(self._said)
            self._said = ""
        if news:
            said = "\n".join(text for text, _ in news)
            self._said = said if findings else ""
            self._offer = "" if self._checked and self._checked[2] else said
            self._studio.notices.notify(said, *(action for _, its in news for action in its))

    def _of_findings(self, findings: list["Finding"]) -> tuple[str, list[_Action]] | None:
        if not findings or findings[0].text == self._told:
            return None
        first, self._told = findings[0], findings[0].text
        # One fix may answer several findings, as it does for the wild cells of several columns.
        alike = [each for each in findings if first.fixes and each.fixes == first.fixes] or [first]
        fixes = first.fixes if first.serious else first.fixes[:1]
        actions: list[_Action] = [(f.label, partial(self._fix, f, self._checked)) for f in fixes]
        text = " ".join(each.text for each in alike[:_MOST_TOLD])
        return text, actions or [(tr("Review"), self._review)]

    def _of_split(self) -> tuple[str, list[_Action]] | None:
        opened, self._just_opened, setup = self._just_opened, False, self._studio.setup
        if not (opened and setup and setup.experiment.split.by == "auto"):
            return None
        if delayed := setup.delayed:
            said = tr("This is a series, so the network is fed its earlier values.")
            better = tr("Auto-fit can choose the delays.")
            return " ".join([said, delayed.description, *delayed.notes, better]), []
        if setup.usable.by in ("random", "file"):
            return None
        actions = [(tr("Split at random"), self._at_random)]
        if setup.usable.in_time and setup.experiment.roles.task == "fit":
            actions.insert(0, (tr("Use earlier values"), self._use_delays))
        return setup.usable.reason, actions

    def _fix(self, fix: "Fix", made_for: object) -> None:
        """The message may outlast the table and roles that its fix was made for."""
        if made_for == self._checked:
            self._studio.apply_fix(fix)
        else:
            self._review()

    def _review(self) -> None:
        self._studio.notices.show_tab("data")
