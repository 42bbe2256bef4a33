"""Columns that say where a row belongs, and are no measurement: a subject's ID, or its part."""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.data.remembering import remembered
from lmbp_gui.data.table import Column, Table, loosely

# The parts of a split, in the order of `splits.PART_TITLES`.
_PART_WORDS = (
    ("train", "training", "trn", "fit", "learn", "calibration", "cal", "训练", "训练集"),
    ("validation", "validate", "valid", "val", "dev", "验证", "验证集"),
    ("test", "testing", "tst", "holdout", "hold-out", "测试", "测试集"),
)
_SUFFIX = r"(?:[ .#-]?(?:id|no|nr|num|number|code|name|#|编号|号)\.?)?"
_SUBJECT = re.compile(
    r"(?:subject|subj|patient|participant|person|volunteer|individual|proband|donor|pid|mrn"
    r"|animal|mouse|rat|cow|pig"
    rf"|batch|lot|specimen|wafer|受试者|患者|病人|批次|批|试样){_SUFFIX}"
)
# These may also count repeats, or name a few kinds that later rows will be of too.
_PERHAPS = re.compile(
    rf"(?:sample|run|trial|experiment|unit|group|session|speaker|plot|user|id|样品|样本){_SUFFIX}"
)
_ENDS_IN_ID = re.compile(r".*(?:[\s_.-](?i:id)|[a-z]I[Dd]|编号)")
_SAMPLE = 100_000


def part_labels(column: Column) -> Indices | None:
    """Each row's part, counted from training, if the column holds only such labels.

    A row without a label is for training.
    """
    if column.kind not in ("category", "text") or not 1 < len(column.labels) < 10:
        return None
    words = [loosely(label).removesuffix(" set") for label in column.labels]
    parts = [next((at for at, own in enumerate(_PART_WORDS) if w in own), -1) for w in words]
    return (
        None
        if -1 in parts or not 0 == min(parts) < max(parts)
        else np.array([*parts, 0])[column.values]
    )


@remembered
def _names_subjects(column: Column) -> bool:
    """Whether it is the ID of something that several rows were measured on."""
    name = loosely(column.name)
    if _SUBJECT.fullmatch(name):
        least = 5
    elif _PERHAPS.fullmatch(name) or _ENDS_IN_ID.fullmatch(column.name):
        least = 12 if column.unused_because or "group" not in name else 20
    elif column.unused_because and column.kind in ("number", "text"):
        least = 20
    else:
        return False
    values = column.known(slice(_SAMPLE))
    if column.kind == "date" or (values != np.rint(values)).any():
        return False
    if column.kind == "text" and least == 20 and not _are_codes(column.labels):
        return False
    counts_repeats = np.mean(np.diff(values) == 1) > 0.8 if len(values) > 1 else False
    if counts_repeats and least > 5 and not _ENDS_IN_ID.fullmatch(column.name):
        return False
    return least <= len(np.unique(values)) < (0.98 if least < 20 else 0.8) * len(values)


def subject_column(columns: Sequence[Column], target: Column) -> Column | None:
    """Of several, the one that is named most plainly, and then the one with the largest groups;
    unless another cuts across it, and tells more of the target."""

    def doubt(column: Column) -> tuple[bool, int]:
        return not _SUBJECT.fullmatch(loosely(column.name)), len(np.unique(column.values[:_SAMPLE]))

    if not (found := sorted(filter(_names_subjects, columns), key=doubt)):
        return None
    first = found[0]
    crossing = [each for each in found[1:] if _explained(first, each) < 0.99]
    return max([first, *crossing], key=partial(_explained, target)) if crossing else first


def _explained(column: Column, by: Column) -> float:
    """The share of a column's spread that lies between the groups, allowing for their number."""
    rows = np.flatnonzero(~(column.missing | by.missing))[:_SAMPLE]
    ranks, groups = (np.unique(each.values[rows], return_inverse=True)[1] for each in (column, by))
    if len(rows) < 2 or not np.ptp(ranks):
        return 0.0
    within = ranks - (np.bincount(groups, ranks) / np.bincount(groups))[groups]
    return float(1 - within @ within / max(len(rows) - groups.max() - 1, 1) / ranks.var())


@remembered
def key_columns(table: Table) -> frozenset[str]:
    """Those that are neither an input nor a target by default, unless too few would be left."""
    open_to_guess = (column for column in table.columns if not column.declared)
    keys = {c.name for c in open_to_guess if part_labels(c) is not None or _names_subjects(c)}
    others = (c for c in table.columns if c.kind in ("number", "category") and c.name not in keys)
    return frozenset(keys if sum(not column.unused_because for column in others) > 1 else ())


def _are_codes(labels: tuple[str, ...]) -> bool:
    return all(re.fullmatch(r"\S*\d\S*", label) for label in labels[:50])
