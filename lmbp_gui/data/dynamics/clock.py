"""A table's time column: its step, and the trend and cycles that a network can be fed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.dates import DAY, FieldOrder, column_moments
from lmbp_gui.data.dynamics.date_parts import (
    DatePart,
    date_parts,
    joined_seconds,
    parted,
    seconds_of_day,
)
from lmbp_gui.data.roles import Names
from lmbp_gui.data.table import Column, Table, number_label

Unit = Literal["number", "second", "weekday", "month"]
_YEAR = 365.2425
_CALENDAR: dict[Unit, tuple[float, ...]] = {
    "number": (),
    "second": (DAY, 7 * DAY, _YEAR * DAY),
    "weekday": (5, _YEAR * 5 / 7),
    "month": (12,),
}
_MOST_HARMONICS = 6
_LATEST = 1e15  # in any unit; NumPy's dates overflow beyond
UNEVEN_SHARE = 0.1  # of steps that are off the beat


class Clock(Settings):
    """Dates count seconds, weekdays or months from the start of 1970."""

    columns: Names = Field(min_length=1, max_length=5)
    parts: tuple[DatePart, ...] = ()  # of each column, where numbers make up a date
    unit: Unit = "number"
    step: NonNegativeFloat = 0.0  # 0 where the times are too coarse to tell more than the order
    uneven: bool = False  # then each row counts as one step
    order: FieldOrder | None = None  # of a date's year, month and day
    dated: bool = False
    trend: tuple[float, float] | None = None  # its centre and gain
    periods: tuple[PositiveFloat, ...] = Field(default=(), max_length=100)  # a sine and cosine each

    @model_validator(mode="after")
    def _has_a_part_for_each_column(self) -> Self:
        if self.parts and not (len(self.parts) == len(self.columns) and self.dated):
            raise ValueError("parts")
        return self

    @classmethod
    def of(cls, table: Table, names: Sequence[str], group: str = "") -> "Clock":
        first = table.column(names[0])
        clock = cls(columns=tuple(names))
        parts = date_parts([*map(table.column, names)])
        if len(names) > 1 and not parts and (first.kind == "number" or names[2:]):
            raise UserError(
                tr("The time is one column, a date and a time of day, or a year and its parts.")
            )
        if parts:
            clock = clock.changed(unit="second", dated=True, parts=parts)
            clock = clock.changed(unit=_unit(clock.times(table)))
        elif first.kind != "number":
            _, dated, order = column_moments(first)
            clock = clock.changed(unit="second", dated=dated, order=order)
            clock = clock.changed(unit=_unit(clock.times(table))) if dated else clock
        times = clock.times(table)
        steps = np.diff(times)
        if group:
            records = table.column(group).values
            by_record = np.lexsort((times, records))
            steps = np.diff(times[by_record])[np.diff(records[by_record]) == 0]
        elif max(np.mean(steps >= 0), np.mean(steps <= 0)) < 0.8:
            steps = np.diff(np.sort(times))
        steps = np.abs(steps[np.isfinite(steps)])
        if not len(steps) or np.mean(steps == 0) > 0.2:
            return clock
        step = float(np.quantile(steps[steps > 0], 0.5, method="lower"))
        # Rounded times make the median a little off.
        step = float(f"{steps[abs(steps - step) < step / 2].mean():.9g}")
        return clock.changed(step=step, uneven=bool(off_beat(steps / step).mean() > UNEVEN_SHARE))

    @property
    def signal_count(self) -> int:
        return (self.trend is not None) + 2 * len(self.periods)

    @property
    def seasons(self) -> tuple[int, ...]:
        """The calendar's cycles that are a whole number of steps."""
        steps = (period / self.step for period in _CALENDAR[self.unit] if self.step)
        return tuple(round(each) for each in steps if each > 1.5 and abs(each - round(each)) < 0.2)

    def feeding(self, times: Floats, trend: bool, season: int | None, calendar: bool) -> "Clock":
        """For these training times. A cycle that they hold less than twice would not be learnt."""
        span = float(np.ptp(times)) + self.step
        cycles = [p for p in _CALENDAR[self.unit] if calendar and 2 * self.step <= p <= span / 1.9]
        cycles += [season * self.step] if season else []
        periods = {
            float(f"{cycle / part:.12g}")
            for cycle in cycles
            for part in range(1, _MOST_HARMONICS + 1)
            if cycle / part > 1.999 * self.step
        }
        line = (float(times.min()) + span / 2, 2 / span) if trend else None
        return self.changed(trend=line, periods=sorted(periods, reverse=True))

    def signals(self, times: Floats) -> Floats:
        """The trend, and then the sine and cosine of each period: a row for each time."""
        columns = [(times - self.trend[0]) * self.trend[1]] if self.trend else []
        for period in self.periods:
            angle = 2 * np.pi * (times % period) / period
            columns += [np.sin(angle), np.cos(angle)]
        return np.column_stack(columns) if columns else np.empty((len(times), 0))

    def times(self, table: Table) -> Floats:
        """Each row's, in the clock's unit; NaN where it has none."""
        first, *others = map(table.column, self.columns)
        if self.parts and first.kind != "date":
            return _counted(joined_seconds(self.parts, [first, *others]), self.unit)
        if (first.kind == "number") != (self.unit == "number") and not first.missing.all():
            raise UserError(
                tr("“{name}” does not hold times as it did in training.", name=first.name)
            )
        if first.kind == "number":
            return np.asarray(first.values)
        seconds = column_moments(first, self.order)[0] + sum(map(seconds_of_day, others))
        if not self.dated:  # a time of day starts again at midnight
            return np.asarray(seconds + DAY * np.append(0, np.diff(seconds) < -DAY / 2).cumsum())
        return _counted(seconds, self.unit)

    def labels(self, times: Floats) -> list[str]:
        if self.unit == "number":
            return [number_label(float(f"{time:.12g}")) for time in times]
        if np.abs(times).max(initial=0) > _LATEST:
            raise UserError(tr("The dates of “{name}” go too far ahead.", name=self.columns[0]))
        whole = np.rint(times).astype(np.int64)
        if self.unit == "month":
            return list(np.datetime_as_string(whole.astype("M8[M]")))
        if self.unit == "weekday":
            return list(np.datetime_as_string(np.busday_offset(np.datetime64(0, "D"), whole)))
        precision: Any = "D" if self.step % DAY == 0 else "s" if self.step >= 1 else "ms"
        texts = np.datetime_as_string(np.rint(times * 1000).astype("M8[ms]"), precision)
        return [text.replace("T", " ")[0 if self.dated else 11 :] for text in texts.tolist()]

    def columns_at(self, times: Floats) -> list[Column]:
        """A date and its time of day come as one."""
        if self.unit == "number":
            return [Column(self.columns[0], "number", times)]
        if not self.parts:
            return [replace(Column.of(self.columns[0], self.labels(times)), kind="date")]
        moments = np.array(self.labels(times), "M8[s]")
        pairs = zip(self.columns, self.parts, strict=True)
        return [Column(name, "number", parted(part, moments)) for name, part in pairs]


def off_beat(steps: Floats) -> Flags:
    """Those that are not near a whole number from 1."""
    return np.asarray(np.abs(steps - np.rint(steps).clip(1)) > 0.25)


def _unit(seconds: Floats) -> Unit:
    days = np.unique(seconds[np.isfinite(seconds)]) / DAY
    if len(days) < 3 or (steps := np.diff(days)).min() < 1:
        return "second"
    if steps.min() >= 28 and len(np.unique(_counted(days * DAY, "month"))) == len(days):
        return "second" if np.median(steps) == 28 else "month"
    weekdays = np.is_busday(np.floor(days).astype("M8[D]")).all()
    return "weekday" if weekdays and np.median(steps) == 1 and len(days) > 7 else "second"


def _counted(seconds: Floats, unit: Unit) -> Floats:
    if unit == "second":
        return seconds
    days = np.floor(np.nan_to_num(seconds) / DAY).astype("M8[D]")
    if unit == "month":
        return np.where(np.isnan(seconds), np.nan, days.astype("M8[M]").astype(np.int64))
    return np.where(np.isnan(seconds), np.nan, np.busday_count(np.datetime64(0, "D"), days))
