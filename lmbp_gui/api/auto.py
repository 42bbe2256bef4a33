"""Auto-fit from Python."""

from typing import Unpack

from lmbp_gui.api.experiments import Given
from lmbp_gui.api.options import AutoOptions, TableSource
from lmbp_gui.api.outputs import check_outputs, write_outputs
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.api.signatures import with_options
from lmbp_gui.api.sources import Opened, open_source, path_of
from lmbp_gui.core import defaults
from lmbp_gui.core.text import tr
from lmbp_gui.studies.auto import AutoFit, auto_fit


@with_options
def auto(source: TableSource, *, progress: bool = False, **options: Unpack[AutoOptions]) -> AutoFit:
    """The best model that can be made in the time: an ensemble, with its size and depth chosen."""
    check_outputs(options, path_of(source))
    with progress_bar(tr("Reading"), progress) as bar:
        opened = open_source(source, {**options, "seconds": None}, bar)
    result = auto_with_bar(opened, options, progress)
    write_outputs(options, result, None, opened.project, opened.experiment)
    return result


def auto_with_bar(opened: Opened, options: Given, shown: bool = True) -> AutoFit:
    seconds, jobs = options.get("seconds", defaults.AUTO_SECONDS), options.get("jobs")
    most = options.get("most_weights")
    with progress_bar(tr("Auto-fit"), shown) as bar:
        return auto_fit(opened.table, opened.experiment, seconds, jobs, bar, most_weights=most)
