"""Everything that the menus, the toolbar and the keyboard can do."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from lmbp_gui import __version__
from lmbp_gui.core.text import tr
from lmbp_gui.gui.app.speed import SpeedControl
from lmbp_gui.gui.app.tab_widget import TITLES, Tabs
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.auto_fit import LONGER_SECONDS, AutoFitter
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.undo import Undo
from lmbp_gui.gui.theme import Mode, theme
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.action_set import ActionSet, below_button
from lmbp_gui.gui.widgets.dialogs import tell
from lmbp_gui.training.examples import EXAMPLES

if TYPE_CHECKING:
    from lmbp_gui.gui.help import HelpWindow

_Key = QKeySequence.StandardKey
_TABS_THAT_SHOW_THE_RUN = ("train", "inside", "results", "predict")
_MANUAL_PAGES = {
    "race": "races",
    "studies": "studies",
    "inside": "inside",
    "results": "results",
    "predict": "predicting",
    "data": "tables",
    "models": "models",
}


class Actions(ActionSet):
    def __init__(
        self,
        window: QWidget,
        studio: Studio,
        files: Files,
        undo: Undo,
        tabs: Tabs,
        speed: SpeedControl,
    ) -> None:
        super().__init__(window)
        self._studio, self._files, self._undo = studio, files, undo
        self._tabs, self._speed = tabs, speed
        self._look = "", ""  # the Train button's text, and its icon's colour
        self.auto_fitter = AutoFitter(studio, self)
        self.examples = QMenu(tr("Examples"), window)
        self._add_file_actions()
        self._add_edit_actions()
        self._add_run_actions()
        self._add_view_actions()
        self._add_help_actions()
        for signal in (self._studio.status_changed, self._studio.runner.frame):
            signal.connect(self._show_state)
        self.auto_fitter.task.ended.connect(self._show_state)
        theme.changed.connect(self._show_theme)
        self._show_state()
        self._show_theme()

    @cached_property
    def export_menu(self) -> QMenu:
        from lmbp_gui.gui.dialogs.exporting import export_menu

        menu = export_menu(self._studio, self._window)
        menu.setTitle(tr("Export"))
        return menu

    @cached_property
    def manual(self) -> "HelpWindow":
        from lmbp_gui.gui.help import HelpWindow

        manual = HelpWindow(self._window)
        self._studio.closing.connect(manual.close)
        return manual

    def _add_file_actions(self) -> None:
        files, add = self._files, self.add
        help = tr("Open a table, a project or a model. You can also drop a file on the window.")
        add("open", tr("Open…"), files.choose_and_open, "folder-open-outline", [_Key.Open], help)
        help = tr("Read the file again, and keep the roles, the settings and the models.")
        add(
            "reload",
            tr("Reload the table"),
            files.reloader.reload,
            "refresh",
            ["Ctrl+Shift+O"],
            help,
        )
        adding = files.reloader.choose_rows_to_add
        add("add_rows", tr("Add rows from a file…"), adding, "table-row-plus-after")
        help = tr("Save the table, the settings, the run and the model in one file.")
        add("save", tr("Save project"), files.save, "content-save-outline", [_Key.Save], help)
        add("save_as", tr("Save project as…"), files.save_as, keys=["Ctrl+Shift+S"])
        help = tr("Take the model away as code, a spreadsheet, weights or a report.")
        add("export", tr("Export"), self._offer_exports, "export-variant", ["Ctrl+E"], help)
        add("plan_experiments", tr("Plan experiments…"), self._plan_experiments, "flask-outline")
        add("quit", tr("Quit"), partial(files.after_asking, self._window.close), keys=["Ctrl+Q"])
        kind = None
        for name, example in EXAMPLES.items():
            if kind != (kind := (example.to_draw_on, bool(example.weights))):
                self.examples.addSeparator()
            opening = partial(files.after_asking, partial(files.open_example, name))
            self.examples.addAction(add(f"example_{name}", tr(example.title), opening))
        theme.give_icon(self.examples.menuAction(), "shape-outline")
        self.examples.menuAction().setToolTip(tip(tr("Ready tables and networks to try.")))

    def _add_edit_actions(self) -> None:
        undo, add = self._undo, self.add
        add("undo", tr("Undo"), undo.undo, "undo", [_Key.Undo])
        add("redo", tr("Redo"), undo.redo, "redo", ["Ctrl+Shift+Z", "Ctrl+Y"])
        add("paste", tr("Paste cells"), self._paste, "content-paste", [_Key.Paste])
        undo.changed.connect(self._show_undo)
        self._show_undo()

    def _add_help_actions(self) -> None:
        self.add("help", tr("Help on this tab"), self._help, "help-circle-outline", ["F1"])
        self.add("manual", tr("Manual"), lambda: self.manual.open_page("README"))
        self.add("about", tr("About LMBP Studio"), self._about)

    def _add_run_actions(self) -> None:
        studio, add, speed = self._studio, self.add, self._speed
        help = tr("Start, pause or continue training.")
        add("train", tr("Train"), self._train_or_pause, "", ["F5", "Ctrl+Return"], help)
        add("step", tr("Step"), self._step, "skip-next", ["F6"], tr("Train for one epoch."))
        help = tr("End the run, and keep its best weights.")
        add("stop", tr("Stop"), self._stop, "stop", ["Shift+F5"], help)
        help = tr("Go back to the starting weights.")
        add("reset", tr("Reset"), studio.reset, "restore", ["Ctrl+R"], help)
        add(
            "reseed",
            tr("Reset with the next seed"),
            self._reseed,
            "dice-5-outline",
            ["Ctrl+Shift+R"],
            tr("Start from other weights, on the same rows."),
        )
        add("slower", tr("Slower"), lambda: speed.nudge(-1), keys=["Ctrl+["])
        add("faster", tr("Faster"), lambda: speed.nudge(1), keys=["Ctrl+]"])
        help = tr("Race several algorithms from the same starting weights.")
        add("race", tr("Race"), self._race, "flag-checkered", ["F7"], help)
        help = tr("Let the app choose the network, and make the best model it can in 10 seconds.")
        add("auto", tr("Auto-fit"), self.auto_fitter.start, "auto-fix", ["F8"], help)
        for seconds in LONGER_SECONDS:
            text = tr("Auto-fit for {seconds:g} s", seconds=seconds)
            add(f"auto_{seconds:g}", text, partial(self.auto_fitter.start, seconds))
        help = tr("Train the current model's networks again on this table, with no search.")
        add("auto_again", tr("Follow Auto-fit's recipe"), self.auto_fitter.repeat, help=help)

    def _add_view_actions(self) -> None:
        add, looks = self.add, QActionGroup(self)
        for at, (name, title) in enumerate(TITLES.items(), 1):
            add(f"show_{name}", tr(title), partial(self._tabs.show_tab, name), keys=[f"Ctrl+{at}"])
        modes: dict[Mode, str] = {
            "system": tr("Colours of the system"),
            "light": tr("Light"),
            "dark": tr("Dark"),
        }
        for mode, text in modes.items():
            looks.addAction(add(mode, text, partial(theme.choose, mode))).setCheckable(True)
        add("flip", tr("Light or dark"), self._flip, "theme-light-dark", ["Ctrl+D"])
        help = tr("Large type and thick lines, for a projector.")
        add("present", tr("Presentation mode"), self._present, "presentation", ["F4"], help)
        add("sidebar", tr("Settings panel"), lambda: None, keys=["F9"])
        add("full_screen", tr("Full screen"), self._fill_screen, keys=["F11"])
        for name in ("present", "sidebar", "full_screen"):
            self[name].setCheckable(True)
        self["sidebar"].setChecked(True)

    @property
    def _others_training(self) -> list[Task]:
        """Auto-fit, a race and studies, where they are under way."""
        built, tasks = self._tabs.built, [self.auto_fitter.task]
        if "race" in built:
            tasks.append(built["race"].task)
        if "studies" in built:
            tasks += built["studies"].findChildren(Task)
        return [task for task in tasks if task.running]

    def _show_undo(self) -> None:
        self["undo"].setEnabled(bool(self._undo.past))
        self["redo"].setEnabled(bool(self._undo.future))

    def _show_state(self) -> None:
        status, fitting = self._studio.status, self.auto_fitter.task.running
        running, begun = status == "running", status in ("running", "paused", "stopped")
        if running:
            text = tr("Pause")
        else:
            goes_on = begun and not (self._studio.spent or self._studio.document.chosen)
            text = tr("Continue") if goes_on else tr("Train")
        if (look := (text, "muted" if self._tabs.current == "race" else "on_accent")) != self._look:
            self._look = look
            self["train"].setText(text)
            theme.give_icon(self["train"], "pause" if running else "play", look[1])
        self["stop"].setEnabled(status in ("running", "paused") or bool(self._others_training))
        self["reset"].setEnabled(begun)
        self["auto"].setEnabled(not fitting)
        chosen = self._studio.document.chosen
        self["auto_again"].setEnabled(bool(chosen and chosen.model.recipe) and not fitting)

    def _show_theme(self) -> None:
        self[theme.mode].setChecked(True)
        self["present"].setChecked(theme.presenting)

    def _watch_the_run(self) -> None:
        if self._tabs.current not in _TABS_THAT_SHOW_THE_RUN:
            self._tabs.show_tab("train")

    def _train_or_pause(self) -> None:
        if self._studio.status == "running":
            self._studio.pause()
        else:
            self._watch_the_run()
            if self._studio.spent:
                self._studio.reset()
            self._studio.train()

    def _step(self) -> None:
        self._watch_the_run()
        self._studio.step()

    def _stop(self) -> None:
        for task in self._others_training:
            task.cancel()
        self._studio.stop()

    def _reseed(self) -> None:
        if self._studio.experiment:
            self._studio.change(seed=self._studio.experiment.seed + 1)

    def _race(self) -> None:
        self._studio.when_ready(self._tabs.show_tab("race").start)

    def _paste(self) -> None:
        self._files.take(QApplication.clipboard().mimeData() or QMimeData())

    def _offer_exports(self) -> None:
        self.export_menu.popup(below_button(self["export"]))

    def _plan_experiments(self) -> None:
        from lmbp_gui.gui.dialogs.plan_experiments import PlanExperimentsDialog

        dialog = PlanExperimentsDialog(self._studio, self._window)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _flip(self) -> None:
        theme.choose("light" if theme.dark else "dark")

    def _present(self) -> None:
        theme.choose(presenting=not theme.presenting)

    def _fill_screen(self) -> None:
        self._window.showNormal() if self._window.isFullScreen() else self._window.showFullScreen()

    def _help(self) -> None:
        self.manual.open_page(_MANUAL_PAGES.get(self._tabs.current, "window"))

    def _about(self) -> None:
        text = tr(
            "LMBP Studio {version}\n\nTrain small neural networks with Levenberg-Marquardt, and "
            "watch them learn. Free software under the MIT licence.",
            version=__version__,
        )
        box = tell(self._window, tr("About LMBP Studio"), text)
        box.setInformativeText(
            tr(
                "It uses Qt and PySide6 (© The Qt Company Ltd. and others, GNU LGPL version 3), "
                "Apache Arrow and Material Design Icons (Apache License 2.0), and other free "
                "software."
            )
        )
        box.setStandardButtons(box.StandardButton.Ok)
        notices = box.addButton(tr("Licences"), box.ButtonRole.ActionRole)
        notices.clicked.connect(lambda: self.manual.open_page("notices"))
