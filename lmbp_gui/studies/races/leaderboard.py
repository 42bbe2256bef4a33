"""The leaderboard as text: for people, as Markdown, and as CSV."""

from collections.abc import Callable, Sequence
from pathlib import Path

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import OutputKind, PathLike
from lmbp_gui.files.csv_text import csv_line
from lmbp_gui.studies.races.standings import Spread, Standing, place_text
from lmbp_gui.training.estimate import time_text

CSV = OutputKind.marked(phrase("leaderboard"), rb"place,algorithm,label,seeds,reached,.*reason,")
MARKDOWN = OutputKind.marked(
    phrase("leaderboard"), rb"\| # \|.*\n\| ---: \| :--- \| :--- (\| ---: ){6}\|\n(\|.*\n)*\n.*\n\Z"
)


def kind_of(path: PathLike) -> OutputKind:
    if (suffix := Path(path).suffix.lower()) not in (".csv", ".md"):
        raise UserError(tr("The table's file must end in .csv or .md, unlike {path}.", path=path))
    return CSV if suffix == ".csv" else MARKDOWN


def headings() -> list[str]:
    titles = tr("Racer"), tr("Outcome"), tr("Reached"), tr("Time"), tr("Epochs"), tr("Passes")
    return ["#", *titles, tr("Training error"), tr("Test error")]


def cells(standing: Standing, field: Sequence[Standing]) -> list[str]:
    def spread(values: Spread, text: Callable[[float], str]) -> str:
        if standing.reached < 2 or values.low == values.high:
            return text(values.median)
        return f"{text(values.median)} ({text(values.low)} – {text(values.high)})"

    return [
        place_text(standing, field),
        standing.label,
        standing.outcome,
        f"{standing.reached}/{standing.seeds}",
        spread(standing.seconds, time_text),
        spread(standing.epochs, "{:,.0f}".format),
        f"{standing.passes.median:,.0f}",
        f"{standing.mse:.3g}",
        "" if standing.test_mse is None else f"{standing.test_mse:.3g}",
    ]


def as_markdown(standings: Sequence[Standing], caption: str) -> str:
    rules = ["---:", ":---", ":---", *["---:"] * 6]
    rows = [headings(), rules, *(cells(each, standings) for each in standings)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows) + f"\n{caption}\n"


def as_csv(standings: Sequence[Standing]) -> str:
    """The keys of the JSON output, at full precision."""
    rows = []
    for standing in standings:
        row = standing.to_json()
        del row["settings"]
        for key in ("seconds", "epochs", "passes"):
            row[f"{key}_q1"], row[f"{key}_q3"] = row.pop(f"{key}_quartiles")
        rows.append(row)
    return "".join(map(csv_line, [*rows[:1], *(row.values() for row in rows)]))
