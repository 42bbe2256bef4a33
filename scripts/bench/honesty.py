"""Under default settings: the test score against the score on later rows, and the verdict.

A false "Good fit" is one whose later score is below 0.5, or 0.15 below the claim. A false alarm is
a verdict other than good or linear where both scores are 0.8 or more and no input is a leak. The
score is R², or the share of a guess's mistakes that the model avoids, class by class.
"""

import numpy as np
from bench._traps import SOUND, TRAPS
from bench._workloads import SHARED

import lmbp_gui as lmbp

TABLES = SHARED / "data" / "tables"
# The file, its options, and whether its later rows are its last or a random quarter.
REAL = [
    ("AirQualityUCI.csv", {"target": "NO2(GT)"}, "last"),
    ("AirQualityUCI.csv", {"target": "CO(GT)"}, "last"),
    ("SeoulBikeData.csv", {"target": 2}, "last"),
    ("../series/gas-furnace.csv", {}, "last"),
    ("reizman_suzuki_case_1.csv", {}, "leak"),
    ("ethanol_coupling_A.csv", {}, "leak"),
    ("concrete.csv", {}, "random"),
    ("ENB2012_data.xlsx", {"target": ("Y1", "Y2")}, "random"),
    ("airfoil_self_noise.dat", {}, "random"),
    ("yacht_hydrodynamics.data", {}, "random"),
    ("winequality-red.csv", {}, "random"),
    ("auto-mpg.data", {"target": 1}, "random"),
    ("penguins.csv", {"target": "body_mass_g"}, "random"),
    ("iris.data", {}, "random"),
    ("breast-cancer-wisconsin.data", {"task": "classify"}, "random"),
    ("../splits/kin8nm/data.txt", {}, "random"),
    ("../splits/power-plant/data.txt", {}, "random"),
]


def skill(scores):
    if "classes" not in scores:
        return min(its["r2"] for its in scores["targets"].values())
    chance = 1 / sum(its["rows"] > 0 for its in scores["classes"].values())
    return (scores["balanced_accuracy"] - chance) / max(1 - chance, 0.5)


def real(name, later, random):
    table = lmbp.read_table(TABLES / name)
    order = np.arange(table.rows) if later == "last" else random.permutation(table.rows)
    return [table.take(np.sort(rows)) for rows in np.split(order, [3 * table.rows // 4])]


def cases(seed):
    for kind, makers in (("trap", TRAPS), ("sound", SOUND)):
        for at, (name, make) in enumerate(makers.items()):
            yield f"{name} (generated)", kind, *make(np.random.default_rng([seed, at])), {}
    for name, options, later in REAL if TABLES.is_dir() else ():
        kind = {"last": "trap", "leak": "leak", "random": "sound"}[later]
        title = f"{name.removesuffix('/data.txt').rpartition('/')[2]} {options.get('target', '')}"
        yield title.strip(), kind, *real(name, later, np.random.default_rng(seed)), options


def outcome(kind, first, later, options, seed):
    run = lmbp.train(first, seed=seed, split_seed=seed, **options)
    found = lmbp.judge(run.trained)
    claimed, met, code = (
        skill(found.scores["test"]),
        skill(run.model.score(later)),
        found.verdict.code,
    )
    wrong = ""
    if code == "good" and (met < 0.5 or met < claimed - 0.15 or kind == "leak"):
        wrong = "FALSE GOOD FIT"
    elif code not in ("good", "linear") and min(claimed, met) >= 0.8 and kind != "leak":
        wrong = "FALSE ALARM"
    return run.setup.usable.by, claimed, met, code, wrong


def measure(quick, seeds=range(100, 105)):
    results = {}
    for seed in seeds[:1] if quick else seeds:
        for name, kind, first, later, options in cases(seed):
            results.setdefault(name, []).append(outcome(kind, first, later, options, seed))
    for name, runs in results.items():
        splits, claimed, met, codes, wrong = zip(*runs, strict=True)
        said = ", ".join(f"{codes.count(code)} {code}" for code in dict.fromkeys(codes))
        scores = f"claimed {np.median(claimed):.2f}, later {np.median(met):.2f}"
        faults = "".join(f"; {each}" for each in wrong if each)
        yield name, f"{'/'.join(dict.fromkeys(splits))}: {scores}; {said}{faults}", ""
    faults = [each[-1] for runs in results.values() for each in runs]
    for fault in ("FALSE GOOD FIT", "FALSE ALARM"):
        yield fault.capitalize(), f"{faults.count(fault)} of {len(faults)} runs", "0"
