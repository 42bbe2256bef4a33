"""The C code for a model's formulas and scales."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lmbp_gui.data.formulas.tree import Tree
from lmbp_gui.data.formulas.writing import PLAIN, written
from lmbp_gui.storage.export.spec import ModelSpec

FORMS = PLAIN | {"abs": "fabs({0})", "^": "lmbp_pow({0}, {1})", "above": "({0} > {1} ? {2} : {3})"}
FORMS |= {name: f"lmbp_{PLAIN[name]}" for name in ("min", "max")}
_STRICT = FORMS | {name: f"lmbp_real({FORMS[name]})" for name in ("/", "^", "exp", "log", "log10")}
# Each passes a NaN on. Compilers warn of those that are not used, so those are left out.
_HELPERS = {
    "lmbp_real": "(double a) { return isfinite(a) ? a : (double)NAN; }",
    "lmbp_pow": "(double a, double b) { return isnan(a + b) ? a + b : pow(a, b); }",
    "lmbp_min": "(double a, double b) { return a < b || isnan(a) ? a : b; }",
    "lmbp_max": "(double a, double b) { return a > b || isnan(a) ? a : b; }",
}
_FUNCTION = """\
/* The signals that come from formulas and scales. Returns how many formulas had no value. */
static int lmbp_formulas(const double *in, double *signals)
{{
    double x[{width}];
    int lost = 0;
{statements}    return lost;
}}

static int lmbp_lost(const double *in)
{{
    double signals[LMBP_SIGNALS];
    return lmbp_formulas(in, signals);
}}

"""


def number_text(spec: ModelSpec, value: float) -> str:
    return f"{np.float32(value)!s}f" if spec.options.single else repr(float(value))


def formula_code(spec: ModelSpec) -> dict[str, str]:
    """For each gap in the source. None of it holds a user's words."""
    statements = "".join(f"    {statement}\n" for statement in _statements(spec))
    width = len(spec.inputs) + len(spec.steps)
    function = _FUNCTION.format(width=width, statements=statements) * bool(spec.steps)
    answers = _answers(spec, "out")
    helpers = "".join(
        f"static double {name}{body}\n\n"
        for name, body in _HELPERS.items()
        if name in function + answers
    )
    return {
        "formulas": helpers + function,
        "encode_formulas": "    lmbp_formulas(in, signals);\n" * bool(spec.steps),
        "count_formulas": " + lmbp_lost(in)" * bool(spec.steps),
        "answers": answers,
        "end_answers": _answers(spec, "low") + _answers(spec, "high"),
    }


def _statements(spec: ModelSpec) -> Iterator[str]:
    number = partial(number_text, spec)
    for at in spec.step_inputs:
        fill = number(spec.inputs[at].fill)
        yield f"x[{at}] = lmbp_is_missing({at}, in[{at}]) ? {fill} : in[{at}];"
    for at, step in enumerate(spec.steps, len(spec.inputs)):
        yield f"x[{at}] = {step.written(_STRICT, 'x[{}]'.format, number)};"
        yield f"if (!isfinite(x[{at}])) x[{at}] = {number(step.fill)}, lost++;"
        for place in spec.signals_of(at):
            centre, gain = map(number, spec.signals[place][-2:])
            yield f"signals[{place}] = (x[{at}] - {centre}) * {gain};"


def _answers(spec: ModelSpec, array: str) -> str:
    def statement(cell: str, tree: Tree) -> str:
        return f"    {cell} = {written(tree, FORMS, lambda _: cell, partial(number_text, spec))};\n"

    return "".join(statement(f"{array}[{at}]", tree) for at, tree in spec.answers.items())
