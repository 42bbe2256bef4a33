"""From the text of a formula to its tree, with a plain sentence for each mistake."""

import math
import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache, reduce
from itertools import islice

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import FUNCTIONS, Tree, call, columns_in, depth, parts
from lmbp_gui.data.table import loosely, shortened

MOST_CHARACTERS = 10_000
MOST_PARTS = 200
MOST_DEPTH = 15  # MATLAB allows 32 brackets within one another, and a level may take two

_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_WORD = re.compile(r"[^\W\d²³][^\W²³]*")
_QUOTED = re.compile(r""""((?:[^"]|"")*)"|'([^']*)'|`([^`]*)`|\[([^\]]*)\]|“([^”]*)”""")
_SIGNS = {"+": "+", "-": "-", "−": "-", "*": "*", "×": "*", "·": "*", "/": "/", "÷": "/"}
_SIGNS |= {"**": "^", "^": "^", "(": "(", "（": "(", ")": ")", "）": ")", ",": ",", "，": ","}
_RAISED = {"²": 2.0, "³": 3.0}


def parse(text: str, names: Collection[str]) -> Tree:
    """`names` are the columns that it may use."""
    reader = FormulaReader(text, names)
    tree = reader.sum()
    reader.finish()
    if not columns_in(tree):
        raise UserError(tr("A formula needs at least one column."))
    return within_limits(tree)


@lru_cache(1024)
def stored_tree(text: str) -> Tree:
    """Of a formula as `as_text` wrote it, which needs no table to be read."""
    reader = FormulaReader(text, None)
    tree = reader.sum()
    reader.finish()
    return within_limits(tree)


def within_limits(tree: Tree) -> Tree:
    if next(islice(parts(tree), MOST_PARTS, None), None) is not None or depth(tree) > MOST_DEPTH:
        raise _too_long()
    return tree


def _too_long() -> UserError:
    return UserError(
        tr(
            "This formula is too long. With the formulas that it uses, it can have {parts} parts, "
            "{depth} deep.",
            parts=MOST_PARTS,
            depth=MOST_DEPTH,
        )
    )


class FormulaReader:
    """By recursive descent. A power binds before a minus sign, as in algebra."""

    def __init__(self, text: str, names: Collection[str] | None) -> None:
        if len(text) > MOST_CHARACTERS:
            raise _too_long()
        self.text, self.at, self._names, self._depth = text, 0, names, 0
        self.mentions: list[tuple[str, int, int]] = []  # each column, and where it stands
        # A column called a-b or 2 must not change what a formula on a and b means.
        bare = (name for name in names or () if _WORD.match(name) and name in text)
        self._bare = sorted((n for n in bare if not self._is_formula(n)), key=len, reverse=True)

    def _is_formula(self, name: str) -> bool:
        pieces = [piece.strip() for piece in re.split(r"[-+*/^−×·÷]", name)]
        known = self._names or ()
        return len(pieces) > 1 and all(p in known or _NUMBER.fullmatch(p) for p in pieces)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self._skip_spaces()
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def quoted(self) -> str | None:
        if not (found := self.match(_QUOTED)):
            return None
        return found[found.lastindex or 0] if found[1] is None else found[1].replace('""', '"')

    def finish(self) -> None:
        self._skip_spaces()
        if self.at < len(self.text):
            raise self._unexpected()

    def sum(self) -> Tree:
        tree = self._product()
        while sign := self._sign("+-"):
            tree = call(sign, tree, self._product())
        return tree

    def _product(self) -> Tree:
        tree = self._signed()
        while sign := self._sign("*/"):
            tree = call(sign, tree, self._signed())
        return tree

    def _signed(self) -> Tree:
        self._depth += 1
        if self._depth > 3 * MOST_DEPTH:
            raise _too_long()
        if sign := self._sign("+-"):
            tree = self._signed()
            tree = tree if sign == "+" else call("negative", tree)
        else:
            tree = self._atom()
            if raised := _RAISED.get(self.text[self.at : self.at + 1]):
                self.at, tree = self.at + 1, call("^", tree, raised)
            if self._sign("^"):
                tree = call("^", tree, self._signed())
        self._depth -= 1
        return tree

    def _atom(self) -> Tree:
        if self._sign("("):
            tree = self.sum()
            self._close()
            return tree
        start, tree = self.at, self._term()
        if isinstance(tree, str):
            self.mentions.append((tree, start, len(self.text[: self.at].rstrip())))
        return tree

    def _term(self) -> Tree:
        if name := self._bare_name():
            return name
        if (quoted := self.quoted()) is not None:
            return self._column(quoted)
        if number := self.match(_NUMBER):
            if not math.isfinite(value := float(number[0])):
                raise UserError(tr("{number} is too large.", number=shortened(number[0])))
            return value
        if not (word := self.match(_WORD)):
            raise self._unexpected()
        if self._sign("("):
            return self._function(word[0])
        return math.pi if word[0] in ("pi", "π") else self._column(word[0])

    def _bare_name(self) -> str:
        """The longest that stands here, be it with spaces or a unit in brackets."""
        for name in self._bare:
            end = self.at + len(name)
            runs_on = re.match(r"[^\W²³]{2}|.\s*[(（]", self.text[end - 1 : end + 9])
            if self.text.startswith(name, self.at) and not runs_on:
                self.at = end
                return name
        return ""

    def _column(self, name: str) -> str:
        if self._names is None or name in self._names:
            return name
        if len(alike := [each for each in self._names if loosely(each) == loosely(name)]) == 1:
            return alike[0]
        text = tr("There is no column “{name}”.", name=shortened(name))
        begun = [each for each in self._names if loosely(each).startswith(loosely(name))]
        if name.lower() in FUNCTIONS:
            text += " " + tr("A function needs brackets, as in {name}(x).", name=name)
        elif near := begun or get_close_matches(name[:100], list(self._names), 1):
            text += " " + tr("Did you mean “{name}”?", name=shortened(near[0], 80))
        raise UserError(text)

    def _function(self, word: str) -> Tree:
        name = "log" if word.lower() == "ln" else word.lower()
        if name not in FUNCTIONS:
            raise UserError(
                tr(
                    "There is no function “{name}”. The functions are: {known}.",
                    name=shortened(word),
                    known=", ".join(FUNCTIONS),
                )
            )
        arguments = [self.sum()]
        while self._sign(","):
            arguments.append(self.sum())
        self._close()
        if FUNCTIONS[name].nin == 1:
            if len(arguments) > 1:
                raise UserError(tr("{name}() takes one value.", name=name))
            return call(name, *arguments)
        if len(arguments) == 1:
            raise UserError(tr("{name}() takes two or more values of one row.", name=name))
        return reduce(lambda first, second: call(name, first, second), arguments)

    def _close(self) -> None:
        if not self._sign(")"):
            self.finish()
            raise UserError(tr("A bracket is not closed."))

    def _sign(self, wanted: str) -> str:
        self._skip_spaces()
        typed = "**" if self.text.startswith("**", self.at) else self.text[self.at : self.at + 1]
        if not (sign := _SIGNS.get(typed, "")) or sign not in wanted:
            return ""
        self.at += len(typed)
        return sign

    def _skip_spaces(self) -> None:
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1

    def _unexpected(self) -> UserError:
        if not (rest := self.text[self.at :]):
            return UserError(tr("It ends too soon: a column or a number must follow."))
        return UserError(
            tr(
                "“{text}” cannot be read here. Join columns and numbers with + - * / ^, and put "
                "an odd name in quotes.",
                text=shortened(rest, 16),
            )
        )
