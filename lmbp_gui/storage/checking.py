"""What the readers of a `.lmbp` file's parts share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray
from pydantic import ValidationError

from lmbp_gui.core.catalogue import Unknown
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.memory import NoRoom
from lmbp_gui.files.archive import Damaged
from lmbp_gui.files.atomic import PathLike


@contextmanager
def as_damage(path: PathLike) -> Iterator[None]:
    """Whatever goes wrong while a file's parts are put together is the file's fault."""
    try:
        with np.errstate(all="ignore"):
            yield
    except NoRoom:
        raise
    except ValidationError as error:
        first = error.errors()[0]
        if isinstance(unknown := first.get("ctx", {}).get("error"), Unknown):
            raise UserError(
                tr(
                    "“{path}” was made with somebody's own algorithm or aid. To open it, first "
                    "pass that to lmbp_gui.register in Python. Predicting and exporting do not "
                    "need it. {cause}",
                    path=path,
                    cause=f"{unknown!s:.400}",
                )
            ) from error
        raise Damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except KeyError as error:
        raise Damaged(path, tr("it lacks {name}", name=error)) from error
    except MemoryError:
        raise UserError(tr("There is not enough memory to open “{path}”.", path=path)) from None
    except Exception as error:
        raise Damaged(path, error) from error


def require(holds: object, part: str) -> None:
    if not holds:
        raise ValueError(tr("“{part}” does not agree with the rest", part=part))


def vector(
    arrays: Mapping[str, NDArray[Any]], name: str, dtype: DTypeLike, length: int | None = None
) -> NDArray[Any]:
    array = arrays[name]
    require(array.ndim == 1 and array.dtype == dtype and length in (None, len(array)), name)
    return array
