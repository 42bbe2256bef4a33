"""What a model remembers of its making. It knows its table again without holding any rows."""

from hashlib import sha256

from pydantic import PositiveInt

from lmbp_gui.core.settings import Settings
from lmbp_gui.data.roles import Names, Roles
from lmbp_gui.data.table import Table

_ROWS_READ = 64
_COLUMNS_READ = 20


class Origin(Settings):
    rows: PositiveInt
    digest: str
    confirmed: Names = ()  # as in Roles
    algorithm: str = ""  # its title and name, as exports give them

    @classmethod
    def of(cls, table: Table, roles: Roles, algorithm: str = "") -> "Origin":
        rows = table.rows - (0 if table.test_rows is None else int(table.test_rows.sum()))
        digest = _digest(table, roles, 0, rows)
        return cls(rows=rows, digest=digest, confirmed=roles.confirmed, algorithm=algorithm)

    def rows_in(self, table: Table, roles: Roles) -> int:
        """How many of a table's rows are the model's own. A log may have grown at either end."""
        starts = {0, table.rows - self.rows} if table.rows >= self.rows else ()
        return self.rows * any(_digest(table, roles, at, self.rows) == self.digest for at in starts)


def _digest(table: Table, roles: Roles, start: int, count: int) -> str:
    columns = [table.column(name) for name in sorted(roles.targets + roles.inputs)[:_COLUMNS_READ]]
    rows = range(start, start + count, -(-count // _ROWS_READ))
    cells = (column.cell(row) for column in columns for row in rows)
    return sha256("\0".join(cells).encode(errors="replace")).hexdigest()[:16]
