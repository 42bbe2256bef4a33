"""The bundle's NOTICES.txt: the licence of everything that PyInstaller packed."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
_NOTICE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|COPYRIGHT)(?!.*\.pyc?$)", re.IGNORECASE)


def notices(modules: Iterable[str]) -> str:
    """`modules` names what was packed."""
    rule = "=" * 79
    return "".join(f"{rule}\n{title}\n{rule}\n\n{text}\n\n" for title, text in _parts(modules))


def _parts(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "LMBP Studio", _read(HERE.parents[1] / "LICENSE")
    yield "Summary", _read(HERE.parents[1] / "docs" / "notices.md")
    # Qt's wheels and the icon fonts come without the texts of their licences.
    for path in sorted((HERE / "licences").glob("*.txt")):
        yield path.stem, _read(path)
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = [path for home in homes for path in home.glob("LICENSE*.txt")]
    yield f"Python {sys.version.split()[0]}", _read(python[0])
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted(names - {"lmbp-gui"}, key=str.lower):
        package = distribution(name)
        yield f"{name} {package.version}", "\n\n".join(_texts(package))


def _texts(package: Distribution) -> Iterator[str]:
    for key in ("License-Expression", "License", "Author", "Home-page", "Project-URL"):
        yield from (f"{key}: {value}" for value in package.metadata.get_all(key, ()))
    for file in package.files or ():
        if _NOTICE.match(file.name) or "licenses" in file.parts[1:2]:
            yield f"--- {file.name}\n\n{_read(Path(file.locate()))}"


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
