import numpy as np
import pytest

from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.dynamics.step_response import step_response
from lmbp_gui.model.predictor import Member


def lag(pole, gain=2.0, wait=3):
    """y(t) = pole y(t−1) + (1 − pole) (gain u(t − wait) + v(t − wait)), where v is typically 5."""
    inputs = Variable(name="u"), Variable(name="v", typical=5.0, high=9.0)
    encoding, timing = Encoding(inputs=inputs, targets=(Variable(name="y"),)), Timing()
    weights = np.array([pole, (1 - pole) * gain, 1 - pole, 0.0])
    member = Member(ShortcutNetwork([3, 1], ["linear"]), weights)
    return DynamicModel(
        encoding, (member,), loop=timing.loop(encoding, (1,), (wait,)), timing=timing
    )


@pytest.mark.parametrize(("pole", "gain"), [(0.5, 2.0), (0.9, -1.5), (0.995, 2.0)])
def test_a_first_order_lag_gives_the_textbook_curve(pole, gain):
    (response,) = step_response(lag(pole, gain), "u", 1.0, 3.0)
    since = np.maximum(np.arange(len(response.values)) - 2, 0)
    assert response.at_rest
    assert response.values == pytest.approx(5 + gain + 2 * gain * (1 - pole**since), abs=1e-6)
    assert response.change == pytest.approx(2 * gain, abs=1e-6)
    times = response.dead_time, response.rise_time, response.settling_time
    assert times == tuple(2 + np.ceil(np.log([0.98, 1 / np.e, 0.02]) / np.log(pole)))


def test_a_model_that_runs_away_is_not_at_rest():
    assert not step_response(lag(1.1), "u", 1.0, 3.0)[0].at_rest


@pytest.mark.parametrize("step", [("y", 0, 1), ("u", 1, 1), ("u", 0, np.nan)])
def test_what_is_no_step_is_refused(step):
    with pytest.raises(UserError):
        step_response(lag(0.5), *step)
