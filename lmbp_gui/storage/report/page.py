"""A report as one HTML file, with no scripts and nothing to fetch."""

from datetime import date
from importlib.resources import files

import lmbp_gui.storage.report.findings as findings
import lmbp_gui.storage.report.method as method
import lmbp_gui.storage.report.series as series
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.storage.report.markup import Markup, tag
from lmbp_gui.training.judging import importance, judge
from lmbp_gui.training.run import Run
from lmbp_gui.training.trained import TrainedModel

REPORT = OutputKind.marked(
    phrase("report"),
    rb"<!doctype html>\n",
    rb"<footer>[^<]*LMBP Studio[^<]*</footer></body></html>\n",
)
_META = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
)


def write_report(
    result: Run | TrainedModel,
    path: PathLike,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> None:
    """One web page with the verdict, scores, charts and settings, of a run or of Auto-fit."""
    trained = result.trained if isinstance(result, Run) else result
    if (setup := trained.setup) is None:
        raise UserError(tr("A report needs the table that the model was trained on"))
    model = trained.model
    judgement = judge(trained, progress=progress)
    title = tr("A model of {targets}", targets=", ".join(model.target_names[:5]))
    title += ", …" if len(model.target_names) > 5 else ""
    generated = tr("generated data") if setup.table.generated else ""
    about = filter(None, (setup.table.name, generated, trained.title, date.today().isoformat()))
    sections = (
        findings.verdict(judgement),
        findings.checks(judgement),
        *(series.sections(judgement) if judgement.baselines else findings.fits(judgement)),
        *method.training(trained),
        findings.score_table(judgement),
        None
        if judgement.baselines
        else findings.influence(importance(model, setup.dataset, progress)),
        method.columns(trained),
        method.settings(trained, setup) if "train" in setup.dataset.parts else None,
    )
    style = Markup(files(__package__).joinpath("style.css").read_text("utf-8"))
    body = tag(
        "body",
        tag("header", tag("h1", title), tag("p", " · ".join(about))),
        tag("main", *sections),
        tag("footer", tr("Made with LMBP Studio.")),
    )
    page = tag("html", tag("head", _META, tag("title", title), tag("style", style)), body)
    with replacing(path, REPORT, overwrite) as file:
        file.write(f"<!doctype html>\n{page}\n".encode())
