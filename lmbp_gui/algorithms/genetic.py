"""A genetic algorithm over the weights, alternating with a local algorithm."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Control, Dice, Epoch, Halt, Phase, State
from lmbp_gui.algorithms.hybrid import Hybrid
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.core.text import phrase, tr

_PROGRESS = 0.99


@dataclass(frozen=True)
class GeneticState(State):
    members: Floats  # one row of weights each, the best first
    losses: Floats  # NaN until they are measured on this problem
    founded: bool
    spread: float  # the members' standard deviation, averaged over the weights
    record: float  # the loss at the last real progress
    stale: int  # generations since then


class Genetic(Hybrid):
    """Each epoch is a generation: breed, mutate, let the best member and one child descend, and
    keep the best of parents and children."""

    name: ClassVar[str] = "genetic"
    title: ClassVar[str] = phrase("Genetic algorithm")
    summary: ClassVar[str] = phrase(
        "Breeds a population of networks, and trains the promising. Slow, but escapes local minima."
    )
    rank: ClassVar[int] = 110
    colour: ClassVar[str] = "#12b5b5"
    control: ClassVar[Control] = Control("spread", phrase("Spread of the population"))

    population: int = setting(
        12, "Population", "How many networks live, and are born, each epoch.", ge=2, le=1000
    )
    mutation: float = setting(
        0.1, "Mutation", "The chance that a child's weight is changed at random.", ge=0, le=1
    )
    leap: float = setting(
        1.0, "Leap", "The standard deviation of such a change.", gt=0, le=100, rare=True
    )
    generations: int = setting(
        30, "Stale generations", "Stop after this many without progress.", ge=1, rare=True
    )

    def start(self, point: Point) -> State:
        members = np.broadcast_to(point.weights, (self.population, len(point.weights)))
        return GeneticState(
            point, members, np.full(self.population, np.nan), False, np.nan, np.inf, 0
        )

    def moved(self, state: GeneticState, point: Point) -> State:  # type: ignore[override]
        return replace(state, point=point, losses=np.full(self.population, np.nan))

    def epoch(self, state: GeneticState, dice: Dice) -> Epoch:
        if state.stale >= self.generations:
            raise Halt(
                "stale",
                tr(
                    "The population made no progress in {count} generations.",
                    count=self.generations,
                ),
            )
        problem, random = state.point.problem, dice()
        parents = state.members if state.founded else self._founders(state.point, random)
        known = not np.isnan(state.losses).any()
        losses = state.losses if known else _losses(problem, parents)
        children = self._children(problem, parents, losses, random)
        members = np.concatenate([parents, children])
        losses = np.concatenate([losses, _losses(problem, children)])
        # The fittest child is mostly a near copy of the best member, so any other is trained.
        for at in (int(losses.argmin()), self.population):
            trained = yield from self.descend(problem.at(members[at].copy()), lambda: random)
            members[at], losses[at] = trained.weights, min(np.inf, trained.loss)
        del trained, children
        survivors = np.argsort(losses, kind="stable")[: self.population]
        members, losses = members[survivors], losses[survivors]
        best = problem.at(members[0].copy())
        spread = float(members.std(axis=0).mean())
        yield Phase("accepted", best, spread)
        progress = best.loss < _PROGRESS * state.record
        record, stale = (best.loss, 0) if progress else (state.record, state.stale + 1)
        return GeneticState(best, members, losses, True, spread, record, stale)

    def _founders(self, first: Point, random: np.random.Generator) -> Floats:
        network, free = first.problem.network, first.problem.free
        others = [nguyen_widrow(network, random) for _ in range(self.population - 1)]
        members = np.array([first.weights, *others])
        return members if free is None else np.where(free, members, first.weights)

    def _children(
        self, problem: Problem, parents: Floats, losses: Floats, random: np.random.Generator
    ) -> Floats:
        # Each parent is the fitter of two members drawn at random.
        one, other = random.integers(len(parents), size=(2, 2, len(parents)))
        mothers, fathers = np.where(losses[one] <= losses[other], one, other)
        genes = _genes(problem.network)
        from_mother = (random.random((len(parents), genes.max() + 1)) < 0.5)[:, genes]
        children = np.where(from_mother, parents[mothers], parents[fathers])
        mutated = random.random(children.shape) < self.mutation
        if problem.free is not None:
            mutated &= problem.free
        children[mutated] += random.normal(0.0, self.leap, int(mutated.sum()))
        return children

    def plan(self, problem: Problem) -> Plan:
        return self.plan_with(problem, self.population + 3, vectors=5 * self.population + 8)


def _losses(problem: Problem, members: Floats) -> Floats:
    return np.fmin([problem.at(weights).loss for weights in members], np.inf)


def _genes(network: Network) -> Indices:
    """Which gene each weight is on. A neuron's weights work together, so they are inherited so.

    The weights out of the last hidden layer go with the neuron that they come from.
    """
    genes, first, before = np.empty(network.weight_count, int), 0, None
    layers = network.layers(genes)
    for at, (matrix, bias) in enumerate(layers):
        bias[:] = first + np.arange(len(bias))
        matrix[:] = bias[:, None]
        if at == len(layers) - 1 and before is not None:
            matrix[:, : len(before)] = before
        first, before = first + len(bias), bias
    return genes
