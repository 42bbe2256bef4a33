"""The Models tab: the project's kept models, their comparison, and how each was made."""

from lmbp_gui.gui.tabs.models.tab import ModelsTab

__all__ = ["ModelsTab"]
