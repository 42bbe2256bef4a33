"""Derivatives of simulated outputs, which also depend on the weights through earlier outputs.

G[t] = D[t] + Σ A[t, k] · G[t - k], where D is the derivative with the earlier outputs held still,
and A is the slope by the output k steps back.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork

_BLOCK_SAMPLES = 1024  # of G at a time, so that it stays in the cache


class Simulated(NamedTuple):
    """Windows of (rows, signals, windows), which begin `reach` rows before their first step."""

    inputs: Floats
    outputs: Floats


class SimulationDerivatives:
    """As `Derivatives`. Vectors over the errors have shape (steps × outputs, windows)."""

    def __init__(
        self,
        network: ShortcutNetwork,
        matrices: list[Floats],
        loop: Loop,
        whitening: Floats,
        simulated: Simulated,
        scale: Floats,
    ) -> None:
        self.network, self.loop = network, loop
        outputs = simulated.outputs[loop.reach :]
        self.steps, _, self.windows = self.shape = outputs.shape
        self.scale = scale.reshape(-1, self.windows)
        fed = loop.fed(*simulated)
        signals = network.forward(matrices, whitening @ fed.reshape(len(fed), -1))
        self.fed, self.hidden = signals.fed, network.sensitivities(matrices, signals)
        # An output that is held at a bound does not move.
        self.moving = (outputs > np.c_[list(loop.low)]) & (outputs < np.c_[list(loop.high)])
        fed_back = whitening[:, : loop.fed_back]
        slopes = (matrices[-1][:, network.last_hidden :] @ fed_back)[:, :, None]
        if self.hidden:
            slopes = slopes + (matrices[0] @ fed_back).T @ self.hidden[0]
        self._slopes = np.broadcast_to(slopes, (*slopes.shape[:2], self.steps * self.windows))

    @cached_property
    def feedback(self) -> Floats:
        """A, as (steps, windows, outputs, memory)."""
        loop, grid = self.loop, (self.steps, self.windows)
        slopes = np.zeros((*grid, loop.outputs, loop.memory * loop.outputs))
        slopes[..., loop.places] = self._slopes.transpose(2, 0, 1).reshape(*grid, loop.outputs, -1)
        slopes *= self.moving.swapaxes(1, 2)[..., None]
        return slopes

    def back(self, errors: Floats) -> Floats:
        """Gᵀ·errors, by backpropagation through time."""
        count, size = self.loop.outputs, self.loop.memory * self.loop.outputs
        blame = np.zeros((self.windows, 1, size + self.steps * count))
        blame[:, 0, size:] = (errors * self.scale).T
        for step in range(self.steps - 1, 0, -1) if size else ():
            at = step * count
            blame[..., at : at + size] += blame[..., at + size :][..., :count] @ self.feedback[step]
        last = (blame[:, 0, size:].T.reshape(self.shape) * self.moving).swapaxes(0, 1)
        last = last.reshape(count, -1)
        deltas = [np.einsum("ks,kns->ns", last, each) for each in self.hidden]
        pairs = zip([*deltas, last], self.fed, strict=True)
        return np.concatenate([(delta @ fed.T).ravel() for delta, fed in pairs])

    def forward(self, changes: list[Floats]) -> Floats:
        """G·v, for v given as one matrix a layer."""
        direct = changes[-1] @ self.fed[-1]
        for each, change, fed in zip(self.hidden, changes, self.fed, strict=False):
            direct += np.einsum("kns,ns->ks", each, change @ fed)
        direct = direct.reshape(-1, self.steps, self.windows).swapaxes(0, 1) * self.moving
        size = self.loop.memory * self.loop.outputs
        moved = np.vstack([np.zeros((size, self.windows)), direct.reshape(-1, self.windows)])
        _carry(moved[..., None], self.feedback)
        return moved[size:] * self.scale

    def gram(self, errors: Floats, kind: Any = np.float64) -> Floats:
        """[G e]ᵀ[G e]."""
        count = self.network.weight_count + 1
        total = np.zeros((count, count))
        for rows, block in self._blocks(kind):
            if (scale := self.scale[rows]).any():
                if (scale != 1).any():
                    block = block * scale[..., None].astype(kind)
                block[..., -1] = errors[rows]
                total += (stacked := block.reshape(-1, count)).T @ stacked
        return total

    def dense(self) -> Floats:
        """Gᵀ with shape (weights, steps × outputs, windows)."""
        whole = np.vstack([block[..., :-1].copy() for _, block in self._blocks(np.float64)])
        return np.moveaxis(whole, -1, 0) * self.scale

    def _blocks(self, kind: Any) -> Iterator[tuple[slice, Floats]]:
        """G for a few steps at a time, as (steps × outputs, windows, weights and one spare)."""
        network, count = self.network, self.loop.outputs
        size = self.loop.memory * count
        length = min(max(_BLOCK_SAMPLES // self.windows, self.loop.memory, 1), self.steps)
        held = np.zeros((size + length * count, self.windows, network.weight_count + 1), kind)

        def by_step(array: Floats) -> Floats:
            """From (outputs, values, samples) to (steps, outputs, windows, values)."""
            grid = array.reshape(*array.shape[:2], self.steps, self.windows)
            return grid.transpose(2, 0, 3, 1).astype(kind, order="C")

        moving = self.moving.swapaxes(0, 1).reshape(count, 1, -1)
        factors = [by_step(each * moving) for each in (*self.hidden, np.eye(count)[:, :, None])]
        feds = [by_step(fed[None])[:, 0] for fed in self.fed]
        layers = list(zip(factors, feds, network.spans, network.shapes, strict=True))
        feedback = self.feedback.astype(kind, copy=False)
        for start in range(0, self.steps, length):
            steps = slice(start, min(start + length, self.steps))
            block = held[size : size + (steps.stop - start) * count]
            for factor, fed, span, shape in layers:
                place = block[..., span].reshape(-1, count, self.windows, *shape, copy=False)
                np.einsum("tkwn,twi->tkwni", factor[steps], fed[steps], out=place)
            held[..., -1] = 0.0
            _carry(held, feedback[steps])
            yield slice(start * count, steps.stop * count), block
            held[:size] = held[len(held) - size :]


def _carry(held: Floats, feedback: Floats) -> None:
    """The recursion, in place. `held` begins with the memory of the steps before."""
    by_window, (count, size) = held.swapaxes(0, 1), feedback.shape[2:]
    for step, slopes in enumerate(feedback if size else ()):
        at = step * count + size
        by_window[:, at : at + count] += slopes @ by_window[:, at - size : at]
