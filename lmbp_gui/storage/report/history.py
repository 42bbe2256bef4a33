"""A run's figures as CSV, one line an epoch."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import phrase
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.files.csv_text import write_csv
from lmbp_gui.training.history import History

HISTORY = OutputKind.marked(phrase("history"), rb"epoch,train_mse,.*,rejected_steps,events\n")
_EPOCHS_AT_ONCE = 2000


def write_history(
    history: History, path: PathLike, overwrite: bool = False, progress: Progress = no_progress
) -> None:
    """A run's errors and other figures as CSV, with a line for each epoch."""
    with replacing(path, HISTORY, overwrite) as file:
        write_csv(file, _lines(history, progress))


def _lines(history: History, progress: Progress) -> Iterator[list[object]]:
    count, columns = history.count, dict(history)
    rejected = Counter(history.rejected["epoch"].tolist() if history.rejected.count else ())
    events = defaultdict(list)
    for event in history.events:
        events[event.epoch].append(f"{event.kind}: {event.text}")
    yield ["epoch", *columns, "rejected_steps", "events"]
    for start in range(0, count, _EPOCHS_AT_ONCE):
        progress()
        end = min(start + _EPOCHS_AT_ONCE, count)
        block = zip(*(column[start:end].tolist() for column in columns.values()), strict=True)
        for epoch, figures in enumerate(block, start):
            cells = ["" if math.isnan(figure) else figure for figure in figures]
            yield [epoch, *cells, rejected[epoch], "; ".join(events.get(epoch, ()))]
