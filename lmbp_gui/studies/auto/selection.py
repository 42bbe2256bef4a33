"""Judging kinds of network on rows that they did not see, and giving each its share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.studies.auto.kinds import Kind
from lmbp_gui.studies.auto.training import LENGTHS, TrainedMember, TrainingRows

_MOST_DOUBT = 0.33
_UNCANCELLED = 0.1  # of the members' own errors, in an ensemble of the usual size
_NEAR_ENOUGH = 0.02  # of the best error: variety in an ensemble is worth this much
_MOST_LUCK = 0.6
_CANCELLED = 0.5  # of a kind's luck: it may get few members, and one twin often overstates it
_RESAMPLES, _PICKS = 40, 16
_LOUDEST_ROW = 2.25  # times the mean squared error
# What it costs to put all in one kind, and all in layers, in rows' worth of error. A few rows
# cannot tell kinds apart, and then bumps and rules are the safer bet.
_ONE_KIND, _ONLY_LAYERS = 30.0, 60.0


class KindScores:
    """Each kind's networks by fold and length of training, with their errors on that fold."""

    def __init__(self, data: TrainingRows) -> None:
        self.data = data
        self.trained: dict[Kind, dict[int, list[TrainedMember]]] = {}
        self._errors: dict[tuple[Kind, int], Floats] = {}  # (lengths, rows, outputs)
        # At each length, the share of the squared error that another of the kind does not repeat.
        self._luck: dict[Kind, Floats] = defaultdict(lambda: np.zeros(len(LENGTHS)))

    def add(self, lengths: list[TrainedMember]) -> None:
        kind, fold = lengths[0].plan.kind, (lengths[0].plan.fold or 0) % len(self.data.folds)
        self.trained.setdefault(kind, {})[fold] = lengths
        self._errors[kind, fold] = self._errors_of(lengths, fold)

    def add_twin(self, lengths: list[TrainedMember]) -> None:
        """A second network of a kind, on the first fold's rows."""
        kind = lengths[0].plan.kind
        one, other = self._errors[kind, 0], self._errors_of(lengths, 0)
        apart, both = (each.sum(axis=(1, 2)) for each in ((one - other) ** 2, one**2 + other**2))
        self._luck[kind] = np.minimum(apart / (both + 1e-300), _MOST_LUCK)

    def first_error(self, kind: Kind) -> float:
        """The mean square on the first fold, which every kind has."""
        return float(np.square(self._weighted(kind, 0)).mean(axis=(1, 2)).min())

    def contenders(self, among: Sequence[Kind]) -> list[Kind]:
        """Those that have a share, the largest first, and then those that may be the best."""
        kinds = sorted((kind for kind in among if kind in self.trained), key=self.first_error)
        errors, luck = self._table(kinds, [0])
        squares = np.square(errors).mean(axis=2) * (1 - luck[:, None])
        excess = (squares - squares[0]) / max(squares[0].mean(), 1e-300)
        doubt = np.minimum(excess.std(axis=1) / excess.shape[1] ** 0.5, _MOST_DOUBT)
        near = excess.mean(axis=1) <= _NEAR_ENOUGH + 2.5 * doubt
        sharing = [kind for kind, share in self.shares(kinds).items() if share > 0.04]
        others = (kind for kind, close in zip(kinds, near, strict=True) if close)
        return list(dict.fromkeys([*sharing, *others]))

    def shares(self, kinds: Sequence[Kind]) -> dict[Kind, float]:
        """The best mixture, largest share first, on the folds that all of them have.

        It is picked greedily on each of many resamples of the rows, so that luck counts for little.
        """
        errors, luck = self._table(kinds, self._common(kinds))
        count, rows, _ = errors.shape
        # A few rows with huge errors would otherwise decide the shares alone.
        usual = np.median(np.square(errors).sum(axis=2), axis=0) + 1e-300
        errors = errors * np.sqrt(np.minimum(_LOUDEST_ROW * usual.mean() / usual, 1))[:, None]
        drawn = np.random.default_rng(0).exponential(size=(_RESAMPLES, rows))
        products = np.einsum("iro,jro->rij", errors, errors).reshape(rows, -1)
        grams = (drawn @ products).reshape(-1, count, count)
        layered = [kind.family == "layers" for kind in kinds]
        crowding = _ONE_KIND * np.eye(count) + _ONLY_LAYERS * np.outer(layered, layered)
        alone, picks = np.einsum("bii->bi", grams), np.zeros((_RESAMPLES, count))
        grams = grams * (1 - np.diag(luck)) + alone.min(axis=1)[:, None, None] * crowding / rows
        own = np.einsum("bii->bi", grams) + alone * luck
        for _ in range(_PICKS):
            costs = 2 * np.einsum("bij,bj->bi", grams, picks) + own
            picks[np.arange(_RESAMPLES), costs.argmin(axis=1)] += 1
        shares = picks.mean(axis=0) / _PICKS
        return {kinds[at]: shares[at] for at in np.argsort(-shares, kind="stable") if shares[at]}

    def worth_keeping(self, places: list[Kind]) -> list[Kind]:
        """The first of these members, as many as do not spoil the average."""
        errors = self._table(places, self._common(places))[0].cumsum(axis=0)
        squares = np.square(errors).mean(axis=(1, 2)) / np.arange(1, len(places) + 1) ** 2
        return places[: 1 + np.flatnonzero(squares <= (1 + _NEAR_ENOUGH) * squares.min())[-1]]

    def best_length(self, kinds: Sequence[Kind], members: int) -> int:
        """The place in `LENGTHS` at which an ensemble of these kinds would do best.

        Averaging cancels what members do not have in common, and much overfitting with it. What is
        left is the mean product of two different members' errors.
        """
        total, uncancelled = np.zeros(len(LENGTHS)), max(_UNCANCELLED, 1 / members)
        for fold, found in self._by_fold(kinds):
            errors = np.array([self._weighted(kind, fold) for kind in found])
            alone = np.square(errors).mean(axis=0)
            luck = alone * self._luck[found[0]][:, None, None]
            common = alone - (errors.var(axis=0, ddof=1) if len(errors) > 1 else luck)
            total += (common + uncancelled * (alone - common)).sum(axis=(1, 2))
        return int(np.nanargmin(total))

    def unseen_outputs(
        self, places: Sequence[Kind], lengths: dict[Kind, int]
    ) -> tuple[Indices, Floats, Floats]:
        """The folds' rows, and the mean and spread of the networks that left them out."""
        folds = list(self._by_fold(places))
        rows = np.concatenate([self.data.folds[fold] for fold, _ in folds])
        errors = [[self._errors[k, fold][lengths[k]] for k in found] for fold, found in folds]
        mean, spread = (np.vstack([f(each, axis=0) for each in errors]) for f in (np.mean, np.std))
        return rows, self.data.targets[rows] + mean, spread

    def _by_fold(self, kinds: Sequence[Kind]) -> Iterator[tuple[int, list[Kind]]]:
        for fold in range(len(self.data.folds)):
            if found := [kind for kind in kinds if (kind, fold) in self._errors]:
                yield fold, found

    def _common(self, kinds: Sequence[Kind]) -> list[int]:
        return [fold for fold, found in self._by_fold(kinds) if len(found) == len(kinds)]

    def _table(self, kinds: Sequence[Kind], folds: list[int]) -> tuple[Floats, Floats]:
        """Errors (kinds, rows, outputs), and the luck that cancels, at each one's best length."""
        errors = np.array([np.hstack([self._weighted(k, fold) for fold in folds]) for k in kinds])
        luck = _CANCELLED * np.array([self._luck[kind] for kind in kinds])
        lasting = np.square(errors).sum(axis=(2, 3)) * (1 - luck)
        best = np.arange(len(kinds)), lasting.argmin(axis=1)
        return errors[best], luck[best]

    def _errors_of(self, lengths: list[TrainedMember], fold: int) -> Floats:
        rows = self.data.folds[fold]
        inputs = self.data.inputs[rows]
        outputs = {
            each: each.member.network.predict(each.member.weights, inputs) for each in set(lengths)
        }
        errors: Floats = np.array([outputs[each] for each in lengths]) - self.data.targets[rows]
        return errors

    def _weighted(self, kind: Kind, fold: int) -> Floats:
        weights, errors = self.data.row_weights, self._errors[kind, fold]
        return errors if weights is None else errors * weights[self.data.folds[fold], None] ** 0.5
