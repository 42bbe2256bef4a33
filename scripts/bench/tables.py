"""Auto-fit's test error on small real tables, at 10 s and at 1 s, against four peers."""

from collections.abc import Iterator

import numpy as np
from bench._table_peers import PEERS
from bench._tables import KEPT_APART, TUNED_ON, Split, error, splits
from bench._workloads import SHARED, Row

import lmbp_gui as lmbp
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread


def auto_fit(split: Split, seconds: float) -> Floats:
    columns, unseen = (
        {f"x{at}": values for at, values in enumerate(rows.T)}
        for rows in (split.inputs, split.test_inputs)
    )
    options = {"input": [*columns], "target": "y", "split": (100, 0, 0)}
    if split.targets.shape[1] == 1:
        columns["y"] = split.targets[:, 0]
        return lmbp.auto(columns, seconds=seconds, task="fit", **options).model.predict(unseen)
    columns["y"] = np.array([f"c{at}" for at in split.targets.argmax(axis=1)])
    model = lmbp.auto(columns, seconds=seconds, task="classify", **options).model
    shares = np.zeros(split.test_targets.shape)
    shares[:, [int(name[1:]) for name in model.encoding.classes]] = model.class_scores(unseen)
    return shares


def measure(quick: bool) -> Iterator[Row]:
    if not (SHARED / "data" / "tables").is_dir():
        yield "Auto-fit", "skipped: ../shared/data is absent", ""
        return
    for name in ("turnover", "cultivars") if quick else (*KEPT_APART, *TUNED_ON):
        with one_blas_thread():
            peers = {key: error(name, [*map(peer, splits(name))]) for key, peer in PEERS.items()}
            own = {
                f"Auto-fit, {seconds} s": error(name, [auto_fit(s, seconds) for s in splits(name)])
                for seconds in (10, 1)
            }
        measured = "; ".join(f"{key} {value:.4g}" for key, value in (own | peers).items())
        yield name + " (tuned on)" * (name in TUNED_ON), measured, f"{min(peers.values()):.4g}"
