import json

import numpy as np
import pytest

from lmbp_gui.data.reading import ReadOptions, read_table
from lmbp_gui.data.roles import choose_roles
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

# Rows, columns, the positions that are no inputs, and the number of missing cells.
TABLES = {
    "concrete.csv": (1030, 9, [], 0),
    "Concrete_Data.xls": (1030, 9, [], 0),
    "ENB2012_data.xlsx": (768, 10, [], 0),
    "airfoil_self_noise.dat": (1503, 6, [], 0),
    "yacht_hydrodynamics.data": (308, 7, [], 0),
    "winequality-red.csv": (1599, 12, [], 0),
    "auto-mpg.data": (398, 9, [8], 6),
    "iris.data": (150, 5, [], 0),
    "penguins.csv": (344, 8, [], 19),
    "breast-cancer-wisconsin.data": (699, 11, [0], 16),
    "glass.data": (214, 11, [0], 0),
    "steel_plates_faults.csv": (1941, 34, [], 0),
    "AirQualityUCI.csv": (9357, 15, [0, 1], 0),
    "SeoulBikeData.csv": (8760, 14, [0], 0),
    "water_quality_gbk.csv": (203, 11, [1], 0),
    "engine_data.csv": (19535, 7, [], 0),
    "ethanol_coupling.xlsx": (114, 10, [1], 0),
    "ethanol_coupling_A.csv": (74, 13, [], 0),
    "reizman_suzuki_case_1.csv": (96, 7, [0], 0),
    "../nist/Rat42.dat": (9, 2, [], 0),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_real_table_opens_and_is_ready_to_train(shared, name):
    table = read_table(shared / "data/tables" / name)
    unused = [at for at, column in enumerate(table.columns) if column.unused_because]
    missing = sum(column.missing.sum() for column in table.columns)
    assert (table.rows, len(table.columns), unused, missing) == TABLES[name]
    roles = choose_roles(table)
    dataset = Setup.of(table, Experiment(roles=roles)).dataset
    assert np.isfinite(dataset.train.inputs).all()


def test_real_names_and_values(shared):
    folder = shared / "data/tables"
    assert "Temperature(°C)" in read_table(folder / "SeoulBikeData.csv").names
    assert read_table(folder / "water_quality_gbk.csv").names[:2] == ("类别", "序号")
    air = read_table(folder / "AirQualityUCI.csv", ReadOptions(missing=("-200",)))
    assert air.column("CO(GT)").values[0] == 2.6
    assert [air.column(name).missing.sum() for name in ("C6H6(GT)", "CO(GT)")] == [366, 1683]


@pytest.mark.parametrize("name", ["concrete", "kin8nm", "power-plant", "yacht"])
def test_values_are_numpys(shared, read, name):
    path = shared / "data/splits" / name / "data.txt"
    values = np.column_stack([column.values for column in read(path.read_bytes()).columns])
    np.testing.assert_array_equal(values, np.loadtxt(path))


def test_the_csv_suite(shared, read, cells):
    paths = sorted((shared / "data/csv-suite/csvs").glob("*.csv"))
    assert len(paths) == 12
    for path in paths:
        names = read(path.read_bytes()).names
        if path.stem != "location_coordinates":  # its expected file is wrong at the source
            rows = json.loads((path.parents[1] / "json" / f"{path.stem}.json").read_bytes())
            wanted = {n: [row[n].replace("\r\n", "\n") for row in rows] for n in rows[0]}
            assert cells(read(path.read_bytes(), kinds=dict.fromkeys(names, "text"))) == wanted
