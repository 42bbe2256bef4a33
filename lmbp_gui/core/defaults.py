"""The defaults that settings, options and estimators share. It imports nothing."""

from typing import Final

SPLIT: Final = (70, 15, 15)
SEED: Final = 0
NEURONS: Final = 10
TRANSFER: Final = "tanh"
ALGORITHM: Final = "lm"
EPOCHS: Final = 1000
GOAL: Final = 0.0
PATIENCE: Final = 6
AUTO_SECONDS: Final = 10.0
RACERS: Final = ("lm", "cg", "vlr", "momentum", "bp")  # those of Wang and Xu (2003)
RACE_SEEDS: Final = 5
LARGEST_LAYER: Final = 32
STARTS: Final = 3
FOLDS: Final = 5
