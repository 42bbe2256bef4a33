"""Who races, and by what rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from lmbp_gui.algorithms import AnyAlgorithm, algorithm
from lmbp_gui.core import defaults
from lmbp_gui.core.arguments import layer_sizes, layers_text
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.table import Table
from lmbp_gui.training.examples import example
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.rules import MOST_EPOCHS

FEWEST_RACERS, MOST_RACERS = 2, 8
MOST_SEEDS = 1000
_INITIALS = 4  # a name this short is taken for initials


class Racer(Settings):
    """An algorithm, on the experiment's network unless `hidden` or `transfer` says otherwise."""

    algorithm: AnyAlgorithm
    hidden: tuple[int, ...] | None = None
    transfer: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Racer":
        """From `lm`, or with settings as in `lm:mu=1:hidden=8-4`."""
        name, *pairs = text.split(":")
        settings: dict[str, Any] = {}
        for pair in pairs:
            key, equals, value = pair.partition("=")
            if not equals:
                raise UserError(
                    tr("A racer looks like lm or lm:mu=1:hidden=8-4, not “{text}”.", text=text)
                )
            settings[key.strip()] = value.strip()
        hidden, transfer = settings.pop("hidden", None), settings.pop("transfer", None)
        return cls.checked(
            algorithm=algorithm(name, **settings),
            hidden=layer_sizes(hidden) if hidden else None,
            transfer=transfer,
        )

    def entered(self, experiment: Experiment) -> Experiment:
        design = experiment.design
        if self.hidden not in (None, design.sizes) or self.transfer:
            sizes = design.sizes if self.hidden is None else self.hidden
            design = design.resized(sizes, self.transfer)
        return experiment.changed(algorithm=self.algorithm, design=design).suited()

    def taking(self, settings: Mapping[str, Any]) -> "Racer":
        """With each of these settings that its algorithm has, and that it has not set itself."""
        method = self.algorithm
        open_to = set(type(method).model_fields) - method.model_fields_set
        taken = {name: value for name, value in settings.items() if name in open_to}
        return self.changed(algorithm=method.changed(**taken))

    @property
    def label(self) -> str:
        """As at the command line, such as `lm mu=1`."""
        pairs = (f"{key}={_short(value)}" for key, value in self._differences.items())
        return " ".join([self.algorithm.name, *pairs])

    @property
    def title(self) -> str:
        """In the user's language."""
        return " · ".join(filter(None, (tr(self.algorithm.title), self.particulars)))

    @property
    def short_title(self) -> str:
        """Such as `LM`, for where the title has no room."""
        name = self.algorithm.name
        return name.upper() if len(name) <= _INITIALS else name.capitalize()

    @property
    def short_particulars(self) -> str:
        """Their values alone."""
        return " · ".join(tr(str(_short(value))) for value in self._differences.values())

    @property
    def particulars(self) -> str:
        titles = {key: field.title for key, field in type(self.algorithm).model_fields.items()}
        titles |= {"hidden": phrase("Neurons"), "transfer": phrase("Transfer")}
        return " · ".join(
            f"{tr(titles[key] or key)} {tr(str(_short(value)))}"
            for key, value in self._differences.items()
        )

    @property
    def _differences(self) -> dict[str, Any]:
        """From the algorithm's defaults and from the experiment's network."""
        changed = self.algorithm.model_dump(mode="json", exclude_defaults=True)
        if self.hidden is not None:
            changed["hidden"] = layers_text(self.hidden)
        if self.transfer:
            changed["transfer"] = self.transfer
        return changed


def _short(value: object) -> object:
    if isinstance(value, dict):
        return value.get("name", "…")
    return f"{value:g}" if isinstance(value, float) else value


def told_apart(names: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    unique = []
    for name in names:
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return unique


class RacePlan(Settings):
    """The experiment's own limits on epochs, time and patience do not apply in a race."""

    racers: tuple[Racer, ...] = Field(
        default_factory=lambda: tuple(map(Racer.parse, defaults.RACERS))
    )
    goal: float | None = setting(
        None,
        "Goal",
        "The finishing line, as a training error. Left empty, it is the experiment's goal, or "
        "else a short trial run finds a good fit. 0 means no finishing line.",
        ge=0,
    )
    seeds: int = setting(
        defaults.RACE_SEEDS,
        "Seeds",
        "One run proves little. Repeat the race from this many sets of starting weights.",
        ge=1,
        le=MOST_SEEDS,
    )
    tune: bool = setting(
        False,
        "Tune rates first",
        "Find each racer's best learning rate before the start, so that nobody loses to a bad "
        "setting.",
    )
    seconds: float | None = setting(
        None,
        "Time limit (s)",
        "Each racer's computing time for one seed. With no limit given, each racer gets a few "
        "seconds' worth of epochs.",
        gt=0,
        rare=True,
    )
    epochs: int | None = setting(
        None,
        "Epoch limit",
        "The same number of epochs for all. This favours racers whose epochs cost more.",
        ge=1,
        le=MOST_EPOCHS,
        rare=True,
    )
    patience: int = setting(
        0,
        "Patience",
        "Stop a racer after this many epochs without a better validation error. 0 turns this off, "
        "as it would stop slow starters first.",
        ge=0,
        rare=True,
    )

    @model_validator(mode="after")
    def _has_enough_racers(self) -> Self:
        if not FEWEST_RACERS <= len(self.racers) <= MOST_RACERS:
            raise ValueError(
                tr(
                    "A race needs {fewest} to {most} racers, not {count}.",
                    fewest=FEWEST_RACERS,
                    most=MOST_RACERS,
                    count=len(self.racers),
                )
            )
        return self


def wang_and_xu() -> tuple[Table, Experiment, RacePlan]:
    """The five-way race of Wang and Xu (2003), on the generated engine table."""
    table, experiment = example("engine")
    return table, experiment, RacePlan()
