"""A paragraph for a paper, from which someone with the table could repeat the fit."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_origin

from lmbp_gui import __version__
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import delays_text
from lmbp_gui.data.dynamics.settings import Dynamics
from lmbp_gui.data.shaped import sentences
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.data.wild_cells import screened
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.metrics import SCORE_TITLES, score_text
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_MOST_NAMES = 50


def methods(result: Run | TrainedModel) -> str:
    """A paragraph on the rows, the network, the training and the score of a run or a kept model."""
    trained = result.trained if isinstance(result, Run) else result
    if (setup := trained.setup) is None or "train" not in setup.dataset.parts:
        unknown = tr("The model came from a file, which does not say how it was trained.")
        return " ".join([_network(trained), unknown])
    making = _training if trained.by_its_settings else _auto_fit
    parts = (
        _rows(trained, setup),
        _split(setup),
        _scaling(setup),
        making(trained, setup),
        _scores(trained),
    )
    ending = tr("The software was LMBP Studio {version}.", version=__version__)
    return " ".join([*(sentence for part in parts for sentence in part), ending])


def titled(settings: Settings) -> Iterator[tuple[str, str]]:
    """The settings that a form would show, where they have a value."""
    for name, field in type(settings).model_fields.items():
        value = getattr(settings, name)
        if field.title and isinstance(value, bool):
            yield tr(field.title), tr("on") if value else tr("off")
        elif field.title and isinstance(value, str) and get_origin(field.annotation) is Literal:
            yield tr(field.title), tr(value)
        elif field.title and isinstance(value, int | float | str):
            yield tr(field.title), _exact(value) if isinstance(value, float) else str(value)


def _exact(number: float) -> str:
    return short if float(short := f"{number:g}") == number else repr(number)


def _rows(trained: TrainedModel, setup: Setup) -> Iterator[str]:
    table, roles = setup.table, setup.experiment.roles
    facts = {"name": table.name or tr("a table"), "rows": len(table.own_rows) - table.added}
    if table.generated:
        yield tr("The data were {rows:,} generated rows ({name}).", **facts)
        if table.sample:
            yield tr("They were drawn with {settings}.", settings=_listed(table.sample))
    else:
        yield tr("The data were the {rows:,} rows of {name}.", **facts)
    if table.added:
        first = table.line(len(table.own_rows) - table.added)
        yield tr(
            "Rows were added from line {first} on ({count:,}).", count=table.added, first=first
        )
    yield from sentences(table.shaping)
    columns = {"targets": _names(roles.targets), "inputs": _names(roles.inputs)}
    if dynamics := setup.experiment.dynamics:
        if isinstance(model := trained.model, DynamicModel):  # Auto-fit picks its own delays
            loop = model.loop
            dynamics = dynamics.changed(delays=loop.delays, input_delays=loop.input_delays)
        yield from _delays(dynamics, **columns)
    elif roles.task == "fit":
        yield tr("The model predicts {targets} from {inputs}.", **columns)
    else:
        yield tr("The model predicts the class, {targets}, from {inputs}.", **columns)
    cleaned = screened(table, roles).table
    gaps = [
        sum(its.column(n).missing.sum() for n in roles.inputs + roles.targets)
        for its in (table, cleaned)
    ]
    if wild := gaps[1] - gaps[0]:
        yield tr("Cells far beyond all others counted as missing ({count:,}).", count=wild)
    used = setup.all_rows["train"]
    if len(used) < table.rows:
        yield tr("In all, {count:,} rows were not used.", count=table.rows - len(used))
    if any(cleaned.column(name).missing[used].any() for name in roles.inputs):
        yield tr("A missing input was given its mean in the training rows.")


def _delays(dynamics: Dynamics, targets: str, inputs: str) -> Iterator[str]:
    delays = delays_text(dynamics.delays) or tr("none")
    yield tr(
        "The model predicts {targets} over time, fed back at delays {delays}.",
        targets=targets,
        delays=delays,
    )
    if inputs:
        delays = delays_text(dynamics.input_delays) or tr("none")
        yield tr("It is fed {inputs} at delays {delays}.", inputs=inputs, delays=delays)
    if keys := [*dynamics.time, *filter(None, [dynamics.group])]:
        yield tr("The rows were put in order by {names}.", names=_names(keys))
    yield tr("Its settings for time were: {settings}.", settings=_listed(dynamics))


def _split(setup: Setup) -> Iterator[str]:
    usable, split = setup.usable, setup.experiment.split
    if len(setup.division) == 1:
        yield tr("Every usable row was trained on.")
        return
    if usable.by == "file":
        way = tr("by file, with those of {name} for test", name=setup.table.test_name)
    elif usable.by == "column":
        way = tr("by the labels in {name}", name=usable.column)
    elif usable.in_time:
        way = tr("in time order, with the last for test")
    elif usable.by == "group":
        way = tr("at random by whole groups of {name}", name=usable.column)
    elif usable.groups is not None:
        way = tr("at random, with repeats kept together")
    else:
        way = tr("at random")
    yield tr(
        "The rows were split {way} (shares {shares}, split seed {seed}): {counts}.",
        way=way,
        shares=f"{split.train:.12g}/{split.validation:.12g}/{split.test:.12g}",
        seed=split.seed,
        counts=", ".join(
            f"{tr(PART_TITLES[part]).lower()} {len(rows):,}"
            for part, rows in setup.division.items()
        ),
    )


def _scaling(setup: Setup) -> Iterator[str]:
    experiment, encoding = setup.experiment, setup.dataset.encoding
    if not experiment.scale:
        yield tr("The columns were not mapped onto a common range.")
    else:
        yield tr("Each input was mapped from its range in the training rows onto −1 to 1.")
        if not encoding.classes:
            low, high = (f"{end:g}".replace("-", "−") for end in experiment.target_range)
            yield tr("Each target was mapped likewise onto {low} to {high}.", low=low, high=high)
    if words := [variable.name for variable in encoding.inputs if variable.categories]:
        yield tr("Each category of {names} was an input of its own.", names=_names(words))
    for target in encoding.targets:
        for bound in {target.floor, target.ceiling} - {None}:
            yield tr("Predictions of {name} stop at {bound:g}.", name=target.name, bound=bound)


def _network(trained: TrainedModel) -> str:
    facts = {"networks": "; ".join(trained.networks), "weights": trained.model.weight_count}
    if len(trained.model.members) > 1:
        return tr("The networks were {networks}, with {weights:,} weights in all.", **facts)
    if isinstance(trained.model, DynamicModel):
        return tr("The network, with delays, was {networks}, with {weights:,} weights.", **facts)
    return tr("The feed-forward network was {networks}, with {weights:,} weights.", **facts)


def _training(trained: TrainedModel, setup: Setup) -> Iterator[str]:
    experiment, design = setup.experiment, setup.experiment.design
    yield _network(trained)
    if experiment.dynamics:
        yield tr(
            "They started from the least-squares linear model, with seed {seed}.",
            seed=experiment.seed,
        )
    elif design.start is None:
        yield tr("They started by the Nguyen-Widrow rule, with seed {seed}.", seed=experiment.seed)
    else:
        yield tr("They started from given values, which the saved project holds.")
    if design.frozen:
        yield tr("Of these, {count:,} were frozen.", count=len(design.frozen))
    losses = {"squared": tr("squared error"), "huber": tr("Huber loss")}
    yield tr(
        "The {loss} was minimised by {algorithm}.",
        loss=tr("cross-entropy") if design.output == "softmax" else losses[experiment.loss],
        algorithm=_with_settings(experiment.algorithm.title, experiment.algorithm),
    )
    yield from _aids(setup)
    if trained.maker == "race":  # which has stop rules of its own
        yield tr("It was trained for {epochs:,} epochs.", epochs=trained.kept_epoch)
    else:
        yield tr("The stop rules were: {rules}.", rules=_listed(experiment.rules))
    events = trained.history.events if trained.history is not None else []
    if changes := [f"{event.epoch}: {event.text}" for event in events if event.kind == "change"]:
        yield tr(
            "These are the last settings, after changes at epoch {changes}.",
            changes="; ".join(changes),
        )
    yield from trained.summary
    if trained.kept_epoch != trained.epochs_run and trained.stop_code != "validation":
        yield tr("The model has the weights of epoch {epoch:,}.", epoch=trained.kept_epoch)


def _auto_fit(trained: TrainedModel, setup: Setup) -> Iterator[str]:
    if trained.auto_seconds:
        yield tr(
            "Auto-fit chose the networks in {seconds:g} s, with seed {seed}, and trained on the "
            "validation rows too. How many it tries depends on the computer's speed.",
            seconds=trained.auto_seconds,
            seed=setup.experiment.seed,
        )
    if trained.model.recipe:
        yield tr("The model holds a recipe that makes it again on a computer of any speed.")
    yield from trained.summary or [_network(trained)]
    yield from _aids(setup)


def _aids(setup: Setup) -> Iterator[str]:
    if aids := [_with_settings(aid.title, aid) for aid in setup.experiment.aids]:
        yield tr("The training aids were: {aids}.", aids="; ".join(aids))


def _scores(trained: TrainedModel) -> Iterator[str]:
    part, found = list(trained.metrics.items())[-1]

    def figures(its: dict[str, float], *keys: str) -> str:
        return ", ".join(f"{tr(SCORE_TITLES[key])} {score_text(key, its[key])}" for key in keys)

    if "accuracy" in found:
        each = [figures(found, "accuracy", "balanced_accuracy")]
    else:
        targets = list(found["targets"].items())[:_MOST_NAMES]
        each = [f"{figures(its, 'r2', 'rmse', 'mae')} ({name})" for name, its in targets]
    yield tr(
        "The scores on the {rows:,} {part} rows were {scores}.",
        rows=found["rows"],
        part=tr(PART_TITLES[part]).lower(),
        scores="; ".join(each),
    )


def _with_settings(title: str, settings: Settings) -> str:
    return f"{tr(title)} ({listed})" if (listed := _listed(settings)) else tr(title)


def _listed(settings: Settings) -> str:
    return ", ".join(f"{title} = {value}" for title, value in titled(settings))


def _names(names: Sequence[str]) -> str:
    shown, more = ", ".join(names[:_MOST_NAMES]), len(names) - _MOST_NAMES
    return tr("{names} and {count:,} more", names=shown, count=more) if more > 0 else shown
