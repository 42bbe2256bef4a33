import numpy as np
import pytest

import lmbp_gui as lmbp

_PUSH = np.random.default_rng(0).random(60)
ROWS = {"push": _PUSH, "level": np.cumsum(_PUSH - 0.5)}


def test_a_bar_is_asked_for_as_in_training():
    run = lmbp.train(ROWS, epochs=2)
    assert len(lmbp.suggest(run, maximise="level", runs=1, progress=True).runs) == 1


def test_a_model_with_delays_is_refused_also_with_new_rows():
    model = lmbp.train(ROWS, delays=1, input_delays=1, epochs=2).model
    with pytest.raises(lmbp.UserError, match="cannot be suggested for a model with delays"):
        lmbp.suggest(model, rows=ROWS, maximise="level")
