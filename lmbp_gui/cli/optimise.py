"""`lmbp optimise`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import Json, ModelFile
from lmbp_gui.cli.console import note, print_json, print_table, say
from lmbp_gui.cli.flags import flag
from lmbp_gui.cli.goals import GOAL, LIMITS, NO_GOAL, GoalOptions
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.model.optimiser.goal import Optimum


def optimise(
    model: ModelFile,
    /,
    *,
    asked: GoalOptions = NO_GOAL,
    points: Annotated[int, flag(GOAL, "N", "The most points on a trade-off. Default: 12.")] = 12,
    near: Annotated[
        Path | None,
        flag(LIMITS, "FILE", "Stay close to this table's rows, where the model can be trusted."),
    ] = None,
    json: Json = False,
) -> None:
    """Find the inputs, within their ranges, that maximise, minimise or hit a target or a class.

    Given two targets to maximise or minimise, list the trade-off between them.
    """
    from lmbp_gui.storage.project import load

    loaded = load(model)
    with progress_bar(tr("Searching")) as bar:
        options: dict[str, Any] = asked.bounds(loaded.encoding) | {"near": near, "progress": bar}
        if asked.goals > 1 and not asked.hit:
            options |= {"maximise": asked.maximise, "minimise": asked.minimise}
            found = loaded.trade_off(points=points, **options)
        else:
            found = [loaded.optimise(**asked.one_goal(loaded.encoding), **options)]
    if json:
        print_json(asdict(found[0]) if asked.goals == 1 else {"points": list(map(asdict, found))})
    elif asked.goals == 1:
        _print_best(found[0])
    else:
        _print_curve(found)


def _print_best(best: "Optimum") -> None:
    print_table([tr("Input"), tr("Value")], list(best.inputs.items()))
    say()
    ends = [tr("90% from"), tr("to")] if best.interval else []
    rows = [[name, value, *best.interval.get(name, ())] for name, value in best.outputs.items()]
    print_table([tr("Target"), tr("Prediction"), *ends], rows)
    for text in best.notes:
        note(text)


def _print_curve(curve: "list[Optimum]") -> None:
    names = [*(curve[0].class_scores or curve[0].outputs), *curve[0].inputs]
    rows = [
        [
            *(best.class_scores or best.outputs).values(),
            *best.inputs.values(),
            tr("a guess") if best.doubtful else "",
        ]
        for best in curve
    ]
    print_table([*names, ""], rows)
    if any(best.doubtful for best in curve):
        note(tr("A guess is far from all that training saw. Confirm it by a real trial."))
