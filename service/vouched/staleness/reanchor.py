"""What a re-check shows of the code, and how a confirmation moves a claim's anchors on to it."""

from collections.abc import Sequence
from difflib import unified_diff

from vouched.claims import doubts, records
from vouched.claims.changes import Pinned
from vouched.claims.review.schemas import CodeChange
from vouched.claims.tables import AnchorRow, ClaimRow
from vouched.platform.errors import Conflict
from vouched.tenants.caller import Tx


def stale_anchors(tx: Tx, claim: ClaimRow) -> list[AnchorRow]:
    stale = {doubt.anchor_id for doubt in doubts.of(tx, claim)}
    return [anchor for anchor in records.anchors_of(tx, claim) if anchor.id in stale]


def confirmed_anchors(tx: Tx, claim: ClaimRow, given: Sequence[Pinned]) -> tuple[list[AnchorRow], list[Pinned]]:
    """The anchors that a confirmation drops, and those that it adds."""
    stale = stale_anchors(tx, claim)
    added = list(given)
    for anchor in stale:
        if anchor.successor and not any(pin.path == anchor.successor["path"] for pin in given):
            added.append(Pinned.model_validate(anchor.successor))
        elif not given:
            raise Conflict(
                f"anchors: the code at {anchor.path} is gone. Send the code that bears the claim out, or retire it.",
                code="anchors_required",
            )
    return stale, added


def code_changes(tx: Tx, claim: ClaimRow) -> list[CodeChange]:
    changes = []
    for anchor in stale_anchors(tx, claim):
        now = Pinned.model_validate(anchor.successor) if anchor.successor else None
        before, after = anchor.code, now.code if now else None
        lines = unified_diff((before or "").splitlines(), (after or "").splitlines(), "then", "now", lineterm="")
        place = now or anchor
        changes.append(
            CodeChange(
                anchor=anchor.id,
                path=place.path,
                start=place.start,
                end=place.end,
                before=before,
                after=after,
                diff="\n".join(lines),
            )
        )
    return changes
