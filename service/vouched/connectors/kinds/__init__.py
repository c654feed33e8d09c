"""One file for each kind of connector. They are found here, and named nowhere else."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from vouched.connectors.systems import System


@cache
def kinds() -> dict[str, type[System[Any, Any]]]:
    modules = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    defined = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {each.kind: each for each in defined if issubclass(each, System) and "kind" in vars(each)}
