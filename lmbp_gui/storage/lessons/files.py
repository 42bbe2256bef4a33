"""Finding, reading and saving lesson files. No file is trusted."""

import csv
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.storage.lessons.lesson import Lesson
from lmbp_gui.storage.lessons.words import in_language
from lmbp_gui.storage.version_1 import upgraded_lesson

SUFFIX = ".toml"
FORMAT, VERSION = "lmbp-lesson", 2
MOST_BYTES = 2_000_000
_LESSON = OutputKind.marked(phrase("lesson"), f'format = "{FORMAT}"'.encode())
_FOLDER = Path(__file__).parents[2] / "lessons"
# tomllib needs time and memory by the square of the number of parts in a dotted key.
_ENDLESS_KEY = re.compile(
    r"""\.(?:[ \t]*+(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){30}"""
)
_MOST_VALUES = 100_000  # each can take a kilobyte of memory to check


@cache
def course() -> dict[str, Path]:
    """The lessons that come with the app, in order. The file 03-momentum.toml is "momentum"."""
    return {path.stem.partition("-")[2]: path for path in sorted(_FOLDER.glob(f"*{SUFFIX}"))}


def course_number(name: str) -> str:
    """Such as "3" or "3a". A lesson that goes between two others takes a letter."""
    return course()[name].stem.partition("-")[0].removeprefix("0")


def course_titles(locale: str = "en") -> dict[str, str]:
    """By name. It sets up no experiment, so it is quick enough for a menu."""
    titles = (
        (name, tomllib.loads(path.read_text("utf-8"))["title"]) for name, path in course().items()
    )
    return {name: in_language(title, locale) for name, title in titles}


def find_lesson(name: PathLike) -> Path:
    """The file of a lesson of the course, or else the file with this name."""
    if (path := course().get(str(name), Path(name))).is_file():
        return path.absolute()
    raise UserError(
        tr(
            "There is no lesson or file “{name}”. The lessons are: {known}.",
            name=name,
            known=", ".join(course()),
        )
    )


def read_lesson(name: PathLike) -> Lesson:
    path = find_lesson(name)
    try:
        with path.open("rb") as file:
            return parse_lesson(file.read(MOST_BYTES + 1))
    except Exception as error:  # whatever goes wrong in putting it together is the file's fault
        raise UserError(
            tr("The lesson “{name}” cannot be opened. {why}", name=path.name, why=_why(error))
        ) from error


def save_lesson(path: PathLike, lesson: Lesson, overwrite: bool = False) -> None:
    """It writes nothing that would not open again."""
    content = lesson_content(lesson)
    try:
        parse_lesson(content)
    except (UserError, ValueError, csv.Error) as error:
        raise UserError(tr("The lesson cannot be saved. {why}", why=_why(error))) from error
    with replacing(path, _LESSON, overwrite) as file:
        file.write(content)


def lesson_content(lesson: Lesson) -> bytes:
    import tomli_w

    fields = lesson.model_dump(mode="json", by_alias=True, exclude_unset=True)
    document = {"format": FORMAT, "version": VERSION, **_without_none(fields)}
    return tomli_w.dumps(document, multiline_strings=True).encode(errors="replace")


def check_size(least_bytes: int) -> None:
    if least_bytes > MOST_BYTES:
        size = MOST_BYTES // 1_000_000
        raise UserError(tr("A lesson, with its table, can be {size} MB at most.", size=size))


def parse_lesson(content: bytes) -> Lesson:
    check_size(len(content))
    text = content.decode("utf-8-sig")
    if _ENDLESS_KEY.search(text) or _count(document := tomllib.loads(text)) > _MOST_VALUES:
        raise UserError(tr("It has far more keys or values than a lesson needs."))
    if document.pop("format", None) != FORMAT or "version" not in document:
        start = f'format = "{FORMAT}", version = {VERSION}'
        raise UserError(tr("A lesson starts with these two lines: {start}.", start=start))
    if (version := document.pop("version")) not in range(1, VERSION + 1):
        raise UserError(tr("It was made for a newer LMBP Studio. Please update."))
    lesson = Lesson.model_validate(upgraded_lesson(document, version))
    lesson.check()
    return lesson


def _count(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_count, items))


def _why(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return tr("It is not text in UTF-8. Save it with that encoding.")
    if not isinstance(error, ValidationError):
        return f"{error!s:.400}"
    # Where a value may be of several types, the fault that lies deepest is the one that was meant.
    fault = max(error.errors()[:2], key=lambda each: len(each["loc"]))
    parts = (part + 1 if isinstance(part, int) else part for part in fault["loc"])
    place = ".".join(str(part) for part in parts if "[" not in str(part))
    if fault["type"] == "extra_forbidden":
        return tr("There is no key “{place}”.", place=f"{place:.100}")
    cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{place:.100}: {cause:.400}." if place else f"{cause:.400}."


def _without_none(value: Any) -> Any:
    """TOML has no null, and leaving a key out means the same."""
    if isinstance(value, dict):
        return {key: _without_none(item) for key, item in value.items() if item is not None}
    return list(map(_without_none, value)) if isinstance(value, list | tuple) else value
