"""The stages in which an epoch tries steps and takes one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.algorithms.base import Phase
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.problem import Point
from lmbp_gui.core.text import tr
from lmbp_gui.training.teaching import steps
from lmbp_gui.training.teaching.excerpt import Excerpt, Limits
from lmbp_gui.training.teaching.notation import number, words
from lmbp_gui.training.teaching.stages import Matrix, Overlay, Stage, Tries, Try, Verdict
from lmbp_gui.training.teaching.step_working import Turn, step_lines
from lmbp_gui.training.teaching.updates import UPDATES, update_of
from lmbp_gui.training.trainer import Trainer

_CURVE_SECONDS, _ROWS_NAMED, _TRIES_WORKED = 0.5, 8, 4
_MARKS = {"trial": "", "rejected": " ✗", "accepted": " ✓"}
_X, _STEP, _NEW = r"\b{x}", r"Δ\b{x}", r"\b{x} + Δ\b{x}"


class TriedStep(NamedTuple):
    """A step that was tried, without the memory that its point holds."""

    turn: int
    verdict: Verdict
    control: float | None
    weights: Floats | None
    loss: float

    @classmethod
    def of(cls, phase: Phase, turn: int) -> "TriedStep":
        kind, point = phase.kind, phase.point
        verdict: Verdict = kind if kind == "accepted" or kind == "rejected" else "trial"
        if point is None:
            return cls(turn, verdict, phase.control, None, np.nan)
        return cls(turn, verdict, phase.control, point.weights, point.loss)


def try_stages(
    at: Excerpt, turn: Turn, attempts: Sequence[TriedStep], count: int, summed: bool
) -> list[Stage]:
    """`count` is how many were made, kept or not. With `summed`, errors are sums and not means."""
    point, update = at.point, update_of(turn.algorithm)
    if not attempts:
        return []
    factor = at.problem.error_count if summed else 1
    chart = _chart(at, attempts, factor, damped=summed and update.control == "μ")
    left_out = ""
    if count > len(attempts):
        left_out = tr(
            "{shown} of the {all:,} steps tried are shown.", shown=len(attempts), all=count
        )
    if summed and at.problem.penalty:
        decay = tr("With weight decay, read JᵀJ + D for JᵀJ, and Jᵀe + Dx for Jᵀe.")
        left_out = f"{decay} {left_out}"
    stages, early = [], _TRIES_WORKED if at.limits.written_rows > 1 else 0
    for so_far, attempt in enumerate(attempts, 1):
        givens, results, tab = [], [], tr("Try {number}", number=attempt.turn)
        if attempt.control is not None and update.control:
            givens.append(f"{update.control} = {number(attempt.control)}")
            if update.control == "μ":
                tab = f"μ = {number(attempt.control, 2)}"
        matrices: tuple[Matrix, ...] = ()
        working: tuple[str, ...] = ()
        if attempt.weights is not None:
            results.append(_comparison(attempt.loss * factor, point.loss * factor))
            matrices = (_change(at, attempt.weights),)
            # A small sheet has room for the first rejected steps too.
            if attempt is attempts[-1] or (attempt.verdict == "rejected" and so_far <= early):
                working = at.worked(step_lines(at, turn, attempt.control, attempt.weights, summed))
        title, verdict = _verdict(attempt, point.loss)
        stages.append(
            Stage(
                attempt.verdict,
                tab + _MARKS[attempt.verdict],
                title,
                update.formulas,
                tr("{verdict} {method}", verdict=verdict, method=tr(update.text)),
                tuple(results),
                matrices,
                tries=replace(chart, tried=chart.tried[:so_far]),
                note=f"{left_out} {at.note(weights=True)}".strip(),
                givens=tuple(givens),
                working=working,
            )
        )
    return stages


def _verdict(attempt: TriedStep, before: float) -> tuple[str, str]:
    if attempt.weights is None:
        return tr("No solution"), tr("The equations are singular, so they give no step.")
    fell = attempt.loss < before
    if attempt.verdict == "trial":
        return tr("A step is tried"), tr("This point is only measured, to find where to step.")
    if attempt.verdict == "rejected":
        if fell:
            return tr("A step is rejected"), tr("The error fell, but another test failed.")
        return tr("A step is rejected"), tr("The error did not fall, so the step is thrown away.")
    if fell:
        return tr("A step is accepted"), tr("The error fell, and the step stands.")
    return tr("A step is accepted"), tr("The step stands, though the error did not fall.")


def _comparison(after: float, before: float) -> str:
    sign = "<" if after < before else "=" if after == before else ">"
    return rf"F({_NEW}) = {number(after)} {sign} {number(before)}"


def _change(at: Excerpt, new: Floats) -> Matrix:
    return at.by_weight({_X: at.point.weights, _STEP: new - at.point.weights, _NEW: new})


def _chart(at: Excerpt, attempts: Sequence[TriedStep], factor: int, damped: bool) -> Tries:
    """Against μ, or the length of steps that share a direction, or else in turn."""
    point, most, curve, logarithmic = at.point, at.limits.curve, None, False
    if damped and all(attempt.control for attempt in attempts):
        axis, logarithmic = tr("Damping μ"), True
        places = [attempt.control or 0.0 for attempt in attempts]
        curve = _curve_of_mus(point, attempts[-1], places, most)
    elif line := _shared_line(point, attempts):
        axis, (direction, places) = tr("Distance along the step's direction"), line
        if (count := min(most, int(_CURVE_SECONDS / _pass_seconds(point)))) > 10:
            lengths = np.linspace(0, max(*places, 2.5 * places[-1]) * 1.05, count)
            losses = [point.problem.at(point.weights + far * direction).loss for far in lengths]
            curve = lengths, np.array(losses)
    else:
        axis, places = tr("Try"), [float(attempt.turn) for attempt in attempts]
    return Tries(
        axis,
        logarithmic,
        point.loss * factor,
        tuple(
            Try(place, attempt.loss * factor, attempt.verdict)
            for place, attempt in zip(places, attempts, strict=True)
        ),
        curve and (curve[0], curve[1] * factor),
    )


def _pass_seconds(point: Point) -> float:
    return point.problem.seconds_per_chunk * len(point.problem.chunk_starts)


def _curve_of_mus(
    point: Point, last: TriedStep, mus: list[float], most: int
) -> tuple[Floats, Floats] | None:
    """None for an algorithm whose steps are not plain LM steps, as they would lie off it."""
    if last.weights is None or not (count := steps.affordable_steps(point, most)):
        return None
    plain = steps.all_steps(point, np.array(mus[-1:]))
    if not len(plain.mus) or not np.isclose(plain.losses[0], last.loss, rtol=1e-6, atol=0):
        return None
    fan = steps.all_steps(point, np.union1d(steps.telling_mus(point, count, (*mus,)), mus))
    return fan.mus, fan.losses


def _shared_line(point: Point, attempts: Sequence[TriedStep]) -> tuple[Floats, list[float]] | None:
    changes = [one.weights - point.weights for one in attempts if one.weights is not None]
    if len(changes) < len(attempts) or not 0 < (length := np.linalg.norm(changes[-1])) < np.inf:
        return None
    direction = changes[-1] / length
    along = [float(change @ direction) for change in changes]
    lengths = [np.linalg.norm(change) for change in changes]
    return (direction, along) if np.allclose(along, lengths, rtol=1e-6, atol=0) else None


def row_stage(at: Excerpt, turn: Turn, rate: float, new: Floats, following: Indices) -> Stage:
    """One row's own step, in basic backpropagation."""
    update, note = UPDATES["bp"], at.note(weights=True)
    if len(following):
        rows = ", ".join(str(row + 1) for row in following[:_ROWS_NAMED])
        rows += ", …" if len(following) > _ROWS_NAMED else "."
        note = f"{tr('The rows to come, in order: {rows}', rows=rows)} {note}".strip()
    change = new - at.point.weights
    return Stage(
        "row",
        tr("Update"),
        tr("The weights are updated"),
        update.formulas,
        tr(update.text),
        (_comparison(at.problem.at(new).loss, at.point.loss),),
        (_change(at, new),),
        Overlay(at.network, new, edges=change, caption=tr("How far each weight moves")),
        note=note,
        givens=(f"α = {number(rate)}",),
        working=at.worked(step_lines(at, turn, rate, new, summed=False)),
    )


def step_stage(
    before: Point,
    twin: Trainer,
    turn: Turn,
    accepted: float | None,
    limits: Limits,
    derivatives: int,
) -> Stage:
    """The whole epoch's change, with the figures that the error curve will show.

    `accepted` is the μ or the rate of the step that stood.
    """
    after, algorithm, control = twin.state.point, turn.algorithm, turn.algorithm.control
    errors = twin.history["train_mse"][-2:]
    results = [
        f"{words(tr('Mean squared error'))} = {number(errors[0], 4)} → {number(errors[1], 4)}"
    ]
    damped = update_of(algorithm).control == "μ"
    if damped and accepted is not None:
        results.append(f"{words(tr('μ accepted'))} = {number(accepted, 4)}")
        results.append(f"{words(tr('μ to try next'))} = {number(turn.after.mu, 4)}")
    values = [algorithm.figures(state).get(control.key, np.nan) for state in turn[1:]]
    if not (damped and control.key == "mu") and np.isfinite(values).all():
        results.append(
            f"{words(tr(control.title))} = {number(values[0], 4)} → {number(values[1], 4)}"
        )
    text = tr("The weights move, and the next epoch starts from there.")
    if derivatives > 1:
        text = tr(
            "This epoch took derivatives {count:,} times, and the first was shown. Here is the "
            "whole of its change.",
            count=derivatives,
        )
    if twin.aids:
        aids = ", ".join(tr(aid.title) for aid in twin.aids)
        text = tr("{text} These aids have their part in it too: {aids}.", text=text, aids=aids)
    at = Excerpt(before, limits)
    return Stage(
        "step",
        tr("New weights"),
        tr("The epoch's step"),
        (rf"\b{{x}}_\t{{new}} = {_NEW}",),
        text,
        tuple(results),
        (_change(at, after.weights),),
        Overlay(
            at.network,
            after.weights,
            edges=after.weights - before.weights,
            caption=tr("How far each weight moves"),
        ),
        note=at.note(weights=True),
    )
