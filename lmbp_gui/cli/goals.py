"""The goals and limits that `optimise` and `suggest` share."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Group, Parameter

from lmbp_gui.cli.flags import flag, repeatable
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.data.encoding import Encoding

GOAL = Group("Goal", sort_key=1)
LIMITS = Group("Limits (by default, the ranges tried so far)", sort_key=2)
Texts = tuple[str, ...]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class GoalOptions:
    maximise: Annotated[
        Texts,
        repeatable(GOAL, "NAME", "A target to raise, or a class to get."),
        Parameter(alias="--maximize"),
    ] = ()
    minimise: Annotated[
        Texts,
        repeatable(GOAL, "NAME", "A target to lower, or a class to avoid."),
        Parameter(alias="--minimize"),
    ] = ()
    hit: Annotated[
        Texts, repeatable(GOAL, "TARGET=VALUE", "A value to come near. Repeatable.")
    ] = ()
    require: Annotated[
        Texts,
        repeatable(GOAL, "CONDITION", 'On a target, in quotes, such as "ton>=60". Repeatable.'),
    ] = ()
    hold: Annotated[
        Texts,
        repeatable(LIMITS, "INPUT=VALUE", "Fix an input. Repeat it to allow several categories."),
    ] = ()
    within: Annotated[
        Texts,
        repeatable(LIMITS, "INPUT=LOW:HIGH", "An input's range; one end may be empty. Repeatable."),
    ] = ()
    sum: Annotated[
        Texts,
        repeatable(LIMITS, "A+B=TOTAL", "Inputs that add up. Default: those that did in training."),
    ] = ()
    no_sums: Annotated[bool, flag(LIMITS, None, "Let every input move on its own.")] = False
    seed: Annotated[int, flag(LIMITS, "N", "Decides where the search starts. Default: 0.")] = 0

    @property
    def goals(self) -> int:
        return len(self.maximise) + len(self.minimise) + bool(self.hit)

    def one_goal(self, encoding: "Encoding") -> dict[str, Any]:
        if self.goals != 1:
            raise UserError(tr("Choose one goal: to maximise, to minimise, or to hit a value."))
        targets = tuple(target.name for target in encoding.targets)
        return {
            "maximise": next(iter(self.maximise), None),
            "minimise": next(iter(self.minimise), None),
            "hit": dict(named_value("--hit", text, targets) for text in self.hit),
        }

    def bounds(self, encoding: "Encoding") -> dict[str, Any]:
        if self.sum and self.no_sums:
            raise UserError(tr("Give --sum or --no-sums, not both."))
        return {
            "require": self.require,
            "limits": _limits(encoding, self.hold, self.within),
            "sums": dict(map(_sum, self.sum)) if self.sum or self.no_sums else None,
            "seed": abs(self.seed),
        }


NO_GOAL = GoalOptions()


def named_value(option: str, text: str, names: tuple[str, ...]) -> tuple[str, str]:
    """Names and categories may both hold an equals sign, so the names decide where to split."""
    from lmbp_gui.data.table import find_name

    if "=" not in text:
        raise UserError(tr("“{option}” needs NAME=VALUE, not “{text}”.", option=option, text=text))
    fitting = [name for name in names if text.startswith(name + "=")]
    name = max(fitting, key=len, default=text.partition("=")[0])
    return names[find_name(names, name)], text[len(name) + 1 :].strip()


def _limits(encoding: "Encoding", hold: Texts, within: Texts) -> dict[str, Any]:
    limits: dict[str, Any] = {}
    categories = {variable.name for variable in encoding.inputs if variable.categories}
    given = [("--hold", text) for text in hold] + [("--within", text) for text in within]
    for option, text in given:
        name, value = named_value(option, text, tuple(each.name for each in encoding.inputs))
        if name in categories:
            limits.setdefault(name, []).append(value)
        elif name in limits:
            raise UserError(tr("“{name}” is given more than one limit.", name=name))
        elif option == "--hold":
            limits[name] = value
        else:
            limits[name] = [end.strip() or None for end in value.split(":")]
    return limits


def _sum(text: str) -> tuple[tuple[str, ...], str | None]:
    names, equals, total = text.rpartition("=")
    return tuple((names if equals else text).split("+")), total if equals else None
