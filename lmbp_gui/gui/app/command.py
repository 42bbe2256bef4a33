"""The `lmbp-gui` command line. It loads no Qt, so that help and refusals come at once."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from lmbp_gui import __version__
from lmbp_gui.api.options import RunOptions
from lmbp_gui.api.signatures import with_flags
from lmbp_gui.core.arguments import at_command_line
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

MISTAKE = 2


class Request(NamedTuple):
    file: Path | None = None
    example: str | None = None
    options: Mapping[str, Any] | None = None
    lesson: str | None = None


def read_arguments(words: Sequence[str]) -> Request | int:
    """What to open, or else the exit status once help or a refusal has been printed."""
    if not words:
        return Request()
    from cyclopts import App, CycloptsError, Parameter

    app = App(
        "lmbp-gui",
        version=__version__,
        help_format="plaintext",
        result_action="return_value",
        exit_on_error=False,
        print_error=False,
    )

    def request(
        file: Path | None = None,
        /,
        *,
        example: str | None = None,
        lesson: str | None = None,
        **options: Unpack[RunOptions],
    ) -> Request:
        """Open LMBP Studio's window, with these options as its starting settings.

        Parameters
        ----------
        file
            A table, a project or a model.
        example
            An example to open in place of a file.
        lesson
            A lesson to open: one that `lmbp lessons` lists, or a teacher's file.
        """
        from lmbp_gui.api.experiments import check_options
        from lmbp_gui.api.sources import read_options
        from lmbp_gui.training import examples

        if lesson is not None:
            from lmbp_gui.storage.lessons import find_lesson

            find_lesson(lesson)
            return Request(lesson=lesson)
        read_options(options)
        if example is not None:
            examples.example(example)
        if file is None or file.suffix.lower() != ".lmbp":
            check_options(options)
        return Request(file, example, options)

    app.default(with_flags(request, Parameter))
    try:
        with at_command_line():
            return app(words) or 0
    except (UserError, CycloptsError) as error:
        print(tr("Error: {message}", message=error), file=sys.stderr)
        return MISTAKE
