"""Which rows of a generated example were drawn."""

from lmbp_gui.core.settings import Settings, setting

FEWEST_ROWS, MOST_ROWS = 10, 100_000


class Sample(Settings):
    """The same sample of an example always has the same rows."""

    rows: int = setting(200, "Rows", "How many rows are generated.", ge=FEWEST_ROWS, le=MOST_ROWS)
    noise: float = setting(
        0.0,
        "Noise",
        "The standard deviation of the noise. For the engine, a multiple of each sensor's own.",
        ge=0,
        le=100,
    )
    seed: int = setting(0, "Sample number", "Each number gives other rows of the same kind.", ge=0)
