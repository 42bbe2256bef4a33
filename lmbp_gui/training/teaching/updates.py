"""How each algorithm turns derivatives into a step: its formulas, and a sentence on them."""

from typing import NamedTuple

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.core.text import phrase


class Update(NamedTuple):
    formulas: tuple[str, ...]
    text: str
    control: str = ""  # the symbol of a phase's control


_DAMPED = r"(\b{J}^\t{T}\b{J} + μ\b{I}) Δ\b{x} = −\b{J}^\t{T}\b{e}"
_CONJUGATE = r"\b{d} = −\b{g} + β \b{d}_\t{old}"
_ALONG = r"Δ\b{x} = α \b{d}"
_MOMENTUM = r"Δ\b{x} = c Δ\b{x}_\t{old} − (1 − c) α \b{g}"

UPDATES = {
    "lm": Update(
        (_DAMPED,),
        phrase(
            "A small μ jumps to the bottom of the bowl that J predicts. A large μ takes a short "
            "step straight downhill. After a failure μ rises, and after a success it falls."
        ),
        "μ",
    ),
    "bp": Update(
        (r"Δ\b{x} = −α \b{g}",),
        phrase(
            "Each weight moves against its slope, times the learning rate α. The next row then "
            "starts from the new weights."
        ),
        "α",
    ),
    "gd": Update(
        (r"Δ\b{x} = −α \b{g}",),
        phrase(
            "Each weight moves against its slope, times the learning rate α. The step is taken "
            "whether or not the error falls."
        ),
        "α",
    ),
    "lm-fast": Update(
        (_DAMPED + r" − λ\b{x}", r"ρ = \frac{ΔF}{ΔF_\t{predicted}}"),
        phrase(
            "μ follows the gain ρ, the real fall in the error over the predicted one. A step that "
            "gains too little is bent along the valley before it is judged. A small λ "
            "may shrink the weights on an epoch's first try."
        ),
        "μ",
    ),
    "bayes": Update(
        (
            r"(\b{J}^\t{T}\b{J} + (μ + λ)\b{I}) Δ\b{x} = −\b{J}^\t{T}\b{e} − λ\b{x}",
            r"λ = \frac{γ \b{e}^\t{T}\b{e}}{(N − γ) \b{x}^\t{T}\b{x}}",
        ),
        phrase(
            "The test is on F plus a penalty λ·xᵀx on large weights. λ moves towards this value, "
            "where γ counts the weights that the rows really determine."
        ),
        "μ",
    ),
    "gauss-newton": Update(
        (r"\b{J}^\t{T}\b{J} Δ\b{x} = −\b{J}^\t{T}\b{e}",),
        phrase(
            "This is LM with μ = 0: it jumps to the bottom of the bowl that J predicts, however "
            "far that is. Where the bowl is flat in some direction, it has no bottom."
        ),
    ),
    "momentum": Update(
        (_MOMENTUM,),
        phrase(
            "A share c of the last step carries over. Swings across a valley cancel, and steps "
            "along it add up."
        ),
        "α",
    ),
    "vlr": Update(
        (_MOMENTUM,),
        phrase(
            "The rate α grows while the error falls. If the error rises by more than is allowed, "
            "the step is undone, α shrinks and the momentum c is dropped."
        ),
        "α",
    ),
    "agreement": Update(
        (_MOMENTUM, r"\b{g}^\t{T}\b{g}_\t{old} > 0  ⇒  α ↑, c ↑"),
        phrase(
            "The rate α and the momentum c rise while successive gradients point the same way, "
            "and fall when they oppose. The error itself is not consulted."
        ),
        "α",
    ),
    "cg": Update(
        (_CONJUGATE, _ALONG),
        phrase(
            "The direction d mixes the gradient with the last direction, so as not to undo the "
            "last search. A line search then looks for the best distance α along it."
        ),
        "α",
    ),
    "scg": Update(
        (
            _CONJUGATE,
            r"Δ\b{x} = \frac{−\b{g}^\t{T}\b{d}}{\b{d}^\t{T}\b{Hd} + λ \b{d}^\t{T}\b{d}} \b{d}",
        ),
        phrase(
            "One more gradient gives the curvature Hd along the conjugate direction d, in place "
            "of a line search. λ damps the step, much as LM's μ does."
        ),
        "λ",
    ),
    "bfgs": Update(
        (r"\b{d} = −\b{H}^{−1}\b{g}", _ALONG),
        phrase(
            "H is an estimate of the curvature, learnt from how the gradient changed over earlier "
            "steps. A line search picks the distance α."
        ),
        "α",
    ),
    "rprop": Update(
        (r"Δx_i = −δ_i \t{sign} g_i",),
        phrase(
            "Only the sign of each slope counts. A weight's own step δ grows while that sign "
            "holds. When the sign flips, δ shrinks and the weight rests for an epoch."
        ),
    ),
    "adam": Update(
        (
            r"\b{m} = β_1\b{m}_\t{old} + (1 − β_1) \b{g}",
            r"\b{v} = β_2\b{v}_\t{old} + (1 − β_2) \b{g}^2",
            r"Δ\b{x} = −α \frac{\b{m} / (1 − β_1^k)}{(\b{v} / (1 − β_2^k))^{1/2} + ε}",
        ),
        phrase(
            "At epoch k each weight moves by the running mean of its slope, over that slope's "
            "usual size. So all move about as far as the rate α."
        ),
    ),
    "annealing": Update(
        (r"P(\t{move}) = (F_1 / F_2)^{1/T}",),
        phrase(
            "The search descends to F₁, shakes the weights, and descends again to F₂. It may move "
            "on from the worse point, less often as the temperature T falls. The run keeps the "
            "best."
        ),
        "T",
    ),
    "genetic": Update(
        (r"\b{x}_\t{new} = \t{arg min} F(\b{x}_i)",),
        phrase(
            "Members of a population swap neurons and mutate. The best member and one child then "
            "descend for a while, and the fittest survive."
        ),
    ),
}


def update_of(algorithm: Algorithm) -> Update:
    """An algorithm that is not listed is described by its own summary."""
    return UPDATES.get(algorithm.name) or Update(
        (r"Δ\b{x} = \b{x}_\t{tried} − \b{x}",), algorithm.summary
    )
