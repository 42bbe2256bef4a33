"""One function file for MATLAB, with no toolbox, and for Octave."""

import math
import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from string import Template
from typing import BinaryIO

from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import Tree
from lmbp_gui.data.formulas.writing import PLAIN, written
from lmbp_gui.data.reading.spelling import MISSING_NUMBERS, MISSING_WORDS
from lmbp_gui.storage.export import spellings
from lmbp_gui.storage.export.earlier import sealed
from lmbp_gui.storage.export.matlab_series import OPENING
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.source import commented, description, wrapped
from lmbp_gui.storage.export.spec import Cell, Field, LayerSpec, ModelSpec, label_number

_TRANSFERS = {
    "tanh": "a = tanh(a);",
    "logistic": "a = 1 ./ (1 + exp(-a));",
    "linear": "% unchanged",
    "relu": "a = max(a, 0);",
    "gaussian": "a = exp(-(a .^ 2));",
    "square": "a = a .^ 2;",
    "softmax": "a = exp(a - max(a, [], 2)); a = a ./ sum(a, 2);",
}
_FORMS = PLAIN | {"*": "{0} .* {1}", "/": "{0} ./ {1}", "above": "lmbp_above({0} > {1}, {2}, {3})"}
_FORMS |= {"^": "lmbp_pair(@power, {0}, {1})"}
_FORMS |= {name: f"lmbp_pair(@{name}, {{0}}, {{1}})" for name in ("min", "max")}
_FORMS |= {name: f"lmbp_real({_FORMS[name]})" for name in ("/", "exp", "log", "log10", "sqrt")}
_HELPERS = """
function a = lmbp_real(a)
a(imag(a) ~= 0 | isinf(a)) = NaN;
a = real(a);
end

function a = lmbp_pair(operation, a, b)
a = lmbp_real(operation(a, b)) + 0 .* a .* b; % a NaN must pass through
end

function a = lmbp_above(holds, a, b)
a = a + zeros(size(holds));
b = b + zeros(size(holds));
a(~holds) = b(~holds);
end
"""
_KEYWORDS = (
    "break case catch classdef continue do else elseif end for function global if otherwise parfor "
    "persistent return spmd switch try until while unwind_protect end_try_catch endfor endfunction "
    "endif endparfor endspmd endswitch endwhile unwind_protect_cleanup end_unwind_protect"
)
_LONGEST_NAME = 63

_OPENING = """\
function [y, outside, outputs, low, high] = $name(x)
% A model exported by LMBP Studio, for MATLAB R2016b or later and for Octave. Keep it in $name.m.
%
%   [y, outside, outputs, low, high] = $name(x)
%
% x has one raw row per sample. It is a matrix, with NaN for a missing value and each category as
% the code before its name below; or a cell or string array, in which a category is its name.
% y has the targets in their own units, or the class: a cell array of names, or numbers where the
% classes are numbers. outside is true for a row beyond the training range, or where a formula has
% no value. outputs has the score of each class. low and high are the ends of the 90 % interval, or
% empty if the model has none.
% With no argument, y is whether the check rows give their expected outputs.
%
$description

persistent m
if isempty(m)
    m = lmbp_numbers();
end
if nargin == 0
    y = true;
    for x = {m.check_cells, m.check_rows}
        [~, outside, outputs, low, high] = lmbp_apply(m, x{1});
        misses = abs([outputs; low; high] - [m.check_outputs; m.check_ends]);
        y = y && all(all(misses <= m.tolerances));
    end
else
    [y, outside, outputs, low, high] = lmbp_apply(m, x);
end
end

function [y, outside, outputs, low, high] = lmbp_apply(m, x)
[signals, outside] = lmbp_encode(m, lmbp_raw(m, x));
by_network = zeros(size(signals, 1), numel(m.gain), numel(m.networks));
for k = 1:numel(m.networks)
    by_network(:, :, k) = lmbp_network(m.networks{k}, signals);
end
mean_output = sum(by_network, 3) / numel(m.networks);
outputs = lmbp_bounded(m, mean_output ./ m.gain + m.centre);
low = [];
high = [];
if isfield(m, 'noise')
    a = [signals, mean_output];
    log_noise = lmbp_network(m.noise, a(:, m.noise_sources));
    member_spread = sqrt(sum((by_network - mean_output) .^ 2, 3) / numel(m.networks));
    half_width = hypot(exp(log_noise), m.spread_gain .* member_spread) ./ m.gain;
    low = lmbp_answers(lmbp_bounded(m, outputs - half_width));
    high = lmbp_answers(lmbp_bounded(m, outputs + half_width));
end
outputs = lmbp_answers(outputs);
y = outputs;
if ~isempty(m.classes)
    [~, best] = max(outputs, [], 2);
    y = reshape(m.classes(best), [], 1);
end
end
"""

# What follows either opening.
_SHARED = r"""
function values = lmbp_raw(m, x)
% As a matrix, with codes for categories and NaN for whatever stands for a missing value.
if isa(x, 'string')
    x = cellstr(x);
elseif ~(iscell(x) || isnumeric(x) || islogical(x))
    error('Give a matrix, a cell array or a string array, not a %s.', class(x));
end
if size(x, 2) ~= numel(m.inputs)
    error('Each row needs %d values, not %d.', numel(m.inputs), size(x, 2));
end
values = zeros(size(x));
for k = 1:numel(m.inputs)
    spec = m.inputs{k};
    if iscell(x)
        values(:, k) = reshape(cellfun(@(item) lmbp_number(item, spec, m), x(:, k)), [], 1);
    else
        values(:, k) = double(x(:, k));
    end
    if isempty(spec.codes)
        if any(isinf(values(:, k)))
            error('Input %d holds an infinite value.', k);
        end
        values(ismember(values(:, k), spec.marks), k) = NaN;
    end
end
end

function [signals, outside] = lmbp_encode(m, x)
signals = zeros(size(x, 1), m.signal_count);
outside = false(size(x, 1), 1);
for k = 1:numel(m.inputs)
    spec = m.inputs{k};
    values = x(:, k);
    if isempty(spec.codes)
        gaps = isnan(values);
        outside = outside | values < spec.low | values > spec.high;
    else
        gaps = ~ismember(values, spec.codes);
        outside = outside | (gaps & ~isnan(values));
        values = double(values == spec.codes);
    end
    values(gaps, :) = repmat(spec.fill, nnz(gaps), 1);
    x(:, k) = values(:, 1);
    if ~isempty(spec.places)
        signals(:, spec.places) = (values - spec.centre) .* spec.gain;
    end
end
[signals, outside] = lmbp_formulas(x, signals, outside);
end

function [signals, outside] = lmbp_formulas(x, signals, outside)
% Any formula columns and scales. Each adds a column to x.
${formulas}end

function a = lmbp_answers(a)
% Any outputs that are on a scale, back in their own units.
${answers}end
$helpers
function a = lmbp_network(layers, a)
for j = 1:numel(layers)
    layer = layers{j};
    a = a * layer.W.' + layer.b;
    switch layer.transfer
$transfers
    end
end
end

function a = lmbp_bounded(m, a)
gaps = isnan(a);
a = min(max(a, m.floor), m.ceiling);
a(gaps) = NaN; % max would turn an overflow into the floor
end

function value = lmbp_number(item, spec, m)
% One cell as a number or a category's code. An unknown category is Inf, which no code equals.
if isa(item, 'string') || isa(item, 'categorical')
    if ismissing(item)
        item = '';
    else
        item = char(item);
    end
end
if isempty(item) || isa(item, 'missing') || (isnumeric(item) && isnan(item))
    value = NaN;
elseif isempty(spec.codes) && ~ischar(item)
    value = double(item);
elseif isempty(spec.codes)
    value = str2double(item);
    if any(strcmpi(strtrim(item), [m.missing_words, spec.words]))
        value = NaN;
    elseif isnan(value) || ~isreal(value) || any(item == ',')
        error('%s should be a number, not %s.', spec.name, item);
    end
else
    if islogical(item)
        item = mat2str(item);
    elseif ~ischar(item)
        item = sprintf('%.15g', item);
    end
    at = find(strcmp(item, spec.categories), 1);
    word = strtrim(item);
    if isempty(at) && (any(strcmp(word, m.missing_labels)) || any(strcmpi(word, spec.words)))
        value = NaN;
        return
    elseif isempty(at)
        at = lmbp_like(item, spec, m);
    end
    value = Inf;
    if ~isempty(at)
        value = spec.codes(at);
    end
end
end

function at = lmbp_like(label, spec, m)
% The last category that differs only in case, spacing or the form of its letters, as in Unicode's
% NFKC. Each row of m.folds has a plain text and the characters that stand for it, as code points.
if ~isempty(regexp(label, '^\s*$numeral\s*$$', 'once'))
    at = find(spec.numerals == str2double(label), 1, 'last');
    return
end
points = double(typecast(unicode2native(label, 'UTF-32LE'), 'uint32'));
parts = num2cell(points);
for k = 1:size(m.folds, 1)
    parts(any(m.folds{k, 2}(:) == points(:).', 1)) = m.folds(k, 1);
end
points = [32, parts{:}, 32];
points([false, points(1:end - 1) == 32 & points(2:end) == 32]) = [];
points = points(2:end - 1);
at = find(cellfun(@(known) ~isempty(known) && isequal(known, points), spec.keys), 1, 'last');
end

function label = lmbp_utf8(bytes)
label = native2unicode(uint8(bytes), 'UTF-8');
end

function m = lmbp_numbers()
$numbers
end
"""


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> str:
    name = function_name(path.stem)
    opening, readings = (OPENING, spec.readings) if isinstance(spec, SeriesSpec) else (_OPENING, {})
    text = Template(opening + _SHARED).substitute(
        name=name,
        description=commented(description(spec, first=1, codes=True), "%"),
        transfers="\n".join(
            f"{' ' * 8}case '{transfer}'\n{' ' * 12}{_TRANSFERS[transfer]}"
            for transfer in spec.transfers
        ),
        formulas="".join(f"{statement}\n" for statement in _formulas(spec)),
        answers=_by_column(spec.answers),
        readings=_by_column(readings),
        helpers=_HELPERS * spec.shaped,
        numeral=spellings.NUMERAL,
        numbers="\n".join(_statements(spec)),
    )
    file.write(sealed(text, "% {}"))
    if path.name == f"{name}.m":
        return ""
    if _is_built_in(path.stem):
        return tr(
            "{file} would hide MATLAB's own function of that name, so rename it to {name}.m.",
            file=path.name,
            name=name,
        )
    return tr("MATLAB calls a function by its file's name, so rename it to {name}.m.", name=name)


def function_name(stem: str) -> str:
    """A valid name that is no keyword, and hides nothing of MATLAB's or of the file's own."""
    name = re.sub(r"[^A-Za-z0-9_]+", "_", stem).strip("_")
    code = re.sub(r"'[^'\n]*'|%.*", "", _OPENING + _SHARED + _HELPERS)
    code += " ".join([*_TRANSFERS.values(), *_FORMS.values(), "isfinite"])
    used = re.findall(r"(?<![.$\w])\w+", f"{code} {_KEYWORDS} inf")
    used += re.findall(r"(?<![.$\w])\w+", re.sub(r"(?<!\.)'[^'\n]*'|%.*", "", OPENING))
    if not name[:1].isalpha() or name in used or _is_built_in(name):
        name = f"model_{name}".rstrip("_")
    return name[:_LONGEST_NAME]


def _is_built_in(name: str) -> bool:
    """Pygments keeps a list of MATLAB's functions, without the toolboxes'."""
    from pygments.lexers.matlab import MatlabLexer
    from pygments.token import Name

    return (Name.Builtin, name) in MatlabLexer().get_tokens(f"x = {name};")


def _by_column(trees: dict[int, Tree]) -> str:
    return "".join(
        f"a(:, {at + 1}) = {written(tree, _FORMS, {'x': f'a(:, {at + 1})'}.__getitem__)};\n"
        for at, tree in trees.items()
    )


def _formulas(spec: ModelSpec) -> Iterable[str]:
    for at, step in enumerate(spec.steps, len(spec.inputs)):
        own = f"x(:, {at + 1})"
        yield f"{own} = {step.written(_FORMS, lambda place: f'x(:, {place + 1})')};"
        yield f"gaps = ~isfinite({own});"
        yield f"x(gaps, {at + 1}) = {step.fill!r};"
        yield "outside = outside | gaps;"
        for place in spec.signals_of(at):
            centre, gain = spec.signals[place][-2:]
            yield f"signals(:, {place + 1}) = ({own} - {centre!r}) .* {gain!r};"


def _statements(spec: ModelSpec) -> Iterable[str]:
    checks, target = spec.checks, spec.targets[0]
    yield f"m.missing_words = {_texts(sorted(MISSING_NUMBERS))};"
    yield f"m.missing_labels = {_texts(sorted(MISSING_WORDS))};"
    folds = spellings.folds(label for field in spec.inputs for label in field.categories)
    pairs = (f"{_points(text)}, {_points(others)}" for text, others in folds.items())
    yield "m.folds = {" + ";\n    ".join(pairs) + "};"
    yield f"m.signal_count = {len(spec.signals)};"
    yield "m.inputs = {};"
    for at, field in enumerate(spec.inputs, 1):
        places = spec.signals_of(at - 1)
        own = [spec.signals[place] for place in places]
        scaling = {key: _row([getattr(s, key) for s in own]) for key in ("fill", "centre", "gain")}
        scaling["places"] = f"{places[0] + 1}:{places[-1] + 1}" if own else "[]"
        scaling["fill"] = scaling["fill"] if own else repr(field.fill)
        yield f"m.inputs{{{at}}} = {_struct(_about(field) | scaling)};"
    yield f"m.classes = {_row(target.codes) if target.numbered else _texts(spec.classes)};"
    for key in ("centre", "gain", "floor", "ceiling"):
        yield f"m.{key} = {_row([getattr(output, key) for output in spec.outputs])};"
    if spec.inputs:
        yield f"m.check_rows = {_matrix(checks.numbers.tolist())};"
        cells = (", ...\n    ".join(map(_cell, row)) for row in checks.respelt)
        yield "m.check_cells = {" + ";\n    ".join(cells) + "};"
    else:
        yield "[m.check_rows, m.check_cells] = deal([]);"
    yield f"m.check_outputs = {_matrix(checks.outputs.tolist())};"
    yield f"m.check_ends = {_matrix(row for end in checks.ends.values() for row in end.tolist())};"
    yield f"m.tolerances = {_row(checks.tolerances.tolist())};"
    for number, network in enumerate(spec.networks, 1):
        yield from _network(f"m.networks{{{number}}}", network)
    if noise := spec.noise:
        yield f"m.noise_sources = {[at + 1 for at in noise.sources]};"
        yield f"m.spread_gain = {_row(noise.spread_gain)};"
        yield from _network("m.noise", noise.layers)
    if isinstance(spec, SeriesSpec):
        yield from _memory(spec)


def _memory(spec: SeriesSpec) -> Iterable[str]:
    loop, places = spec.loop, [at + 1 for at in spec.tap_places]
    yield f"m.timed = {str(bool(spec.clock)).lower()};"
    yield f"m.target_marks = {{{', '.join(_row(t.missing_numbers) for t in spec.targets)}}};"
    yield f"m.check_measured = {_matrix(spec.measured_numbers.tolist())};"
    rows: dict[str, Sequence[float]] = {
        "trimmed": [spec.trimmed],
        "depths": spec.depths,
        "output_taps": places[: loop.fed_back],
        "signal_taps": places[loop.fed_back :],
        "starts": spec.starts,
        "lowest": loop.low,
        "highest": loop.high,
    }
    if band := spec.band:
        rows["growth"] = band.growth.tolist()
        yield f"m.margins = {_matrix(band.margins.tolist())};"
    yield from (f"m.{key} = {_row(values)};" for key, values in rows.items())
    for number, network in enumerate(spec.shortcuts, 1):
        yield from _network(f"m.shortcuts{{{number}}}", network)


def _network(name: str, layers: list[LayerSpec]) -> Iterable[str]:
    for depth, layer in enumerate(layers, 1):
        parts = {
            "transfer": _text(layer.transfer),
            "b": _row(layer.biases.tolist()),
            "W": _matrix(layer.weights.tolist()),
        }
        yield f"{name}{{{depth}}} = {_struct(parts)};"


def _about(field: Field) -> dict[str, str]:
    # struct() takes a cell array as one value only within a second pair of braces.
    about = {"name": _text(field.name), "codes": _row(field.codes)}
    about["words"] = f"{{{_texts(sorted(field.missing_words))}}}"
    if field.categories:
        keys = list(map(spellings.key, field.categories))
        numerals = [
            None if key else label_number(label)
            for key, label in zip(keys, field.categories, strict=True)
        ]
        return about | {
            "categories": f"{{{_texts(field.categories)}}}",
            "keys": "{{" + ", ...\n    ".join(map(_points, keys)) + "}}",
            "numerals": _row([math.nan if number is None else number for number in numerals]),
        }
    return about | {
        "low": repr(field.low),
        "high": repr(field.high),
        "marks": _row(field.missing_numbers),
    }


def _struct(parts: dict[str, str]) -> str:
    return "struct(" + ", ...\n    ".join(f"'{key}', {part}" for key, part in parts.items()) + ")"


def _row(values: Sequence[float]) -> str:
    return _matrix([values])


def _matrix(rows: Iterable[Sequence[float]]) -> str:
    return "[" + ";\n    ".join(", ...\n    ".join(wrapped(row, "NaN")) for row in rows) + "]"


def _points(text: str) -> str:
    """As Unicode code points."""
    lines = textwrap.wrap(" ".join(str(ord(character)) for character in text), 80)
    return "[" + " ...\n    ".join(lines) + "]"


def _cell(cell: Cell) -> str:
    return _text(cell) if isinstance(cell, str) else "[]" if cell is None else repr(cell)


def _texts(texts: Iterable[str]) -> str:
    return "{" + ", ".join(map(_text, texts)) + "}"


def _text(text: str) -> str:
    """As bytes where need be, since releases of MATLAB differ in how they read a file."""
    if text.isascii() and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return f"lmbp_utf8({list(text.encode())})"
