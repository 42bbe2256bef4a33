# PyInstaller's recipe for dist/lmbp-studio. scripts/bundle.py runs it.
import runpy
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

root = Path(SPECPATH).parents[1]
# Commands, tabs, algorithms, aids and exporters load by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in (root / "lmbp_gui").rglob("*.py")
    if path.stem not in ("estimators", "__main__")
]
analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(root)],
    hiddenimports=[*modules, *collect_submodules("joblib.externals"), *collect_submodules("chardet")],
    datas=[
        *collect_data_files("lmbp_gui"),
        *collect_data_files("chardet"),
        *copy_metadata("lmbp-gui"),
        *((str(root / name), "lmbp_gui/manual") for name in ("README.md", "LICENSE")),
        *((str(root / name), f"lmbp_gui/manual/{name}") for name in ("assets", "docs")),
    ],
    # Optional users of these would pull them in wherever they happen to be installed.
    excludes=[
        *("dask", "distributed", "sklearn", "onnxruntime", "torch", "matplotlib"),
        *("tkinter", "IPython", "pytest", "hypothesis", "mypy"),
        "readline",  # under the GPL, and of use only to a prompt
    ],
)
if sys.platform == "win32":
    # Qt needs the ICU of Windows itself. One from the builder's PATH, such as conda's, would hide it.
    analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith("icu")]
packed = [name for name, *_ in analysis.pure]
packed += [Path(name).parts[0] for name, *_ in analysis.binaries]
notices = Path(workpath, "NOTICES.txt")
notices.write_text(runpy.run_path(str(Path(SPECPATH, "notices.py")))["notices"](packed), "utf-8")
code = PYZ(analysis.pure)
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=name == "lmbp")
    for name in ("lmbp-gui", "lmbp")
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="lmbp-studio")
shutil.copy(notices, folder.name)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(notices.name, str(notices), "DATA")],
        name="LMBP Studio.app",
        bundle_identifier="lmbp-gui.studio",
        version=version("lmbp-gui"),
        # With a console program among its two, PyInstaller would make it a background application.
        info_plist={
            "CFBundleExecutable": "lmbp-gui",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
