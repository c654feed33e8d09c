import os
import sys
from typing import Annotated

import typer

from vouched_client.cli.output import plain, print_json, say
from vouched_client.cli.session import Json, connect
from vouched_client.client import Vouched
from vouched_client.errors import NotSignedIn
from vouched_client.login import DEFAULT_URL, login_path, save_login


def login(
    address: Annotated[str | None, typer.Argument(metavar="[URL]", help="The service. Left out: VOUCHED_URL.")] = None,
    url: Annotated[str | None, typer.Option(envvar="VOUCHED_URL", hidden=True)] = None,
    key: Annotated[str | None, typer.Option(help="Left out: VOUCHED_API_KEY, standard input or a prompt.")] = None,
    browser: Annotated[bool, typer.Option("--browser", help="Sign in through the identity provider.")] = False,
    issuer: Annotated[str | None, typer.Option(help="Which provider, if there are several.")] = None,
    as_json: Json = False,
) -> None:
    """Sign in, with a key or through the browser, and save the login for later commands."""
    url, browser = address or url or DEFAULT_URL, browser or issuer is not None
    key = None if browser else key or os.environ.get("VOUCHED_API_KEY")
    if browser or (not key and sys.stdin.isatty()):
        key = _through_browser(url, issuer, required=browser)
    key = (key or (typer.prompt("Key", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline())).strip()
    if not key:
        raise NotSignedIn("No key was given. Pass --key, set VOUCHED_API_KEY, or send it on standard input.")
    memory = Vouched(url, key, checkout=False, retries=0)
    me = memory.me()
    path = save_login(memory.url, key)
    if as_json:
        return print_json(me.raw | {"url": memory.url, "saved": str(path)})
    say(f"Signed in to {me.tenant_name} at {memory.url} as {me.name} ({me.kind}, {me.role}). Saved in {path}.")


def _through_browser(url: str, issuer: str | None, *, required: bool) -> str | None:
    import webbrowser

    from vouched_client import browser_login

    def visit(address: str) -> None:
        print(f"Sign in at this address, or stop and pass --key:\n\n  {plain(address)}\n", file=sys.stderr, flush=True)
        if address.startswith(("https://", "http://")):
            webbrowser.open(address)

    offered = [each for each in browser_login.providers(url) if issuer in (None, each["issuer"])]
    if required and not offered:
        raise NotSignedIn(f"{url} has no such identity provider. Sign in with a key.")
    return browser_login.sign_in(url, offered[0], visit) if offered else None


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
