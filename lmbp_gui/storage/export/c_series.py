"""The C code that steps a model with delays."""

from functools import partial

from lmbp_gui.data.formulas.writing import written
from lmbp_gui.storage.export.c_formulas import FORMS, number_text
from lmbp_gui.storage.export.series import SeriesSpec

# C has no empty array, so those of the inputs and the signals have a place to spare.
_API = """\
/* What the model remembers. It is yours to keep, one for each series, and may be copied. */
typedef struct {
    double inputs[LMBP_INPUTS + 1]; /* the last that were given */
    double signals[$signal_room]; /* scaled, newest first */
    double outputs[$networks][$output_room]; /* the same, of each network */
    double low[LMBP_TARGETS], high[LMBP_TARGETS];
    long ages[LMBP_TARGETS]; /* steps since a measurement, or 0 for none */
    int started;
} lmbp_state;

/* Call it before the first step, and after a break in the series. */
void lmbp_reset(lmbp_state *state);
/* One step of time: LMBP_INPUTS raw values in, and LMBP_TARGETS out. `measured` has the targets of
 * this same step, with NAN for any that is unknown, or is NULL. Later steps use them. */
void lmbp_step(lmbp_state *state, const double *in, const double *measured, double *out);
$interval_declaration"""

_FUNCTIONS = """\
/* A network is fed these places: LMBP_FED_BACK in its own outputs, and then in the signals. */
enum { LMBP_TAPS = $tap_count, LMBP_FED_BACK = $fed_back, LMBP_TRIMMED = $trimmed };
static const int lmbp_taps[] LMBP_FLASH = {
$taps
};

/* For each scaled output: what it starts from if it is not measured, and its limits. */
typedef struct { double start, low, high; } lmbp_limit;
static const lmbp_limit lmbp_limit_table[] LMBP_FLASH = {
$limit_table
};

/* The measured targets of the check rows, and 1 where there is none. */
static const double lmbp_check_measured[] LMBP_FLASH = {
$check_measured
};

static const char lmbp_check_unmeasured[] LMBP_FLASH = {
$check_unmeasured
};
$interval
static double lmbp_scaled(int at, double x)
{
    const lmbp_output *output = lmbp_output_table + at;
    if (!isfinite(x) || lmbp_is_missing(LMBP_INPUTS + at, x)) return (double)NAN;
$readings    return (x - lmbp_read(&output->centre)) * lmbp_read(&output->gain);
}

/* Moves a memory one step back, and puts `newest` at its front. At the start, that fills it. */
static void lmbp_push(double *memory, int room, const double *newest, int width, int started)
{
    int i;
    for (i = room - 1; width && i >= 0; i--)
        memory[i] = started && i >= width ? memory[i - width] : newest[i % width];
}

static void lmbp_insert(double *sorted, int count, double value)
{
    for (; count > 0 && sorted[count - 1] > value; count--) sorted[count] = sorted[count - 1];
    sorted[count] = value;
}

void lmbp_reset(lmbp_state *state)
{
    int i;
    for (i = 0; i < LMBP_INPUTS; i++) state->inputs[i] = (double)NAN;
    for (i = 0; i < LMBP_TARGETS; i++) state->low[i] = state->high[i] = (double)NAN;
    state->started = 0;
}

void lmbp_step(lmbp_state *state, const double *in, const double *measured, double *out)
{
    double signals[LMBP_SIGNALS + 1] = {0.0}, fed[LMBP_TAPS];
    double known[LMBP_OUTPUTS], values[LMBP_OUTPUTS], sorted[LMBP_OUTPUTS][LMBP_NETWORKS];
    int i, network, layer = 0;
    lmbp_limit limit;
$time_check    for (i = 0; i < LMBP_INPUTS; i++)
        if (!lmbp_is_missing(i, in[i])) state->inputs[i] = in[i];
    lmbp_encode(state->inputs, signals);
    lmbp_push(state->signals, $signal_room, signals, LMBP_SIGNALS, state->started);
    for (i = 0; i < LMBP_OUTPUTS; i++)
        known[i] = measured ? lmbp_scaled(i, measured[i]) : (double)NAN;
    if (!state->started) {
        for (i = 0; i < LMBP_OUTPUTS; i++) {
            state->ages[i] = !isnan(known[i]);
            values[i] = isnan(known[i]) ? lmbp_read(&lmbp_limit_table[i].start) : known[i];
        }
        for (network = 0; network < LMBP_NETWORKS; network++)
            lmbp_push(state->outputs[network], $output_room, values, LMBP_OUTPUTS, 0);
        state->started = 1;
    }
    for (network = 0; network < LMBP_NETWORKS; network++) {
        double *const own = state->outputs[network], direct[LMBP_OUTPUTS] = {0.0};
        for (i = 0; i < LMBP_TAPS; i++) {
            int place;
            LMBP_READ(place, lmbp_taps[i]);
            fed[i] = i < LMBP_FED_BACK ? own[place] : state->signals[place];
        }
        layer = lmbp_network(layer, fed, values);
$shortcut        for (i = 0; i < LMBP_OUTPUTS; i++) {
            double value = values[i] + direct[i];
            LMBP_READ(limit, lmbp_limit_table[i]);
            value = value > limit.high ? limit.high : value > limit.low ? value : limit.low;
            lmbp_insert(sorted[i], network, value);
            values[i] = isnan(known[i]) ? value : known[i];
        }
        lmbp_push(own, $output_room, values, LMBP_OUTPUTS, 1);
    }
    for (i = 0; i < LMBP_OUTPUTS; i++) {
        double total = 0.0;
        for (network = LMBP_TRIMMED; network < LMBP_NETWORKS - LMBP_TRIMMED; network++)
            total += sorted[i][network];
        out[i] = lmbp_unscaled(i, total / (double)(LMBP_NETWORKS - 2 * LMBP_TRIMMED));
    }
$ends    for (i = 0; i < LMBP_OUTPUTS; i++)
        if (!isnan(known[i])) state->ages[i] = 1;
        else if (state->ages[i] > 0 && state->ages[i] < 2147483647L) state->ages[i]++;
$answers}

int lmbp_check(void)
{
    double in[LMBP_INPUTS + 1] = {0.0}, measured[LMBP_OUTPUTS], out[LMBP_OUTPUTS];
    lmbp_state state;
    int row;
    lmbp_reset(&state);
    for (row = 0; row < LMBP_CHECKS; row++) {
        lmbp_check_row(lmbp_check_rows, lmbp_check_gaps, row, LMBP_INPUTS, in);
        lmbp_check_row(lmbp_check_measured, lmbp_check_unmeasured, row, LMBP_OUTPUTS, measured);
        lmbp_step(&state, in, measured, out);
        if (!lmbp_matches(out, lmbp_check_outputs, row)) return 0;
$interval_check    }
    return 1;
}
"""

_INTERVAL = {
    "interval_declaration": """\
/* LMBP_TARGETS into each of low and high: the ends of the last step's 90 % interval. */
void lmbp_interval(const lmbp_state *state, double *low, double *high);
""",
    "interval": """
/* Half the scaled width of the interval, for each step since a measurement. Beyond the last, it
 * grows by a power of the steps. */
enum { LMBP_MARGINS = $margin_count };
static const double lmbp_margins[] LMBP_FLASH = {
$margins
};

static const double lmbp_growth[] LMBP_FLASH = {
$growth
};

static const double lmbp_check_low[] LMBP_FLASH = {
$low
};

static const double lmbp_check_high[] LMBP_FLASH = {
$high
};

/* `middle` is still on each target's scale. */
static void lmbp_ends(const long *ages, const double *middle, double *low, double *high)
{
    int i;
    for (i = 0; i < LMBP_OUTPUTS; i++) {
        const long age = ages[i], row = age > 0 && age < LMBP_MARGINS ? age : LMBP_MARGINS;
        double margin = lmbp_read(lmbp_margins + (row - 1) * LMBP_OUTPUTS + i);
        if (age > row) margin *= pow((double)age / (double)row, lmbp_read(lmbp_growth + i));
        margin /= lmbp_read(&lmbp_output_table[i].gain);
        low[i] = lmbp_bounded(i, middle[i] - margin);
        high[i] = lmbp_bounded(i, middle[i] + margin);
    }
$end_answers}

void lmbp_interval(const lmbp_state *state, double *low, double *high)
{
    int i;
    for (i = 0; i < LMBP_OUTPUTS; i++) low[i] = state->low[i], high[i] = state->high[i];
}
""",
    "ends": "    lmbp_ends(state->ages, out, state->low, state->high);\n",
    "interval_check": """\
        if (!lmbp_matches(state.low, lmbp_check_low, row)) return 0;
        if (!lmbp_matches(state.high, lmbp_check_high, row)) return 0;
""",
}

_TIME_CHECK = """\
    if (!isfinite(in[LMBP_INPUTS - 1])) { /* with no time, there is no step */
        for (i = 0; i < LMBP_OUTPUTS; i++) out[i] = state->low[i] = state->high[i] = (double)NAN;
        return;
    }
"""


def series_code(spec: SeriesSpec) -> dict[str, str]:
    """For each gap in the source."""
    outputs, signals = spec.depths
    first_shortcut, number = sum(map(len, spec.networks)), partial(number_text, spec)
    shortcut = f"lmbp_network({first_shortcut} + network, fed, direct); /* its shortcut */"
    return {
        "state": "Its state is in a struct of yours",
        "api": _API,
        "functions": _FUNCTIONS,
        "signal_room": str(max(signals * len(spec.signals), 1)),
        "output_room": str(outputs * len(spec.outputs)),
        "networks": str(len(spec.networks)),
        "trimmed": str(spec.trimmed),
        "time_check": _TIME_CHECK * bool(spec.clock),
        "shortcut": f"        {shortcut}\n" * bool(spec.shortcuts),
        "readings": "".join(
            f"    if (at == {at}) x = {written(tree, FORMS, str, number)};\n"
            for at, tree in spec.readings.items()
        ),
    } | (_INTERVAL if spec.band else dict.fromkeys(_INTERVAL, ""))
