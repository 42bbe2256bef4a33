"""An exported program that the user has edited is not replaced unasked."""

from pathlib import Path

import pytest

from lmbp_gui.core.errors import UserError
from lmbp_gui.storage.export import export

RELEASED = Path(__file__).parent / "released"  # as 0.1.0 wrote them
EDITS = {
    "within": lambda text: text.replace(b"tanh", b"atan", 1),
    "before": lambda text: b"mine\n" + text,
    "after": lambda text: text + b"function mine()\nend\n",
    "on the last line": lambda text: text[:-1] + b" mine\n",
    "checksum deleted": lambda text: text[: text.rindex(b"\n\n") + 1],
}
pytestmark = pytest.mark.parametrize("name", ["python", "c", "matlab"])


def assert_kept(model, name, path, content):
    path.write_bytes(content)
    with pytest.raises(UserError, match="not overwritten"):
        export(model, name, path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_program_is_kept(cases, name, edit, tmp_path):
    model, path = cases["one_neuron"].model, tmp_path / "m"
    export(cases["constant_noise"].model, name, path)
    export(model, name, path)
    assert_kept(model, name, path, EDITS[edit](path.read_bytes()))


def test_a_program_from_the_first_release_is_known_by_its_ends(cases, name, tmp_path):
    model, path = cases["one_neuron"].model, tmp_path / "m"
    old = (RELEASED / f"{name}.txt").read_text("utf-8").encode()
    for edit in ("before", "after", "on the last line"):
        assert_kept(model, name, path, EDITS[edit](old))
    path.write_bytes(old)
    export(model, name, path)
    assert path.read_bytes() != old
