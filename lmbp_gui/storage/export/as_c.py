"""One C99 source file that allocates nothing and keeps no state."""

import math
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from string import Template
from typing import BinaryIO

from lmbp_gui.storage.export.arrays import missing_marks
from lmbp_gui.storage.export.source import commented, description, literal, wrapped
from lmbp_gui.storage.export.spec import ModelSpec

_TRANSFERS = {
    "tanh": "for (i = 0; i < count; i++) n[i] = tanh(n[i]);",
    "logistic": "for (i = 0; i < count; i++) n[i] = 0.5 + 0.5 * tanh(n[i] / 2.0);",
    "linear": "",
    "relu": "for (i = 0; i < count; i++) n[i] = n[i] < 0.0 ? 0.0 : n[i];",
    "gaussian": "for (i = 0; i < count; i++) n[i] = exp(-n[i] * n[i]);",
    "square": "for (i = 0; i < count; i++) n[i] *= n[i];",
    "softmax": """{
            double top = n[0], total = 0.0;
            for (i = 1; i < count; i++) top = n[i] > top ? n[i] : top;
            for (i = 0; i < count; i++) total += n[i] = exp(n[i] - top);
            for (i = 0; i < count; i++) n[i] /= total;
        }""",
}

_SOURCE = Template("""\
/* A model from LMBP Studio, in C99. It allocates nothing and keeps no state. Link with -lm.
 * Pass a category by the code before its name, and NAN for a missing value. Do not compile with
 * -ffast-math, which ignores NAN.
 *
$description
 */

#include <math.h>

#define LMBP_INPUTS $inputs
#define LMBP_TARGETS $targets
#define LMBP_OUTPUTS $outputs

#ifdef __cplusplus
extern "C" {
#endif
/* LMBP_INPUTS raw values in, LMBP_TARGETS out: numbers in their own units, or the class's code. */
void lmbp_predict(const double *in, double *out);
/* LMBP_OUTPUTS out: the same numbers, or the score of each class in the order above. */
void lmbp_outputs(const double *in, double *out);
/* How many inputs lie outside the training range or are unknown categories. */
int lmbp_outside(const double *in);
/* 1 if the made-up check rows give the outputs that they gave in LMBP Studio, or else 0. */
int lmbp_check(void);
#ifdef __cplusplus
}
#endif

enum { LMBP_SIGNALS = $signals, LMBP_WIDEST = $widest };
enum { LMBP_NETWORKS = $networks, LMBP_CHECKS = $checks };
enum lmbp_transfer { $transfer_names };

/* A number has one signal, and a category has one for each of its codes. */
static const struct { int first_signal, categories; double low, high; } lmbp_input[] = {
$input_table
};

/* Numbers that stand for a missing value. The last entry only ends the list. */
static const struct { int input; double value; } lmbp_mark[] = {
$mark_table
};

static const struct { double code, fill, centre, gain; } lmbp_signal[] = {
$signal_table
};

static const struct { double code, centre, gain, tolerance; } lmbp_output[] = {
$output_table
};

/* Network after network; `last` marks an output layer. */
static const struct { int fed, neurons; enum lmbp_transfer transfer; int last; } lmbp_layer[] = {
$layer_table
};

static const double lmbp_check_rows[] = {
$check_rows
};

static const double lmbp_check_outputs[] = {
$check_outputs
};

/* Layer after layer: each neuron's bias, and then its weights. */
static const double lmbp_weights[] = {
$weights
};

static void lmbp_apply(enum lmbp_transfer transfer, double *n, int count)
{
    int i = 0;
    (void)i, (void)n, (void)count; /* a linear network uses none of them */
    switch (transfer) {
$transfers
    }
}

static int lmbp_is_missing(int input, double value)
{
    int i;
    for (i = 0; lmbp_mark[i].input >= 0; i++)
        if (lmbp_mark[i].input == input && lmbp_mark[i].value == value) return 1;
    return isnan(value);
}

static int lmbp_is_code(int input, double value)
{
    int i;
    for (i = 0; i < lmbp_input[input].categories; i++)
        if (lmbp_signal[lmbp_input[input].first_signal + i].code == value) return 1;
    return 0;
}

static void lmbp_encode(const double *in, double *signals)
{
    int i, at = 0;
    for (i = 0; i < LMBP_INPUTS; i++) {
        const int categories = lmbp_input[i].categories;
        const int known = categories ? lmbp_is_code(i, in[i]) : !lmbp_is_missing(i, in[i]);
        do {
            const double value = categories ? (double)(lmbp_signal[at].code == in[i]) : in[i];
            const double filled = known ? value : lmbp_signal[at].fill;
            signals[at] = (filled - lmbp_signal[at].centre) * lmbp_signal[at].gain;
        } while (++at < lmbp_input[i].first_signal + categories);
    }
}

void lmbp_outputs(const double *in, double *out)
{
    double signals[LMBP_SIGNALS], room[2][LMBP_WIDEST] = {{0.0}};
    const double *weight = lmbp_weights, *fed = signals;
    int layer, i, j;
    lmbp_encode(in, signals);
    for (i = 0; i < LMBP_OUTPUTS; i++) out[i] = 0.0;
    for (layer = 0; layer < (int)(sizeof lmbp_layer / sizeof *lmbp_layer); layer++) {
        double *values = room[layer % 2];
        for (i = 0; i < lmbp_layer[layer].neurons; i++) {
            double net = *weight++;
            for (j = 0; j < lmbp_layer[layer].fed; j++) net += *weight++ * fed[j];
            values[i] = net;
        }
        lmbp_apply(lmbp_layer[layer].transfer, values, lmbp_layer[layer].neurons);
        if (lmbp_layer[layer].last)
            for (i = 0; i < LMBP_OUTPUTS; i++) out[i] += values[i];
        fed = lmbp_layer[layer].last ? signals : values;
    }
    for (i = 0; i < LMBP_OUTPUTS; i++)
        out[i] = out[i] / (double)LMBP_NETWORKS / lmbp_output[i].gain + lmbp_output[i].centre;
}

void lmbp_predict(const double *in, double *out)
{
$predict
}

int lmbp_outside(const double *in)
{
    int i, count = 0;
    for (i = 0; i < LMBP_INPUTS; i++) {
        if (lmbp_is_missing(i, in[i])) continue;
        if (lmbp_input[i].categories) count += !lmbp_is_code(i, in[i]);
        else count += in[i] < lmbp_input[i].low || in[i] > lmbp_input[i].high;
    }
    return count;
}

int lmbp_check(void)
{
    double out[LMBP_OUTPUTS];
    int row, i;
    for (row = 0; row < LMBP_CHECKS; row++) {
        lmbp_outputs(lmbp_check_rows + row * LMBP_INPUTS, out);
        for (i = 0; i < LMBP_OUTPUTS; i++) {
            const double error = fabs(out[i] - lmbp_check_outputs[row * LMBP_OUTPUTS + i]);
            if (!(error <= lmbp_output[i].tolerance)) return 0;
        }
    }
    return 1;
}
""")

_FIT = "    lmbp_outputs(in, out);"
_CLASSIFY = """\
    double scores[LMBP_OUTPUTS];
    int i, best = 0;
    lmbp_outputs(in, scores);
    for (i = 1; i < LMBP_OUTPUTS; i++) best = scores[i] > scores[best] ? i : best;
    out[0] = lmbp_output[best].code;"""


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    checks, layers = spec.checks, [layer for network in spec.networks for layer in network]
    firsts = accumulate((len(field.categories) or 1 for field in spec.inputs), initial=0)
    codes = spec.targets[0].codes or [math.nan] * len(spec.outputs)
    text = _SOURCE.substitute(
        description=commented(description(spec, first=0, codes=True), " *"),
        inputs=len(spec.inputs),
        targets=len(spec.targets),
        outputs=len(spec.outputs),
        signals=len(spec.signals),
        widest=max(len(layer.biases) for layer in layers),
        networks=len(spec.networks),
        checks=len(checks.rows),
        transfer_names=", ".join(map(_constant, spec.transfers)),
        input_table=_table(
            (first, len(field.categories), field.low, field.high)
            for field, first in zip(spec.inputs, firsts, strict=False)
        ),
        mark_table=_table([*missing_marks(spec), (-1, 0.0)]),
        signal_table=_table((s.code, s.fill, s.centre, s.gain) for s in spec.signals),
        output_table=_table(
            (code, output.centre, output.gain, tolerance)
            for code, output, tolerance in zip(codes, spec.outputs, checks.tolerances, strict=True)
        ),
        layer_table=_table(
            (*layer.weights.shape[::-1], _constant(layer.transfer), int(layer is network[-1]))
            for network in spec.networks
            for layer in network
        ),
        check_rows=_numbers(checks.numbers.tolist()),
        check_outputs=_numbers(checks.outputs.tolist()),
        weights=_numbers(
            [bias, *weights]
            for layer in layers
            for bias, weights in zip(layer.biases.tolist(), layer.weights.tolist(), strict=True)
        ),
        transfers="\n".join(
            f"    case {_constant(name)}:\n        {_TRANSFERS[name]}".rstrip() + "\n        break;"
            for name in spec.transfers
        ),
        predict=_CLASSIFY if spec.classes else _FIT,
    )
    file.write(text.encode())


def _constant(transfer: str) -> str:
    return f"LMBP_{transfer.upper()}"


def _table(rows: Iterable[Iterable[object]]) -> str:
    cells = ([literal(c, "NAN") if isinstance(c, float) else str(c) for c in row] for row in rows)
    return "\n".join(f"    {{{', '.join(row)}}}," for row in cells)


def _numbers(rows: Iterable[list[float]]) -> str:
    return "\n".join(f"    {line}," for row in rows for line in wrapped(row, "NAN"))
