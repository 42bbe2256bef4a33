"""What must be known of a .mat file before mat-io loads it, as that trusts every stated size."""

import math
import struct
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits

# The types of element and classes of array in MathWorks' "MAT-File Format".
_ARRAY, _COMPRESSED = 14, 15
_PLAIN = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}
_SPARSE, _OPAQUE, _COMPLEX = 5, 17, 0x800
_PARTS = {1: 3, 2: 5, 3: 6, _SPARSE: 6, 16: 3}  # ahead of any inner arrays; otherwise 4
_MOST_DEPTH = 200
_EACH_ITEM = 1000  # bytes that an HDF5 object counts for, as many small ones are slow to load
_MOST_PACKING = 400
_HARMLESS = 2**28  # bytes; a matrix of zeros packs a thousandfold, and many a workspace has one


def check_version_5(path: Path, order: str, progress: Progress) -> None:
    """Raises `UserError` for too much data, and other errors for damage."""
    content, at, variables, sizes = memoryview(path.read_bytes()), 128, [], []
    while at < len(content):
        kind, size = struct.unpack_from(f"{order}II", content, at)
        head = variable = content[at : (at := at + 8 + size)]
        if kind == _COMPRESSED:
            head = memoryview(zlib.decompressobj().decompress(variable[8:4096], 8))
        variables.append((kind, variable))
        sizes.append(8 + struct.unpack_from(f"{order}II", head)[1])
    _check_unpacked(sum(sizes), len(content))
    for (kind, variable), size in zip(variables, sizes, strict=True):
        if kind == _COMPRESSED:
            unpacker = zlib.decompressobj()
            variable = memoryview(unpacker.decompress(variable[8:], size + 8))
            if unpacker.unconsumed_tail:
                raise ValueError("more data than stated")
        parts = _check_arrays(variable, order, progress)
        if len(parts) == 4 and not parts[2]:  # no name: the file within, which holds objects
            _check_arrays(parts[3][8:], order, progress)


def _check_arrays(data: memoryview, order: str, progress: Progress) -> list[memoryview]:
    """Gives the first one's parts. mat-io crashes on parts that do not suit an array's class.

    Like mat-io, it reads straight on, since Octave overstates the size of some arrays.
    """
    at, first = 0, list[memoryview]()
    ends: list[int] = []  # of the arrays that this one lies in
    while at + 8 <= len(data):
        progress()
        kind, size = struct.unpack_from(f"{order}II", data, at)
        at += 8
        ends = [end for end in ends if end >= at] + [at + size]
        if kind != _ARRAY or len(ends) > _MOST_DEPTH:
            raise ValueError("no array")
        if not size:
            continue
        (flags,) = struct.unpack_from(f"{order}I", data, at + 8)
        parts = []
        for _ in range(_PARTS.get(flags & 0xFF, 4) + bool(flags & _COMPLEX)):
            part, at = _part(data, at, order)
            parts.append(part)
        shape = struct.unpack_from(f"{order}{len(parts[1]) // 4}I", parts[1])
        too_many = flags & 0xFF not in (_SPARSE, _OPAQUE) and math.prod(shape) > min(
            size, len(data)
        )
        if too_many or len(parts[0]) != 8:
            raise ValueError("more cells than bytes")
        first = first or parts
    return first


def _part(data: memoryview, at: int, order: str) -> tuple[memoryview, int]:
    """Numbers or text, and where the next part starts."""
    kind, size = struct.unpack_from(f"{order}II", data, at)
    start, end = at + 8, at + 8 + size + -size % 8
    if kind >> 16:  # up to four bytes share their tag's eight
        kind, size, start, end = kind & 0xFFFF, kind >> 16, at + 4, at + 8
    if kind not in _PLAIN or start + size > len(data):
        raise ValueError("no numbers or text")
    return data[start : start + size], end


def check_hdf5(path: Path, progress: Progress) -> None:
    import h5py

    @cache  # cells may refer to the same data many times over, and each time counts
    def size(item: Any) -> int:
        progress()
        if isinstance(item, h5py.Group):
            names = [name for name in item if name != "#refs#"]
            if not all(isinstance(item.get(name, getlink=True), h5py.HardLink) for name in names):
                raise ValueError("a link, which may lead to another file")
            return _EACH_ITEM + sum(size(item[name]) for name in names)
        if item.external or item.is_virtual:
            raise ValueError("data in another file")
        _check_unpacked(own := _EACH_ITEM + item.nbytes, packed)
        if h5py.check_ref_dtype(item.dtype):
            return own + sum(size(file[reference]) for reference in item[()].flat)
        if item.attrs.get("MATLAB_empty"):  # it holds its own shape
            return own + 8 * math.prod(item[:64].ravel().tolist())
        return own

    packed = path.stat().st_size
    with h5py.File(path, "r") as file:
        _check_unpacked(size(file), packed)


def _check_unpacked(size: int, packed: int) -> None:
    limits.check_bytes(size)
    if size > max(_MOST_PACKING * packed, _HARMLESS):
        raise UserError(
            tr(
                "The file unpacks to {times:,} times its size. Save only the variables you need.",
                times=size // packed,
            )
        )
