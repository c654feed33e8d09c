"""The options that commands share, and the client that they use."""

from typing import Annotated

import typer

from vouched_client.client import Vouched

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Project = Annotated[
    str | None, typer.Option("--project", "-p", help="Left out: VOUCHED_PROJECT, else this checkout's project.")
]
Subject = Annotated[str | None, typer.Option(help="The end user whom it is about.")]
Anchors = Annotated[
    list[str] | None,
    typer.Option("--anchor", "-a", help="`path:10-20`, `path::Class.method`, a path or a glob. Can be repeated."),
]


def connect(project: str | None = None) -> Vouched:
    """On the command line, everything that is done in a checkout belongs to its project."""
    memory = Vouched(project=project, retries=2)
    if memory.project is None and memory.checkout is not None:
        memory.project = memory.checkout.project
    return memory
