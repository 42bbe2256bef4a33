"""The trade-off between two goals: the best of one for each level of the other."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

import numpy as np

from lmbp_gui.core.arguments import several
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress, part_of
from lmbp_gui.core.text import tr
from lmbp_gui.data.rows import read_rows
from lmbp_gui.model.optimiser.goal import Optimum, optimise
from lmbp_gui.model.optimiser.objective import Name, output_place
from lmbp_gui.model.predictor import Predictor

MOST_POINTS = 100
_SAME = 1e-4  # of the curve's extent


def trade_off(
    model: Predictor,
    *,
    maximise: Name | Sequence[Name] = (),
    minimise: Name | Sequence[Name] = (),
    require: str | Sequence[str] = (),
    points: int = 12,
    progress: Progress = no_progress,
    **options: Any,
) -> list[Optimum]:
    """Name two targets or classes in all, to `maximise` or `minimise`.

    Gives up to `points` answers, none of which another beats in both goals, from the best for the
    first goal to the best for the second. The other options are those of `optimise`.
    """
    encoding = model.encoding
    goals = [
        (encoding.output_names[output_place(encoding, key)], side)
        for keys, side in ((maximise, 1), (minimise, -1))
        for key in several(keys)
    ]
    if len(goals) != 2 or goals[0][0] == goals[1][0]:
        raise UserError(tr("A trade-off needs two different targets to maximise or minimise."))
    if not 2 <= points <= MOST_POINTS:
        raise UserError(tr("A trade-off has from 2 to {most} points.", most=MOST_POINTS))
    if isinstance(near := options.get("near"), str | PathLike):
        options["near"] = read_rows(encoding, near)
    found: list[Optimum] = []

    def search(goal: int, least: float | None = None) -> None:
        """The best for one goal, with at least this much gain in the other."""
        (name, side), (other, its_side) = goals[goal], goals[1 - goal]
        conditions = list(several(require))
        if least is not None:
            conditions.append(f"{other}{'>=' if its_side > 0 else '<='}{its_side * least}")
        aim: dict[str, Any] = {"maximise" if side > 0 else "minimise": name}
        share = part_of(progress, len(found) / points, (len(found) + 1) / points)
        found.append(optimise(model, **aim, require=conditions, progress=share, **options))

    def gains(best: Optimum) -> list[float]:
        return [side * float((best.class_scores or best.outputs)[name]) for name, side in goals]

    search(0)
    search(1)
    if not any(best.reached for best in found):
        raise UserError(tr("No inputs were found that meet the conditions."))
    # Levels of each goal in turn, so that both a flat and a steep stretch get points.
    start, end = np.array([gains(best) for best in found])
    for at, level in enumerate(np.linspace(start, end, points)[1:-1]):
        search(at % 2, level[1 - at % 2])
    curve: list[Optimum] = []
    for best in sorted((best for best in found if best.reached), key=gains, reverse=True):
        if not curve or gains(best)[1] > gains(curve[-1])[1] + _SAME * abs(end[1] - start[1]):
            curve.append(best)
    return curve
