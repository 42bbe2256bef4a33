"""Inner paths that a released manual showed."""

from importlib import import_module

import pytest

import lmbp_gui

SHOWN = {
    "algorithms.base": "Algorithm Control Dice Epoch Halt Phase State check_gradient",
    "algorithms.line_search": "search_line",
    "core.arrays": "Floats",
    "core.problem": "Point",
    "core.settings": "setting",
    "core.solvers": "linearise",
    "core.text": "phrase",
    "data.reading": "ReadOptions read_pasted",
    "estimators": "LMBPClassifier LMBPRegressor",
    "storage.report": "write_history write_report",
    "training.examples": "example",
    "training.judging": "importance judge response_curves",
    "training.run": "Run Setup",
    "training.teaching.worksheet": "to_html worksheet",
}


@pytest.mark.parametrize("path", SHOWN)
def test_it_gives_what_the_top_of_the_package_does(path):
    for name in SHOWN[path].split():
        assert getattr(import_module(f"lmbp_gui.{path}"), name) is getattr(lmbp_gui, name)
