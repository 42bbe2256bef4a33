"""The choices that some formats offer."""

import re
from typing import Literal

from pydantic import field_validator

from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr


class ExportOptions(Settings):
    precision: Literal["double", "single"] = setting(
        "double",
        "Precision of numbers",
        "Single keeps 7 digits in half the space. Microcontrollers and OpenCV need it.",
    )
    prefix: str = setting(
        "lmbp", "Prefix", "Starts every name, so that one program can hold several models."
    )
    header: bool = setting(
        False, "Write a header too", "A .h file beside the source, which declares its functions."
    )

    @field_validator("prefix")
    @classmethod
    def _starts_a_name(cls, prefix: str) -> str:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", prefix):
            raise ValueError(
                tr("A prefix is a letter, and then up to 39 letters, digits or underscores.")
            )
        return prefix

    @property
    def single(self) -> bool:
        return self.precision == "single"
