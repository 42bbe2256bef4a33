"""MATLAB's .mat files, through the mat-io package."""

from lmbp_gui.data.reading.matlab.loading import is_mat
from lmbp_gui.data.reading.matlab.tables import MatTable, mat_table
from lmbp_gui.data.reading.matlab.variables import MatVariable, mat_variables

__all__ = ["MatTable", "MatVariable", "is_mat", "mat_table", "mat_variables"]
