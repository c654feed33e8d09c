from collections import Counter, defaultdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vouched_client.cli.app import ExitCode
from vouched_client.cli.commands.review import review
from vouched_client.cli.output import count, print_json, say, show_notices
from vouched_client.cli.progress import progress_bar
from vouched_client.cli.session import Json, Project, connect
from vouched_client.client import Vouched
from vouched_client.errors import CheckoutError
from vouched_client.repository_settings import read_table
from vouched_client.sync import run
from vouched_client.sync.port import OverHttp
from vouched_client.sync.proposals import commit_proposals, write_proposals
from vouched_client.sync.run import Report, SyncedFile
from vouched_client.sync.selection import Rules
from vouched_client.sync.tree import Tree

Side = StrEnum("Side", "file page")
_DONE = {"add": "added", "edit": "reworded", "move": "moved", "retire": "retired"}


def sync(
    folder: Annotated[
        Path | None, typer.Argument(exists=True, help="A folder or file. Left out: the whole checkout.")
    ] = None,
    include: Annotated[list[str] | None, typer.Option(help="Only files that match, as in .gitignore.")] = None,
    exclude: Annotated[list[str] | None, typer.Option(help="Leave out files that match.")] = None,
    private: Annotated[
        bool, typer.Option("--private", help="Also adopt .operator/ and CLAUDE.local.md, for you alone.")
    ] = False,
    prefer: Annotated[Side | None, typer.Option(help="Who wins where both changed one claim.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would be adopted, changed and written.")
    ] = False,
    project: Project = None,
    as_json: Json = False,
) -> None:
    """Keep Markdown files and the service's pages in step, in both directions."""
    place = (folder or Path()).resolve()
    tree = Tree(place if place.is_dir() else place.parent)
    memory = Vouched(project=project, checkout=tree.checkout or False, timeout=600)
    memory.project = memory.project or (tree.checkout.project if tree.checkout else None)
    saved = read_table(tree.root, "sync", {"include": [], "exclude": []})
    inside = place.relative_to(tree.root).as_posix() if folder and place != tree.root else ""
    rules = Rules(inside, include or saved["include"], [*saved["exclude"], *(exclude or [])], private)
    side = prefer and {"file": "sent", "page": "stored"}[prefer]
    if tree.commit and not dry_run:
        _land_waiting_claims(memory, tree)
    with progress_bar("Syncing", hidden=as_json) as advance:
        report = run.sync(OverHttp(memory), tree, rules, dry_run=dry_run, prefer=side, progress=advance)
    print_json(vars(report)) if as_json else show_report(report, dry_run=dry_run)
    if any(file.outcome == "conflict" for file in report.files):
        raise typer.Exit(ExitCode.CONFLICT)
    if any(file.outcome == "refused" for file in report.files):
        raise typer.Exit(ExitCode.FOUND_PROBLEMS)


def _land_waiting_claims(memory: Vouched, tree: Tree) -> None:
    """A claim whose code has arrived goes on to its page now, so that this sync writes it to the file."""
    anchors = (anchor for claim in memory.claims(waiting=True) if claim.page for anchor in claim.anchors)
    if paths := {anchor.path for anchor in anchors if anchor.branch} & tree.paths:
        memory.check([str(tree.root / path) for path in paths])


def show_report(report: Report, *, dry_run: bool = False) -> None:
    for file in report.files:
        _show_file(file)
    reasons = defaultdict(list)
    for path, reason in report.skipped.items():
        reasons[reason].append(path)
    for reason, paths in reasons.items():
        shown = paths if dry_run else paths[:5]
        more = f" and {len(paths) - len(shown)} more" if len(shown) < len(paths) else ""
        say(f"{', '.join(shown)}{more} ({reason})", label="skipped  ", dim=True)
    for path in report.uncommitted:
        say(f"{path} has edits that are not committed, and so not synced.", dim=True)
    for (page, reason), claims in Counter((each["page"], each["reason"]) for each in report.unbound).items():
        say(f"{page}: {count(claims, 'claim')}. {reason}", label="unchecked", colour="yellow")
    _show_audit(report)
    if report.not_synced_because:
        say(report.not_synced_because, colour="yellow")
        return
    changed = sum(file.outcome in ("created", "updated", "deleted") for file in report.files)
    written = sum(file.written for file in report.files)
    totals = f"{count(changed, 'page')} changed, {count(written, 'file')} written, {report.unchanged:,} unchanged"
    say(
        f"Dry run, so nothing was done: {totals}." if dry_run else f"{totals}, {count(report.anchored, 'anchor')} made."
    )
    if report.claims and report.checkable is not None:
        share = f"{report.checkable:,} of {count(report.claims, 'claim')} ({report.checkable / report.claims:.0%})"
        wrong = len({each["claim"] for each in (*report.missing, *report.broken)})
        found = f" {wrong:,} no longer agree with it: see `vouched review`." if wrong else ""
        say(f"{share} can be checked against the repository.{found}")


def _show_audit(report: Report) -> None:
    gone = [each | {"reason": f"mentions {each['path']}, which no longer exists"} for each in report.missing]
    for each in sorted([*gone, *report.broken], key=lambda each: (each["page"], each["line"] or 0)):
        say(f"{each['page']}:{each['line']} {each['reason']}", label="stale    ")
        if by := each["broken_by"]:
            say(f"since {by['commit'][:9]} ({by['date']}): {by['subject']}", indent=10, dim=True)


def _show_file(file: SyncedFile) -> None:
    done = Counter[str](change.op for change in file.changes)
    summary = ", ".join(f"{done[op]} {word}" for op, word in _DONE.items() if done[op])
    if file.outcome != "unchanged":
        say(file.path + (f": {summary}" if summary else ""), label=f"{file.outcome:<9}")
    for change in file.changes:
        if change.op == "retire" and file.outcome != "deleted":
            say(f"- {change.before}", indent=10, colour="red")
    for clash in file.clashes:
        say(f"page: {clash.stored or '(deleted)'}", indent=10)
        say(f"file: {clash.sent or '(deleted)'}", indent=10)
    notes = [
        "Nothing was changed. Choose with --prefer file or --prefer page." if file.clashes else file.reason,
        file.review_item and f"A person must approve it: vouched review show {file.review_item}",
    ]
    for note in filter(None, notes):
        say(note, indent=10, colour="yellow")
    for proposal in file.approved:
        say(f"{proposal}, which {file.path} carried", label="approved ")
    if file.written:
        say(file.path, label="wrote    ")
    if file.withheld:
        say(f"{file.path}: {file.withheld}", label="kept     ", colour="yellow")
    show_notices(file.notices)


@review.command()
def apply(
    item: Annotated[str, typer.Argument(help="A proposal's id, or its review item's.")], as_json: Json = False
) -> None:
    """Write a proposal into the working tree. Commit it with your code; syncing after the merge approves it."""
    memory = connect()
    proposal = memory.get_proposal(item) if item.startswith("p_") else memory.get_review_item(item).proposal
    if proposal is None or not proposal.raw["pages"]:
        raise CheckoutError(f"{item} is not an open proposal that changes a page, so there is no file to write.")
    _show_written(write_proposals(memory, Tree(Path()), [proposal]), as_json)


@review.command()
def branch(
    name: Annotated[str, typer.Argument(help="The branch to make.")] = "vouched/review",
    project: Project = None,
    as_json: Json = False,
) -> None:
    """Write the open proposals to a local git branch. Merge it and run `vouched sync` to approve them."""
    memory = connect(project)
    items = [
        item for item in memory.review_items(kind="proposal") if item.project == memory.project and not item.subject
    ]
    proposals = [item.proposal for item in items if item.proposal and item.proposal.raw["for_repository"]]
    files = commit_proposals(memory, Tree(Path()), proposals, name) if proposals else []
    if as_json:
        return print_json(
            {"branch": name if proposals else None, "proposals": [each.id for each in proposals], "files": files}
        )
    _show_written(files, as_json)
    say(
        f"{count(len(proposals), 'proposal')} on the branch {name}. Merge it, then run `vouched sync`."
        if proposals
        else "No open proposal changes a page."
    )
    if left := len(items) - len(proposals):
        say(f"{left} more are private, in conflict, or for no page. Decide those with `vouched review`.", dim=True)


def _show_written(files: list[SyncedFile], as_json: bool) -> None:
    if as_json:
        return print_json({"files": files})
    for file in files:
        say(f"{file.path} {file.withheld or file.reason or ''}".rstrip(), label="wrote" if file.written else "kept ")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Pages")(sync)
