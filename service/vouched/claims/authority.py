"""Who may change what: whether a change applies at once or waits for a person."""

from collections.abc import Sequence

from vouched.claims import doubts, records
from vouched.claims.changes import Add, Change, Confirm, Edit, Retire
from vouched.claims.tables import ClaimRow, DoubtRow
from vouched.tenants.caller import Tx
from vouched.tenants.principals import actor


def has_human_authority(claim: ClaimRow) -> bool:
    return claim.trust == "stated" or claim.approved_by is not None


def needs_review(tx: Tx, change: Change, target: ClaimRow | None) -> bool:
    if tx.caller.is_person:
        return False
    if tx.caller.settings.agent_writes == "reviewed" or change.flagged:
        return True
    if (isinstance(change, Add) and (change.claim.page or change.claim.pinned)) or (
        isinstance(change, Edit) and (change.patch.page or change.patch.pinned)
    ):
        return True
    if target is None:
        return False
    guarded = has_human_authority(target) or target.page is not None
    open_doubts = doubts.of(tx, target)
    if _reported_by_person(tx, open_doubts) and not _withdraws(change, target):
        return True
    return guarded and not (isinstance(change, Confirm) and _checks_changed_code(change, open_doubts))


def _reported_by_person(tx: Tx, open_doubts: Sequence[DoubtRow]) -> bool:
    reporters = [actor(tx, doubt.raised_by) for doubt in open_doubts if doubt.cause == "reported_wrong"]
    return any(reporter and reporter.kind == "person" for reporter in reporters)


def _withdraws(change: Change, target: ClaimRow) -> bool:
    """Taking a claim's words out of use agrees with a report that they are wrong; anything else would clear it."""
    if isinstance(change, Add):
        return records.identity(change.claim.text, None, None, None) != records.identity(target.text, None, None, None)
    return isinstance(change, Retire)


def _checks_changed_code(change: Confirm, open_doubts: Sequence[DoubtRow]) -> bool:
    """The one thing that an agent may do to a person's claim. It may move the stale anchors, but add none."""
    causes = {doubt.cause for doubt in open_doubts} - {"contradiction"}
    stale = [doubt for doubt in open_doubts if doubt.cause == "code_changed"]
    return causes == {"code_changed"} and len(change.pins) <= len(stale)
