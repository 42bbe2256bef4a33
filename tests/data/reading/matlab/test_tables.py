import struct
import zlib

import h5py
import numpy as np
import pandas as pd
import pytest
from matio import save_to_mat
from scipy.io import loadmat, savemat
from scipy.sparse import csc_array

from lmbp_gui.core.errors import UserError
from lmbp_gui.data.reading import ReadOptions, read_table
from lmbp_gui.data.reading.matlab import is_mat, mat_variables
from lmbp_gui.data.roles import choose_roles

X = np.random.default_rng(0).normal(size=(3, 12))
T = X.sum(axis=0, keepdims=True)


@pytest.fixture
def saved(tmp_path):
    def save(**variables):
        savemat(tmp_path / "data.mat", variables, do_compression=True)
        return tmp_path / "data.mat"

    return save


def mat_table(path, variables=(), transpose=None):
    return read_table(path, ReadOptions(variables=variables, transpose=transpose))


def numbers(table):
    return np.column_stack([column.values for column in table.columns])


def cells(*rows):
    array = np.empty((len(rows), len(rows[0])), object)
    for at in np.ndindex(array.shape):
        array[at] = rows[at[0]][at[1]]
    return array


@pytest.mark.parametrize(
    ("variables", "used", "transposed"),
    [
        ({"t": T, "x": X, "y": T + 1, "n": 10}, ("x", "t"), True),
        ({"Y": T.T, "X": X.T}, ("X", "Y"), False),
        (
            {"houseTargets": T, "houseInputs": X.T, "k": X[0, :5]},
            ("houseInputs", "houseTargets"),
            False,
        ),
        ({"data": {"targets": T, "inputs": X}}, ("data.inputs", "data.targets"), True),
        ({"strength": T, "mix": X}, ("mix", "strength"), True),
        ({"all": np.vstack([X, T]).T}, ("all",), False),
        ({"all": csc_array(np.vstack([X, T]))}, ("all",), True),
        ({"y": T, "x": X[0], "b": X[1], "c": X[2]}, ("x", "b", "c", "y"), True),
        ({"V2": X[1], "V10": T, "V1": X[0], "V3": X[2]}, ("V1", "V2", "V3", "V10"), True),
        ({"X": cells(list(X.T[:, :, None])), "T": cells(T[0])}, ("X", "T"), True),
    ],
)
def test_inputs_come_before_targets_with_a_row_for_each_sample(saved, variables, used, transposed):
    read = mat_table(saved(**variables))
    assert (read.source.decided.variables, read.source.decided.transpose) == (used, transposed)
    np.testing.assert_array_equal(numbers(read), np.vstack([X, T]).T)


def test_the_shared_side_holds_the_samples_even_if_it_is_shorter(saved):
    table = mat_table(saved(x=X.T, t=T[:, :3]))
    assert (table.rows, len(table.names)) == (3, 13)


def test_the_user_can_overrule_the_direction(saved):
    np.testing.assert_array_equal(numbers(mat_table(saved(x=X), (), False)), X)


def test_a_matrix_of_targets_is_predicted_whole_and_is_never_an_input(saved):
    table = mat_table(saved(x=X[:1], t=X * X))
    assert choose_roles(table).targets == ("t1", "t2", "t3")
    assert choose_roles(table).inputs == choose_roles(table, ["t2"]).inputs == ("x",)


def test_targets_with_one_1_a_sample_are_classes_in_a_second_file_too(saved, tmp_path):
    savemat(second := tmp_path / "t.mat", {"t": np.eye(3)[np.arange(30) % 3].T})
    first = saved(x=np.random.default_rng(0).normal(size=(2, 30)))
    roles = choose_roles(read_table(first, ReadOptions(beside=second)))
    assert (roles.task, roles.targets) == ("classify", ("t1", "t2", "t3"))


def test_an_infinite_value_is_named_by_its_sample(saved):
    with pytest.raises(UserError, match="Line 3, column “t”"):
        mat_table(saved(x=X, t=np.where(np.arange(12) == 2, np.inf, T)))


def test_an_open_choice_is_left_to_the_user(saved):
    path = saved(a=X, b=2 * X, c=X[:, :5], cube=np.ones((2, 3, 4)), wave=X * 1j, note="hello")
    assert [(each.name, each.shape) for each in mat_variables(path)] == [
        ("a", "3×12"),
        ("b", "3×12"),
        ("c", "3×5"),
    ]
    with pytest.raises(UserError, match=r"Choose.*a \(3×12\)"):
        mat_table(path)
    with pytest.raises(UserError, match="no variable “wave”"):
        mat_table(path, ["wave"])
    with pytest.raises(UserError, match="same number of samples"):
        mat_table(path, ["a", "c"], True)
    assert mat_table(path, ["b", "a"]).names == ("b1", "b2", "b3", "a1", "a2", "a3")


def test_cells_from_a_spreadsheet_keep_their_names_and_words(saved):
    raw = cells(["kind", "mass"], ["oak", 1.5], ["ash", np.empty((0, 0))], ["oak", 3.0])
    assert list(mat_table(saved(raw=raw)).text_rows()) == [
        ("kind", "mass"),
        ["oak", "1.5"],
        ["ash", ""],
        ["oak", "3"],
    ]


def test_an_array_of_structs_gives_a_column_for_each_field(saved):
    runs = np.array([(1.0, "a"), (2.5, "b"), (4.0, "a")], [("load", object), ("rig", object)])
    table = mat_table(saved(runs=runs), ["runs"])
    assert list(table.text_rows()) == [("load", "rig"), ["1", "a"], ["2.5", "b"], ["4", "a"]]


@pytest.mark.parametrize("version", ["v7", "v7.3"])
def test_a_matlab_table_keeps_its_kinds(tmp_path, version):
    frame = pd.DataFrame(
        {
            "day": pd.to_datetime(["2024-03-01", "2024-03-02", "2024-03-04"]),
            "wood": pd.Categorical(["oak", "ash", "oak"]),
            "mass": [1.5, np.nan, 3.0],
        }
    )
    save_to_mat(tmp_path / "t.mat", {"trees": frame, "other": X}, version=version)
    table = mat_table(tmp_path / "t.mat")
    assert [column.kind for column in table.columns] == ["date", "category", "number"]
    assert list(table.text_rows())[2] == ["2024-03-02", "ash", ""]


def test_version_4_is_known_by_its_name_and_text_is_not_taken_for_it(tmp_path):
    savemat(tmp_path / "old.mat", {"x": X}, format="4")
    (tmp_path / "text.mat").write_text("1 2\n3 4\n")
    assert is_mat(tmp_path / "old.mat")
    assert not is_mat(tmp_path / "text.mat")
    np.testing.assert_array_equal(numbers(mat_table(tmp_path / "old.mat")), X.T)


def test_real_files(shared):
    folder = shared / "data" / "matlab"
    known = loadmat(folder / "fitnet_chemical.mat")
    table = mat_table(folder / "fitnet_chemical.mat")
    np.testing.assert_array_equal(numbers(table), np.vstack([known["x"], known["t"]]).T)
    with h5py.File(folder / "didt_3uH_v73.mat") as file:
        table = mat_table(folder / "didt_3uH_v73.mat")
        np.testing.assert_array_equal(numbers(table), np.vstack([file["in"], file["out"]]).T)
    assert mat_table(folder / "table_v5.mat").column("Mülteci Sayısı").values[0] == 432
    assert list(mat_table(folder / "wolfer_sunspot_v5.mat").column("T").values[:2]) == [
        101,
        82,
    ]


def refused(path, match):
    with pytest.raises(UserError, match=match):
        mat_table(path)


def test_a_file_that_is_cut_short_is_refused(saved):
    path = saved(x=X)
    path.write_bytes(path.read_bytes()[:-40])
    refused(path, "damaged")


@pytest.mark.parametrize(("size", "cause"), [(2**32 - 16, "limit is 2 GB"), (2**30, "unpacks")])
def test_stated_sizes_are_refused_before_unpacking(saved, size, cause):
    path, packed = saved(x=X), zlib.compress(struct.pack("<II", 14, size))
    path.write_bytes(path.read_bytes()[:128] + struct.pack("<II", 15, len(packed)) + packed)
    refused(path, cause)


def test_a_cell_array_that_overstates_its_shape_is_refused(tmp_path):
    savemat(path := tmp_path / "c.mat", {"s": {"c": cells([1.0] * 7)}})
    shape, vast = struct.pack("<ii", 1, 7), struct.pack("<ii", 40_000, 40_000)
    path.write_bytes(path.read_bytes().replace(shape, vast))
    refused(path, "damaged")


def test_version_73_is_measured_before_it_is_loaded(tmp_path):
    save_to_mat(path := tmp_path / "h.mat", {"x": X})
    with h5py.File(path, "a") as file:
        file.create_dataset("vast", (10**6, 10**4), float, chunks=(100, 100))
    refused(path, "limit is 2 GB")


def test_a_sparse_matrix_is_measured_before_it_is_filled(saved):
    refused(saved(x=csc_array((10**6, 5000))), "limit is 2 GB")


def test_cells_that_repeat_each_other_count_each_time(tmp_path):
    save_to_mat(path := tmp_path / "h.mat", {"x": X})
    with h5py.File(path, "a") as file:
        inner = file["x"]
        for name in [*(f"#refs#/level{at}" for at in range(9)), "nest"]:
            inner = file.create_dataset(name, data=[[inner.ref] * 10], dtype=h5py.ref_dtype)
            inner.attrs["MATLAB_class"] = np.bytes_("cell")
    refused(path, "limit is 2 GB")


def test_an_array_that_lacks_a_stated_part_is_refused(tmp_path):
    savemat(path := tmp_path / "c.mat", {"c": cells([1.0, 2.0])})
    real, complex_ = (struct.pack("<III", 6, 8, flags) for flags in (6, 0x806))
    path.write_bytes(path.read_bytes().replace(real, complex_, 1))
    refused(path, "damaged")
