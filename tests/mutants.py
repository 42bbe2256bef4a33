"""Seeded damage to the contents of a `.lmbp` file."""

import copy
import json

import numpy as np

from lmbp_gui.files.archive import Archive

ODD_VALUES = [None, True, 0, 1, -1, 10**30, 1e308, -1e308, 1e-320, float("nan"), "", "y", [], {}]
ODD_ARRAYS = [
    lambda array: array[:-1],
    lambda array: array[None],
    lambda array: array[::-1],
    lambda array: array.astype(np.int8),
    lambda array: array + 1000,
    lambda array: array * 0 - 2,
    lambda array: array * np.nan,
    lambda array: np.concatenate([array, array]),
]


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def mutant(archive, dice):
    document, arrays = json.loads(json.dumps(archive.document)), dict(archive.arrays)
    places = list(slots(document))
    (node, key), (other, other_key) = dice.choice(places), dice.choice(places)
    name = dice.choice(list(arrays))
    match dice.randrange(7):
        case 0:
            del node[key]
        case 1:
            node[key] = copy.deepcopy(other[other_key])
        case 2:
            del arrays[name]
        case 3:
            with np.errstate(all="ignore"):
                arrays[name] = dice.choice(ODD_ARRAYS)(np.atleast_1d(arrays[name]).astype(int))
        case 4 if arrays[name].dtype != np.uint8:
            with np.errstate(all="ignore"):
                arrays[name] = dice.choice(ODD_ARRAYS)(np.atleast_1d(arrays[name]))
        case _:
            node[key] = dice.choice(ODD_VALUES)
    return Archive(document, arrays)
