"""A lesson as one student has answered it, and its place in a project file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from pydantic import Field

from lmbp_gui.core.settings import Settings
from lmbp_gui.files.archive import Archive
from lmbp_gui.storage.checking import vector
from lmbp_gui.storage.lessons.files import lesson_content, parse_lesson
from lmbp_gui.storage.lessons.lesson import MOST_STEPS, Lesson

MOST_REPLY = 2000
_FILE = "lesson/file"


class StudentReply(Settings):
    text: Annotated[str, Field(max_length=MOST_REPLY)] = ""  # for a choice, its number from 1
    final: bool = False  # once the answer has been shown


class _Stored(Settings):
    name: str = ""
    replies: dict[int, StudentReply] = Field(default_factory=dict, max_length=MOST_STEPS + 1)


@dataclass(eq=False)
class Coursework:
    """`replies` are by the number of the step, from 1; 0 is the closing question.

    Every version of a document shares one, so that undoing an edit takes no reply back.
    """

    lesson: Lesson
    name: str = ""  # of a lesson of the course
    replies: Mapping[int, StudentReply] = field(default_factory=dict)

    @property
    def answered(self) -> bool:
        return any(reply.text for reply in self.replies.values())

    def reply(self, number: int) -> StudentReply:
        return self.replies.get(number, StudentReply())

    def note(self, number: int, reply: StudentReply) -> None:
        self.replies = {**self.replies, number: reply}  # whole, since another thread may be saving

    def to_archive(self) -> Archive:
        stored = _Stored(name=self.name, replies=dict(self.replies)).model_dump(mode="json")
        content = np.frombuffer(lesson_content(self.lesson), np.uint8)
        return Archive({"lesson": stored}, {_FILE: content})


def coursework_from(archive: Archive) -> Coursework | None:
    if "lesson" not in archive.document:
        return None
    stored = _Stored.model_validate(archive.document["lesson"])
    lesson = parse_lesson(vector(archive.arrays, _FILE, np.uint8).tobytes())
    return Coursework(lesson, stored.name, stored.replies)
