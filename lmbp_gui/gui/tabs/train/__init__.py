"""The Train tab: the network, its fit and its history, live."""

from lmbp_gui.gui.tabs.train.tab import TrainTab

__all__ = ["TrainTab"]
