"""Auto-fit from Python."""

import sys
from typing import Unpack

from lmbp_gui.api.experiments import Given, aids_for
from lmbp_gui.api.options import AutoOptions, TableSource
from lmbp_gui.api.outputs import check_outputs, write_outputs
from lmbp_gui.api.pairs import named_values
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.api.signatures import with_options
from lmbp_gui.api.sources import Opened, open_source, path_of
from lmbp_gui.core import defaults
from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.model.model import Model
from lmbp_gui.storage.project import load
from lmbp_gui.studies.auto import AutoFit, Recipe, auto_fit, auto_fit_again
from lmbp_gui.studies.candidates import Onlooker, TriedKind, no_onlooker

_ALWAYS_PRINTED = 24


@with_options
def auto(source: TableSource, *, progress: bool = False, **options: Unpack[AutoOptions]) -> AutoFit:
    """The best model that can be made in the time: an ensemble, with its size and depth chosen."""
    check_outputs(options, path_of(source))
    with progress_bar(tr("Reading"), progress) as bar:
        opened = open_source(source, for_opening(options), bar)
    result = auto_with_bar(opened, options, progress)
    write_outputs(options, result, None, opened.project, opened.experiment)
    return result


def for_opening(options: Given) -> Given:
    """With the recipe read from its model, and without the time, which is no rule of a run."""
    _refuse_training(options)
    if (saved := options.get("recipe")) is None:
        return {**options, "seconds": None}
    if clash := [name for name in ("seconds", "most_weights", "dynamic") if options.get(name)]:
        text = tr(
            "A recipe fixes the networks, so “{option}” does not apply.", option=argument(clash[0])
        )
        raise UserError(text)
    return {**options, "recipe": Recipe.of(saved if isinstance(saved, Model) else load(saved))}


def _refuse_training(options: Given) -> None:
    aids = aids_for(None, options)
    unused = [name for name, aid in aids.items() if not aid.weighs_rows]
    unused += [key for key, _ in named_values("set", options.get("set")) if "." not in key]
    if unused:
        text = tr("Auto-fit chooses its own training, so “{name}” does not apply.", name=unused[0])
        raise UserError(text)


def auto_with_bar(opened: Opened, options: Given, shown: bool = True) -> AutoFit:
    (table, experiment, _), jobs = opened, options.get("jobs")
    with progress_bar(tr("Auto-fit"), shown) as bar:
        if options.get("recipe") is not None:
            return auto_fit_again(table, experiment, for_opening(options)["recipe"], jobs, bar)
        seconds, most = options.get("seconds", defaults.AUTO_SECONDS), options.get("most_weights")
        show = _printer() if shown else no_onlooker
        return auto_fit(table, experiment, seconds, jobs, bar, None, most, show)


def _printer() -> Onlooker:
    """A line for each candidate. In a long search, only for one that is the best so far."""
    errors: list[float] = []

    def show(tried: TriedKind) -> None:
        if not errors:
            print(tr("Left-out error, as a share of the targets' spread:"), file=sys.stderr)
        if len(errors) < _ALWAYS_PRINTED or tried.error < min(errors):
            print(f"{tried.score:>10}  {tried.kind}", file=sys.stderr, flush=True)
        errors.append(tried.error)

    return show
