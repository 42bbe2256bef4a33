from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lmbp_gui as lmbp
from lmbp_gui.core.network import Network
from lmbp_gui.gui.diagram.geometry import Geometry, joined_by
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.histograms import BINS, WeightHistograms
from lmbp_gui.gui.plots.response_view import ResponseView
from lmbp_gui.gui.plots.thinning import thinned
from lmbp_gui.training.judging import response_curves


@pytest.fixture
def plot(application, qtbot):
    plot = Plot("x", "y", log_y=True)
    qtbot.addWidget(plot)
    plot.resize(400, 300)
    plot.show()
    return plot


@given(st.integers(1, 100_000))
def test_thinning_keeps_the_ends_and_the_extremes(count):
    y = np.random.default_rng(count).normal(size=count)
    places = thinned(y)
    assert len(places) <= 510 and (np.diff(places) > 0).all()
    assert {0, count - 1, y.argmin(), y.argmax()} <= set(places)


@given(st.lists(st.integers(1, 40), min_size=2, max_size=5))
def test_each_edge_stands_for_the_weight_between_its_neurons(sizes):
    network = Network(sizes, ["tanh"] * (len(sizes) - 1))
    plan, layers = (
        Geometry(network, 0, 500, 0, 250, 19),
        network.layers(np.arange(network.weight_count)),
    )
    for place, layer, source, end in zip(
        plan.places, plan.layers, plan.sources, plan.ends, strict=True
    ):
        assert layers[layer][0][end, source] == place
        assert joined_by(network, place) == ((layer, source), (layer + 1, end))


def test_a_log_axis_keeps_zero_and_places_rules(plot):
    _, y = plot.line("a", None, [1, 0.01, 0]).getData()
    assert y[:2].tolist() == [0, -2] and -np.inf < y[2] < -20
    assert plot.rule("goal", y=1e-3).value() == -3
    assert plot.y_axis.tickStrings([-8, -4, 0], 1, 4) == ["1e-8", "1e-4", "1"]


def test_histograms_count_as_numpy_does(application, qtbot):
    view, network = WeightHistograms(), Network([9, 20, 1], ["tanh", "linear"])
    qtbot.addWidget(view)
    weights = np.random.default_rng(0).uniform(-1, 1, network.weight_count)
    view.show_weights(network, weights)
    for counts, layer in zip(view.counts, np.split(weights, [200]), strict=True):
        assert counts.tolist() == np.histogram(layer, BINS, (-1, 1))[0].tolist()


def test_a_response_is_solid_only_where_it_is_familiar(application, qtbot):
    qtbot.addWidget(view := ResponseView())
    x = np.linspace(0, 40, 60)
    model = lmbp.train({"x": x, "y": x * x}, split=(100, 0, 0), epochs=2).model
    response = response_curves(model, [0])[0]
    familiar = (response.x < 10.5) | (response.x == 30)
    view.show_response(model, replace(response, familiar=familiar), 0)
    solid = [item.getData()[0] for key, item in view.plot.drawn.items() if "familiar" in str(key)]
    assert [(its[0], its[-1]) for its in solid] == [(0, 10.5), (29.5, 30.5)]
    assert not view.fading.isHidden()
    view.show_response(model, replace(response, familiar=response.x >= 0), 0)
    assert view.fading.isHidden()
