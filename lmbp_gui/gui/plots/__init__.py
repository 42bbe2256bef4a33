"""The themed plot, and the views built on it. Views take plain data, and know no Studio."""

from lmbp_gui.gui.plots.figure_dialog import ask_for_figure
from lmbp_gui.gui.plots.pictures import offer_picture, save_picture
from lmbp_gui.gui.plots.plot import Plot

__all__ = ["Plot", "ask_for_figure", "offer_picture", "save_picture"]
