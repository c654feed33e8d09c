from enum import StrEnum
from typing import Annotated, Any, cast

import typer

from vouched_client.cli.output import print_json, say, table
from vouched_client.cli.session import Json, connect
from vouched_client.login import load_login, save_login
from vouched_client.operations.team import IssuedKey

keys = typer.Typer(help="Make, rotate and revoke keys.", no_args_is_help=True)
members = typer.Typer(help="The people and agents of the tenant.", no_args_is_help=True)

Kind = StrEnum("Kind", "agent person")
Role = StrEnum("Role", "reader writer reviewer admin")


@keys.command()
def create(
    name: Annotated[str, typer.Argument(help="The name of the new person or agent, or of the key.")],
    kind: Kind = Kind.agent,
    role: Role = Role.writer,
    project: Annotated[list[str] | None, typer.Option(help="Limit it to this project. Can be repeated.")] = None,
    expires_at: Annotated[str | None, typer.Option(help="A date or time, such as 2027-01-31.")] = None,
    principal: Annotated[str | None, typer.Option(help="Make it another key of this person or agent.")] = None,
    owner: Annotated[str | None, typer.Option(help="An agent's person, or `team`. Left out: you.")] = None,
    mirror: Annotated[bool, typer.Option("--mirror", help="For CI: it speaks for the default branch.")] = False,
    as_json: Json = False,
) -> None:
    """Make a key. It is shown once."""
    who: dict[str, Any] = {"principal": principal} if principal else {"kind": kind, "role": role, "owner": owner}
    _show(connect().create_key(name, projects=project or None, expires_at=expires_at, mirror=mirror, **who), as_json)


@keys.command("list")
def list_keys(as_json: Json = False) -> None:
    """List keys, without their secrets."""
    found = list(connect().keys())
    if as_json:
        return print_json({"items": found})
    table(
        ("id", "name", "kind", "role", "projects", "until"),
        (
            (key.id, key.name, key.kind, key.role, ", ".join(key.projects or ["all"]), until)
            for key in found
            for until in ["revoked" if key.revoked_at else key.expires_at and f"{key.expires_at:%Y-%m-%d}"]
        ),
    )


@keys.command()
def rotate(
    key: Annotated[str, typer.Argument(help="The key's id.")],
    grace: Annotated[int, typer.Option(help="Seconds for which the old key keeps working.")] = 0,
    as_json: Json = False,
) -> None:
    """Replace a key with a new one. If it is the saved login, that is updated."""
    memory, saved = connect(), load_login()
    is_saved = saved is not None and memory.signed_in_with(saved) and memory.me().raw["key"] == key
    issued = memory.rotate_key(key, grace_seconds=grace)
    if is_saved:
        save_login(memory.url, issued.key)
    _show(issued, as_json)


@keys.command()
def revoke(key: Annotated[str, typer.Argument(help="The key's id.")], as_json: Json = False) -> None:
    """Stop a key from working, at once and everywhere."""
    connect().revoke_key(key)
    print_json({"revoked": key}) if as_json else say(f"Revoked {key}.")


def _show(issued: IssuedKey, as_json: bool) -> None:
    if as_json:
        return print_json(issued)
    typer.echo(f"Key {issued.id} ({issued.kind}, {issued.role}). Keep it now; it is not shown again.", err=True)
    say(issued.key)


@members.command("list")
def list_members(as_json: Json = False) -> None:
    """List people and agents."""
    found = list(connect().principals())
    if as_json:
        return print_json({"items": found})
    rows = ((p.id, p.name, p.kind, "removed" if p.removed_at else p.role, p.owner) for p in found)
    table(("id", "name", "kind", "role", "owner"), rows)


@members.command("role")
def set_role(principal: str, role: Role, as_json: Json = False) -> None:
    """Change the role of a person or agent."""
    changed = connect().change_principal(principal, role=cast(Any, role))
    print_json(changed) if as_json else say(f"{changed.name} is now {changed.role}.")


@members.command()
def remove(principal: str, as_json: Json = False) -> None:
    """Remove a person or agent. A person's agents stop working too."""
    connect().remove_principal(principal)
    print_json({"removed": principal}) if as_json else say(f"Removed {principal}.")


def register(app: typer.Typer) -> None:
    app.add_typer(keys, name="keys", rich_help_panel="Team")
    app.add_typer(members, name="members", rich_help_panel="Team")
