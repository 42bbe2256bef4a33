"""Working a thing out once for a table or a column, which never change."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")


def remembered(find: Callable[[Subject], Answer]) -> Callable[[Subject], Answer]:
    """An answer is kept for as long as its subject lives, so it must not hold that."""
    known: WeakKeyDictionary[Subject, Answer] = WeakKeyDictionary()

    @wraps(find)
    def answer(subject: Subject) -> Answer:
        if subject not in known:
            known[subject] = find(subject)
        return known[subject]

    return answer
