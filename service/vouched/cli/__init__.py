"""The `vouched` command: the client's commands, and those that need the service's own code."""

from typing import TYPE_CHECKING

from vouched_client import cli

if TYPE_CHECKING:
    import typer


def main() -> None:
    cli.main(_add_commands)


def _add_commands(app: "typer.Typer") -> None:
    """A module here that has `register(app)` adds commands. It imports the service only when one of them runs."""
    import pkgutil
    from importlib import import_module

    for module in pkgutil.iter_modules(__path__):
        if register := getattr(import_module(f"{__name__}.{module.name}"), "register", None):
            register(app)
