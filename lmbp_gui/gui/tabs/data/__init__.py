"""The Data tab, and the dialog for a file that can be read in more than one way."""

from lmbp_gui.gui.tabs.data.tab import DataTab

__all__ = ["DataTab"]
