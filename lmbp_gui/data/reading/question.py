"""A file that can be read in more than one way."""

from collections.abc import Sequence
from dataclasses import dataclass

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.source import ReadOptions, Source


@dataclass(frozen=True)
class Choice:
    """One answer to a Question: the options to read with, and the same as one option."""

    label: str
    options: ReadOptions
    option: str
    value: object


class Question(UserError):
    """A `UserError` for a file with two readings. Each of its `choices` has options to read by."""

    source: Source  # how far the reader came

    def __init__(self, cause: str, choices: Sequence[Choice] = ()) -> None:
        self.cause, self.choices = cause, tuple(choices)
        offers = [
            f"  {choice.label}: {argument(choice.option, choice.value)}" for choice in choices
        ]
        super().__init__("\n".join([cause, *offers]))
