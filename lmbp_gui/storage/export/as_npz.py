"""Weights, scaling and column names as NumPy arrays, with no pickle."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from lmbp_gui.storage.export.arrays import named_arrays
from lmbp_gui.storage.export.spec import ModelSpec


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    arrays: dict[str, Any] = named_arrays(spec)
    np.savez(file, **arrays)
