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

    renames: tuple[tuple[str, str], ...] = Field((), fail_fast=True)  # the file's name, the new one
    corrections: tuple[Correction, ...] = Field((), fail_fast=True)
    formulas: tuple[tuple[str, str], ...] = Field((), max_length=MOST_FORMULAS)  # name, formula
    scales: tuple[tuple[str, ScaleChoice], ...] = Field((), fail_fast=True)
    excluded: tuple[tuple[Line, Line], ...] = Field((), fail_fast=True)  # first and last lines
    conditions: tuple[str, ...] = Field((), fail_fast=True)  # rows that meet one are left out too

    def __bool__(self) -> bool:
        return any(value for _, value in self)
