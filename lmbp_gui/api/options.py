"""Every option, once. The library, the commands, the estimators and their help come from here.

It imports nothing heavy, so that help appears at once.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Protocol, TypedDict, Union

from lmbp_gui.core import defaults
from lmbp_gui.files.atomic import PathLike

if TYPE_CHECKING:
    from lmbp_gui.algorithms import Algorithm

COLUMNS = "Columns and rows"
SHAPING = "Shaping the data (the file stays as it is)"
TRAINING = "Network and training"
DYNAMICS = "Delays, for series and dynamic systems"
OUTPUT = "Output"
READING = "Reading the file (worked out from the file unless given)"
STUDY = "This command"


class Option(NamedTuple):
    group: str
    metavar: str | None
    help: str
    field: str = ""  # its path for `Experiment.with_value`, where it sets just that
    default: Any = None  # to tell of; an option that is not given changes nothing
    # How several values are typed: by repeating the flag, or with commas between them.
    many: Literal["repeat", "commas"] | None = None
    offered: bool = True  # if not, it is taken only to be refused with advice

    @property
    def full_help(self) -> str:
        shown = self.default if isinstance(self.default, tuple) else (self.default,)
        words = (f"{each:g}" if isinstance(each, float) else str(each) for each in shown)
        return self.help if self.default is None else f"{self.help} Default: {','.join(words)}."


class Alias(NamedTuple):
    """Another name in Python for an option."""

    name: str


Columns = str | int | Sequence[str | int]
Pairs = Mapping[Any, Any] | str | Sequence[str]  # a mapping, or texts of the form NAME=VALUE
Numbers = float | str | Sequence[float]
Steps = int | str | Sequence[int] | None  # numbers, or text such as "1:4,12"
Aids = str | Sequence[Any] | Mapping[str, Mapping[str, Any]]  # names or aids, or with settings


class Frame(Protocol):
    """A data frame, or a Table."""

    @property
    def columns(self) -> Any: ...


TableSource = PathLike | Frame | Mapping[Any, Any]


def _repeated(group: str, metavar: str, help: str) -> Option:
    return Option(group, metavar, help, many="repeat")


class ReadingOptions(TypedDict, total=False):
    encoding: Annotated[str | None, Option(READING, "NAME", "Such as utf-8, cp1252 or gbk.")]
    separator: Annotated[
        str | None, Option(READING, "CHAR", "One character, or tab, space, comma or semicolon.")
    ]
    decimal: Annotated[str | None, Option(READING, "MARK", "The decimal mark: point or comma.")]
    header: Annotated[
        int | None, Option(READING, "LINE", "The line that holds the names, or 0 for none.")
    ]
    sheet: Annotated[
        str | int | None,
        Option(READING, "SHEET", "A sheet, or one of a file's tables, by name or position."),
    ]
    variable: Annotated[
        str | Sequence[str],
        _repeated(READING, "NAME", "A .mat file's variable, or a table's column, to read."),
    ]
    transpose: Annotated[bool | None, Option(READING, None, "Each column of the file is a sample.")]
    beside: Annotated[
        PathLike | None, Option(READING, "FILE", "A file whose columns are added, row by row.")
    ]
    missing: Annotated[
        str | float | Sequence[str | float],
        _repeated(READING, "MARK", "A word or number that stands for a gap, such as -999."),
    ]
    missing_in: Annotated[
        Pairs, _repeated(READING, "COLUMN=MARK", "A mark that stands for a gap in one column.")
    ]
    not_missing: Annotated[
        str | Sequence[str], _repeated(READING, "WORD", "A word such as NA that is a label.")
    ]
    kind: Annotated[
        Pairs, _repeated(READING, "COLUMN=KIND", "A column's kind: number, category, date or text.")
    ]
    skip_uneven: Annotated[
        bool, Option(READING, None, "Leave out rows that have too few or too many cells.")
    ]


class ShapingOptions(ReadingOptions, total=False):
    """They are applied in this order."""

    reload: Annotated[
        TableSource | None,
        Option(SHAPING, "FILE", "A newer version of a project's table. The settings are kept."),
    ]
    add_rows: Annotated[
        TableSource | None, Option(SHAPING, "FILE", "A second table, whose rows are added.")
    ]
    rename: Annotated[
        Pairs, _repeated(SHAPING, "OLD=NEW", "A new name for a column, which other options use.")
    ]
    correct: Annotated[
        Pairs, _repeated(SHAPING, "LINE:COLUMN=VALUE", "A cell's right value, as in 12:age=28.")
    ]
    derive: Annotated[
        Pairs, _repeated(SHAPING, "NAME=FORMULA", 'A formula column, as in "ratio=water/cement".')
    ]
    transform: Annotated[
        Pairs, _repeated(SHAPING, "COLUMN=SCALE", "A column's scale: log, sqrt, logit or none.")
    ]
    exclude: Annotated[
        str | int | Sequence[str | int],
        _repeated(SHAPING, "ROWS", 'Lines to leave out, as in 12,40-45, or a condition: "age>90".'),
    ]


class ColumnOptions(ShapingOptions, total=False):
    """What is to be learnt from what."""

    target: Annotated[
        Columns,
        _repeated(COLUMNS, "COLUMN", "What to predict, by name or position. Default: the last."),
    ]
    ignore: Annotated[Columns, _repeated(COLUMNS, "COLUMN", "A column to leave out.")]
    input: Annotated[
        Columns,
        _repeated(COLUMNS, "COLUMN", "A column to use though it is left out, or taken for a leak."),
    ]
    task: Annotated[
        Literal["fit", "classify"] | None,
        Option(COLUMNS, "TASK", "Default: fit numbers, classify words."),
    ]
    missing_inputs: Annotated[
        Literal["fill", "drop"] | None,
        Option(
            COLUMNS,
            "HOW",
            "Fill gaps from the training rows, or drop their rows.",
            "roles.missing_inputs",
            "fill",
        ),
    ]
    wild_cells: Annotated[
        Literal["drop", "keep"] | None,
        Option(
            COLUMNS,
            "HOW",
            "Leave out the few cells that lie far beyond all others, or keep them.",
            "roles.wild_cells",
            "drop",
        ),
    ]


class DataOptions(ColumnOptions, total=False):
    """All but the network and its training."""

    split: Annotated[
        Numbers | None,
        Option(
            COLUMNS,
            "A,B,C",
            "Per cent of rows for training, validation and test.",
            "split.shares",
            defaults.SPLIT,
            "commas",
        ),
    ]
    split_by: Annotated[
        str | None,
        Option(
            COLUMNS,
            "HOW",
            "auto follows the table. Or random, time (the last rows), group=COLUMN, or "
            "column=COLUMN for labels such as train and test.",
            "split.method",
            "auto",
        ),
    ]
    split_seed: Annotated[
        int | None,
        Option(COLUMNS, "N", "Decides which rows are drawn.", "split.seed", defaults.SEED),
    ]
    test: Annotated[
        TableSource | None,
        Option(COLUMNS, "FILE", "A second table, all of whose rows are the test."),
    ]
    bounded: Annotated[
        bool | None,
        Option(
            COLUMNS,
            None,
            "Never predict beyond a bound that a target piles up against (the default).",
            "bounded",
        ),
    ]
    horizon: Annotated[
        int | None,
        Option(DYNAMICS, "N", "Train and score this many steps ahead. Default: in a free run."),
    ]
    season: Annotated[
        int | None, Option(DYNAMICS, "N", "The steps after which a pattern repeats, such as 12.")
    ]
    time: Annotated[
        Columns, _repeated(DYNAMICS, "COLUMN", "The column of times. Default: the likeliest.")
    ]
    group: Annotated[
        str | int | None, Option(DYNAMICS, "COLUMN", "The column that tells several records apart.")
    ]
    seed: Annotated[
        int | None, Option(TRAINING, "N", "Decides the starting weights.", "seed", defaults.SEED)
    ]
    jobs: Annotated[int | None, Option(TRAINING, "N", "How many cores to use. Default: all.")]


class RunOptions(DataOptions, total=False):
    """All that decides a run. They are applied in this order."""

    delays: Annotated[
        Steps, Option(DYNAMICS, "1:4", "Which earlier values of the targets to feed back, or none.")
    ]
    input_delays: Annotated[
        Steps,
        Option(DYNAMICS, "0:3", "Which values of the inputs to feed; 0 is the present one."),
    ]
    one_step: Annotated[
        bool, Option(DYNAMICS, None, "Train on measured earlier values, not on the simulation.")
    ]
    trend: Annotated[bool, Option(DYNAMICS, None, "Feed the time itself.")]
    calendar: Annotated[
        bool, Option(DYNAMICS, None, "Feed the time of day, day of the week and time of year.")
    ]
    hidden: Annotated[
        int | str | Sequence[int] | None,
        Option(
            TRAINING,
            "9,15",
            "Neurons in each hidden layer, or 0 for no layer.",
            "design.sizes",
            defaults.NEURONS,
            "commas",
        ),
    ]
    transfer: Annotated[
        str | None,
        Option(
            TRAINING,
            "NAME",
            "Of the hidden layers: tanh, logistic, linear, relu, gaussian or square.",
            "design.transfer",
            defaults.TRANSFER,
        ),
    ]
    output: Annotated[
        str | None,
        Option(
            TRAINING,
            "NAME",
            "Any transfer. Default: linear for numbers, and softmax for classes.",
            "design.output",
        ),
    ]
    loss: Annotated[
        Literal["squared", "huber"] | None,
        Option(TRAINING, "NAME", "huber gives large errors less pull.", "loss", "squared"),
    ]
    algorithm: Annotated[
        Union[str, "Algorithm", None],
        Option(
            TRAINING, "NAME", "One that `lmbp algorithms` lists.", "algorithm", defaults.ALGORITHM
        ),
    ]
    set: Annotated[
        Pairs,
        _repeated(
            TRAINING,
            "NAME=VALUE",
            "A setting of the algorithm or of an aid, such as mu=0.1 or jitter.size=0.1.",
        ),
    ]
    settings: Annotated[Pairs, Alias("set")]
    aid: Annotated[Aids, _repeated(TRAINING, "NAME", "One that `lmbp aids` lists.")]
    aids: Annotated[Aids, Alias("aid")]
    epochs: Annotated[
        int | None, Option(TRAINING, "N", "The most epochs.", "rules.epochs", defaults.EPOCHS)
    ]
    goal: Annotated[
        float | None,
        Option(TRAINING, "MSE", "Stop at this mean squared error of scaled targets.", "rules.goal"),
    ]
    patience: Annotated[
        int | None,
        Option(
            TRAINING,
            "N",
            "Epochs to wait for a better validation error; 0 is off.",
            "rules.patience",
            defaults.PATIENCE,
        ),
    ]
    seconds: Annotated[
        float | None, Option(TRAINING, "S", "A limit on computing time.", "rules.seconds")
    ]
    frozen: Annotated[
        int | str | Sequence[int] | None,
        Option(
            TRAINING,
            "0,3",
            "Weights to hold still, numbered from 0: W1 by rows, b1, W2 and so on.",
            "design.frozen",
            many="commas",
        ),
    ]
    start: Annotated[
        Numbers | None,
        Option(
            TRAINING, "W,W,...", "Starting weights, in that order.", "design.start", many="commas"
        ),
    ]
    scale: Annotated[
        bool | None,
        Option(
            TRAINING,
            None,
            "Map numbers onto -1 to 1 (the default). Turn it off to follow a textbook.",
            "scale",
        ),
    ]


ModelOut = Annotated[
    PathLike | None, Option(OUTPUT, "MODEL.lmbp", "Save the model, which holds none of the rows.")
]
ProjectOut = Annotated[
    PathLike | None,
    Option(OUTPUT, "PROJECT.lmbp", "Save the model with the table, settings and history."),
]
ReportOut = Annotated[
    PathLike | None, Option(OUTPUT, "FILE.html", "Write a report, with plots, as one file.")
]
Overwrite = Annotated[
    bool, Option(OUTPUT, None, "Replace a file that is not an earlier output of the same kind.")
]
Refit = Annotated[
    bool,
    Option(
        OUTPUT, None, "Train on all the rows before the model is written. Scores stay as tested."
    ),
]


MostWeights = Annotated[
    int | None, Option(TRAINING, "N", "The most weights for Auto-fit's model, for a small machine.")
]


class TrainOptions(RunOptions, total=False):
    out: ModelOut
    refit: Refit
    project: ProjectOut
    history: Annotated[
        PathLike | None, Option(OUTPUT, "FILE.csv", "Write each epoch's errors and figures.")
    ]
    report: ReportOut
    overwrite: Overwrite


class AutoOptions(DataOptions, total=False):
    seconds: Annotated[
        float | None, Option(TRAINING, "S", "The time budget.", default=defaults.AUTO_SECONDS)
    ]
    dynamic: Annotated[
        bool, Option(DYNAMICS, None, "Use earlier values. It picks the delays and the dead times.")
    ]
    aid: Annotated[Aids, _repeated(TRAINING, "NAME", "To weigh rows: balance or row-weights.")]
    set: Annotated[
        Pairs, _repeated(TRAINING, "NAME=VALUE", "Its setting, such as row-weights.column=count.")
    ]
    most_weights: MostWeights
    recipe: Annotated[
        PathLike | None,
        Option(TRAINING, "MODEL.lmbp", "Make this Auto-fit model again, with no search or clock."),
    ]
    out: ModelOut
    refit: Refit
    project: ProjectOut
    report: ReportOut
    overwrite: Overwrite


class StudyOptions(RunOptions, total=False):
    cluster: Annotated[
        str | None, Option(TRAINING, "tcp://HOST:PORT", "Send the runs to this Dask scheduler.")
    ]
    out: ModelOut
    refit: Refit
    overwrite: Overwrite


Racers = Annotated[
    str | Sequence[Any] | None,
    Option(
        STUDY,
        "lm,cg,bp",
        "Two to eight racers, each with any settings, as in lm:mu=1:hidden=8-4.",
        default=defaults.RACERS,
    ),
]
Folds = Annotated[
    int, Option(STUDY, "N", "How many parts to cut the rows into.", default=defaults.FOLDS)
]


_REFUSED = Option(STUDY, None, "", offered=False)


class RaceOptions(StudyOptions, total=False):
    algorithm: Annotated[Union[str, "Algorithm", None], _REFUSED]
    seeds: Annotated[
        int | None,
        Option(
            STUDY,
            "N",
            "Repeat from this many sets of starting weights.",
            default=defaults.RACE_SEEDS,
        ),
    ]
    tune: Annotated[bool, Option(STUDY, None, "First find each racer's best learning rate.")]


class FoldOptions(StudyOptions, total=False):
    auto: Annotated[
        float | None, Option(STUDY, "S", "Check Auto-fit, with this much time for each fold.")
    ]
    most_weights: MostWeights


class SweepOptions(StudyOptions, total=False):
    starts: Annotated[
        int | None,
        Option(STUDY, "N", "Sets of starting weights for each candidate.", default=defaults.STARTS),
    ]


class SearchOptions(SweepOptions, total=False):
    hidden: Annotated[int | str | Sequence[int] | None, _REFUSED]
    largest: Annotated[
        int | None,
        Option(STUDY, "N", "The most neurons in a layer.", default=defaults.LARGEST_LAYER),
    ]


def declared(options: type) -> dict[str, Option]:
    """One of these classes as a table, by name."""
    notes = {name: hint.__metadata__[0] for name, hint in options.__annotations__.items()}
    return {name: note for name, note in notes.items() if isinstance(note, Option)}
