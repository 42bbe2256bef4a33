"""The loop around a network: its delays, and running it through time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.progress import Progress, no_progress

# No scaled output goes beyond this, so a simulation that blows up still has a finite error.
WIDEST = 1000.0
_MOST_WINDOWS = 256
_SETTLED = 1e-13


@dataclass(frozen=True)
class Loop:
    """The network is fed the outputs at each of `delays`, then the inputs at each of
    `input_delays`, and then the last `undelayed` signals of the present row.

    Each output is kept from its `low` to its `high` before it is fed back.
    """

    delays: tuple[int, ...]
    input_delays: tuple[int, ...]
    signals: int  # in a row of inputs
    undelayed: int
    low: tuple[float, ...]
    high: tuple[float, ...]

    @property
    def outputs(self) -> int:
        return len(self.low)

    @cached_property
    def memory(self) -> int:
        """How many earlier outputs it holds."""
        return max(self.delays, default=0)

    @cached_property
    def reach(self) -> int:
        """How many earlier rows it needs."""
        return max(self.memory, *(self.input_delays if self.signals > self.undelayed else ()), 0)

    @cached_property
    def fed_back(self) -> int:
        return len(self.delays) * self.outputs

    @cached_property
    def width(self) -> int:
        """How many inputs the network has."""
        delayed = len(self.input_delays) * (self.signals - self.undelayed)
        return self.fed_back + delayed + self.undelayed

    @cached_property
    def places(self) -> Indices:
        """Where each value that is fed back lies in the memory, which has the oldest first."""
        rows = self.memory - np.array(self.delays, int)
        return (rows[:, None] * self.outputs + np.arange(self.outputs)).ravel()

    def with_delays_of(self, loops: Sequence["Loop"]) -> "Loop":
        delays, input_delays = (
            tuple(sorted({delay for loop in loops for delay in getattr(loop, name)}))
            for name in ("delays", "input_delays")
        )
        return replace(self, delays=delays, input_delays=input_delays)

    def picking(self, part: "Loop") -> Floats:
        """The matrix that takes what a loop with fewer delays feeds from what this one does."""
        kept = [
            np.isin(self.delays, part.delays).repeat(self.outputs),
            np.isin(self.input_delays, part.input_delays).repeat(self.signals - self.undelayed),
            np.ones(self.undelayed + 1, bool),
        ]
        return np.asarray(np.eye(self.width + 1)[np.concatenate(kept)])

    def fed(self, inputs: Floats, outputs: Floats) -> Floats:
        """What the network is fed, with a last row of ones: (signals, steps, windows).

        Both are (rows, signals, windows), and begin `reach` rows before the first step.
        """
        steps, delayed = len(inputs) - self.reach, self.signals - self.undelayed
        taps = [(outputs, delay) for delay in self.delays]
        taps += [(inputs[:, :delayed], delay) for delay in self.input_delays if delayed]
        pieces = [series[self.reach - delay :][:steps] for series, delay in taps]
        pieces += [inputs[self.reach :, delayed:], np.ones((steps, 1, inputs.shape[2]))]
        fed = np.empty((self.width + 1, steps, inputs.shape[2]))
        return np.concatenate([piece.swapaxes(0, 1) for piece in pieces], out=fed)

    def roll(
        self,
        network: ShortcutNetwork,
        matrices: Sequence[Floats],
        inputs: Floats,
        outputs: Floats,
        measured: Floats | None = None,
    ) -> Floats:
        """Windows side by side, so that Python's loop is only as long as one.

        `outputs` is filled in after its first `reach` rows. Where `measured` is not NaN, that goes
        there in place of the prediction. The predictions are returned.
        """
        *hidden, last = matrices
        count, reach, windows = network.last_hidden, self.reach, inputs.shape[2]
        # One product gives the first layer's net inputs, and the shortcut's share of the outputs.
        entry = np.vstack([*hidden[:1], last[:, count:]])
        first, onward = len(entry) - self.outputs, np.ascontiguousarray(last[:, :count])
        driven = self.fed(inputs, outputs)[self.fed_back :]
        nets = entry[:, self.fed_back :] @ driven.swapaxes(0, 1)
        feedback = np.zeros((len(entry), self.memory * self.outputs))
        feedback[:, self.places] = entry[:, : self.fed_back]
        memories = outputs[reach - self.memory :].reshape(-1, windows)
        low, high = (np.repeat(end, windows).reshape(-1, windows) for end in (self.low, self.high))
        applies = [function.apply for function in network.functions]
        deeper = [(m[:, :-1], m[:, -1:], applies[at]) for at, m in enumerate(hidden) if at]
        predicted = outputs[reach:] if measured is None else np.empty_like(measured)
        known = None if measured is None else ~np.isnan(measured)
        at, size = 0, feedback.shape[1]
        with np.errstate(all="ignore"):
            for step, (net, output) in enumerate(zip(nets, predicted, strict=True)):
                net += feedback.dot(memories[at : at + size])
                at += len(output)
                value, direct = net[:first], net[first:]
                if first:
                    applies[0](value, value)
                    for weights, bias, apply in deeper:
                        value = weights.dot(value) + bias
                        apply(value, value)
                    direct += onward.dot(value)
                np.fmin(np.fmax(direct, low), high, output)
                if known is not None and measured is not None:
                    outputs[reach + step] = np.where(known[step], measured[step], output)
        return predicted

    def run(
        self,
        network: ShortcutNetwork,
        matrices: Sequence[Floats],
        inputs: Floats,
        measured: Floats,
        progress: Progress = no_progress,
    ) -> Floats:
        """The predictions for one record, from row `reach` on. Both have a row for each step.

        A measured value is fed back where there is one, and the prediction where it is NaN; the
        first `reach` rows have one. The record is cut into windows, each of which is run again
        until it starts where the one before it ended. Most systems forget their start, so a few
        rounds are enough.
        """
        reach, steps = self.reach, len(inputs) - self.reach
        length = min(max(int(4 * steps**0.5), 8 * reach, 1), max(steps, 1))
        span, most = np.arange(reach + length)[:, None], _MOST_WINDOWS
        history, predicted = np.nan_to_num(measured), np.empty((steps, self.outputs))
        starts = np.arange(0, steps, length)
        while len(starts):
            progress()
            rows = np.minimum(starts[:most] + span, len(inputs) - 1)
            given, outputs = windowed(measured, rows[reach:]), windowed(history, rows)
            free = np.isnan(given).all()
            said = self.roll(
                network, matrices, windowed(inputs, rows), outputs, None if free else given
            )
            count = min(said.shape[2] * length, steps - starts[0])
            predicted[starts[0] :][:count] = joined(said)[:count]
            history[reach + starts[0] :][:count] = joined(outputs[reach:])[:count]
            held = slice(reach - self.memory, reach)
            moved = np.abs(outputs[held] - windowed(history, rows[held])) > _SETTLED
            done = int(np.append(moved.any(axis=(0, 1)), True).argmax())
            # Where it remembers for long, the later windows are wasted work.
            most = min(most * 2, _MOST_WINDOWS) if done > 3 else max(most * 3 // 4, 1)
            starts = starts[done:]
        return predicted


def windowed(series: Floats, rows: Indices) -> Floats:
    """From (steps, windows) places in a series to (steps, signals, windows)."""
    return np.ascontiguousarray(series[rows].swapaxes(1, 2))


def joined(windows: Floats) -> Floats:
    """Windows end to end, with a row for each step."""
    return windows.transpose(2, 0, 1).reshape(-1, windows.shape[1])
