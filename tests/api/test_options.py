import inspect
import subprocess
import sys

import pytest

import lmbp_gui as lmbp
from lmbp_gui.api.options import RunOptions, TrainOptions, declared
from lmbp_gui.cli import main
from lmbp_gui.estimators import LMBPRegressor

TABLE = lmbp.example("sine")[0]


def test_the_library_and_the_command_show_every_option_with_the_same_help(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    main(["train", "--help"])
    shown, parameters = capsys.readouterr().out, inspect.signature(lmbp.train).parameters
    for name, option in declared(TrainOptions).items():
        assert parameters[name].kind is inspect.Parameter.KEYWORD_ONLY
        assert f"{name}: {option.full_help}" in lmbp.train.__doc__
        assert f"--{name.replace('_', '-')}" in shown and option.full_help in shown
    assert declared(RunOptions)["patience"].full_help in LMBPRegressor.__doc__


def test_each_stated_default_is_the_real_one():
    stated = {name: o.default for name, o in declared(RunOptions).items() if o.default is not None}
    assert len(stated) > 5
    assert lmbp.build_experiment(TABLE, **stated) == lmbp.build_experiment(TABLE)


@pytest.mark.parametrize(
    ("function", "options", "named"),
    [
        (lmbp.train, {"jobs": 0}, "“jobs” must"),
        (lmbp.train, {"hidden": -1}, "“hidden”: "),
        (lmbp.train, {"split": (1, 2)}, "“split”: "),
        (lmbp.train, {"missing_in": "x"}, "“missing_in” needs"),
        (lmbp.train, {"hiden": 3}, "no option “hiden”"),
        (lmbp.race, {"algorithm": "lm"}, "algorithms="),
        (lmbp.search, {"hidden": 3}, "with “largest”"),
    ],
)
def test_errors_name_pythons_arguments(function, options, named):
    with pytest.raises(lmbp.UserError, match=named) as caught:
        function(TABLE, **options)
    assert "--" not in str(caught.value)


def test_the_library_loads_no_command_line_and_no_qt():
    script = "import sys; from lmbp_gui import *; train(example('sine')[0]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "numpy" in loaded and not {"cyclopts", "PySide6", "sklearn"}.intersection(loaded)
