"""A prediction over two inputs as coloured bands, with the real rows. Nothing here touches Qt."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import map_coordinates

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.sampling import sampled
from lmbp_gui.gui.plots.items import tick_text
from lmbp_gui.gui.plots.ranges import padded
from lmbp_gui.model.profiles import Profile, profile_around
from lmbp_gui.training.trained import TrainedModel

_STEPS, _PIXELS, _MOST_BANDS = 49, 420, 7
_MOST_ROWS, _MOST_CELLS = 1500, 10**6
_UNFAMILIAR = 120  # its opacity, of 255
_JITTER = 0.25
# Along viridis, which reads in order in grey and to colour-blind eyes.
_RAMP = np.array([(70, 50, 126), (54, 92, 141), (39, 127, 142), (31, 161, 135), (74, 193, 109),
                  (160, 218, 57), (253, 231, 37)])  # fmt: skip


class RowDots(NamedTuple):
    rows: Indices
    x: Floats
    y: Floats
    bands: Indices  # of the measured value
    alike: Flags  # in the categories that are not on an axis


class Contours(NamedTuple):
    profile: Profile
    output: int
    pixels: NDArray[np.uint8]
    bands: list[tuple[str, str]]  # the range and the colour of each
    marked: list[float]
    dots: RowDots | None


def contours(trained: TrainedModel, point: Floats, places: list[int], output: int) -> Contours:
    encoding = trained.model.encoding
    profile = profile_around(trained.model, point, places, _STEPS)
    values = profile.values[..., output]
    edges = _edges(values, 1.0 if encoding.classes else encoding.targets[output].extent)
    if encoding.classes and (inner := edges[(edges > 0) & (edges < 1)]).size:
        edges = inner  # no band for probabilities below 0
    along = np.linspace(0, len(_RAMP) - 1, len(edges) + 1)
    inks = np.column_stack([np.interp(along, range(len(_RAMP)), c) for c in _RAMP.T]).astype(int)
    texts = list(map(tick_text, edges))
    names = [f"< {texts[0]}", *(f"{a} – {b}" for a, b in pairwise(texts)), f"> {texts[-1]}"]
    colours = ["#{:02x}{:02x}{:02x}".format(*ink) for ink in inks]

    fine = _enlarged(profile, values)
    levels = np.digitize(fine, edges)
    lines = (np.diff(levels, axis=0, append=levels[-1:]) != 0) | (
        np.diff(levels, axis=1, append=levels[:, -1:]) != 0
    )
    familiar = _enlarged(profile, profile.familiar.astype(float)) >= 0.5
    opacity = np.where(familiar, 255, _UNFAMILIAR) * np.isfinite(fine)
    pixels = np.dstack([inks[levels] * np.where(lines, 0.7, 1)[..., None], opacity])
    marked = [float(_coordinate(point[encoding.spans[at]])) for at in places]
    dots = _dots(trained, point, places, output, edges)
    bands = list(zip(names, colours, strict=True))
    return Contours(profile, output, pixels.astype(np.uint8), bands, marked, dots)


def _edges(values: Floats, whole_range: float) -> Floats:
    """Round ones, never so close that a flat prediction looks steep."""
    low, high = padded(values, 1e-9) if np.ptp(np.nan_to_num(values)) else (values.flat[0],) * 2
    low, high = np.nan_to_num([low, high])
    least = max(high - low, whole_range / 20) / (_MOST_BANDS - 1)
    power = 10.0 ** np.floor(np.log10(least))
    step = next(power * factor for factor in (1, 2, 2.5, 5, 10, 20) if power * factor >= least)
    first = np.floor(low / step) + 1
    return step * np.arange(first, max(np.ceil(high / step), first + 1))


def _enlarged(profile: Profile, values: Floats) -> Floats:
    """Row 0 is at the bottom. A category fills its cell, and numbers are joined smoothly."""
    middles = (np.arange(_PIXELS) + 0.5) / _PIXELS
    steps = [
        np.floor(middles * len(axis)) if variable.categories else middles * (len(axis) - 1)
        for variable, axis in zip(profile.variables, profile.axes, strict=True)
    ]
    return map_coordinates(values, np.meshgrid(*steps), order=1, mode="nearest")


def _coordinate(signals: Floats) -> Floats:
    return signals.argmax(axis=-1) if signals.shape[-1] > 1 else signals[..., 0]


def _dots(
    trained: TrainedModel, point: Floats, places: list[int], output: int, edges: Floats
) -> RowDots | None:
    if not (setup := trained.setup):
        return None
    encoding, parts = setup.dataset.encoding, setup.dataset.parts.values()
    count = sum(len(part.rows) for part in parts)
    share = min(_MOST_ROWS, _MOST_CELLS // len(point)) / count
    some = [part.take(sampled(len(part.rows), int(share * len(part.rows)) + 1)) for part in parts]
    points = np.vstack([part.points(encoding) for part in some])
    measured = encoding.unscale(np.vstack([part.targets for part in some]))[:, output]
    alike, random = np.ones(len(points), bool), np.random.default_rng(0)
    for at, (variable, span) in enumerate(zip(encoding.inputs, encoding.spans, strict=True)):
        if variable.categories and at not in places:
            alike &= points[:, span].argmax(axis=1) == point[span].argmax()
    x, y = (
        _coordinate(points[:, encoding.spans[at]])
        + bool(encoding.inputs[at].categories) * random.uniform(-_JITTER, _JITTER, len(points))
        for at in places
    )
    rows = np.concatenate([part.rows for part in some])
    return RowDots(rows, x, y, np.digitize(measured, edges), alike)
