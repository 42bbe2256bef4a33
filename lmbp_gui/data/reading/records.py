"""One line of a file, or one row of a sheet, as cells."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lmbp_gui.data.reading.spelling import shape_of


class Record(NamedTuple):
    line: int
    cells: list[str]  # without outer spaces

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def reach(self) -> int:
        """The width without the empty cells at the end."""
        return next((at for at in range(len(self.cells), 0, -1) if self.cells[at - 1]), 0)

    @property
    def is_comment(self) -> bool:
        first = self.cells[0] if self.cells else ""
        return first.startswith(("#", "%", "//")) and shape_of(first) != "missing"


def usual_width(records: Sequence[Record]) -> int:
    """The number of cells in most rows. Later ones count for more, as titles come first."""
    votes: Counter[int] = Counter()
    for at, record in enumerate(records):
        votes[len(record.cells)] += (len(records) + 2 * at) * (2 if len(record.cells) > 1 else 1)
    return votes.most_common(1)[0][0]
