"""The prompt at the end of a task that changed files."""

from collections.abc import Sequence
from pathlib import Path

from vouched_client import git
from vouched_client.checkout import Checkout
from vouched_client.client import Vouched
from vouched_client.framing import claim_entry, evidence_entry, note
from vouched_client.hooks.conversation import Conversation
from vouched_client.replies import Evidence, Verdict

_MOST_CLAIMS = 6
_MOST_TURNS = 5
_LONGEST = 240
_CHANGED = (
    "This task changed files. If it settled something that the team's pages should say (a decision and its reason, a "
    "constraint, a procedure), the vouched tool propose sends that for review, citing evidence ids or anchoring code. "
    "If it did not, there is nothing more to do."
)
_STALE = (
    "The code behind the claims below has changed. The vouched tool recheck confirms one that still holds, and "
    "replaces or retires one that does not."
)


def note_start(checkout: Checkout, state: Conversation) -> None:
    """So that edits made through a shell are seen too, and those from before the conversation are not."""
    if state.edited_before is None:
        state.commit = git.line(checkout.root, "rev-parse", "--verify", "--quiet", "HEAD")
        state.edited_before = {path: _stamp(checkout.root / path) for path in checkout.changed_since("HEAD")}


def due(memory: Vouched, checkout: Checkout, state: Conversation) -> list[Verdict] | None:
    """The stale claims that the agent has not been asked about, or None if it should not be asked at all."""
    changed = set(state.edited)
    if (before := state.edited_before) is not None:
        base = state.commit if state.commit and checkout.has_commit(state.commit) else "HEAD"
        changed |= {path for path in checkout.changed_since(base) if before.get(path) != _stamp(checkout.root / path)}
    if not changed:
        return None
    stale = memory.check([str(checkout.root / path) for path in changed], share=False).stale
    new = [item for item in stale if item.claim.id not in (state.prompted_for or [])]
    return new if new or state.prompted_for is None else None


def prompt(stale: Sequence[Verdict], evidence: Sequence[Evidence], *, first: bool) -> str:
    claims = list({item.claim.id: item.claim for item in stale}.values())
    lines = [claim_entry(claim, stale, _LONGEST) for claim in claims[:_MOST_CLAIMS]]
    said = [turn for turn in evidence if turn.role == "user"][-_MOST_TURNS:]
    answered = [turn for turn in evidence if turn.role == "assistant"][-1:]
    if turns := [evidence_entry(turn, _LONGEST) for turn in (*said, *answered)]:
        lines += ["Evidence from this conversation:", *turns]
    more = f"`vouched check` lists {len(claims) - _MOST_CLAIMS} more." if len(claims) > _MOST_CLAIMS else ""
    return note(" ".join(filter(None, [_CHANGED if first else "", _STALE if claims else "", more])), "\n".join(lines))


def _stamp(path: Path) -> list[int]:
    try:
        found = path.lstat()
    except OSError:
        return []
    return [found.st_mtime_ns, found.st_size]
