"""How to read a file: what the user asked for, what the reader decided, and what it must ask."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import field_validator

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr

Kind = Literal["number", "category", "date", "text"]
Mark = Literal[".", ","]
_SPELLED = {"tab": "\t", "\\t": "\t", "space": " ", "spaces": " ", "comma": ",", "semicolon": ";"}


class ReadOptions(Settings):
    """Overrides for the reader. Each field's default leaves the decision to it."""

    encoding: str | None = setting(None, "Encoding", "How the file's bytes stand for letters.")
    separator: str | None = setting(None, "Separator", "The character between two cells.")
    decimal: Mark | None = setting(
        None, "Decimal mark", "Settles numbers such as 1,234 that can be read in two ways."
    )
    header: int | None = setting(
        None, "Header line", "The line that holds the column names, or 0 for none.", ge=0
    )
    sheet: str | int | None = setting(
        None, "Sheet", "The workbook's sheet, or one of a file's tables, by name or position."
    )
    variables: tuple[str, ...] = setting(
        (), "Variables", "A .mat file's variables, or a table's columns, with the inputs first."
    )
    transpose: bool | None = setting(
        None, "Each column is a sample", "Swap the file's rows and columns."
    )
    beside: str | None = setting(
        None, "Second file", "Another file, whose columns are added row by row."
    )
    missing: tuple[str, ...] = setting(
        (), "Missing marks", "More words or numbers that stand for a missing value, such as -999."
    )
    missing_in: dict[str, tuple[str, ...]] = setting(
        {}, "Missing marks by column", "Marks that stand for a missing value in one column only."
    )
    not_missing: tuple[str, ...] = setting(
        (), "Labels to keep", "Words such as NA that are labels here, and no missing values."
    )
    kinds: dict[str, Kind] = setting(
        {}, "Column kinds", "What a column holds, by name or position."
    )
    skip_uneven: bool = setting(
        False, "Leave out uneven rows", "Pass over rows that have too few or too many cells."
    )

    def check_without_file(self) -> None:
        """For cells that come from a data frame or a stream."""
        if self.variables or self.transpose or self.beside:
            raise UserError(tr("Choosing, transposing and joining columns needs a file."))

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        try:
            "a".encode(name or "utf-8")
        except (LookupError, ValueError):
            raise ValueError(tr("There is no encoding called “{name}”.", name=name)) from None
        return name or None

    @field_validator("beside", mode="before")
    @classmethod
    def _path_as_text(cls, path: Any) -> Any:
        return os.fspath(path) if isinstance(path, os.PathLike) else path

    @field_validator("separator")
    @classmethod
    def _one_character(cls, text: str | None) -> str | None:
        if text is None:
            return None
        text = _SPELLED.get(text.lower(), text)
        if len(text) != 1 or text in '"\r\n\0':
            raise ValueError(tr("The separator must be one character, or “tab” or “space”."))
        return text

    @field_validator("decimal", mode="before")
    @classmethod
    def _spelled_mark(cls, text: Any) -> Any:
        return {"point": ".", "comma": ","}.get(text, text) if isinstance(text, str) else text


@dataclass(frozen=True)
class Source:
    """Where a table came from, so that it can be read again in another way."""

    path: Path | None
    pasted: str
    asked: ReadOptions
    decided: ReadOptions
    sheets: tuple[str, ...] = ()  # or the tables that stand one below another
    variables: Mapping[str, str] = field(default_factory=dict)  # a .mat file's, with their shapes
    gap_words: tuple[str, ...] = ()  # taken for missing values, though they may be labels
    hints: tuple[str, ...] = ()  # the ends of notes that say which option to give


class TableFile(Settings):
    """What a project keeps of its table's file. Projects get passed on, so it holds no folder."""

    name: str
    asked: ReadOptions

    @classmethod
    def of(cls, path: Path, asked: ReadOptions) -> "TableFile":
        beside = asked.beside and Path(asked.beside).name
        return cls(name=path.name, asked=asked.changed(beside=beside))

    def options_for(self, newer: Path) -> ReadOptions:
        """In another kind of file, only those that say what the cells mean."""
        if newer.suffix.lower() != Path(self.name).suffix.lower():
            meaning = {"missing", "missing_in", "not_missing", "kinds"}
            return ReadOptions(**self.asked.model_dump(include=meaning))
        beside = self.asked.beside and newer.parent / Path(self.asked.beside).name
        return self.asked.changed(beside=beside)
