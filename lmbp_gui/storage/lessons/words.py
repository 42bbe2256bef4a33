"""A lesson's text: its languages, and the little markup that it may hold."""

import re
from functools import cache
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

MOST_LETTERS = 20_000
MOST_LANGUAGES = 50
# Chinese has no spaces between words, so the end of a line in the file must not become one.
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_BREAK_IN_CHINESE = re.compile(
    f"(?<=[{_WIDE}])\n(?=\\**[{_WIDE}])|(?<=[，。：；、？！])\n(?=[^\n*-])"
)
# As in Pandoc, "$5 or $6" is no formula: there is no space inside either sign, nor a digit after.
_FORMULA = re.compile(r"(\$\$?)(?!\s)([^$]+)(?<![\s\\])\1(?!\d)")
# A star or two between operands multiplies or raises.
_OPERAND = "0-9A-Za-zΑ-ω²³₀-₉"
_TIMES = re.compile(rf"(?<=[{_OPERAND})\]])\*\*?(?=[{_OPERAND}(\[]|[-−.]\d)")

_Text = Annotated[str, Field(max_length=MOST_LETTERS)]
# One text for every reader, or one for each language, by names such as "en" and "zh_CN".
Words = _Text | Annotated[dict[str, _Text], Field(min_length=1, max_length=MOST_LANGUAGES)]


def in_language(words: Words, locale: str = "en") -> str:
    """For the locale, or else its language anywhere, or English, or the first that is given."""
    if isinstance(words, str):
        return words.strip()

    def distance(name: str) -> tuple[bool, ...]:
        language = name.partition("_")[0]
        return name != locale, language != locale.partition("_")[0], language != "en"

    return words[min(words, key=distance)].strip()


def as_html(text: str) -> str:
    """Paragraphs, lists, emphasis, code and formulas. Tags, links and images stay text."""
    return str(_markdown().render(_BREAK_IN_CHINESE.sub("", text)))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("zero").enable(["emphasis", "list", "backticks", "escape", "newline"])
    markdown.inline.ruler.before("emphasis", "mathematics", _mathematics)
    return markdown


def _mathematics(state: "StateInline", silent: bool) -> bool:
    from lmbp_gui.training.teaching.tex import rich_text

    if found := _FORMULA.match(state.src, state.pos, state.posMax):
        shown = rich_text(found[2])
    elif (found := _TIMES.match(state.src, state.pos, state.posMax)) and not _closes(
        state, len(found[0])
    ):
        shown = found[0]
    else:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = shown
    state.pos = found.end()
    return True


def _closes(state: "StateInline", stars: int) -> bool:
    """Whether so many stars would end an emphasis, as in **S**hape."""
    marks = sum(mark.marker == ord("*") and mark.length == stars for mark in state.delimiters)
    return marks // stars % 2 == 1
