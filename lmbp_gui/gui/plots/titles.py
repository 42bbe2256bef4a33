"""What an axis is called."""

from lmbp_gui.data.variable import Variable


def variable_title(variable: Variable) -> str:
    """Its name, and its unit unless the name holds that already."""
    name, unit = variable.name, variable.unit
    return (
        f"{name} ({unit})" if unit and f"({unit})" not in name and f"[{unit}]" not in name else name
    )
