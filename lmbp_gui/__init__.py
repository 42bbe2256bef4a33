"""LMBP Studio as a library. Names load on first use, so that the commands start quickly."""

import lazy_loader

__version__ = "0.2.0"

# The names are listed in __init__.pyi, which type checkers read too.
__getattr__, _, _names = lazy_loader.attach_stub(__name__, __file__)
# The estimators need scikit-learn, which `import *` and `help` must manage without.
__all__ = [name for name in _names if not name.startswith("LMBP")]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
