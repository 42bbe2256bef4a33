"""A sweep: one setting tried at several values, with all else the same."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic.fields import FieldInfo

from lmbp_gui.algorithms import registry
from lmbp_gui.core.arguments import layer_sizes
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.comparison import Candidate, Comparison, starts_setting
from lmbp_gui.training.design import Design, Layer
from lmbp_gui.training.estimate import check_fits
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

MOST_VALUES = 200


class SweepPlan(Settings):
    name: str = setting("hidden", "Setting", "The setting to vary.")
    values: tuple[str, ...] = setting(
        (), "Values", "Separated by commas. Left empty, a range around the present value is tried."
    )
    starts: int = starts_setting()


class Sweepable(NamedTuple):
    title: str
    usual: Sequence[Any]  # some may be out of range
    path: str  # for `Experiment.with_value`

    @property
    def is_general(self) -> bool:
        """As opposed to a setting of the algorithm or of an aid."""
        return not self.path.startswith(("algorithm.", "aids."))


def sweepable_settings(experiment: Experiment) -> dict[str, Sweepable]:
    """Every setting that can be swept, by the name that `--set` or its own option has."""

    def of(settings: Settings, part: str, prefix: str = "") -> dict[str, Sweepable]:
        return {
            prefix + name: Sweepable(
                info.title, _usual(info, getattr(settings, name)), f"{part}.{name}"
            )
            for name, info in type(settings).model_fields.items()
            if info.title
        }

    found = {
        "hidden": Sweepable(phrase("Hidden neurons"), (2, 4, 8, 16, "4-4", "8-8"), "design.sizes"),
        "transfer": of(Layer(), "design")["transfer"],
        "output": of(Design(), "design")["output"],
        "algorithm": Sweepable(phrase("Algorithm"), list(registry()), "algorithm"),
        **of(experiment.rules, "rules"),
        **of(experiment.algorithm, "algorithm"),
    }
    found["epochs"] = found["epochs"]._replace(usual=(3, 10, 30, 100, 300, 1000))
    if experiment.dynamics:
        del found["output"]
        own = of(experiment.dynamics, "dynamics")
        found["delays"] = own["delays"]._replace(usual=("1", "1:2", "1:4", "1:8"))
        if experiment.roles.inputs:
            found["input_delays"] = own["input_delays"]._replace(usual=("0", "0:1", "0:3", "0:7"))
    for aid in experiment.aids:
        found |= of(aid, f"aids.{aid.name}", f"{aid.name}.")
    return found | {"seed": Sweepable(phrase("Seed"), range(5), "seed")}


def _usual(info: FieldInfo, present: Any) -> Sequence[Any]:
    if get_origin(info.annotation) is Literal:
        return get_args(info.annotation)
    if isinstance(present, bool):
        return False, True
    if isinstance(present, tuple):
        return ()
    if isinstance(present, Settings):
        return list(registry())
    if isinstance(present, int):
        return sorted({round((present or 4) * factor) for factor in (0.25, 0.5, 1, 2, 4, 8)})
    if present and 0.5 <= present < 1:  # a share, such as momentum
        return sorted({0.3, 0.5, 0.7, 0.9, 0.95, 0.99, present})
    if present and 1 < present < 100:  # a factor
        return [present * factor for factor in (0.3, 0.5, 1, 2, 5)]
    return [(present or 0.01) * 10.0**power for power in range(-2, 4)]


def usual_values(setup: Setup, name: str) -> list[str]:
    """A range around the present value, within what the setting allows."""
    values = []
    for value in _sweepable(setup.experiment, name).usual:
        text = f"{value:g}" if isinstance(value, float) else str(value)
        with suppress(UserError):
            if (
                _with(setup, name, text).design.output != "softmax"
                or setup.dataset.encoding.classes
            ):
                values.append(text)
    return values


def _sweepable(experiment: Experiment, name: str) -> Sweepable:
    if name not in (known := sweepable_settings(experiment)):
        raise UserError(
            tr(
                "With {algorithm}, there is no setting called “{name}” to sweep. Choose from: "
                "{known}.",
                algorithm=experiment.algorithm.name,
                name=name,
                known=", ".join(known),
            )
        )
    return known[name]


def _with(setup: Setup, name: str, text: str) -> Experiment:
    value = layer_sizes(text) if name == "hidden" else text
    experiment = setup.experiment.with_value(_sweepable(setup.experiment, name).path, value)
    owner, _, setting = name.partition(".")
    if aid := setting and experiment.aid(owner):
        aid.check_in_use(setting)
    experiment.check_aids()
    return experiment


class Sweep(Comparison):
    def __init__(self, setup: Setup, plan: SweepPlan) -> None:
        super().__init__(setup, plan.starts)
        self.plan, self.subject = plan, tr(_sweepable(setup.experiment, plan.name).title)
        values = dict.fromkeys(plan.values or usual_values(self.setup, plan.name))
        if len(values) > MOST_VALUES:
            raise UserError(tr("A sweep takes at most {most} values.", most=MOST_VALUES))
        for text in values:
            varied = self.setup.varied(_with(self.setup, plan.name, text))
            check_fits(varied.problems()["train"], varied.experiment.algorithm)
            weights = varied.network.weight_count
            self.candidates.append(Candidate(text, _plain(text), varied.experiment, weights))

    def applied_to(self, setup: Setup, candidate: Candidate) -> Experiment:
        return _with(setup, self.plan.name, candidate.label)

    def to_json(self) -> dict[str, Any]:
        return {"setting": self.plan.name} | self._json("values", "value")

    def _carry_out(self, pool: Jobs[Setup]) -> None:
        for _ in self._train(pool, self.candidates):
            pass

    def _choose(self, candidates: Sequence[Candidate]) -> Candidate:
        # A tie is no reason to change anything.
        return min(candidates, key=lambda c: (c.error(), c.experiment != self.setup.experiment))

    def _sentence(self, choice: Candidate) -> str:
        return tr(
            "{name} = {value} has the lowest validation error.",
            name=self.plan.name,
            value=choice.label,
        )


def _plain(text: str) -> object:
    """The number that the text spells, if it does."""
    with suppress(ValueError):
        return int(text) if text.isdecimal() else float(text)
    return text
