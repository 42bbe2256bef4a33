"""Every algorithm in this package, by name."""

from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from lmbp_gui.algorithms.base import Algorithm
from lmbp_gui.core.catalogue import Catalogue, stored
from lmbp_gui.core.text import phrase

catalogue: Catalogue[Algorithm] = Catalogue(
    Algorithm, phrase("There is no algorithm “{name}”. Choose from: {known}.")
)
registry = catalogue.kinds


def algorithm(name: str, /, **settings: Any) -> Algorithm:
    """An algorithm by name, with any settings other than its defaults."""
    return catalogue.make(name, **settings)


# The type of a field that holds any algorithm.
AnyAlgorithm = Annotated[Algorithm, PlainValidator(catalogue.read), PlainSerializer(stored)]
