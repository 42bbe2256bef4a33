"""Networks with delays, run on a scaled record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.dynamics.loop import Loop, windowed
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.sampling import sampled, stretches
from lmbp_gui.model.predictor import Member

_CHUNK_VALUES = 1 << 21
_LONG_RUN = 2000  # steps, from which it pays to cut a run into windows


@dataclass(frozen=True, eq=False)
class Simulator:
    """Each member is fed its own earlier outputs, and the answer is their `middle_mean`."""

    loop: Loop
    members: tuple[Member, ...]

    def run(self, record: Recording, measured: Floats, progress: Progress = no_progress) -> Floats:
        """A prediction for every row, from the earlier rows of `measured` where they are not NaN.

        A stretch starts as if its first row had held for ever.
        """
        outputs = np.empty(measured.shape)
        for rows in record.stretches:
            outputs[rows] = self._span(record, rows.start, measured[rows], progress)
        return outputs

    def ahead(
        self, record: Recording, starts: Indices, steps: int, progress: Progress = no_progress
    ) -> Iterator[Floats]:
        """Free runs from each of `starts`, some at a time, as (steps, outputs, starts).

        Steps beyond the end of a stretch mean nothing.
        """
        loop = self.loop
        widest = max(sum(m.network.sizes) for m in self.members) + len(self.members) * loop.outputs
        size = max(_CHUNK_VALUES // (widest * (steps + loop.reach)), 1)
        for some in stretches(len(starts), size):
            progress()
            rows = starts[some] + np.arange(-loop.reach, steps)[:, None]
            rows = rows.clip(record.origin(starts[some]), len(record) - 1)
            inputs, outputs = windowed(record.inputs, rows), windowed(record.filled, rows)
            with one_blas_thread():
                each = [loop.roll(*layers, inputs, outputs.copy()) for layers in self.layers]
            yield middle_mean(each)

    def predicted(
        self, record: Recording, places: Indices, starts: Indices, progress: Progress = no_progress
    ) -> Floats:
        """At sorted places, each by a free run from its own of `starts`."""
        firsts, runs = np.unique(starts, return_inverse=True)
        steps, outputs = places - starts, np.empty((len(places), self.loop.outputs))
        edges, done = np.searchsorted(runs, np.arange(len(firsts) + 1)), 0
        if steps.max() > max(_LONG_RUN, 50 * len(firsts)):
            for first, some in zip(firsts, map(slice, edges, edges[1:]), strict=True):
                unknown = np.full((steps[some][-1] + 1, self.loop.outputs), np.nan)
                outputs[some] = self._span(record, first, unknown, progress)[steps[some]]
            return outputs
        for found in self.ahead(record, firsts, int(steps.max()) + 1, progress):
            some = slice(edges[done], edges[done + found.shape[2]])
            outputs[some] = found[steps[some], :, runs[some] - done]
            done += found.shape[2]
        return outputs

    def errors_ahead(
        self, record: Recording, places: Indices, steps: int, most: int = 500
    ) -> Floats:
        """Of runs from some of the places, as (steps, starts, outputs); NaN outside the places."""
        starts = record.freshly(places[sampled(len(places), most)], self.loop.reach)
        runs = np.concatenate(list(self.ahead(record, starts, steps)), axis=2)
        return record.ahead(places, starts, steps) - runs.swapaxes(1, 2)

    @cached_property
    def layers(self) -> list[tuple[ShortcutNetwork, list[Floats]]]:
        pairs = ((ShortcutNetwork(net.sizes, net.transfers), w) for net, w in self.members)
        return [(network, network.matrices(weights)) for network, weights in pairs]

    def _span(self, record: Recording, first: int, measured: Floats, progress: Progress) -> Floats:
        reach = self.loop.reach
        rows = np.arange(first - reach, first + len(measured))
        rows = np.maximum(rows, record.origin(np.array([first])))
        inputs, known = record.inputs[rows], np.vstack([record.filled[rows[:reach]], measured])
        with one_blas_thread():
            each = [self.loop.run(*layers, inputs, known, progress) for layers in self.layers]
        return middle_mean(each)


def trimmed_count(members: int) -> int:
    """How many of the highest members, and of the lowest, an ensemble's mean leaves out."""
    return (members + 1) // 4


def middle_mean(each: Sequence[Floats]) -> Floats:
    """Without the highest and the lowest quarter, so that a member that runs away does no harm."""
    if len(each) == 1:
        return each[0]
    stacked, trimmed = np.stack(each, -1), trimmed_count(len(each))
    stacked.sort()
    return np.asarray(stacked[..., trimmed : len(each) - trimmed].mean(axis=-1))


def ensemble(simulators: Sequence[Simulator]) -> Simulator:
    """On one loop, which has the delays of them all."""
    whole = simulators[0].loop.with_delays_of([each.loop for each in simulators])
    members = (
        Member(*network.behind(member.weights, whole.picking(each.loop)))
        for each in simulators
        for (network, _), member in zip(each.layers, each.members, strict=True)
    )
    return Simulator(whole, tuple(members))
