"""The parts of a report that say how the model was made."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, get_origin

import lmbp_gui.storage.report.charts as charts
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Variable
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.storage.report.markup import Markup, card, remark, table, tag
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_MOST_CATEGORIES = 12


def training(trained: TrainedModel) -> Iterator[Markup]:
    story = [tag("p", sentence) for sentence in trained.summary]
    if (history := trained.history) is None:
        if story:
            yield card(tr("How it was made"), *story)
        return
    errors = {part: history[f"{part}_mse"] for part in PART_TITLES if f"{part}_mse" in history}
    about = tr(
        "Errors are of the scaled targets. The dashed line is the epoch kept.",
    )
    yield card(
        tr("Training"),
        charts.legend(errors),
        charts.error_curves(errors, trained.kept_epoch),
        remark(about),
    )
    yield card(tr("Why training stopped"), *story, wide=True)


def settings(trained: TrainedModel, setup: Setup) -> Markup:
    experiment, members = setup.experiment, trained.model.members
    shapes = Counter(f"{net} ({', '.join(map(tr, net.transfers))})" for net, _ in members)
    networks = (
        f"{count} × {shape}" if len(members) > 1 else shape for shape, count in shapes.items()
    )
    parts = setup.dataset.parts
    rows: list[tuple[str, object]] = [
        (tr("Network"), tag("div", *(tag("div", line) for line in networks))),
        (tr("Weights"), f"{sum(network.weight_count for network, _ in members):,}"),
        *(
            (tr("{part} rows", part=tr(PART_TITLES[part])), f"{len(samples.rows):,}")
            for part, samples in parts.items()
        ),
        *_titled(experiment.roles),
        *_titled(experiment),
    ]
    if (history := trained.history) is not None:
        rows.append((tr("Algorithm"), tr(experiment.algorithm.title)))
        rows += [*_titled(experiment.algorithm), *_titled(experiment.rules)]
        for aid in experiment.aids:
            its = ", ".join(f"{title} {value}" for title, value in _titled(aid))
            rows.append((tr(aid.title), its or tr("on")))
        if frozen := experiment.design.frozen:
            rows.append((tr("Frozen weights"), len(frozen)))
        if experiment.design.start is not None:
            rows.append((tr("Starting weights"), tr("given")))
        if any(event.kind == "change" for event in history.events):
            rows.append((tr("Changes"), tr("Settings changed during the run; these are the last.")))
        seconds = history["seconds"][-1]
        spent = tr(
            "{epochs:,} epochs in {seconds:.3g} s", epochs=history.count - 1, seconds=seconds
        )
        rows.append((tr("Trained for"), spent))
    facts = (tag("div", tag("dt", name), tag("dd", value)) for name, value in rows)
    return card(tr("Settings"), tag("dl", *facts), wide=True)


def columns(trained: TrainedModel) -> Markup:
    encoding = trained.model.encoding
    rows = [
        (variable.name, role, _range(variable))
        for role, variables in ((tr("target"), encoding.targets), (tr("input"), encoding.inputs))
        for variable in variables
    ]
    return card(
        tr("Columns"),
        table((tr("Name"), tr("Role"), tr("Training range")), rows),
        remark(tr("Predictions outside the training range are guesses.")),
    )


def _titled(settings: Settings) -> Iterator[tuple[str, str]]:
    """The settings that a form would show, where they have a value."""
    for name, field in type(settings).model_fields.items():
        value = getattr(settings, name)
        if field.title and isinstance(value, bool):
            yield tr(field.title), tr("on") if value else tr("off")
        elif field.title and isinstance(value, str) and get_origin(field.annotation) is Literal:
            yield tr(field.title), tr(value)
        elif field.title and isinstance(value, int | float | str):
            yield tr(field.title), f"{value:g}" if isinstance(value, float) else str(value)


def _range(variable: Variable) -> str:
    if not variable.categories:
        return tr("{low:.6g} to {high:.6g}", low=variable.low, high=variable.high)
    more = ", …" if variable.width > _MOST_CATEGORIES else ""
    return ", ".join(variable.categories[:_MOST_CATEGORIES]) + more
