"""An epoch of a tiny network with every number written out, and the same as one web page."""

import html
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.text import tr
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.teaching.excerpt import Limits
from lmbp_gui.training.teaching.notation import WeightName, mathml, number, written
from lmbp_gui.training.teaching.stages import Matrix, MatrixSide, Stage, Trace
from lmbp_gui.training.teaching.trace import check_has_no_delays, trace_epoch
from lmbp_gui.training.trainer import Trainer

MOST_WEIGHTS, _MOST_FOR_TWO_ROWS = 40, 13
_LINE_LETTERS = 62  # of a table's cells, across a printed page
_LIMITS = Limits(
    errors=48, weights=MOST_WEIGHTS, neurons=MOST_WEIGHTS, tries=40, worked_rows=12, curve=0
)

_STYLE = """
:root { color-scheme: light dark; font-family: system-ui, sans-serif; line-height: 1.5 }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.2rem 0 .4rem; padding-top: 1rem; border-top: 1px solid #8884; break-after: avoid }
p { max-width: 46rem; margin: .5rem 0 }
.lines, .matrices { display: flex; flex-wrap: wrap; align-items: center; gap: .8rem 2.5rem }
.lines { align-items: baseline; margin: .8rem 0; font-size: 1.2rem }
.working div { margin: .6rem 0 0 2rem; text-indent: -2rem; line-height: 2; break-inside: avoid }
.matrices { align-items: flex-end; margin-top: .8rem }
.matrix { display: flex; align-items: center; gap: .4rem; padding: .3rem 0; overflow: auto hidden }
math { font-family: "Cambria Math", "STIX Two Math", "DejaVu Math TeX Gyre", math }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
td, th { padding: .1rem .6rem; text-align: right; white-space: nowrap }
th wbr { display: none }
th, .note { font-weight: normal; opacity: .7 }
td { background: #8882; border: 2px solid Canvas }
@media print { :root { font-size: 13px } }
@media print { td { border: 1px solid #888 } .matrix { overflow: visible; break-inside: avoid } }
"""


def worksheet(twin: Trainer) -> Trace:
    """The coming epoch worked out in numbers. It trains what it is given, so pass `run.fork()`."""
    check_has_no_delays(twin)
    network = twin.state.point.problem.network
    if network.weight_count > MOST_WEIGHTS:
        raise UserError(
            tr(
                "A worksheet writes out every number, so it takes up to {most} weights. This "
                "{network} network has {count:,}.",
                most=MOST_WEIGHTS,
                network=network,
                count=network.weight_count,
            )
        )
    rows = 2 if network.weight_count <= _MOST_FOR_TWO_ROWS else 1
    trace = trace_epoch(twin, _LIMITS._replace(written_rows=rows))
    return replace(trace, note=_about_signals(twin.setup)) if isinstance(twin, Run) else trace


def _about_signals(setup: Setup) -> str:
    encoding, sentences = setup.dataset.encoding, []
    if not encoding.is_linear:
        names = ", ".join(encoding.signal_names)
        sentences.append(tr("The inputs p are, in order: {names}.", names=names))
    if setup.experiment.scale or any(target.scale for target in encoding.targets):
        sentences.append(tr("The inputs and targets shown are the scaled ones that training sees."))
    return " ".join(sentences)


def weights_stage(trace: Trace) -> Stage:
    matrices = []
    for layer, (matrix, bias) in enumerate(trace.network.layers(trace.weights), 1):
        rows = MatrixSide(("",) * len(bias))
        matrices.append(
            Matrix(rf"\b{{W}}^{layer}", matrix, rows, MatrixSide(("",) * matrix.shape[1]))
        )
        matrices.append(Matrix(rf"\b{{b}}^{layer}", bias[:, None], rows, MatrixSide(("",))))
    text = tr(
        "A {network} network ({transfers}). The vector x lists its weights in this order, each "
        "matrix row by row. Superscripts count layers, and M is the last.",
        network=trace.network,
        transfers=", ".join(map(tr, trace.network.transfers)),
    )
    return Stage(
        "weights",
        "",
        tr("The weights"),
        (),
        text,
        matrices=tuple(replace(one, given=True) for one in matrices),
        note=trace.note,
    )


def sections(trace: Trace, digits: int = 6, blank: bool = False) -> list[Stage]:
    """The stages, numbered and with their working written, after the weights they start from."""
    stages = [weights_stage(trace), *trace.stages]
    return [
        replace(
            stage,
            title=f"{at}. {stage.title}",
            working=tuple(written(line, digits, blank) for line in stage.working),
        )
        for at, stage in enumerate(map(_emptied, stages) if blank else stages, 1)
    ]


def _emptied(stage: Stage) -> Stage:
    """Nothing is left that the student is to find, not even whether a step stands."""
    if stage.tries:
        asked = tr("Work out the step and the error that it gives. Does the step stand?")
        stage = replace(stage, title=tr("A step is tried"), text=asked)
    matrices = tuple(
        one if one.given else replace(one, values=np.zeros_like(one.values), blank=True)
        for one in stage.matrices
    )
    return replace(stage, results=(), matrices=matrices)


def weight_names(network: Network) -> list[WeightName]:
    return [WeightName.of(network, place) for place in range(network.weight_count)]


def to_html(trace: Trace, title: str, digits: int = 6, blank: bool = False) -> str:
    """A worksheet as a page that needs no other file and runs no script.

    With `blank`, it is a form to hand out: the file holds what is given, and none of the answers.
    """
    title, stages = html.escape(title), sections(trace, digits, blank)
    body = "\n".join(line for stage in stages for line in _section(stage, digits))
    if blank:
        body = f"<p>{html.escape(tr('Student:'))} {'_' * 40}</p>\n{body}"
    return (
        f'<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n<title>{title}</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n{body}\n</body>\n</html>\n"
    )


def _section(stage: Stage, digits: int) -> Iterator[str]:
    yield f"<h2>{html.escape(stage.title)}</h2>"
    yield f"<p>{html.escape(stage.text)}</p>"
    for kind, lines in (
        ("lines", stage.formulas),
        ("lines", stage.givens),
        ("working", stage.working),
        ("lines", stage.results),
    ):
        if lines:
            each = "".join(f"<div>{mathml(one)}</div>" for one in lines)
            yield f'<div class="{kind}">{each}</div>'
    tables = "".join(table for one in stage.matrices for table in _tables(one, digits))
    yield f'<div class="matrices">{tables}</div>'
    if stage.note:
        yield f'<p class="note">{html.escape(stage.note)}</p>'


def _tables(matrix: Matrix, digits: int) -> Iterator[str]:
    """A matrix that is too wide for the paper goes on in further tables."""
    count = matrix.values.shape[1]
    for places in np.array_split(range(count), -(-count // max(_LINE_LETTERS // (digits + 6), 1))):
        rows = []
        if any(matrix.columns.names):
            names = "".join(f"<th>{mathml(matrix.columns.names[at])}</th>" for at in places)
            rows.append(f"<tr><th></th>{names}</tr>")
        for name, values in zip(matrix.rows.names, matrix.values[:, places], strict=True):
            texts = ("&#8199;" * 7 if matrix.blank else number(value, digits) for value in values)
            cells = "".join(f"<td>{text}</td>" for text in texts)
            rows.append(f"<tr><th>{mathml(name)}</th>{cells}</tr>")
        label = "⋯" if places[0] else mathml(f"{matrix.label} =") if matrix.label else ""
        yield f'<div class="matrix">{label}<table>{"".join(rows)}</table></div>'
