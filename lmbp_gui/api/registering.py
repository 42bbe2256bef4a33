"""A user's own algorithms and aids."""

from typing import TypeVar

from lmbp_gui.algorithms.base import Algorithm
from lmbp_gui.algorithms.registry import catalogue as algorithms
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.training.aids.base import Aid
from lmbp_gui.training.aids.registry import catalogue as aids

Kind = TypeVar("Kind", bound=type[Algorithm] | type[Aid])


def register(kind: Kind) -> Kind:
    """Make your own algorithm or aid known by its name: in options, races, forms and projects.

    Call it, or use it as a decorator, before opening a window or a project that needs it.
    """
    if not (isinstance(kind, type) and issubclass(kind, Algorithm | Aid)):
        raise UserError(tr("Only a subclass of Algorithm or of Aid can be registered."))
    (algorithms if issubclass(kind, Algorithm) else aids).add(kind)
    return kind
