"""Class balance: weigh the rows so that each class has a chosen share of the error."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import Table, loosely
from lmbp_gui.training.aids.base import Aid, AidState, Intervention, OtherSettings, RunStatus

_EPOCHS_BETWEEN_WEIGHINGS = 4
_NUMBER = r"(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:e[-+]?\d\d?)?"


@dataclass(frozen=True)
class BalanceState(AidState):
    factors: Floats  # one for each class, on top of equal shares


class Balance(Aid):
    name: ClassVar[str] = "balance"
    title: ClassVar[str] = phrase("Class balance")
    summary: ClassVar[str] = phrase("Stops a common class from drowning out a rare one.")
    rank: ClassVar[int] = 10

    mode: Literal["equal", "prior", "error"] = setting(
        "equal",
        "Shares",
        "Give every class an equal say, the share stated as its prior, or more where its error is "
        "larger.",
    )
    prior: str = setting(
        "",
        "Prior",
        "For shares by prior: how often each class is really met, such as “good:9, faulty:1”. A "
        "class that is not named gets 1.",
    )

    @property
    def idle_settings(self) -> tuple[str, ...]:
        return () if self.mode == "prior" else ("prior",)

    def objection(self, experiment: OtherSettings) -> str:
        classifies = experiment.roles.task == "classify"
        return "" if classifies else tr("There are no classes to balance: the target is a number.")

    def row_weights(self, table: Table, dataset: Dataset, part: Part) -> Floats:
        names, classes = dataset.encoding.classes, dataset.parts[part].classes
        assert classes is not None
        shares = self.shares(names) if self.mode == "prior" else np.ones(len(names))
        counts = np.bincount(classes[classes >= 0], minlength=len(names))
        # A class that training never saw is -1, and gets no weight.
        return np.append(shares / np.maximum(counts, 1), 0.0)[classes]

    def shares(self, names: tuple[str, ...]) -> Floats:
        places = {loosely(name): at for at, name in enumerate(names)}
        shares, rest = np.ones(len(names)), self.prior
        # A class's own name may hold commas, so an entry runs to the number after its ":" or "=".
        while entry := re.match(rf"(?s)(.+?)[=:：]\s*({_NUMBER})\s*%?\s*(?:[,;，；]\s*|$)", rest):
            if loosely(entry[1]) not in places or not float(entry[2]):
                break
            shares[places[loosely(entry[1])]], rest = float(entry[2]), rest[entry.end() :]
        if rest.strip() or not self.prior.strip():
            raise UserError(
                tr(
                    "The prior must give classes shares above 0, such as “{name}:2”, not "
                    "“{given}”. The classes are: {names}.",
                    name=names[0],
                    given=rest,
                    names=", ".join(names),
                )
            )
        return shares

    def start(self, problem: Problem, epoch: int) -> AidState:
        return BalanceState(np.ones(problem.network.sizes[-1]))

    def shape(self, problem: Problem, own: BalanceState, seed: int) -> Problem:
        if self.mode != "error":
            return problem
        weights = own.factors[problem.targets.argmax(axis=1)]
        if problem.row_weights is not None:
            weights = weights * problem.row_weights
        return replace(problem, row_weights=weights / weights.mean())

    def review(self, own: BalanceState, status: RunStatus) -> Intervention | None:
        # The weights must settle between weighings, or the classes chase each other.
        between = _EPOCHS_BETWEEN_WEIGHINGS * status.patience_scale
        if self.mode != "error" or not status.epoch or status.epoch % between:
            return None
        problem, count = status.problem, len(own.factors)
        misses = problem.targets - problem.network.predict(status.weights, problem.inputs)
        problem.executor.rows_seen += problem.rows
        classes = problem.targets.argmax(axis=1)
        squares = np.bincount(classes, (misses * misses).sum(axis=1), count)
        errors = squares / np.maximum(np.bincount(classes, minlength=count), 1) + 1e-12
        return Intervention(BalanceState((own.factors + errors / errors.mean()) / 2))
