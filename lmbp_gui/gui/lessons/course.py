"""Opening lessons, moving between them, and doing what their buttons say."""

from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.background.turns import Turns
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, prepared
from lmbp_gui.gui.lessons.side import Side
from lmbp_gui.gui.lessons.views import TabSet, begin, hand_out, show_view, stage
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations.language import spoken
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.action_set import ActionSet, below_button

if TYPE_CHECKING:
    from lmbp_gui.gui.lessons.author import AuthorDialog
    from lmbp_gui.gui.lessons.panel import Panel
    from lmbp_gui.storage.lessons import Lesson, Step
    from lmbp_gui.storage.lessons.coursework import Coursework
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
        self.coursework: Coursework | None = None
        self._files_of: WeakKeyDictionary[Coursework, Path] = WeakKeyDictionary()
        self._own_race: RacePlan | None = None
        self.showing = Turns(self)
        self.side = Side(sidebar, self.close)
        self.menu, self._list = QMenu(tr("&Lessons"), window), QMenu(tr("The course"), window)
        self._add_actions()
        studio.document.setup_changed.connect(self._follow)
        studio.document.saved_changed.connect(self._follow)
        self._show_state()

    @property
    def lesson(self) -> "Lesson | None":
        return self.coursework.lesson if self.coursework else None

    @property
    def path(self) -> Path | None:
        """A lesson that came inside a project has none."""
        return self._files_of.get(self.coursework) if self.coursework else None

    @cached_property
    def panel(self) -> "Panel":
        from lmbp_gui.gui.lessons.panel import Panel

        panel = Panel(self._actions)
        panel.tried.connect(self._try)
        panel.replied.connect(self._studio.document.mark_unsaved)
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
            from lmbp_gui.storage.lessons import course, find_lesson, read_lesson

            path = find_lesson(name)
            known = next((its for its, file in course().items() if file == path), "")
            work = _unanswered(read_lesson(path), known, job)
            assert work.coursework
            self._files_of[work.coursework] = path
            return work

        self.panel  # noqa: B018 (built now, as showing the lesson takes a frame of its own)
        self._files.open_made(make, Path(name).name)

    def close(self) -> None:
        """Its table and experiment stay open."""
        closed, table = self.coursework, self._studio.table
        hand_out(self._studio, None)

        def reopen() -> None:
            if self._studio.table is table:
                hand_out(self._studio, closed)

        if closed and closed.answered:
            text = tr("The lesson is closed, and a project saved now will not hold your answers.")
            self._studio.notices.notify(text, (tr("Open it again"), reopen))

    def turn(self, by: int) -> None:
        """To a later or an earlier lesson of the course."""
        if name := self._neighbour(by):
            self._open_after_asking(name)

    def try_step(self, place: int) -> None:
        """Press the lesson's first button, or its second, and so on from 0."""
        if self.lesson and place < len(self.panel.buttons):
            self.side.offer_lesson(True)
            self.panel.buttons[place].click()

    def _try(self, step: "Step", own_rows: bool = False) -> None:
        lesson, studio, table = self.lesson, self._studio, self._studio.table
        if lesson is None or table is None:
            return
        self.showing.stop()  # the step's view comes in place of the lesson's own
        # Points that were drawn into the lesson's table stay in it.
        kept = not own_rows and table.raw.names == lesson.table.names
        rows = table.raw if kept else lesson.table
        view = lesson.view_for(step)

        def arrived() -> None:
            if step.run:
                begin(studio, self._tabs, view)
            if not lesson.has_rows_of(rows):
                studio.notices.notify(
                    tr("The rows have been changed, so the figures may differ from the lesson's."),
                    (tr("Use the lesson's rows"), partial(self._try, step, True)),
                )

        stage(studio, self._tabs, rows, lesson.experiment_for(step), view, arrived)

    def _open_after_asking(self, name: str | Path) -> None:
        self._files.after_asking(partial(self.open, name))

    def _follow(self) -> None:
        """Show the lesson that the document holds, whether a file or a project brought it."""
        work = self._studio.document.work
        if (coursework := work.coursework if work else None) is self.coursework:
            return
        self.coursework = coursework
        self._give_race_back()
        self.showing.start(self._show(coursework))

    def _show(self, coursework: "Coursework | None") -> Iterator[None]:
        if coursework:
            from lmbp_gui.storage.lessons import course, course_number

            name = coursework.name
            place = tr("Lesson {number}", number=course_number(name)) if name in course() else ""
            self.panel.show_lesson(coursework, place)
            self.panel.writing.setVisible("author" in vars(self) and self.author.previewing)
            self._show_side()
            self._note_race(coursework.lesson)
        self._show_state()
        if coursework:
            yield
            self._tabs.show_tab(coursework.lesson.view.tab)
            yield
            self._studio.when_ready(partial(show_view, self._tabs, coursework.lesson.view))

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

    def _neighbour(self, by: int) -> str | None:
        names = _course() if self.coursework else []
        if not self.coursework or self.coursework.name not in names:
            return None
        at = names.index(self.coursework.name) + by
        return names[at] if 0 <= at < len(names) else None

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
        from lmbp_gui.storage.lessons import course_number, course_titles

        self._list.clear()
        for name, title in course_titles(spoken()).items():
            entry = self._list.addAction(f"{course_number(name)}. {title}")
            entry.setCheckable(True)
            entry.setChecked(self.coursework is not None and name == self.coursework.name)
            entry.triggered.connect(lambda _=False, name=name: self._open_after_asking(name))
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
        if closing := self.panel.boxes.get(0):
            closing.toggle()

    def _scroll(self, by: int) -> None:
        self.panel.scroll_by(by)

    def _again(self) -> None:
        if self.path:
            self._open_after_asking(self.path)  # its teacher may have edited it
        elif done := self.coursework:
            make = partial(_unanswered, done.lesson, done.name)
            self._files.after_asking(partial(self._files.open_made, make, tr("Lesson")))

    def _write(self) -> None:
        self.author.show()
        self.author.raise_()
        self.author.activateWindow()


def _unanswered(lesson: "Lesson", name: str, job: Job) -> Work:
    from lmbp_gui.storage.lessons.coursework import Coursework
    from lmbp_gui.storage.lessons.words import as_html

    as_html("$x$")  # its libraries load here, and not on the window's thread
    work = Work(lesson.table, lesson.experiment_for(), coursework=Coursework(lesson, name))
    return prepared(work, job.progress)


def _course() -> list[str]:
    from lmbp_gui.storage.lessons import course

    return list(course())
