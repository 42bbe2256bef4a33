"""Options of the form NAME=VALUE."""

from collections.abc import Mapping
from typing import Any

from lmbp_gui.api.options import Pairs
from lmbp_gui.core.arguments import argument, several
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr


def named_values(option: str, pairs: Pairs | None, columns: bool = False) -> list[tuple[str, Any]]:
    """A column's name may hold an equals sign, and so may a setting's value."""
    if isinstance(pairs, Mapping):
        return [(str(name), value) for name, value in pairs.items()]
    found = []
    for text in several(pairs or ()):
        name, equals, value = (str.rpartition if columns else str.partition)(str(text), "=")
        if not equals:
            raise UserError(
                tr("“{option}” needs NAME=VALUE, not “{text}”.", option=argument(option), text=text)
            )
        found.append((name.strip(), value.strip()))
    return found
