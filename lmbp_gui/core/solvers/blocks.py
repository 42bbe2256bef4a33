"""One block of JᵀJ, for two layers, as a single matrix product over the samples.

A row of J is, for each layer, the outer product of its sensitivities s and its inputs a. So the
block is Σ_samples Σ_outputs (s ⊗ a)(s' ⊗ a')ᵀ, and the four factors can be grouped in two ways:

- *by weight*, as written: the Jacobian's own columns;
- *by pair*, (Σ_outputs s s'ᵀ) ⊗ (a a'ᵀ): the outputs drop out of the product, and a diagonal block
  is symmetric twice over, so a quarter of it is enough.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.derivatives import Sensitivity
from lmbp_gui.core.solvers import costs


@dataclass(frozen=True)
class LayerShape:
    index: int
    span: slice
    neurons: int
    fed: int
    outputs: int
    shared: bool  # its sensitivities vary alike for all outputs
    varying: int  # how many neurons its `Sensitivity.varying` has
    softmax: bool = False


class LayerFactors:
    """A layer's sensitivities and inputs on some samples, with the products that blocks share."""

    def __init__(self, sensitivity: Sensitivity, fed: Floats) -> None:
        self.sensitivity, self.fed = sensitivity, fed
        self._columns: dict[bool, Floats] = {}

    def columns(self, shared: bool) -> Floats:
        """s ⊗ a, one row per weight: of the shared part alone, or for every output in turn."""
        if shared not in self._columns:
            part = self.sensitivity.varying if shared else self.sensitivity.dense()
            product = np.multiply(part.swapaxes(0, 1)[:, None], self.fed[:, None], order="C")
            self._columns[shared] = product.reshape(part.shape[1] * len(self.fed), -1)
        return self._columns[shared]


@dataclass(frozen=True)
class Block:
    first: LayerShape
    second: LayerShape  # the same layer, or a later one
    by_pair: bool

    @cached_property
    def diagonal(self) -> bool:
        return self.first.index == self.second.index

    @cached_property
    def shape(self) -> tuple[int, int]:
        """Of the product."""
        first, second = self.first, self.second
        if not self.by_pair:
            if first.shared:
                return first.varying * first.fed, second.varying * second.fed
            return first.neurons * first.fed, second.neurons * second.fed
        if self.diagonal:
            return _pair_count(first.varying), _pair_count(first.fed)
        return first.neurons * second.neurons, first.fed * second.fed

    @cached_property
    def operand_entries(self) -> int:
        """For each sample."""
        repeats = 1 if self.by_pair or self.first.shared else self.first.outputs
        return sum(self.shape) * repeats

    @cached_property
    def seconds_per_sample(self) -> float:
        left, right = self.shape
        outputs = 1 if self.first.shared else self.first.outputs
        if self.by_pair:
            summed = 1 if self.second.softmax else outputs
            return costs.product(left, right) + (left * summed + right) * costs.ELEMENT
        # A layer's columns serve all its blocks, so the diagonal one pays for most of them.
        forming = left if self.diagonal else (left + right) / 2
        return outputs * (costs.product(left, right, self.diagonal) + forming * costs.ELEMENT)

    def operands(self, layers: list[LayerFactors]) -> tuple[Floats, Floats]:
        """The block's product is left @ right.T."""
        first, second = layers[self.first.index], layers[self.second.index]
        if not self.by_pair:
            return first.columns(self.first.shared), second.columns(self.first.shared)
        varying, (other, mix, roots) = first.sensitivity.varying, second.sensitivity
        if self.diagonal and roots is not None:
            return _class_pairs(varying[0], roots), _pair_products(first.fed[None])
        if self.diagonal:
            return _pair_products(varying), _pair_products(first.fed[None])
        if roots is not None:
            left = np.multiply(varying.swapaxes(0, 1), roots, order="C")
        elif mix is None:
            left = np.einsum("kiq,kjq->ijq", varying, other)
        else:
            left = mix.T @ varying.swapaxes(0, 1)
            left *= other
        right = first.fed[:, None] * second.fed
        return left.reshape(self.shape[0], -1), right.reshape(self.shape[1], -1)

    def place(self, product: Floats, mixes: list[Floats | None], gram: Floats) -> None:
        """Write the summed product where it belongs in the upper triangle of JᵀJ."""
        first, second = self.first, self.second
        place = gram[first.span, second.span]
        place = place.reshape(first.neurons, first.fed, second.neurons, second.fed)
        mix, other = mixes[first.index], mixes[second.index]
        coupling = None if mix is None or other is None else (mix.T @ other).astype(gram.dtype)
        if not self.by_pair:
            product = product.reshape(-1, first.fed, self.shape[1] // second.fed, second.fed)
            np.multiply(product, 1 if coupling is None else coupling[:, None, :, None], place)
        elif self.diagonal:
            rows, columns, pairs = _upper_pairs(first.neurons)
            packed = product[pairs]
            if coupling is not None:
                packed *= coupling[rows, columns][:, None]
            place[rows, :, columns, :] = packed.take(_pair_places(first.fed), axis=1)
        else:
            product = product.reshape(first.neurons, second.neurons, first.fed, second.fed)
            place[...] = product.swapaxes(1, 2)


def cheapest_block(first: LayerShape, second: LayerShape, samples: int) -> Block:
    forms = [Block(first, second, by_pair=False)]
    # Grouping by pair gains nothing across shared layers, whose outputs have dropped out already.
    if not first.shared or (first is second and first.varying == first.neurons):
        forms.append(Block(first, second, by_pair=True))
    return min(forms, key=lambda form: form.seconds_per_sample * samples + placing_seconds(form))


def placing_seconds(block: Block) -> float:
    entries = block.first.neurons * block.first.fed * block.second.neurons * block.second.fed
    return 2 * entries * costs.ELEMENT + (16 if block.by_pair else 8) * costs.CALL


def _pair_count(count: int) -> int:
    return count * (count + 1) // 2


def _pair_products(rows: Floats) -> Floats:
    """Σ_k x[k, i]·x[k, i + d], counted round the end, for d up to half way: every pair of rows.

    Unlike a triangle, this arrangement is a plain strided view, and so takes one multiplication.
    """
    depth, count, samples = rows.shape
    wrapped = np.empty((depth, count + count // 2, samples), rows.dtype)
    wrapped[:, :count], wrapped[:, count:] = rows, rows[:, : count // 2]
    shape = (depth, count // 2 + 1, count * samples)
    shifted = np.ndarray(shape, rows.dtype, wrapped, 0, wrapped.strides)
    if depth == 1:
        products = shifted[0] * shifted[0, 0]
    else:
        products = np.einsum("kdx,kx->dx", shifted, shifted[:, 0])
    # With an even count, the last d meets each of its pairs twice.
    return products.reshape(-1, samples)[: _pair_count(count)]


def _class_pairs(probabilities: Floats, roots: Floats) -> Floats:
    """diag(p) - ppᵀ times each row's weight, arranged as `_pair_products`."""
    weighted = roots * roots
    pairs = _pair_products(np.sqrt(weighted * probabilities)[None])
    np.negative(pairs, pairs)
    # Adding up the other classes keeps 1 - p accurate where p is nearly 1.
    others = (1 - np.eye(len(roots), dtype=roots.dtype)) @ probabilities
    np.multiply(weighted, others, pairs[: len(roots)])
    return pairs


@lru_cache(maxsize=16)
def _pair_places(count: int) -> Indices:
    """[i, j] is the row of `_pair_products` that holds the pair."""
    first, second = np.indices((count, count))
    ahead, behind = (second - first) % count, (first - second) % count
    return np.minimum(ahead * count + first, behind * count + second)


@lru_cache(maxsize=16)
def _upper_pairs(count: int) -> tuple[Indices, Indices, Indices]:
    rows, columns = np.triu_indices(count)
    return rows, columns, _pair_places(count)[rows, columns]
