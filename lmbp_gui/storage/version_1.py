"""The step from format version 1 to version 2, for `.lmbp` files and for lessons.

Nothing else knows version 1. Whatever it left to a default is written out here as it was then, so
an old file keeps its split, its output layer, its scores and its predictions.
"""

from typing import Any

from lmbp_gui.data.encoding import Variable
from lmbp_gui.files.archive import Archive

Document = dict[str, Any]


def upgraded_archive(archive: Archive) -> Archive:
    if archive.version > 1:
        return archive
    document = archive.document
    if "model" in document:
        _upgrade_encoding(document["model"]["encoding"])
    if not document.pop("run_made_model", False) and {"model", "table"} <= document.keys():
        document["chosen"] = {}
    if "run" in document:
        document["run"]["limits_start"] = document["run"].pop("leg")
    return Archive(document, archive.arrays)


def upgraded_lesson(document: Document, version: int) -> Document:
    return document


def _upgrade_encoding(encoding: Document) -> None:
    """The centre and gain followed from each column's range."""
    scale, (bottom, top) = encoding.pop("scale", True), encoding.pop("target_range", (-1.0, 1.0))
    for side, onto in (("inputs", (-1.0, 1.0, 0.0)), ("targets", (bottom, top, 1.0))):
        for stored in encoding[side]:
            variable = Variable.model_validate(stored)
            if scale or variable.categories:
                scaled = variable.scaled_onto(*onto)
                stored |= {"centre": scaled.centre, "gain": scaled.gain}
