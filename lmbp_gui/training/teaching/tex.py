"""A formula as a teacher types it, in everyday TeX, typeset for a line of running text."""

import html
import re
from html.entities import html5

from lmbp_gui.training.teaching.notation import (
    Fraction,
    Glyphs,
    Node,
    Row,
    Scripts,
    on_one_line,
    parse,
    words,
)

LONGEST_FORMULA = 300
_COMMAND = re.compile(
    r"\\(?:(?P<bold>mathbf|boldsymbol|bm)|text|mathrm|operatorname)\{(?P<within>[^{}]*)\}"
    r"|\\(?P<accent>hat|bar|dot|tilde) ?(?P<under>\{\w\}|\w)"
    r"|\\(?P<name>[a-zA-Z]+|.?)(?P<gap> (?=[\\\w]))?"
)
_ACCENTS = {"hat": "\u0302", "bar": "\u0304", "dot": "\u0307", "tilde": "\u0303"}
_FUNCTIONS = ("sin", "cos", "tan", "tanh", "exp", "log", "ln", "min", "max", "arg", "sign")
# HTML has TeX's names for the Greek letters and for most signs. These are the rest.
_SIGNS = {"cdot": "·", "partial": "∂", "infty": "∞", "neq": "≠", "to": "→", "sum": "Σ", "|": "‖"}
_SIGNS |= {"dots": "…", "ldots": "…", "cdots": "⋯", "sqrt": "√", "top": r"\t{T}", "quad": "   "}
_SIGNS |= {"left": "", "right": "", ",": "\u2009", ";": " ", " ": " ", "%": "%", "_": r"\t{_}"}
_SIGNS |= dict.fromkeys(("frac", "dfrac", "tfrac"), r"\frac")
_SERIF = "font-family: Cambria, 'STIX Two Text', 'DejaVu Serif', 'Times New Roman', serif"


def rich_text(tex: str) -> str:
    """HTML that a Qt label can show, for what stands between a lesson's `$` signs.

    Any text is safe to pass. A command that is not known is shown as it was typed.
    """
    if len(tex) > LONGEST_FORMULA:
        return html.escape(tex)
    formula = _COMMAND.sub(_as_notation, " ".join(tex.split()))
    return f'<span style="{_SERIF}">{_rich(parse(formula))}</span>'


def _as_notation(found: re.Match[str]) -> str:
    if (within := found["within"]) is not None:
        within = re.sub(r"\\([a-zA-Z]+) ?", lambda one: html5.get(f"{one[1]};", one[0]), within)
        return rf"\b{{{within}}}" if found["bold"] else words(within)
    if found["accent"]:
        return words(found["under"].strip("{}") + _ACCENTS[found["accent"]])
    name, gap = found["name"], found["gap"] or ""
    if name in _FUNCTIONS:
        return words(name) + gap
    sign = _SIGNS.get(name, html5.get(f"{name};", words(f"\\{name}")))
    return sign if sign.isalpha() or sign in (r"\frac", "∂", "∇") else sign + gap


def _rich(node: Node) -> str:
    match node:
        case Glyphs(text, face):
            text = html.escape("−" if text == "-" else text)
            return {"italic": f"<i>{text}</i>", "bold": f"<b>{text}</b>"}.get(face, text)
        case Fraction(top, bottom):
            return f"{_bracketed(top)}/{_bracketed(bottom)}"
        case Scripts(base, below, above):
            scripts = (
                f"<{tag}>{_script(part)}</{tag}>"
                for tag, part in (("sub", below), ("sup", above))
                if part
            )
            return _rich(base) + "".join(scripts)
    # With no bar to show how far a root or a fraction reaches, brackets must.
    shown = []
    for at, part in enumerate(node.parts):
        rooted = at and node.parts[at - 1] == Glyphs("√", "upright")
        following = on_one_line(Row(node.parts[at + 1 :])).lstrip()[:1]
        multiplied = isinstance(part, Fraction) and following not in "=+-−≈<>),."
        shown.append(_bracketed(part) if rooted or multiplied else _rich(part))
    return "".join(shown)


def _bracketed(node: Node) -> str:
    parts = node.parts if isinstance(node, Row) else (node,)
    if len(parts) == 2 and on_one_line(parts[0]) in "∂Δ":
        parts = parts[1:]
    single = len(parts) == 1 and not isinstance(parts[0], Fraction)
    return _rich(node) if single else f"({_rich(node)})"


def _script(node: Node) -> str:
    """Qt has one level of scripts, so a deeper one is written with ^ or _."""
    flat = on_one_line(node)
    return html.escape(flat.replace("-", "−")) if {"^", "_"} & set(flat) else _rich(node)
