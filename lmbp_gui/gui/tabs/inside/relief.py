"""An error surface as filled contours with smooth lines. Nothing here touches Qt."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.arrays import Floats
from lmbp_gui.training.teaching.surface import Box, Surface

BANDS = 18
# From the lowest error to the highest. They are quiet, so that paths of any colour stand out.
_RAMPS = {
    False: [(255, 251, 228), (226, 241, 214), (187, 221, 219), (165, 190, 220), (152, 156, 200)],
    True: [(56, 112, 108), (41, 85, 98), (33, 61, 86), (27, 40, 66), (18, 21, 38)],
}
_LINES = {False: (70, 90, 125), True: (170, 200, 215)}
_LINE_STRENGTH = 0.3


class SurfaceImage(NamedTuple):
    box: Box
    pixels: NDArray[np.uint8]  # row 0 is the bottom
    levels: Floats  # the error at the edges of the bands


def band_colours(dark: bool) -> Floats:
    ramp = np.array(_RAMPS[dark], float)
    stops, bands = np.linspace(0, 1, len(ramp)), np.linspace(0, 1, BANDS)
    return np.column_stack([np.interp(bands, stops, channel) for channel in ramp.T])


def relief(surface: Surface, width: int, height: int, dark: bool) -> SurfaceImage:
    """Bands are evenly spaced in log(error + c), with c so as to open out the valleys."""
    from scipy.interpolate import RectBivariateSpline

    known = surface.errors[np.isfinite(surface.errors)]
    low, valley, high = np.percentile(known, [0, 4, 100]) if known.size else (0.0, 0.0, 1.0)
    high = max(high, low * (1 + 1e-9), 1e-200)
    floor = max(valley - low, 1e-6 * (high - low))
    top = np.log1p((high - low) / floor)
    errors = np.nan_to_num(surface.errors, nan=high, posinf=high)
    heights = np.log1p((errors - low) / floor) * (BANDS / top)
    grid = np.linspace(0, 1, len(errors))
    middles = ((np.arange(count) + 0.5) / count for count in (height, width))
    fine = RectBivariateSpline(grid, grid, heights)(*middles).astype(np.float32)
    band = fine.clip(0, BANDS - 1).astype(int)
    # A pixel's distance from the nearest contour, which gives lines of even width without steps.
    slope = np.maximum(np.hypot(*np.gradient(fine)), 1e-9)
    distance = np.abs(fine - fine.round().clip(1, BANDS - 1)) / slope
    ink = (_LINE_STRENGTH * (1.1 - distance).clip(0, 1))[..., None]
    fill = band_colours(dark).astype(np.float32)[band]
    pixels = fill + (np.array(_LINES[dark], np.float32) - fill) * ink
    levels = low + floor * np.expm1(np.linspace(0, top, BANDS + 1))
    return SurfaceImage(surface.box, pixels.astype(np.uint8), levels)
