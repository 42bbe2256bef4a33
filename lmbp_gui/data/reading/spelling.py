"""What the text of one cell means: a number, a date, a missing value or a word."""

import math
import re
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from lmbp_gui.data.dates import PERIOD
from lmbp_gui.data.source import Mark

Shape = Literal["missing", "number", "date", "word"]

_SHEET_ERRORS = (
    "#N/A",
    "#DIV/0!",
    "#VALUE!",
    "#NUM!",
    "#REF!",
    "#NAME?",
    "#NULL!",
    "#NV",
    "#WERT!",
)
# Among words, "Na", "None" and "-" may well be categories.
MISSING_WORDS = frozenset(
    {"", "?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "<NA>", "\\N", *_SHEET_ERRORS}
)
MISSING_NUMBERS = frozenset(
    {word.lower() for word in MISSING_WORDS}
    | {"-", "--", "---", "–", "—", ".", "none", "n.a.", "-nan", "missing", "？"}
)

_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥￥₹₩₽₺₪฿]|(?:USD|EUR|GBP|CHF|CNY|JPY|INR)(?= ))"
_TO_ASCII = str.maketrans(
    "０１２３４５６７８９．，＋－％−–‐‑\xa0\u202f\u2009’",
    "0123456789.,+-%----   '",
    "\u200b\u200e\ufeff",
)
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{_CURRENCY})? ?(?P<inner>[-+]?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]{0,400}[0-9])?[.,]?)"
    r"(?:(?:[eE]|[dD](?=[-+])| ?[x×*] ?10\^)(?P<power>[-+]?[0-9]{1,9}))?"
    r" ?(?P<unit>(?:[^\W\d_]|[%‰°℃℉$€£¥￥₹₩₽₺₪฿])[^\s,;|]{0,7})?"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:([{other}' ])[0-9]{{3}})(?:\1[0-9]{{3}})*"
        rf"|[1-9][0-9]?(?:[{other}][0-9]{{2}})+[{other}][0-9]{{3}}(?=[{mark}]|(?<=,...)$))"
        rf"(?:[{mark}][0-9]{'*' if mark == '.' else '+'})?"
    )
    for mark, other in ((".", ","), (",", "."))
}
FRACTIONS = {"%": -2, "‰": -3}  # powers of ten: 12% is 0.12, as a workbook stores it
SIGNS = re.compile(rf"{_CURRENCY}|[%‰]|USD|EUR|GBP|CHF|CNY|JPY|INR")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_TIME = r"\d{1,3}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[-+]\d\d:?(?:\d\d)?)?"
_DATE = re.compile(
    r"(?:\d{1,4}([-/.])\d{1,2}\1\d{1,4}|(?:19|20)\d\d[-/](?:0\d|1[0-2])|\d{4}年\d\d?月(?:\d\d?日)?"
    rf"|(?:[a-z]{{3,9}},? )?(?:\d\d?\.?[- ]{_MONTH}(?:[- ,]+\d{{2,4}})?"
    rf"|{_MONTH}[- ]\d{{1,4}}(?:,? \d{{4}})?))(?:,?[ t]{_TIME})?|{_TIME}"
    rf"|{PERIOD.pattern}",
    re.IGNORECASE,
)
_DURATION = re.compile(r"(?:(\d{1,4}):(?=\d\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d{1,9})?)")
_UNCERTAINTY = re.compile(r" ?(?:±|\+/-) ?[\d.,]++(?:[eE][-+]?\d+)?+(?! ?%)|(?<=%) ?± ?[\d.,]+ ?%")
_INFINITY = re.compile(r"[-+−]?(?:inf|infinity|∞)", re.IGNORECASE)


class Exact(str):
    """A number that a workbook stores as a number, so that its point is not in doubt."""

    __slots__ = ()


class Number(NamedTuple):
    """A cell's value if the decimal mark is a point, and if it is a comma. Mostly they agree."""

    by_point: float
    by_comma: float
    mark: Mark | None = None  # the decimal mark that the cell proves
    unit: str = ""

    @property
    def ambiguous(self) -> bool:
        return self.by_point != self.by_comma

    def value(self, mark: Mark | None) -> float:
        return self.by_comma if mark == "," else self.by_point


def parse_number(text: str) -> Number | None:
    """The number in a cell that has no outer spaces. It may be infinite, or carry any unit."""
    if isinstance(text, Exact):
        return Number(float(text), float(text))
    if not text.isascii():
        text = text.translate(_TO_ASCII)
    if text[-1:] == "-" and text[0].isdigit() and ("." in text or "," in text):
        text = "-" + text[:-1]  # as SAP writes it; a bare 3- may be a grade
    bracketed = text[:1] == "(" and text[-1] == ")"  # an accountant's minus
    found = _NUMBER.fullmatch(text[1:-1] if bracketed else text.removeprefix("'"))
    if not found:
        return _other_number(text)
    sign, before, inner, digits, power, unit = found.groups("")
    sign += inner + "-" * bracketed
    if len(sign) > 1:
        return None
    unit = before + unit
    tail = f"e{int(power or 0) + FRACTIONS.get(unit, 0)}"
    if digits.isdigit():
        whole = float(sign + digits + tail)
        return Number(whole, whole, None, unit)
    digits_only = digits.replace(" ", "").replace("'", "")
    point = comma = None
    if _DIGITS["."].fullmatch(digits) and not (power and "," in digits):
        point = float(sign + digits_only.replace(",", "") + tail)
    if _DIGITS[","].fullmatch(digits) and not (power and "." in digits):
        comma = float(sign + digits_only.replace(".", "").replace(",", ".") + tail)
    if point is None:
        return None if comma is None else Number(comma, comma, ",", unit)
    return Number(point, point, ".", unit) if comma is None else Number(point, comma, None, unit)


def _other_number(text: str) -> Number | None:
    if ":" in text and (found := _DURATION.fullmatch(text)):
        hours, minutes, seconds = (float(part.replace(",", ".")) for part in found.groups("0"))
        seconds += 3600 * hours + 60 * minutes
        return Number(seconds, seconds, None, "s")
    if has_uncertainty(text) and not has_uncertainty(value := _UNCERTAINTY.sub("", text, 1)):
        return parse_number(value)
    return Number(math.inf, math.inf) if _INFINITY.fullmatch(text) else None


def has_uncertainty(text: str) -> bool:
    """As in 26.7 ± 0.2."""
    return ("±" in text or "+/-" in text) and bool(_UNCERTAINTY.search(text, 1))


def is_duration(text: str) -> bool:
    return bool(_DURATION.fullmatch(text))


def shape_of(text: str) -> Shape:
    text = text.strip()
    if text.lower() in MISSING_NUMBERS:
        return "missing"
    number = parse_number(text)
    if number and (not number.unit or SIGNS.fullmatch(number.unit)):
        return "number"
    return "date" if _DATE.fullmatch(text) else "word"


class MissingMarks:
    """The marks that the user declared. One that is a number matches however it is written."""

    def __init__(self, marks: tuple[str, ...], labels: Collection[str] = ()) -> None:
        """`labels` are words that stand for themselves, though they look like a gap."""
        self.marks = marks
        self._usual = MISSING_WORDS.difference(labels)
        self.words = frozenset(mark.strip().lower() for mark in marks)
        numbers = [parse_number(word) for word in self.words]
        self.values = [number.by_point for number in numbers if number and not number.unit]
        self.among_numbers = MISSING_NUMBERS | self.words

    def among_words(self, text: str) -> bool:
        return text in self._usual or text.lower() in self.words

    def places_among(self, texts: Sequence[str]) -> list[int]:
        longest = max(map(len, MISSING_WORDS | self.words))
        if min(map(len, texts)) > longest:
            return []
        return [at for at, t in enumerate(texts) if len(t) <= longest and self.among_words(t)]
