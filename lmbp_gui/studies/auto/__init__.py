"""Auto-fit: the best ensemble that can be made within a time budget."""

from lmbp_gui.studies.auto.search import AutoFit, auto_fit

__all__ = ["AutoFit", "auto_fit"]
