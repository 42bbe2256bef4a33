"""Large files, limits, and input that is no table."""

import gzip
import os
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lmbp_gui.core.errors import UserError
from lmbp_gui.data.reading import ReadOptions, decoding, formats, limits, read_pasted, read_table

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 100)),
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b" \n,,\n",
        b"a,b\n",
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        b"%PDF-1.4\n1 0 obj\n",
        gzip.compress(b"a,b\n1,2\n" * 99),
        b"PK\x03\x04 broken",
        b'[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]',
        b"<!DOCTYPE html>\n<p>1,2</p>\n",
        b"a,b\n" + b"1,2\n" * 30_000 + bytes(50),
    ],
    ids=range(10),
)
def test_what_is_no_table_is_refused(read, content):
    with pytest.raises(UserError, match=r"table|workbook"):
        read(content)


def test_a_folder_or_an_absent_file_is_named(tmp_path):
    with pytest.raises(UserError, match="is a folder"):
        read_table(tmp_path)
    with pytest.raises(UserError, match=r"no file .*absent\.csv"):
        read_table(tmp_path / "absent.csv")


@pytest.mark.parametrize(
    ("limit", "message"),
    [("MOST_ROWS", "more than 2 rows"), ("MOST_COLUMNS", "2 columns"), ("MOST_BYTES", "GB")],
)
def test_past_a_limit(read, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(UserError, match=message):
        read("1,2,3\n" * 3)


def test_five_thousand_columns():
    values = np.random.default_rng(0).integers(0, 9, (4, 5000))
    text = "\n".join(",".join(map(str, row)) for row in values)
    table = read_pasted(text, ReadOptions(transpose=False))
    np.testing.assert_array_equal([column.values for column in table.columns], values.T)


def test_many_blocks_with_progress_and_cancelling(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", 50_000)
    values = np.random.default_rng(0).normal(size=70_000)
    notes = dict.fromkeys(range(0, 70000, 7), '"two\nlines"') | {40_001: '5" pipe'}
    rows = [
        f"{v!r},{at % 9 or 'NA'},{notes.get(at, 'none')}" for at, v in enumerate(values.tolist())
    ]
    (path := tmp_path / "large.csv").write_text("\n".join(["x,gappy,note", *rows]))
    monkeypatch.setattr(formats, "LARGE", 0)
    shares = []
    table = read_table(path, progress=shares.append)
    np.testing.assert_array_equal(table.column("x").values, values)
    np.testing.assert_array_equal(table.column("gappy").missing, np.arange(70_000) % 9 == 0)
    assert table.line(69_999) == 80_001
    assert shares == sorted(shares) and len(shares) > 20 and shares[-1] == 1

    def cancel(share):
        if share > 0.7:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_table(path, progress=cancel)


def test_a_small_file_pays_no_heavy_import(tmp_path):
    (tmp_path / "a.csv").write_text("a,b\n1,2\n")
    code = (
        "import sys; from lmbp_gui.data.reading import read_table; read_table(sys.argv[1]);"
        "print({'pyarrow', 'pandas', 'scipy', 'python_calamine'} & set(sys.modules))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code, tmp_path / "a.csv"]).strip()
        == b"set()"
    )


PIECES = st.sampled_from(
    [*',,,;\t \n\n\n"#.-%é\r\xa0', "1", "2.5", "1,234", "a", "b", "NA", "inf", "e9", "Total", "id"]
)
CELLS = st.lists(PIECES.filter(lambda piece: piece not in ",\n"), max_size=2).map("".join)
GRIDS = st.integers(1, 4).flatmap(
    lambda width: st.lists(st.lists(CELLS, min_size=width, max_size=width).map(",".join))
)


@fuzz
@given(st.lists(PIECES, max_size=40).map("".join) | GRIDS.map("\n".join))
def test_any_text_gives_one_table_or_one_refusal_at_either_size(monkeypatch, cells, text):
    outcomes = []
    for large in (2**30, 0):
        monkeypatch.setattr(formats, "LARGE", large)
        try:
            table = read_pasted(text)
            outcomes.append((cells(table), table.lines.tolist(), table.notes))
        except UserError as error:
            outcomes.append(str(error))
    assert outcomes[0] == outcomes[1]


@fuzz
@given(st.binary(max_size=60) | st.text(max_size=40).map(str.encode))
def test_any_bytes_load_or_are_refused(tmp_path, content):
    (tmp_path / "a").write_bytes(content)
    with suppress(UserError):
        assert read_table(tmp_path / "a").rows


@fuzz
@given(
    st.lists(st.tuples(*[st.floats(allow_nan=False, allow_infinity=False)] * 2), min_size=1),
    st.sampled_from([",", "\t", "  ", ";"]),
)
def test_every_float_reads_back_exactly(rows, separator):
    text = "\n".join(["p,q", *(f"{a:.17e},{b:.17e}" for a, b in rows)]).replace(",", separator)
    table = read_pasted(text.replace(".", ",") if separator == ";" else text)
    assert list(zip(*(column.values.tolist() for column in table.columns), strict=True)) == rows
