"""The parts of a report that say how the model was made."""

from collections.abc import Iterator

import lmbp_gui.storage.report.charts as charts
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.data.variable import Variable
from lmbp_gui.storage.methods import methods, titled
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
    experiment, parts = setup.experiment, setup.dataset.parts
    rows: list[tuple[str, object]] = [
        (tr("Network"), tag("div", *(tag("div", line) for line in trained.networks))),
        (tr("Weights"), f"{trained.model.weight_count:,}"),
        *(
            (tr("{part} rows", part=tr(PART_TITLES[part])), f"{len(samples.rows):,}")
            for part, samples in parts.items()
        ),
        *titled(experiment.roles),
        *titled(experiment),
    ]
    if trained.by_its_settings:
        rows.append((tr("Algorithm"), tr(experiment.algorithm.title)))
        rows += titled(experiment.algorithm)
        if trained.maker != "race":
            rows += titled(experiment.rules)
        for aid in experiment.aids:
            its = ", ".join(f"{title} {value}" for title, value in titled(aid))
            rows.append((tr(aid.title), its or tr("on")))
        if frozen := experiment.design.frozen:
            rows.append((tr("Frozen weights"), len(frozen)))
        if experiment.design.start is not None:
            rows.append((tr("Starting weights"), tr("given")))
    if (history := trained.history) is not None:
        if any(event.kind == "change" for event in history.events):
            rows.append((tr("Changes"), tr("Settings changed during the run; these are the last.")))
        seconds = history["seconds"][-1]
        spent = tr(
            "{epochs:,} epochs in {seconds:.3g} s", epochs=history.count - 1, seconds=seconds
        )
        rows.append((tr("Trained for"), spent))
    facts = (tag("div", tag("dt", name), tag("dd", value)) for name, value in rows)
    paragraph = card(tr("Methods"), tag("p", methods(trained)), wide=True)
    return Markup(paragraph + card(tr("Settings"), tag("dl", *facts), wide=True))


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


def _range(variable: Variable) -> str:
    if not variable.categories:
        return tr("{low:.6g} to {high:.6g}", low=variable.low, high=variable.high)
    more = ", …" if variable.width > _MOST_CATEGORIES else ""
    return ", ".join(variable.categories[:_MOST_CATEGORIES]) + more
