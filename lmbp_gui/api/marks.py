"""Marking a folder of students' projects on a table that they have not seen."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lmbp_gui.api.progress import progress_bar
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.labelled import roles_of
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.files.archive import Archive
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.files.csv_text import write_csv
from lmbp_gui.files.workbook import check_csv_name
from lmbp_gui.storage.checking import as_damage
from lmbp_gui.storage.lessons import Lesson, in_language, read_lesson
from lmbp_gui.storage.lessons.coursework import Coursework, coursework_from
from lmbp_gui.storage.project import load
from lmbp_gui.training.kept import shape_text

MARKS = OutputKind.marked(phrase("table of marks"), rb"project,status,")
_SCORES = ("rows", "r2", "rmse", "mae", "accuracy", "balanced_accuracy")
_FIRST = ("project", "status", "target", "network", *_SCORES, "lesson", "right", "of")


@dataclass(frozen=True)
class MarkSheet:
    """`rows` has a dict for each project, all with the same keys, which a data frame takes."""

    rows: list[dict[str, Any]]

    def save(self, path: PathLike, overwrite: bool = False) -> None:
        """As CSV."""
        check_csv_name(path)
        with replacing(path, MARKS, overwrite) as file:
            write_csv(file, [self.rows[0], *(row.values() for row in self.rows)])


def mark(
    folder: PathLike,
    test: Any,
    lesson: PathLike | None = None,
    options: ReadOptions | None = None,
    progress: bool = False,
) -> MarkSheet:
    """Score each project in a folder, and in its folders, on `test`, and check its answers.

    `test` is anything that `Model.score` takes. The answers are checked against `lesson`, or else
    against the copy that each project holds.
    """
    root, key = Path(folder), read_lesson(lesson) if lesson else None
    # A name that starts with a dot is no student's: macOS puts one beside each file in a zip.
    paths = sorted(p for p in root.rglob("[!.]*") if p.suffix.lower() == ".lmbp" and p.is_file())
    if not paths:
        raise UserError(tr("There is no project (.lmbp) in “{folder}”.", folder=folder))
    if isinstance(test, str | Path) and not Path(test).is_file():
        raise UserError(tr("There is no file “{path}”.", path=test))
    rows: list[dict[str, Any]] = []
    with progress_bar(tr("Scoring"), progress) as bar:
        for path in paths:
            bar(len(rows) / len(paths))
            name = path.relative_to(root).as_posix().encode(errors="replace").decode()
            rows.append({"project": name, **_marked(path, test, key, options)})
    given = {name for row in rows for name in row}
    keys = [*(name for name in _FIRST if name in given), *sorted(given - {*_FIRST, "note"}), "note"]
    return MarkSheet([{name: row.get(name) for name in keys} for row in rows])


def _marked(
    path: Path, test: Any, key: Lesson | None, options: ReadOptions | None
) -> dict[str, Any]:
    """The status names the stage that it did not get past."""
    row: dict[str, Any] = {"status": "damaged"}
    try:
        archive = Archive.read(path, under="lesson/")
        with as_damage(path):
            coursework = coursework_from(archive)
        row |= _answers(coursework, key) if coursework else {}
        if "table" in archive.document and "model" not in archive.document:
            row["status"] = "untrained"
        model = load(path)
        row |= {
            "status": "unscored",
            "target": ", ".join(roles_of(model.encoding).targets),
            "network": shape_text(model),
        }
        scores = model.score(model.read_labelled(test, options))
    except UserError as error:
        return row | {"note": " ".join(filter(None, [str(error), row.get("note")]))}
    return row | {name: scores[name] for name in _SCORES if name in scores} | {"status": "scored"}


def _answers(coursework: Coursework, key: Lesson | None) -> Mapping[str, Any]:
    title, lesson = in_language(coursework.lesson.title), key or coursework.lesson
    if title != in_language(lesson.title):
        return {"lesson": title, "note": tr("Its answers are to another lesson.")}
    row: dict[str, Any] = {"lesson": title, "right": 0, "of": 0}
    for number, asking in lesson.questions.items():
        text = coursework.reply(number).text
        if (right := asking.is_right(text)) is not None:
            row["right"], row["of"] = row["right"] + right, row["of"] + 1
        choices = {str(at): in_language(words) for at, words in enumerate(asking.choices, 1)}
        row[f"reply_{number or 'closing'}"] = choices.get(text, text)
    return row
