import json
from typing import Annotated, Any

import typer

from vouched_client.cli.output import print_json, table
from vouched_client.cli.session import Json, Project, connect

Changes = Annotated[
    list[str] | None, typer.Argument(metavar="[NAME=VALUE]...", help="Such as `agent_writes=reviewed`.")
]


def settings(changes: Changes = None, as_json: Json = False) -> None:
    """Show or change the tenant's settings."""
    _show(connect().settings(**_parsed(changes)), as_json)


def project(changes: Changes = None, project: Project = None, as_json: Json = False) -> None:
    """Show or change a project's settings, such as `default_branch=trunk`."""
    memory = connect(project)
    if memory.project is None:
        raise typer.BadParameter("Name a project, or run this in a checkout.", param_hint="--project")
    _show(memory.project_settings(memory.project, **_parsed(changes)), as_json)


def projects(as_json: Json = False) -> None:
    """List the projects."""
    found = list(connect().projects())
    if as_json:
        return print_json({"items": found})
    table(("project", "default branch"), ((each.slug, each.settings["default_branch"]) for each in found))


def _parsed(changes: list[str] | None) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    for change in changes or []:
        name, equals, text = change.partition("=")
        if not equals:
            raise typer.BadParameter(f"{change!r} has no value. Write it as NAME=VALUE.")
        try:
            # A branch may well be called 2.0.
            value = text if name == "default_branch" else json.loads(text)
        except ValueError:
            value = text
        outer, dot, inner = name.partition(".")
        parsed[outer] = parsed.get(outer, {}) | {inner: value} if dot else value
    return parsed


def _show(values: dict[str, Any], as_json: bool) -> None:
    if as_json:
        return print_json(values)
    rows: list[tuple[str, Any]] = []
    for name, value in values.items():
        rows += [(f"{name}.{inner}", v) for inner, v in value.items()] if isinstance(value, dict) else [(name, value)]
    table(("name", "value"), ((name, value if isinstance(value, str) else json.dumps(value)) for name, value in rows))


def register(app: typer.Typer) -> None:
    for command in (settings, project, projects):
        app.command(rich_help_panel="Team")(command)
