"""The kinds of network with delays that Auto-fit tries, and which lie next to which."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from lmbp_gui.core.arrays import Flags
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import delays_text

_ORDERS = (0, 1, 2, 3, 4, 6, 9, 12)
_SPANS = (1, 2, 3, 5, 8, 16, 32, 48)
_NEURONS = (0, 2, 4, 8, 12, 16, 20, 28)
_STRENGTHS = (0.03, 0.3, 3.0, 30.0)
_FLOORS = (1e-5, 1e-3, 1e-2)


@dataclass(frozen=True)
class Traits:
    """What a record offers."""

    rows: int
    dead_times: tuple[int, ...]  # of each input's signal
    seasons: tuple[int, ...]  # in rows, shortest first
    trends: int  # how many of the undelayed signals, which come first
    cycles: int


@dataclass(frozen=True)
class DelayKind:
    order: Annotated[int, Field(ge=0, le=_ORDERS[-1])]  # of the latest outputs that are fed back
    span: Annotated[int, Field(ge=1, le=_SPANS[-1])]  # how many values of each input
    neurons: Annotated[int, Field(ge=0, le=2000)]
    strength: Annotated[float, Field(gt=0, le=100)] = 3.0  # of the weight decay, against the noise
    floor: Annotated[float, Field(gt=0, le=1)] = 1e-3  # of the whitening
    waits: bool = True  # whether an input's span begins at its dead time
    seasons: Annotated[int, Field(ge=0, le=2)] = 0  # how many seasons back the outputs are fed too
    trend: bool = False
    cycles: bool = False

    @property
    def hidden(self) -> list[int]:
        return [self.neurons] * (self.neurons > 0)

    def delays(self, traits: Traits) -> tuple[int, ...]:
        found = set(range(1, self.order + 1))
        for season in traits.seasons:
            for back in range(1, 1 + (self.seasons if season == traits.seasons[0] else 1)):
                found |= {back * season + more for more in range(min(self.order, 2) + 1)}
        return tuple(sorted(found)) if self.seasons else tuple(range(1, self.order + 1))

    def loop(self, base: Loop, traits: Traits) -> tuple[Loop, Flags]:
        """With which of its signals are used."""
        firsts = np.array(traits.dead_times, int) * self.waits
        taps = np.unique(firsts[:, None] + np.arange(self.span))
        loop = replace(base, delays=self.delays(traits), input_delays=tuple(taps.tolist()))
        since = taps[:, None] - firsts
        clock = [self.trend] * traits.trends + [self.cycles] * traits.cycles
        used = [np.ones(loop.fed_back), ((since >= 0) & (since < self.span)).ravel(), clock]
        return loop, np.concatenate(used).astype(bool)

    def and_smaller(self) -> Iterator["DelayKind"]:
        yield self
        yield from (replace(self, neurons=n) for n in _NEURONS[:0:-1] if n < self.neurons)

    def neighbours(self, traits: Traits) -> Iterator["DelayKind"]:
        """The likeliest gains first."""
        ladders: dict[str, Sequence[object]] = {"neurons": _NEURONS}
        if traits.dead_times:
            ladders["span"] = _SPANS
        ladders["order"] = _ORDERS if traits.dead_times or self.cycles else _ORDERS[1:]
        if traits.seasons:
            ladders["seasons"] = (0, 1, 2)
        for name, offered in (
            ("trend", traits.trends),
            ("cycles", traits.cycles),
            ("waits", any(traits.dead_times)),
        ):
            ladders |= {name: (False, True)} if offered else {}
        if self.neurons:
            ladders |= {"strength": _STRENGTHS, "floor": _FLOORS}
        for step in (1, -1):
            for name, ladder in ladders.items():
                if (value := getattr(self, name)) in ladder:
                    at = ladder.index(value) + step
                    if 0 <= at < len(ladder):
                        yield replace(self, **{name: ladder[at]})  # type: ignore[arg-type]

    def text(self, loop: Loop) -> str:
        parts = [tr("{count} neurons", count=self.neurons) if self.neurons else tr("linear")]
        if loop.delays:
            parts.append(tr("delays {delays}", delays=delays_text(loop.delays)))
        if loop.input_delays:
            parts.append(tr("input delays {delays}", delays=delays_text(loop.input_delays)))
        parts += [tr("a trend")] * self.trend + [tr("the calendar")] * self.cycles
        return ", ".join(parts)


def ensemble_weights(kinds: Sequence[DelayKind], base: Loop, traits: Traits) -> int:
    """Each member has the delays of them all."""
    loops = [kind.loop(base, traits)[0] for kind in kinds]
    whole = loops[0].with_delays_of(loops)
    sizes = ([whole.width, *kind.hidden, whole.outputs] for kind in kinds)
    return sum(ShortcutNetwork(each, ["linear"] * len(each[1:])).weight_count for each in sizes)


def first_kinds(traits: Traits) -> list[DelayKind]:
    """Where the search starts. The first is linear, and is tried however short the time."""
    if not traits.dead_times:
        found = [DelayKind(order, 1, 0, 0.3) for order in (1, 2, 9)]
        found += [DelayKind(order, 1, 4, 30.0) for order in (3, 9)]
    elif traits.rows < 5000:
        found = [
            DelayKind(2, 3, 0, 0.3),
            DelayKind(3, 3, 4),
            DelayKind(9, 2, 4),
            DelayKind(2, 1, 4, floor=1e-5),
            DelayKind(6, 8, 4),
            DelayKind(1, 32, 4, floor=1e-2),
            DelayKind(4, 3, 2),
            DelayKind(0, 3, 4),
        ]
    else:
        found = [
            DelayKind(4, 5, 0, 0.3),
            DelayKind(4, 5, 12, waits=False),
            DelayKind(6, 48, 12, floor=1e-2, waits=False),
            DelayKind(2, 2, 8, floor=1e-5),
            DelayKind(6, 16, 12),
        ]
    plain = replace(found[0], order=1)
    if traits.seasons:
        found += [replace(plain, seasons=back) for back in (1, 2)]
        found += [replace(plain, order=2, neurons=2, strength=3.0, seasons=1)]
    if traits.trends or traits.cycles:
        dated = replace(plain, trend=traits.trends > 0, cycles=traits.cycles > 0)
        found += [dated, replace(dated, seasons=int(bool(traits.seasons)))]
        found += [replace(plain, order=2, neurons=4, strength=3.0, cycles=True)] * (
            traits.cycles > 0
        )
    if traits.dead_times and traits.seasons and traits.cycles:
        # Demand follows the calendar more than its inputs, and many of those leave time for little.
        seasonal = DelayKind(1, 1, 0, 0.3, waits=False, seasons=1, cycles=True)
        found = [seasonal, replace(seasonal, neurons=4, strength=3.0), *found]
    waits = any(traits.dead_times)
    return [replace(kind, waits=kind.waits and waits) for kind in found]
