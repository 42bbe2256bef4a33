"""What the user has changed in a table. It is kept as settings, and the file stays as it is."""

from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field, PositiveInt, field_serializer, field_validator

from lmbp_gui.core.arrays import Indices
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
    # A lasso can leave out many thousands of `spans`. Packed, they are quick to hash and compare.
    excluded: bytes = b""
    conditions: tuple[str, ...] = Field(default=(), fail_fast=True)  # for leaving out rows

    @property
    def spans(self) -> Indices:
        """A row for each stretch that is left out, with its first line and its last."""
        return np.frombuffer(self.excluded, np.int64).reshape(-1, 2)

    @field_serializer("excluded", when_used="json")
    def _as_text(self, _: bytes) -> str:
        return spans_text(self.spans)

    @field_validator("excluded", mode="before")
    @classmethod
    def _packed(cls, spans: Any) -> bytes:
        """From the stored text, or from pairs."""
        if isinstance(spans, bytes):
            return spans
        if isinstance(spans, str):
            pairs = (span.partition("-") for span in spans.split(", ") if span)
            spans = [(first, last or first) for first, _, last in pairs]
        if not isinstance(spans, np.ndarray):
            spans = _Spans(spans=spans).spans
        return np.array(spans, np.int64).tobytes()

    def __bool__(self) -> bool:
        return any(value for _, value in self)


class _Spans(Settings):
    spans: tuple[tuple[Line, Line], ...] = Field(fail_fast=True)


def spans_text(spans: ArrayLike) -> str:
    pairs = zip(*np.transpose(spans).tolist(), strict=True)
    return ", ".join(f"{first}-{last}" if last > first else str(first) for first, last in pairs)
