"""Opening lessons, moving between them, and doing what their buttons say."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, prepared
from lmbp_gui.gui.lessons.side import Side
from lmbp_gui.gui.lessons.views import TabSet, begin, show_view
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations.language import spoken
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.action_set import ActionSet, below_button

if TYPE_CHECKING:
    from lmbp_gui.gui.lessons.author import AuthorDialog
    from lmbp_gui.gui.lessons.panel import Panel
    from lmbp_gui.storage.lessons import Lesson
    from lmbp_gui.studies.races import RacePlan

_MOST_KEYED_STEPS = 9


class Lessons(QObject):
    """Nothing of a lesson is imported or read until one is asked for."""

    def __init__(
        self,
        studio: Studio,
        files: Files,
        actions: ActionSet,
        tabs: TabSet,
        sidebar: QWidget,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._studio, self._files, self._actions = studio, files, actions
        self._tabs, self._window = tabs, window
        self.lesson: Lesson | None = None
        self.path: Path | None = None
        self._arriving: tuple[Work, Lesson, Path] | None = None
        self._own_race: RacePlan | None = None
        self.side = Side(sidebar, self.close)
        self.menu, self._list = QMenu(tr("&Lessons"), window), QMenu(tr("The course"), window)
        self._add_actions()
        self._studio.opening.done.connect(self._take_opened)
        self._show_state()

    @cached_property
    def panel(self) -> "Panel":
        from lmbp_gui.gui.lessons.panel import Panel

        panel = Panel(self._actions)
        panel.tried.connect(self.try_step)
        self.side.add_panel(panel)
        return panel

    @cached_property
    def author(self) -> "AuthorDialog":
        """It is kept, so that closing it loses no text."""
        from lmbp_gui.gui.lessons.author import AuthorDialog

        return AuthorDialog(self._studio, self._files, self._tabs, self._window)

    def open(self, name: str | Path) -> None:
        """A lesson of the course, or a file. If it cannot be read, the present work stays."""

        def make(job: Job) -> Work:
            from lmbp_gui.storage.lessons import find_lesson, read_lesson
            from lmbp_gui.storage.lessons.words import as_html

            as_html("")  # its library loads here, and not on the window's thread
            lesson = read_lesson(name)
            work = prepared(Work(lesson.table, lesson.experiment_for()), job.progress)
            self._arriving = work, lesson, find_lesson(name)
            return work

        self._files.open_made(make, Path(name).name)

    def close(self) -> None:
        """Its table and experiment stay open."""
        self.lesson = self.path = None
        self._show_state()

    def turn(self, by: int) -> None:
        """To a later or an earlier lesson of the course."""
        if path := self._neighbour(by):
            self._open_after_asking(path)

    def try_step(self, place: int) -> None:
        """Do what the lesson's first button says, or its second, and so on from 0."""
        lesson, studio = self.lesson, self._studio
        if lesson is None or place >= len(self.panel.buttons):
            return
        step = self.panel.steps[place]
        self.panel.area.ensureWidgetVisible(self.panel.buttons[place], 0, 8)
        experiment, view = lesson.experiment_for(step), lesson.view_for(step)

        def arrived() -> None:
            studio.notices.dismiss()  # that training starts afresh is no news here
            show_view(self._tabs, view)
            if step.run:
                begin(studio, self._tabs, view)

        def carry_out() -> None:
            studio.change_table(table, experiment)
            studio.when_ready(arrived)

        # Points that were drawn into the lesson's table stay in it.
        table = studio.table or lesson.table
        if (table.name, table.names) == (lesson.table.name, lesson.table.names):
            carry_out()
        else:
            self._open_after_asking(self.path, then=partial(self.try_step, place))

    def _open_after_asking(
        self, path: Path | None, then: Callable[[], object] | None = None
    ) -> None:
        def open_it() -> None:
            assert path
            self.open(path)
            if then:
                self._studio.when_ready(then)

        self._files.after_asking(open_it)

    def _take_opened(self, opened: object) -> None:
        arriving, self._arriving = self._arriving, None
        if isinstance(opened, Work):
            self._give_race_back()
        if arriving and arriving[0] is opened:
            _, self.lesson, self.path = arriving
            self.panel.show_lesson(self.lesson, self._number, len(_course()))
            self._show_state()
            self._show_side()
            self._note_race(self.lesson)
            show_view(self._tabs, self.lesson.view)
        elif isinstance(opened, Work):
            self.close()

    def _note_race(self, lesson: "Lesson") -> None:
        from lmbp_gui.studies.races import RacePlan

        if any(lesson.view_for(step).race for step in (None, *lesson.steps)):
            tab = self._tabs.built.get("race")
            self._own_race = tab.plan if tab else RacePlan()

    def _give_race_back(self) -> None:
        """A lesson's racers and limits must not linger in a race on other rows."""
        plan, self._own_race = self._own_race, None
        if plan and (tab := self._tabs.built.get("race")):
            tab.set_plan(plan)

    @property
    def _number(self) -> int:
        """From 1, or 0 for a lesson that is not of the course."""
        paths = _course() if self.path else []
        return paths.index(self.path) + 1 if self.path in paths else 0

    def _neighbour(self, by: int) -> Path | None:
        at = self._number + by
        return _course()[at - 1] if self._number and 1 <= at <= len(_course()) else None

    def _add_actions(self) -> None:
        add, menu = self._actions.add, self.menu
        self._list.aboutToShow.connect(self._fill_list)
        self.opener = opener = self._list.menuAction()
        opener.setToolTip(tip(tr("A short course on how networks learn (Ctrl+L)")))
        opener.setIconText(tr("Lessons"))
        theme.give_icon(opener, "school-outline")
        add(
            "lessons",
            tr("Lessons"),
            lambda: self._list.popup(below_button(opener)),
            keys=["Ctrl+L"],
        )
        menu.addMenu(self._list)
        menu.addSeparator()
        menu.addAction(add("lesson_side", tr("Lesson or settings"), self._flip, keys=["F2"]))
        self._need_a_lesson = [
            add("lesson_answer", tr("Show or hide the answer"), self._reveal, keys=["F3"]),
            add("lesson_again", tr("Start the lesson again"), self._again, "restore"),
            add("lesson_close", tr("Close the lesson"), self.close),
        ]
        self._turning = {
            by: add(name, text, partial(self.turn, by), icon, [key], text)
            for by, name, text, icon, key in (
                (1, "lesson_next", tr("Next lesson"), "chevron-right", "Alt+Right"),
                (-1, "lesson_previous", tr("Previous lesson"), "chevron-left", "Alt+Left"),
            )
        }
        menu.addActions([*self._turning.values(), *self._need_a_lesson])
        menu.addSeparator()
        menu.addAction(
            add("lesson_save", tr("Save your own lesson…"), self._write, "pencil-outline")
        )
        for at in range(_MOST_KEYED_STEPS):
            act, keys = partial(self.try_step, at), [f"Alt+{at + 1}"]
            self._need_a_lesson.append(add(f"lesson_try_{at + 1}", "", act, keys=keys))
        for by, key in ((-1, "Up"), (1, "Down")):
            act, keys = partial(self._scroll, by), [f"Alt+{key}"]
            self._need_a_lesson.append(add(f"lesson_{key.lower()}", "", act, keys=keys))

    def _fill_list(self) -> None:
        from lmbp_gui.storage.lessons import course_titles

        self._list.clear()
        titles = course_titles(spoken()).values()
        for number, (path, title) in enumerate(zip(_course(), titles, strict=True), 1):
            entry = self._list.addAction(f"{number}. {title}")
            entry.setCheckable(True)
            entry.setChecked(path == self.path)
            entry.triggered.connect(lambda _=False, path=path: self._open_after_asking(path))
        self._list.addSeparator()
        self._list.addAction(self._actions["lesson_save"])

    def _show_state(self) -> None:
        self.side.offer_lesson(self.lesson is not None)
        for action in self._need_a_lesson:
            action.setEnabled(self.lesson is not None)
        for by, action in self._turning.items():
            action.setEnabled(self._neighbour(by) is not None)

    def _show_side(self) -> None:
        if not self._actions["sidebar"].isChecked():
            self._actions["sidebar"].trigger()

    def _flip(self) -> None:
        if self.lesson is None:
            self._open_after_asking(_course()[0])
        else:
            self.side.flip()
            self._show_side()

    def _reveal(self) -> None:
        self.side.offer_lesson(True)
        self.panel.reveal.click()

    def _scroll(self, by: int) -> None:
        self.panel.scroll_by(by)

    def _again(self) -> None:
        self._open_after_asking(self.path)

    def _write(self) -> None:
        self.author.show()
        self.author.raise_()
        self.author.activateWindow()


def _course() -> list[Path]:
    from lmbp_gui.storage.lessons import course

    return list(course().values())
