"""From a lesson's view to the tabs, and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from lmbp_gui.gui.document.studio import Studio

if TYPE_CHECKING:
    from lmbp_gui.data.table import Table
    from lmbp_gui.storage.lessons import View
    from lmbp_gui.storage.lessons.coursework import Coursework
    from lmbp_gui.training.experiment import Experiment


class TabSet(Protocol):
    built: dict[str, Any]

    @property
    def current(self) -> str: ...

    def show_tab(self, name: str) -> Any: ...


def show_view(tabs: TabSet, view: "View") -> None:
    tab = tabs.show_tab(view.tab)
    if view.tab == "inside":
        # One that is given by its name alone gets the rate that suits the start.
        drawn = view.algorithms and [a if a.model_fields_set else a.name for a in view.algorithms]
        shown = {"blank": view.blank, "lm_steps": view.lm_steps, "curvature": view.curvature}
        tab.show_view(
            view.shown_page, view.phase, view.weights, drawn, view.start, view.epochs, **shown
        )
    elif view.tab == "race":
        tab.set_plan(view.race or tab.plan)
        tab.show_chart(view.axis, view.chart)
    elif view.tab == "studies":
        page, plan = tab.page(view.shown_page), view.study_plan
        page.form.set_settings(plan)
        if view.shown_page == "sweep" and plan.name in page.setting.values:
            page.setting.choose(plan.name)
            if plan.values:
                page.values.setText(", ".join(plan.values))


def hand_out(studio: Studio, coursework: "Coursework | None") -> None:
    """Put this lesson, or none, beside the work that is open."""
    if studio.document.work:
        studio.document.update(coursework=coursework)
        studio.document.mark_unsaved()


def stage(
    studio: Studio,
    tabs: TabSet,
    table: "Table",
    experiment: "Experiment",
    view: "View",
    then: Callable[[], object] = lambda: None,
) -> None:
    """Start afresh with these settings, and show the view."""

    def arrived() -> None:
        studio.notices.dismiss()  # that training starts afresh is no news here
        show_view(tabs, view)
        then()

    studio.change_table(table, experiment)
    studio.when_ready(arrived)


def begin(studio: Studio, tabs: TabSet, view: "View") -> None:
    """Start what the view is there to show."""
    if view.tab == "race":
        tabs.show_tab("race").start()
    elif view.tab == "studies":
        tabs.show_tab("studies").page(view.shown_page).start()
    else:
        studio.train()


def present_view(tabs: TabSet) -> "View":
    from lmbp_gui.storage.lessons import View

    name = tabs.current
    tab = tabs.show_tab(name)
    fields: dict[str, Any] = {}
    if name == "inside":
        fields = {"page": tab.view, **tab.choices}
    elif name == "race":
        fields = {"race": tab.plan, "axis": tab.axis.value, "chart": tab.kind.value}
    elif name == "studies":
        shown = next(key for key, its in tab.buttons.items() if its.isChecked())
        page = tab.page(shown)
        study = page.form.settings.model_dump(exclude_defaults=True)
        if shown == "sweep":
            values = page.values.text().replace(",", " ").split()
            study |= {"name": page.setting.value, "values": values}
        fields = {"page": shown, "study": study}
    return View.checked(tab=name, **fields)
