"""How rows are presented: a few at a time, all together, or block by block."""

from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Literal

from lmbp_gui.algorithms.base import Algorithm, Dice, Epoch, Halt, Phase, State, unwatched
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.sampling import shuffled_evenly
from lmbp_gui.training.aids.base import (
    Aid,
    AidState,
    Intervention,
    OtherSettings,
    RunStatus,
    cannot_pick_best,
)


@dataclass(frozen=True)
class PresentationState(AidState):
    block: int
    since: int
    halts: int = 0  # blocks in a row on which the algorithm could take no step


class Presentation(Aid):
    name: ClassVar[str] = "presentation"
    title: ClassVar[str] = phrase("Presentation")
    summary: ClassVar[str] = phrase("Show the rows one by one, all at once, or block by block.")
    rank: ClassVar[int] = 20

    mode: Literal["sample", "batch", "block"] = setting(
        "block",
        "Mode",
        "Sample: a step for every few rows. Batch: a step for all the rows, as without this aid. "
        "Block: train one block down to a threshold, then the next.",
    )
    rows: int = setting(
        1, "Rows a step", "In sample mode, how many shuffled rows each step sees.", ge=1
    )
    blocks: int = setting(4, "Blocks", "How many blocks the rows are dealt into.", ge=2, le=1000)
    threshold: float = setting(
        0.01, "Threshold", "Go on when the block's mean squared error is this low.", ge=0
    )
    epochs: int = setting(
        5, "Epochs a block", "Go on after this many epochs at the latest.", ge=1, le=10_000
    )

    @property
    def idle_settings(self) -> tuple[str, ...]:
        of_samples = () if self.mode == "sample" else ("rows",)
        return of_samples + (() if self.mode == "block" else ("blocks", "threshold", "epochs"))

    def objection(self, experiment: OtherSettings) -> str:
        algorithm = experiment.algorithm
        if self.mode == "block":
            return cannot_pick_best(experiment)
        if algorithm.name == "bp" and (self.mode == "batch" or self.rows > 1):
            return tr("bp steps on one row at a time. On more rows it is gd: choose that.")
        if self.mode == "sample" and not algorithm.takes_samples:
            return tr(
                "{algorithm} judges each step by the error of all the rows, so it cannot take "
                "them a few at a time. Use blocks, or an algorithm such as adam.",
                algorithm=algorithm.name,
            )
        return ""

    @property
    def keeps_best(self) -> bool:
        return self.mode == "block"

    def patience(self, epochs: int) -> int:
        return epochs + self.blocks * self.epochs if self.mode == "block" else epochs

    def slowdown(self, problem: Problem, algorithm: Algorithm) -> float:
        if self.mode != "sample" or algorithm.name == "bp":
            return 1.0
        # A step sets up a problem and measures it twice, which is about two epochs' work.
        step = 2 * algorithm.plan(problem.take(slice(self.rows))).seconds
        return 0.5 + step * -(-problem.rows // self.rows) / algorithm.plan(problem).seconds

    def start(self, problem: Problem, epoch: int) -> AidState:
        return PresentationState(0, epoch)

    def shape(self, problem: Problem, own: PresentationState, seed: int) -> Problem:
        if self.mode != "block":
            return problem
        count = min(self.blocks, problem.rows)
        rows = shuffled_evenly(problem.rows, seed)[own.block % count :: count]
        rows.sort()
        return problem.take(rows)

    def present(self, algorithm: Algorithm, state: State, dice: Dice) -> Epoch | None:
        if self.mode != "sample" or algorithm.name == "bp":
            return None
        return self._by_sample(algorithm, state, dice)

    def _by_sample(self, algorithm: Algorithm, state: State, dice: Dice) -> Epoch:
        problem = state.point.problem
        yield Phase("gradient", state.point)
        order = dice().permutation(problem.rows)
        for first in range(0, problem.rows, self.rows):
            few = problem.take(order[first : first + self.rows])
            moved = algorithm.moved(state, few.at(state.point.weights))
            with suppress(Halt):  # these rows are fitted already
                state = unwatched(algorithm.epoch(moved, dice))
        state = algorithm.moved(state, problem.at(state.point.weights))
        yield Phase("accepted", state.point, algorithm.figures(state)[algorithm.control.key])
        return state

    def review(self, own: PresentationState, status: RunStatus) -> Intervention | None:
        spent = status.epoch - own.since
        if self.mode != "block" or spent < 1:
            return None
        done = spent >= self.epochs or status.working.mse <= self.threshold
        return self._next_block(own, status, 0) if done else None

    def rescue(self, own: PresentationState, status: RunStatus) -> Intervention | None:
        halts = 1 + (max(own.halts, 0) if own.since == status.epoch else 0)
        if self.mode != "block" or not status.halted or halts >= self.blocks:
            return None
        return self._next_block(own, status, halts)

    def _next_block(self, own: PresentationState, status: RunStatus, halts: int) -> Intervention:
        block = (own.block + 1) % min(self.blocks, status.problem.rows)
        label = tr("Block {number}", number=block + 1)
        return Intervention(PresentationState(block, status.epoch, halts), ("block", label))
