from typing import Annotated

import typer

from vouched_client.cli.output import print_json, say, show_claim
from vouched_client.cli.session import Json, Project, Subject, connect


def resolve(
    query: str,
    as_of: Annotated[str | None, typer.Option(help="Answer as of this date.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Also show the scores.")] = False,
    project: Project = None,
    subject: Subject = None,
    as_json: Json = False,
) -> None:
    """Ask whether memory answers a question: replay, restore, verify or none."""
    decision = connect(project).resolve(query, subject=subject, as_of=as_of)
    if as_json:
        return print_json(decision)
    say(" ".join(decision.reasons), label=decision.action)
    if decision.claim:
        show_claim(decision.claim, decision.checks)
    for related in decision.related:
        say("related", dim=True)
        show_claim(related, decision.checks)
    if explain:
        say(decision.explain().splitlines()[-1], dim=True)


def search(
    query: str,
    evidence: Annotated[bool, typer.Option("--evidence", help="Search what was captured, not claims.")] = False,
    since: Annotated[str | None, typer.Option(help="By event date, such as 2026-03-01.")] = None,
    until: str | None = None,
    limit: Annotated[int, typer.Option("--limit", "-n")] = 10,
    project: Project = None,
    subject: Subject = None,
    as_json: Json = False,
) -> None:
    """Search claims or evidence by meaning and by words."""
    hits = connect(project).search(
        query, within="evidence" if evidence else "claims", since=since, until=until, limit=limit, subject=subject
    )
    if as_json:
        return print_json({"items": hits})
    for hit in hits:
        say(f"{hit.score:.2f}", dim=True)
        if hit.claim:
            show_claim(hit.claim, hit.checks)
        else:
            say(hit.text, indent=2)
            source = f"{hit.evidence.source.kind} {hit.evidence.source.id}" if hit.evidence else None
            when = f"{hit.occurred_at:%Y-%m-%d}" if hit.occurred_at else None
            say(" · ".join(filter(None, (hit.id, source, when))), indent=2, dim=True)
    if not hits:
        say("Nothing was found.")


def register(app: typer.Typer) -> None:
    for command in (resolve, search):
        app.command(rich_help_panel="Memory")(command)
