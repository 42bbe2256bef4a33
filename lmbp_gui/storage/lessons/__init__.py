"""Lessons: TOML files that hold a ready experiment, a few paragraphs and a question."""

from lmbp_gui.storage.lessons.files import (
    SUFFIX,
    course,
    course_number,
    course_titles,
    find_lesson,
    read_lesson,
    save_lesson,
)
from lmbp_gui.storage.lessons.lesson import Lesson, Step, View
from lmbp_gui.storage.lessons.rows import Rows
from lmbp_gui.storage.lessons.words import in_language

__all__ = [
    "SUFFIX",
    "Lesson",
    "Rows",
    "Step",
    "View",
    "course",
    "course_number",
    "course_titles",
    "find_lesson",
    "in_language",
    "read_lesson",
    "save_lesson",
]
