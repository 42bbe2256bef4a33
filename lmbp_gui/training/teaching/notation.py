r"""Formulas, written once in a small part of TeX, and the way numbers and weights are named.

The notation has `^`, `_`, `{groups}`, `\b{bold}`, `\t{upright words}` and `\frac{top}{bottom}`.
Spaces count. The window paints the parsed tree, and web pages get it as MathML.
"""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lmbp_gui.core.network import Network

Face = Literal["italic", "upright", "bold"]


class Glyphs(NamedTuple):
    text: str
    face: Face


class Scripts(NamedTuple):
    base: "Node"
    below: "Node | None" = None
    above: "Node | None" = None


class Fraction(NamedTuple):
    top: "Node"
    bottom: "Node"


class Row(NamedTuple):
    parts: tuple["Node", ...]


Node: TypeAlias = Glyphs | Scripts | Fraction | Row

_TOKEN = re.compile(r"\\frac|\\[bt]\{[^}]*\}|\d+(?:\.\d+)?|.")
_FIGURE = re.compile(r"\\([vr])\{([^}]*)\}")
_BREAKS = Glyphs("=", "upright"), Glyphs("+", "upright")
_GAP = "_" * 7
_UPRIGHT_LETTERS = "ΔΣ"
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@lru_cache(maxsize=2048)
def parse(formula: str) -> Row:
    return _row(iter(_TOKEN.findall(formula)))


def _row(tokens: Iterator[str]) -> Row:
    parts: list[Node] = []
    for token in tokens:
        if token == "}":
            break
        if token in "^_":
            last, script = parts.pop() if parts else Row(()), _argument(tokens)
            last = last if isinstance(last, Scripts) else Scripts(last)
            parts.append(
                last._replace(above=script) if token == "^" else last._replace(below=script)
            )
        else:
            parts.append(_atom(token, tokens))
    return Row(tuple(parts))


def _argument(tokens: Iterator[str]) -> Node:
    return _atom(next((token for token in tokens if token != " "), ""), tokens)


def _atom(token: str, tokens: Iterator[str]) -> Node:
    if token == "{":
        return _row(tokens)
    if token == r"\frac":
        return Fraction(_argument(tokens), _argument(tokens))
    if token.startswith((r"\b{", r"\t{")):
        return Glyphs(token[3:-1], "bold" if token[1] == "b" else "upright")
    slanted = token.isalpha() and token not in _UPRIGHT_LETTERS
    return Glyphs(token, "italic" if slanted else "upright")


def words(text: str) -> str:
    """Any text as a piece of a formula."""
    return r"\t{" + text.replace("}", ")").replace("{", "(") + "}"


def plain(formula: str) -> str:
    """On one line, for the clipboard."""
    return on_one_line(parse(formula))


def on_one_line(node: Node) -> str:
    def grouped(part: Node) -> str:
        text = on_one_line(part).strip()
        return text if len(text) == 1 or text.isdecimal() else f"({text})"

    match node:
        case Glyphs(text, _):
            return text
        case Fraction(top, bottom):
            return f"{grouped(top)}/{grouped(bottom)}"
        case Scripts(base, below, above):
            scripts = (mark + grouped(part) for mark, part in (("_", below), ("^", above)) if part)
            return on_one_line(base) + "".join(scripts)
    return "".join(map(on_one_line, node.parts))


def pieces(formula: str) -> list[Row]:
    """Cut before each = and +, which is where a long formula may go on to the next line."""
    parts = parse(formula).parts
    cuts = [at for at, part in enumerate(parts) if at and part in _BREAKS]
    return [Row(parts[start:stop]) for start, stop in pairwise([0, *cuts, len(parts)])]


def mathml(formula: str) -> str:
    """Browsers break no line within a `math` element, so each piece has its own."""
    each = (f'<math displaystyle="true">{_mathml(piece)}</math>' for piece in pieces(formula))
    return "<wbr>".join(each)


def _mathml(node: Node) -> str:
    match node:
        case Glyphs(text, "italic"):
            return f"<mi>{html.escape(text)}</mi>"
        case Glyphs(text, face):
            style = ' style="font-weight:bold"' if face == "bold" else ""
            return f"<mtext{style}>{html.escape(text).replace(' ', '&#160;')}</mtext>"
        case Fraction(top, bottom):
            return f"<mfrac>{_mathml(top)}{_mathml(bottom)}</mfrac>"
        case Scripts(base, below, above):
            tag = "msubsup" if below and above else "msub" if below else "msup"
            inner = "".join(_mathml(part) for part in (base, below, above) if part)
            return f"<{tag}>{inner}</{tag}>"
    return f"<mrow>{''.join(map(_mathml, node.parts))}</mrow>"


def number(value: float, digits: int = 6) -> str:
    """As a book prints it: a true minus sign, no trailing zeros, and ×10ⁿ when far from 1."""
    if not np.isfinite(value):
        return "—" if np.isnan(value) else "∞" if value > 0 else "−∞"
    figures, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
    if exponent:
        if 0 < int(exponent) < 5:
            return f"{float(f'{figures}e{exponent}'):.0f}".replace("-", "−")
        power = "10" + str(int(exponent)).translate(_RAISED)
        figures = power if figures == "1" else f"{figures}×{power}"
    return figures.replace("-", "−")


def operand(value: float) -> str:
    """A number within a sum, for `written` to round."""
    return rf"\v{{{float(value)!r}}}"


def outcome(value: float) -> str:
    """The number that a sum comes to, for `written` to round."""
    return rf"\r{{{float(value)!r}}}"


def written(formula: str, digits: int = 6, blank: bool = False) -> str:
    """With its numbers to so many figures, or with a gap for each."""

    def figures(found: re.Match[str]) -> str:
        text = _GAP if blank else number(float(found[2]), digits)
        loose = found[1] == "v" and (text.startswith("−") or "⁻" in text or "×" in text)
        return words(f"({text})" if loose else text)

    return _FIGURE.sub(figures, formula)


class WeightName(NamedTuple):
    """Counted from 1, as books do. A bias has no source."""

    layer: int
    neuron: int
    source: int | None

    @classmethod
    def of(cls, network: Network, place: int) -> "WeightName":
        layer = next(at for at, span in enumerate(network.spans) if place < span.stop)
        within, sources = place - network.spans[layer].start, network.sizes[layer]
        neuron, source = divmod(within, sources)
        if neuron < network.sizes[layer + 1]:
            return cls(layer + 1, neuron + 1, source + 1)
        return cls(layer + 1, within - sources * network.sizes[layer + 1] + 1, None)

    @property
    def formula(self) -> str:
        if self.source is None:
            return f"b^{self.layer}_{self.neuron}"
        return f"w^{self.layer}_{{{self.neuron},{self.source}}}"

    def __str__(self) -> str:
        above, below = str(self.layer).translate(_RAISED), str(self.neuron).translate(_LOWERED)
        if self.source is None:
            return f"b{above}{below}"
        return f"w{above}{below},{str(self.source).translate(_LOWERED)}"


def runs(labels: list[str]) -> tuple[tuple[str, int], ...]:
    """Each label with the number of times that it comes in a row."""
    return tuple((label, len(list(same))) for label, same in groupby(labels))
