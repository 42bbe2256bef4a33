import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main


def test_the_command_takes_row_weights_and_an_ensemble_is_marked_as_one(tmp_path):
    x, trusted = np.random.default_rng(0).uniform(size=80), np.arange(80) % 2
    rows = np.column_stack([x, trusted + 1e-6, x + 1 - trusted])
    np.savetxt(table := tmp_path / "t.csv", rows, delimiter=",", header="x,w,y", comments="")
    words, path = (
        ["--seconds", "0.3", "--jobs", "1", "--set", "row-weights.column=w"],
        tmp_path / "p.lmbp",
    )
    assert not main(["auto", str(table), *words, "--project", str(path)])
    model = lmbp.load(path)
    assert model.predict([[0.5]]).item() == pytest.approx(0.5, abs=0.1)  # 1 without the weights
    count = len(model.members)
    assert (lmbp.mark(tmp_path, table).rows[0]["network"] == f"{count} networks") == (count > 1)


@pytest.mark.parametrize("options", [{"aid": "jitter"}, {"set": "mu=1"}, {"set": "decay.l2=1"}])
def test_other_aids_and_settings_are_refused(options):
    with pytest.raises(lmbp.UserError, match="chooses its own training"):
        lmbp.auto({"x": range(20), "y": range(20)}, **options)
