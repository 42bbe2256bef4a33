"""The Studies tab."""

from lmbp_gui.gui.tabs.studies.tab import StudiesTab

__all__ = ["StudiesTab"]
