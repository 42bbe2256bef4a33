"""Auto-fit: the best ensemble that can be made within a time budget."""

from lmbp_gui.studies.auto.fit import AutoFit, auto_fit, auto_fit_again
from lmbp_gui.studies.auto.recipe import Recipe

__all__ = ["AutoFit", "Recipe", "auto_fit", "auto_fit_again"]
