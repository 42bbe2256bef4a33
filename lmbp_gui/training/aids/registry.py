"""Every aid in this package, by name."""

from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from lmbp_gui.core.catalogue import Catalogue, stored
from lmbp_gui.core.text import phrase
from lmbp_gui.training.aids.base import Aid

catalogue: Catalogue[Aid] = Catalogue(
    Aid, phrase("There is no aid “{name}”. Choose from: {known}.")
)
registry = catalogue.kinds


def aid(name: str, /, **settings: Any) -> Aid:
    """A training aid by name, with any settings other than its defaults."""
    return catalogue.make(name, **settings)


# The type of a field that holds any aid.
AnyAid = Annotated[Aid, PlainValidator(catalogue.read), PlainSerializer(stored)]
