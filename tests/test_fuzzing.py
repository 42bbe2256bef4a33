"""Seeded damage and nonsense: each case works or is refused with a `UserError`.

For other cases, set FUZZ_SEED; and for more of them, FUZZ_TIMES.
"""

import os
import random
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from scipy.io import savemat

import lmbp_gui as lmbp
from lmbp_gui.data.formulas.tree import FUNCTIONS
from lmbp_gui.files.archive import Archive
from lmbp_gui.storage.lessons import read_lesson
from lmbp_gui.storage.lessons.coursework import Coursework, StudentReply
from lmbp_gui.storage.project import project_archive
from tests.matlab_files import cells, network, samples
from tests.mutants import mutant
from tests.series import plant

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
SEED, TIMES = int(os.environ.get("FUZZ_SEED", 0)), int(os.environ.get("FUZZ_TIMES", 1))
ROWS = {
    "date": (np.datetime64("2021-01-01") + np.arange(60)).astype(str),
    "kind": np.resize(["p", "q", "q"], 60),
    "w": np.linspace(0, 3, 60)[::-1] ** 2 % 1,
    **plant(60, noise=0.1),
}


def outcomes(count, attempt):
    """How many worked, and how many were refused."""
    worked = 0
    for case in range(count * TIMES):
        try:
            attempt(random.Random(f"{SEED} {case}"))
            worked += 1
        except lmbp.UserError:
            pass
        except Exception as error:
            error.add_note(f"Case {case} of seed {SEED}")
            raise
    return worked, count * TIMES - worked


def formula(dice, depth=3):
    if not depth or dice.random() < 0.2:
        return dice.choice(["u", "u", "w", "w", "0", "1", "pi", "1e300", "1e-300", "-2", "0.5"])
    one, other = formula(dice, depth - 1), formula(dice, depth - 1)
    name = dice.choice([*FUNCTIONS, *"+-*/^" * 3])
    if name in ("sin", "cos", "tan"):  # of a vast number, these would turn on its last digit
        one = f"tanh({one})"
    if not name.isidentifier():
        return f"({one} {name} {other})"
    return f"{name}({one}, {other})" if FUNCTIONS[name].nin == 2 else f"{name}({one})"


def test_a_formula_is_refused_or_its_export_answers_as_the_model_does(tmp_path):
    odd = [[0.0, 0.0], [-3.0, 0.5], [40.0, -1.0], [None, 0.2], [0.3, 0.3]]

    def attempt(dice):
        options = {"derive": {"f": formula(dice)}, "ignore": ["kind"], "hidden": 2, "epochs": 1}
        options["transform"] = {"f": dice.choice(["none", "none", "log", "sqrt", "logit"])}
        model = lmbp.train(ROWS, **options).model
        lmbp.export(model, "python", tmp_path / "m.py", overwrite=True)
        exec((tmp_path / "m.py").read_text("utf-8"), exported := {"__name__": "m"})
        assert exported["check"](), options
        np.testing.assert_allclose(
            exported["predict"](odd), model.predict(odd), 1e-6, equal_nan=False, err_msg=options
        )

    assert min(outcomes(25, attempt)) > 2


@pytest.fixture(scope="module", params=[{}, {"delays": "1,7", "calendar": True}], ids=len)
def project(request):
    """With shaping, a lesson, and a model of an earlier version of the table."""
    options = request.param | {
        "rename": {"w": "v"},
        "derive": {"f": "u * v"},
        "transform": {"y": "log"},
        "correct": "20:u=0.5",
        "exclude": ["30", "u > 0.97"],
        "hidden": 2,
        "epochs": 2,
    }
    earlier = lmbp.train({name: values[:50] for name, values in ROWS.items()}, **options)
    run = lmbp.train(ROWS, seed=1, **options)
    work = Coursework(read_lesson("damping"), "damping", {1: StudentReply(text="2", final=True)})
    made = lmbp.Project(run.setup.table, run.setup.experiment, run, coursework=work)
    return replace(made, kept=made.kept.adding(earlier, "earlier"))


def test_a_damaged_project_is_refused_or_all_of_it_works(project, tmp_path):
    whole, path = project_archive(project), tmp_path / "p.lmbp"

    def attempt(dice):
        path.unlink(missing_ok=True)
        if dice.random() < 0.5:
            mutant(whole, dice).write(path)
        else:
            others = {k: v for k, v in whole.arrays.items() if not k.startswith("kept/0/")}
            kept = mutant(whole.unpacked("kept/0/"), dice).packed("kept/0/")
            Archive(whole.document, others | kept).write(path)
        read = lmbp.open_project(path)
        for trained in read.kept:
            with suppress(lmbp.UserError):
                assert len(trained.model.predict(ROWS)) == 60
                assert lmbp.methods(trained) and lmbp.equation(trained.model)
        with suppress(lmbp.UserError):
            assert lmbp.compare_models(read).verdict
        if read.run:
            read.run.resume()
            read.run.step()
        lmbp.save_project(tmp_path / "again.lmbp", read, overwrite=True)

    assert min(outcomes(50, attempt)) > 2


@pytest.mark.parametrize("holding", ["rows", "network"])
def test_a_damaged_mat_file_is_refused_or_read(tmp_path, holding):
    path, (x, t) = tmp_path / "d.mat", (each[:, :6] for each in samples())
    others = {"s": {"c": cells([1.0, "a", x]), "on": True}, "n": np.int16([1, 2])}
    savemat(path, {"x": x, "t": t, **others} if holding == "rows" else {"net": network(x, t)[0]})
    whole = path.read_bytes()

    def attempt(dice):
        damaged = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(30, len(whole) // 4) * 4 + dice.choice([0, 0, 1, 2, 3])
            damaged[at] = dice.choice([dice.randrange(20), dice.randrange(256)])
        path.write_bytes(damaged)
        if holding == "rows":
            assert lmbp.read_table(path).rows
        else:
            model = lmbp.import_network(path)
            assert len(model.predict(np.zeros((2, len(model.input_names))))) == 2

    assert min(outcomes(100, attempt)) > 2
