import numpy as np
import pytest

from lmbp_gui import Table, build_experiment
from lmbp_gui.training.reshaping import with_name, without_formula
from lmbp_gui.training.setup import Setup

_PUSH = np.random.default_rng(0).random(90)
TABLE = Table.of({"step": np.arange(90), "push": _PUSH, "level": np.cumsum(_PUSH - 0.5)})


@pytest.mark.parametrize(
    "options",
    [
        {"delays": 1, "time": "key"},
        {"delays": 1, "group": "key"},
        {"split_by": "group=key"},
        {"aid": {"row-weights": {"column": "key"}}},
    ],
)
def test_every_setting_follows_a_formula_that_is_renamed_or_removed(options):
    experiment = build_experiment(TABLE, derive={"key": "2 * step"}, ignore="step", **options)
    assert with_name(TABLE, experiment, "key", "other").columns - {"step"} == {
        "other",
        "push",
        "level",
    }
    removed = without_formula(TABLE, experiment, "key")
    assert "key" not in removed.columns
    assert Setup.of(TABLE, removed).dataset.encoding.signal_names == ["push"]
