"""JᵀJ block by block from the layers' factors, a few rows at a time. J never exists."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import DTypeLike

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.derivatives import Derivatives, Sensitivity
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.solvers import costs
from lmbp_gui.core.solvers.blocks import (
    Block,
    LayerFactors,
    LayerShape,
    cheapest_block,
    placing_seconds,
)
from lmbp_gui.core.solvers.primal import PrimalSystem

_OPERAND_BYTES = 4 << 20


@dataclass(frozen=True)
class _Layout:
    blocks: tuple[Block, ...]
    samples: int  # how many are multiplied at once
    seconds_per_sample: float

    @property
    def large(self) -> bool:
        """Threads then share each product, where otherwise each takes chunks of its own."""
        return self.seconds_per_sample * self.samples > costs.LONGEST_PIECE


def structured_system(point: Point, precision: DTypeLike = float) -> PrimalSystem:
    layout, network = _layout_of(point.problem), point.problem.network
    mixes: list[Floats | None] = []

    def factors(chunk: Derivatives) -> Iterator[list[LayerFactors]]:
        sensitivities = chunk.sensitivities(precision)
        mixes[:] = [sensitivity.mix for sensitivity in sensitivities]
        return _slices(sensitivities, chunk.fed, layout.samples, precision)

    def products(chunk: Derivatives, errors: Floats, rows: slice) -> list[Floats]:
        sums: list[Floats] = []
        for layers in factors(chunk):
            operands = (block.operands(layers) for block in layout.blocks)
            _add(sums, [left @ right.T for left, right in operands])
        return [*sums, chunk.back(errors)]

    totals: list[Floats] = []
    if layout.large:
        totals = [np.zeros(block.shape, precision) for block in layout.blocks]
        totals.append(np.zeros(network.weight_count))
        for chunk, errors in point.map_chunks(lambda chunk, errors, rows: (chunk, errors)):
            totals[-1] += chunk.back(errors)
            for layers in factors(chunk):
                for block, total in zip(layout.blocks, totals, strict=False):
                    _add_product(total, *block.operands(layers), point.problem.executor)
    else:
        for sums in point.map_chunks(products, layout.seconds_per_sample):
            _add(totals, sums)

    descent = totals.pop()
    gram = np.zeros((network.weight_count, network.weight_count), precision)
    for block in reversed(layout.blocks):
        point.problem.executor.progress()
        block.place(totals.pop(), mixes, gram)
    return PrimalSystem(point, gram, descent)


def structured_cost(problem: Problem) -> tuple[float, int]:
    """Seconds to form the system, and the bytes held meanwhile."""
    layout = _layout_of(problem)
    slices = max(problem.rows / layout.samples, len(problem.chunk_starts))
    entries = sum(block.shape[0] * block.shape[1] for block in layout.blocks)
    per_slice = (10 * len(layout.blocks) + 25) * costs.CALL + 2 * entries * costs.ELEMENT
    seconds = problem.rows * layout.seconds_per_sample + slices * per_slice
    operands = layout.samples * max(block.operand_entries for block in layout.blocks)
    at_once = 1 if layout.large else min(problem.executor.threads, len(problem.chunk_starts))
    held = at_once * (operands + (1 if layout.large else 3) * entries)
    return seconds + sum(map(placing_seconds, layout.blocks)), 8 * held


def _layout_of(problem: Problem) -> _Layout:
    return _layout(problem.network, problem.rows, problem.loss_function.scales_each_error)


@lru_cache(maxsize=64)
def _layout(network: Network, rows: int, scales_each_error: bool) -> _Layout:
    """Which layers are shared follows `Derivatives.sensitivities`."""
    depth, outputs, last = len(network.shapes), network.sizes[-1], network.transfers[-1]
    plain = last == "linear" and not scales_each_error
    shared = depth if outputs == 1 else 0 if last == "softmax" else 2 if plain else 1
    layers = [
        LayerShape(
            at,
            network.spans[at],
            neurons,
            fed,
            outputs,
            shared=at >= depth - shared,
            varying=1 if plain and at == depth - 1 else neurons,
            softmax=network.softmax and at == depth - 1,
        )
        for at, (neurons, fed) in enumerate(network.shapes)
    ]
    blocks = tuple(cheapest_block(*pair, rows) for pair in combinations_with_replacement(layers, 2))
    # Operands should stay in the cache, but a large product needs many samples to run at speed.
    room = max(_OPERAND_BYTES // 8, network.weight_count**2 // 3)
    samples = min(max(room // max(block.operand_entries for block in blocks), 32), 2048, rows)
    return _Layout(blocks, samples, sum(block.seconds_per_sample for block in blocks))


def _slices(
    sensitivities: list[Sensitivity], feds: list[Floats], most: int, precision: DTypeLike
) -> Iterator[list[LayerFactors]]:
    cast = partial(np.asarray, dtype=precision)
    samples = feds[0].shape[1]
    size = -(-samples // -(-samples // most))
    for start in range(0, samples, size):
        rows = slice(start, start + size)
        yield [
            LayerFactors(
                Sensitivity(
                    cast(varying[..., rows]),
                    None if mix is None else cast(mix),
                    None if roots is None else cast(roots[:, rows]),
                ),
                cast(fed[:, rows]),
            )
            for (varying, mix, roots), fed in zip(sensitivities, feds, strict=True)
        ]


def _add(totals: list[Floats], parts: list[Floats]) -> None:
    if not totals:
        totals += parts
        return
    for total, part in zip(totals, parts, strict=True):
        total += part


def _add_product(total: Floats, left: Floats, right: Floats, executor: Executor) -> None:
    """total += left @ right.T in strips; of a symmetric product, the upper triangle alone."""
    symmetric = left is right
    if len(left) < len(right):
        left, right, total = right, left, total.T
    seconds = costs.product(len(left), len(right)) * left.shape[1]
    strips = 2 * int(seconds / costs.LONGEST_PIECE / 2 + 1)
    height = max(-(-len(left) // strips), 96)

    def add_strip(start: int) -> None:
        rows, columns = slice(start, start + height), slice(start if symmetric else 0, None)
        if total.flags.c_contiguous:
            total[rows, columns] += left[rows] @ right[columns].T
        else:
            total[rows, columns] += (right[columns] @ left[rows].T).T

    list(executor.map(add_strip, range(0, len(left), height), seconds / strips))
