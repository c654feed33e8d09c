import os
import sys
from typing import Annotated

import typer

from vouched_client.cli.output import print_json, say
from vouched_client.cli.session import Json, connect
from vouched_client.client import Vouched
from vouched_client.errors import NotSignedIn
from vouched_client.login import DEFAULT_URL, login_path, save_login


def login(
    address: Annotated[str | None, typer.Argument(metavar="[URL]", help="The service. Left out: VOUCHED_URL.")] = None,
    url: Annotated[str | None, typer.Option(envvar="VOUCHED_URL", hidden=True)] = None,
    key: Annotated[str | None, typer.Option(help="Left out: VOUCHED_API_KEY, standard input or a prompt.")] = None,
    as_json: Json = False,
) -> None:
    """Check a key against the service, and save both for later commands."""
    key = key or os.environ.get("VOUCHED_API_KEY")
    key = (key or (typer.prompt("Key", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline())).strip()
    if not key:
        raise NotSignedIn("No key was given. Pass --key, set VOUCHED_API_KEY, or send it on standard input.")
    memory = Vouched(address or url or DEFAULT_URL, key, checkout=False, retries=0)
    me = memory.me()
    path = save_login(memory.url, key)
    if as_json:
        return print_json(me.raw | {"url": memory.url, "saved": str(path)})
    say(f"Signed in to {me.tenant_name} at {memory.url} as {me.name} ({me.kind}, {me.role}). Saved in {path}.")


def logout() -> None:
    """Delete the saved login. The key itself stays valid until it is revoked."""
    login_path().unlink(missing_ok=True)
    say("Signed out.")


def whoami(as_json: Json = False) -> None:
    """Show who commands act as, and in which project."""
    memory = connect()
    me = memory.me()
    if as_json:
        return print_json(me.raw | {"url": memory.url, "project": memory.project})
    say(f"{me.name} ({me.kind}, {me.role}) in {me.tenant_name} at {memory.url}")
    say(f"Project: {memory.project or 'none, so team-wide'}")


def register(app: typer.Typer) -> None:
    for command in (login, logout, whoami):
        app.command(rich_help_panel="Team")(command)
