"""Exports of a model. Each works alone on raw rows, and holds none of the user's rows."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.storage.export import earlier

if TYPE_CHECKING:
    from lmbp_gui.model.model import Model


class Format(NamedTuple):
    """The module `as_NAME` has `write(spec, file, path)`. Titles and help go through `tr`."""

    title: str
    suffix: str
    help: str
    computes: bool  # otherwise it only lists the weights
    recognises: Callable[[Path], bool] = lambda path: False  # an earlier export

    @property
    def kind(self) -> OutputKind:
        return OutputKind(phrase("export of this format"), self.recognises)


FORMATS = {
    "xlsx": Format(
        phrase("Excel workbook"),
        ".xlsx",
        phrase("Type or paste rows and read the predictions. Live formulas, no macros."),
        computes=True,
        recognises=earlier.is_workbook,
    ),
    "python": Format(
        phrase("Python module"),
        ".py",
        phrase("Defines predict(rows), and needs only the standard library."),
        computes=True,
        recognises=earlier.is_python,
    ),
    "c": Format(
        phrase("C source"),
        ".c",
        phrase("Defines lmbp_predict in C99, with no allocation."),
        computes=True,
        recognises=earlier.is_c,
    ),
    "matlab": Format(
        phrase("MATLAB function"),
        ".m",
        phrase("One function file that needs no toolbox, and also runs in Octave."),
        computes=True,
        recognises=earlier.is_matlab,
    ),
    "onnx": Format(
        phrase("ONNX graph"),
        ".onnx",
        phrase("Takes one float64 matrix of raw rows."),
        computes=True,
        recognises=earlier.marked(rb"\x08.\x12\x0bLMBP Studio"),
    ),
    "json": Format(
        phrase("Weights as JSON"),
        ".json",
        phrase("Weights, scaling and column names, for your own code."),
        computes=False,
        recognises=earlier.marked(rb'\{\n "format": "lmbp-weights",'),
    ),
    "csv": Format(
        phrase("Weights as CSV"),
        ".csv",
        phrase("Weights, scaling and column names, one value a line."),
        computes=False,
        recognises=earlier.marked(rb"array,row,column,number,text\nversion,"),
    ),
    "npz": Format(
        phrase("Weights as NumPy arrays"),
        ".npz",
        phrase("Weights, scaling and column names, for numpy.load."),
        computes=False,
        recognises=earlier.marked(
            rb"(?s)PK.{28}version\.npy.{,300}about\.npy.{,300}"
            + "1. Each input".encode("utf-32-le")
        ),
    ),
}


def find_format(name: str) -> str:
    if (key := name.strip().lower()) not in FORMATS:
        known = ", ".join(FORMATS)
        raise UserError(
            tr("There is no format “{name}”. Choose from: {known}.", name=name, known=known)
        )
    return key


def export(
    model: "Model",
    format: str,
    path: PathLike,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> str:
    """Write the model as code, a workbook or weights. Returns a note, which is usually empty."""
    from lmbp_gui.storage.export.spec import ModelSpec

    name = find_format(format)
    writer, spec = import_module(f"{__name__}.as_{name}"), ModelSpec(model, progress)
    with replacing(path, FORMATS[name].kind, overwrite) as file:
        note = writer.write(spec, file, Path(path))
        progress()
    return note or ""
