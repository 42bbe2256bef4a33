"""Kinds of settings that go by name, such as the algorithms and the aids."""

import importlib
import pkgutil
import re
from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr

Kind = TypeVar("Kind", bound=Settings)


class Unknown(UserError):
    """No kind has this name."""


class Catalogue(Generic[Kind]):
    """Each subclass of `base` with a `name` and a `rank`, in any module of the base's package.

    They are found by looking, so that a new one touches no other file.
    """

    def __init__(self, base: Any, refusal: str) -> None:
        """`refusal` is the phrase for an unknown `{name}`, with those that are `{known}`."""
        self._base, self._refusal = base, refusal
        self.kinds: Callable[[], dict[str, type[Kind]]] = cache(self._find)

    def _find(self) -> dict[str, type[Kind]]:
        package = importlib.import_module(self._base.__module__.rpartition(".")[0])
        found: set[Any] = {
            member
            for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
            for member in vars(importlib.import_module(module.name)).values()
            if isinstance(member, type)
            and issubclass(member, self._base)
            and "name" in vars(member)
        }
        return {kind.name: kind for kind in sorted(found, key=lambda kind: kind.rank)}

    def add(self, kind: Any) -> None:
        """One from outside the package. It takes the place of an earlier such one of its name."""
        kinds = self.kinds()
        needed = {name for name in self._base.__class_vars__ if not hasattr(kind, name)}
        if lacking := sorted(needed | kind.__abstractmethods__):
            names = ", ".join(lacking)
            raise UserError(tr("{kind} has to define: {names}.", kind=kind.__name__, names=names))
        if not re.fullmatch(r"[a-z][a-z0-9_-]*", kind.name):
            raise UserError(
                tr("The name “{name}” may hold only a to z, digits, - and _.", name=kind.name)
            )
        name: str = kind.name
        if self._find().get(name, kind) is not kind:
            raise UserError(tr("The name “{name}” is taken. Choose another.", name=kind.name))
        kind.checked()  # forms begin with the defaults, so every setting needs one
        kinds[name] = kind

    def make(self, name: str, /, **settings: Any) -> Kind:
        """One by name, with any settings other than its defaults."""
        if (kind := self.kinds().get(name.strip().lower())) is None:
            raise Unknown(tr(self._refusal, name=name, known=", ".join(self.kinds())))
        return kind.checked(**settings)

    def read(self, value: Any) -> Kind:
        """From itself, its name, or what `stored` gave."""
        if isinstance(value, self._base):
            return value
        if isinstance(value, dict):
            settings = {str(key): item for key, item in value.items() if key != "name"}
            return self.make(str(value.get("name")), **settings)
        return self.make(str(value))


def stored(value: Any) -> dict[str, Any]:
    """Its name beside its settings."""
    return {"name": value.name, **value.model_dump(mode="json")}
