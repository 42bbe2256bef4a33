"""The MATLAB functions that step a model with delays."""

OPENING = """\
function [y, state, low, high, outside] = $name(action, state, x, measured)
% A model exported by LMBP Studio, for MATLAB R2016b or later and for Octave. Keep it in $name.m.
%
%   state = $name('reset')
%   [y, state, low, high, outside] = $name('step', state, x, measured)
%
% state holds what the model remembers. Keep one for each series, and pass it on from call to call.
% x has a raw row for each step, oldest first. It is a matrix, with NaN for a missing value and each
% category as the code before its name below; or a cell or string array, in which a category is its
% name. For a model with no inputs, it is zeros(steps, 0).
% measured has the targets of the same steps, with NaN for any that is unknown. Later steps use them
% in place of the predictions. It may have fewer rows than x, or be left out.
% y has the targets in their own units. low and high are the ends of the 90 % interval, or empty if
% the model has none. outside is true for a row beyond the training range, or where a formula has no
% value.
% With no argument, y is whether the check sequence gives its expected outputs.
%
$description

persistent m
if isempty(m)
    m = lmbp_numbers();
end
fresh = struct('inputs', NaN(1, numel(m.inputs)), 'signals', [], 'outputs', [], 'ages', []);
if nargin == 0
    y = true;
    for x = {m.check_cells, m.check_rows}
        [outputs, ~, low, high] = lmbp_steps(m, fresh, x{1}, m.check_measured);
        misses = abs([outputs; low; high] - [m.check_outputs; m.check_ends]);
        y = y && all(all(misses <= m.tolerances));
    end
elseif isequal(action, 'reset')
    y = fresh;
elseif isequal(action, 'step') && nargin > 2 && isstruct(state)
    if nargin < 4
        measured = [];
    end
    [y, state, low, high, outside] = lmbp_steps(m, state, x, measured);
else
    error('This model has delays. Call it with ''reset'', then with ''step'', the state and x.');
end
end

function [y, state, low, high, outside] = lmbp_steps(m, state, x, measured)
x = lmbp_raw(m, x);
if isequal(size(x), [0, 0])
    x = zeros(max(size(measured, 1), 1), 0);
end
if m.timed && ~all(isfinite(x(:, end)))
    error('Each step needs its time, as the last input.');
end
[count, width] = deal(size(x, 1), numel(m.gain));
if size(measured, 1) > count || (~isempty(measured) && size(measured, 2) ~= width)
    error('measured needs %d columns, and no more rows than x has.', width);
end
known = NaN(count, width);
known(1:size(measured, 1), 1:size(measured, 2)) = measured;
for k = 1:width
    known(isinf(known(:, k)) | ismember(known(:, k), m.target_marks{k}), k) = NaN;
end
gaps = isnan(known);
known = (lmbp_readings(known) - m.centre) .* m.gain;
held = x;
for t = 1:count
    given = ~isnan(x(t, :));
    state.inputs(given) = x(t, given);
    held(t, :) = state.inputs;
end
[signals, outside] = lmbp_encode(m, held);
y = zeros(count, width);
margins = y;
by_network = zeros(numel(m.networks), width);
for t = 1:count
    given = ~gaps(t, :);
    if isempty(state.ages) % as if the first step had held for ever
        first = m.starts;
        first(given) = known(t, given);
        state.outputs = repmat(first.', [1, m.depths(1), numel(m.networks)]);
        state.signals = repmat(signals(t, :).', 1, m.depths(2));
        state.ages = double(given);
    end
    state.signals = [signals(t, :).', state.signals(:, 1:end - 1)];
    for k = 1:numel(m.networks)
        own = state.outputs(:, :, k);
        fed = [reshape(own(m.output_taps), 1, []), reshape(state.signals(m.signal_taps), 1, [])];
        a = lmbp_network(m.networks{k}, fed);
        if isfield(m, 'shortcuts')
            a = a + lmbp_network(m.shortcuts{k}, fed);
        end
        a = min(max(a, m.lowest), m.highest);
        by_network(k, :) = a;
        a(given) = known(t, given);
        state.outputs(:, :, k) = [a.', own(:, 1:end - 1)];
    end
    by_network = sort(by_network, 1);
    y(t, :) = mean(by_network(1 + m.trimmed:end - m.trimmed, :), 1);
    if isfield(m, 'margins') % a row for each step since a measurement, and then a power of them
        n = size(m.margins, 1);
        at = min(state.ages + n * (state.ages == 0), n) + n * (0:width - 1);
        margins(t, :) = m.margins(at) .* max(state.ages / n, 1) .^ m.growth ./ m.gain;
    end
    state.ages = state.ages + (state.ages > 0);
    state.ages(given) = 1;
end
y = lmbp_bounded(m, y ./ m.gain + m.centre);
low = [];
high = [];
if isfield(m, 'margins')
    low = lmbp_answers(lmbp_bounded(m, y - margins));
    high = lmbp_answers(lmbp_bounded(m, y + margins));
end
y = lmbp_answers(y);
end

function a = lmbp_readings(a)
% Any measured targets that have a scale, onto it.
${readings}end
"""
