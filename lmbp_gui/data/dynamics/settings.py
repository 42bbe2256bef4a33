"""What makes an experiment one with delays."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, field_validator, model_validator

from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import LONGEST_DELAY, parsed_delays
from lmbp_gui.data.roles import Names
from lmbp_gui.data.table import names_text, shortened

Delays = Annotated[tuple[int, ...], BeforeValidator(parsed_delays)]


class Dynamics(Settings):
    """Delays are counted in steps of time, which are rows where none is missing."""

    delays: Delays = setting(
        (1, 2), "Delays", "Which earlier values of the targets are fed back, as in 1:4 or 1, 12."
    )
    input_delays: Delays = setting(
        (0, 1, 2), "Input delays", "Which values of the inputs are fed. 0 is the present one."
    )
    horizon: int | None = setting(
        None,
        "Steps ahead",
        "How far ahead the model is trained and scored. If empty, it runs free.",
        ge=1,
        le=LONGEST_DELAY,
    )
    train_on: Literal["simulation", "one step"] = setting(
        "simulation",
        "Train on",
        "In a simulation the network is fed its own outputs, as it will be in use. One step "
        "feeds it the measured ones.",
        rare=True,
    )
    season: int | None = setting(
        None,
        "Season",
        "The steps after which a pattern repeats, such as 12 for months. It adds inputs that "
        "tell the place in the season.",
        ge=2,
        le=LONGEST_DELAY - 1,
        rare=True,
    )
    trend: bool = setting(False, "Trend", "Feed the time itself.", rare=True)
    calendar: bool = setting(
        False,
        "Calendar",
        "Feed the time of day, the day of the week and the time of year.",
        rare=True,
    )
    time: Names = ()  # one column, a date and a time of day, or a year and its parts
    group: str = ""  # the column that tells records apart

    @property
    def layout_text(self) -> str:
        said = [tr("The time is {names}.", names=names_text(self.time))] if self.time else []
        if self.group:
            said.append(tr("Each “{name}” is a record of its own.", name=shortened(self.group)))
        return " ".join(said)

    @field_validator("horizon", mode="before")
    @classmethod
    def _may_be_free(cls, given: object) -> object:
        """A lesson's file has no way to write None."""
        return None if given == "free" else given

    @model_validator(mode="after")
    def _has_no_present_target(self) -> Self:
        if 0 in self.delays:
            raise ValueError(tr("Delays of the targets start at 1, since 0 is the answer itself."))
        return self
