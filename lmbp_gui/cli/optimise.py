"""`lmbp optimise`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Group

from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import Json, ModelFile
from lmbp_gui.cli.console import note, print_json, print_table, say
from lmbp_gui.cli.flags import flag, repeatable
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.model.model import Model

GOAL = Group("Goal (choose one)", sort_key=1)
LIMITS = Group("Limits (by default, the training ranges)", sort_key=2)


def optimise(
    model: ModelFile,
    /,
    *,
    maximise: Annotated[
        str | None,
        flag(GOAL, "NAME", "A target to raise, or a class to get.", alias="--maximize"),
    ] = None,
    minimise: Annotated[
        str | None,
        flag(GOAL, "NAME", "A target to lower, or a class to avoid.", alias="--minimize"),
    ] = None,
    hit: Annotated[
        tuple[str, ...], repeatable(GOAL, "TARGET=VALUE", "A value to come near. Repeatable.")
    ] = (),
    hold: Annotated[
        tuple[str, ...],
        repeatable(LIMITS, "INPUT=VALUE", "Fix an input. Repeat it to allow several categories."),
    ] = (),
    within: Annotated[
        tuple[str, ...],
        repeatable(LIMITS, "INPUT=LOW:HIGH", "Narrow an input; one end may be empty. Repeatable."),
    ] = (),
    sum: Annotated[
        tuple[str, ...],
        repeatable(LIMITS, "A+B=TOTAL", "Inputs that add up. Default: those that did in training."),
    ] = (),
    no_sums: Annotated[bool, flag(LIMITS, None, "Let every input move on its own.")] = False,
    near: Annotated[
        Path | None,
        flag(LIMITS, "FILE", "Stay close to this table's rows, where the model can be trusted."),
    ] = None,
    seed: Annotated[int, flag(LIMITS, "N", "Decides where the search starts. Default: 0.")] = 0,
    json: Json = False,
) -> None:
    """Find the inputs, within their ranges, that maximise, minimise or hit a target or a class."""
    from lmbp_gui.storage.project import load

    if sum and no_sums:
        raise UserError(tr("Give --sum or --no-sums, not both."))
    loaded = load(model)
    with progress_bar(tr("Searching")) as bar:
        best = loaded.optimise(
            maximise=maximise,
            minimise=minimise,
            hit=dict(_pair("--hit", text, loaded.target_names) for text in hit),
            limits=_limits(loaded, hold, within),
            sums=dict(map(_sum, sum)) if sum or no_sums else None,
            near=near,
            seed=abs(seed),
            progress=bar,
        )
    if json:
        print_json(asdict(best))
        return
    print_table([tr("Input"), tr("Value")], list(best.inputs.items()))
    say()
    ends = [tr("90% from"), tr("to")] if best.interval else []
    rows = [[name, value, *best.interval.get(name, ())] for name, value in best.outputs.items()]
    print_table([tr("Target"), tr("Prediction"), *ends], rows)
    for text in best.notes:
        note(text)


def _pair(option: str, text: str, names: tuple[str, ...]) -> tuple[str, str]:
    """Names and categories may both hold an equals sign, so the names decide where to split."""
    from lmbp_gui.data.table import find_name

    if "=" not in text:
        raise UserError(tr("“{option}” needs NAME=VALUE, not “{text}”.", option=option, text=text))
    fitting = [name for name in names if text.startswith(name + "=")]
    name = max(fitting, key=len, default=text.partition("=")[0])
    return names[find_name(names, name)], text[len(name) + 1 :].strip()


def _limits(model: "Model", hold: tuple[str, ...], within: tuple[str, ...]) -> dict[str, Any]:
    limits: dict[str, Any] = {}
    categories = {variable.name for variable in model.encoding.inputs if variable.categories}
    given = [("--hold", text) for text in hold] + [("--within", text) for text in within]
    for option, text in given:
        name, value = _pair(option, text, model.input_names)
        if name in categories:
            limits.setdefault(name, []).append(value)
        elif name in limits:
            raise UserError(tr("“{name}” is given more than one limit.", name=name))
        elif option == "--hold":
            limits[name] = value
        else:
            limits[name] = [end.strip() or None for end in value.split(":")]
    return limits


def _sum(text: str) -> tuple[tuple[str, ...], str | None]:
    names, equals, total = text.rpartition("=")
    return tuple((names if equals else text).split("+")), total if equals else None
