"""`vouched demo`."""

import tempfile
from pathlib import Path

import typer

from vouched.cli.throwaway import throwaway_login


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Service")(demo)


def demo() -> None:
    """Watch the whole loop on a scratch repository and a scratch service. It leaves nothing behind."""
    from vouched.evaluation.story import Story

    print("Starting a scratch service…", flush=True)
    with (
        throwaway_login() as (url, key),
        tempfile.TemporaryDirectory(prefix="vouched-demo-") as folder,
    ):
        Story(url, key, Path(folder)).tell()
    print("\nThe scratch service and repository are gone. To keep a memory of your own: vouched serve")
