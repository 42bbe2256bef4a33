"""The loose forms in which people give options. It imports nothing heavy."""

import re
import shlex
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any


def several(value: Any) -> tuple[Any, ...]:
    """One value may stand for a list of one."""
    single = isinstance(value, str) or not isinstance(value, Collection)
    return (value,) if single else tuple(value)


def listed(items: Any) -> Any:
    """Text is split at spaces and commas, a Chinese keyboard's too."""
    return re.sub("[,，]", " ", items).split() if isinstance(items, str) else items


def given(**options: Any) -> dict[str, Any]:
    """None stands for the default."""
    return {name: value for name, value in options.items() if value is not None}


def layer_sizes(text: str) -> list[Any]:
    """The words of 8-4 or 8, 4, still to be checked. A lone 0 is no hidden layer."""
    words = re.split(r"\s*[-,，\s]\s*", text.strip())
    return [] if words == ["0"] else words


def layers_text(sizes: Sequence[int]) -> str:
    return "-".join(map(str, sizes)) or "0"


_at_command_line = False


@contextmanager
def at_command_line() -> Iterator[None]:
    """Within this, messages name flags. Otherwise they name Python's arguments."""
    global _at_command_line
    before, _at_command_line = _at_command_line, True
    try:
        yield
    finally:
        _at_command_line = before


def argument(name: str, value: Any = None) -> str:
    """An option as this user would type it, with a value if one is given."""
    if not _at_command_line:
        return name if value is None else f"{name}={value!r}"
    flag = "--" + name.replace("_", "-")
    if value is None or value is True:
        return flag
    pairs = value.items() if isinstance(value, Mapping) else ()
    words = [f"{key}={item}" for key, item in pairs] or map(str, several(value))
    return " ".join(flag + ("=" if word[:1] == "-" else " ") + shlex.quote(word) for word in words)
