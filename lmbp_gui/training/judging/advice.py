"""What to try next. All advice on a model comes from here, and fits how it was made."""

from typing import Literal, NamedTuple

from lmbp_gui.core.text import tr

Cause = Literal[
    "exploded",
    "constant",
    "suspect",
    "nothing held",
    "few held",
    "seen",
    "no spread",
    "drift",
    "overfit",
    "underfit",
    "missed class",
    "weak",
    "linear",
    "close but linear",
    "good",
]
_CUT_SHORT = ("epochs", "time", "user", "")


class Making(NamedTuple):
    """How the model was made, as far as that is known."""

    algorithm: str = ""
    stop_code: str = ""
    epochs: int | None = None
    auto: bool = False
    hidden: bool = True
    balanced: bool = False
    in_time: bool = False
    delays: bool = False

    @property
    def curvature(self) -> bool:
        return self.algorithm in ("lm", "lm-fast", "bayes")


def advice(cause: Cause, making: Making) -> str:
    if cause in ("exploded", "underfit", "weak", "linear") and (first := _of_the_stop(making)):
        return first
    match cause:
        case "weak" | "underfit" if making.delays and not making.auto and making.algorithm:
            return tr("Try longer delays, or Auto-fit, which picks them.")
        case "constant":
            return tr("Choose a target that varies.")
        case "no spread":
            return tr("R² then has no meaning, so go by the RMSE.")
        case "seen":
            return tr("Test it on new rows only.")
        case "suspect" if not making.algorithm:
            return tr("Settle that, and score the model again.")
        case "suspect":
            return tr("Settle that among the table's checks, and train again.")
        case "nothing held":
            return tr("Hold out some test rows, or cross-validate.")
        case "few held":
            return tr("Cross-validate, which tests on every row in turn, or add rows.")
        case "drift":
            return tr("Look for an input that explains the change. More training will not help.")
        case "overfit":
            return _for_overfitting(making)
        case "exploded" | "underfit":
            return _for_underfitting(making)
        case "missed class" if not making.balanced:
            return tr("Turn on the aid that balances the classes, or add rows of that class.")
        case "missed class":
            return tr("Add rows of that class, or an input that tells it apart.")
        case "weak" if making.auto or not making.algorithm:
            return tr("The inputs may not tell enough about the target. Look for others.")
        case "weak":
            return tr(
                "Try Auto-fit. If that does no better, the inputs do not tell enough about the "
                "target."
            )
        case "linear" | "close but linear" if not making.hidden:
            return tr("This is a linear model. A hidden layer shows whether a curve does better.")
        case "close but linear":
            return tr("The fit is close, but a linear model (no hidden layer) would do as well.")
        case "linear" if making.auto:
            return tr("A linear model (no hidden layer) would do, unless you add inputs or rows.")
        case "linear":
            return tr("Try Auto-fit, or settle for a linear model (no hidden layer).")
    if making.in_time:
        return tr("Use it within the training range, and refit it on all rows when you export it.")
    return tr("Use it within the training range.")


def _of_the_stop(making: Making) -> str:
    """Where the run itself went wrong, nothing can yet be said of the network or the table."""
    if making.stop_code == "singular":
        return tr("Try Levenberg-Marquardt, whose μ prevents that.")
    if making.stop_code == "diverged":
        return tr("Train again with smaller steps, or from another seed.")
    if making.stop_code == "mu" and making.epochs is not None and making.epochs < 3:
        return tr("Raise the ceiling on μ, which ended the run at its start.")
    return ""


def _for_underfitting(making: Making) -> str:
    if making.auto:
        return tr("Give Auto-fit more time, or train a larger network.")
    if making.stop_code == "goal":
        return tr("Lower the goal, which ended the run.")
    if making.stop_code in _CUT_SHORT and making.epochs is not None:
        if making.curvature:
            return tr("Train for longer.")
        return tr("Train for longer, or try Levenberg-Marquardt.")
    if making.curvature:
        return tr("Try more neurons, another seed or Auto-fit.")
    return tr("Try Levenberg-Marquardt, more neurons or Auto-fit.")


def _for_overfitting(making: Making) -> str:
    if making.auto or not making.hidden:
        return tr("Add rows, or leave out inputs that do not matter.")
    if making.algorithm == "bayes":
        return tr("Try fewer neurons or Auto-fit, or add rows.")
    return tr("Try fewer neurons, Bayesian regularisation or Auto-fit, or add rows.")
