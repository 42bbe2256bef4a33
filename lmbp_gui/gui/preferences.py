"""Where the window keeps things for its next start. LMBP_HOME names one folder for them all."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_Place = QStandardPaths.StandardLocation


def preferences() -> QSettings:
    file = _folder(_Place.GenericConfigLocation) / "window.ini"
    return QSettings(str(file), QSettings.Format.IniFormat)


def most_weights() -> int | None:
    """Auto-fit's limit on weights, if there is one."""
    kept = str(preferences().value("auto_fit/most_weights", ""))
    return (int(kept) or None) if kept.isdecimal() else None


def set_most_weights(most: int | None) -> None:
    preferences().setValue("auto_fit/most_weights", str(most or ""))


def autosave_folder() -> Path:
    return _folder(_Place.GenericStateLocation) / "autosave"


def _folder(place: _Place) -> Path:
    if home := os.environ.get("LMBP_HOME"):
        return Path(home).absolute()
    return Path(QStandardPaths.writableLocation(place), "lmbp-gui")
