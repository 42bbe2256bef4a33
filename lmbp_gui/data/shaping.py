"""What the user has changed in a table. It is kept as settings, and the file stays as it is."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, PositiveInt, field_serializer, field_validator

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

    # A lasso can leave out more spans than a project may hold values, so they are stored as text.
    @field_serializer("excluded", when_used="json")
    def _as_text(self, spans: Sequence[tuple[int, int]]) -> str:
        return spans_text(spans)

    @field_validator("excluded", mode="before")
    @classmethod
    def _from_text(cls, spans: Any) -> Any:
        if not isinstance(spans, str):
            return spans
        pairs = (span.partition("-") for span in spans.split(", ") if span)
        return [(first, last or first) for first, _, last in pairs]

    def __bool__(self) -> bool:
        return any(value for _, value in self)


def spans_text(spans: Sequence[tuple[int, int]]) -> str:
    return ", ".join(f"{first}-{last}" if last > first else str(first) for first, last in spans)
