"""What a .mat file holds, by the names that MATLAB would call it."""

import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Interrupted, Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.matlab.sizes import check_hdf5, check_version_5

_VERSION_5 = (b"\0\1IM", b"\1\0MI")
_VERSION_73 = (b"\0\2IM", b"\2\0MI")
_OCTAVE = (b"# Created by Octave", b"Octave-1-", b"\x89HDF")


def is_mat(path: Path) -> bool:
    """By its header, as `save -ascii` writes plain text. Version 4 has none, so needs the name."""
    if not path.is_file():
        return False
    head = _head(path)
    return head[124:] in _VERSION_5 + _VERSION_73 or (
        path.suffix.lower() == ".mat" and (0 in head[:4] or head.startswith((b"MATLAB", *_OCTAVE)))
    )


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(128)


def load(path: Path, progress: Progress = no_progress) -> dict[str, Any]:
    """Every variable. A struct gives its fields, with names such as `results.net`."""
    from matio import load_from_mat

    limits.check_bytes(path.stat().st_size)
    head = _head(path)
    if head.startswith(_OCTAVE):
        raise UserError(tr("The file is in Octave's own format. Save it with “save -v7”."))
    try:
        if head[124:] in _VERSION_5:
            check_version_5(path, "<" if head.endswith(b"IM") else ">", progress)
        elif head[124:] in _VERSION_73:
            check_hdf5(path, progress)
        with warnings.catch_warnings(action="ignore"):  # about figures and the like
            saved = load_from_mat(path)
        return dict(pair for name, value in saved.items() for pair in _members(name, value))
    except (UserError, Interrupted):
        raise
    except Exception as error:  # damage shows as nearly any kind of error
        message = tr("“{name}” is damaged, or is not a MATLAB file.", name=path.name)
        raise UserError(message) from error


def network_names(saved: Mapping[str, Any]) -> list[str]:
    return [name for name, value in saved.items() if getattr(value, "classname", "") == "network"]


def _members(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    fields = value.dtype.names if type(value) is np.ndarray else None
    if not fields:
        yield name, value
    elif not {"trainFcn", "best_epoch"} <= set(fields):  # the record of a training is no data
        for field in fields:
            # Across an array of structs, a field is like a cell array.
            cells = value[field]
            yield from _members(f"{name}.{field}", cells.item() if cells.size == 1 else cells)
