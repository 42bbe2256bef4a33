"""The Race tab."""

from lmbp_gui.gui.tabs.race.tab import RaceTab

__all__ = ["RaceTab"]
