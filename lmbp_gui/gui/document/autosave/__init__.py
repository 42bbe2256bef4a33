"""A copy of unsaved work on the disk, which is offered after a crash."""

from lmbp_gui.gui.document.autosave.keeper import Autosave

__all__ = ["Autosave"]
