"""What the generated programs share: their opening comment, and lists of numbers."""

import math
import re
import textwrap
from collections.abc import Sequence

from lmbp_gui.data.formulas.parsing import stored_tree
from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.data.scales import choice_of
from lmbp_gui.data.table import number_label
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.spec import Field, ModelSpec

# Pairs that open or close a comment in C, or begin a trigraph.
_BREAKS_COMMENT = re.compile(r"(?<=\*)/|(?<=/)\*|(?<=\?)\?")
_MEMORY = (
    "Give every step in order, and reset after a break. After a reset, the model starts as if the "
    "first step had held for ever, from its measured targets or else from their training means. "
    "A missing input repeats the last one; with none, it counts as its training mean. An unknown "
    "category counts as the mix of categories in training. The check sequence is made up."
)


def description(spec: ModelSpec, first: int, codes: bool) -> list[str]:
    """Lines for a comment in any of the languages. Columns are numbered from `first`."""
    remark = [_quoted(line)[1:-1] for line in textwrap.wrap(spec.model.remark, 94)]
    lines = [*remark, ""] if remark else []
    lines.append(
        "Inputs, in this order, with their training ranges:" if spec.inputs else "No inputs."
    )
    lines += _columns(spec.inputs, first, codes)
    if isinstance(spec, SeriesSpec) and spec.time:
        lines[-1] = f"{lines[-1].rpartition(': ')[0]}: the time, as {spec.time}"
    lines += ["", "Outputs:", *_columns(spec.targets, first, codes), ""]
    lines += _shaping(spec)
    shapes = [str(member.network) for member in spec.model.members]
    if len(shapes) == 1:
        lines.append(f"One {shapes[0]} network. The scaling is included.")
    else:
        lines.append(f"The mean of {len(shapes)} networks. The scaling is included.")
    if isinstance(spec, SeriesSpec) and spec.trimmed:
        lines.append(
            f"The mean leaves out the {spec.trimmed} highest and the {spec.trimmed} lowest."
        )
    if spec.algorithm:
        lines.append(f"Trained by {_quoted(spec.algorithm)[1:-1]}.")
    for output in spec.outputs:
        for side, bound in (("below", output.floor), ("above", output.ceiling)):
            if math.isfinite(bound):
                lines.append(f"{_quoted(output.name)} is never predicted {side} {bound:.10g}.")
    lines.append("Predictions outside the training ranges are guesses.")
    if isinstance(spec, SeriesSpec):
        return [*lines, "", " ".join(spec.timing), *textwrap.wrap(_MEMORY, 96)]
    return [
        *lines,
        "A missing number counts as its training mean. A missing or unknown category counts as",
        "the mix of categories in training. The check rows are made up.",
    ]


def _shaping(spec: ModelSpec) -> list[str]:
    encoding, lines = spec.model.encoding, []
    for each in encoding.derived + encoding.targets:
        if each.formula:
            lines.append(f"{_quoted(each.name)} is {as_text(stored_tree(each.formula), _quoted)}.")
    if encoding.derived:
        lines.append("Formulas are worked out inside. One with no value takes its training mean.")
    for each in encoding.fed + encoding.targets:
        if each.scale:
            lines.append(f"{_quoted(each.name)} is on a {choice_of(each.scale)} scale inside.")
    if any(each.scale for each in encoding.fed):
        lines.append("An input beyond its scale counts as the nearer end of its training range.")
    return [*lines, ""] if lines else []


def _columns(fields: Sequence[Field], first: int, codes: bool) -> list[str]:
    lines = []
    for at, field in enumerate(fields, first):
        start = f"{at:>4}  {_quoted(field.name)}:"
        if field.categories:
            lines.append(f"{start} one of")
            for label, code in zip(field.categories, field.codes, strict=True):
                lines.append(
                    " " * 8 + (f"{number_label(code)} = " if codes else "") + _quoted(label)
                )
        else:
            marks = "".join(f"; {number_label(mark)} is missing" for mark in field.missing_numbers)
            lines.append(f"{start} {field.low:.10g} to {field.high:.10g}{marks}")
    return lines


def _quoted(text: str) -> str:
    return _BREAKS_COMMENT.sub(lambda found: f"\\x{ord(found[0]):02x}", repr(text))


def commented(lines: Sequence[str], mark: str) -> str:
    return "\n".join(f"{mark} {line}".rstrip() for line in lines)


def literal(value: float, nan: str = "", inf: str = "inf") -> str:
    """Text that reads back as exactly this number."""
    return nan if math.isnan(value) else repr(float(value)).replace("inf", inf)


def wrapped(values: Sequence[float], nan: str = "", per_line: int = 4) -> list[str]:
    """Numbers with commas between them, a few to a line."""
    words = [literal(value, nan) for value in values]
    return [", ".join(words[at : at + per_line]) for at in range(0, len(words), per_line)]
