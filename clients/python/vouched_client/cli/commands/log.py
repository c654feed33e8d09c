from itertools import islice
from typing import Annotated

import typer

from vouched_client.cli.app import ExitCode
from vouched_client.cli.output import print_json, say, table, words
from vouched_client.cli.session import Json, connect
from vouched_client.client import Vouched
from vouched_client.errors import NotFound

audit = typer.Typer(help="Check the audit log.", no_args_is_help=True)


def log(
    record: Annotated[str | None, typer.Argument(help="Only entries about the record with this id.")] = None,
    actor: Annotated[str | None, typer.Option(help="A principal's id or name.")] = None,
    action: Annotated[
        str | None, typer.Option(help="Such as `claim.created`, or `claim` for all of that kind.")
    ] = None,
    source: Annotated[str | None, typer.Option(help="What one conversation or run added.")] = None,
    page: Annotated[str | None, typer.Option(help="Entries about a page and its claims.")] = None,
    since: Annotated[str | None, typer.Option(help="A date or time, such as 2026-03-01.")] = None,
    until: str | None = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1)] = 50,
    as_json: Json = False,
) -> None:
    """Show who did what, newest first."""
    memory = connect()
    found = memory.audit(
        record=record, actor=actor, action=action, source=source, page=page, since=since, until=until, order="newest"
    )
    entries = list(islice(found, limit))
    if as_json:
        return print_json({"items": entries})
    headings = ["when", "who", "action", "record"]
    rows = [[f"{e.at.astimezone():%Y-%m-%d %H:%M}", e.actor_name or "Vouched", e.action, e.record] for e in entries]
    if source:
        said = {each: _words_of(memory, each) for each in {entry.record for entry in entries}}
        headings, rows = [*headings, "text"], [[*row, said[row[-1]]] for row in rows]
    table(headings, rows)


def _words_of(memory: Vouched, record: str) -> str:
    """The log holds ids alone, and an admin's also names records that are private to others."""
    try:
        return words(memory.get_evidence(record) if record.startswith("e_") else memory.get_claim(record))
    except NotFound:
        return ""


@audit.command()
def verify(
    head: Annotated[str | None, typer.Option(help="A head that was saved elsewhere, and must be in the chain.")] = None,
    as_json: Json = False,
) -> None:
    """Check the hash chain, and print its head. Keep that elsewhere, so that a cut or rewritten log shows."""
    result = connect().verify_audit(head=head)
    if as_json:
        print_json(result)
    elif result.ok:
        say(f"The chain holds: {result.entries:,} entries, head {result.head}")
    else:
        say(f"The chain is broken at {result.broken_entry or 'its end'}: {result.reason}", colour="red")
    raise typer.Exit(0 if result.ok else ExitCode.FOUND_PROBLEMS)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Team")(log)
    app.add_typer(audit, name="audit", rich_help_panel="Team")
