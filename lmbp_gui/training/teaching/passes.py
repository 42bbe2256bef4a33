"""The stages in which an epoch measures the error and its derivatives."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.training.teaching import working
from lmbp_gui.training.teaching.excerpt import Excerpt
from lmbp_gui.training.teaching.notation import number, words
from lmbp_gui.training.teaching.stages import Matrix, MatrixSide, Overlay, Stage

_MOST_TRANSFERS_LISTED = 4


def jacobian_stages(at: Excerpt) -> list[Stage]:
    return [_forward(at), _errors(at, summed=True), _marquardt(at), _jacobian(at), _curvature(at)]


def gradient_stages(at: Excerpt) -> list[Stage]:
    return [*error_stages(at), _sensitivities(at), _gradient(at)]


def error_stages(at: Excerpt) -> list[Stage]:
    return [_forward(at), _errors(at, summed=False)]


def _overlay(at: Excerpt, neurons: list[Floats | None], caption: str, flow: str = "") -> Overlay:
    return Overlay(
        at.network,
        at.point.weights,
        neurons,
        at.numbers,
        flow="forward" if flow == "forward" else "back" if flow else None,
        caption=caption,
    )


def _transfers(at: Excerpt, slopes: bool = False) -> tuple[str, ...]:
    """Each layer's transfer function or its slope, unless there are too many to list."""
    if len(at.network.transfers) > _MOST_TRANSFERS_LISTED:
        return ()
    return tuple(
        f"f^{{ {layer}}}{' ′' * slopes}(n) = {working.in_letters(formula)}"
        for layer, name in enumerate(at.network.transfers, 1)
        if (formula := working.FORMULAS[name][slopes])
    )


def _forward(at: Excerpt) -> Stage:
    matrices = [at.by_neuron("p", 0, at.signals[0])]
    for layer, nets in enumerate(at.nets, 1):
        matrices += [at.by_neuron("n", layer, nets), at.by_neuron("a", layer, at.signals[layer])]
    return Stage(
        "forward",
        tr("Forward"),
        tr("Forward pass"),
        (
            r"\b{n}^m = \b{W}^m \b{a}^{m−1} + \b{b}^m",
            r"\b{a}^m = f^{ m}(\b{n}^m),   \b{a}^0 = \b{p}",
        ),
        tr(
            "A row's inputs p pass through the layers in turn. Each neuron adds up what it "
            "receives, weighted, to get its net input n, and bends that into its output a."
        ),
        matrices=tuple(matrices),
        overlay=_overlay(at, list(at.signals), tr("Each neuron's output"), "forward"),
        note=at.note(rows=True, neurons=True),
        givens=_transfers(at),
        working=at.worked(working.forward(at)),
    )


def _errors(at: Excerpt, summed: bool) -> Stage:
    problem, last, count = at.problem, len(at.network.shapes), at.problem.error_count
    error, total = r"\b{e} = \b{t} − \b{a}^M", r"\b{e}^\t{T}\b{e}"
    if at.network.softmax:
        error, total = r"e = \frac{t − a}{a^{1/2}}", r"−2 Σ t \t{ln} a"
        text = tr(
            "Softmax outputs are probabilities, so F is twice the cross-entropy. The errors are "
            "scaled so that, near these weights, F behaves as the sum of their squares."
        )
    elif not at.unweighted:
        text = tr(
            "Each error is a target t less the last layer's output, and then weighted by its "
            "row, or cut by the tolerance or by Huber's loss. Training seeks to lower F."
        )
    else:
        text = tr(
            "Each error is a target t less the last layer's output. Training seeks the weights x "
            "that make F, which counts all N errors, as small as it can be."
        )
    total, givens = total if summed else rf"\frac{{{total}}}{{N}}", [f"N = {count:,}"]
    if problem.decay:
        total += " + N P" if summed else " + P"
        terms = zip(problem.decay, ("Σ w^2", "(Σ |w| − ε)"), strict=True)
        givens.append("P = " + " + ".join(f"{number(by)} {term}" for by, term in terms if by))
        text = f"{text} {tr('P is the penalty of weight decay, which biases do not bear.')}"
        if problem.decay[1]:
            text = f"{text} {tr('The small ε rounds off the corner of each |w|.')}"
    results = [f"F = {number(at.point.loss * (count if summed else 1))}"]
    if summed:
        results.append(f"F / N = {number(at.point.loss)}")
    targets = at.shown.problem.targets
    return Stage(
        "errors",
        tr("Errors"),
        tr("Errors"),
        (error, rf"F(\b{{x}}) = {total}"),
        text,
        tuple(results),
        (
            at.by_neuron("t", last, targets),
            at.by_neuron("a", last, at.signals[-1]),
            at.by_neuron("e", last, at.errors),
        ),
        _overlay(at, [*[None] * last, at.errors], tr("Each output's error")),
        note=at.note(rows=True),
        givens=tuple(givens),
        working=at.worked(working.errors(at, summed)),
    )


def _last_layer(at: Excerpt, plain: str, softmax: str) -> str:
    return softmax if at.network.softmax else plain


def _weighted_note(at: Excerpt) -> str:
    weighted = tr("The last layer's sensitivities are weighted or cut as their errors are.")
    return f"{'' if at.unweighted else weighted} {at.note(rows=True, neurons=True)}".strip()


def _sensitivities(at: Excerpt) -> Stage:
    layers = at.descent_sensitivities()
    return Stage(
        "sensitivities",
        tr("Sensitivities"),
        tr("Sensitivities flow back"),
        (
            _last_layer(
                at,
                r"\b{s}^M = −\frac{2}{N} \b{Ḟ}(\b{n}^M) \b{e}",
                r"\b{s}^M = −\frac{2}{N} (\b{t} − \b{a}^M)",
            ),
            r"\b{s}^m = \b{Ḟ}(\b{n}^m) (\b{W}^{m+1})^\t{T} \b{s}^{m+1}",
        ),
        tr(
            "A neuron's sensitivity s is how fast the error changes with its net input. It starts "
            "at the outputs and passes back through the same weights, times the slope f′ of each "
            "transfer function (together, Ḟ). This is the backpropagation."
        ),
        matrices=tuple(at.by_neuron("s", layer, s) for layer, s in enumerate(layers, 1)),
        overlay=_overlay(at, [None, *layers], tr("Each neuron's sensitivity"), "back"),
        note=_weighted_note(at),
        givens=_transfers(at, slopes=True),
        working=at.worked(working.descent_sensitivities(at, layers)),
    )


def _marquardt(at: Excerpt) -> Stage:
    layers = at.marquardt_sensitivities()
    caption = tr("Each neuron's sensitivity")
    if at.network.sizes[-1] > 1:
        caption = tr("Each neuron's sensitivity, for the first output's error")
    return Stage(
        "sensitivities",
        tr("Sensitivities"),
        tr("Sensitivities flow back"),
        (
            _last_layer(
                at,
                r"\b{S}^M = −\b{Ḟ}(\b{n}^M)",
                r"S^M_{i,k} = −a_k^{1/2} (δ_{i,k} − a_i)",
            ),
            r"\b{S}^m = \b{Ḟ}(\b{n}^m) (\b{W}^{m+1})^\t{T} \b{S}^{m+1}",
        ),
        tr(
            "A Marquardt sensitivity S is how fast one error changes with a neuron's net input. "
            "Plain backpropagation sends the errors back summed. Here each goes back by itself, "
            "through the weights and the slopes f′ of the transfer functions (together, Ḟ)."
        ),
        matrices=tuple(
            at.by_neuron("S", layer, s.reshape(-1, s.shape[2]), at.error_axis)
            for layer, s in enumerate(layers, 1)
        ),
        overlay=_overlay(at, [None, *(s[:, 0] for s in layers)], caption, "back"),
        note=_weighted_note(at),
        givens=_transfers(at, slopes=True),
        working=at.worked(working.marquardt_sensitivities(at, layers)),
    )


def _column(label: str, values: Floats, rows: MatrixSide) -> Matrix:
    return Matrix(label, values.reshape(-1, 1), rows, MatrixSide(("",)))


def _jacobian(at: Excerpt) -> Stage:
    size = tr(
        "{errors:,} errors × {weights:,} weights",
        errors=at.problem.error_count,
        weights=at.problem.free_count,
    )
    return Stage(
        "jacobian",
        tr("Jacobian"),
        tr("The Jacobian"),
        (r"\frac{∂e}{∂w^m_{i,j}} = S^m_i a^{m−1}_j", r"\frac{∂e}{∂b^m_i} = S^m_i"),
        tr(
            "J has a row for each error and a column for each weight, and says how that error "
            "moves with that weight. So it predicts every error after a step Δx, as e + JΔx. A "
            "gradient method sees only one weighted sum of these rows."
        ),
        (words(size),),
        (
            Matrix(r"\b{J}", at.jacobian, at.error_axis, at.weight_axis),
            _column(r"\b{e}", at.errors[:, at.outputs], at.error_axis),
        ),
        note=at.note(rows=True, weights=True),
        working=at.worked(working.jacobian(at)),
    )


def _curvature(at: Excerpt) -> Stage:
    curvature, stiffness = at.curvature(), at.stiffness[at.places]
    slope = at.point.gradient[at.places] * (at.problem.error_count / 2)
    slope -= stiffness * at.point.weights[at.places]
    note, results = at.note(weights=True), []
    if not at.curvature_is_exact:
        estimated = tr("JᵀJ is estimated from {rows:,} of the rows.", rows=len(at.samples))
        note = f"{note} {estimated}".strip()
    if not note and np.isfinite(curvature).all():
        sizes = np.linalg.eigvalsh(2 * (curvature + np.diag(stiffness)))
        least = sizes[0] if sizes[0] > len(sizes) * np.finfo(float).eps * sizes[-1] else 0.0
        results = [
            f"{words(tr('steepest curvature'))} = {number(sizes[-1], 4)}",
            f"{words(tr('flattest curvature'))} = {number(least, 4)}",
        ]
    gram, descent = r"\b{J}^\t{T}\b{J}", r"\b{J}^\t{T}\b{e}"
    matrices = [
        Matrix(gram, curvature, at.weight_axis, at.weight_axis),
        _column(descent, slope, at.weight_axis),
    ]
    text = tr(
        "2Jᵀe is the slope. 2JᵀJ is the curvature: how sharply the error bends in each "
        "direction. One learning rate must be small enough for the steepest direction, and so "
        "crawls along the flattest. With JᵀJ, each direction gets a step of its own size."
    )
    if at.problem.penalty:
        gram, descent = rf"({gram} + \b{{D}})", rf"({descent} + \b{{Dx}})"
        matrices.append(_column(r"\b{D}", stiffness, at.weight_axis))
        text = f"{text} {tr('Weight decay adds the diagonal matrix D.')}"
    return Stage(
        "curvature",
        "JᵀJ",
        tr("Slope and curvature"),
        (f"∇F = 2 {descent}", f"∇^2F ≈ 2 {gram}"),
        text,
        tuple(results),
        tuple(matrices),
        note=note,
        working=at.worked(working.products(at, curvature, slope)),
    )


def _gradient(at: Excerpt) -> Stage:
    gradient, total = at.point.gradient, "Σ " if at.problem.rows > 1 else ""
    decay = r" + \frac{∂P}{∂w^m_{i,j}}" if at.problem.penalty else ""
    return Stage(
        "gradient",
        tr("Gradient"),
        tr("The gradient"),
        (
            rf"\frac{{∂F}}{{∂w^m_{{i,j}}}} = {total}s^m_i a^{{m−1}}_j{decay}",
            rf"\frac{{∂F}}{{∂b^m_i}} = {total}s^m_i",
        ),
        tr(
            "A weight's slope is the sensitivity of the neuron that it feeds, times the signal "
            "that it carries. Together the slopes make the gradient g, which points straight "
            "uphill. It says which way to go, but not how far."
        ),
        (rf"‖\b{{g}}‖ = {number(float(np.linalg.norm(gradient)))}",),
        (at.by_weight({r"\b{g}": gradient}),),
        Overlay(at.network, at.point.weights, edges=gradient, caption=tr("Each weight's slope")),
        note=at.note(weights=True),
        working=at.worked(working.gradient(at)),
    )
