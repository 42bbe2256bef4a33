"""The one way to follow long work, and to cancel it."""

from typing import Protocol


class Interrupted(Exception):
    """Raise it from a `progress` function to cancel. Whatever was finished before it stands."""


class Progress(Protocol):
    """Long work calls it often: with the share that is done, where it knows that."""

    def __call__(self, share: float | None = None, /) -> None: ...


def no_progress(share: float | None = None, /) -> None:
    """For work that nobody watches."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For a stage of the work, which takes the whole from `start` to `end`."""

    def report(share: float | None = None, /) -> None:
        progress(None if share is None else start + share * (end - start))

    return report
