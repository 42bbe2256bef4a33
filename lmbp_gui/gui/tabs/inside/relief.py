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
_LINE_STRENGTH, _SHADES = 0.3, 14


class SurfaceImage(NamedTuple):
    box: Box
    shades: NDArray[np.uint8]  # each pixel's band, and how much of a line it has; row 0 is lowest
    levels: Floats  # the error at the edges of the bands

    def pixels(self, dark: bool) -> NDArray[np.uint8]:
        fills, inks = band_colours(dark)[:, None], np.linspace(0, _LINE_STRENGTH, _SHADES)[:, None]
        palette = (fills + (_LINES[dark] - fills) * inks).astype(np.uint8).reshape(-1, 3)
        return palette.take(self.shades, axis=0)


def band_colours(dark: bool) -> Floats:
    ramp = np.array(_RAMPS[dark], float)
    stops, bands = np.linspace(0, 1, len(ramp)), np.linspace(0, 1, BANDS)
    return np.column_stack([np.interp(bands, stops, channel) for channel in ramp.T])


def relief(surface: Surface, width: int, height: int) -> SurfaceImage:
    """Bands are evenly spaced in log(error + c), with c so as to open out the valleys."""
    from PIL import Image

    known = surface.errors[np.isfinite(surface.errors)]
    low, valley, high = np.percentile(known, [0, 4, 100]) if known.size else (0.0, 0.0, 1.0)
    high = max(high, low * (1 + 1e-9), 1e-200)
    floor = max(valley - low, 1e-6 * (high - low))
    top = np.log1p((high - low) / floor)
    errors = np.nan_to_num(surface.errors, nan=high, posinf=high)
    heights = np.log1p((errors - low) / floor) * (BANDS / top)
    # Each edge is carried on in a straight line, or the contours would bend there.
    padded = Image.fromarray(np.pad(heights, 2, "reflect", reflect_type="odd").astype(np.float32))
    far = len(errors) + 1.5
    fine = np.asarray(
        padded.resize((width, height), Image.Resampling.BICUBIC, (2.5, 2.5, far, far))
    )
    band = fine.clip(0, BANDS - 1).astype(np.uint8)
    # A pixel's distance from the nearest contour, which gives lines of even width without steps.
    slope = np.maximum(np.hypot(*np.gradient(fine)), 1e-9)
    distance = np.abs(fine - fine.round().clip(1, BANDS - 1)) / slope
    ink = ((_SHADES - 1) * (1.1 - distance).clip(0, 1)).round().astype(np.uint8)
    levels = low + floor * np.expm1(np.linspace(0, top, BANDS + 1))
    return SurfaceImage(surface.box, band * _SHADES + ink, levels)
