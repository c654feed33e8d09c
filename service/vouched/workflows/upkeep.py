"""Background work on claims, receipts and sessions."""

from sqlalchemy import and_, or_, select

from vouched.claims import records
from vouched.claims.tables import ClaimRow
from vouched.tenants import receipts, sign_in
from vouched.workflows.call import Call
from vouched.workflows.jobs import job
from vouched.workflows.ledger import BRANCH_WAIT
from vouched.workflows.writer import Writer, write_claims


@job("expire", upkeep=True)
def expire(call: Call) -> None:
    """Reads treat a claim as replaced from the moment that it expires. This closes its doubts and records it."""

    def work(writer: Writer) -> int:
        tx = writer.tx
        never_landed = and_(ClaimRow.branch.is_not(None), ClaimRow.recorded_at <= tx.now - BRANCH_WAIT)
        due = select(ClaimRow.id).filter_by(retired_at=None).where(or_(ClaimRow.expires_at <= tx.now, never_landed))
        claim_ids = tx.session.scalars(due.order_by(ClaimRow.scope_id).limit(200)).all()
        for claim_id in claim_ids:
            claim = records.locked(tx, claim_id)
            if tx.session.scalar(due.filter_by(id=claim_id)):
                writer.ledger.retire(claim, None, why="expired")
        return len(claim_ids)

    while write_claims(call, work):
        pass


@job("relate")
def relate_later(call: Call, claim: str) -> None:
    def work(writer: Writer) -> None:
        if writer.tx.find(ClaimRow, claim):
            writer.ledger.to_relate[claim] = records.locked(writer.tx, claim)

    write_claims(call, work)


@job("drop_leftovers", upkeep=True)
def drop_leftovers(call: Call) -> None:
    call.write(receipts.drop_old)
    call.write(sign_in.drop_ended)
