"""What must be known of a .mat file before mat-io loads it, as that trusts every stated size."""

import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits

# The types of element and classes of array in MathWorks' "MAT-File Format".
_ARRAY, _COMPRESSED = 14, 15
_PLAIN = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}
_SPARSE, _OPAQUE = 5, 17
_MOST_PACKING = 400
_HARMLESS = 2**28  # bytes; a matrix of zeros packs a thousandfold, and many a workspace has one


def check_version_5(path: Path, order: str, progress: Progress) -> None:
    """Raises `UserError` for too much data, and other errors for damage."""
    content = memoryview(path.read_bytes())
    variables = list(_elements(content[128:], order, padded=False))
    sizes = [
        8 + struct.unpack(f"{order}II", zlib.decompressobj().decompress(data[:4096], 8))[1]
        if kind == _COMPRESSED
        else len(data)
        for kind, data in variables
    ]
    _check_unpacked(sum(sizes), len(content))
    for (kind, data), size in zip(variables, sizes, strict=True):
        if kind == _COMPRESSED:
            unpacker = zlib.decompressobj()
            data = memoryview(unpacker.decompress(data, size + 8))[8:]
            if unpacker.unconsumed_tail:
                raise ValueError("more data than stated")
        _check_array(data, order, progress)


def _elements(data: memoryview, order: str, padded: bool) -> Iterator[tuple[int, memoryview]]:
    at = 0
    while at + 8 <= len(data):
        kind, size = struct.unpack_from(f"{order}II", data, at)
        if kind >> 16:  # up to four bytes share their tag's eight
            yield kind & 0xFFFF, data[at + 4 : at + 4 + (kind >> 16)]
            at += 8
            continue
        if kind != _ARRAY and at + 8 + size > len(data):  # Octave overstates arrays of text
            raise ValueError("cut short")
        yield kind, data[at + 8 : at + 8 + size]
        at += 8 + size + (-size % 8 if padded else 0)


def _check_array(data: memoryview, order: str, progress: Progress) -> None:
    progress()
    if not (parts := list(_elements(data, order, padded=True))):
        return
    (_, flags), (_, lengths) = parts[:2]
    if struct.unpack_from(f"{order}I", flags)[0] & 0xFF not in (_SPARSE, _OPAQUE):
        shape = struct.unpack(f"{order}{len(lengths) // 4}I", lengths)
        if math.prod(shape) > len(data):
            raise ValueError("more cells than bytes")
    for kind, part in parts:
        if kind == _ARRAY:
            _check_array(part, order, progress)
        elif kind not in _PLAIN:
            raise ValueError("an unknown type")


def check_hdf5(path: Path, progress: Progress) -> None:
    import h5py

    sizes: list[int] = []

    def measure(name: str, link: Any) -> None:
        progress()
        if not isinstance(link, h5py.HardLink):
            raise ValueError("a link, which may lead to another file")
        if isinstance(item := file[name], h5py.Dataset):
            if item.external or item.is_virtual:
                raise ValueError("data in another file")
            sizes.append(item.nbytes)
            if item.attrs.get("MATLAB_empty") and item.size < 64:  # it holds its own shape
                sizes.append(8 * math.prod(item[()].ravel().tolist()))

    with h5py.File(path, "r") as file:
        links: list[tuple[str, Any]] = []
        file.visititems_links(lambda name, link: links.append((name, link)))
        for name, link in links:
            measure(name, link)
    _check_unpacked(sum(sizes), path.stat().st_size)


def _check_unpacked(size: int, packed: int) -> None:
    limits.check_bytes(size)
    if size > max(_MOST_PACKING * packed, _HARMLESS):
        raise UserError(
            tr(
                "The file unpacks to {times:,} times its size. Save only the variables you need.",
                times=size // packed,
            )
        )
