import numpy as np
import pytest

from lmbp_gui import Table, build_experiment
from lmbp_gui.gui.lessons.column_choice import ColumnChoice


@pytest.mark.parametrize(
    ("options", "offered"),
    [
        ({}, ["when", "a", "share"]),
        ({"aid": {"row-weights": {"column": "share"}}}, ["when", "a"]),
        ({"delays": 1, "time": "when"}, ["a", "share"]),
        ({"exclude": "share > 0.9"}, ["when", "a"]),
    ],
)
def test_only_columns_that_no_setting_needs_can_be_left_out(qtbot, options, offered):
    cells = np.random.default_rng(0).random((4, 30))
    table = Table.of({"when": range(30), **dict(zip(("a", "share", "x", "y"), cells, strict=True))})
    qtbot.addWidget(choice := ColumnChoice())
    choice.offer(table, [build_experiment(table, ignore=["when", "a", "share"], **options)])
    assert [choice.unused.item(at).text() for at in range(choice.unused.count())] == offered
