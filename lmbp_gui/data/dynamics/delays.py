"""Lists of delays, as people type them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from numbers import Integral
from typing import Any

from lmbp_gui.core.arguments import listed, several
from lmbp_gui.core.text import tr

LONGEST_DELAY = 1000


def parsed_delays(given: Any) -> tuple[int, ...]:
    """From numbers, or text such as "1:4, 12". The word none is no delay at all."""
    found: set[int] = set()
    if isinstance(given, str):
        given = re.sub(r"\s*([:：–-])\s*", r"\1", given.strip(" []"))
    for item in several(listed(given)):
        if item == "none":
            continue
        whole = str(int(item)) if isinstance(item, Integral) else str(item)
        if not (ends := re.fullmatch(r"([0-9]{1,9})(?:[:：–-]([0-9]{1,9}))?", whole)):
            raise ValueError(tr("Write delays as in 1:4 or 1,2,12, not “{text}”.", text=whole[:40]))
        first, last = int(ends[1]), int(ends[2] or ends[1])
        if not first <= last <= LONGEST_DELAY:
            raise ValueError(
                tr(
                    "Delays rise, and go up to {most:,}, unlike “{text}”.",
                    most=LONGEST_DELAY,
                    text=whole,
                )
            )
        found.update(range(first, last + 1))
    return tuple(sorted(found))


def delays_text(delays: Iterable[int]) -> str:
    """What `parsed_delays` reads back."""
    runs = ([d for _, d in run] for _, run in groupby(enumerate(delays), lambda x: x[1] - x[0]))
    return ", ".join(f"{run[0]}:{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def taps_text(delays: Sequence[int], input_delays: Sequence[int]) -> str:
    said = [tr("Delays of the targets: {delays}.", delays=delays_text(delays))] * bool(delays)
    if input_delays:
        said.append(tr("Delays of the inputs: {delays}.", delays=delays_text(input_delays)))
    return " ".join(said)


def horizon_text(horizon: int | None) -> str:
    if horizon is None:
        return tr("in a free run")
    return tr("{count} steps ahead", count=horizon) if horizon > 1 else tr("one step ahead")
