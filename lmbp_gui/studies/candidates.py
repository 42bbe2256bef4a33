"""What Auto-fit shows of each kind of network that it has tried."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from lmbp_gui.core.text import tr

_NAMED_KINDS = 4


class TriedKind(NamedTuple):
    kind: str
    error: float  # the RMS on left-out rows, as a share of the targets' standard deviation

    @classmethod
    def of(cls, kind: str, mean_square: float, variance: float) -> "TriedKind":
        return cls(kind, (mean_square / (variance or 1.0)) ** 0.5)

    @property
    def score(self) -> str:
        share = 100 * self.error
        text = f"{share:#.3g}".removesuffix(".") if share < 999 else "> 999"
        return tr("{share} %", share=text)


Onlooker = Callable[[TriedKind], None]


def no_onlooker(candidate: TriedKind) -> None:
    """For a search that nobody watches."""


def ensemble_text(kinds: Sequence[str]) -> str:
    """From each member's kind."""
    if len(kinds) == 1:
        return tr("The model is one network: {kind}.", kind=kinds[0])
    named = Counter(kinds).most_common(_NAMED_KINDS)
    parts = [f"{number} × ({kind})" for kind, number in named]
    if others := len(kinds) - sum(number for _, number in named):
        parts.append(tr("{count} of other kinds", count=others))
    return tr(
        "The model is the average of {count} networks: {kinds}.",
        count=len(kinds),
        kinds="; ".join(parts),
    )
