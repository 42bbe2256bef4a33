import numpy as np
import pytest

from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import jacobian
from lmbp_gui.training.teaching import paths, steps
from lmbp_gui.training.teaching.landmarks import curvature_at, minimum_of
from lmbp_gui.training.teaching.surface import Box, Plane, affordable_rows, survey, telling_pair

TRUE = np.array([10.0, 10, -5, 5, 1, 1, -1])
INPUTS = np.linspace(-2, 2, 41)


def by_formula(first, second):
    def logistic(net):
        return 1 / (1 + np.exp(-net))

    return logistic(second * logistic(first * INPUTS - 5) + logistic(10 * INPUTS + 5) - 1)


@pytest.fixture
def problem():
    network = Network([1, 2, 1], ["logistic", "logistic"])
    return Problem(network, INPUTS[:, None], by_formula(10, 1)[:, None])


@pytest.fixture
def plane(problem):
    return Plane.of_weights(problem, TRUE, *telling_pair(problem))


def test_the_textbook_surface_matches_its_formula(plane):
    assert plane.titles == ("w¹₁,₁", "w²₁,₁")
    surface = survey(plane, Box(-5, 15, -4, 12))
    side = len(surface.errors)
    across, up = np.linspace(-5, 15, side), np.linspace(-4, 12, side)
    for row, column in (0, 0), (3, 40), (side - 1, 7):
        wanted = np.mean((by_formula(across[column], up[row]) - by_formula(10, 1)) ** 2)
        assert surface.errors[row, column] == pytest.approx(wanted)


@pytest.mark.parametrize("name", registry())
def test_a_path_stays_in_the_plane(plane, name):
    path = paths.follow(plane, algorithm(name), plane.weights_at(4, 3), epochs=4)
    assert path.places[0].tolist() == [4, 3]
    heights = [plane.problem.at(plane.weights_at(*place)).mse for place in path.places]
    assert path.errors == pytest.approx(heights)


def test_lm_finds_the_minimum_and_descent_gets_a_fair_rate(plane):
    start = plane.weights_at(4, 3)
    assert paths.follow(plane, algorithm("lm"), start, 50).places[-1] == pytest.approx(
        [10, 1], 1e-2
    )
    fair = paths.at_best_rate(plane, algorithm("gd"), start, 60, Box(-20, 20, -20, 20))
    assert fair.errors[-1] < paths.follow(plane, algorithm("gd"), start, 60).errors[-1] / 10


@pytest.mark.parametrize("name", ["gd", "momentum", "adam"])
def test_a_tuned_path_keeps_to_the_plot_for_all_its_epochs(plane, name):
    box, start = Box(-8, 16, -12, 12), plane.weights_at(-2, -3)
    path = paths.at_best_rate(plane, algorithm(name), start, 100, box)
    assert len(path.places) == 101 and box.holds(path.places).all()
    assert path.errors.max() == path.errors[0] > path.errors[-1]


def test_the_curvature_and_the_minimum_of_a_line_fit_are_the_exact_ones():
    inputs = np.array([[1.0], [2], [3]])
    problem = Problem(Network([1, 1], ["linear"]), inputs, 2 * inputs + 1)
    plane, rows = Plane.of_weights(problem, np.zeros(2), 0, 1), np.c_[inputs, np.ones(3)]
    found, hessian = curvature_at(plane, np.array([2.5, -3])), 2 * rows.T @ rows / 3
    assert found.axes.T * found.sizes @ found.axes == pytest.approx(hessian, rel=1e-5)
    for share, falls in (0.99, True), (1.01, False):
        descent = algorithm("gd", rate=share * found.safe_rate)
        errors = paths.follow(plane, descent, np.array([2.5, -3]), 200).errors
        assert (errors[-1] < errors[0]) == falls
    assert minimum_of(plane, survey(plane, Box(0, 5, -4, 3), True)).place == pytest.approx([2, 1])
    assert minimum_of(plane, survey(plane, Box(3, 5, -4, 0), True)) is None


def test_a_plateau_has_no_minimum_and_a_narrow_valley_has(plane):
    assert minimum_of(plane, survey(plane, Box(-90, -50, -90, -50), True)) is None
    found = minimum_of(plane, survey(plane, Box(-5, 15, -5, 15), True))
    assert found.place == pytest.approx([10, 1], abs=1e-3)


def test_the_steps_swing_from_gauss_newton_to_steepest_descent(plane):
    point = plane.problem.at(plane.weights_at(4, 3))
    fan = steps.all_steps(point, steps.telling_mus(point, 41))
    columns, errors = jacobian(point)[:, [0, 4]], point.errors().ravel()
    moves = fan.steps @ plane.axes.T
    assert moves[0] == pytest.approx(np.linalg.lstsq(columns, -errors)[0], rel=1e-3)
    downhill = -columns.T @ errors
    assert moves[-1] * fan.mus[-1] == pytest.approx(downhill, rel=1e-2)
    assert (np.diff(np.linalg.norm(moves, axis=1)) < 0).all()


def test_the_main_directions_hold_a_flat_path(problem):
    random = np.random.default_rng(0)
    path = TRUE + random.normal(size=(9, 2)) @ random.normal(size=(2, 7))
    plane = Plane.of_path(problem, path)
    assert np.array([plane.weights_at(*place) for place in plane.place_of(path)]) == pytest.approx(
        path
    )
    with pytest.raises(UserError, match="too short or too straight"):
        Plane.of_path(problem, path[:2])


def test_many_rows_are_sampled_without_changing_the_picture(problem):
    inputs = np.linspace(-2, 2, 200_000)[:, None]
    large = Problem(problem.network, inputs, problem.network.predict(TRUE, inputs))
    sampled = affordable_rows(large)
    assert sampled.rows < 50_000 and affordable_rows(problem) is problem
    surface = survey(Plane.of_weights(sampled, TRUE, 0, 4), Box(0, 1, 0, 1))
    corner = large.at(np.where(np.isin(np.arange(7), [0, 4]), 0.0, TRUE)).mse
    assert surface.errors[0, 0] == pytest.approx(corner, rel=0.01)


def test_the_two_weights_must_differ(problem):
    with pytest.raises(UserError, match="two different weights"):
        Plane.of_weights(problem, TRUE, 2, 2)
