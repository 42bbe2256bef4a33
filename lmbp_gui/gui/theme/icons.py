"""Material Design icons."""

from functools import cache
from pathlib import Path

import qtawesome
from qtawesome.iconic_font import IconicFont


@cache
def icon_font() -> IconicFont:
    """`qtawesome.icon` would read and check all twelve of its fonts, for the sake of this one."""
    folder = Path(qtawesome.__file__).with_name("fonts")
    files = (next(folder.glob(f"materialdesignicons6*.{kind}")).name for kind in ("ttf", "json"))
    return IconicFont(("mdi6", *files))
