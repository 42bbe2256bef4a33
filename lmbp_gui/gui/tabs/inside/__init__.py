"""The Inside tab: an epoch phase by phase, a worksheet, and the error surface."""

from lmbp_gui.gui.tabs.inside.tab import InsideTab

__all__ = ["InsideTab"]
