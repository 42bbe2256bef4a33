"""Writing a file whole or not at all, and never over one that the user made.

An output replaces only an empty file or an earlier output of its own kind, unless it is told to.
"""

import codecs
import errno
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

PathLike = str | os.PathLike[str]
_MARKED_BYTES = 1 << 16


class KeptElsewhere(UserError):
    """The output is complete, but under another name than the one asked for."""


class OutputKind(NamedTuple):
    """How to know an earlier output, which is all that a new one replaces unasked."""

    title: str
    recognises: Callable[[Path], bool]

    @classmethod
    def marked(cls, title: str, start: bytes = b"", end: bytes = b"") -> "OutputKind":
        """By patterns that the first and the last bytes of such a file match."""

        def recognises(path: Path) -> bool:
            with path.open("rb") as file:
                head = file.read(_MARKED_BYTES).removeprefix(codecs.BOM_UTF8)
                file.seek(max(path.stat().st_size - _MARKED_BYTES, 0))
                return bool(re.match(start, head) and re.search(end + rb"\Z", file.read()))

        return cls(title, recognises)


@contextmanager
def replacing(
    path: PathLike, kind: OutputKind | None = None, overwrite: bool = False
) -> Iterator[BinaryIO]:
    """A draft that takes the file's place, and its permissions, once it is complete.

    If another program holds the file, the draft gets a free name beside it: see `KeptElsewhere`.
    """
    with _explaining(path):
        if not (held := _is_held(path)):
            _check_replaceable(path, kind, overwrite)
        if _is_stream(path):
            with Path(path).open("wb") as stream:
                yield stream
            return
        with _draft(path) as (file, draft, target):
            yield file
            file.flush()
            os.fsync(file.fileno())
            file.close()
            if not held:
                with suppress(PermissionError):
                    draft.replace(target)
                    return
            names = (target.with_stem(f"{target.stem} ({number})") for number in count(2))
            other = draft.rename(next(name for name in names if not os.path.lexists(name)))
            kept = tr("The result is saved as “{other}” instead.", other=other)
            raise KeptElsewhere(f"{_close_it(path)} {kept}")


def check_output(path: PathLike, kind: OutputKind | None = None, overwrite: bool = False) -> None:
    """Refuse, ahead of long work, what `replacing` would refuse."""
    with _explaining(path):
        if _is_held(path):
            raise UserError(_close_it(path))
        _check_replaceable(path, kind, overwrite)
        if not _is_stream(path):
            with _draft(path) as (_, _, target), suppress(FileExistsError):
                target.touch(exist_ok=False)  # the only sure test of a name, as of its length
                target.unlink()


def check_not_read(path: PathLike, *sources: PathLike | None) -> None:
    """Not even an order to overwrite replaces a file that the work is reading."""
    for source in sources:
        if source is not None and same_file(path, source):
            raise UserError(
                tr(
                    "Writing to “{path}” would overwrite “{source}”, which is being read. "
                    "Choose another name.",
                    path=path,
                    source=source,
                )
            )


def has_content(path: PathLike) -> bool:
    return Path(path).is_file() and Path(path).stat().st_size > 0


def same_file(first: PathLike, second: PathLike) -> bool:
    """However the paths are spelled or linked, and whether or not the file exists yet."""
    if _is_stream(first):
        return False
    with suppress(OSError):
        return Path(first).samefile(second)
    return os.path.normcase(os.path.realpath(first)) == os.path.normcase(os.path.realpath(second))


def _check_replaceable(path: PathLike, kind: OutputKind | None, overwrite: bool) -> None:
    if not overwrite and has_content(path) and not (kind and kind.recognises(Path(path))):
        raise UserError(
            tr(
                "“{path}” exists and is not an earlier {kind}, so it is not overwritten. "
                "Choose another name, or add {option}.",
                path=path,
                kind=tr(kind.title) if kind else tr("output"),
                option=argument("overwrite", True),
            )
        )


def _is_held(path: PathLike) -> bool:
    """Windows will not rename a file that is open elsewhere, not even to its own name."""
    if not (Path(path).is_file() and os.access(path, os.W_OK)):
        return False
    target = Path(path).resolve()
    try:
        target.replace(target)
    except OSError as error:
        return isinstance(error, PermissionError)
    return False


def _close_it(path: PathLike) -> str:
    return tr(
        "“{path}” cannot be replaced. If it is open in Excel or another program, close it there.",
        path=path,
    )


def _is_stream(path: PathLike) -> bool:
    """A pipe or a device such as /dev/null is written to, never replaced."""
    with suppress(OSError):
        return Path(path).is_fifo() or Path(path).is_char_device()
    return False


@contextmanager
def _draft(path: PathLike) -> Iterator[tuple[BinaryIO, Path, Path]]:
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise OSError(errno.EISDIR, tr("it is a folder"))
    if not target.parent.is_dir():
        raise OSError(errno.ENOENT, tr("its folder does not exist"))
    # Renaming asks only the folder's permission, so a read-only file has to be honoured here.
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, tr("it is read-only"))
    draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # there is no old file, or the disk keeps no permissions
                shutil.copymode(target, draft)
            yield file, draft, target
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _explaining(path: PathLike) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            tr("Could not write {path}: {cause}.", path=path, cause=error.strerror or error)
        ) from error
