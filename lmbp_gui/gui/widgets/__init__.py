"""Small parts that every panel is built from."""

from lmbp_gui.gui.widgets.basics import (
    Dropdown,
    ElidedLabel,
    Label,
    button,
    column,
    flow,
    row,
    scrolling,
    set_role,
    tip,
    tool_button,
)
from lmbp_gui.gui.widgets.cards import Card, EmptyState, Fold, Legend
from lmbp_gui.gui.widgets.settings_form import SettingsForm

__all__ = [
    "Card",
    "Dropdown",
    "ElidedLabel",
    "EmptyState",
    "Fold",
    "Label",
    "Legend",
    "SettingsForm",
    "button",
    "column",
    "flow",
    "row",
    "scrolling",
    "set_role",
    "tip",
    "tool_button",
]
