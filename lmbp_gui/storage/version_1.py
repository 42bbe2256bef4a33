"""The step from format version 1 to version 2, for `.lmbp` files and for lessons.

Nothing else knows version 1. Whatever it left to a default is written out here as it was then, so
an old file keeps its split, its output layer, its scores and its predictions.
"""

from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.variable import Variable
from lmbp_gui.files.archive import Archive
from lmbp_gui.model.interval import Interval

Document = dict[str, Any]


def upgraded_archive(archive: Archive) -> Archive:
    if archive.version > 1:
        return archive
    document, arrays = archive.document, dict(archive.arrays)
    for key in ("experiment", "run_experiment", "model_experiment"):
        if key in document:
            _keep_defaults(document[key], document[key].get("seed", 0), "linear")
    if "model" in document:
        _upgrade_encoding(document["model"]["encoding"])
        arrays |= _upgrade_interval(document["model"])
    if not document.pop("run_made_model", False) and {"model", "table"} <= document.keys():
        document["chosen"] = {}
    if "run" in document:
        document["run"]["limits_start"] = document["run"].pop("leg")
    return Archive(document, arrays)


def upgraded_lesson(document: Document, version: int) -> Document:
    """A step's settings lie over the lesson's, and those over its example's or the defaults."""
    if version > 1:
        return document
    experiment = document.setdefault("experiment", {})
    output = "logistic" if document.get("example") == "textbook-surface" else "linear"
    _keep_defaults(experiment, experiment.get("seed", 0), output)
    if "table" in document:
        if isinstance(algorithm := experiment.setdefault("algorithm", {}), dict):
            algorithm.setdefault("name", "lm")
        experiment["split"] = {"train": 70, "validation": 15, "test": 15} | experiment["split"]
    for step in document.get("try") or document.get("steps") or ():
        _keep_lm_fast(changes := step.get("experiment", {}))
        if "seed" in changes:
            changes.setdefault("split", {})["seed"] = changes["seed"]
    return document


def _keep_defaults(experiment: Document, seed: int, output: str) -> None:
    """One seed drew the rows at random, every cell was used, and no target had bounds."""
    experiment.setdefault("split", {}).update(by="random", seed=seed)
    experiment.setdefault("roles", {})["wild_cells"] = "keep"
    experiment.setdefault("design", {}).setdefault("output", output)
    experiment["bounded"] = False
    _keep_lm_fast(experiment)


def _keep_lm_fast(experiment: Document) -> None:
    """It did not shrink the weights. A lesson may give an algorithm by its name alone."""
    algorithm = experiment.get("algorithm")
    if algorithm == "lm-fast":
        algorithm = {"name": algorithm}
    if isinstance(algorithm, dict) and algorithm.get("name") == "lm-fast":
        experiment["algorithm"] = algorithm | {"shrink": 0.0}


def _upgrade_interval(model: Document) -> dict[str, Floats]:
    """Only an ensemble had one, and its noise was a constant in the targets' units."""
    base, gain = (np.array(model.pop(key, ()), float) for key in ("interval_base", "interval_gain"))
    if not len(base):
        return {}
    gains = [target.get("gain", 1.0) for target in model["encoding"]["targets"]]
    its = Interval.constant(base * gains, gain)
    model["interval"] = {
        "sources": its.sources,
        "sizes": its.network.sizes,
        "transfers": its.network.transfers,
        "spread_gain": its.spread_gain,
    }
    return {"model/noise": its.weights}


def _upgrade_encoding(encoding: Document) -> None:
    """The centre and gain followed from each column's range."""
    scale, (bottom, top) = encoding.pop("scale", True), encoding.pop("target_range", (-1.0, 1.0))
    for side, onto in (("inputs", (-1.0, 1.0, 0.0)), ("targets", (bottom, top, 1.0))):
        for stored in encoding[side]:
            variable = Variable.model_validate(stored)
            if scale or variable.categories:
                scaled = variable.scaled_onto(*onto)
                stored |= {"centre": scaled.centre, "gain": scaled.gain}
