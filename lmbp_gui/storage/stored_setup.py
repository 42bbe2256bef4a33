"""A set-up within a `.lmbp` file: its experiment under a key, and its split in a folder."""

import numpy as np

from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive
from lmbp_gui.storage.checking import require, vector
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup


def setup_archive(setup: Setup, key: str, folder: str) -> Archive:
    # The split is stored, since NumPy does not promise the same shuffle in every release.
    parts = (setup.delayed or setup).dataset.parts.items()  # the rows that gave the scaling
    split = {f"{folder}/{part}": np.asarray(samples.rows, np.int64) for part, samples in parts}
    return Archive({key: setup.experiment.model_dump(mode="json")}, split)


def experiment_from(stored: object, table: Table) -> Experiment:
    experiment = Experiment.model_validate(stored)
    used = experiment.roles.inputs + experiment.roles.targets
    require(len(set(used).intersection(experiment.shaped(table).names)) == len(used), "roles")
    return experiment


class SetupReader:
    """Set-ups that shared their scaled rows when they were saved share them again."""

    def __init__(self) -> None:
        self._read: dict[tuple[object, ...], Setup] = {}

    def read(self, archive: Archive, table: Table, key: str, folder: str) -> Setup:
        names = {part: f"{folder}/{part}" for part in PART_TITLES}
        division = {
            part: vector(archive.arrays, name, np.int64)
            for part, name in names.items()
            if name in archive.arrays or part == "train"
        }
        rows = np.concatenate(list(division.values()))
        require(len(rows) <= table.rows and rows.min() >= 0 and rows.max() < table.rows, folder)
        experiment = experiment_from(archive.document[key], table)
        shared = table, *(id(archive.arrays[names[part]]) for part in division)
        if (like := self._read.get(shared)) and like.experiment.split == experiment.split:
            return like.varied(experiment)
        self._read[shared] = setup = Setup.of(table, experiment, division)
        return setup
