"""The `vouched` command. Nothing heavy is imported until it runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typer


def main(extend: "Callable[[typer.Typer], None] | None" = None) -> None:
    """Run the command line. `extend` adds commands to it."""
    from vouched_client.cli.app import run

    run(extend)
