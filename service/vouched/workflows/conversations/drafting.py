"""When a conversation ends, what a person said in it that should last becomes one proposal: a draft."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from vouched.claims import doubts
from vouched.claims.changes import Add
from vouched.claims.review import proposals
from vouched.claims.review.tables import ProposalRow, ReviewItemRow
from vouched.claims.schemas import NewCitation, NewClaim
from vouched.evidence.tables import EvidenceRow, SourceRow
from vouched.platform import jobs
from vouched.platform.models import Models
from vouched.platform.tables import among
from vouched.rules.gate.wording import needs_a_look
from vouched.rules.spoken import lasting
from vouched.tenants.caller import Tx
from vouched.tenants.scopes import ScopeKey, find_scope, key_of, lock_scopes, project_settings
from vouched.tenants.tables import PrincipalRow, ScopeRow
from vouched.workflows.call import Call
from vouched.workflows.conversations import fitting
from vouched.workflows.jobs import job
from vouched_client.framing import without_injected

QUIET = timedelta(minutes=30)
"""A conversation with no new turn for this long has ended."""
KEPT_FOR = timedelta(days=14)
MOST_CHANGES = 20


def find_conversation(tx: Tx, key: ScopeKey, name: str) -> str | None:
    """Its source's id, if it may make drafts."""
    scope = find_scope(tx, key)
    if scope is None or not makes_drafts(tx, scope):
        return None
    return tx.session.scalar(select(SourceRow.id).filter_by(scope_id=scope.id, kind="conversation", name=name))


def await_quiet(tx: Tx, source: str, last_turn: datetime) -> None:
    # On the minute after, so that turns which come together share a job.
    at = (last_turn + QUIET + timedelta(minutes=1)).replace(second=0, microsecond=0)
    jobs.enqueue(tx.session, tx.caller.tenant, "draft_when_quiet", at=at, source=source)


@job("draft_when_quiet")
def draft_when_quiet(call: Call, source: str) -> None:
    with call.transaction() as tx:
        last_turn = tx.session.scalar(select(func.max(EvidenceRow.recorded_at)).filter_by(source_id=source))
        if last_turn and last_turn > datetime.now(UTC) - QUIET:
            await_quiet(tx, source, last_turn)
            return
    draft(call, source)


def draft(call: Call, source_id: str) -> str | None:
    """The draft's review item, if there was anything to draft. Each turn is read once."""
    with call.transaction() as tx:
        source = tx.find(SourceRow, source_id)
        if source is None or not makes_drafts(tx, scope := tx.scope(source.scope_id)):
            return None
        key, read_from, read_to = key_of(scope), source.drafted_to, source.length
        unread = select(EvidenceRow).filter_by(source_id=source_id, role="user").order_by(EvidenceRow.position)
        turns = tx.session.scalars(unread.where(EvidenceRow.position.between((read_from or 0) + 1, read_to))).all()
    if not turns:
        return None
    said = list(_statements(call.services.models, turns, key))
    with call.transaction() as tx:
        said = fitting.unheard(tx, key, said)
    new = fitting.fitted(call, key, said[-MOST_CHANGES:])

    def store(tx: Tx) -> str | None:
        lock_scopes(tx, [scope.id])
        source = tx.find(SourceRow, source_id, fresh=True)
        if source is None or source.drafted_to != read_from:
            return None
        source.drafted_to = read_to
        # A turn may have been erased while the models ran.
        cited = [change.claim.citations[0].evidence for change in new]
        stored = select(EvidenceRow.id, EvidenceRow.captured_by).where(among(EvidenceRow.id, cited))
        captured_by: dict[str | None, str] = {turn: by for turn, by in tx.session.execute(stored) if by}
        kept = fitting.unheard(tx, key, [each for each in new if each.claim.citations[0].evidence in captured_by])
        if not kept:
            return None
        changes = [fitting.with_diff(tx, scope, change) for change in kept]
        author = captured_by[kept[0].claim.citations[0].evidence]
        proposal = proposals.create(tx, scope.id, changes, reason=_REASON, author=author)
        proposal.expires_at = tx.now + KEPT_FOR
        return proposal.review_item_id

    return replace(call, retry=None).write(store)


_REASON = "Drafted from what a person said in a conversation, in their words."


@job("expire_drafts", upkeep=True)
def expire_drafts(call: Call) -> None:
    """Expiry is no ruling, so words that are said again are drafted again."""

    def work(tx: Tx) -> None:
        waiting = select(ReviewItemRow).join(ProposalRow, ProposalRow.review_item_id == ReviewItemRow.id)
        due = waiting.where(ProposalRow.expires_at <= tx.now, ReviewItemRow.closed_at.is_(None))
        items = tx.session.scalars(due).all()
        lock_scopes(tx, [item.scope_id for item in items])
        for item in items:
            if not tx.get(ReviewItemRow, item.id, fresh=True).links:  # One in a pull request is being read.
                doubts.close_item(tx, item, "expired")

    call.write(work)


def makes_drafts(tx: Tx, scope: ScopeRow) -> bool:
    """What a team's agent keeps private no person can read, so no one could decide its draft."""
    has_reader = scope.private_to is None or tx.get(PrincipalRow, scope.private_to).kind == "person"
    return scope.subject is None and has_reader and project_settings(tx, scope.project).drafts


def _statements(models: Models, turns: Sequence[EvidenceRow], key: ScopeKey) -> Iterator[Add]:
    for each in lasting([without_injected(turn.text) for turn in turns], models.is_word, models.wordings):
        if each.quote in (turn := turns[each.turn]).text:
            citation = NewCitation(evidence=turn.id, quote=each.quote)
            claim = NewClaim(text=each.text, kind=each.kind, project=key.project, citations=[citation])
            yield Add(op="add", claim=claim, flagged=bool(needs_a_look(each.quote)))
