from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from lmbp_gui.core.errors import UserError
from lmbp_gui.data import dataset as datasets
from lmbp_gui.data.arrangement import arranged
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.roles import choose_roles
from lmbp_gui.data.splits import Split
from lmbp_gui.data.table import Column, Table
from lmbp_gui.data.usable import usable_rows

TABLE = Table.of(
    {
        "x": [0, 4, np.nan, 100, 2],
        "fixed": [7, 7, 7, 7, 7],
        "site": ["n", "s", "n", "w", "n"],
        "y": [10, 20, 30, 40, np.nan],
    }
)
ROLES = choose_roles(TABLE)
DIVISION = {"train": np.arange(3), "test": np.array([3])}


def prepare(table, roles, division, scale=True):
    encoding = Encoding.learn(table, roles, division["train"], (-1, 1), scale)
    return datasets.prepare(table, roles, division, encoding)


def test_rows_without_a_target_are_left_out_and_gaps_are_filled_or_dropped():
    assert usable_rows(TABLE, ROLES).tolist() == [0, 1, 2, 3]
    assert usable_rows(TABLE, ROLES.changed(missing_inputs="drop")).tolist() == [0, 1, 3]


def test_scaling_filling_and_categories_come_from_the_training_rows():
    dataset = prepare(TABLE, ROLES, DIVISION)
    assert dataset.train.inputs.tolist() == [[-1, 0, 1, -1], [1, 0, -1, 1], [0, 0, 1, -1]]
    np.testing.assert_allclose(dataset.parts["test"].inputs, [[49, 0, 1 / 3, -1 / 3]])
    np.testing.assert_allclose(dataset.encoding.decode(dataset.train.targets), [[10], [20], [30]])


def test_without_scaling_numbers_pass_as_they_are():
    train = prepare(TABLE, ROLES, DIVISION, scale=False).train
    assert train.inputs[:, :2].tolist() == [[0, 7], [4, 7], [2, 7]]
    assert train.targets.tolist() == [[10], [20], [30]]


def test_an_unseen_category_is_told_apart():
    site = prepare(TABLE, ROLES, DIVISION).encoding.inputs[2]
    assert site.codes(Column.of("site", [" S", "w", "n"])).tolist() == [1, -1, 0]


def test_never_a_thousand_one_hot_inputs():
    table = Table.of({"name": [f"n{at}" for at in range(1000)], "y": np.arange(1000)})
    with pytest.raises(UserError, match="at most 200"):
        prepare(table, choose_roles(table), {"train": np.arange(1000)})


def test_a_split_is_seeded_and_keeps_classes_in_proportion():
    table = Table.of({"x": np.arange(200), "y": ["p"] * 180 + ["q"] * 20})
    parts, again, other = (
        Split(seed=s).divide(arranged(table, choose_roles(table))) for s in (1, 1, 2)
    )
    assert sorted(np.concatenate(list(parts.values()))) == list(range(200))
    assert [(rows >= 180).sum() for rows in parts.values()] == [14, 3, 3]
    assert parts["test"].tolist() == again["test"].tolist() != other["test"].tolist()


def test_rows_that_would_not_fit_in_memory_are_refused():
    zone = Column(
        "zone", "category", np.arange(10**5, dtype=np.int32) % 200, (*map(str, range(200)),)
    )
    zones = [replace(zone, name=f"zone {at}") for at in range(2)]
    table = Table((*zones, Column.of("y", np.arange(10**5))))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**8))
        with pytest.raises(UserError, match=r"401 signals .* 0\.3 GB of memory"):
            prepare(table, choose_roles(table), {"train": np.arange(10**5)})
