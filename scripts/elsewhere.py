"""Try the checkout away from CI's set-up: python3 scripts/elsewhere.py WHERE [OPTIONS].

lowest  The tests on the oldest Python, with each dependency at its stated lower bound.
newest  The tests on the newest Python, with the newest of everything.
wine    The tests on Python for Windows, under Wine.
bundle  The Windows bundle, built and then used under Wine.

Options go to pytest, or for the bundle to PyInstaller. It needs Linux, uv and micromamba, and for
the last two Debian's wine, wine64 and binutils-mingw-w64-x86-64. What it installs is kept in
build/elsewhere; delete that folder to start afresh.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from environment import OLDEST_PYTHON, ROOT

WORK = ROOT / "build" / "elsewhere"
NEWEST_PYTHON = "3.14"
WINDOWS_PYTHON = "3.13"  # the newest for which every dependency has a wheel
WINDOWS = WORK / "windows"
MINGW = "x86_64-w64-mingw32-"
SYSTEM32 = WORK / "wine" / "drive_c" / "windows" / "system32"


def lower_bounds() -> list[str]:
    """Exact pins, so that a bound that cannot be installed is an error too."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["onnx"], *extras["sklearn"], *extras["cluster"]]
    return [name.replace(">=", "==") for name in wanted if ">=" in name]


def lowest(options: list[str]) -> None:
    _test_here("lowest", ".".join(map(str, OLDEST_PYTHON)), lower_bounds(), options)


def newest(options: list[str]) -> None:
    _test_here("newest", NEWEST_PYTHON, ["--upgrade"], options)


def wine(options: list[str]) -> None:
    _prepare_windows()
    _under_wine(WINDOWS / "python.exe", "-m", "pytest", *options)


def bundle(options: list[str]) -> None:
    _prepare_windows()
    places = ["--distpath", _z(WORK / "dist"), "--workpath", _z(WORK / "pyinstaller")]
    recipe = ["--noconfirm", *places, *options, "scripts/frozen/studio.spec"]
    _under_wine(WINDOWS / "python.exe", "-m", "PyInstaller", *recipe)
    # Its users have no Python to borrow libraries from.
    del os.environ["WINEPATH"]
    folder = WORK / "dist" / "lmbp-studio"
    table, model = _z(WORK / "sine.csv"), _z(WORK / "sine.lmbp")
    for words in (
        ["example", "sine", "--out", table],
        ["train", table, "--out", model],
        ["predict", model, table, "--out", _z(WORK / "predictions.xlsx")],
        ["export", model, "--out", _z(WORK / "model.onnx")],
        ["search", table, "--jobs", "2"],
    ):
        _under_wine(folder / "lmbp.exe", *words, "--overwrite")
    print(f"Built and tried under Wine: {folder}")


def _test_here(name: str, version: str, choice: list[str], options: list[str]) -> None:
    python = WORK / name / "bin" / "python"
    _create(WORK / name, f"python={version}")
    _run("uv", "pip", "install", "--python", python, "--editable", ".[dev]", *choice)
    _run(python, "-m", "pytest", *options)


def _create(folder: Path, *wanted: str) -> None:
    if not folder.exists():
        _run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", *wanted)


def _prepare_windows() -> None:
    os.environ |= {
        "WINEPREFIX": str(WORK / "wine"),
        "WINEDEBUG": "-all",
        # Offscreen, Qt finds no fonts of its own. Wine passes on WINEQT_NAME as QT_NAME.
        "WINEQT_QPA_FONTDIR": _z(Path("/usr/share/fonts/truetype/dejavu")),
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": f"{_z(WINDOWS)};{_z(WINDOWS / 'Library' / 'bin')}",
    }
    _create(WINDOWS, "--platform", "win-64", f"python={WINDOWS_PYTHON}", "icu")
    (WINDOWS / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # it does not work under Wine
    site = WINDOWS / "Lib" / "site-packages"
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", WINDOWS_PYTHON]
    _run("uv", "pip", "install", *system, "--target", site, "--editable", ".[dev,bundle]")
    (site / "checkout.pth").write_text(_z(ROOT))
    if not (SYSTEM32 / "icuuc.dll").exists():
        _under_wine("wineboot", "-i")
        _under_wine("winecfg", "-v", "win10")
        _add_missing_libraries(site / "PySide6" / "Qt6Core.dll")


def _add_missing_libraries(qt_core: Path) -> None:
    """Windows has these three. Wine 8 lacks two, and its C runtime is not enough for NumPy."""
    shutil.copy(WINDOWS / "ucrtbase.dll", SYSTEM32)
    _forward("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})
    icu = next((WINDOWS / "Library" / "bin").glob("icuuc[0-9]*.dll"))
    version = icu.stem.removeprefix("icuuc")
    for library in (icu, icu.with_stem(f"icudt{version}")):
        shutil.copy(library, SYSTEM32)
    imports = subprocess.check_output([f"{MINGW}objdump", "-p", qt_core], text=True)
    names = re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)
    _forward("icuuc", {name: f"{icu.stem}.{name}_{version}" for name in names})


def _forward(library: str, functions: dict[str, str]) -> None:
    empty, exports = WORK / "empty.o", WORK / f"{library}.def"
    exports.write_text("EXPORTS\n" + "".join(f"{a} = {b}\n" for a, b in functions.items()))
    _run(f"{MINGW}as", "-o", empty, os.devnull)
    _run(f"{MINGW}ld", "--shared", "-e", "0", "-o", SYSTEM32 / f"{library}.dll", empty, exports)


def _under_wine(*command: str | Path) -> None:
    """Through pipes: Python for Windows cannot start on a Linux file as its input or output."""
    _run("bash", "-c", 'set -o pipefail; true | wine "$@" 2>&1 | cat', "wine", *command)


def _z(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _run(*command: str | Path) -> None:
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is not installed.")
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


if __name__ == "__main__":
    places = {place.__name__: place for place in (lowest, newest, wine, bundle)}
    if len(sys.argv) < 2 or sys.argv[1] not in places:
        sys.exit(__doc__)
    WORK.mkdir(parents=True, exist_ok=True)
    places[sys.argv[1]](sys.argv[2:])
