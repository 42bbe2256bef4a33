"""The Predict tab: try inputs, score a file, or find the best inputs."""

from lmbp_gui.gui.tabs.predict.tab import PredictTab

__all__ = ["PredictTab"]
