"""What the user has changed in a table. It is kept as settings, and the file stays as it is."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PositiveInt

from lmbp_gui.core.settings import Settings

MOST_FORMULAS = 200
ScaleChoice = Literal["log", "sqrt", "logit"]
Line = Annotated[PositiveInt, Field(lt=2**53)]


class Correction(NamedTuple):
    line: Line
    column: str
    text: str  # empty for a gap


class Shaping(Settings):
    """Applied in this order. Once renamed, a column goes by its new name."""

    renames: tuple[tuple[str, str], ...] = Field(default=(), fail_fast=True)  # from the file's
    corrections: tuple[Correction, ...] = Field(default=(), fail_fast=True)
    formulas: tuple[tuple[str, str], ...] = Field(default=(), max_length=MOST_FORMULAS)
    scales: tuple[tuple[str, ScaleChoice], ...] = Field(default=(), fail_fast=True)
    excluded: tuple[tuple[Line, Line], ...] = Field(default=(), fail_fast=True)  # first to last
    conditions: tuple[str, ...] = Field(default=(), fail_fast=True)  # for leaving out rows

    def __bool__(self) -> bool:
        return any(value for _, value in self)
