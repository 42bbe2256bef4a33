"""Every export that takes categories by name matches them as the app does."""

import runpy
import subprocess
import unicodedata

import numpy as np
import pytest

from lmbp_gui.storage.export import export
from lmbp_gui.storage.export.spec import ModelSpec

# Octave has no string arrays. This stands in for one, with what MATLAB documents of them.
STRING = """classdef string
properties, cells; end
methods
function s = string(cells), s.cells = cells; end
function c = cellstr(s), c = s.cells; end
function gap = ismissing(s), gap = isempty(s.cells{1}); end
function c = char(s), assert(~ismissing(s)); c = s.cells{1}; end
end
end
"""


def octave(program, folder, script):
    command = [program("octave"), "--no-gui", "--no-window-system", "--norc", "--eval", script]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr


def test_the_typed_spellings_are_mostly_known_to_the_app(cases):
    assert cases["spellings"].outside.count([]) == 19


def test_check_rows_spell_categories_in_other_ways(cases):
    model = cases["spellings"].model
    checks = ModelSpec(model).checks
    labels = [row[1] for row in checks.respelt]
    assert len(set(labels) - set(model.encoding.inputs[1].categories)) >= 3
    assert any(unicodedata.east_asian_width(label[0]) == "F" for label in labels)
    np.testing.assert_array_equal(model.encode(checks.respelt), model.encode(checks.rows))


def test_the_checks_fail_once_the_matching_is_broken(cases, program, tmp_path):
    model = cases["spellings"].model
    export(model, "python", path := tmp_path / "net.py")
    path.write_text(path.read_text("utf-8").replace('"NFKC"', '"NFC"'), "utf-8")
    assert not runpy.run_path(path)["check"]()
    export(model, "matlab", path := tmp_path / "net.m")
    path.write_text(path.read_text("utf-8").replace("1:size(m.folds, 1)", "[]"), "utf-8")
    octave(program, tmp_path, "assert(~net())")


def test_matlab_takes_strings_and_rare_letters_and_refuses_other_kinds(cases, program, tmp_path):
    model = cases["spellings"].model
    export(model, "matlab", tmp_path / "net.m")
    (tmp_path / "string.m").write_text(STRING)
    rows = [["0.25", "𝐀①"], ["", "Ⓐ1"], ["0.5", ""]]
    cells = ";".join(",".join(f"char({list(cell.encode())})" for cell in row) for row in rows)
    octave(
        program,
        tmp_path,
        f"x = {{{cells}}}; y = net(string(x));"
        "y(:, 2) = net(cellfun(@(item) {string({item})}, x)); save('-ascii', '-double', 'y', 'y');"
        "fail(\"net('ab')\", 'not a char');",
    )
    assert not model.doubts(rows).unseen.any()
    assert np.loadtxt(tmp_path / "y") == pytest.approx(model.predict(rows).repeat(2, 1), rel=1e-9)
