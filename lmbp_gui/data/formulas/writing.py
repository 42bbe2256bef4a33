"""A formula's tree as text, as LaTeX, or in a programming language."""

import math
import re
from collections.abc import Callable, Mapping

from lmbp_gui.data.formulas.tree import FUNCTIONS, Call, Tree
from lmbp_gui.data.table import number_label

Namer = Callable[[str], str]

_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "negative": 3, "^": 4}
_ATOM = 5
# With {0}, {1}… for the arguments. The brackets around an operator's are added as needed.
PLAIN = {name: f"{name}({{0}}{', {1}' * (ufunc.nin - 1)})" for name, ufunc in FUNCTIONS.items()}
PLAIN |= {"+": "{0} + {1}", "-": "{0} - {1}", "*": "{0} * {1}", "/": "{0} / {1}", "^": "{0}^{1}"}
PLAIN |= {"negative": "-{0}", "above": "if({0} > {1}, {2}, {3})", "()": "({0})"}
_LATEX = PLAIN | {
    name: rf"\{name}\left({{0}}\right)" for name in ("exp", "sin", "cos", "tan", "tanh")
}
_LATEX |= {name: rf"\{name}\left({{0}}, {{1}}\right)" for name in ("min", "max")}
_LATEX |= {
    "*": r"{0} \cdot {1}",
    "/": r"\frac{{{0}}}{{{1}}}",
    "^": "{{{0}}}^{{{1}}}",
    "sqrt": r"\sqrt{{{0}}}",
    "log": r"\ln\left({0}\right)",
    "log10": r"\log_{{10}}\left({0}\right)",
    "abs": r"\left|{0}\right|",
    "()": r"\left({0}\right)",
}


def quoted(name: str) -> str:
    """A column's name as a formula must give it."""
    plain = re.fullmatch(r"[^\W\d²³][^\W²³]*", name) and name not in ("pi", "π")
    return name if plain else '"' + name.replace('"', '""') + '"'


def as_text(tree: Tree, name: Namer = quoted) -> str:
    """With the names `quoted`, it reads back as the same tree."""
    return written(
        tree, PLAIN, name, lambda value: "pi" if value == math.pi else number_label(value)
    )


def as_latex(tree: Tree, name: Namer) -> str:
    def number(value: float) -> str:
        digits = re.sub(r"e\+?(-?)0*(\d+)", r" \\cdot 10^{\1\2}", number_label(value))
        return r"\pi" if value == math.pi else digits

    return written(tree, _LATEX, name, number)


def written(
    tree: Tree, forms: Mapping[str, str], name: Namer, number: Callable[[float], str] = repr
) -> str:
    """Brackets go wherever languages differ, as they do on -x^2 and x^y^z."""
    if not isinstance(tree, Call):
        return name(tree) if isinstance(tree, str) else number(tree)
    form, own, texts = forms[tree.operation], _binding(tree), []
    for at, argument in enumerate(tree.arguments):
        text, its = written(argument, forms, name, number), _binding(argument)
        enclosed = re.search(rf"(\(|, |{{{{)\{{{at}}}(\)|,|}}}}(?!\^))", form)
        loose = its < _ATOM and (own > 2 or its < own or (at > 0 and its in (own, 3)))
        texts.append(forms["()"].format(text) if loose and own < _ATOM and not enclosed else text)
    return form.format(*texts)


def _binding(tree: Tree) -> int:
    if isinstance(tree, Call):
        return _BINDING.get(tree.operation, _ATOM)
    return _BINDING["negative"] if isinstance(tree, float) and tree < 0 else _ATOM
