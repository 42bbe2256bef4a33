"""One C99 source file that allocates nothing and keeps no state."""

import math
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from string import Template
from typing import BinaryIO

from lmbp_gui.storage.export.arrays import missing_marks
from lmbp_gui.storage.export.earlier import sealed
from lmbp_gui.storage.export.source import commented, description, literal, wrapped
from lmbp_gui.storage.export.spec import LayerSpec, ModelSpec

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
/* A model exported by LMBP Studio, in C99. It allocates nothing and keeps no state. Link with -lm.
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
$interval_declaration/* How many inputs lie outside the training range or are unknown categories. */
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

static const struct { double code, centre, gain, floor, ceiling, tolerance; } lmbp_output[] = {
$output_table
};

/* Network after network; `last` marks an output layer. */
static const struct {
    long first_weight;
    int fed, neurons;
    enum lmbp_transfer transfer;
    int last;
} lmbp_layer[] = {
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

/* Runs the network that starts at this layer, and returns where the next one starts. */
static int lmbp_network(int layer, const double *fed, double *out)
{
    double room[2][LMBP_WIDEST] = {{0.0}};
    int i, j;
    do {
        const double *weight = lmbp_weights + lmbp_layer[layer].first_weight;
        double *values = room[layer % 2];
        for (i = 0; i < lmbp_layer[layer].neurons; i++) {
            double net = *weight++;
            for (j = 0; j < lmbp_layer[layer].fed; j++) net += *weight++ * fed[j];
            values[i] = net;
        }
        lmbp_apply(lmbp_layer[layer].transfer, values, lmbp_layer[layer].neurons);
        fed = values;
    } while (!lmbp_layer[layer++].last);
    for (i = 0; i < LMBP_OUTPUTS; i++) out[i] = fed[i];
    return layer;
}

/* The mean of the networks' scaled outputs, and the sum of their squared distances from it. */
static void lmbp_average(const double *signals, double *mean, double *squares)
{
    double values[LMBP_OUTPUTS];
    int count, i, layer = 0;
    for (i = 0; i < LMBP_OUTPUTS; i++) mean[i] = squares[i] = 0.0;
    for (count = 1; count <= LMBP_NETWORKS; count++) {
        layer = lmbp_network(layer, signals, values);
        for (i = 0; i < LMBP_OUTPUTS; i++) {
            const double step = values[i] - mean[i];
            mean[i] += step / (double)count;
            squares[i] += step * (values[i] - mean[i]);
        }
    }
}

static double lmbp_bounded(int output, double value)
{
    if (value < lmbp_output[output].floor) return lmbp_output[output].floor;
    return value > lmbp_output[output].ceiling ? lmbp_output[output].ceiling : value;
}

static double lmbp_unscaled(int output, double mean)
{
    return lmbp_bounded(output, mean / lmbp_output[output].gain + lmbp_output[output].centre);
}

static int lmbp_matches(const double *got, const double *expected, int row)
{
    int i;
    for (i = 0; i < LMBP_OUTPUTS; i++)
        if (!(fabs(got[i] - expected[row * LMBP_OUTPUTS + i]) <= lmbp_output[i].tolerance))
            return 0;
    return 1;
}

void lmbp_outputs(const double *in, double *out)
{
    double signals[LMBP_SIGNALS], squares[LMBP_OUTPUTS];
    int i;
    lmbp_encode(in, signals);
    lmbp_average(signals, out, squares);
    for (i = 0; i < LMBP_OUTPUTS; i++) out[i] = lmbp_unscaled(i, out[i]);
}
$interval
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
    int row;
    for (row = 0; row < LMBP_CHECKS; row++) {
        lmbp_outputs(lmbp_check_rows + row * LMBP_INPUTS, out);
        if (!lmbp_matches(out, lmbp_check_outputs, row)) return 0;
$interval_check    }
    return 1;
}
""")

# What a model with an interval adds to the source.
_INTERVAL = {
    "interval_declaration": """\
/* LMBP_TARGETS into each of low and high: the ends of the 90 % interval. */
void lmbp_interval(const double *in, double *low, double *high);
""",
    "interval": """
/* The last network gives the logarithm of the noise. It is fed these places in the signals and
 * then the mean scaled outputs. */
enum { LMBP_NOISE_LAYER = $noise_layer, LMBP_SOURCES = $source_count };
static const int lmbp_source[] = {$sources};

static const double lmbp_spread_gain[] = {
$spread_gain
};

static const double lmbp_check_low[] = {
$low
};

static const double lmbp_check_high[] = {
$high
};

void lmbp_interval(const double *in, double *low, double *high)
{
    double joined[LMBP_SIGNALS + LMBP_OUTPUTS], *const mean = joined + LMBP_SIGNALS;
    double fed[LMBP_SOURCES], squares[LMBP_OUTPUTS], log_noise[LMBP_OUTPUTS];
    int i;
    lmbp_encode(in, joined);
    lmbp_average(joined, mean, squares);
    for (i = 0; i < LMBP_SOURCES; i++) fed[i] = joined[lmbp_source[i]];
    lmbp_network(LMBP_NOISE_LAYER, fed, log_noise);
    for (i = 0; i < LMBP_OUTPUTS; i++) {
        const double spread = lmbp_spread_gain[i] * sqrt(squares[i] / (double)LMBP_NETWORKS);
        const double margin = hypot(exp(log_noise[i]), spread) / lmbp_output[i].gain;
        const double middle = lmbp_unscaled(i, mean[i]);
        low[i] = lmbp_bounded(i, middle - margin);
        high[i] = lmbp_bounded(i, middle + margin);
    }
}

static int lmbp_interval_matches(int row)
{
    double low[LMBP_OUTPUTS], high[LMBP_OUTPUTS];
    lmbp_interval(lmbp_check_rows + row * LMBP_INPUTS, low, high);
    return lmbp_matches(low, lmbp_check_low, row) && lmbp_matches(high, lmbp_check_high, row);
}
""",
    "interval_check": "        if (!lmbp_interval_matches(row)) return 0;\n",
}

_FIT = "    lmbp_outputs(in, out);"
_CLASSIFY = """\
    double scores[LMBP_OUTPUTS];
    int i, best = 0;
    lmbp_outputs(in, scores);
    for (i = 1; i < LMBP_OUTPUTS; i++) best = scores[i] > scores[best] ? i : best;
    out[0] = lmbp_output[best].code;"""


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    checks, layers = spec.checks, [layer for network in spec.all_networks for layer in network]
    firsts = accumulate((len(field.categories) or 1 for field in spec.inputs), initial=0)
    codes = spec.targets[0].codes or [math.nan] * len(spec.outputs)
    text = _SOURCE.substitute(
        _interval(spec),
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
            (code, output.centre, output.gain, output.floor, output.ceiling, tolerance)
            for code, output, tolerance in zip(codes, spec.outputs, checks.tolerances, strict=True)
        ),
        layer_table=_table(_layer_rows(spec.all_networks)),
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
    file.write(sealed(text, "/* {} */"))


def _interval(spec: ModelSpec) -> dict[str, str]:
    if not (noise := spec.noise):
        return dict.fromkeys(_INTERVAL, "")
    code = Template(_INTERVAL["interval"]).substitute(
        {end: _numbers(values.tolist()) for end, values in spec.checks.ends.items()},
        noise_layer=sum(map(len, spec.networks)),
        source_count=len(noise.sources),
        sources=", ".join(map(str, noise.sources)),
        spread_gain=_numbers([list(noise.spread_gain)]),
    )
    return _INTERVAL | {"interval": code}


def _layer_rows(networks: list[list[LayerSpec]]) -> Iterator[tuple[object, ...]]:
    first_weight = 0
    for network in networks:
        for layer in network:
            neurons, fed = layer.weights.shape
            yield first_weight, fed, neurons, _constant(layer.transfer), int(layer is network[-1])
            first_weight += neurons * (fed + 1)


def _constant(transfer: str) -> str:
    return f"LMBP_{transfer.upper()}"


def _table(rows: Iterable[Iterable[object]]) -> str:
    return "\n".join(f"    {{{', '.join(map(_cell, row))}}}," for row in rows)


def _cell(value: object) -> str:
    return literal(value, "NAN", "INFINITY") if isinstance(value, float) else str(value)


def _numbers(rows: Iterable[list[float]]) -> str:
    return "\n".join(f"    {line}," for row in rows for line in wrapped(row, "NAN"))
