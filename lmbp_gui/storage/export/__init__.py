"""Exports of a model. Each works alone on raw rows, and holds none of the user's rows."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import OutputKind, PathLike, check_output, replacing
from lmbp_gui.storage.export import earlier

if TYPE_CHECKING:
    from lmbp_gui.model.model import Model
    from lmbp_gui.storage.export.options import ExportOptions


class Format(NamedTuple):
    """The module `as_NAME` has `write(spec, file, path)`. Titles and help go through `tr`."""

    title: str
    suffix: str
    help: str
    computes: bool  # otherwise it only lists the weights
    recognises: Callable[[Path], bool] = lambda path: False  # an earlier export
    options: tuple[str, ...] = ()  # the fields of `ExportOptions` that it heeds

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
        phrase("Plain functions that need only the standard library."),
        computes=True,
        recognises=earlier.is_python,
    ),
    "c": Format(
        phrase("C source"),
        ".c",
        phrase("Plain functions in C99, with no allocation."),
        computes=True,
        recognises=earlier.is_c,
        options=("precision", "prefix", "header"),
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
        phrase("Takes one matrix of raw rows."),
        computes=True,
        recognises=earlier.marked(rb"\x08.\x12\x0bLMBP Studio"),
        options=("precision",),
    ),
    "equation": Format(
        phrase("Equation as text"),
        ".txt",
        phrase("The whole model as equations, one to a line."),
        computes=True,
        recognises=earlier.marked(rb"# A model from LMBP Studio\n"),
    ),
    "latex": Format(
        phrase("Equation in LaTeX"),
        ".tex",
        phrase("The same equations, to put in a paper."),
        computes=True,
        recognises=earlier.marked(rb"% A model from LMBP Studio\."),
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
HEADER = OutputKind(phrase("exported header"), earlier.is_header)


def find_format(name: str) -> str:
    if (key := name.strip().lower()) not in FORMATS:
        known = ", ".join(FORMATS)
        raise UserError(
            tr("There is no format “{name}”. Choose from: {known}.", name=name, known=known)
        )
    return key


def checked_options(
    format: str,
    path: PathLike,
    overwrite: bool,
    precision: str,
    prefix: str,
    header: bool,
) -> "ExportOptions":
    """Refuses, ahead of long work, an option or a path that `export` would refuse."""
    from lmbp_gui.storage.export.options import ExportOptions

    name = find_format(format)
    options = ExportOptions.checked(precision=precision, prefix=prefix, header=header)
    for option in options.model_dump(exclude_defaults=True):
        if option not in FORMATS[name].options:
            formats = ", ".join(key for key, each in FORMATS.items() if option in each.options)
            said = tr(
                "“{option}” is only for: {formats}.", option=argument(option), formats=formats
            )
            raise UserError(said)
    check_output(path, FORMATS[name].kind, overwrite)
    if header:
        if Path(path).suffix.lower() == ".h":
            raise UserError(tr("Name the source with .c, since its header takes the .h."))
        check_output(header_path(path), HEADER, overwrite)
    return options


def why_not(model: "Model", name: str) -> str:
    """Why this format cannot hold the model, if it cannot."""
    from lmbp_gui.model.dynamics.model import DynamicModel

    if name == "onnx" and isinstance(model, DynamicModel):
        return tr(
            "The ONNX graph has no memory, so it cannot hold a model with delays. "
            "Export it as c, python, matlab or xlsx instead."
        )
    return ""


def header_path(source: PathLike) -> Path:
    return Path(source).with_suffix(".h")


def export(
    model: "Model",
    format: str,
    path: PathLike,
    overwrite: bool = False,
    progress: Progress = no_progress,
    *,
    precision: Literal["double", "single"] = "double",
    prefix: str = "lmbp",
    header: bool = False,
) -> str:
    """Write the model as code, a workbook or weights. Returns a note, which is usually empty.

    `precision` is for c and onnx. For c, `prefix` starts every name, and `header` adds a .h file.
    """
    from lmbp_gui.storage.export.rounding import single_note
    from lmbp_gui.storage.export.series import spec_of

    name = find_format(format)
    if reason := why_not(model, name):
        raise UserError(reason)
    options = checked_options(name, path, overwrite, precision, prefix, header)
    writer, spec = import_module(f"{__name__}.as_{name}"), spec_of(model, progress, options)
    warning = single_note(spec) if options.single else ""
    with replacing(path, FORMATS[name].kind, overwrite) as file:
        note = writer.write(spec, file, Path(path))
        progress()
        if header:
            with replacing(header_path(path), HEADER, overwrite) as beside:
                writer.write_header(spec, beside)
    return note or warning
