"""One racer: where it is edited, and where its fit and weights are shown."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QStackedLayout, QWidget

from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.core.arguments import layer_sizes, layers_text
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import series_view
from lmbp_gui.gui.plots.fit_view import HELP, TITLES, FitView
from lmbp_gui.gui.plots.histograms import WeightHistograms
from lmbp_gui.gui.plots.series_view import SeriesView
from lmbp_gui.gui.tabs.race.popup import Popup
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Dropdown,
    ElidedLabel,
    Label,
    SettingsForm,
    button,
    column,
    row,
    tip,
    tool_button,
)
from lmbp_gui.studies.races import Racer
from lmbp_gui.studies.races.plan import FEWEST_RACERS
from lmbp_gui.training.design import Design
from lmbp_gui.training.setup import Setup

_BESIDE_TITLE = 21  # pixels of margins and of the coloured edge
_SNUG = "padding: 3px 0 3px 4px"


class RacerCard(QFrame):
    edited = Signal(object)  # the new Racer
    removed = Signal()
    used = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._described = Racer(algorithm=algorithm("lm"))
        self.weights: Floats | None = None  # those on show
        self._setup: Setup | None = None
        self.fit: FitView | None = None
        self.series: SeriesView | None = None  # in its place, with delays
        self.histograms: WeightHistograms | None = None
        self.algorithm = Dropdown((name, tr(kind.title)) for name, kind in registry().items())
        self.algorithm.setAccessibleName(tr("Algorithm"))
        self.algorithm.setMinimumContentsLength(2)
        self.algorithm.chosen.connect(self._choose_algorithm)
        self.particulars, self._summary = ElidedLabel("", "small"), Label("", "small", wrap=True)
        self._summary.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.settings = tool_button("tune-variant", tr("Settings and network"), self._show_settings)
        self.remove = tool_button("close", tr("Take out of the race"), self.removed.emit)
        self.use = button(
            tr("Use"), self.used.emit, role="link", help=tr("Make this racer the current model.")
        )
        self.middle = QWidget()
        self._pages = QStackedLayout(self.middle)
        self._pages.addWidget(self._summary)
        self._pages.addWidget(views := QWidget())
        self._views = column(spacing=2)
        views.setLayout(self._views)
        foot = row(self.use, (self.particulars, 1), self.settings, self.remove, spacing=0)
        self.setLayout(column(self.algorithm, (self.middle, 1), foot, spacing=2, margin=4))
        theme.follow(self, self._fit_title)
        self.show_nothing()

    def set_racer(self, racer: Racer, colour: str, field: int) -> None:
        """`field` counts the racers."""
        self.racer = racer
        edge = f"QComboBox {{ border-left: 6px solid {theme.colour(colour).name()}; {_SNUG} }}"
        if edge != self.algorithm.styleSheet():
            self.algorithm.setStyleSheet(edge)
        self.algorithm.set_value(racer.algorithm.name)
        self._fit_title()
        title, summary = tr(racer.algorithm.title), tr(racer.algorithm.summary)
        self.algorithm.setToolTip(tip(f"{title}\n{summary}"))
        self._summary.setText(summary)
        self.show_particulars(racer)
        self.remove.setEnabled(field > FEWEST_RACERS)

    def show_particulars(self, racer: Racer) -> None:
        """In a race, they include the rate that tuning found."""
        self._described, label = racer, self.particulars
        fits = label.fontMetrics().horizontalAdvance(racer.particulars) <= label.width()
        label.setText(racer.particulars if fits else racer.short_particulars)
        label.setToolTip(tip(racer.particulars))

    def resizeEvent(self, event: object) -> None:
        self._fit_title()
        self.show_particulars(self._described)

    def _fit_title(self) -> None:
        """A title that does not fit gives way to its short form."""
        metrics = QFontMetrics(theme.font())
        room = self.width() - _BESIDE_TITLE - round(22 * theme.type_scale)  # the arrow
        for at, (name, kind) in enumerate(registry().items()):
            title = tr(kind.title)
            if name == self.algorithm.value and metrics.horizontalAdvance(title) > room:
                title = Racer(algorithm=kind()).short_title
            self.algorithm.setItemText(at, title)

    def show_nothing(self) -> None:
        self.weights = None
        self._pages.setCurrentIndex(0)
        self.use.setEnabled(False)

    def show_weights(self, setup: Setup, weights: Floats) -> None:
        fit, histograms = self.fit, self.histograms
        assert fit and histograms
        if self._setup is None or setup.dataset is not self._setup.dataset:
            self._take_rows(fit, setup)
        self._setup, self.weights, network = setup, weights, setup.network
        (self.series if self.series and setup.delayed else fit).show_model(setup.model(weights))
        histograms.show_weights(network, weights)
        self._pages.setCurrentIndex(1)

    def _take_rows(self, fit: FitView, setup: Setup) -> None:
        fit.setHidden(bool(setup.delayed))
        if not setup.delayed:
            fit.set_dataset(setup.dataset)
            _name(fit, tr(TITLES[fit.kind]), tr(HELP[fit.kind]))
        elif self.series is None:
            self.series = SeriesView(compact=True)
            _name(self.series, tr(series_view.TITLE), tr(series_view.HELP))
            self._views.insertWidget(0, self.series, 5)
        if self.series:
            self.series.set_setup(setup)
            self.series.setVisible(bool(setup.delayed))

    def build_a_view(self) -> bool:
        """False once both exist. Making all the cards' plots at once would hold up the window."""
        if self.fit is None:
            self.fit = FitView(compact=True)
            self._views.addWidget(self.fit, 5)
        elif self.histograms is None:
            self.histograms = WeightHistograms(compact=True)
            _name(self.histograms, tr("Weights"))
            self._views.addWidget(self.histograms, 2)
        else:
            return False
        return True

    def _choose_algorithm(self, name: str) -> None:
        if name != self.racer.algorithm.name:
            self.edited.emit(self.racer.changed(algorithm=algorithm(name)))

    def _show_settings(self) -> None:
        form, problem = SettingsForm(self.racer.algorithm), Label("", "error", wrap=True)
        form.edited.connect(lambda method: self.edited.emit(self.racer.changed(algorithm=method)))
        hidden = QLineEdit("" if self.racer.hidden is None else layers_text(self.racer.hidden))
        hidden.setObjectName("hidden")
        hidden.setPlaceholderText(tr("as the sidebar"))
        hidden.setAccessibleName(tr("Hidden neurons"))
        hidden.setToolTip(tip(tr("This racer's own neurons in each layer, such as 20 or 9, 15.")))

        def take_hidden() -> None:
            text = hidden.text().strip(", ")
            try:
                sizes = Design().resized(layer_sizes(text)).sizes if text else None
                racer = self.racer.changed(hidden=sizes)
            except UserError as error:
                problem.setText(str(error))
            else:
                problem.clear()
                self.edited.emit(racer)
            problem.setVisible(bool(problem.text()))

        hidden.editingFinished.connect(take_hidden)
        network = row((Label(tr("Hidden neurons"), "muted"), 1), (hidden, 1))
        title = Label(tr(self.racer.algorithm.title), "title")
        popup = Popup(self.settings, title, network, problem, form)
        problem.hide()
        popup.open()


def _name(picture: QWidget, *lines: str) -> None:
    """A card has no room for captions."""
    picture.setAccessibleName(lines[0])
    picture.setToolTip(tip("\n".join(lines)))
