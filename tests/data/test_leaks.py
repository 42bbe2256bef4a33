import numpy as np

from lmbp_gui.data.leaks import Suspects
from lmbp_gui.data.table import Column

SLOW, FAST = (axis.ravel() for axis in np.mgrid[1:51, 1:41].astype(float))


def leak(**inputs):
    columns = [Column.of(name, values) for name, values in inputs.items()]
    return Suspects(columns, np.arange(len(SLOW))).leak(Column.of("y", SLOW))


def test_the_order_of_a_grids_rows_is_no_leak():
    assert leak(a=FAST**2 + np.sqrt(SLOW), b=np.sin(SLOW * FAST)) is None


def test_an_input_that_falls_with_a_repeated_target_is_one():
    assert leak(a=FAST / 1e6 - np.log(SLOW), b=np.sin(SLOW * FAST)).names == ("a",)
