"""The `lmbp` command. A command's module is imported only when that command runs."""

import io
import os
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Parameter, UnknownCommandError

import lmbp_gui
from lmbp_gui.cli.console import INTERRUPTED, MISTAKE, note
from lmbp_gui.core.arguments import at_command_line
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

COMMANDS = {
    "train": ("train:train", "Train a network on a table, and save the model."),
    "auto": ("auto:auto", "Make the best model that the time allows."),
    "predict": ("predict:predict", "Predict for the rows of a file."),
    "simulate": ("simulate:simulate", "Run a model with delays on its own outputs."),
    "forecast": ("simulate:forecast", "Forecast the steps after a table's end."),
    "score": ("score:score", "Score a model on a second table."),
    "models": ("models:models", "List and compare the models that a project keeps."),
    "export": ("export:export", "Write a model as code, a workbook or weights."),
    "import": ("importing:import_network", "Take over a network that MATLAB saved."),
    "inspect": ("inspect:inspect", "Show how a file is read, and what to check in it."),
    "race": ("studies:race", "Compare algorithms from the same starting weights."),
    "search": ("studies:search", "Find the hidden size with the least validation error."),
    "sweep": ("studies:sweep", "Try a range of values for a setting."),
    "cross-validate": ("studies:cross_validate", "Score a set-up on every row in turn."),
    "profile": ("profile:profile", "List the predictions over one or two inputs."),
    "optimise": ("optimise:optimise", "Find the inputs that give the best prediction."),
    "suggest": ("suggest:suggest", "Propose the next experiments, from the rows so far."),
    "design": ("design:design", "Plan the first experiments."),
    "algorithms": ("algorithms:algorithms", "List the algorithms and their settings."),
    "aids": ("algorithms:aids", "List the training aids and their settings."),
    "example": ("example:example", "Write a generated example table."),
    "lessons": ("lessons:lessons", "List the lessons."),
}
_CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    _prepare_streams()
    try:
        try:
            with at_command_line():
                return _app()(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except UnknownCommandError:
        note(tr("Error: no such command. Choose from: {known}.", known=", ".join(COMMANDS)))
        return MISTAKE
    except (UserError, CycloptsError) as error:
        note(tr("Error: {message}", message=error))
        return MISTAKE
    except MemoryError:
        note(tr("Error: memory ran out. Use fewer rows, a smaller network or fewer --jobs."))
        return MISTAKE
    except KeyboardInterrupt:
        note(tr("Interrupted."))
        return INTERRUPTED
    except OSError as error:
        # Python would try the failed output again on its way out, and complain.
        if sys.__stdout__ and sys.stdout is sys.__stdout__:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
        if isinstance(error, BrokenPipeError):
            return _CLOSED_PIPE
        note(tr("Error: {message}", message=error))
        return MISTAKE


def _app() -> App:
    app = App(
        "lmbp",
        "Train small neural networks with Levenberg-Marquardt. lmbp-gui opens the window.",
        version=_version,
        help_format="plaintext",
        default_parameter=Parameter(negative=()),
        result_action="return_int_as_exit_code_else_zero",
        exit_on_error=False,
        print_error=False,
        suppress_keyboard_interrupt=False,
    )
    for place, (name, (home, help)) in enumerate(COMMANDS.items()):
        app.command(f"{__name__}.{home}", name=name, help=help, sort_key=place)
    return app


def _version() -> str:
    return lmbp_gui.__version__


def _prepare_streams() -> None:
    """Files and pipes get UTF-8 on every system. A terminal escapes what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
