"""The model as equations in LaTeX."""

from pathlib import Path
from typing import BinaryIO

from lmbp_gui.storage.export.equation import equation
from lmbp_gui.storage.export.spec import ModelSpec


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    file.write(equation(spec.model, latex=True).encode())
