"""`lmbp lessons`."""

from lmbp_gui.cli.common import Json
from lmbp_gui.cli.console import print_json, print_table, say
from lmbp_gui.core.text import tr


def lessons(*, json: Json = False) -> None:
    """List the lessons. `lmbp-gui --lesson NAME` opens one."""
    from lmbp_gui.storage.lessons import course_number, course_titles

    rows = [(course_number(name), name, title) for name, title in course_titles().items()]
    if json:
        print_json([dict(zip(("number", "name", "title"), row, strict=True)) for row in rows])
    else:
        print_table(["", tr("Name"), tr("Title")], rows)
        say()
        say(tr("Open one with: lmbp-gui --lesson NAME"))
