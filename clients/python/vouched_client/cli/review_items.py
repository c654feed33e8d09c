"""Showing a review item in the terminal, and sending a decision about what was shown."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from vouched_client.cli import shown
from vouched_client.cli.output import count, place, print_json, say, show_claim, show_diff, show_notices, show_similar
from vouched_client.client import Vouched
from vouched_client.errors import CheckoutError, Conflict
from vouched_client.operations.review import DecisionName
from vouched_client.replies import Claim, CodeChange, Decided, ProposedChange, ReviewItem

_CONTEXT = 3


def is_private_draft(item: ReviewItem) -> bool:
    is_draft = item.proposal is not None and item.proposal.expires_at is not None
    return is_draft and item.raw["visibility"] == "private" and item.state == "open"


def share(memory: Vouched, item_id: str, without: Sequence[int] = (), *, as_json: bool = False) -> None:
    shared = memory.share_draft(item_id, without=without)
    if as_json:
        print_json(shared)
    elif shared.id == item_id:
        say("Nothing in it was new to the team, so the draft is closed.")
    else:
        show_item(memory, shared)


def show_item(memory: Vouched, item: ReviewItem) -> None:
    shown.remember(memory, {item.id: item.version})
    say(f"{item.id}  {item.title}", label=item.kind)
    if item.decision:
        by = f" by {item.decided_by.name}" if item.decided_by else ""
        say(f"closed{by}: {item.decision}" + (f". “{item.note}”" if item.note else ""), indent=2, colour="cyan")
    if proposal := item.proposal:
        by = f"By {proposal.author.name}." if proposal.author else ""
        say(" ".join(filter(None, [by, proposal.reason])), indent=2)
        if is_private_draft(item):
            say(f"Only you can see it. To propose it to the team: vouched review share {item.id}", indent=2)
        for change in proposal.changes:
            show_change(change)
        if proposal.diff:
            say("With every change:", indent=2, dim=True)
            show_diff(proposal.diff)
        return
    for claim in item.details:
        if item.kept:
            say("kept:" if claim.id in item.kept else "not kept:", indent=2, dim=True)
        show_claim(claim)
    show_code(item.code)
    if item.suggested:
        say(f"Suggested: {item.suggested}", indent=2, colour="green")
    if item.successor:
        say("replaced by:", indent=2, dim=True)
        show_claim(item.successor)


def show_code(changes: Sequence[CodeChange]) -> None:
    for code in changes:
        say(place(code.path, code.start, code.end), indent=2, dim=True)
        show_diff(_folded(code.diff))


def _folded(diff: str) -> str:
    """A long definition's unchanged lines would scroll its change out of sight."""
    lines: list[str] = []
    for is_same, group in groupby(diff.splitlines(), lambda line: line.startswith(" ")):
        run = list(group)
        hidden = len(run) - 2 * _CONTEXT
        is_long = is_same and hidden > _CONTEXT
        lines += [*run[:_CONTEXT], f"@ {hidden} unchanged lines", *run[-_CONTEXT:]] if is_long else run
    return "\n".join(lines)


def show_change(change: ProposedChange) -> None:
    where = " › ".join(filter(None, [change.page, change.section])) or change.id
    decided = {"approve": "approved", "reject": "rejected"}.get(change.decision or "")
    say(" · ".join(filter(None, [f"{change.index}. {change.summary}", where, decided])), indent=2, dim=True)
    if change.diff:
        lines = change.diff[max(change.diff.find("@@"), 0) :].splitlines()
        show_diff("\n".join(line for line in lines if not line.startswith("@@")), indent=5)
    else:
        if change.before and change.op != "confirm" and (change.text or change.op == "retire"):
            say(f"- {change.before}", indent=5, colour="red")
        elif change.before:
            say(change.before, indent=5)
        if change.question:
            say(f"Q: {change.question}", indent=5)
        if change.text:
            say(f"+ {change.text}", indent=5, colour="green")
    notes = [f"proposed as: {change.proposed}"] if change.proposed else []
    notes += [f"cites {each.evidence}" + (f': "{each.quote}"' if each.quote else "") for each in change.citations]
    notes += [f"code {place(anchor.path, anchor.start, anchor.end)}" for anchor in change.anchors]
    notes += [f"sets {name} to {value}" for name, value in change.fields.items()]
    for note in notes:
        say(note, indent=5, dim=True)
    if change.similar:
        say("similar to:", indent=5, dim=True)
        show_similar(change.similar, indent=7)
    flagged = "It holds hidden characters or orders to an agent." if change.flagged else None
    for warning in filter(None, (change.conflict, change.waits, flagged)):
        say(warning, indent=5, colour="yellow")


def decide(
    memory: Vouched,
    item: ReviewItem,
    decision: DecisionName,
    *,
    version: str | None = None,
    text: str | None = None,
    anchors: list[str] | None = None,
    as_json: bool = False,
    **fields: Any,
) -> Decided:
    """Unless anchors are given, a claim or its successor is anchored to the code as this checkout has it."""
    if item.kind == "recheck" and decision in ("confirm", "replace"):
        code = anchors or anchors_here(memory, item.details[0], item.code, changed_only=decision == "confirm")
        fields |= {"anchors": code} if decision == "confirm" else {"claim": {"text": text, "anchors": code}}
    try:
        decided = memory.decide(
            item.id, decision, version=version or shown.version(memory, item.id, item.version), **fields
        )
    except Conflict as refusal:
        if (now := refusal.problem.get("item")) and not as_json:
            show_item(memory, ReviewItem(now))
        raise
    _report(decided, as_json)
    return decided


def anchors_here(memory: Vouched, claim: Claim, code: Sequence[CodeChange], *, changed_only: bool = True) -> list[str]:
    """None where the team's code is gone too. The service then says who may do without it."""
    try:
        return memory.present_anchors(claim, changed_only=changed_only)
    except CheckoutError:
        if all(each.after is not None for each in code):
            raise
        return []


def _report(decided: Decided, as_json: bool) -> None:
    if as_json:
        return print_json(decided)
    show_notices(decided.notices)
    if decided.outcome == "proposed":
        return say(f"A person must approve it first: vouched review show {decided.review_item}", label="proposed")
    changes = decided.proposal.changes if decided.proposal else []
    taken = sum(change.decision == "approve" for change in changes)
    part = f", {taken} of {count(len(changes), 'change')}" if 0 < taken < len(changes) else ""
    say(f"{decided.id} is {'settled: ' + decided.decision + part if decided.decision else 'still open'}.")
    for claim in decided.details if decided.decision == "keep" else []:
        if claim.id not in decided.kept:
            say(f"retired {claim.id}: {claim.text}", indent=2, dim=True)
    if decided.claim:
        show_claim(decided.claim)
        if decided.decision == "replace" and decided.claim.page and decided.claim.project:
            say(f"`vouched sync` writes it to {decided.claim.page}, and ties it to the code.", dim=True)
