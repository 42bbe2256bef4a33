"""What a run leaves for people to read: its history as CSV, and a report as one HTML file."""

from lmbp_gui.storage.report.history import HISTORY, write_history
from lmbp_gui.storage.report.page import REPORT, write_report

__all__ = ["HISTORY", "REPORT", "write_history", "write_report"]
