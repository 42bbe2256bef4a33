"""Studies: many independent runs that answer one question."""

from lmbp_gui.studies.folds import CrossValidation, FoldPlan
from lmbp_gui.studies.search import SearchPlan, SizeSearch
from lmbp_gui.studies.sweep import Sweep, SweepPlan

__all__ = ["CrossValidation", "FoldPlan", "SearchPlan", "SizeSearch", "Sweep", "SweepPlan"]
