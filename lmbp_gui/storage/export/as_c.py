"""One C99 source file that allocates nothing and has no state of its own."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from string import Template
from typing import BinaryIO

import numpy as np

from lmbp_gui.storage.export.arrays import missing_marks
from lmbp_gui.storage.export.c_formulas import formula_code, number_text
from lmbp_gui.storage.export.c_series import series_code
from lmbp_gui.storage.export.earlier import sealed
from lmbp_gui.storage.export.options import ExportOptions
from lmbp_gui.storage.export.rounding import single_tolerances
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.source import commented, description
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

_DECLARATIONS = """\
#define LMBP_INPUTS $inputs
#define LMBP_TARGETS $targets
#define LMBP_OUTPUTS $outputs

#ifdef __cplusplus
extern "C" {
#endif
$api/* How many inputs are out of range or unknown, and formulas have no value. */
int lmbp_outside(const double *in);
/* 1 if the made-up check rows give the outputs that they gave in LMBP Studio, or else 0. */
int lmbp_check(void);
#ifdef __cplusplus
}
#endif
"""

_HEADER = """\
/* The header of a model exported by LMBP Studio.
 * Pass a category by the code before its name, and NAN for a missing value.
 *
$description
 */

#ifndef LMBP_MODEL_H
#define LMBP_MODEL_H

$declarations
#endif
"""

_SOURCE = """\
/* A model exported by LMBP Studio, in C99. It allocates nothing. Link with -lm.
 * $state.
 * Pass a category by the code before its name, and NAN for a missing value. Do not compile with
 * -ffast-math, which ignores NAN.
 *
$description
 */

#include <math.h>

$declarations
/* An AVR would copy the tables into its small RAM, unless told to keep them in flash. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define LMBP_FLASH PROGMEM
#define LMBP_READ(to, from) memcpy_P(&(to), &(from), sizeof(to))
#else
#define LMBP_FLASH
#define LMBP_READ(to, from) ((to) = (from))
#endif

enum { LMBP_SIGNALS = $signals, LMBP_WIDEST = $widest };
enum { LMBP_NETWORKS = $networks, LMBP_CHECKS = $checks };
enum lmbp_transfer { $transfer_names };

/* A number has one signal, and a category has one for each of its codes. With -1, it
 * reaches the networks only through a formula or a scale. */
typedef struct { int first_signal, categories; double low, high; } lmbp_input;
static const lmbp_input lmbp_input_table[] LMBP_FLASH = {
$input_table
};

/* Numbers that stand for a missing value. The last entry only ends the list. */
typedef struct { int input; double value; } lmbp_mark;
static const lmbp_mark lmbp_mark_table[] LMBP_FLASH = {
$mark_table
};

typedef struct { double code, fill, centre, gain; } lmbp_signal;
static const lmbp_signal lmbp_signal_table[] LMBP_FLASH = {
$signal_table
};

typedef struct {
    double code, centre, gain, tolerance, floor, ceiling;
    int has_floor, has_ceiling;
} lmbp_output;
static const lmbp_output lmbp_output_table[] LMBP_FLASH = {
$output_table
};

/* Network after network; `last` marks an output layer. */
typedef struct {
    long first_weight;
    int fed, neurons;
    enum lmbp_transfer transfer;
    int last;
} lmbp_layer;
static const lmbp_layer lmbp_layer_table[] LMBP_FLASH = {
$layer_table
};

static const double lmbp_check_rows[] LMBP_FLASH = {
$check_rows
};

/* 1 where a check row's value is missing. Not every compiler takes a NaN in a table. */
static const char lmbp_check_gaps[] LMBP_FLASH = {
$check_gaps
};

static const double lmbp_check_outputs[] LMBP_FLASH = {
$check_outputs
};

/* Layer after layer: each neuron's bias, and then its weights. */
static const double lmbp_weights[] LMBP_FLASH = {
$weights
};

static double lmbp_read(const double *stored)
{
    double value;
    LMBP_READ(value, *stored);
    return value;
}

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
    lmbp_mark mark;
    int i = 0;
    do {
        LMBP_READ(mark, lmbp_mark_table[i++]);
        if (mark.input == input && mark.value == value) return 1;
    } while (mark.input >= 0);
    return isnan(value);
}

static int lmbp_is_code(const lmbp_input *input, double value)
{
    int i;
    for (i = 0; i < input->categories; i++)
        if (lmbp_read(&lmbp_signal_table[input->first_signal + i].code) == value) return 1;
    return 0;
}

${formulas}static void lmbp_encode(const double *in, double *signals)
{
    lmbp_input input;
    lmbp_signal signal;
    int i, known, at;
    for (i = 0; i < LMBP_INPUTS; i++) {
        LMBP_READ(input, lmbp_input_table[i]);
        if ((at = input.first_signal) < 0) continue;
        known = input.categories ? lmbp_is_code(&input, in[i]) : !lmbp_is_missing(i, in[i]);
        do {
            double value;
            LMBP_READ(signal, lmbp_signal_table[at]);
            value = input.categories ? (double)(signal.code == in[i]) : in[i];
            signals[at] = ((known ? value : signal.fill) - signal.centre) * signal.gain;
        } while (++at < input.first_signal + input.categories);
    }
$encode_formulas}

/* Runs the network that starts at this layer, and returns where the next one starts. */
static int lmbp_network(int at, const double *fed, double *out)
{
    double room[2][LMBP_WIDEST] = {{0.0}};
    lmbp_layer layer;
    int i, j;
    do {
        const double *weight;
        double *values = room[at % 2];
        LMBP_READ(layer, lmbp_layer_table[at++]);
        weight = lmbp_weights + layer.first_weight;
        for (i = 0; i < layer.neurons; i++) {
            const double bias = lmbp_read(weight++);
            double sum = 0.0;
            for (j = 0; j < layer.fed; j++) sum += lmbp_read(weight++) * fed[j];
            values[i] = sum + bias; /* last, or a large bias would round every term */
        }
        lmbp_apply(layer.transfer, values, layer.neurons);
        fed = values;
    } while (!layer.last);
    for (i = 0; i < LMBP_OUTPUTS; i++) out[i] = fed[i];
    return at;
}

static double lmbp_bounded(int at, double value)
{
    lmbp_output output;
    LMBP_READ(output, lmbp_output_table[at]);
    if (output.has_floor && value < output.floor) return output.floor;
    return output.has_ceiling && value > output.ceiling ? output.ceiling : value;
}

static double lmbp_unscaled(int at, double mean)
{
    const lmbp_output *output = lmbp_output_table + at;
    return lmbp_bounded(at, mean / lmbp_read(&output->gain) + lmbp_read(&output->centre));
}

static int lmbp_matches(const double *got, const double *expected, int row)
{
    int i;
    for (i = 0; i < LMBP_OUTPUTS; i++) {
        const double miss = fabs(got[i] - lmbp_read(expected + row * LMBP_OUTPUTS + i));
        if (!(miss <= lmbp_read(&lmbp_output_table[i].tolerance))) return 0;
    }
    return 1;
}

static void lmbp_check_row(const double *rows, const char *gaps, int row, int width, double *to)
{
    int i;
    for (i = 0; i < width; i++) {
        char gap;
        LMBP_READ(gap, gaps[row * width + i]);
        to[i] = gap ? (double)NAN : lmbp_read(rows + row * width + i);
    }
}

int lmbp_outside(const double *in)
{
    lmbp_input input;
    int i, count = 0;
    for (i = 0; i < LMBP_INPUTS; i++) {
        if (lmbp_is_missing(i, in[i])) continue;
        LMBP_READ(input, lmbp_input_table[i]);
        if (input.categories) count += !lmbp_is_code(&input, in[i]);
        else count += in[i] < input.low || in[i] > input.high;
    }
    return count$count_formulas;
}

$functions"""

# What a model without delays adds to the source.
_API = """\
/* LMBP_INPUTS raw values in, LMBP_TARGETS out: numbers in their own units, or the class's code. */
void lmbp_predict(const double *in, double *out);
/* LMBP_OUTPUTS out: the same numbers, or the score of each class in the order above. */
void lmbp_outputs(const double *in, double *out);
$interval_declaration"""
_FUNCTIONS = """\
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

void lmbp_outputs(const double *in, double *out)
{
    double signals[LMBP_SIGNALS], squares[LMBP_OUTPUTS];
    int i;
    lmbp_encode(in, signals);
    lmbp_average(signals, out, squares);
    for (i = 0; i < LMBP_OUTPUTS; i++) out[i] = lmbp_unscaled(i, out[i]);
$answers}
$interval
void lmbp_predict(const double *in, double *out)
{
$predict
}

int lmbp_check(void)
{
    double in[LMBP_INPUTS], out[LMBP_OUTPUTS];
    int row;
    for (row = 0; row < LMBP_CHECKS; row++) {
        lmbp_check_row(lmbp_check_rows, lmbp_check_gaps, row, LMBP_INPUTS, in);
        lmbp_outputs(in, out);
        if (!lmbp_matches(out, lmbp_check_outputs, row)) return 0;
$interval_check    }
    return 1;
}
"""

# And what its interval adds.
_INTERVAL = {
    "interval_declaration": """\
/* LMBP_TARGETS into each of low and high: the ends of the 90 % interval. */
void lmbp_interval(const double *in, double *low, double *high);
""",
    "interval": """
/* The last network gives the logarithm of the noise. It is fed these places in the signals and
 * then the mean scaled outputs. */
enum { LMBP_NOISE_LAYER = $noise_layer, LMBP_SOURCES = $source_count };
static const int lmbp_source[] LMBP_FLASH = {$sources};

static const double lmbp_spread_gain[] LMBP_FLASH = {
$spread_gain
};

static const double lmbp_check_low[] LMBP_FLASH = {
$low
};

static const double lmbp_check_high[] LMBP_FLASH = {
$high
};

void lmbp_interval(const double *in, double *low, double *high)
{
    double joined[LMBP_SIGNALS + LMBP_OUTPUTS], *const mean = joined + LMBP_SIGNALS;
    double fed[LMBP_SOURCES], squares[LMBP_OUTPUTS], log_noise[LMBP_OUTPUTS];
    int i, source;
    lmbp_encode(in, joined);
    lmbp_average(joined, mean, squares);
    for (i = 0; i < LMBP_SOURCES; i++) {
        LMBP_READ(source, lmbp_source[i]);
        fed[i] = joined[source];
    }
    lmbp_network(LMBP_NOISE_LAYER, fed, log_noise);
    for (i = 0; i < LMBP_OUTPUTS; i++) {
        const double deviation = sqrt(squares[i] / (double)LMBP_NETWORKS);
        const double spread = lmbp_read(lmbp_spread_gain + i) * deviation;
        const double gain = lmbp_read(&lmbp_output_table[i].gain);
        const double margin = hypot(exp(log_noise[i]), spread) / gain;
        const double middle = lmbp_unscaled(i, mean[i]);
        low[i] = lmbp_bounded(i, middle - margin);
        high[i] = lmbp_bounded(i, middle + margin);
    }
$end_answers}

static int lmbp_interval_matches(const double *in, int row)
{
    double low[LMBP_OUTPUTS], high[LMBP_OUTPUTS];
    lmbp_interval(in, low, high);
    return lmbp_matches(low, lmbp_check_low, row) && lmbp_matches(high, lmbp_check_high, row);
}
""",
    "interval_check": "        if (!lmbp_interval_matches(in, row)) return 0;\n",
}

_FIT = "    lmbp_outputs(in, out);"
_CLASSIFY = """\
    double scores[LMBP_OUTPUTS];
    int i, best = 0;
    lmbp_outputs(in, scores);
    for (i = 1; i < LMBP_OUTPUTS; i++) best = scores[i] > scores[best] ? i : best;
    out[0] = lmbp_read(&lmbp_output_table[best].code);"""


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    _write(spec, file, _SOURCE, _tables(spec))


def write_header(spec: ModelSpec, file: BinaryIO) -> None:
    _write(spec, file, _HEADER, {})


def _write(spec: ModelSpec, file: BinaryIO, template: str, tables: dict[str, object]) -> None:
    parts = {
        "declarations": _DECLARATIONS,
        "transfer_names": ", ".join(map(_constant, spec.transfers)),
        "transfers": "\n".join(
            f"    case {_constant(name)}:\n        {_TRANSFERS[name]}".rstrip() + "\n        break;"
            for name in spec.transfers
        ),
    }
    parts |= formula_code(spec)
    parts |= series_code(spec) if isinstance(spec, SeriesSpec) else _plain_code(spec)
    code = template
    while code != (filled := Template(code).safe_substitute(parts)):  # parts have gaps too
        code = filled
    # The user's words come in last, so that nothing in them is taken for code.
    text = Template(_named(_typed(code, spec.options), spec.options)).substitute(
        tables,
        description=commented(description(spec, first=0, codes=True), " *"),
        inputs=len(spec.inputs),
        targets=len(spec.targets),
        outputs=len(spec.outputs),
    )
    file.write(sealed(text, "/* {} */"))


def _plain_code(spec: ModelSpec) -> dict[str, str]:
    return {
        "state": "It keeps no state",
        "api": _API,
        "functions": _FUNCTIONS,
        "predict": _CLASSIFY if spec.classes else _FIT,
    } | (_INTERVAL if spec.noise else dict.fromkeys(_INTERVAL, ""))


def _typed(code: str, options: ExportOptions) -> str:
    if not options.single:
        return code
    code = re.sub(
        r"\b(tanh|exp|fabs|sqrt|hypot|log|log10|sin|cos|tan|pow)(?=\()|\b\d\.\d\b", r"\g<0>f", code
    )
    return re.sub(r"\bdouble\b", "float", code)


def _named(code: str, options: ExportOptions) -> str:
    names = {"lmbp_": f"{options.prefix}_", "LMBP_": f"{options.prefix.upper()}_"}
    return re.sub(r"\b(lmbp|LMBP)_", lambda found: names[found[0]], code)


def _tables(spec: ModelSpec) -> dict[str, object]:
    def cell(value: object) -> str:
        if not isinstance(value, float):
            return str(value)
        return number_text(spec, value if math.isfinite(value) else 0.0)  # no code, bound or value

    def table(rows: Iterable[Iterable[object]]) -> str:
        return "\n".join(f"    {{{', '.join(map(cell, row))}}}," for row in rows)

    def numbers(rows: Iterable[Sequence[object]], per_line: int = 4) -> str:
        lines = (row[at : at + per_line] for row in rows for at in range(0, len(row), per_line))
        return "\n".join(f"    {', '.join(map(cell, line))}," for line in lines) or "    0"

    checks, layers = spec.checks, [layer for network in spec.all_networks for layer in network]
    codes = spec.targets[0].codes or [0.0] * len(spec.outputs)
    tolerances = list(map(cell, single_tolerances(spec)))
    if not spec.options.single:  # on an AVR, a double is a float
        pairs = zip(tolerances, map(cell, checks.tolerances), strict=True)
        tolerances = [f"sizeof(double) < 8 ? {loose} : {tight}" for loose, tight in pairs]
    tables: dict[str, object] = {
        "signals": len(spec.signals),
        "widest": max(len(layer.biases) for layer in layers),
        "networks": len(spec.networks),
        "checks": len(checks.rows),
        "input_table": table(
            (min(spec.signals_of(at), default=-1), len(field.categories), field.low, field.high)
            for at, field in enumerate(spec.inputs)
        )
        or table([(-1, 0, 0.0, 0.0)]),  # C has no empty array
        "mark_table": table([*missing_marks(spec), (-1, 0.0)]),
        "signal_table": table((s.code, s.fill, s.centre, s.gain) for s in spec.signals)
        or table([[0.0] * 4]),
        "output_table": table(
            (code, centre, gain, tolerance, *bounds, *(int(math.isfinite(end)) for end in bounds))
            for code, (_, centre, gain, *bounds, _), tolerance in zip(
                codes, spec.outputs, tolerances, strict=True
            )
        ),
        "layer_table": _named(table(_layer_rows(spec.all_networks)), spec.options),
        "check_rows": numbers(checks.numbers.tolist()),
        "check_gaps": numbers(np.isnan(checks.numbers).astype(int).tolist(), 30),
        "check_outputs": numbers(checks.outputs.tolist()),
        "weights": numbers(
            [bias, *weights]
            for layer in layers
            for bias, weights in zip(layer.biases.tolist(), layer.weights.tolist(), strict=True)
        ),
    }
    tables |= {end: numbers(values.tolist()) for end, values in checks.ends.items()}
    if isinstance(spec, SeriesSpec):
        measured = spec.measured_numbers
        tables |= {
            "tap_count": len(spec.taps),
            "fed_back": spec.loop.fed_back,
            "taps": numbers([spec.tap_places], 20),
            "limit_table": table(zip(spec.starts, spec.loop.low, spec.loop.high, strict=True)),
            "check_measured": numbers(measured.tolist()),
            "check_unmeasured": numbers(np.isnan(measured).astype(int).tolist(), 30),
        }
        if band := spec.band:
            tables["margin_count"] = len(band.margins)
            tables["margins"] = numbers([band.margins.ravel().tolist()])
            tables["growth"] = numbers([band.growth.tolist()])
    if noise := spec.noise:
        tables |= {
            "noise_layer": sum(map(len, spec.networks)),
            "source_count": len(noise.sources),
            "sources": ", ".join(map(str, noise.sources)),
            "spread_gain": numbers([noise.spread_gain]),
        }
    return tables


def _layer_rows(networks: list[list[LayerSpec]]) -> Iterator[tuple[object, ...]]:
    first_weight = 0
    for network in networks:
        for layer in network:
            neurons, fed = layer.weights.shape
            yield first_weight, fed, neurons, _constant(layer.transfer), int(layer is network[-1])
            first_weight += neurons * (fed + 1)


def _constant(transfer: str) -> str:
    return f"LMBP_{transfer.upper()}"
