"""The cards of a model with delays: its run, its rivals, and its errors in time."""

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import horizon_text
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.gui.plots import Plot, series_view
from lmbp_gui.gui.plots.series_plot import ZOOM_HELP, SeriesPlot
from lmbp_gui.gui.tabs.results.score_cards import score_line
from lmbp_gui.gui.tabs.results.series_details import SeriesDetails
from lmbp_gui.gui.widgets import Card, ElidedLabel, Legend, button
from lmbp_gui.gui.widgets.marks import Colour, LegendEntry
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable
from lmbp_gui.model.metrics import SCORE_TITLES
from lmbp_gui.training.dynamics.baselines import FORECASTER_TITLES, Baselines, Forecaster
from lmbp_gui.training.judging import Judgement

_COLOURS: dict[Forecaster, Colour] = {
    "last_value": "muted",
    "last_season": 3,
    "linear": 1,
    "model": "accent",
}


class SimulationCard(Card):
    def __init__(self) -> None:
        self.view, self.legend = series_view.SeriesView(), Legend()
        help = f"{tr(series_view.HELP)} {tr(ZOOM_HELP)}"
        super().__init__(tr(series_view.TITLE), (self.view, 1), self.legend, help=help)
        self.body.setSpacing(0)

    def show_details(self, details: SeriesDetails) -> None:
        self.view.show_series(details.series, details.simulated)
        self.view.zoom(details.view)
        self.legend.set_entries(self.view.legend)


class TimeResidualsCard(Card):
    def __init__(self) -> None:
        self.view = SeriesPlot("residuals-in-time")
        help = tr("Residuals that drift, or grow in some stretches, show what the model misses.")
        super().__init__(tr("Residuals against time"), self.view, help=f"{help} {tr(ZOOM_HELP)}")

    def show_details(self, details: SeriesDetails) -> None:
        view, series = self.view, details.series
        view.set_times(series.times, tr("Actual − predicted"), details.view)
        view.spare_titles = "", tr("Actual − predicted {name}", name=series.title)
        view.rule("zero", y=0.0, colour="faint")
        view.show_traces(details.residuals)
        view.set_rows(*details.residual_rows)
        shown = (part for part in PART_TITLES if part in details.residuals)
        view.legend_entries = [(tr(PART_TITLES[part]), part, "line") for part in shown]


class AutocorrelationCard(Card):
    def __init__(self) -> None:
        self.view = Plot(tr("Lag, in steps"), tr("Correlation"), name="autocorrelation")
        self.legend = Legend()
        help = tr(
            "How alike residuals are that lie so many steps apart. Those of a long run always are. "
            "Those of one step should keep within the grey band, as pure noise does at 19 lags in "
            "20; where they leave it, that delay may help."
        )
        title = tr("Autocorrelation of the residuals")
        super().__init__(title, (self.view, 1), self.legend, help=help)
        self.body.setSpacing(0)
        self.view.x_axis.whole_numbers = True

    def show_details(self, details: SeriesDetails, horizon: int | None) -> None:
        view, lags = self.view, np.arange(1, len(details.correlation) + 1)
        chance, ends = 1.96 / len(details.residual_rows.rows) ** 0.5, (0.0, len(lags) + 1.0)
        view.keep_only()
        view.band("chance", ends, -chance, chance, "muted", 0.2)
        view.bars("one step", lags - 0.4, lags + 0.4, 0, details.one_step_correlation)
        entries: list[LegendEntry] = [(horizon_text(1), "accent", "square")]
        if horizon != 1:
            view.line("own", lags, details.correlation, "text", 1.4)
            entries.append((horizon_text(horizon), "text", "line"))
        lowest = min(details.correlation.min(), details.one_step_correlation.min(), -chance)
        view.set_ranges(ends, (max(lowest - 0.1, -1.05), 1.05))
        self.legend.set_entries(entries)


class BaselinesCard(Card):
    def __init__(self) -> None:
        self.grid = TextTable(tr("Baselines"), line_height=1.6, tightest=1.1)
        self.caption = ElidedLabel("", "small")
        help = tr(
            "What the model has to beat. The naive forecasts repeat what was last measured before "
            "each run. One step ahead, the model is fed measured targets, which flatters it."
        )
        super().__init__(tr("Baselines"), (self.grid, 1), self.caption, help=help)
        self.body.setSpacing(3)
        self.turn = button(tr("Worst rows"), role="link")
        self.header.addWidget(self.turn)

    def show_baselines(self, judgement: Judgement, baselines: Baselines, target: str) -> None:
        keys, rows = ("rmse", "r2"), []
        for name in sorted(baselines.scores, key=lambda name: name in ("one_step", "free_run")):
            own, title = name == "model", tr(FORECASTER_TITLES[name])
            fill = (judgement.judged_on, 0.1) if own else None
            head = Cell(title, "text" if own else "muted", own, fill, help=title)
            if not (name == "one_step" and baselines.horizon == 1):
                rows.append(score_line(head, baselines.scores[name], keys, target))
        self.grid.fill_rows([("", LEFT), *((tr(SCORE_TITLES[k]), RIGHT) for k in keys)], rows)
        for at in (1, 2):
            self.grid.fix_width(at, max(["RMSE", *(line[at].text for line in rows)], key=len))
        self.caption.setText(f"{tr(PART_TITLES[judgement.judged_on])} · {baselines.manner}")


class HorizonCard(Card):
    def __init__(self) -> None:
        self.view = Plot(tr("Steps ahead"), "RMSE", name="error-against-horizon")
        self.legend = Legend()
        help = tr(
            "The error of runs that start all along the judged rows, by how far they have gone. "
            "The model is of use for as long as its line is the lowest."
        )
        super().__init__(tr("Error against the horizon"), (self.view, 1), self.legend, help=help)
        self.body.setSpacing(0)
        self.view.x_axis.whole_numbers = True

    def show_baselines(self, baselines: Baselines, target: int, title: str) -> None:
        view = self.view
        curves = {n: baselines.by_step[n][:, target] for n in _COLOURS if n in baselines.by_step}
        steps = np.arange(1, len(curves["model"]) + 1)
        # A run that blows up leaves the picture, and does not flatten the others.
        every = np.nan_to_num(np.concatenate(list(curves.values())), posinf=0)
        top = min(every.max(), 3 * np.nanmax(curves["last_value"]) or np.inf) or 1.0
        view.keep_only()
        for name, errors in curves.items():
            shown = errors.clip(max=10 * top)
            view.line(name, steps, shown, _COLOURS[name], 2.2 if name == "model" else 1.4)
            view.dots((name, "first"), steps[:1], shown[:1], _COLOURS[name], 5)
        if baselines.horizon:
            view.rule("horizon", x=baselines.horizon)
        view.set_ranges((0.0, len(steps) + 0.5), (0.0, 1.06 * float(top)))
        view.spare_titles = "", tr("RMSE of “{name}”", name=title)
        names = {**FORECASTER_TITLES, "linear": "linear"}
        self.legend.set_entries((tr(names[n]), _COLOURS[n], "line") for n in reversed(curves))


class SeriesCards:
    """In the order of their places on the tab, after the scores."""

    def __init__(self) -> None:
        self.simulation, self.residuals = SimulationCard(), TimeResidualsCard()
        self.baselines, self.horizon = BaselinesCard(), HorizonCard()
        self.autocorrelation = AutocorrelationCard()
        self.all: list[Card] = list(vars(self).values())

    def show_details(self, judgement: Judgement, details: SeriesDetails) -> None:
        baselines, series = judgement.baselines, details.series
        assert baselines
        self.simulation.show_details(details)
        self.residuals.show_details(details)
        self.autocorrelation.show_details(details, baselines.horizon)
        name = judgement.model.target_names[series.target]
        self.baselines.show_baselines(judgement, baselines, name)
        self.horizon.show_baselines(baselines, series.target, series.title)
