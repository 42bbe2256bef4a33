"""Charts as inline SVG. Their colours come from the page's style sheet."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.storage.report.markup import Markup, tag

_WIDTH, _HEIGHT = 460, 310
_LEFT, _RIGHT, _TOP, _BOTTOM = 70.0, 444.0, 10.0, 266.0
_CURVE_BINS = 300


class Scale(NamedTuple):
    title: str
    low: float
    high: float
    ticks: dict[float, str]

    @classmethod
    def linear(cls, title: str, low: float, high: float, least_step: float = 0.0) -> "Scale":
        if high - low <= 1e-12 * abs(high):
            low, high = low - (abs(low) or 1.0) / 10, high + (abs(high) or 1.0) / 10
        rough = (high - low) / 6
        unit = 10.0 ** math.floor(math.log10(rough))
        step = max(next(n * unit for n in (1, 2, 5, 10, 20) if n * unit >= rough), least_step)
        places = [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
        digits = max(math.ceil(math.log10(max(abs(low), abs(high)) / step)) + 1, 6)
        return cls(title, low, high, {place: f"{place:.{digits}g}" for place in places})

    @classmethod
    def decades(cls, title: str, low: float, high: float) -> "Scale":
        """For values that are powers of ten."""
        bottom, top = math.floor(low), math.floor(high) + 1
        powers = range(top, bottom - 1, -math.ceil((top - bottom) / 7))
        return cls(title, bottom, top, {power: f"{10.0**power:g}" for power in powers})

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


class _Frame(NamedTuple):
    across: Scale
    up: Scale

    def x(self, value: float) -> float:
        return float(_LEFT + self.across.share(value) * (_RIGHT - _LEFT))

    def y(self, value: float) -> float:
        return float(_BOTTOM - self.up.share(value) * (_BOTTOM - _TOP))

    def around(self, marks: list[Markup]) -> Markup:
        grid = []
        for value, label in self.across.ticks.items():
            x = self.x(value)
            grid.append(tag("line", x1=x, x2=x, y1=_TOP, y2=_BOTTOM, class_="grid"))
            grid.append(tag("text", label, x=x, y=_BOTTOM + 17, text_anchor="middle"))
        for value, label in self.up.ticks.items():
            y = self.y(value)
            grid.append(tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, class_="grid"))
            grid.append(tag("text", label, x=_LEFT - 7, y=y + 4, text_anchor="end"))
        upright = f"translate(12 {(_TOP + _BOTTOM) / 2}) rotate(-90)"
        return tag(
            "svg",
            *grid,
            tag("path", d=f"M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}", class_="axis"),
            tag("text", self.across.title, x=(_LEFT + _RIGHT) / 2, y=304, text_anchor="middle"),
            tag("text", self.up.title, transform=upright, text_anchor="middle"),
            *marks,
            viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
            role="img",
            aria_label=f"{self.up.title} / {self.across.title}",
        )


def legend(parts: Mapping[Part, object]) -> Markup:
    return key({part: tr(PART_TITLES[part]) for part in parts})


def key(titles: Mapping[str, str]) -> Markup:
    """By the class that gives each its colour."""
    keys = (tag("span", tag("i", class_=kind), title) for kind, title in titles.items())
    return tag("p", *keys, class_="legend")


def lines(across: Scale, up: Scale, curves: Iterable[tuple[str, Floats, Floats]]) -> Markup:
    """Each curve is a class, x and y. What lies beyond the frame is drawn on its edge."""
    frame, marks = _Frame(across, up), []
    for kind, x, y in curves:
        y = np.nan_to_num(y, nan=up.high).clip(up.low, up.high)
        bins = _CURVE_BINS * (across.share(x[-1]) - across.share(x[0]))
        points = [f"{frame.x(x[at]):.1f},{frame.y(y[at]):.1f}" for at in _peaks(y, max(bins, 1))]
        marks.append(
            tag("polyline", points=" ".join(points * (1 if points[1:] else 2)), class_=kind)
        )
    return frame.around([tag("g", *marks, class_="thin")])


def error_curves(errors: Mapping[Part, Floats], kept_epoch: int) -> Markup:
    # An error of zero has no place on a logarithmic axis, and nor has an overflow.
    powers = {
        part: np.log10(np.nan_to_num(curve, nan=1e300).clip(1e-32, 1e300))
        for part, curve in errors.items()
    }
    everything, last = np.concatenate(list(powers.values())), len(errors["train"]) - 1
    frame = _Frame(
        Scale.linear(tr("Epoch"), 0, max(last, 1), least_step=1),
        Scale.decades(tr("Mean squared error"), everything.min(), everything.max()),
    )
    kept = frame.x(kept_epoch)
    marks = [tag("line", x1=kept, x2=kept, y1=_TOP, y2=_BOTTOM, class_="guide")]
    for part, curve in powers.items():
        points = (f"{frame.x(at):.1f},{frame.y(curve[at]):.1f}" for at in _peaks(curve))
        marks.append(tag("polyline", points=" ".join(points), class_=part))
    return frame.around(marks)


def _peaks(curve: Floats, bins: float = _CURVE_BINS) -> list[int]:
    """The ends of a curve, and the highest and lowest point of each short stretch."""
    step, kept = math.ceil(len(curve) / bins), {0, len(curve) - 1}
    for start in range(0, len(curve), step):
        stretch = curve[start : start + step]
        kept |= {start + int(stretch.argmin()), start + int(stretch.argmax())}
    return sorted(kept)


def against_actual(pairs: Mapping[Part, Floats]) -> Markup:
    """Pairs are rows of (actual, predicted). They are drawn to the pixel, and in sorted order."""
    pairs = {part: rows[np.isfinite(rows).all(axis=1)] for part, rows in pairs.items()}
    everything = np.concatenate(list(pairs.values()))
    low, high = (everything.min(), everything.max()) if len(everything) else (0.0, 1.0)
    margin = (high - low) / 25
    across = Scale.linear(tr("Actual"), float(low - margin), float(high + margin))
    frame = _Frame(across, across._replace(title=tr("Predicted")))
    marks = [tag("line", x1=_LEFT, x2=_RIGHT, y1=_BOTTOM, y2=_TOP, class_="guide")]
    for part, rows in pairs.items():
        spots = sorted({(round(frame.x(x)), round(frame.y(y))) for x, y in rows.tolist()})
        marks.append(tag("g", *(tag("circle", cx=x, cy=y, r=3) for x, y in spots), class_=part))
    return frame.around(marks)


def confusion_matrix(counts: Indices, classes: tuple[str, ...]) -> Markup:
    """Each row is shaded by its shares, so that rare classes show as well as common ones."""
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    # Long names would not fit across, so columns go by number.
    numbered = sum(len(label) + 2 for label in classes) > 44
    tops = range(1, len(classes) + 1) if numbered else classes
    lines = [tag("tr", tag("th"), *(tag("th", top, scope="col") for top in tops))]
    for actual, label in enumerate(classes):
        cells = (
            tag(
                "td",
                count,
                class_="none" if not count else "right" if predicted == actual else "wrong",
                style=f"--share:{0.12 + 0.48 * share:.2f}" if count else None,
            )
            for predicted, (count, share) in enumerate(
                zip(counts[actual], shares[actual], strict=True)
            )
        )
        name = f"{actual + 1}. {label}" if numbered else label
        lines.append(tag("tr", tag("th", name, scope="row"), *cells))
    matrix = tag("table", *lines, class_="matrix", style=f"--classes:{len(classes)}")
    return tag("div", matrix, class_="scroll")


def bar(share: float, of: float) -> Markup:
    return tag("span", class_="bar", style=f"width:{100 * share / (of or 1):.1f}%")
