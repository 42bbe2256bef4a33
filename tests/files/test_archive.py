import io
import json
import os
import random
import signal
import struct
import subprocess
import sys
import tracemalloc
import zipfile

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.reading.limits import MOST_COLUMNS
from lmbp_gui.files.archive import FORMAT_VERSION, Archive

HEAD = json.dumps({"format": "lmbp", "version": 1})


def zipped(path, members, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in {"lmbp.json": HEAD, **members}.items():
            archive.writestr(name, content)
    return path


def npy(array, **options):
    buffer = io.BytesIO()
    np.save(buffer, array, **options)
    return buffer.getvalue()


def refusal(path):
    """The message, from a reading that took under 2 MB."""
    tracemalloc.start()
    try:
        with pytest.raises(UserError) as caught:
            Archive.read(path)
        assert tracemalloc.get_traced_memory()[1] < 2e6
    finally:
        tracemalloc.stop()
    return str(caught.value)


def test_arrays_and_text_come_back_as_they_were(tmp_path):
    arrays = {
        "by_column": np.asfortranarray(np.arange(6.0).reshape(2, 3)),
        "a/flags": np.array([True, False]),
        "a/none": np.empty((0, 3), np.float32),
        "big_endian": np.arange(3, dtype=">i4"),
        "single": np.array(2.5),
        "several_blocks": np.arange(1_200_000.0),
    }
    document = {"name": "温度 \udcff", "list": [0.1, None]}
    Archive(document, arrays).write(tmp_path / "a.lmbp")
    read = Archive.read(tmp_path / "a.lmbp")
    assert read.document == document
    for name, array in arrays.items():
        assert read.arrays[name].shape == array.shape
        np.testing.assert_array_equal(read.arrays[name], array)
    assert set(Archive.read(tmp_path / "a.lmbp", under="a/").arrays) == {"a/flags", "a/none"}
    # NumPy's own reader is the independent check of the layout.
    with np.load(tmp_path / "a.lmbp") as plain:
        np.testing.assert_array_equal(plain["by_column"], arrays["by_column"])


def test_a_file_that_was_zipped_again_opens(tmp_path):
    path = zipped(tmp_path / "a", {"x.npy": npy(np.arange(9.0))}, zipfile.ZIP_DEFLATED)
    assert Archive.read(path).arrays["x"].sum() == 36


def test_a_pickle_is_never_run(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    path = zipped(tmp_path / "a", {"x.npy": npy(np.array([Trap()]), allow_pickle=True)})
    assert "not a plain array" in refusal(path)
    assert not (tmp_path / "ran").exists()


def test_a_newer_version_is_named(tmp_path):
    head = json.dumps({"format": "lmbp", "version": FORMAT_VERSION + 1})
    assert "newer version" in refusal(zipped(tmp_path / "a", {"lmbp.json": head}))


@pytest.mark.parametrize("document", ["", "[]", "{}", '{"format": "lmbp"}', "[" * 12_000, b"\xff"])
def test_a_foreign_document_is_refused(tmp_path, document):
    assert "damaged" in refusal(zipped(tmp_path / "a", {"lmbp.json": document}))


def test_every_truncation_is_refused(tmp_path):
    whole = zipped(tmp_path / "a", {"x.npy": npy(np.arange(9.0))}).read_bytes()
    for length in range(len(whole)):
        (tmp_path / "a").write_bytes(whole[:length])
        with pytest.raises(UserError, match="damaged"):
            Archive.read(tmp_path / "a")


def test_a_changed_weight_is_noticed(tmp_path):
    whole = zipped(tmp_path / "a", {"x.npy": npy(np.full(9000, 1.5))}).read_bytes()
    (tmp_path / "a").write_bytes(whole.replace(struct.pack("d", 1.5), struct.pack("d", 2.5), 1))
    assert "CRC" in refusal(tmp_path / "a")


def test_a_file_that_swells_is_refused_unopened(tmp_path):
    path = zipped(tmp_path / "a", {"x.npy": npy(np.zeros(4_000_000))}, zipfile.ZIP_DEFLATED)
    assert "past the limit" in refusal(path)


@pytest.mark.parametrize("name", ["lmbp.json", "x.npy"])
@pytest.mark.parametrize("claimed", [200, 2**32 - 2])
def test_a_zip_header_that_lies_about_the_size(tmp_path, name, claimed):
    content = npy(np.zeros(2_000_000)) if name == "x.npy" else HEAD + " " * 15_000_000
    raw = bytearray(zipped(tmp_path / "a", {name: content}, zipfile.ZIP_DEFLATED).read_bytes())
    struct.pack_into("<I", raw, raw.rindex(b"PK\x01\x02") + 24, claimed)
    (tmp_path / "a").write_bytes(raw)
    assert ("damaged" if claimed == 200 else "past the limit") in refusal(tmp_path / "a")


@pytest.mark.parametrize("shape", [(10**12,), (2**62, 4, 0), (-1, -1), (2,)])
def test_an_array_header_that_lies_about_the_shape(tmp_path, shape):
    header = io.BytesIO()
    fields = {"descr": "<f8", "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(header, fields)
    assert "damaged" in refusal(zipped(tmp_path / "a", {"x.npy": header.getvalue() + bytes(8)}))


def test_a_method_that_cannot_be_unpacked_in_pieces_is_refused(tmp_path):
    assert "Deflate" in refusal(zipped(tmp_path / "a", {}, zipfile.ZIP_BZIP2))


def test_a_document_of_countless_values_is_refused_unparsed(tmp_path):
    document = "[" + "{}," * 300_000 + "{}]"
    assert "past the limits" in refusal(zipped(tmp_path / "a", {"lmbp.json": document}))


def test_the_widest_table_fits_the_limits(tmp_path):
    rows = np.random.default_rng(0).uniform(size=(MOST_COLUMNS, 4))
    table = lmbp.Table.of({f"column, {at}": values for at, values in enumerate(rows)})
    run = lmbp.train(table, hidden=1, algorithm="gd", epochs=0, split=(100, 0, 0))
    lmbp.save_project(tmp_path / "a.lmbp", lmbp.Project(table, run.setup.experiment, run))
    assert len(lmbp.load(tmp_path / "a.lmbp").input_names) == MOST_COLUMNS - 1


def test_what_could_not_be_opened_is_not_saved(tmp_path):
    with pytest.raises(UserError, match="past the limits"):
        Archive({"name": "x" * (17 << 20)}, {}).write(tmp_path / "a.lmbp")
    assert not list(tmp_path.iterdir())


# It forks a saver for each delay that it is sent, which is far quicker than starting Python anew.
KILLER = """
import itertools, os, signal, sys, time
import numpy as np
from lmbp_gui.files.archive import Archive

for delay in sys.stdin:
    saver = os.fork()
    if not saver:
        for mark in itertools.count(1):
            Archive({"mark": mark}, {"x": np.full(40_000, mark)}).write(sys.argv[1])
    time.sleep(float(delay))
    os.kill(saver, signal.SIGKILL)
    os.waitpid(saver, 0)
    print(flush=True)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_save_killed_at_any_moment_leaves_a_whole_file(tmp_path):
    path, dice, marks = tmp_path / "a.lmbp", random.Random(0), set()
    Archive({"mark": 0}, {"x": np.zeros(40_000)}).write(path)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", KILLER, path], **pipes) as killer:
        for _ in range(200):
            print(dice.uniform(0, 0.02), file=killer.stdin, flush=True)
            assert killer.stdout.readline() == "\n"
            read = Archive.read(path)
            np.testing.assert_array_equal(read.arrays["x"], np.full(40_000, read.document["mark"]))
            marks.add(read.document["mark"])
    drafts = list(tmp_path.glob(".*.tmp"))
    assert drafts and len(marks) > 1, "some saves should be cut short, and some should finish"
    for draft in drafts:
        draft.unlink()


def test_a_disk_that_fills_at_any_point_leaves_the_old_file(tmp_path):
    """The kernel's limit on a file's size cuts a write short just as a full disk does."""
    resource = pytest.importorskip("resource")
    path, new = tmp_path / "a.lmbp", Archive({"mark": "new"}, {"x": np.arange(20_000.0)})
    new.write(path)
    needed = path.stat().st_size
    Archive({"mark": "old"}, {}).write(path)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    for room in [0, needed - 1, *random.Random(0).sample(range(needed), 60)]:
        with pytest.raises(UserError, match="Could not write"):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
            try:
                new.write(path)
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert Archive.read(path).document == {"mark": "old"}
        assert list(tmp_path.iterdir()) == [path]
