"""Races: several algorithms, settings or networks on equal terms."""

from lmbp_gui.studies.races.plan import RacePlan, Racer, wang_and_xu
from lmbp_gui.studies.races.race import Race

__all__ = ["Race", "RacePlan", "Racer", "wang_and_xu"]
