"""`vouched admin`: the operator's commands, which go to the database and need no key."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from vouched.cli.startup import configured

if TYPE_CHECKING:
    from vouched.platform.database import Database
    from vouched.tenants.schemas import IssuedKey

admin = typer.Typer(help="Manage tenants, with the same settings as `vouched serve`.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AdminName = Annotated[str, typer.Option("--admin", help="The name of the person who gets the key.")]
TenantName = Annotated[str, typer.Argument(help="Its id, or its name if no other tenant has that.")]


def register(app: typer.Typer) -> None:
    app.add_typer(admin, name="admin", rich_help_panel="Service")


@contextmanager
def _database() -> Iterator["Database"]:
    from vouched.platform.database import Database
    from vouched.platform.migrate import check_fit

    with configured() as (settings, _):
        database = Database(settings.database_url or "", 1)
        check_fit(database.url)
        try:
            yield database
        finally:
            database.close()


@admin.command()
def create_tenant(name: str, person: AdminName = "admin", as_json: AsJson = False) -> None:
    """Make a tenant, and print the key of its first admin."""
    from vouched.tenants import directory

    with _database() as database:
        tenant, issued = directory.create_tenant(database, name, person)
    _show_key(str(tenant), issued, as_json)


@admin.command()
def create_key(tenant: TenantName, person: AdminName = "admin", as_json: AsJson = False) -> None:
    """Make an admin's key for a tenant that has lost its own."""
    from vouched.tenants import directory

    with _database() as database:
        found = directory.find(database, tenant)
        issued = directory.admin_key(database, found, person)
    _show_key(str(found), issued, as_json)


@admin.command()
def list_tenants(as_json: AsJson = False) -> None:
    """List every tenant."""
    from vouched.tenants import directory

    with _database() as database:
        names = directory.names(database)
    if as_json:
        print(json.dumps({"items": [{"tenant": str(tenant), "name": name} for tenant, name in names.items()]}))
    else:
        print("\n".join(f"{tenant}  {name}" for tenant, name in names.items()))


def _show_key(tenant: str, issued: "IssuedKey", as_json: bool) -> None:
    if as_json:
        print(json.dumps({"tenant": tenant, "key": issued.key, "key_id": issued.id, "principal": issued.principal}))
    else:
        print(f"Tenant {tenant}\nThe key of {issued.name}, an admin, is shown only this once:\n\n  {issued.key}\n")
        print("Sign in with: vouched login")
