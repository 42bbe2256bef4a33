"""Judging recipes on rows that their networks did not see."""

from collections.abc import Iterator
from functools import cmp_to_key

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.studies.auto.recipes import Recipe
from lmbp_gui.studies.auto.training import LENGTHS, TrainedMember, TrainingRows

_MOST_DOUBT = 0.33
_UNCANCELLED = 0.1  # of the members' own errors, in an ensemble of the usual size
_NEAR_ENOUGH = 0.02  # of the best error: variety in an ensemble is worth this much


class RecipeScores:
    """Each recipe's networks by fold and length of training, with their errors on that fold."""

    def __init__(self, data: TrainingRows) -> None:
        self.data = data
        self.trained: dict[Recipe, dict[int, list[TrainedMember]]] = {}
        self._errors: dict[tuple[Recipe, int], Floats] = {}  # (lengths, rows, outputs)

    def add(self, fold: int, lengths: list[TrainedMember]) -> None:
        recipe, rows = lengths[0].recipe, self.data.folds[fold]
        members = (trained.member for trained in lengths)
        outputs = [net.predict(weights, self.data.inputs[rows]) for net, weights in members]
        self.trained.setdefault(recipe, {})[fold] = lengths
        self._errors[recipe, fold] = np.array(outputs) - self.data.targets[rows]

    def ranked(self, among: list[Recipe]) -> list[Recipe]:
        """Those that were tried, best first. Any two are compared on the folds that both have."""
        tried = [recipe for recipe in among if recipe in self.trained]

        def compare(recipe: Recipe, other: Recipe) -> int:
            return 1 if self._excess([recipe], [other]).mean() > 0 else -1

        return sorted(tried, key=cmp_to_key(compare))

    def contenders(self, among: list[Recipe], doubt: float) -> list[Recipe]:
        """Those within `doubt` standard errors of the best, and any that improve their average."""
        ranked = self.ranked(among)
        chosen = ranked[:1]
        for recipe in ranked[1:]:
            excess = self._excess([recipe], ranked[:1])
            margin = _NEAR_ENOUGH + doubt * min(excess.std() / len(excess) ** 0.5, _MOST_DOUBT)
            helps = self._excess([*chosen, recipe], chosen).mean() < 0
            # A linear model is the same from any start, so it is only of use if it is the best.
            if recipe.hidden and (helps or excess.mean() <= margin):
                chosen.append(recipe)
        return chosen

    def best_length(self, recipes: list[Recipe], members: int) -> int:
        """The place in `LENGTHS` at which an ensemble of these recipes would do best.

        Averaging cancels what members do not have in common, and much overfitting with it. What is
        left is the mean product of two different members' errors.
        """
        total, uncancelled = np.zeros(len(LENGTHS)), max(_UNCANCELLED, 1 / members)
        for fold, errors in self._by_fold(recipes):
            alone = np.square(errors).mean(axis=0)
            common = alone - errors.var(axis=0, ddof=1) if len(errors) > 1 else alone
            total += self._weighted(common + uncancelled * (alone - common), fold).sum(axis=1)
        return int(np.nanargmin(total))

    def unseen_outputs(self, recipes: list[Recipe], length: int) -> tuple[Indices, Floats, Floats]:
        """The folds' rows, and the mean and spread of the networks that left them out."""
        folds = list(self._by_fold(recipes))
        rows = np.concatenate([self.data.folds[fold] for fold, _ in folds])
        errors = np.vstack([errors[:, length].mean(axis=0) for _, errors in folds])
        spread = np.vstack([errors[:, length].std(axis=0) for _, errors in folds])
        return rows, self.data.targets[rows] + errors, spread

    def _by_fold(self, recipes: list[Recipe]) -> Iterator[tuple[int, Floats]]:
        """Errors of shape (recipes, lengths, rows, outputs), for each fold that has any."""
        for fold in range(len(self.data.folds)):
            if found := [self._errors[r, fold] for r in recipes if (r, fold) in self._errors]:
                yield fold, np.array(found)

    def _excess(self, recipes: list[Recipe], others: list[Recipe]) -> Floats:
        """Row by row, how much larger their average's squared error is, over the others' mean."""
        folds = sorted(set.intersection(*(set(self.trained[r]) for r in recipes + others)))
        own, theirs = self._squares(recipes, folds), self._squares(others, folds)
        excess: Floats = (own - theirs) / max(theirs.mean(), 1e-300)
        return excess

    def _squares(self, recipes: list[Recipe], folds: list[int]) -> Floats:
        """Of the recipes' average, at its best length."""
        means = {f: np.mean([self._errors[r, f] for r in recipes], axis=0) for f in folds}
        squares = np.hstack([self._weighted(errors**2, fold) for fold, errors in means.items()])
        best: Floats = squares[squares.sum(axis=1).argmin()]
        return best

    def _weighted(self, squares: Floats, fold: int) -> Floats:
        weights, by_row = self.data.row_weights, squares.mean(axis=-1)
        return by_row if weights is None else by_row * weights[self.data.folds[fold]]
