"""Background work on claims, their index, receipts and sessions."""

import structlog
from sqlalchemy import and_, or_, select

from vouched.claims import records
from vouched.claims.tables import ClaimRow
from vouched.evidence.tables import EvidenceRow
from vouched.index import entries, renewal, word_vectors
from vouched.index.entries import Embeddings, Words
from vouched.platform.tables import among
from vouched.tenants import receipts, sign_in
from vouched.workflows.call import Call
from vouched.workflows.jobs import job
from vouched.workflows.writing.apply import BRANCH_WAIT
from vouched.workflows.writing.plan import Plan, no_new_words
from vouched.workflows.writing.write import compare_stored, write_claims
from vouched.workflows.writing.writer import Writer

log = structlog.get_logger()

_BATCH = 64


@job("expire", upkeep=True)
def expire(call: Call) -> None:
    """Reads treat a claim as replaced from the moment that it expires. This closes its doubts and records it."""

    def apply(writer: Writer, _: Plan) -> int:
        tx = writer.tx
        never_landed = and_(ClaimRow.branch.is_not(None), ClaimRow.recorded_at <= tx.now - BRANCH_WAIT)
        due = select(ClaimRow.id).filter_by(retired_at=None).where(or_(ClaimRow.expires_at <= tx.now, never_landed))
        claim_ids = tx.session.scalars(due.order_by(ClaimRow.scope_id).limit(200)).all()
        for claim_id in claim_ids:
            claim = records.locked(tx, claim_id)
            if tx.session.scalar(due.filter_by(id=claim_id)):
                writer.ledger.retire(claim, None, why="expired")
        return len(claim_ids)

    while write_claims(call, no_new_words, apply):
        pass


@job("relate")
def relate_later(call: Call, claim: str) -> None:
    compare_stored(call, [claim], Embeddings(call.services.models))


@job("drop_leftovers", upkeep=True)
def drop_leftovers(call: Call) -> None:
    call.write(receipts.drop_old)
    call.write(sign_in.drop_ended)


@job("embed_again", upkeep=True)
def embed_again(call: Call) -> None:
    """After a change of model. Until a record's turn comes, it is found by its words."""
    models, after, done = call.services.models, "", 0
    while True:
        with call.transaction() as tx:
            if not (ids := renewal.of_other_models(tx, models.name, after, _BATCH)):
                break
            claims = tx.session.scalars(select(ClaimRow).where(among(ClaimRow.id, ids))).all()
            turns = tx.session.scalars(select(EvidenceRow).where(among(EvidenceRow.id, ids))).all()
            words = {claim.id: records.words_of(tx, claim) for claim in claims}
            said = {turn.id: Words(turn.text, context=turn.author) for turn in turns}
        prepared = entries.prepare(models, said.values(), "evidence") | entries.prepare(models, words.values())
        with call.transaction() as tx:
            for record_id, each in sorted((words | said).items()):
                renewal.renew(tx, record_id, prepared[each])
        after, done = ids[-1], done + len(ids)
        log.info("embedded_again", tenant=str(call.caller.tenant), model=models.name, records=done)


@job("read_words", upkeep=True)
def read_words(call: Call) -> None:
    """For claims of the first release or of a very large write. Until then, resolve works theirs out each time."""
    after = ""
    while True:
        with call.transaction() as tx:
            if not (ids := renewal.without_word_vectors(tx, after, _BATCH)):
                break
            claims = tx.session.scalars(select(ClaimRow).where(among(ClaimRow.id, ids))).all()
            pieces = {claim: [text for _, text in entries.pieces_of(records.words_of(tx, claim))] for claim in claims}
        packed = call.services.models.read_each([text for each in pieces.values() for text in each], word_vectors.pack)
        for claim, texts in pieces.items():
            with call.transaction() as tx:  # One at a time, so that it cannot deadlock with a write.
                renewal.add_word_vectors(tx, claim.id, claim.version, [packed[text] for text in texts])
        after = ids[-1]


@job("relate_once_embedded")
def relate_once_embedded(call: Call, claim: str) -> None:
    embed_again(call)
    relate_later(call, claim)


@job(entries.GRAPH_JOB, upkeep=True)
def fill_graph(call: Call) -> None:
    """Inserting into the graph is slow, so writes leave it to this job."""
    model = call.services.models.name
    with call.transaction() as tx:
        large = renewal.large_scopes(tx, model)
    for scope_id, kind in large:
        moved = True
        while moved:
            with call.transaction() as tx:
                moved = renewal.move_into_graph(tx, scope_id, kind, model)
