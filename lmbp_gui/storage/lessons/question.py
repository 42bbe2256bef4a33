"""A question, its answer, and how a student's reply is checked."""

import math
import re
import unicodedata
from typing import Self

from pydantic import Field, model_validator

from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.storage.lessons.words import Words

MOST_CHOICES = 8
_USUAL_MARGIN = 0.01  # of the correct number
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_POWER_OF_TEN = re.compile(r"[×x*]10\^?")


class Asking(Settings):
    """What a step and a whole lesson can both ask. The answer stays hidden until it is earned."""

    question: Words = ""
    answer: Words = ""
    choices: tuple[Words, ...] = Field((), max_length=MOST_CHOICES)
    correct: float | None = None  # a number, or the place of a choice from 1
    within: float | None = Field(None, ge=0)

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if not self.question and (self.choices or self.correct is not None):
            raise ValueError(tr("Choices and a correct number need a question."))
        if self.choices and self.correct not in (None, *range(1, len(self.choices) + 1)):
            count = len(self.choices)
            raise ValueError(tr("The correct choice is one of 1 to {count}.", count=count))
        return self

    @property
    def wants_number(self) -> bool:
        return self.correct is not None and not self.choices

    def is_right(self, reply: str) -> bool | None:
        """None where only a person can judge."""
        if self.correct is None:
            return None
        margin = _USUAL_MARGIN * abs(self.correct) if self.within is None else self.within
        miss = math.inf if (given := number_in(reply)) is None else abs(given - self.correct)
        return miss <= (0 if self.choices else margin * (1 + 1e-9))


def number_in(text: str) -> float | None:
    """As people type one: −0.5, 0,5, 1,000, 1/4, 2e-3, 2×10^-3 or 75 %, which is 75."""
    text = _POWER_OF_TEN.sub("e", "".join(text.split()))
    text = re.sub("[⁰¹²³⁴-⁹]", "^", text)  # or 10² would become 102 below
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans("−。", "-."))
    text = text.removesuffix("%")
    text = text.replace(",", "" if _THOUSANDS.fullmatch(text) else ".")
    top, slash, bottom = text.partition("/")
    try:
        number = float(top) / (float(bottom) if slash else 1)
    except (ValueError, ZeroDivisionError):
        return None
    return number if math.isfinite(number) else None
