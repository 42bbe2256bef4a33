"""Write docs/reference.md from the names at the top of the package."""

import inspect
import re
from pathlib import Path

import lmbp_gui
from lmbp_gui.api import options
from lmbp_gui.core.settings import Settings

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
HEAD = """# Reference

Every name at the top of `lmbp_gui`, which also has `__version__`. `scripts/reference.py` makes this
page from the source. [The library](library.md) is the guide, and `help()` gives the types.
"""
GROUPS = {
    "Training": "train auto refit fit Run TrainedModel Experiment build_experiment Setup "
    "Network example",
    "Races and studies": "race search sweep cross_validate Study",
    "Tables": "read_table read_pasted ReadOptions Table Question",
    "Models": "Model judge Judgement importance response_curves KeptModels compare_models "
    "ModelComparison equation methods",
    "Delays": "Dynamics DynamicModel",
    "Choosing experiments": "suggest Suggestions Optimum Profile",
    "Files": "load import_network export Project open_project save_project write_report "
    "write_history",
    "Algorithms and aids": "algorithm aid register Algorithm Aid State Phase Control Halt Epoch "
    "Dice Point Problem Floats setting phrase check_gradient linearise search_line",
    "Teaching": "worksheet to_html mark MarkSheet",
    "scikit-learn": "LMBPRegressor LMBPClassifier",
    "The window": "gui",
    "Errors": "UserError Interrupted",
}
ALIASES = {
    "Epoch": "A generator that yields each `Phase` and returns a `State`.",
    "Dice": "A function that gives the epoch's own NumPy random generator.",
    "Floats": "A NumPy array of floating-point numbers.",
}
SHARED = options.declared(options.RunOptions)


def call(name, function, method=False):
    """Its signature without the types, and with `**options` for those that have a table."""
    words, takes_options = [], "\nOptions:" in (function.__doc__ or "")
    for each in list(inspect.signature(function).parameters.values())[method:]:
        if takes_options and each.kind is each.KEYWORD_ONLY and each.name != "progress":
            continue
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        word = str(each.replace(annotation=each.empty))
        words.append(re.sub(r"=<.*>$|=\w+\(.*\)$", "=…", word))
    words += ["**options"] * takes_options
    return f"`{name}({', '.join(words)})`"


def paragraph(text):
    return " ".join((text or "").split("\n\n")[0].split())


def members(kind):
    """Its fields, and the methods and properties that explain themselves."""
    if issubclass(kind, Settings):
        for name, field in kind.model_fields.items():
            yield f"`{name}`", field.description or ""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("lmbp_gui")]
    found = {name: member for base in ours[::-1] for name, member in vars(base).items()}
    for name, member in found.items():
        function = getattr(member, "__func__", member)
        if name.startswith("_") or not (about := paragraph(getattr(function, "__doc__", ""))):
            continue
        if inspect.isfunction(function):
            yield call(name, function, method=True), about
        elif isinstance(member, property) or hasattr(member, "attrname"):
            yield f"`{name}`", about


def entry(name):
    thing = getattr(lmbp_gui, name)
    if name in ALIASES:
        return [f"### `{name}`", "", ALIASES[name]]
    if inspect.ismodule(thing):
        name, thing = f"{name}.main", thing.main
    about, _, listed = inspect.cleandoc(thing.__doc__).partition("\n\nOptions:\n")
    if inspect.isclass(thing):
        rows = [f"| {member} | {text} |" for member, text in members(thing)]
        table = ["", "| Member | |", "| --- | --- |", *rows] if rows else []
        return [f"### `{name}`", "", about.partition("\n\nParameters")[0], *table]
    lines = [f"### {call(name, thing)}", "", about]
    helps = dict(line.split(": ", 1) for line in listed.splitlines())
    if helps and name != "train":
        same = [
            key for key, text in helps.items() if key in SHARED and text == SHARED[key].full_help
        ]
        names = list(SHARED)
        between = names[names.index(same[0]) : names.index(same[-1])]
        but = "".join(f", but not `{key}`" for key in between if key not in helps)
        lines += [
            "",
            f"Of the options of `train`, it takes those from `{same[0]}` to `{same[-1]}`{but}.",
        ]
        helps = {key: text for key, text in helps.items() if key not in same}
    if helps:
        lines += [
            "",
            "| Option | |",
            "| --- | --- |",
            *(f"| `{k}` | {v} |" for k, v in helps.items()),
        ]
    return lines


def page():
    lines = [HEAD]
    for title, names in GROUPS.items():
        lines += [f"## {title}", ""]
        for name in names.split():
            lines += [*entry(name), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
