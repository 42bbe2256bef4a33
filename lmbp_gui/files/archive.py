"""The container of a `.lmbp` file: a zip of one JSON document and NumPy arrays, with no pickle."""

import io
import json
import math
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing

FORMAT_VERSION = 2
MOST_DOCUMENT_BYTES = 16 << 20
MOST_DOCUMENT_VALUES = 400_000  # each can take a kilobyte of memory to check
MOST_BYTES = 16 << 30
MOST_MEMBERS = 100_000
# Files are written uncompressed. One that was zipped again may unpack to this many times its size.
MOST_SWELLING = 20

_DOCUMENT = "lmbp.json"
_PACKED = "document"
_TABLE = "table/"
_BLOCK = 1 << 22
_UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    TokenError,
    ArithmeticError,
    EOFError,
    LookupError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)


class Damaged(UserError):
    """The file's parts are incomplete, or contradict each other."""

    def __init__(self, path: PathLike, cause: object) -> None:
        super().__init__(
            tr(
                "“{path}” is damaged, or is not an LMBP Studio file: {cause}.",
                path=path,
                cause=f"{cause!s:.200}".rstrip("."),
            )
        )


@dataclass(frozen=True)
class Archive:
    document: dict[str, Any]
    arrays: dict[str, NDArray[Any]]
    version: int = FORMAT_VERSION

    def write(self, path: PathLike, overwrite: bool = False) -> None:
        kind = PROJECT if any(name.startswith(_TABLE) for name in self.arrays) else MODEL
        document = {"format": "lmbp", "version": self.version, **self.document}
        text = _json_text(path, document)
        size = len(text) + sum(array.nbytes for array in self.arrays.values())
        _check_limits(path, len(text), size, len(self.arrays) + 1)
        with replacing(path, kind, overwrite) as file, zipfile.ZipFile(file, "w") as archive:
            with archive.open(_DOCUMENT, "w") as member:
                member.write(text)
            for name, array in self.arrays.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.lib.format.write_array(member, array, (1, 0), allow_pickle=False)

    def packed(self, folder: str) -> dict[str, NDArray[Any]]:
        """As arrays for another archive, whose own document it then does not swell."""
        text = np.frombuffer(_json_text(folder, self.document), np.uint8)
        return {folder + name: array for name, array in {**self.arrays, _PACKED: text}.items()}

    def unpacked(self, folder: str) -> "Archive":
        """The one that was `packed` into this folder."""
        inside = (name for name in self.arrays if name.startswith(folder))
        arrays = {name.removeprefix(folder): self.arrays[name] for name in inside}
        text = arrays.pop(_PACKED).tobytes()
        _check_limits(folder, len(text), 0, 0)
        _check_values(folder, text)
        return Archive(dict(json.loads(text)), arrays)

    @classmethod
    def read(cls, path: PathLike, under: str = "") -> "Archive":
        """The document, and the arrays whose names start with `under`. The file is not trusted."""
        with _opened(path) as archive:
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            _check_limits(path, archive.getinfo(_DOCUMENT).file_size, size, len(members))
            _check_packing(path, members, size)
            document, version = _read_document(path, archive)
            wanted = [
                member
                for member in members
                if member.filename.startswith(under) and member.filename.endswith(".npy")
            ]
            _check_memory(path, sum(member.file_size for member in wanted))
            return cls(
                document,
                {member.filename[:-4]: _read_array(archive, member) for member in wanted},
                version,
            )


def joined(parts: Sequence[Archive]) -> Archive:
    return Archive(
        {key: value for part in parts for key, value in part.document.items()},
        {name: array for part in parts for name, array in part.arrays.items()},
    )


def is_archive(path: PathLike) -> bool:
    """Whether to open this file as a project or model, and not as a table."""
    return Path(path).suffix.lower() == ".lmbp" or _DOCUMENT in _member_names(path)


def holds_table(path: PathLike) -> bool:
    names = _member_names(path)
    return _DOCUMENT in names and any(name.startswith(_TABLE) for name in names)


def keeps_several_models(path: PathLike) -> bool:
    return any(name.startswith("kept/1/") for name in _member_names(path))


MODEL = OutputKind(
    phrase("model"), lambda path: _DOCUMENT in _member_names(path) and not holds_table(path)
)
PROJECT = OutputKind(phrase("project"), holds_table)


def _member_names(path: PathLike) -> list[str]:
    with suppress(UserError), _opened(path) as archive:
        return archive.namelist()
    return []


@contextmanager
def _opened(path: PathLike) -> Iterator[zipfile.ZipFile]:
    try:
        Path(path).stat()
        if not Path(path).is_file():
            raise UserError(tr("“{path}” is not a file.", path=path))
        with zipfile.ZipFile(path) as archive:
            yield archive
    except UserError:
        raise
    except FileNotFoundError:
        raise UserError(tr("There is no file “{path}”.", path=path)) from None
    except OSError as error:
        reason = error.strerror or error
        raise UserError(
            tr("“{path}” cannot be read: {reason}.", path=path, reason=reason)
        ) from None
    except _UNREADABLE as error:
        raise Damaged(path, str(error) or tr("it ends too early")) from error


def _check_limits(path: PathLike, document: int, size: int, members: int) -> None:
    if document > MOST_DOCUMENT_BYTES or size > MOST_BYTES or members > MOST_MEMBERS:
        raise UserError(
            tr(
                "“{path}” is past the limits of a project: {size} GB in all, {document} MB of "
                "names and settings, and {members:,} arrays.",
                path=path,
                size=MOST_BYTES >> 30,
                document=MOST_DOCUMENT_BYTES >> 20,
                members=MOST_MEMBERS,
            )
        )


def _json_text(path: PathLike, document: dict[str, Any]) -> bytes:
    # A file's name may hold half a surrogate pair, which JSON can only escape.
    text = json.dumps(document, ensure_ascii=False).encode(errors="backslashreplace")
    _check_values(path, text)
    return text


def _check_values(path: PathLike, text: bytes) -> None:
    # Every value comes after one of these marks, so counting them needs no parsing.
    if sum(map(text.count, b",[{")) > MOST_DOCUMENT_VALUES:
        raise UserError(
            tr(
                "“{path}” is past the limits of a project: {count:,} names and settings.",
                path=path,
                count=MOST_DOCUMENT_VALUES,
            )
        )


def _check_packing(path: PathLike, members: list[zipfile.ZipInfo], size: int) -> None:
    # Of zip's methods, only these two can be unpacked a bounded piece at a time.
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise Damaged(path, tr("it is compressed by a method other than Deflate"))
    if size > max(MOST_SWELLING * Path(path).stat().st_size, _BLOCK):
        raise UserError(
            tr(
                "“{path}” unpacks to more than {times} times its size, which is past the limit.",
                path=path,
                times=MOST_SWELLING,
            )
        )


def _check_memory(path: PathLike, size: int) -> None:
    if size < MOST_DOCUMENT_BYTES:
        return
    import psutil

    if size > (free := psutil.virtual_memory().available):
        raise UserError(
            tr(
                "“{path}” needs {size:.1f} GB of memory, and {free:.1f} GB is free.",
                path=path,
                size=size / 1e9,
                free=free / 1e9,
            )
        )


def _read_document(path: PathLike, archive: zipfile.ZipFile) -> tuple[dict[str, Any], int]:
    with archive.open(_DOCUMENT) as member:
        # Without a count, zipfile would inflate all that there is before it trims the excess.
        text = member.read(archive.getinfo(_DOCUMENT).file_size)
    _check_values(path, text)
    document = json.loads(text.decode())
    if not isinstance(document, dict) or document.pop("format", None) != "lmbp":
        raise ValueError(tr("it does not name its format"))
    version = document.pop("version", None)
    if type(version) is not int or version < 1:
        raise ValueError(tr("it has no version number"))
    if version > FORMAT_VERSION:
        raise UserError(
            tr(
                "“{path}” was saved by a newer version of LMBP Studio (format {version}; this one "
                "reads up to {known}). Update LMBP Studio to open it.",
                path=path,
                version=version,
                known=FORMAT_VERSION,
            )
        )
    return document, version


def _read_array(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> NDArray[Any]:
    """NumPy's own reader would take as much memory as the array's header asks for."""
    with archive.open(info) as member:
        assert isinstance(member, io.BufferedIOBase)
        if np.lib.format.read_magic(member) != (1, 0):
            raise ValueError(tr("{name} is not a plain array", name=info.filename))
        shape, by_column, dtype = np.lib.format.read_array_header_1_0(member)
        size = math.prod(shape) * dtype.itemsize
        if dtype.kind not in "biuf" or size != info.file_size - member.tell():
            raise ValueError(tr("{name} is not a plain array", name=info.filename))
        raw = np.empty(size, np.uint8)
        for start in range(0, size, _BLOCK):
            piece = raw[start : start + _BLOCK]
            if member.readinto(piece.data) != len(piece):
                raise EOFError
    array = raw.view(dtype).reshape(shape, order="F" if by_column else "C")
    return array.astype(dtype.newbyteorder("="), copy=False)
