"""How an option is shown and parsed on the command line."""

from typing import Any

from cyclopts import Group, Parameter

from lmbp_gui.api.signatures import Function, with_flags


def command(function: Function) -> Function:
    """Give it a flag for each of the options that it shares with the library."""
    return with_flags(function, Parameter)


def flag(group: Group | str, metavar: str | None, help: str, **more: Any) -> Parameter:
    """For one that only a command has."""
    return Parameter(
        group=group, metavar=metavar, help=help, negative=(), show_default=False, **more
    )


def repeatable(group: Group | str, metavar: str, help: str) -> Parameter:
    # Without json_list=False, a column called [1] would be read as a list.
    return flag(group, metavar, help, json_list=False)
