"""The Python functions that step a model with delays."""

USAGE = "Call reset() and then step(), or run this file to check it"

FUNCTIONS = '''\
def reset():
    """A new state, which holds what the model remembers. Keep one for each series."""
    return {"cells": [None] * len(INPUTS)}


def step(state, inputs=(), measured=None):
    """One step of time: its raw inputs in, and a list of the targets out. It changes `state`.

    `measured` has the targets of this same step, with None or NaN for any that is unknown. They
    are remembered for later steps, in place of the predictions.
    """
    given, known = _cells(inputs), _measured(measured)
    if TIME and given[-1] is None:
        raise ValueError("Each step needs its time, %r" % INPUT_NAMES[-1])
    state["cells"] = [last if new is None else new for last, new in zip(state["cells"], given)]
    signals = _signals(state["cells"])
    if "ages" not in state:  # as if the first step had held for ever
        first = [start if value is None else value for value, (start, _, _) in zip(known, LIMITS)]
        state["signals"] = [signals] * SIGNAL_STEPS
        state["outputs"] = [[first] * OUTPUT_STEPS for _ in NETWORKS]
        state["ages"] = [int(value is not None) for value in known]
    state["signals"] = [signals] + state["signals"][:-1]
    driven, each = [state["signals"][delay][at] for at, delay in SIGNAL_TAPS], []
    for number, own in enumerate(state["outputs"]):
        fed = [own[delay - 1][at] for at, delay in OUTPUT_TAPS] + driven
        values = _network(NETWORKS[number], fed)
        if SHORTCUTS:
            values = map(operator.add, values, _network(SHORTCUTS[number], fed))
        each.append([min(max(low, value), high) for value, (_, low, high) in zip(values, LIMITS)])
        own[:] = [[a if b is None else b for a, b in zip(each[-1], known)]] + own[:-1]
    kept = [sorted(values)[TRIMMED : len(each) - TRIMMED] for values in zip(*each)]
    middle, ages = _outputs(sum(values) / len(values) for values in kept), state["ages"]
    state["last"] = middle, ages
    state["ages"] = [age + (age > 0) if value is None else 1 for age, value in zip(ages, known)]
    return _answers(middle)


def interval(state):
    """The lower and the upper ends of the last step's 90 % interval."""
    if not MARGINS or "last" not in state:
        raise ValueError("Take a step first." if MARGINS else "This model has no interval.")
    (middle, ages), count = state["last"], len(MARGINS)
    margins = [
        MARGINS[min(age or count, count) - 1][at] * max(age / count, 1) ** GROWTH[at] / gain
        for at, (age, (_, gain)) in enumerate(zip(ages, OUTPUT_SCALING))
    ]
    ends = (map(move, middle, margins) for move in (operator.sub, operator.add))
    return tuple(_answers(_bounded(end)) for end in ends)


def simulate(rows, measured=()):
    """A step for each row of inputs, from a reset. It runs free once `measured` has run out."""
    state, measured = reset(), iter(measured)
    return [step(state, row, next(measured, None)) for row in rows]


def check():
    """Whether the made-up check sequence gives the outputs that it gave in LMBP Studio."""
    state, pairs = reset(), []
    for at, (row, measured) in enumerate(zip(CHECK_ROWS, CHECK_MEASURED)):
        pairs.append((step(state, row, measured), CHECK_OUTPUTS[at]))
        if MARGINS:
            pairs += zip(interval(state), (CHECK_LOW[at], CHECK_HIGH[at]))
    return _match(pairs)


def _measured(row):
    """Scaled, with None where there is no value."""
    if row is None:
        return [None] * len(TARGET_NAMES)
    if isinstance(row, (str, dict)) or not hasattr(row, "__len__") or len(row) != len(TARGET_NAMES):
        raise ValueError("Give the measured targets as a list of: " + ", ".join(TARGET_NAMES))
    values = map(_number, row, TARGET_NAMES, TARGET_MARKS)
    return [
        None if value is None else (READINGS.get(at, float)(value) - centre) * gain
        for at, (value, (centre, gain)) in enumerate(zip(values, OUTPUT_SCALING))
    ]
'''

TABLES = """\
# The measured targets of the check rows.
CHECK_MEASURED = $check_measured

# Whether the last input is the time.
TIME = $time

# How many steps are remembered. A network is fed its own outputs, and then signals: place, delay.
OUTPUT_STEPS, SIGNAL_STEPS = $depths
OUTPUT_TAPS = $output_taps
SIGNAL_TAPS = $signal_taps

# Each is fed the same as its network, and adds to its outputs.
SHORTCUTS = [$shortcuts]

# The mean leaves out this many of the highest networks, and of the lowest.
TRIMMED = $trimmed

# For each scaled output: what it starts from if it is not measured, and its limits.
LIMITS = $limits

# What else stands for a missing target; and by target, from a measurement onto its scale.
TARGET_MARKS = $target_marks
READINGS = {$readings}

# Half the scaled width of the interval, for each step since a measurement. Beyond the last, it
# grows by a power of the steps.
MARGINS = $margins
GROWTH = $growth
"""
