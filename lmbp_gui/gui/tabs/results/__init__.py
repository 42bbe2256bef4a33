"""The Results tab: how good the model is, and what it has learnt."""

from lmbp_gui.gui.tabs.results.tab import ResultsTab

__all__ = ["ResultsTab"]
