"""Functions that take `**options: Unpack[...]`, with each option spelled out in the signature."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from lmbp_gui.api.options import Alias, Option
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

Function = TypeVar("Function", bound=Callable[..., Any])


def with_options(function: Function) -> Function:
    """For the library: `help()` lists every option, and one that is unknown is refused."""
    notes = {each.name: _note(each.annotation) for each in _parameters(function)}
    parameters = [each for each in _parameters(function) if _is_offered(notes[each.name])]
    lines = [
        f"{each.name}: {note.full_help}"
        for each in parameters
        if isinstance(note := _note(each.annotation), Option)
    ]
    plain = [
        each.replace(annotation=get_args(each.annotation)[0]) if _note(each.annotation) else each
        for each in parameters
    ]
    wrapper = _wrapped(function, plain, notes)
    wrapper.__doc__ = "\n".join([inspect.cleandoc(function.__doc__ or ""), "", "Options:", *lines])
    return wrapper


def with_flags(function: Function, describe: Callable[..., Any]) -> Function:
    """For a command. `describe` makes the parser's own note on a flag."""
    parameters = []
    for each in _parameters(function):
        if isinstance(note := _note(each.annotation), Option):
            kind = _typed_as(get_args(each.annotation)[0], note)
            about = describe(
                group=note.group,
                metavar=note.metavar,
                help=note.full_help + (" Repeatable." if note.many == "repeat" else ""),
                negative=f"--no-{each.name}" if kind == bool | None else (),
                show=note.offered,
                show_default=False,
                json_list=False,  # or a column called [1] would be read as a list
                allow_leading_hyphen=note.metavar in ("MARK", "W,W,..."),
            )
            parameters.append(each.replace(annotation=Annotated[kind, about]))
        elif not isinstance(note, Alias):
            parameters.append(each)
    return _wrapped(function, parameters, {each.name: None for each in parameters})


def _note(hint: Any) -> Option | Alias | None:
    notes = getattr(hint, "__metadata__", ())
    return next((note for note in notes if isinstance(note, Option | Alias)), None)


def _is_offered(note: object) -> bool:
    return not isinstance(note, Option) or note.offered


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    parameters = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is not each.VAR_KEYWORD:
            parameters.append(each)
            continue
        for name, hint in get_args(each.annotation)[0].__annotations__.items():
            default = False if get_args(hint)[0] is bool else None
            parameters.append(
                inspect.Parameter(name, each.KEYWORD_ONLY, default=default, annotation=hint)
            )
    return parameters


def _typed_as(hint: Any, option: Option) -> Any:
    """The type that a command line gives. Whatever is loose in Python is text there."""
    if option.many == "repeat":
        return tuple[str, ...] | None
    kinds = [kind for kind in get_args(hint) or [hint] if kind is not type(None)]
    if PathLike[str] in kinds:
        return Path | None
    plain = len(kinds) == 1 and (kinds[0] in (bool, int, float) or get_origin(kinds[0]) is Literal)
    return hint if plain else str | None


def _wrapped(
    function: Function, parameters: list[inspect.Parameter], notes: Mapping[str, object]
) -> Function:
    @wraps(function)
    def wrapper(*arguments: Any, **options: Any) -> Any:
        taken = {}
        for name, value in options.items():
            if name not in notes:
                known = ", ".join(
                    k for k, n in notes.items() if isinstance(n, Option) and n.offered
                )
                raise UserError(
                    tr(
                        "There is no option “{name}”. The options are: {known}.",
                        name=name,
                        known=known,
                    )
                )
            if value is not None or not notes[name]:
                taken[note.name if isinstance(note := notes[name], Alias) else name] = value
        return function(*arguments, **taken)

    signature = inspect.signature(function).replace(parameters=parameters)
    wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
    wrapper.__annotations__["return"] = signature.return_annotation
    vars(wrapper)["__signature__"] = signature
    return cast(Function, wrapper)
