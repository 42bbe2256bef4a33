"""MATLAB's .mat files, through the mat-io package."""

from lmbp_gui.data.reading.matlab.loading import is_mat
from lmbp_gui.data.reading.matlab.tables import grid_of_mat
from lmbp_gui.data.reading.matlab.variables import mat_variables

__all__ = ["grid_of_mat", "is_mat", "mat_variables"]
